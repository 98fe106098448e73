// Which files in a mod's folder are the mod. Every name here is a path from that folder.
import { skiGenLimits } from '../limits';
import { fileRole } from './paths';
import { failWith } from './problems';

/** Whether a file is loaded. Where there is no `config` folder, loose files are. */
export function isModPart(name: string, hasConfig: boolean): boolean {
  const isLoose = !hasConfig && !name.includes('/');
  return !!fileRole(name) && (isLoose || /^(resources\/)?(config|textures)\//i.test(name));
}

/** Whether a file is not loaded, but is where a mod file ends up by mistake: see `findStrays`. */
export function mayBeStray(name: string, hasConfig: boolean): boolean {
  const isBesideConfig = /^(resources\/)?[^/]+$/i.test(name);
  if (fileRole(name) === 'json') return hasConfig && isBesideConfig;
  const lacksEnding = /(^|\/)[^./]+(\.txt)?$/i.test(name);
  return lacksEnding && (isBesideConfig || /^(resources\/)?config\//i.test(name));
}

/** Refuses more than a mod may hold, before any of it is read. */
export function limitFolder(files: readonly { readonly size: number }[]): void {
  const { folderFiles, folderBytes } = skiGenLimits;
  const bytes = files.reduce((sum, file) => sum + file.size, 0);
  if (bytes <= folderBytes && files.length <= folderFiles) return;
  const most = `${folderFiles} files and ${folderBytes >> 20} MiB`;
  failWith('too-large', `A mod folder may hold ${most}, and this has more.`);
}
