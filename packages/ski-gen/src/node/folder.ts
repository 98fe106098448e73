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
interface Survey extends Findings {
  readonly root: string;
  readonly files: { name: string; path: string; size: number }[];
  /** The name in the mod of each folder that was looked into, by its real path. */
  readonly folders: Map<string, string>;
}

/**
 * Loads the mod in a folder: `loadMod` of `readModFolder`, with the faults of both in one error.
 * A folder that cannot be opened throws Node's own error.
 */
export function loadModFolder(folder: string | URL, options: LoadModOptions = {}): Mod {
  checkKeys('loadModFolder', 'options', options, LOAD_KEYS);
  const survey = surveyMod('loadModFolder', folder);
  try {
    const mod = loadMod(readFiles(survey), options);
    if (survey.problems.length === 0) return mod;
    survey.warnings.push(...mod.warnings);
  } catch (error) {
    if (!isModError(error) || survey.problems.length === 0) throw error;
    // A file that was not read may be the very one that seems to be missing.
    for (const problem of error.problems) if (problem.file) survey.problems.push(problem);
    survey.warnings.push(...error.warnings);
  }
  throw createModError(survey);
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
  const survey = surveyMod('readModFolder', folder);
  if (survey.problems.length > 0) throw createModError(survey);
  return strays ? [...readFiles(survey), ...readStrays(survey)] : readFiles(survey);
}

/** Whether `path` is `folder` or somewhere under it. Both must be real paths. */
function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

function surveyMod(fn: string, folder: string | URL): Survey {
  const path = folder instanceof URL ? fileURLToPath(folder) : checkString(fn, 'folder', folder);
  const root = realpathSync(path);
  const survey: Survey = { root, files: [], folders: new Map(), problems: [], warnings: [] };
  const names = readdirSync(root).sort();
  const isPart = (name: string): boolean => /^(config|textures)$/i.test(name);
  const resources = names.find((name) => /^resources$/i.test(name));

  if (names.some((name) => /^config$/i.test(name))) {
    for (const name of names.filter(isPart)) visit(survey, name);
  } else if (resources) {
    const found = follow(survey, resources);
    if (found?.stats.isDirectory()) {
      survey.folders.set(found.path, `${resources}/`);
      for (const name of readdirSync(found.path).sort().filter(isPart))
        visit(survey, `${resources}/${name}`);
    }
  } else {
    for (const name of names) if (isPart(name) || isModPart(name, false)) visit(survey, name);
  }
  limitKinds(survey.files.filter((file) => fileRole(file.name) === 'json').length - 1, survey);
  limitFolder(survey.files);
  return survey;
}

function visit(survey: Survey, name: string): void {
  const found = follow(survey, name);
  if (!found) return;
  const { path, stats } = found;
  const role = fileRole(name);
  if (stats.isDirectory() && !survey.folders.has(path)) {
    survey.folders.set(path, `${name}/`);
    for (const child of readdirSync(path).sort()) {
      if (child[0] !== '.') visit(survey, `${name}/${child}`);
    }
  } else if (stats.isFile() && role) {
    const sizedAs = role === 'json' ? 'json' : 'picture';
    if (stats.size > skiGenLimits[`${sizedAs}Bytes`]) noteTooLarge(survey.problems, name, sizedAs);
    else survey.files.push({ name, path, size: stats.size });
    if (survey.files.length > skiGenLimits.folderFiles) limitFolder(survey.files);
  }
}

/** Where a name really leads, unless that is out of the mod or nowhere. */
function follow(survey: Survey, name: string): { path: string; stats: Stats } | undefined {
  // A bad link matters only where the mod would have used it: as one of its files, or as a folder.
  const matters = fileRole(name) || !/\.[^/]*$/.test(name);
  const refuse = (code: string, why: string): undefined =>
    matters ? note(survey.problems, code, wholeFile(name), why) : undefined;
  let path: string;
  try {
    path = realpathSync(join(survey.root, name));
  } catch {
    return refuse(
      'unreadable',
      'this cannot be opened. It may be a link to something that is gone.',
    );
  }
  if (isInside(survey.root, path)) return { path, stats: statSync(path) };
  return refuse(
    'outside-mod',
    'this is a link that leads out of the mod. Put a copy here instead.',
  );
}

function readFiles(survey: Survey): ModFile[] {
  return survey.files.map(({ name, path }) => ({ name, data: readFileSync(path) }));
}

/** Links are not followed, since they may lead out of the mod. What cannot be read is no fault. */
function readStrays({ root, folders, files }: Survey): ModFile[] {
  const hasConfig = files.some(({ name }) => isInConfig(name));
  return [[root, ''], ...folders].flatMap(([folder, prefix]) =>
    readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
      const [name, path] = [prefix + entry.name, join(folder, entry.name)];
      if (!entry.isFile() || !mayBeStray(name, hasConfig)) return [];
      try {
        if (statSync(path).size > skiGenLimits.jsonBytes) return [];
        const file = { name, data: readFileSync(path) };
        return claimsToBeConfig(file) ? [file] : [];
      } catch {
        return [];
      }
    }),
  );
}
