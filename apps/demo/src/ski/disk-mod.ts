import atStart from 'virtual:ski-mod';
import { type Reading, readMod } from './read-mod';

/** The folder named by SKI_MOD, as the server sends it. */
export interface DiskMod {
  name: string;
  files: { name: string; base64: string }[];
  /** Why the folder could not be read. */
  faults: string[];
}

/** The name of the mod on disk, if the demo was started with one. */
export const diskModName: string | undefined = atStart?.name;

/** Calls `use` with the mod on disk, if there is one: now, and each time it is saved. */
export function watchDiskMod(use: (reading: Reading) => void): void {
  if (atStart) use(unpack(atStart));
  import.meta.hot?.on('ski-mod', (sent: DiskMod) => use(unpack(sent)));
}

function unpack({ files, faults }: DiskMod): Reading {
  if (faults.length > 0) return { faults, warnings: [] };
  return readMod(
    files.map(({ name, base64 }) => ({
      name,
      data: Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0)),
    })),
  );
}
