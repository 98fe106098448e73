// A box as physics has it, which both a grid and a mesh can be made from.
import type { ReadonlyQuat, ReadonlyVec3, Vec3 } from '@hillock/core';
import { checkSlips, checkVector, type Keys } from '@hillock/core/internal';
import { vec3 } from 'gl-matrix';
import { checkKind } from '../../mesh/links';

/** A box as physics takes it in `addBox`, or gives it from `getBox`. */
export interface NavBox {
  readonly center: ReadonlyVec3;
  readonly size: ReadonlyVec3;
  /** `'solid'` by default. A platform is only a floor. A sensor is left out, and a ladder links floors of a mesh. */
  readonly kind?: 'solid' | 'platform' | 'sensor' | 'ladder';
  /** On a grid, a ramp counts as its whole box. */
  readonly ramp?: '+x' | '-x' | '+z' | '-z' | null;
  readonly rotation?: ReadonlyQuat | null;
}

/** A box in the world, such as one from physics' `getBox`. */
export interface GridObstacle extends Omit<NavBox, 'kind'> {
  /** One of physics' kinds. Any other, such as `'crate'`, is a solid. */
  readonly kind?: unknown;
}

/** A box that has been checked, with its defaults. */
export interface Box extends Required<Omit<NavBox, 'ramp'>> {
  readonly rotation: ReadonlyQuat;
}

export const AXES: readonly Vec3[] = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];

const BOX_KEYS: Keys<NavBox> = { center: 0, size: 0, kind: 0, ramp: 0, rotation: 0 };
const OTHER_NAMES = { type: 'kind', issensor: 'kind', istrigger: 'kind', quaternion: 'rotation' };
export const KINDS = ['solid', 'platform', 'sensor', 'ladder'] as const;

/** A `kind` of the user's own is a solid. */
export function readBox(fn: string, path: string, box: GridObstacle): Box {
  checkSlips(fn, path, box, BOX_KEYS, OTHER_NAMES);
  // A `mesh` of physics, and not one of a renderer's that hangs on the box.
  if ('mesh' in box && box.mesh && typeof box.mesh === 'object' && 'internal' in box.mesh) {
    throw new TypeError(`${fn}: ${path} is a mesh. Use bakeNavMesh for a level that has any.`);
  }
  const { center, size, kind } = box;
  const rotation = box.rotation ?? [0, 0, 0, 1];
  checkVector(fn, `${path}.center`, center, 3);
  checkVector(fn, `${path}.size`, size, 3, 0);
  if (typeof kind === 'string') checkKind(fn, `${path}.kind`, kind, KINDS);
  checkVector(fn, `${path}.rotation`, rotation, 4, -1e6, 1e6);
  if ([...rotation].every((part) => Math.abs(part) <= 1e-6)) {
    throw new RangeError(`${fn}: ${path}.rotation must be a quaternion, got all zeros`);
  }
  return { center, size, kind: KINDS.find((each) => each === kind) ?? 'solid', rotation };
}

/** Turns a vector by a quaternion of any length. */
export function rotate(vector: Vec3, [x, y, z, w]: ReadonlyQuat): Vec3 {
  const scale = 2 / (x * x + y * y + z * z + w * w);
  const once = vec3.cross([0, 0, 0], [x, y, z], vector);
  const twice = vec3.cross([0, 0, 0], [x, y, z], once);
  return vector.map((part, axis) => part + scale * (w * once[axis] + twice[axis])) as Vec3;
}
