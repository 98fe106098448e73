// Levels for tests, as lists of triangles, and slow geometry that shares no code with the package.
import { createRandom, nextFloat } from '@hillock/core';
import { createLevel, createMesh } from '@hillock/physics';

export const DEGREE = Math.PI / 180;

export const plus = (a, b, by = 1) => a.map((part, axis) => part + b[axis] * by);
export const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
/** Turned left about the upright. */
export const turn = ([x, y, z], angle) => [
  x * Math.cos(angle) + z * Math.sin(angle),
  y,
  z * Math.cos(angle) - x * Math.sin(angle),
];
export const yawOf = (angle) => [0, Math.sin(angle / 2), 0, Math.cos(angle / 2)];

export function createDice(seed) {
  const random = createRandom(seed);
  const between = (low, high) => low + (high - low) * nextFloat(random);
  const pick = (...choices) => choices[Math.floor(between(0, choices.length))];
  return { between, pick, vector: (span) => [0, 1, 2].map(() => between(-span, span)) };
}

export const quad = (a, b, c, d) => [
  [a, b, c],
  [a, c, d],
];
export const floor = (y = 0, half = 50) =>
  quad([-half, y, -half], [-half, y, half], [half, y, half], [half, y, -half]);

/** A line of `[x, y]` points, drawn out along z in `strips` strips. */
export function extrude(points, half = 20, strips = 1) {
  return points.slice(1).flatMap(([x, y], i) =>
    Array.from({ length: strips }, (_, strip) => {
      const [near, far] = [strip, strip + 1].map((edge) => half * ((2 * edge) / strips - 1));
      return quad([...points[i], near], [...points[i], far], [x, y, far], [x, y, near]);
    }).flat(),
  );
}

/** The twelve triangles of a box. */
export function cuboid(center, size) {
  const corner = (i) => center.map((part, axis) => part + size[axis] * (((i >> axis) & 1) - 0.5));
  return ['0462', '1375', '0154', '2673', '0231', '4576'].flatMap((face) =>
    quad(...[...face].map(corner)),
  );
}

const geometryOf = (triangles) => ({ positions: Float32Array.from(triangles.flat(2)) });
export const meshOf = (triangles) => createMesh(geometryOf(triangles));

/** Triangles turned by `yaw`, moved to `origin` and rounded to 32 bits, with ways to go to and from there. */
export function createScene(triangles, { yaw = 0, origin = [0, 0, 0], ...options } = {}) {
  const place = (point) => plus(turn(point, yaw), origin);
  const placed = triangles.map((triangle) => triangle.map(place));
  return {
    level: createLevel({ scenery: [{ mesh: meshOf(placed), ...options }] }),
    place,
    at: (body) => turn(plus(body.position, origin, -1), -yaw),
    velocityOf: (body) => turn(body.velocity, -yaw),
    input(x, z = 0) {
      const [moveX, , moveZ] = turn([x, 0, z], yaw);
      return { moveX, moveZ };
    },
  };
}

/** Whether any of a triangle is left once it is cut down to a box. */
export function cutsBox(triangle, center, half) {
  let polygon = triangle;
  for (let side = 0; side < 6 && polygon.length > 0; side++) {
    const axis = side >> 1;
    const depth = (point) => half[axis] - (point[axis] - center[axis]) * (side & 1 ? 1 : -1);
    polygon = polygon.flatMap((from, i, all) => {
      const to = all[(i + 1) % all.length];
      const kept = depth(from) > 0 ? [from] : [];
      if (depth(from) > 0 === depth(to) > 0) return kept;
      return [...kept, plus(from, plus(to, from, -1), depth(from) / (depth(from) - depth(to)))];
    });
  }
  return polygon.length > 0;
}

export const centerOf = ({ position, size }) => plus(position, [0, size[1] / 2, 0]);

export function trianglesIn({ positions, indices }) {
  const corner = (i) => [...positions.slice(indices[i] * 3, indices[i] * 3 + 3)];
  return Array.from({ length: indices.length / 3 }, (_, i) =>
    [0, 1, 2].map((c) => corner(i * 3 + c)),
  );
}
