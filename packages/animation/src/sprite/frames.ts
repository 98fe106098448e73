// The frames of a sheet's JSON. Aseprite copied TexturePacker's layout, so one reader does for both.
import { createFormatError, type FormatError } from '@hillock/core';
import { describeRange, show } from '@hillock/core/internal';

/** One picture in a sheet, in pixels, with y down. */
export interface SpriteFrame {
  readonly name: string;
  /** The file of the sheet's image, or `''` if the JSON names none. */
  readonly image: string;
  /** The top left corner in the image. */
  readonly x: number;
  readonly y: number;
  /** The picture's size when upright. A rotated one is `height` wide in the image. */
  readonly width: number;
  readonly height: number;
  /** It is stored a quarter turn clockwise. */
  readonly rotated: boolean;
  /** Where its top left corner was before the clear margin was trimmed. */
  readonly offset: readonly [x: number, y: number];
  /** Its size before trimming. */
  readonly sourceSize: readonly [width: number, height: number];
  /** Seconds. */
  readonly duration: number;
}

export type Json = { readonly [key: string]: unknown };

/** The most frames in a sheet, and in all of its clips together. */
export const MAX_FRAMES = 1_000_000;
const MAX_PIXELS = 1_000_000;

export function readFrames(sheet: Json, defaultDuration: number): SpriteFrame[] {
  // TexturePacker's Phaser 3 format has a list of pages.
  const pages = Array.isArray(sheet.textures) ? sheet.textures : [sheet];
  const frames: SpriteFrame[] = [];
  for (const value of pages) {
    const page = asObject(value, 'a page of "textures"');
    const image = page.image ?? (page.meta as Json | undefined)?.image;
    const entries = listFrames(page.frames);
    if (frames.length + entries.length > MAX_FRAMES) {
      throw sheetError('too-large', 'frames', `a sheet may have at most ${MAX_FRAMES} frames`);
    }
    for (const [name, entry] of entries) {
      frames.push(readFrame(name, entry, typeof image === 'string' ? image : '', defaultDuration));
    }
  }
  return frames;
}

function listFrames(frames: unknown): [name: string, entry: unknown][] {
  if (Array.isArray(frames)) return frames.map((entry, i) => [nameOf(entry?.filename, i), entry]);
  if (typeof frames === 'object' && frames !== null) return listHash(frames);
  const advice = 'Export it from Aseprite or TexturePacker as a JSON hash or array';
  throw sheetError('invalid-value', 'frames', `the sheet has no "frames". ${advice}`);
}

/** An object lists a key such as "10" before "09", whatever the order in the file. */
function listHash(frames: object): [name: string, entry: unknown][] {
  const entries = Object.entries(frames);
  const isNumbered = entries.every(([name]) => /^\d+$/.test(name));
  return isNumbered ? entries.sort(([a], [b]) => Number(a) - Number(b)) : entries;
}

function nameOf(filename: unknown, index: number): string {
  return String(typeof filename === 'string' || typeof filename === 'number' ? filename : index);
}

function readFrame(name: string, value: unknown, image: string, duration: number): SpriteFrame {
  const read = (part: string, number: unknown, min = 0, max = MAX_PIXELS): number => {
    if (typeof number === 'number' && number >= min && number <= max) return number;
    const problem = `must be ${describeRange(min, max)}, got ${show(number)}`;
    throw sheetError('invalid-value', name, `${part} of frame ${show(name)} ${problem}`);
  };
  const entry = asObject(value, `frame ${show(name)}`, name);
  const part = (key: string, absent?: Json): Json =>
    asObject(entry[key] ?? absent, `"${key}" of frame ${show(name)}`, name);

  const rect = part('frame');
  const [width, height] = [read('w', rect.w), read('h', rect.h)];
  const trim = part('spriteSourceSize', { x: 0, y: 0 });
  const source = part('sourceSize', { w: width, h: height });
  const { rotated = false } = entry;
  if (typeof rotated !== 'boolean') {
    const problem = `"rotated" of frame ${show(name)} must be true or false`;
    throw sheetError('invalid-value', name, problem);
  }
  return {
    name,
    image,
    x: read('x', rect.x),
    y: read('y', rect.y),
    width,
    height,
    rotated,
    offset: [
      read('spriteSourceSize.x', trim.x, -MAX_PIXELS),
      read('spriteSourceSize.y', trim.y, -MAX_PIXELS),
    ],
    sourceSize: [read('sourceSize.w', source.w), read('sourceSize.h', source.h)],
    duration:
      entry.duration === undefined ? duration : read('duration', entry.duration, 1e-3, 1e9) / 1000,
  };
}

export function asObject(value: unknown, what: string, key = what): Json {
  if (typeof value === 'object' && value !== null && !Array.isArray(value)) return value as Json;
  throw sheetError('invalid-value', key, `${what} must be an object, got ${show(value)}`);
}

export function sheetError(code: string, key: string, problem: string): FormatError {
  return createFormatError(code, `readSpriteSheet: ${problem}`, { key });
}
