import { readdirSync, readFileSync, realpathSync, type Stats, statSync } from 'node:fs';
import { isAbsolute, join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { checkBoolean, checkKeys, checkString } from '@hillock/core/internal';
import { skiGenLimits } from '../limits';
import { claimsToBeConfig } from '../mod/config';
import { isModPart, limitFolder, mayBeStray } from '../mod/layout';
import { LOAD_KEYS, type LoadModOptions, limitKinds, loadMod } from '../mod/load';
import type { Mod, ModFile } from '../mod/mod';
import { fileRole, isInConfig } from '../mod/paths';
import {
  createModError,
  type Findings,
  isModError,
  note,
  noteTooLarge,
  wholeFile,
} from '../mod/problems';

/** The options of `readModFolder`. */
export interface ReadModFolderOptions {
  /** Also gives mod files that are misplaced or misnamed, for `addModFiles` to warn of. */
  strays?: boolean;
}

/** The files of a mod that are safe to read, found without reading any. */
interface Listing extends Findings {
  readonly root: string;
  readonly files: { name: string; path: string; size: number }[];
  /** The name in the mod of each folder that was looked into, by its real path. */
  readonly folders: Map<string, string>;
}

const DEAD_LINK = 'this cannot be opened. It may be a link to something that is gone.';
const LINK_OUT = 'this is a link that leads out of the mod. Put a copy here instead.';

/**
 * Loads the mod in a folder: `loadMod` of `readModFolder`, with the faults of both in one error.
 * A folder that cannot be opened throws Node's own error.
 */
export function loadModFolder(folder: string | URL, options: LoadModOptions = {}): Mod {
  checkKeys('loadModFolder', 'options', options, LOAD_KEYS);
  const listing = listMod('loadModFolder', folder);
  try {
    const mod = loadMod(readFiles(listing), options);
    if (listing.problems.length === 0) return mod;
    listing.warnings.push(...mod.warnings);
  } catch (error) {
    if (!isModError(error) || listing.problems.length === 0) throw error;
    // A file that was not read may be the very one that seems to be missing.
    for (const problem of error.problems) if (problem.file) listing.problems.push(problem);
    listing.warnings.push(...error.warnings);
  }
  throw createModError(listing);
}

/**
 * The JSON and PNG files under a folder's `config/` and `textures/`, which may be in `resources/`.
 * With neither, it takes the files in the folder itself. A file that is too large, or a link that
 * leads out of the folder, is not opened and throws a `FormatError`.
 */
export function readModFolder(folder: string | URL, options: ReadModFolderOptions = {}): ModFile[] {
  checkKeys('readModFolder', 'options', options, { strays: true });
  const { strays = false } = options;
  checkBoolean('readModFolder', 'strays', strays);
  const listing = listMod('readModFolder', folder);
  if (listing.problems.length > 0) throw createModError(listing);
  return strays ? [...readFiles(listing), ...readStrays(listing)] : readFiles(listing);
}

function listMod(fn: string, folder: string | URL): Listing {
  const path = folder instanceof URL ? fileURLToPath(folder) : checkString(fn, 'folder', folder);
  const root = realpathSync(path);
  const listing: Listing = { root, files: [], folders: new Map(), problems: [], warnings: [] };
  const names = readdirSync(root).sort();
  const resources = names.find((name) => /^resources$/i.test(name));

  if (names.some((name) => /^config$/i.test(name))) {
    for (const name of names.filter(isPartFolder)) visit(listing, name);
  } else if (resources) {
    const found = follow(listing, resources);
    if (found?.stats.isDirectory()) {
      listing.folders.set(found.path, `${resources}/`);
      for (const name of readdirSync(found.path).sort().filter(isPartFolder))
        visit(listing, `${resources}/${name}`);
    }
  } else {
    for (const name of names)
      if (isPartFolder(name) || isModPart(name, false)) visit(listing, name);
  }
  limitKinds(listing.files.filter((file) => fileRole(file.name) === 'json').length - 1, listing);
  limitFolder(listing.files);
  return listing;
}

function isPartFolder(name: string): boolean {
  return /^(config|textures)$/i.test(name);
}

function visit(listing: Listing, name: string): void {
  const found = follow(listing, name);
  if (!found) return;
  const { path, stats } = found;
  const role = fileRole(name);
  if (stats.isDirectory() && !listing.folders.has(path)) {
    listing.folders.set(path, `${name}/`);
    for (const child of readdirSync(path).sort()) {
      if (child[0] !== '.') visit(listing, `${name}/${child}`);
    }
  } else if (stats.isFile() && role) {
    const sizedAs = role === 'json' ? 'json' : 'picture';
    if (stats.size > skiGenLimits[`${sizedAs}Bytes`]) noteTooLarge(listing.problems, name, sizedAs);
    else listing.files.push({ name, path, size: stats.size });
    if (listing.files.length > skiGenLimits.folderFiles) limitFolder(listing.files);
  }
}

/** Where a name really leads, unless that is out of the mod or nowhere. */
function follow(listing: Listing, name: string): { path: string; stats: Stats } | undefined {
  // A bad link matters only where the mod would have used it: as one of its files, or as a folder.
  const matters = fileRole(name) || !/\.[^/]*$/.test(name);
  const refuse = (code: string, why: string): undefined =>
    matters ? note(listing.problems, code, wholeFile(name), why) : undefined;
  let path: string;
  try {
    path = realpathSync(join(listing.root, name));
  } catch {
    return refuse('unreadable', DEAD_LINK);
  }
  if (isInside(listing.root, path)) return { path, stats: statSync(path) };
  return refuse('outside-mod', LINK_OUT);
}

/** Whether `path` is `folder` or somewhere under it. Both must be real paths. */
function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

function readFiles(listing: Listing): ModFile[] {
  return listing.files.map(({ name, path }) => ({ name, data: readFileSync(path) }));
}

/** Links are not followed, since they may lead out of the mod. */
function readStrays({ root, folders, files }: Listing): ModFile[] {
  const hasConfig = files.some(({ name }) => isInConfig(name));
  const strays: ModFile[] = [];
  for (const [folder, prefix] of [[root, ''], ...folders]) {
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      const name = prefix + entry.name;
      if (!entry.isFile() || !mayBeStray(name, hasConfig)) continue;
      const data = readIfConfig(join(folder, entry.name));
      if (data) strays.push({ name, data });
    }
  }
  return strays;
}

/** The bytes of a file that claims to be part of a mod. One that cannot be read is someone else's. */
export function readIfConfig(path: string): Uint8Array | undefined {
  try {
    const stats = statSync(path);
    if (!stats.isFile() || stats.size > skiGenLimits.jsonBytes) return undefined;
    const data = readFileSync(path);
    return claimsToBeConfig({ name: path, data }) ? data : undefined;
  } catch {
    return undefined;
  }
}
