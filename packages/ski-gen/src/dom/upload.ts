// Reads what someone drops on a page, or chooses in a file picker.
import { isHidden, pickModFiles } from '../draft/listing';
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
  // The loop goes on to the entries that it adds.
  for (const entry of entries) {
    if (entries.length > skiGenLimits.folderFiles) throw new Error('That is too many files.');
    if (isHidden(entry.name)) continue;
    if (entry.isFile) sources.push(await openEntry(entry as FileSystemFileEntry));
    else entries.push(...(await listFolder(entry as FileSystemDirectoryEntry)));
  }
  return sources;
}

async function openEntry(entry: FileSystemFileEntry): Promise<Source> {
  const file = await new Promise<File>((resolve, reject) => entry.file(resolve, reject));
  return openFile(file, entry.fullPath.slice(1));
}

/** A folder gives its entries in batches. This stops once there are too many. */
async function listFolder(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  while (entries.length <= skiGenLimits.folderFiles) {
    const batch = await new Promise<FileSystemEntry[]>(reader.readEntries.bind(reader));
    if (batch.length === 0) break;
    entries.push(...batch);
  }
  return entries;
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
