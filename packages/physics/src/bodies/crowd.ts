import type { Vec3 } from '@hillock/core';
import type { LevelState } from '../level/level';
import { MAX_SPEED } from '../limits';
import { isCalm, staysInClearing } from '../movement/clearing';
import type { Tuning } from '../movement/tuning';
import { copyWithin, vector, zero } from '../vectors';
import { type Body, WAS_RIDING } from './body';

/** Bodies in any order. A gap stands for one that is out of play. */
export type BodyList = readonly (Body | null | undefined)[];

/** Scratch for `separateBodies`, kept by the level. Bodies are named by their place in the list. */
export interface Crowd {
  /** `RECORD` numbers copied from each body. Pairs read these, which are far fewer cache lines. */
  records: Float64Array;
  /** `STRIDE` numbers for each body: its path's bounds in `findPairs`, and free after that. */
  values: Float64Array;
  /** In `findPairs`, the first body in each bucket. It and `cells` have four numbers for each body. */
  heads: Int32Array;
  /** In `findPairs`, the next body in the same bucket, and the key of the body's cell. */
  cells: Int32Array;
  /** Four numbers for each pair: its bodies, the axis along which they meet, and a link. */
  pairs: Int32Array;
  pairCount: number;
  /** The bodies to push in this round. */
  pushed: Int32Array;
  pushedCount: number;
  /** Cells to a metre on each axis, so that they have the shape of the average body. */
  density: Vec3;
  /** The next shove. */
  motion: Vec3;
}

export const STRIDE = 8;

// A record starts with the position.
export const SIZE = 3;
export const MASS = 6;
export const VELOCITY = 7;
export const PREVIOUS = 10;
export const LAYERS = 13;
export const MASK = 14;
/** Its clearing: the least and greatest x, then the same for z. A push within it meets nothing. */
export const ROOM = 15;
/** 0 unless it began its step on another body. Then 1 if it is grounded, and 2 if it is not. */
export const RODE = 19;
export const RECORD = 20;

/** Makes room for `capacity` bodies. */
export function createCrowd(capacity: number): Crowd {
  return {
    records: new Float64Array(capacity * RECORD),
    values: new Float64Array(capacity * STRIDE),
    heads: new Int32Array(capacity * 4),
    cells: new Int32Array(capacity * 4),
    pairs: new Int32Array(capacity * 4),
    pairCount: 0,
    pushed: new Int32Array(capacity),
    pushedCount: 0,
    density: vector(),
    motion: vector(),
  };
}

/** Brings a body's record up to date. */
export function record(level: LevelState, index: number, body: Body, tuning: Tuning): void {
  const { records } = level.crowd as Crowd;
  const { position, size, velocity, internal } = body;
  const at = index * RECORD;
  for (let axis = 0; axis < 3; axis++) {
    records[at + axis] = position[axis];
    records[at + SIZE + axis] = size[axis];
    records[at + VELOCITY + axis] = velocity[axis];
    records[at + PREVIOUS + axis] = internal.previous[axis];
  }
  records[at + MASS] = body.mass;
  records[at + LAYERS] = body.layers;
  records[at + MASK] = body.mask;
  records[at + RODE] = internal.flags & WAS_RIDING ? 2 - +body.grounded : 0;
  const { clearing } = internal;
  const hasRoom = isCalm(level, body) && staysInClearing(body, zero(level.probe.motion), tuning);
  records[at + ROOM] = hasRoom ? clearing[0] : Infinity;
  records[at + ROOM + 1] = clearing[3];
  records[at + ROOM + 2] = clearing[2];
  records[at + ROOM + 3] = clearing[5];
}

/** Gives a body the pushes that its record has taken. */
export function writeBack({ records }: Crowd, index: number, { position, velocity }: Body): void {
  for (let axis = 0; axis < 3; axis++) {
    position[axis] = records[index * RECORD + axis] + 0;
    velocity[axis] = records[index * RECORD + VELOCITY + axis];
  }
  copyWithin(velocity, velocity, MAX_SPEED);
}
