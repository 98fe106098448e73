import { findNearest, show } from '@hillock/core/internal';
import { skiGenLimits } from '../limits';
import type { Mod, ModEntry, ModFile } from './mod';
import { foldCase, pictureName } from './paths';
import { type Findings, note, noteTooLarge, type Place, wholeFile } from './problems';
import { isLarger, toBytes } from './text';

/** A mod's pictures, and their names grouped by `foldCase`. */
export interface Pictures {
  readonly bytes: Record<string, Uint8Array<ArrayBuffer>>;
  readonly spellings: Map<string, string[]>;
}

/** Suggestions compare a name with every picture, so only the first few warnings get one. */
const MAX_SUGGESTIONS = 50;

/** Takes the pictures in `files`, then adds those of `base` that they do not replace. */
export function collectPictures(
  files: ModFile[],
  base: Mod | undefined,
  findings: Findings,
): Pictures {
  const pictures: Pictures = { bytes: Object.create(null), spellings: new Map() };
  const add = (name: string, bytes: Uint8Array<ArrayBuffer>): void => {
    pictures.bytes[name] = bytes;
    const folded = foldCase(name);
    pictures.spellings.set(folded, [...(pictures.spellings.get(folded) ?? []), name]);
  };

  for (const { name: file, data } of files) {
    const name = pictureName(file);
    if (isLarger(data, skiGenLimits.pictureBytes)) {
      noteTooLarge(findings.problems, file, 'picture');
    } else if (name in pictures.bytes) {
      const why = `another picture is named ${show(name)}. Rename or remove one.`;
      note(findings.problems, 'duplicate-name', wholeFile(file), why);
    } else add(name, toBytes(data));
  }
  const replaced = new Set(pictures.spellings.keys());
  for (const [name, bytes] of Object.entries(base?.textures ?? {})) {
    if (!replaced.has(foldCase(name))) add(name, toBytes(bytes));
  }
  return pictures;
}

/** Notes a `texture` that names no picture, or more than one. */
export function checkTexture(
  { texture }: ModEntry,
  place: Place,
  pictures: Pictures,
  findings: Findings,
): void {
  const matches = findPictures(texture, pictures);
  if (texture && matches.length === 0) {
    const why = `there is no picture ${show(texture)}. ${hintFor(texture, pictures, findings)}`;
    note(findings.warnings, 'missing-picture', place, why);
  } else if (matches.length > 1) {
    const why = `"texture" could be ${matches.map(show).join(' or ')}. Write the one you mean.`;
    note(findings.problems, 'ambiguous', place, why);
  }
}

/** The entry, frozen, with its `texture` spelled as its picture is. */
export function withPicture<Entry extends ModEntry>(entry: Entry, pictures: Pictures): Entry {
  const [texture = entry.texture] = findPictures(entry.texture, pictures);
  return Object.freeze({ ...entry, texture });
}

function findPictures(typed: string, { bytes, spellings }: Pictures): string[] {
  return typed in bytes ? [typed] : (spellings.get(foldCase(typed)) ?? []);
}

function hintFor(typed: string, pictures: Pictures, findings: Findings): string {
  if (findings.warnings.length < MAX_SUGGESTIONS) {
    // Without their endings, which would make any two short names alike.
    const stem = (name: string): string => name.split('.')[0];
    const names = new Map(Object.keys(pictures.bytes).map((name) => [stem(name), name]));
    const meant = names.get(findNearest(stem(pictureName(typed)), names.keys()) ?? '');
    if (meant) return `Did you mean ${show(meant)}?`;
  }
  if (!/\.png$/i.test(typed)) return 'A picture must be a PNG file, with a name that ends in .png.';
  return 'Put a PNG file of that name in the textures folder.';
}
