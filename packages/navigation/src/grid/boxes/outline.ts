// A box as a grid sees it: a rectangle on the ground, between two heights.
import type { ReadonlyQuat, ReadonlyVec3 } from '@hillock/core';
import { checkSlips, checkVector, type Keys, reject } from '@hillock/core/internal';

/** A box in the world, such as one from physics' `getBox`. */
export interface GridObstacle {
  readonly center: ReadonlyVec3;
  readonly size: ReadonlyVec3;
  /** A platform can be a floor but never a wall, and a sensor or ladder is neither. It is `'solid'` by default. */
  readonly kind?: 'solid' | 'platform' | 'sensor' | 'ladder';
  readonly rotation?: ReadonlyQuat | null;
}

export interface Outline {
  readonly isWall: boolean;
  readonly isFloor: boolean;
  readonly x: number;
  readonly z: number;
  /** The unit direction of its length. */
  readonly alongX: number;
  readonly alongZ: number;
  readonly halfLength: number;
  readonly halfWidth: number;
  readonly bottom: number;
  readonly top: number;
}

const OBSTACLE_KEYS: Keys<GridObstacle> = { center: 0, size: 0, kind: 0, rotation: 0 };
const OTHER_NAMES = { type: 'kind', issensor: 'kind', istrigger: 'kind', quaternion: 'rotation' };

/** Checks a box. One that is tilted counts as the upright box round it. */
export function readOutline(fn: string, name: string, box: GridObstacle): Outline {
  checkSlips(fn, name, box, OBSTACLE_KEYS, OTHER_NAMES);
  const { center, size } = box;
  if ('mesh' in box && box.mesh && typeof box.mesh === 'object' && 'internal' in box.mesh) {
    reject(fn, name, 'a box, as a level of triangles needs bakeNavMesh', 'a mesh', 'string');
  }
  checkVector(fn, `${name}.center`, center, 3);
  checkVector(fn, `${name}.size`, size, 3, 0);
  const axes = readAxes(fn, `${name}.rotation`, box.rotation ?? [0, 0, 0, 1]);
  const reach = (x: number, y: number, z: number): number =>
    axes.reduce(
      (sum, axis, i) => sum + (Math.abs(axis[0] * x + axis[1] * y + axis[2] * z) * size[i]) / 2,
      0,
    );

  const level = axes.reduce((a, b) => (Math.abs(b[1]) < Math.abs(a[1]) ? b : a));
  const length = Math.sqrt(level[0] * level[0] + level[2] * level[2]);
  const alongX = level[0] / length;
  const alongZ = level[2] / length;
  const isPassable = box.kind === 'sensor' || box.kind === 'ladder';
  return {
    isWall: !isPassable && box.kind !== 'platform',
    isFloor: !isPassable,
    x: center[0],
    z: center[2],
    alongX,
    alongZ,
    halfLength: reach(alongX, 0, alongZ),
    halfWidth: reach(-alongZ, 0, alongX),
    bottom: center[1] - reach(0, 1, 0),
    top: center[1] + reach(0, 1, 0),
  };
}

/** How far it reaches from its middle along the world's x and z. */
export function extentOf({ alongX, alongZ, halfLength, halfWidth }: Outline): [number, number] {
  return [
    Math.abs(alongX) * halfLength + Math.abs(alongZ) * halfWidth,
    Math.abs(alongZ) * halfLength + Math.abs(alongX) * halfWidth,
  ];
}

/**
 * Whether the square that reaches `half` from a point gets past the outline's own sides. With a
 * negative `half`, whether that square lies wholly within them.
 */
export function reaches(outline: Outline, x: number, z: number, half: number): boolean {
  const { alongX, alongZ } = outline;
  const grown = half * (Math.abs(alongX) + Math.abs(alongZ));
  const dx = x - outline.x;
  const dz = z - outline.z;
  return (
    Math.abs(dx * alongX + dz * alongZ) < outline.halfLength + grown &&
    Math.abs(dz * alongX - dx * alongZ) < outline.halfWidth + grown
  );
}

/** The box's own x, y and z in the world. */
function readAxes(fn: string, name: string, rotation: ReadonlyQuat): number[][] {
  checkVector(fn, name, rotation, 4, -1e9, 1e9);
  const [x, y, z, w] = rotation;
  const scale = 2 / (x * x + y * y + z * z + w * w);
  if (scale === Infinity) reject(fn, name, 'a quaternion', 'all zeros', 'string');
  return [
    [1 - scale * (y * y + z * z), scale * (x * y + z * w), scale * (x * z - y * w)],
    [scale * (x * y - z * w), 1 - scale * (x * x + z * z), scale * (y * z + x * w)],
    [scale * (x * z + y * w), scale * (y * z - x * w), 1 - scale * (x * x + y * y)],
  ];
}
