import { existsSync } from 'node:fs';
import { defaultMod } from '../mod/default';
import type { Mod } from '../mod/mod';
import { loadModFolder } from '../node/folder';

export const BASE_HELP =
  '--base <folder>     A mod that this one adds to; "default" is the built-in mod';

/** The mod in `folder` over the one in `base`, or the default mod when there is neither. */
export function openMod(folder: string | undefined, base: string | undefined): Mod {
  const isBuiltIn = base === 'default' && !existsSync(base);
  const under = base === undefined ? undefined : isBuiltIn ? defaultMod : loadModFolder(base);
  return folder === undefined ? (under ?? defaultMod) : loadModFolder(folder, { base: under });
}
