import { isMarkedGround, readConfig } from '../mod/config';
import { isModPart } from '../mod/layout';
import { checkFiles } from '../mod/load';
import type { ModFile } from '../mod/mod';
import { fileRole, foldCase, pictureName, splitPath } from '../mod/paths';
import { createFindings, failWith, isModError } from '../mod/problems';
import { findStrays } from '../mod/review';
import { checkDraft, isKindFile, loadFiles, type ModDraft, withFiles } from './draft';
import { withoutGround } from './kinds';
import { type Placed, placeFiles } from './listing';

/**
 * Takes what someone dropped. A folder with JSON in it is a whole mod, and replaces the draft's
 * files, as do loose files that lack nothing. Other files are added. A fault throws a `ModError`.
 */
export function addModFiles(draft: ModDraft, files: readonly ModFile[]): ModDraft {
  checkDraft('addModFiles', draft);
  checkFiles('addModFiles', files);
  const placed = placeFiles(files);
  const [whole, loose] = [copyFiles(placed.whole), copyFiles(placed.loose)];
  if (whole.length > 0) return withFiles(draft, layOver(whole, loose));
  if (loose.length === 0) failWith('no-files', 'There is no JSON or PNG file in that.');
  return withFiles(draft, lacksNothing(loose) ? loose : layOver(draft.files, loose));
}

/** Strays are kept too, so that their warnings stay until they are mended. */
function copyFiles(placed: Placed<ModFile>[]): ModFile[] {
  const files = placed.map(({ name, file: { data } }) => ({
    name,
    data: typeof data === 'string' ? data : new Uint8Array(data),
  }));
  return [...files.filter(({ name }) => isModPart(name, true)), ...findStrays(files)];
}

function lacksNothing(files: ModFile[]): boolean {
  try {
    return loadFiles(files).warnings.every(({ code }) => code !== 'missing-picture');
  } catch (error) {
    if (!isModError(error)) throw error;
    return false;
  }
}

/** As over `loadMod`'s `base`: the same name replaces, and so does a player or a marked ground. */
function layOver(base: readonly ModFile[], added: ModFile[]): ModFile[] {
  const read = (file: ModFile) =>
    isKindFile(file) ? readConfig(file, createFindings()) : undefined;
  const isPlayer = (file: ModFile): boolean => read(file)?.type === 'player';
  const isGround = (file: ModFile): boolean => isMarkedGround(read(file));
  const [hasPlayer, hasGround] = [added.some(isPlayer), added.some(isGround)];
  const names = new Set(added.map(({ name }) => name));
  const loaded = added.filter((file) => isKindFile(file) || fileRole(file.name) === 'picture');
  const subjects = new Set(loaded.map(subjectOf));
  const kept = base
    .filter((file) => !names.has(file.name) && !subjects.has(subjectOf(file)))
    .filter((file) => !(hasPlayer && isPlayer(file)))
    .map((file) => (hasGround && isGround(file) ? withoutGround(file) : file));
  return [...kept, ...added];
}

/** The picture or kind that a file is about, so that `mud.json` also replaces a stray `mud.txt`. */
function subjectOf({ name }: ModFile): string {
  if (fileRole(name) === 'picture') return `textures/${foldCase(pictureName(name))}`;
  if (name.toLowerCase().startsWith('textures/')) return name;
  return (splitPath(name).at(-1) as string).replace(/(\.json)?(\.txt|\.rtf)?$/i, '');
}
