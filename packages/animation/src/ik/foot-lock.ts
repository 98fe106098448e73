// Blending clips never quite keeps a foot still, and nor does turning. A lock takes up the rest.
import type { Vec3 } from '@hillock/core';
import { clamp } from '@hillock/core/internal';
import { type ReadonlyMat4, type ReadonlyVec3, vec3 } from 'gl-matrix';
import type { Limb } from './limb';

export interface FootLock {
  readonly leg: Limb;
  /** Where the pose last put the ankle, and how far from there it is held, in the world. */
  readonly last: Vec3;
  readonly held: Vec3;
  /** The same hold in the model's space. */
  readonly offset: Vec3;
  /** Scratch: how the ankle has moved in the world. */
  readonly move: Vec3;
}

// As shares of a leg: the furthest that a foot is held from its pose, and the highest that it is down.
const MAX_HOLD = 0.3;
const MAX_LIFT = 0.15;

export function createFootLock(leg: Limb): FootLock {
  return { leg, last: [0, 0, 0], held: [0, 0, 0], offset: [0, 0, 0], move: [0, 0, 0] };
}

/**
 * `ankle` is in the model's space, and `travel` is how the model has moved in the world, or `null`
 * in the air. A foot that is not held keeps the share `kept` of its offset.
 */
export function stepFootLock(
  lock: FootLock,
  ankle: ReadonlyVec3,
  matrix: ReadonlyMat4,
  travel: ReadonlyVec3 | null,
  kept: number,
): void {
  const { leg, last, held, offset, move } = lock;
  vec3.copy(move, last);
  vec3.subtract(move, vec3.transformMat4(last, ankle, matrix), move);

  // A foot is down while it is low and the body leaves it behind. In its swing it overtakes the body.
  const square = travel ? vec3.squaredLength(travel) : 0;
  const leftBehind = travel && square > 0 ? 1 - vec3.dot(move, travel) / square : 0;
  const isLow = ankle[1] < leg.tipHeight + MAX_LIFT * leg.length;
  const grip = isLow ? clamp((leftBehind - 0.2) / 0.3, 0, 1) : 0;
  vec3.scale(held, vec3.scaleAndAdd(held, held, move, -grip), kept + (1 - kept) * grip);

  for (let axis = 0; axis < 3; axis += 2) {
    const x = matrix[axis * 4];
    const y = matrix[axis * 4 + 1];
    const z = matrix[axis * 4 + 2];
    offset[axis] = (x * held[0] + y * held[1] + z * held[2]) / (x * x + y * y + z * z) || 0;
  }
  const share = Math.min((MAX_HOLD * leg.length) / vec3.length(offset), 1) || 0;
  vec3.scale(offset, offset, share);
  for (let axis = 0; axis < 3; axis++)
    held[axis] = matrix[axis] * offset[0] + matrix[8 + axis] * offset[2];
}
