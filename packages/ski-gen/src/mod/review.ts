// What a mod's author should hear of, though a game that loads the mod need not.
import { skiGenLimits } from '../limits';
import { claimsToBeConfig } from './config';
import { mayBeStray } from './layout';
import { entriesOf, type Mod, type ModEntry, type ModFile } from './mod';
import { fileRole, foldCase, isInConfig, pictureName } from './paths';
import { type ModProblem, note, wholeFile } from './problems';
import { toBytes } from './text';

/** The signature and the start of the header, which goes on with the width and the height. */
const PNG_START = '\x89PNG\r\n\x1a\n\0\0\0\rIHDR';

/** Warnings for what is among `files`, the contents of a mod's folder, and yet not in the game. */
export function reviewFiles(mod: Mod, files: readonly ModFile[]): ModProblem[] {
  const warnings: ModProblem[] = [];
  for (const { name } of findStrays(files)) {
    const [code, mend] =
      fileRole(name) === 'json'
        ? ['misplaced-file', 'Move it into the config folder.']
        : ['misnamed-file', 'Give it a name that ends in .json.'];
    note(warnings, code, wholeFile(name), `this file is skipped. ${mend}`);
  }
  const used = picturesUsedBy(entriesOf(mod));
  for (const { name } of files) {
    if (fileRole(name) !== 'picture' || used.has(foldCase(pictureName(name)))) continue;
    const why = 'nothing uses this picture. Write its name as a "texture", or remove it.';
    note(warnings, 'unused-picture', wholeFile(name), why);
  }
  return warnings;
}

/** The mod files that loading passes over: beside `config`, or with no `.json`. */
export function findStrays(files: readonly ModFile[]): ModFile[] {
  const hasConfig = files.some(({ name }) => isInConfig(name));
  return files.filter((file) => mayBeStray(file.name, hasConfig) && claimsToBeConfig(file));
}

/** Their names, by `foldCase`. One that is named in `custom` is the host's to use. */
export function picturesUsedBy(entries: readonly ModEntry[]): Set<string> {
  const inCustom = (value: unknown): string[] => {
    if (typeof value === 'string') return fileRole(value) === 'picture' ? [value] : [];
    return Object.values(value ?? {}).flatMap(inCustom);
  };
  const names = entries.flatMap(({ texture, custom }) => [texture, ...inCustom(custom)]);
  return new Set(names.map((name) => foldCase(name.replace(/^(.*[\\/])?textures[\\/]/i, ''))));
}

/** A PNG file's width and height, from its header. Any other file, or too large a one, has none. */
export function measurePicture(png: Uint8Array): [width: number, height: number] | undefined {
  const bytes = toBytes(png);
  const start = String.fromCharCode(...bytes.subarray(0, PNG_START.length));
  if (start !== PNG_START || bytes.length < PNG_START.length + 8) return undefined;
  const header = new DataView(bytes.buffer, bytes.byteOffset + PNG_START.length);
  const [width, height] = [header.getUint32(0), header.getUint32(4)];
  const { pictureSide, pictureBytes } = skiGenLimits;
  const fits = Math.max(width, height) <= pictureSide && bytes.length <= pictureBytes;
  return fits ? [width, height] : undefined;
}

export function noteBadPicture(list: ModProblem[], name: string): undefined {
  const size = `${skiGenLimits.pictureSide} pixels a side`;
  const why = `this is not a PNG file of up to ${size}, or it is damaged. Save it again as PNG.`;
  return note(list, 'bad-picture', wholeFile(`textures/${name}`), why);
}
