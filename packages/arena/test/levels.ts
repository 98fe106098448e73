// Boxes of a map, and levels of triangles as an exporter would give them.
import { createRandom, nextInt } from '@hillock/core';
import { createLevel, createTerrain, getLevelGeometry } from '@hillock/physics';

export const obstacle = (role, kind, center, size) => ({ role, kind, center, size });
export const FLOOR = obstacle('floor', 'platform', [0, -0.25, 0], [60, 0.5, 60]);
export const HILL = obstacle('hill', 'platform', [0, 0.5, 0], [5, 0.5, 5]);

export const box = (center, size, rest) => ({ center, size, ...rest });

/** A floor whose top is at `y`. */
export const slab = (x, y, z, width, depth) => box([x, y - 0.25, z], [width, 0.5, depth]);

export const geometryOf = (scenery) => getLevelGeometry(createLevel({ scenery }));

/** About a hundred triangles: two storeys, a ramp, a ledge to jump to and some cover. No walls. */
export const house = () =>
  geometryOf([
    slab(0, 0, 0, 36, 28),
    slab(-10, 4, 0, 12, 16),
    box([0, 2, 5], [8, 4, 4], { ramp: '-x' }),
    box([-10, 1, -10], [4, 2, 4]),
    box([8, 1.5, -5], [3, 3, 3]),
    box([12, 1.5, 7], [1, 3, 6]),
    box([-14, 1.75, 0], [1, 3.5, 1]),
    box([-6, 1.75, -3], [1, 3.5, 1]),
  ]);

/** Floors 5 m apart, each with a ramp to the next, and nothing to keep anyone from falling. */
export function skyscraper(height) {
  const scenery = [slab(0, 0, 0, 30, 30)];
  for (let y = 5; y <= height; y += 5) {
    const side = (y / 5) % 2 ? 1 : -1;
    scenery.push(
      slab(0, y, 0, 18, 10),
      slab(7 * side, y, 6.5 * side, 4, 3),
      slab(-7 * side, y - 5, 6.5 * side, 4, 3),
      box([0, y - 2.5, 6.5 * side], [10, 5, 3], { ramp: side > 0 ? '+x' : '-x' }),
    );
  }
  return geometryOf(scenery);
}

/** Rooms of 7 m, joined by doorways of `door` metres. */
export function maze(rooms, door, seed = 0) {
  const random = createRandom(seed);
  const width = rooms * 7;
  const scenery = [slab(width / 2, 0, width / 2, width, width)];
  for (let line = 0; line <= rooms; line++) {
    for (let room = 0; room < rooms; room++) {
      for (const isAlongX of [true, false]) {
        const isOuter = line === 0 || line === rooms;
        const length = isOuter || nextInt(random, 4) === 0 ? 3.5 : 3.5 - door / 2;
        for (const along of [room * 7 + length / 2, room * 7 + 7 - length / 2]) {
          const center = isAlongX ? [along, 2, line * 7] : [line * 7, 2, along];
          scenery.push(box(center, isAlongX ? [length, 4, 0.3] : [0.3, 4, length]));
        }
      }
    }
  }
  return geometryOf(scenery);
}

/** Hills with some slopes too steep to walk up. */
export function downs(cells, cellSize = 2) {
  const heights = Array.from({ length: cells * cells }, (_, i) => {
    const [x, z] = [(i % cells) * cellSize, Math.floor(i / cells) * cellSize];
    return 5 * Math.sin(x / 11) * Math.cos(z / 9) + 1.5 * Math.sin(x / 3.7 + z / 5);
  });
  return geometryOf([{ mesh: createTerrain({ heights, columns: cells, rows: cells, cellSize }) }]);
}

/** Platforms at several heights, with gaps that must be jumped. */
export function steppingStones() {
  const steps = [0, 1, 2, 3];
  return geometryOf(
    steps.flatMap((x) =>
      steps.map((z) => slab(x * 10, ((x * 3 + z * 5) % 4) * 0.5, z * 10, 7.5, 7.5)),
    ),
  );
}

/** The same triangles with each point changed. */
export function transformed({ positions, indices }, change) {
  const points = Array.from({ length: positions.length / 3 }, (_, i) =>
    change(...positions.slice(i * 3, i * 3 + 3)),
  );
  return { positions: points.flat(), indices };
}
