// Looking around on the disk for mod files. What cannot be read there is someone else's, and no fault.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileRole } from '../mod/paths';
import { toText } from '../mod/text';
import { readIfConfig } from '../node/folder';

/** Whether `folder` has a `config` folder of mod files, perhaps inside `resources`. */
export function holdsMod(folder: string): boolean {
  return configFolders(folder).some((name) => configsIn(join(folder, name)).length > 0);
}

/** The text of each mod file that is directly in `folder`. */
export function configsIn(folder: string): string[] {
  const names = namesIn(folder).filter((name) => fileRole(name) === 'json');
  return names.flatMap((name) => readIfConfig(join(folder, name)) ?? []).map(toText);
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
