// Looking around on the disk for mod files. What cannot be read there is someone else's, and no fault.
import { lstatSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { decodeText } from '@hillock/core/internal';
import { skiGenLimits } from '../limits';
import { claimsToBeConfig } from '../mod/config';
import { fileRole } from '../mod/paths';
import { type ModProblem, note, wholeFile } from '../mod/problems';

/** Whether `folder` has a `config` folder of mod files, perhaps inside `resources`. */
export function holdsMod(folder: string): boolean {
  return configFolders(folder).some((name) => configsIn(join(folder, name)).length > 0);
}

/** The text of each mod file that is directly in `folder`. */
export function configsIn(folder: string): string[] {
  const names = namesIn(folder).filter((name) => fileRole(name) === 'json');
  return names.flatMap((name) => readConfigText(join(folder, name), statSync) ?? []);
}

/** Warnings for mod files that loading passes over: beside `config`, or in it with no `.json`. */
export function findStrays(folder: string): ModProblem[] {
  const warnings: ModProblem[] = [];
  const [config] = configFolders(folder);
  if (!config) return warnings;
  // Links are not followed, since they may lead out of the mod.
  const isModFile = (name: string): boolean => !!readConfigText(join(folder, name), lstatSync);
  for (const name of namesIn(folder)) {
    if (fileRole(name) !== 'json' || !isModFile(name)) continue;
    const why = `this file is skipped. Move it into the ${config} folder.`;
    note(warnings, 'misplaced-file', wholeFile(name), why);
  }
  for (const name of namesIn(join(folder, config))) {
    const file = `${config}/${name}`;
    if (!/^[^.]+(\.txt)?$/i.test(name) || !isModFile(file)) continue;
    const why = 'this file is skipped. Give it a name that ends in .json.';
    note(warnings, 'misnamed-file', wholeFile(file), why);
  }
  return warnings;
}

/** The names in a folder, or none if it is not one. */
export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch {
    return [];
  }
}

function configFolders(folder: string): string[] {
  const named = (parent: string, word: string): string[] =>
    namesIn(join(folder, parent)).filter((name) => name.toLowerCase() === word);
  const inResources = named('.', 'resources').flatMap((resources) =>
    named(resources, 'config').map((name) => `${resources}/${name}`),
  );
  return [...named('.', 'config'), ...inResources];
}

function readConfigText(path: string, stat: typeof statSync): string | undefined {
  try {
    const stats = stat(path);
    if (!stats.isFile() || stats.size > skiGenLimits.jsonBytes) return undefined;
    const data = readFileSync(path);
    return claimsToBeConfig({ name: basename(path), data }) ? decodeText(data) : undefined;
  } catch {
    return undefined;
  }
}
