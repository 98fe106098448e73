import type { Vec3 } from '@hillock/core';
import { vector } from '../vectors';
import type { Body } from './body';

/** Bodies in any order. A gap stands for one that is out of play. */
export type BodyList = readonly (Body | null | undefined)[];

/** Scratch for `separateBodies`, kept by the level. Bodies are named by their place in the list. */
export interface Crowd {
  /** `RECORD` numbers copied from each body. Pairs read these, which are far fewer cache lines. */
  records: Float64Array;
  /** `STRIDE` numbers for each body: its path's bounds in `findPairs`, and free after that. */
  values: Float64Array;
  /** In `findPairs`, the first body in each bucket. Both have at least four numbers for each body. */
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
export const RECORD = 16;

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
export function record({ records }: Crowd, index: number, body: Body): void {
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
}
