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

/** The files that matter, each with the name that it takes in a mod's folder. */
export interface Offer<File> {
  /** Those of the folder that holds a mod, if there is one. */
  readonly whole: [name: string, file: File][];
  /** Those that came by themselves, or beside that folder. */
  readonly loose: [name: string, file: File][];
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
  const { whole, loose } = sortOffer(listing);
  const findings = createFindings();
  const picked: File[] = [];
  for (const [name, file] of [...whole, ...loose]) {
    const role = fileRole(name) === 'picture' ? 'picture' : 'json';
    if (file.size <= skiGenLimits[`${role}Bytes`]) picked.push(file);
    else if (isModPart(name, true)) noteTooLarge(findings.problems, name, role);
  }
  if (findings.problems.length > 0) throw createModError(findings);
  limitFolder(picked);
  return picked;
}

export function sortOffer<File extends { readonly name: string }>(
  files: readonly File[],
): Offer<File> {
  const visible = files.flatMap((file): [string, File][] => {
    const parts = splitPath(file.name);
    const isHidden = parts.some((part) => part[0] === '.' || part === 'node_modules');
    return isHidden || /[\\/]$/.test(file.name) ? [] : [[parts.join('/'), file]];
  });
  const json = visible.map(([path]) => path).filter((path) => fileRole(path) === 'json');
  const hasConfig = json.some(isInConfig);
  const home = findHome(json, hasConfig);
  const source = home?.slice(0, home.indexOf('/') + 1);

  const offer: Offer<File> = { whole: [], loose: [] };
  for (const [path, file] of visible) {
    if (home !== undefined && path.startsWith(home)) {
      const name = path.slice(home.length).replace(/^resources\//i, '');
      if (!isModPart(name, hasConfig) && !mayBeStray(name, hasConfig)) continue;
      offer.whole.push([hasConfig ? name : shelve(name), file]);
    } else if (source === undefined || !path.startsWith(source)) {
      const name = shelve(path);
      if (isModPart(name, true) || mayBeStray(name, true)) offer.loose.push([name, file]);
    }
  }
  return offer;
}

/** The path of the mod's folder, with its last slash. Loose files have none. */
function findHome(json: string[], hasConfig: boolean): string | undefined {
  const folders = hasConfig
    ? json.flatMap((path) => BEFORE_CONFIG.exec(path)?.[0] ?? [])
    : json.map((path) => path.slice(0, path.lastIndexOf('/') + 1));
  // In this order, a folder comes just before all that is inside it.
  const [home, ...others] = folders.sort();
  const rival = others.find((other) => !other.startsWith(home));
  if (rival) failWith('second-mod', `${home} and ${rival} are two mods. Open one at a time.`);
  return hasConfig || home ? home : undefined;
}

/** Where a loose file goes. */
function shelve(path: string): string {
  if (fileRole(path) === 'picture') return `textures/${pictureName(path)}`;
  return `config/${splitPath(path).at(-1)}`;
}
