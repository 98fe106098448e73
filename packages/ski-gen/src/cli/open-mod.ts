import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { defaultMod } from '../mod/default';
import type { Mod } from '../mod/mod';
import { isModError, printable } from '../mod/problems';
import { loadModFolder } from '../node/folder';
import { configsIn, holdsMod, namesIn } from './mod-search';

export const BASE_HELP =
  '--base <folder>     A mod that this one adds to; "default" is the built-in mod';

/** The mod in `folder` over the one in `base`, or the default mod when there is neither. */
export function openMod(folder: string | undefined, base: string | undefined): Mod {
  const isBuiltIn = base === 'default' && !existsSync(base);
  const under = base === undefined ? undefined : isBuiltIn ? defaultMod : openFolder(base);
  return folder === undefined ? (under ?? defaultMod) : openFolder(folder, under);
}

function openFolder(folder: string, base?: Mod): Mod {
  try {
    return loadModFolder(folder, { base });
  } catch (error) {
    throw Object.assign(error as Error, { hint: hintFor(folder, error) });
  }
}

/** What to say when the trouble is not in the mod, but that this is not its folder. */
function hintFor(folder: string, error: unknown): string | undefined {
  if (!isModError(error)) {
    return /\.zip$/i.test(folder) ? 'Unzip it, and name the folder that comes out.' : undefined;
  }
  if (holdsMod(folder) || configsIn(folder).length > 0) return undefined;
  const inner = namesIn(folder).find((name) => holdsMod(join(folder, name)));
  if (inner) return `This is not a mod's folder. Did you mean ${printable(join(folder, inner))}?`;
  const hasConfig = namesIn(folder).some((name) => /^(config|resources)$/i.test(name));
  return hasConfig ? undefined : "Is this a mod's folder? It has no config folder in it.";
}
