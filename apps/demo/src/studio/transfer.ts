// Getting a mod's files into the page, and out again. Which files make a mod is ski-gen's to say.
import * as ski from '@hillock/ski-gen';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { saveFile } from '../shell/dom';

/** A file or a zip: what it holds, and a way to read some of that. */
interface Source {
  listing: ski.ListedModFile[];
  read(wanted: Set<string>): Promise<ski.ModFile[]>;
}

type Opening = (Source | Promise<Source>)[];

/** No tile is drawn larger than this. */
const CONVERTED_SIDE = 256;
/** From byte 128 on, in the code page that Windows writes a zip's names in. */
const DOS_LETTERS = 'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑ';

/** Calls `use` with the mod's files from each drop on the page, or choice in its pickers. */
export function onFiles(page: HTMLElement, use: (files: Promise<ski.ModFile[]>) => void): void {
  for (const picker of page.querySelectorAll<HTMLInputElement>('.source input')) {
    picker.onchange = () => {
      use(readSources([...(picker.files ?? [])].map((file) => toSource(file))));
      // Otherwise choosing the same files again, after mending them, would not count as a change.
      picker.value = '';
    };
  }
  window.ondragover =
    window.ondragleave =
    window.ondrop =
      (event) => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.preventDefault();
        page.classList.toggle('dropping', event.type === 'dragover');
        if (event.type === 'drop') use(listDrop(event.dataTransfer).then(readSources));
      };
}

/** Any picture that the browser can show, as a PNG that a mod can hold. */
export async function readAsPng(file: File): Promise<Uint8Array> {
  const picture = await createImageBitmap(file).catch(() => {
    throw new Error(`${file.name} is not a picture that this browser can show.`);
  });
  const bytes = await bytesOf(file);
  if (ski.measurePicture(bytes)) return bytes;
  const [width, height] = [picture.width, picture.height].map((n) => Math.min(n, CONVERTED_SIDE));
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext('2d')?.drawImage(picture, 0, 0, width, height);
  return bytesOf(await canvas.convertToBlob());
}

export function download(files: readonly ski.ModFile[]): void {
  const toBytes = (data: ski.ModFile['data']) => (typeof data === 'string' ? strToU8(data) : data);
  const entries = files.map(({ name, data }) => [`ski-mod/${name}`, toBytes(data)]);
  const zip = zipSync(Object.fromEntries(entries)) as Uint8Array<ArrayBuffer>;
  saveFile('ski-mod.zip', zip, 'application/zip');
}

/** Every file that was dropped, and those inside the folders. */
async function listDrop({ items, files }: DataTransfer): Promise<Opening> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) return [...files].map((file) => toSource(file));
  const sources: Opening = [];
  for (const entry of entries) {
    if (entries.length > ski.skiGenLimits.folderFiles) throw new Error('That is too many files.');
    if (entry.name[0] === '.' || entry.name === 'node_modules') continue;
    if (entry.isFile) {
      const file = new Promise<File>((...ends) => (entry as FileSystemFileEntry).file(...ends));
      sources.push(await toSource(await file, entry.fullPath.slice(1)));
      continue;
    }
    // A folder gives its entries in batches, and this loop goes on to those added here.
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const next = () => new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    for (let batch = await next(); batch.length > 0; batch = await next()) entries.push(...batch);
  }
  return sources;
}

async function readSources(opening: Opening): Promise<ski.ModFile[]> {
  const sources = await Promise.all(opening);
  const picked = ski.pickModFiles(sources.flatMap(({ listing }) => listing));
  const wanted = new Set(picked.map(({ name }) => name));
  return (await Promise.all(sources.map(({ read }) => read(wanted)))).flat();
}

async function toSource(file: File, name = file.webkitRelativePath || file.name): Promise<Source> {
  if (/^[^/]*\.zip$/i.test(name)) return openZip(file);
  return {
    listing: [{ name, size: file.size }],
    read: async (wanted) => (wanted.has(name) ? [{ name, data: await bytesOf(file) }] : []),
  };
}

async function openZip(file: File): Promise<Source> {
  if (file.size > ski.skiGenLimits.folderBytes) throw new Error(`${file.name} is over 256 MiB.`);
  const bytes = await bytesOf(file);
  function unzip(wants: (entry: ski.ListedModFile) => boolean): ski.ModFile[] {
    try {
      const found = unzipSync(bytes, {
        filenameDecoder: decodeName,
        filter: ({ name, size, originalSize }) =>
          wants({ name: `${file.name}/${name}`, size: Math.max(size, originalSize) }),
      });
      return Object.entries(found).map(([name, data]) => ({ name: `${file.name}/${name}`, data }));
    } catch {
      throw new Error(`${file.name} is not a zip file, or it is damaged.`);
    }
  }
  // The first pass unpacks nothing: it only learns the sizes.
  const listing: ski.ListedModFile[] = [];
  unzip((entry) => listing.push(entry) < 0);
  return { listing, read: async (wanted) => unzip(({ name }) => wanted.has(name)) };
}

/** A name that the zip does not mark as UTF-8 still is, if it was made on Linux or macOS. */
function decodeName(bytes: Uint8Array): string {
  const name = new TextDecoder().decode(bytes);
  const fromDos = (byte: number): string => DOS_LETTERS[byte - 128] ?? String.fromCharCode(byte);
  return name.includes('\ufffd') ? Array.from(bytes, fromDos).join('') : name;
}

async function bytesOf(blob: Blob): Promise<Uint8Array> {
  return new Uint8Array(await blob.arrayBuffer());
}
