import { createRandom, nextInt } from '@hillock/core';
import { PNG } from 'pngjs';
import { entriesOf, type Mod, type ModEntry } from '../mod/mod';
import type { ModProblem } from '../mod/problems';
import { measurePicture, noteBadPicture } from '../mod/review';
import { decodePng } from './png-chunks';

/** Rows of RGBA bytes. */
export interface Bitmap {
  readonly width: number;
  readonly height: number;
  readonly data: Buffer;
}

/** Each kind's picture, as a square of `size` pixels. */
export interface Sprites {
  readonly size: number;
  readonly tiles: Bitmap[];
  readonly objects: Bitmap[];
}

const USUAL_SIZE = 16;
const LARGEST_USUAL_SIZE = 128;

/** Warnings for the pictures in use that are there but cannot be drawn. */
export function checkPictures(mod: Mod): ModProblem[] {
  const warnings: ModProblem[] = [];
  const names = new Set(entriesOf(mod).map(({ texture }) => texture));
  for (const name of names) decodePicture(mod, name, warnings);
  return warnings;
}

/** The size that keeps the ground tile's own pixels. */
export function naturalSize(mod: Mod): number {
  const picture = decodePicture(mod, mod.tiles[mod.ground].texture, []);
  return Math.min(picture?.width ?? USUAL_SIZE, LARGEST_USUAL_SIZE);
}

/** A picture that is missing or broken becomes a patch of colour. */
export function makeSprites(mod: Mod, size: number, warnings: ModProblem[]): Sprites {
  const made = new Map<string, Bitmap | undefined>();
  function toSprite({ name, texture }: ModEntry, isTile: boolean): Bitmap {
    if (!made.has(texture)) {
      const picture = decodePicture(mod, texture, warnings);
      made.set(texture, picture && resize(picture, size));
    }
    return made.get(texture) ?? standIn(name, size, isTile);
  }
  const tiles = mod.tiles.map((tile) => toSprite(tile, true));
  return { size, tiles, objects: mod.objects.map((object) => toSprite(object, false)) };
}

export function createBitmap(width: number, height: number): Bitmap {
  return { width, height, data: Buffer.alloc(width * height * 4) };
}

/** Replaces the pixels of the cell at `column` and `row` with a sprite. */
export function paste(target: Bitmap, sprite: Bitmap, column: number, row: number): void {
  const line = sprite.width * 4;
  for (let y = 0; y < sprite.height; y++) {
    const at = (row * sprite.height + y) * target.width * 4 + column * line;
    sprite.data.copy(target.data, at, y * line, (y + 1) * line);
  }
}

/** Lays a sprite over the cell at `column` and `row`, which shows through its clear pixels. */
export function overlay(target: Bitmap, sprite: Bitmap, column: number, row: number): void {
  const { data } = target;
  for (let y = 0, from = 0; y < sprite.height; y++) {
    let to = ((row * sprite.height + y) * target.width + column * sprite.width) * 4;
    for (let x = 0; x < sprite.width; x++, from += 4, to += 4) {
      const over = sprite.data[from + 3];
      if (over === 0) continue;
      const under = (data[to + 3] * (255 - over)) / 255;
      for (let i = 0; i < 3; i++) {
        data[to + i] = Math.round(
          (sprite.data[from + i] * over + data[to + i] * under) / (over + under),
        );
      }
      data[to + 3] = Math.round(over + under);
    }
  }
}

export function encodePng(bitmap: Bitmap): Buffer {
  // A slope repeats whole tiles, which deflate finds best in unfiltered rows.
  return PNG.sync.write(bitmap as PNG, { filterType: 0, deflateStrategy: 0, deflateLevel: 6 });
}

function decodePicture(mod: Mod, name: string, warnings: ModProblem[]): Bitmap | undefined {
  const bytes = mod.textures[name];
  if (!bytes) return undefined;
  const size = measurePicture(bytes);
  try {
    return size ? decodePng(bytes, size) : noteBadPicture(warnings, name);
  } catch {
    return noteBadPicture(warnings, name);
  }
}

/** Takes the nearest pixel, which keeps pixel art crisp. */
function resize(source: Bitmap, size: number): Bitmap {
  const target = createBitmap(size, size);
  for (let y = 0; y < size; y++) {
    const row = Math.floor(((y + 0.5) * source.height) / size) * source.width;
    for (let x = 0; x < size; x++) {
      const from = row + Math.floor(((x + 0.5) * source.width) / size);
      target.data.writeUInt32LE(source.data.readUInt32LE(from * 4), (y * size + x) * 4);
    }
  }
  return target;
}

/** A pale square for a tile, and a smaller, dark one for an object. */
function standIn(name: string, size: number, isTile: boolean): Bitmap {
  const margin = isTile ? 0 : size >> 2;
  const random = createRandom(name);
  const channel = (): number => (isTile ? 128 : 0) + nextInt(random, 128);
  const color = Buffer.from([channel(), channel(), channel(), 255]);
  const bitmap = createBitmap(size, size);
  for (let y = margin; y < size - margin; y++) {
    bitmap.data.fill(color, (y * size + margin) * 4, ((y + 1) * size - margin) * 4);
  }
  return bitmap;
}
