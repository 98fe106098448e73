// Changes to one tile, object or player of a draft.
import { checkBytes, checkOneOf, checkString } from '@hillock/core/internal';
import { type Config, type ConfigType, readConfig } from '../mod/config';
import { entriesOf, type ModFile, type TileKind } from '../mod/mod';
import { fileRole, foldCase, pictureName } from '../mod/paths';
import { createFindings, createModError } from '../mod/problems';
import { measurePicture, noteBadPicture, picturesUsedBy } from '../mod/review';
import { parseDecimal } from '../mod/section';
import {
  checkKind,
  fileOf,
  findProblems,
  kindsOf,
  loadFiles,
  type ModDraft,
  withFiles,
} from './draft';
import { setProperty } from './property';

const NUMBERS: Record<ConfigType, string[]> = {
  tile: ['distribution', 'forward_friction', 'sideway_friction'],
  object: ['distribution', 'hitbox.width', 'hitbox.height'],
  player: ['gravity', 'steering', 'turn_friction'],
};

/** Sets a number to what someone typed. Text that would not load goes in `refused` instead. */
export function setModNumber(draft: ModDraft, kind: string, key: string, typed: string): ModDraft {
  checkKind('setModNumber', draft, kind);
  const file = fileOf(draft, kind);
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
  checkKind('setModPicture', draft, kind);
  const file = fileOf(draft, kind);
  checkBytes('setModPicture', 'png', png);
  const { files, pictures } = leaveOut(draft, kind);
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
  checkKind('copyModKind', draft, kind);
  const file = fileOf(draft, kind);
  const name = freeName(kind, '', kindsOf(draft));
  const copy = { name: `config/${name}.json`, data: withoutGround(file).data };
  return { draft: withFiles(draft, [...draft.files, copy]), name };
}

/** Removes a kind, and its picture unless another uses it. The last tile throws a `ModError`. */
export function removeModKind(draft: ModDraft, kind: string): ModDraft {
  checkKind('removeModKind', draft, kind);
  return withFiles(draft, leaveOut(draft, kind).files);
}

/** The file, but no longer marked as the ground. */
export function withoutGround(file: ModFile): ModFile {
  return (configOf(file).entry as TileKind).ground ? setProperty(file, 'ground', false) : file;
}

function configOf(file: ModFile): Config {
  return readConfig(file, createFindings()) as Config;
}

/** The files without a kind and the picture that only it shows, and the pictures' names still taken. */
function leaveOut(draft: ModDraft, kind: string): { files: ModFile[]; pictures: string[] } {
  const file = fileOf(draft, kind);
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
