import { checksum } from '@hillock/core';
import type { Mod, ModEntry } from '@hillock/ski-gen';

/** A mod's pictures, ready to draw and indexed as its kinds are. */
export interface Sprites {
  tiles: CanvasImageSource[];
  objects: CanvasImageSource[];
  player: CanvasImageSource;
  /** A warning for each picture that could not be decoded. */
  warnings: string[];
}

const MAX_SIDE = 4096;
/** No tile is drawn larger, so a big picture is not kept at its full size. */
const KEPT_SIDE = 256;

const decoded = new WeakMap<Uint8Array, Promise<ImageBitmap | undefined>>();

/** A picture that is missing or broken becomes a patch of colour. */
export async function loadSprites(mod: Mod): Promise<Sprites> {
  const warnings = new Set<string>();
  async function load({ name, texture }: ModEntry, margin: number): Promise<CanvasImageSource> {
    const bytes = mod.textures[texture];
    if (bytes && !decoded.has(bytes))
      decoded.set(
        bytes,
        decode(bytes).catch(() => undefined),
      );
    const picture = await decoded.get(bytes);
    if (bytes && !picture) {
      warnings.add(
        `textures/${texture}: this is not a PNG file of up to ${MAX_SIDE} pixels a side.`,
      );
    }
    return picture ?? standIn(name, margin);
  }
  const [tiles, objects, player] = await Promise.all([
    Promise.all(mod.tiles.map((tile) => load(tile, 0))),
    Promise.all(mod.objects.map((object) => load(object, 1))),
    load(mod.player, 1),
  ]);
  return { tiles, objects, player, warnings: [...warnings] };
}

async function decode(bytes: Uint8Array): Promise<ImageBitmap | undefined> {
  const copy = bytes.slice();
  const header = new DataView(copy.buffer);
  const [width, height] = [header.getUint32(16), header.getUint32(20)];
  if (header.getUint32(0) !== 0x89504e47 || Math.max(width, height) > MAX_SIDE) return undefined;
  return createImageBitmap(new Blob([copy]), {
    resizeWidth: Math.min(width, KEPT_SIDE),
    resizeHeight: Math.min(height, KEPT_SIDE),
  });
}

function standIn(name: string, margin: number): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width: 4, height: 4 });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  const hue = checksum(new TextEncoder().encode(name)) % 360;
  context.fillStyle = `hsl(${hue} 55% ${margin ? 30 : 80}%)`;
  context.fillRect(margin, margin, 4 - 2 * margin, 4 - 2 * margin);
  return canvas;
}
