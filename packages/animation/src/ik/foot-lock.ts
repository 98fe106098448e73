// Blending clips never quite keeps a foot still, and nor does turning. A lock takes up the rest.
import type { Vec3 } from '@hillock/core';
import { clamp } from '@hillock/core/internal';
import { type ReadonlyVec3, vec3 } from 'gl-matrix';
import type { Matrix } from '../rig/compose';
import { toLocalVector, toModelVector } from '../rig/model-space';

export interface FootLock {
  /** In the model's units, at rest. */
  readonly legLength: number;
  readonly ankleHeight: number;
  /** Where the pose last put the ankle, and how far from there it is held, in the world. */
  readonly last: Vec3;
  readonly held: Vec3;
  /** The same hold in the model's space. */
  readonly offset: Vec3;
}

// As shares of a leg: the furthest that a foot is held from its pose, and the highest that it is down.
const MAX_HOLD = 0.3;
const MAX_LIFT = 0.15;

/** A foot starts to grip once it lags the body by the first share of its travel, and fully by the second. */
const LEAST_LAG = 0.2;
const FULL_LAG = 0.5;

export function createFootLock(legLength: number, ankleHeight: number): FootLock {
  return { legLength, ankleHeight, last: [0, 0, 0], held: [0, 0, 0], offset: [0, 0, 0] };
}

/**
 * `ankle` is in the model's space, and `travel` is how the model has moved in the world, or `null`
 * in the air. A foot that is not held keeps the share `kept` of its offset.
 */
export function stepFootLock(
  lock: FootLock,
  ankle: ReadonlyVec3,
  matrix: Matrix,
  travel: ReadonlyVec3 | null,
  kept: number,
): void {
  const { legLength, ankleHeight, last, held, offset } = lock;
  const now = vec3.transformMat4([0, 0, 0], ankle, matrix);
  const move = vec3.subtract([0, 0, 0], now, last);
  vec3.copy(last, now);

  // A foot is down while it is low and the body leaves it behind. In its swing it overtakes the body.
  const square = travel ? vec3.squaredLength(travel) : 0;
  const lag = travel && square > 0 ? 1 - vec3.dot(move, travel) / square : 0;
  const isLow = ankle[1] < ankleHeight + MAX_LIFT * legLength;
  const grip = isLow ? clamp((lag - LEAST_LAG) / (FULL_LAG - LEAST_LAG), 0, 1) : 0;
  vec3.scale(held, vec3.scaleAndAdd(held, held, move, -grip), kept + (1 - kept) * grip);

  // Only the level part is kept, and no more of it than the leg can take.
  toLocalVector(offset, matrix, held)[1] = 0;
  vec3.scale(offset, offset, Math.min((MAX_HOLD * legLength) / vec3.length(offset), 1) || 0);
  toModelVector(held, matrix, offset);
}
