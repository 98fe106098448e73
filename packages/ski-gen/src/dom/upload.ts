// Reads what someone drops on a page, or chooses in a file picker.
import { pickModFiles } from '../draft/offer';
import { skiGenLimits } from '../limits';
import type { ModFile } from '../mod/mod';
import { measurePicture } from '../mod/review';
import { KEPT_SIDE } from './sprites';
import { openZip, type Source } from './zip';

/**
 * The files of the mod in a drop or a picker's choice, for `addModFiles`. They may be in folders or
 * a zip, and nothing else is read. Call it during the `drop` event: a browser then empties the drop.
 */
export async function readModUpload(upload: DataTransfer | ArrayLike<File>): Promise<ModFile[]> {
  const sources = await ('items' in upload ? openDrop(upload) : openFiles(upload));
  const picked = pickModFiles(sources.flatMap(({ listing }) => listing));
  const wanted = new Set(picked.map(({ name }) => name));
  return (await Promise.all(sources.map(({ read }) => read(wanted)))).flat();
}

/** Any picture that the browser can show, as a PNG that a mod can hold. */
export async function readModPicture(file: File): Promise<Uint8Array> {
  const picture = await createImageBitmap(file).catch(() => {
    throw new Error(`${file.name} is not a picture that this browser can show.`);
  });
  const bytes = await bytesOf(file);
  if (measurePicture(bytes)) return bytes;
  const [width, height] = [picture.width, picture.height].map((n) => Math.min(n, KEPT_SIDE));
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext('2d')?.drawImage(picture, 0, 0, width, height);
  return bytesOf(await canvas.convertToBlob());
}

/** Every file that was dropped, and those inside the folders. */
async function openDrop({ items, files }: DataTransfer): Promise<Source[]> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) return openFiles(files);
  const sources: Source[] = [];
  for (const entry of entries) {
    if (entries.length > skiGenLimits.folderFiles) throw new Error('That is too many files.');
    if (entry.name[0] === '.' || entry.name === 'node_modules') continue;
    if (entry.isFile) {
      const file = new Promise<File>((...ends) => (entry as FileSystemFileEntry).file(...ends));
      sources.push(await openFile(await file, entry.fullPath.slice(1)));
      continue;
    }
    // A folder gives its entries in batches, and this loop goes on to those added here.
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const next = () => new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    for (let batch = await next(); batch.length > 0; batch = await next()) entries.push(...batch);
  }
  return sources;
}

function openFiles(files: ArrayLike<File>): Promise<Source[]> {
  return Promise.all(Array.from(files, (file) => openFile(file)));
}

async function openFile(file: File, name = file.webkitRelativePath || file.name): Promise<Source> {
  if (/^[^/]*\.zip$/i.test(name)) {
    if (file.size > skiGenLimits.folderBytes) throw new Error(`${name} is over 256 MiB.`);
    return openZip(name, await bytesOf(file));
  }
  return {
    listing: [{ name, size: file.size }],
    read: async (wanted) => (wanted.has(name) ? [{ name, data: await bytesOf(file) }] : []),
  };
}

async function bytesOf(blob: Blob): Promise<Uint8Array> {
  return new Uint8Array(await blob.arrayBuffer());
}
