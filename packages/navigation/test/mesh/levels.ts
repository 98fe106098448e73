// Levels made by code, of the kinds that people bring.
import { createRandom, nextFloat, nextInt } from '@hillock/core';

/** A box by its least and greatest corners. */
export function span(min, max, extra = {}) {
  return {
    center: min.map((low, axis) => (low + max[axis]) / 2),
    size: min.map((low, axis) => max[axis] - low),
    ...extra,
  };
}

export function turnedBy(yaw) {
  return [0, Math.sin(yaw / 2), 0, Math.cos(yaw / 2)];
}

/** Islands over a drop, with crates, walls, stairs, ramps and platforms strewn on them. */
export function randomYard(seed, { turned = false, things = 24 } = {}) {
  const random = createRandom(seed);
  const between = (low, high) => low + nextFloat(random) * (high - low);
  const boxes = [];
  for (const x of [-16, 1]) {
    for (const z of [-16, 1]) {
      boxes.push(
        span(
          [x, -3, z],
          [x + between(13.5, 17), between(-1, 1) * nextInt(random, 2), z + between(13.5, 17)],
        ),
      );
    }
  }
  for (let thing = 0; thing < things; thing++) {
    const [x, z] = [between(-15, 13), between(-15, 13)];
    const extra = turned ? { rotation: turnedBy(between(0, 6.3)) } : {};
    const ramp = ['+x', '-x', '+z', '-z'][nextInt(random, 4)];
    const [rise, tread, y] = [between(0.15, 0.4), between(0.3, 0.6), between(1, 4)];
    const choices = [
      [span([x, -1, z], [x + between(1, 5), between(0.2, 3.5), z + between(1, 5)], extra)],
      [span([x, -1, z], [x + between(3, 9), between(1, 5), z + 0.3], extra)],
      [span([x, 0, z], [x + between(3, 6), between(1, 4), z + between(3, 6)], { ramp, ...extra })],
      [span([x, y - 0.2, z], [x + 3, y, z + 3], { kind: 'platform', ...extra })],
      [span([x, y + 0.5, z], [x + 4, y + 0.9, z + 3], extra)],
      [1, 2, 3, 4, 5, 6].map((step) =>
        span([x + step * tread, -1, z], [x + 7 * tread + 2, step * rise, z + 3]),
      ),
    ];
    boxes.push(...choices[nextInt(random, choices.length)]);
  }
  return boxes;
}

/** Hills, some too steep to climb, as triangles. */
export function randomHills(seed, { side = 40, height = 3 } = {}) {
  const random = createRandom(seed);
  const waves = [0.15, 0.3, 0.55].map((rate) => [
    rate,
    nextFloat(random) * 6,
    nextFloat(random) * 6,
  ]);
  const [positions, indices] = [[], []];
  for (let z = 0; z <= side; z++) {
    for (let x = 0; x <= side; x++) {
      const parts = waves.map(
        ([rate, a, b]) => (Math.sin(x * rate + a) * Math.sin(z * rate + b) * 0.15) / rate,
      );
      positions.push(x, height * (parts[0] + parts[1] + parts[2]), z);
      const at = z * (side + 1) + x;
      if (x < side && z < side)
        indices.push(at, at + side + 1, at + 1, at + 1, at + side + 1, at + side + 2);
    }
  }
  return { positions, indices };
}

/** A spiral stair round a pillar, with a floor at its foot. */
export function spiralTower(height) {
  const boxes = [span([-10, -1, -10], [10, 0, 10]), span([-1.5, 0, -1.5], [1.5, height, 1.5])];
  for (let step = 1; step * 0.2 <= height; step++) {
    const yaw = step * 0.2;
    const center = [Math.cos(yaw) * 3.5, step * 0.2 - 0.2, -Math.sin(yaw) * 3.5];
    boxes.push({ center, size: [5, 0.4, 1.4], rotation: turnedBy(yaw) });
  }
  return boxes;
}

/** Level rectangles, each `[minX, minZ, maxX, maxZ, y]`, as the options of `createNavMesh`. */
export function rectangles(...list) {
  return {
    positions: list.flatMap(([a, b, c, d, y = 0]) => [a, y, b, c, y, b, c, y, d, a, y, d]),
    polygons: list.map((_, index) => [0, 1, 2, 3].map((corner) => index * 4 + corner)),
  };
}
