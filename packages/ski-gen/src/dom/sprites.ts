import { checksum } from '@hillock/core';
import { checkObject } from '@hillock/core/internal';
import type { Mod, ModEntry } from '../mod/mod';
import { measurePicture } from '../mod/review';
import { toBytes } from '../mod/text';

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

/** An editor asks for the same pictures after every edit. */
const decoded = /* @__PURE__ */ new WeakMap<Uint8Array, Promise<ImageBitmap | undefined>>();

/** Decodes a mod's pictures for a canvas. One that is missing or broken becomes a patch of colour. */
export async function loadModSprites(mod: Mod): Promise<ModSprites> {
  checkObject('loadModSprites', 'mod', mod);
  const warnings = new Set<string>();
  async function load({ name, texture }: ModEntry, isTile: boolean): Promise<CanvasImageSource> {
    const bytes = mod.textures[texture];
    const size = bytes && measurePicture(bytes);
    if (size && !decoded.has(bytes)) decoded.set(bytes, decode(toBytes(bytes), size));
    const picture = await decoded.get(bytes);
    if (size && !picture) warnings.add(`textures/${texture}: this picture is damaged.`);
    return picture ?? standIn(name, isTile);
  }
  const [tiles, objects, player] = await Promise.all([
    Promise.all(mod.tiles.map((tile) => load(tile, true))),
    Promise.all(mod.objects.map((object) => load(object, false))),
    load(mod.player, false),
  ]);
  return { tiles, objects, player, warnings: [...warnings] };
}

function decode(png: Uint8Array<ArrayBuffer>, size: number[]): Promise<ImageBitmap | undefined> {
  const [resizeWidth, resizeHeight] = size.map((side) => Math.min(side, KEPT_SIDE));
  return createImageBitmap(new Blob([png]), { resizeWidth, resizeHeight }).catch(() => undefined);
}

/** A pale square for a tile, and a smaller, dark one for what stands on tiles. */
function standIn(name: string, isTile: boolean): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width: 4, height: 4 });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  const hue = checksum(new TextEncoder().encode(name)) % 360;
  context.fillStyle = `hsl(${hue} 55% ${isTile ? 80 : 30}%)`;
  if (isTile) context.fillRect(0, 0, 4, 4);
  else context.fillRect(1, 1, 2, 2);
  return canvas;
}
