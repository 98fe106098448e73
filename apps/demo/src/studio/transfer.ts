// Getting a mod's files into the page, and out again.
import { type Mod, type ModFile, skiGenLimits, toModFiles } from '@hillock/ski-gen';
import { unzipSync, zipSync } from 'fflate';
import { element } from '../shell/dom';

export interface Offered {
  path: string;
  file: File;
}

const MAX_FILES = 16_384;
const MAX_BYTES = 256 * 2 ** 20;
const TOO_MUCH = `A mod may have ${MAX_FILES} files and 256 MiB. Is this the mod's own folder?`;

export function fromPicker(input: HTMLInputElement): Offered[] {
  const offered = [...(input.files ?? [])].map((file) => ({
    path: file.webkitRelativePath || file.name,
    file,
  }));
  // Otherwise choosing the same files again, after mending them, would not count as a change.
  input.value = '';
  return offered;
}

/** Every file that was dropped, and those inside the folders. Call it during the drop event. */
export async function fromDrop(transfer: DataTransfer): Promise<Offered[]> {
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (entries.length === 0) return [...transfer.files].map((file) => ({ path: file.name, file }));

  const offered: Offered[] = [];
  for (const entry of entries) {
    if (entries.length > MAX_FILES) throw new Error(TOO_MUCH);
    if (entry.name[0] === '.' || entry.name === 'node_modules') continue;
    if (entry.isFile) {
      const file = await new Promise<File>((done, fail) =>
        (entry as FileSystemFileEntry).file(done, fail),
      );
      offered.push({ path: entry.fullPath.slice(1), file });
      continue;
    }
    // A folder gives its entries in batches, and this loop goes on to those added here.
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const next = () =>
      new Promise<FileSystemEntry[]>((done, fail) => reader.readEntries(done, fail));
    for (let batch = await next(); batch.length > 0; batch = await next()) entries.push(...batch);
  }
  return offered;
}

/** Reads the files that belong to a mod, opening a zip. It throws an error worded for the user. */
export async function readOffered(offered: Offered[]): Promise<ModFile[]> {
  const [first] = offered;
  const isZip = offered.length === 1 && /\.zip$/i.test(first.path);
  const files = isZip ? await readZip(first.file) : await readLoose(offered);
  if (files.length === 0) throw new Error('There is no JSON or PNG file in that.');
  return files;
}

export function download(mod: Mod): void {
  const toBytes = (data: ModFile['data']) =>
    typeof data === 'string' ? new TextEncoder().encode(data) : data;
  const entries = toModFiles(mod).map(({ name, data }) => [name, toBytes(data)]);
  const zip = zipSync(Object.fromEntries(entries)) as Uint8Array<ArrayBuffer>;
  const href = URL.createObjectURL(new Blob([zip], { type: 'application/zip' }));
  Object.assign(element('a'), { href, download: 'ski-mod.zip' }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** One byte past the limit is enough for the package to refuse a file. */
export async function readUpToLimit(file: File): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(0, skiGenLimits.pictureBytes + 1).arrayBuffer());
}

async function readLoose(offered: Offered[]): Promise<ModFile[]> {
  const wanted = chooseWanted(offered, ({ file }) =>
    Math.min(file.size, skiGenLimits.pictureBytes + 1),
  );
  return Promise.all(
    wanted.map(async ({ path, file }) => ({ name: path, data: await readUpToLimit(file) })),
  );
}

async function readZip(file: File): Promise<ModFile[]> {
  if (file.size > MAX_BYTES) throw new Error(TOO_MUCH);
  const bytes = new Uint8Array(await file.arrayBuffer());
  function unzip(wants: (path: string, size: number) => boolean): Record<string, Uint8Array> {
    try {
      return unzipSync(bytes, {
        filter: ({ name, size, originalSize }) => wants(name, Math.max(size, originalSize)),
      });
    } catch {
      throw new Error(`${file.name} is not a zip file, or it is damaged.`);
    }
  }
  // The first pass unpacks nothing: it only learns the sizes.
  const listing: { path: string; size: number }[] = [];
  unzip((path, size) => listing.push({ path, size }) < 0);
  const wanted = new Set(chooseWanted(listing, ({ size }) => size).map(({ path }) => path));
  return Object.entries(unzip((path) => wanted.has(path))).map(([name, data]) => ({ name, data }));
}

/** Where there is a config folder, a mod is that and its textures, as it is for the command. */
function chooseWanted<Item extends { path: string }>(
  items: Item[],
  sizeOf: (item: Item) => number,
): Item[] {
  const hasConfig = items.some(({ path }) => /(^|[\\/])config[\\/]/i.test(path));
  const wanted = items.filter(
    ({ path }) =>
      /\.(json(\.txt|\.rtf)?|png)$/i.test(path) &&
      (!hasConfig || /(^|[\\/])(config|textures)[\\/]/i.test(path)),
  );
  const bytes = wanted.reduce((sum, item) => sum + sizeOf(item), 0);
  if (wanted.length > MAX_FILES || bytes > MAX_BYTES) throw new Error(TOO_MUCH);
  return wanted;
}
