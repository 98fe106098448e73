// Building blocks for scenery that is merged into one mesh and coloured by vertex.
import {
  BoxGeometry,
  BufferAttribute,
  type BufferGeometry,
  CanvasTexture,
  Color,
  type ColorRepresentation,
  SRGBColorSpace,
} from 'three';

type Triple = readonly [number, number, number];

export function paint(geometry: BufferGeometry, color: ColorRepresentation): BufferGeometry {
  const rgb = new Color(color).toArray();
  const colors = Float32Array.from(
    { length: geometry.attributes.position.count * 3 },
    (_, i) => rgb[i % 3],
  );
  return geometry.setAttribute('color', new BufferAttribute(colors, 3));
}

export function fromSrgb([red, green, blue]: Triple, out = new Color()): Color {
  return out.setRGB(red, green, blue, SRGBColorSpace);
}

/** A box whose texture repeats a whole number of times, about every `tile` metres. */
export function tiledBox(center: Triple, size: Triple, tile: number): BufferGeometry {
  const box = new BoxGeometry(...size).translate(...center);
  const [x, y, z] = size.map((length) => Math.max(1, Math.round(length / tile)));
  const repeats = [
    [z, y],
    [x, z],
    [x, y],
  ];
  const { uv } = box.attributes;
  for (let i = 0; i < uv.count; i++) {
    const [across, up] = repeats[i >> 3];
    uv.setXY(i, uv.getX(i) * across, uv.getY(i) * up);
  }
  return box;
}

export function drawTexture(
  size: number,
  draw: (pen: CanvasRenderingContext2D) => void,
): CanvasTexture {
  const canvas = Object.assign(document.createElement('canvas'), { width: size, height: size });
  draw(canvas.getContext('2d') as CanvasRenderingContext2D);
  return Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace });
}
