import { checksum } from '@hillock/core';
import { checkObject } from '@hillock/core/internal';
import type { Mod, ModEntry } from '../mod/mod';
import { measurePicture } from '../mod/review';

/** A mod's pictures, ready to draw and indexed as its kinds are. */
export interface ModSprites {
  tiles: CanvasImageSource[];
  objects: CanvasImageSource[];
  player: CanvasImageSource;
  /** A warning for each picture that looks sound and yet could not be decoded. */
  warnings: string[];
}

/** In pixels. A big picture is not kept at its full size. */
export const KEPT_SIDE = 256;

const decoded = /* @__PURE__ */ new WeakMap<Uint8Array, Promise<ImageBitmap | undefined>>();

/** Decodes a mod's pictures for a canvas. One that is missing or broken becomes a patch of colour. */
export async function loadModSprites(mod: Mod): Promise<ModSprites> {
  checkObject('loadModSprites', 'mod', mod);
  const warnings = new Set<string>();
  async function load({ name, texture }: ModEntry, margin: number): Promise<CanvasImageSource> {
    const bytes = mod.textures[texture];
    const size = bytes && measurePicture(bytes);
    if (size && !decoded.has(bytes)) decoded.set(bytes, decode(bytes, size));
    const picture = await decoded.get(bytes);
    if (size && !picture) warnings.add(`textures/${texture}: this picture is damaged.`);
    return picture ?? standIn(name, margin);
  }
  const [tiles, objects, player] = await Promise.all([
    Promise.all(mod.tiles.map((tile) => load(tile, 0))),
    Promise.all(mod.objects.map((object) => load(object, 1))),
    load(mod.player, 1),
  ]);
  return { tiles, objects, player, warnings: [...warnings] };
}

function decode(png: Uint8Array<ArrayBuffer>, size: number[]): Promise<ImageBitmap | undefined> {
  const [resizeWidth, resizeHeight] = size.map((side) => Math.min(side, KEPT_SIDE));
  return createImageBitmap(new Blob([png]), { resizeWidth, resizeHeight }).catch(() => undefined);
}

function standIn(name: string, margin: number): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width: 4, height: 4 });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  const hue = checksum(new TextEncoder().encode(name)) % 360;
  context.fillStyle = `hsl(${hue} 55% ${margin ? 30 : 80}%)`;
  context.fillRect(margin, margin, 4 - 2 * margin, 4 - 2 * margin);
  return canvas;
}
