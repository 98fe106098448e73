// Finds the mod in what someone drops on an editor: a folder, an unpacked zip, loose files or a mix.
import { checkList, checkNumber, checkString } from '@hillock/core/internal';
import { skiGenLimits } from '../limits';
import { isModPart, limitFolder, mayBeStray } from '../mod/layout';
import { fileRole, isInConfig, pictureName, splitPath } from '../mod/paths';
import { createFindings, createModError, failWith, noteTooLarge } from '../mod/problems';

/** A file that has not been read yet. `name` is its path, and `size` its bytes. */
export interface ListedModFile {
  readonly name: string;
  readonly size: number;
}

/** A file that matters, with the name that it takes in a mod's folder. */
export interface Placed<File> {
  readonly name: string;
  readonly file: File;
}

interface Placing<File> {
  /** The files of the folder that holds a mod, if there is one. */
  readonly whole: Placed<File>[];
  /** Those that came by themselves, or beside that folder. */
  readonly loose: Placed<File>[];
}

/** What comes before `config/` or `resources/config/`. */
const BEFORE_CONFIG = /^(.*?\/)??(?=(resources\/)?config\/)/is;

/**
 * Of all that is in a drop or a zip, the files to read for `addModFiles`. It throws a `ModError`
 * if they are past a limit, so that nothing huge is read or unpacked.
 */
export function pickModFiles<File extends ListedModFile>(listing: readonly File[]): File[] {
  checkList('pickModFiles', 'listing', listing);
  for (const [i, file] of listing.entries()) {
    checkString('pickModFiles', `listing[${i}].name`, file?.name);
    checkNumber('pickModFiles', `listing[${i}].size`, file.size, 0);
  }
  const { whole, loose } = placeFiles(listing);
  const findings = createFindings();
  const picked: File[] = [];
  for (const { name, file } of [...whole, ...loose]) {
    const role = fileRole(name) === 'picture' ? 'picture' : 'json';
    if (file.size <= skiGenLimits[`${role}Bytes`]) picked.push(file);
    else if (isModPart(name, true)) noteTooLarge(findings.problems, name, role);
  }
  if (findings.problems.length > 0) throw createModError(findings);
  limitFolder(picked);
  return picked;
}

export function placeFiles<File extends { readonly name: string }>(
  files: readonly File[],
): Placing<File> {
  const visible = files
    .filter(({ name }) => !/[\\/]$/.test(name) && !splitPath(name).some(isHidden))
    .map((file) => ({ path: splitPath(file.name).join('/'), file }));
  const json = visible.map(({ path }) => path).filter((path) => fileRole(path) === 'json');
  const hasConfig = json.some(isInConfig);
  const root = findRoot(json, hasConfig);
  // The folder or zip that the mod came in. What else it holds is no loose file.
  const container = root?.slice(0, root.indexOf('/') + 1);

  const placing: Placing<File> = { whole: [], loose: [] };
  for (const { path, file } of visible) {
    if (root !== undefined && path.startsWith(root)) {
      const name = path.slice(root.length).replace(/^resources\//i, '');
      if (!isModPart(name, hasConfig) && !mayBeStray(name, hasConfig)) continue;
      placing.whole.push({ name: hasConfig ? name : placeLoose(name), file });
    } else if (container === undefined || !path.startsWith(container)) {
      const name = placeLoose(path);
      if (isModPart(name, true) || mayBeStray(name, true)) placing.loose.push({ name, file });
    }
  }
  return placing;
}

/** Whether a file or folder of this name is never part of a mod. */
export function isHidden(name: string): boolean {
  return name[0] === '.' || name === 'node_modules';
}

/** The path of the mod's folder, with its last slash. Loose files have none. */
function findRoot(json: string[], hasConfig: boolean): string | undefined {
  const folders = hasConfig
    ? json.flatMap((path) => BEFORE_CONFIG.exec(path)?.[0] ?? [])
    : json.map((path) => path.slice(0, path.lastIndexOf('/') + 1));
  // In this order, a folder comes just before all that is inside it.
  const [root, ...others] = folders.sort();
  const rival = others.find((other) => !other.startsWith(root));
  if (rival) failWith('second-mod', `${root} and ${rival} are two mods. Open one at a time.`);
  return hasConfig || root ? root : undefined;
}

/** Where a loose file goes. */
function placeLoose(path: string): string {
  if (fileRole(path) === 'picture') return `textures/${pictureName(path)}`;
  return `config/${splitPath(path).at(-1)}`;
}
