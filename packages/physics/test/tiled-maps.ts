import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createLevel, overlapBox, raycast } from '@hillock/physics';

export const YARD_FOLDER = fileURLToPath(new URL('fixtures/tiled', import.meta.url));
export const YARD_LAYERS = { Ground: 'solid', Props: 'solid', ledge: 'platform', ladder: 'ladder' };

export const readFrom = (folder) => (path) => readFileSync(join(folder, path), 'utf8');

/** A JSON map of 10 × 10 tiles, each 10 pixels wide. */
export function mapOf(layers, rest = {}) {
  const size = { width: 10, height: 10, tilewidth: 10, tileheight: 10 };
  return JSON.stringify({
    type: 'map',
    orientation: 'orthogonal',
    ...size,
    tilesets: [{ firstgid: 1 }],
    layers,
    ...rest,
  });
}

export const objectLayer = (...objects) => ({ type: 'objectgroup', name: 'A', objects });

/** One row of tiles, at the top of the map. */
export const tileLayer = (data, rest = {}) => ({
  type: 'tilelayer',
  name: 'A',
  width: data.length,
  height: 1,
  data,
  ...rest,
});

/** Questions about a map's scenery. */
export function probe({ scenery }) {
  const level = createLevel({ scenery });
  return {
    level,
    fills: (x, y, z = 0) =>
      overlapBox(level, { center: [x, y, z], size: [1e-3, 1e-3, 1e-3] }, { sensors: true }).length >
      0,
    topAt: (x, from = 50) => raycast(level, [x, from, 0], [0, -1, 0], 100)?.point[1],
  };
}
