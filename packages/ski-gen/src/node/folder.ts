import { readdirSync, readFileSync, realpathSync, type Stats, statSync } from 'node:fs';
import { isAbsolute, join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { checkString } from '@hillock/core/internal';
import { skiGenLimits } from '../limits';
import { type LoadModOptions, limitKinds, loadMod } from '../mod/load';
import type { Mod, ModFile } from '../mod/mod';
import { fileRole } from '../mod/paths';
import {
  createModError,
  type Findings,
  isModError,
  note,
  noteTooLarge,
  WHOLE_MOD,
  wholeFile,
} from '../mod/problems';

/** The files of a mod that are safe to read, found without reading any. */
interface Survey extends Findings {
  readonly root: string;
  readonly files: { name: string; path: string; size: number }[];
  readonly visited: Set<string>;
}

const MAX_FOLDER_BYTES = 268_435_456;
const MAX_FOLDER_FILES = 16_384;

/**
 * Loads the mod in a folder: `loadMod` of `readModFolder`, with the faults of both in one error.
 * A folder that cannot be opened throws Node's own error.
 */
export function loadModFolder(folder: string | URL, options?: LoadModOptions): Mod {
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
export function readModFolder(folder: string | URL): ModFile[] {
  const survey = surveyMod('readModFolder', folder);
  if (survey.problems.length > 0) throw createModError(survey);
  return readFiles(survey);
}

/** Whether `path` is `folder` or somewhere under it. Both must be real paths. */
function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

function surveyMod(fn: string, folder: string | URL): Survey {
  const path = folder instanceof URL ? fileURLToPath(folder) : checkString(fn, 'folder', folder);
  const root = realpathSync(path);
  const survey: Survey = { root, files: [], visited: new Set(), problems: [], warnings: [] };
  const names = readdirSync(root).sort();
  const isPart = (name: string): boolean => /^(config|textures)$/i.test(name);
  const resources = names.find((name) => /^resources$/i.test(name));

  if (names.some((name) => /^config$/i.test(name))) {
    for (const name of names.filter(isPart)) visit(survey, name);
  } else if (resources) {
    const found = follow(survey, resources);
    const inner = found?.stats.isDirectory() ? readdirSync(found.path).sort() : [];
    for (const name of inner.filter(isPart)) visit(survey, `${resources}/${name}`);
  } else {
    for (const name of names) if (isPart(name) || fileRole(name)) visit(survey, name);
  }
  limitTotals(survey);
  return survey;
}

function visit(survey: Survey, name: string): void {
  const found = follow(survey, name);
  if (!found) return;
  const { path, stats } = found;
  const role = fileRole(name);
  if (stats.isDirectory() && !survey.visited.has(path)) {
    survey.visited.add(path);
    for (const child of readdirSync(path).sort()) {
      if (child[0] !== '.') visit(survey, `${name}/${child}`);
    }
  } else if (stats.isFile() && role) {
    const sizedAs = role === 'json' ? 'json' : 'picture';
    if (stats.size > skiGenLimits[`${sizedAs}Bytes`]) noteTooLarge(survey.problems, name, sizedAs);
    else survey.files.push({ name, path, size: stats.size });
    if (survey.files.length > MAX_FOLDER_FILES) limitTotals(survey);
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

function limitTotals(survey: Survey): void {
  const bytes = survey.files.reduce((sum, file) => sum + file.size, 0);
  const kinds = survey.files.filter((file) => fileRole(file.name) === 'json').length - 1;
  limitKinds(kinds, survey);
  if (bytes <= MAX_FOLDER_BYTES && survey.files.length <= MAX_FOLDER_FILES) return;
  const why = `A mod folder may hold ${MAX_FOLDER_FILES} files and 256 MiB, and this has more.`;
  note(survey.problems, 'too-large', WHOLE_MOD, why);
  throw createModError(survey);
}

function readFiles(survey: Survey): ModFile[] {
  return survey.files.map(({ name, path }) => ({ name, data: readFileSync(path) }));
}
