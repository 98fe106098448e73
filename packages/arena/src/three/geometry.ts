// A map's parts and boxes as geometry that is coloured by vertex, so that many can be one mesh.
import type { ReadonlyVec3 } from '@hillock/core';
import {
  BoxGeometry,
  BufferAttribute,
  BufferGeometry,
  Color,
  DataTexture,
  Float32BufferAttribute,
  LinearFilter,
  LinearMipmapLinearFilter,
  RepeatWrapping,
  SRGBColorSpace,
  type Texture,
} from 'three';
import type { ArenaPart } from '../map/map';

const PANEL_PIXELS = 128;
/** A panel's colour by how many pixels from its edge: a seam, a bright bevel, and its face. */
const SEAM = { pixels: 2, color: [0xc4, 0xc4, 0xcc, 0xff] };
const BEVEL = { pixels: 5, color: [0xff, 0xff, 0xff, 0xff] };
const FACE = { color: [0xf0, 0xf0, 0xf2, 0xff] };

export function fromSrgb(color: ReadonlyVec3): Color {
  return new Color().setRGB(color[0], color[1], color[2], SRGBColorSpace);
}

export function paint(geometry: BufferGeometry, color: Color): BufferGeometry {
  const colors = new Float32Array(geometry.attributes.position.count * 3);
  for (let i = 0; i < colors.length; i += 3) color.toArray(colors, i);
  return geometry.setAttribute('color', new BufferAttribute(colors, 3));
}

export function partGeometry({ positions, indices }: ArenaPart): BufferGeometry {
  const geometry = new BufferGeometry().setIndex([...indices]);
  return geometry.setAttribute('position', new Float32BufferAttribute([...positions], 3));
}

/** A box whose texture repeats a whole number of times, about every `tile` metres. */
export function tiledBox(center: ReadonlyVec3, size: ReadonlyVec3, tile: number): BufferGeometry {
  const box = new BoxGeometry(size[0], size[1], size[2]).translate(center[0], center[1], center[2]);
  const [x, y, z] = Array.from(size, (length) => Math.max(1, Math.round(length / tile)));
  // Eight vertices for each of the axes x, y and z.
  const repeats = [
    [z, y],
    [x, z],
    [x, y],
  ];
  const { uv } = box.attributes;
  for (let i = 0; i < uv.count; i++) {
    const [across, up] = repeats[Math.floor(i / 8)];
    uv.setXY(i, uv.getX(i) * across, uv.getY(i) * up);
  }
  return box;
}

/** A bevelled panel. Its seams show speed and distance on surfaces that are otherwise flat. */
export function createPanelTexture(): Texture {
  const pixels = new Uint8Array(PANEL_PIXELS * PANEL_PIXELS * 4);
  for (let y = 0; y < PANEL_PIXELS; y++) {
    for (let x = 0; x < PANEL_PIXELS; x++) {
      const inset = Math.min(x, y, PANEL_PIXELS - 1 - x, PANEL_PIXELS - 1 - y);
      const { color } = inset < SEAM.pixels ? SEAM : inset < BEVEL.pixels ? BEVEL : FACE;
      pixels.set(color, (y * PANEL_PIXELS + x) * 4);
    }
  }
  return Object.assign(new DataTexture(pixels, PANEL_PIXELS, PANEL_PIXELS), {
    colorSpace: SRGBColorSpace,
    wrapS: RepeatWrapping,
    wrapT: RepeatWrapping,
    magFilter: LinearFilter,
    minFilter: LinearMipmapLinearFilter,
    generateMipmaps: true,
    anisotropy: 4,
    needsUpdate: true,
  });
}
