import { checkList } from '@hillock/core/internal';
import { unzipSync, zipSync } from 'fflate';
import type { ListedModFile } from '../draft/listing';
import type { ModFile } from '../mod/mod';
import { toBytes } from '../mod/text';

/** A file or a zip: what it holds, and a way to read some of that. */
export interface Source {
  listing: ListedModFile[];
  read(wanted: Set<string>): Promise<ModFile[]>;
}

/** From byte 128 on, in the code page that Windows writes a zip's names in. */
const DOS_LETTERS = 'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑ';

/** A zip of a mod's files, in a folder called `ski-mod`. `readModUpload` opens it again. */
export function zipModFiles(files: readonly ModFile[]): Uint8Array<ArrayBuffer> {
  checkList('zipModFiles', 'files', files);
  const entries = files.map(({ name, data }) => [`ski-mod/${name}`, toBytes(data)]);
  return zipSync(Object.fromEntries(entries)) as Uint8Array<ArrayBuffer>;
}

export function openZip(zipName: string, bytes: Uint8Array): Source {
  function unzip(wants: (entry: ListedModFile) => boolean): ModFile[] {
    try {
      const found = unzipSync(bytes, {
        filenameDecoder: decodeName,
        filter: ({ name, size, originalSize }) =>
          wants({ name: `${zipName}/${name}`, size: Math.max(size, originalSize) }),
      });
      return Object.entries(found).map(([name, data]) => ({ name: `${zipName}/${name}`, data }));
    } catch {
      throw new Error(`${zipName} is not a zip file, or it is damaged.`);
    }
  }
  // The first pass unpacks nothing: it only learns the sizes.
  const listing: ListedModFile[] = [];
  unzip((entry) => {
    listing.push(entry);
    return false;
  });
  return { listing, read: async (wanted) => unzip(({ name }) => wanted.has(name)) };
}

/** A name that the zip does not mark as UTF-8 still is, if it was made on Linux or macOS. */
function decodeName(bytes: Uint8Array): string {
  const name = new TextDecoder().decode(bytes);
  const fromDos = (byte: number): string => DOS_LETTERS[byte - 128] ?? String.fromCharCode(byte);
  return name.includes('\ufffd') ? Array.from(bytes, fromDos).join('') : name;
}
