// Changes to one tile, object or player of a draft.
import { checkBytes, checkOneOf, checkString } from '@hillock/core/internal';
import { type Config, type ConfigType, isMarkedGround, readConfig } from '../mod/config';
import { entriesOf, type ModFile } from '../mod/mod';
import { entryName, fileRole, foldCase, pictureName } from '../mod/paths';
import { createFindings, createModError } from '../mod/problems';
import { measurePicture, noteBadPicture, picturesUsedBy } from '../mod/review';
import { parseDecimal } from '../mod/section';
import { fileOf, findProblems, kindsOf, loadFiles, type ModDraft, withFiles } from './draft';
import { setProperty } from './property';

const NUMBERS: Record<ConfigType, string[]> = {
  tile: ['distribution', 'forward_friction', 'sideway_friction'],
  object: ['distribution', 'hitbox.width', 'hitbox.height'],
  player: ['gravity', 'steering', 'turn_friction'],
};

/** Sets a number to what someone typed. Text that would not load goes in `refused` instead. */
export function setModNumber(draft: ModDraft, kind: string, key: string, typed: string): ModDraft {
  const file = fileOf('setModNumber', draft, kind);
  checkOneOf('setModNumber', 'key', key, NUMBERS[configOf(file).type]);
  checkString('setModNumber', 'typed', typed);
  const number = { kind, key, typed };
  const refused = draft.refused.filter((other) => other.kind !== kind || other.key !== key);
  if (findProblems(file, number).length > 0) return { ...draft, refused: [...refused, number] };
  const edited = setProperty(file, key, parseDecimal(typed));
  return { files: draft.files.map((other) => (other === file ? edited : other)), refused };
}

/** Gives a kind a picture of its own. Bytes that are not a PNG throw a `ModError`. */
export function setModPicture(draft: ModDraft, kind: string, png: Uint8Array): ModDraft {
  const file = fileOf('setModPicture', draft, kind);
  checkBytes('setModPicture', 'png', png);
  const { files, pictures } = leaveOut(draft, file);
  const texture = freeName(kind.replace(/[^\p{L}\p{N}_-]/gu, '_'), '.png', pictures);
  if (!measurePicture(png)) {
    const findings = createFindings();
    noteBadPicture(findings.problems, texture);
    throw createModError(findings);
  }
  const picture = { name: `textures/${texture}`, data: new Uint8Array(png) };
  return { ...draft, files: [...files, setProperty(file, 'texture', texture), picture] };
}

/** Adds a copy of a tile or an object, and says what it is named. */
export function copyModKind(draft: ModDraft, kind: string): { draft: ModDraft; name: string } {
  const file = fileOf('copyModKind', draft, kind);
  const name = freeName(kind, '', kindsOf(draft.files));
  const copy = { name: `config/${name}.json`, data: withoutGround(file).data };
  return { draft: withFiles(draft, [...draft.files, copy]), name };
}

/** Removes a kind, and its picture unless another uses it. The last tile throws a `ModError`. */
export function removeModKind(draft: ModDraft, kind: string): ModDraft {
  return withFiles(draft, leaveOut(draft, fileOf('removeModKind', draft, kind)).files);
}

/** The file, but no longer marked as the ground. */
export function withoutGround(file: ModFile): ModFile {
  return isMarkedGround(configOf(file)) ? setProperty(file, 'ground', false) : file;
}

/** For a file of a draft, which is known to load. */
function configOf(file: ModFile): Config {
  return readConfig(file, createFindings()) as Config;
}

/** The files without a kind and the picture that only it shows, and the pictures' names still taken. */
function leaveOut(draft: ModDraft, file: ModFile): { files: ModFile[]; pictures: string[] } {
  const kind = entryName(file.name);
  const mod = loadFiles(draft.files);
  const entries = entriesOf(mod);
  const used = picturesUsedBy(entries.filter(({ name }) => name !== kind));
  const texture = entries.find(({ name }) => name === kind)?.texture ?? '';
  const spare = used.has(foldCase(texture)) ? undefined : texture;
  const isSpare = ({ name }: ModFile): boolean =>
    fileRole(name) === 'picture' && pictureName(name) === spare;
  return {
    files: draft.files.filter((other) => other !== file && !isSpare(other)),
    pictures: [...used, ...Object.keys(mod.textures).filter((name) => name !== spare)],
  };
}

function freeName(stem: string, ending: string, taken: string[]): string {
  const folded = new Set(taken.map(foldCase));
  let name = stem + ending;
  for (let n = 2; folded.has(foldCase(name)); n++) name = `${stem}_${n}${ending}`;
  return name;
}
