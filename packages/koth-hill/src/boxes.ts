import type { ReadonlyQuat, ReadonlyVec3, Vec3 } from '@hillock/core';
import { checkObject, checkSize, checkVector, copyOf, reject } from '@hillock/core/internal';
import { ABOVE_ZERO, MAX_DISTANCE, MIN_COORDINATE } from './limits';

/** An axis-aligned box. */
export interface HillBox {
  readonly center: ReadonlyVec3;
  readonly size: ReadonlyVec3;
}

/** A box that may be turned. The hill keeps clear of the box along the axes that holds it. */
export interface HillObstacle extends HillBox {
  readonly rotation?: ReadonlyQuat | null;
}

/** A player's box. `position` is the middle of the feet. */
export interface HillBody {
  readonly position: ReadonlyVec3;
  readonly size: ReadonlyVec3;
}

/** 0.2 m, and a hair more so that rounding never decides a body at the very limit. */
const STANDING_REACH = 0.200000001;

/** Whether the footprints overlap and the feet are within 0.2 m of the hill's top. */
export function isOnHill(hill: HillBox, body: HillBody): boolean {
  if (!(hill?.center && hill.size)) reject('isOnHill', 'hill', 'a hill or a box', hill, 'state');
  checkUnturned('isOnHill', 'hill', hill);
  if (!isBody(body)) rejectBody('isOnHill', 'body', body);
  const top = hill.center[1] + hill.size[1] / 2;
  return Math.abs(body.position[1] - top) <= STANDING_REACH && footprintsOverlap(hill, body);
}

export function overlaps(box: HillBox, body: HillBody): boolean {
  if (!footprintsOverlap(box, body)) return false;
  const rise = body.position[1] + body.size[1] / 2 - box.center[1];
  return Math.abs(rise) * 2 < box.size[1] + body.size[1];
}

function footprintsOverlap({ center, size }: HillBox, body: HillBody): boolean {
  return (
    Math.abs(body.position[0] - center[0]) * 2 < size[0] + body.size[0] &&
    Math.abs(body.position[2] - center[2]) * 2 < size[2] + body.size[2]
  );
}

/** The quick half of the check of a body: it builds no name and no message. */
export function isBody(body: HillBody): boolean {
  if (body?.position?.length !== 3 || body.size?.length !== 3) return false;
  const { position, size } = body;
  for (let axis = 0; axis < 3; axis++) {
    if (!(Number.isFinite(position[axis]) && Number.isFinite(size[axis]) && size[axis] >= 0)) {
      return false;
    }
  }
  return true;
}

export function rejectBody(fn: string, name: string, body: HillBody): void {
  checkObject(fn, name, body);
  checkVector(fn, `${name}.position`, body.position, 3);
  checkVector(fn, `${name}.size`, body.size, 3, 0);
}

/** A turned box is refused, since reading it as one along the axes would give a wrong answer. */
export function checkUnturned(fn: string, name: string, box: object): void {
  const { rotation } = box as { rotation?: ArrayLike<number> | null };
  if (rotation?.length === 4 && (rotation[0] !== 0 || rotation[1] !== 0 || rotation[2] !== 0)) {
    throw new RangeError(
      `${fn}: ${name} has a rotation. Give the box along the axes that holds it.`,
    );
  }
}

/** The size of the box along the axes that holds a turned one. */
export function sizeAround(size: ReadonlyVec3, [x, y, z, w]: ReadonlyQuat): Vec3 {
  const norm = x * x + y * y + z * z + w * w;
  const rows = [
    [w * w + x * x - y * y - z * z, 2 * (x * y - z * w), 2 * (x * z + y * w)],
    [2 * (x * y + z * w), w * w - x * x + y * y - z * z, 2 * (y * z - x * w)],
    [2 * (x * z - y * w), 2 * (y * z + x * w), w * w - x * x - y * y + z * z],
  ];
  return rows.map((row) =>
    row.reduce((sum, share, i) => sum + Math.abs(share / norm) * size[i], 0),
  ) as Vec3;
}

export function readPoint(fn: string, name: string, point: ReadonlyVec3): Vec3 {
  checkVector(fn, name, point, 3, MIN_COORDINATE, MAX_DISTANCE);
  return copyOf(point);
}

export function readSize(fn: string, name: string, size: ReadonlyVec3): Vec3 {
  checkSize(fn, name, size, MAX_DISTANCE);
  return copyOf(size);
}

export const POINT_FIELD = { type: 'vec3', min: MIN_COORDINATE, max: MAX_DISTANCE } as const;
export const SIZE_FIELD = { type: 'vec3', min: ABOVE_ZERO, max: MAX_DISTANCE } as const;
