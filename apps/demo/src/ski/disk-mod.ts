import atStart from 'virtual:ski-mod';
import { checksum } from '@hillock/core';
import { addModFiles, type ModDraft } from '@hillock/ski-gen';
import { type Report, reportError } from './report';

/** The folder named by SKI_MOD, as the server sends it. */
export interface DiskMod {
  name: string;
  files: { name: string; base64: string }[];
  /** Why the folder could not be read. */
  faults: string[];
}

/** The mod on disk, or why there is none. */
export interface DiskReading {
  draft?: ModDraft;
  checksum?: number;
  refusal?: Report;
}

/** The name of the mod on disk, if the demo was started with one. */
export const diskModName: string | undefined = atStart?.name;

/** Calls `use` with the mod on disk, if there is one: now, and each time it is saved. */
export function watchDiskMod(use: (reading: DiskReading) => void): void {
  if (atStart) use(unpack(atStart));
  import.meta.hot?.on('ski-mod', (sent: DiskMod) => use(unpack(sent)));
}

function unpack({ files, faults }: DiskMod): DiskReading {
  if (faults.length > 0) return { refusal: { faults, warnings: [] } };
  const unpacked = files.map(({ name, base64 }) => ({
    name,
    data: Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0)),
  }));
  try {
    const draft = addModFiles({ files: [], refused: [] }, unpacked);
    return { draft, checksum: checksum(new TextEncoder().encode(JSON.stringify(files))) };
  } catch (error) {
    return { refusal: reportError(error) };
  }
}
