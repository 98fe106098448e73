import { toFlicks } from '@hillock/core';
import { checkDt, checkInteger, checkObject, type Unlocked } from '@hillock/core/internal';
import { type CurveTable, createCurveTable } from './curves';
import { Launch } from './launch';
import { Extra, Look, Motion } from './layout';
import { MAX_CAPACITY } from './limits';
import type { SortBuffers } from './sort';
import { updateFrom } from './update';

/** What `createParticles` takes. */
export interface ParticlesOptions {
  /** The most particles alive at once, up to 4,000,000. */
  capacity: number;
}

/**
 * A fixed pool. The first `count` entries of each array are live, in an order that changes as
 * particles die. The arrays are never replaced.
 */
export interface Particles {
  readonly capacity: number;
  readonly count: number;
  /** How many particles were refused because the pool was full. */
  readonly dropped: number;
  /** x, y and z for each particle. */
  readonly positions: Float32Array<ArrayBuffer>;
  /** Red, green, blue and alpha for each particle, from 0 to 1 and not premultiplied. */
  readonly colors: Float32Array<ArrayBuffer>;
  /** Widths, in the units of the positions. */
  readonly sizes: Float32Array<ArrayBuffer>;
  /** Radians, anticlockwise on screen. */
  readonly rotations: Float32Array<ArrayBuffer>;
  /** Sprite-sheet cells, as whole numbers. */
  readonly frames: Float32Array<ArrayBuffer>;
  /** Seconds since birth. */
  readonly ages: Float32Array<ArrayBuffer>;
  /** A number that follows its particle through the arrays. Ids count up from 1 and wrap at 2³². */
  readonly ids: Uint32Array<ArrayBuffer>;
  /** Not API: it may change in any release. */
  readonly internal: PoolInternal;
}

export interface PoolInternal {
  /** In flicks. */
  clock: number;
  /** Changes whenever the arrays do, so that a renderer can skip an upload. */
  revision: number;
  lastId: number;
  /** How many unseeded bursts there have been, so that each looks different. */
  bursts: number;
  readonly motion: Float64Array;
  readonly looks: Float32Array;
  readonly hasExtras: Uint8Array;
  readonly extras: Float32Array;
  readonly curves: CurveTable;
  /** Where arguments wait while they are checked, so that a bad one changes nothing. */
  readonly scratch: Float64Array;
  sort: SortBuffers | undefined;
}

/** The pool as this package sees it. */
export type Pool = Unlocked<Particles>;

/** About 18 days. The clock is wound back here, long before it stops counting exactly. */
const REWIND_AT = 0x4000000000000;

/** Creates an empty pool. */
export function createParticles(options: ParticlesOptions): Particles {
  checkObject('createParticles', 'options', options);
  const capacity = checkInteger('createParticles', 'capacity', options.capacity, 1, MAX_CAPACITY);
  return {
    capacity,
    count: 0,
    dropped: 0,
    positions: new Float32Array(capacity * 3),
    colors: new Float32Array(capacity * 4),
    sizes: new Float32Array(capacity),
    rotations: new Float32Array(capacity),
    frames: new Float32Array(capacity),
    ages: new Float32Array(capacity),
    ids: new Uint32Array(capacity),
    internal: {
      clock: 0,
      revision: 0,
      lastId: 0,
      bursts: 0,
      motion: new Float64Array(capacity * Motion.Stride),
      looks: new Float32Array(capacity * Look.Stride),
      hasExtras: new Uint8Array(capacity),
      extras: new Float32Array(capacity * Extra.Stride),
      curves: createCurveTable(),
      scratch: new Float64Array(Launch.Length),
      sort: undefined,
    },
  };
}

/** Ages every particle by `dt` seconds, removes the dead and fills the arrays. */
export function stepParticles(particles: Particles, dt: number): void {
  checkDt('stepParticles', dt);
  const { internal } = particles;
  internal.clock += toFlicks(dt);
  if (internal.clock > REWIND_AT) rewind(particles);
  updateFrom(particles, 0);
}

function rewind({ count, internal }: Particles): void {
  for (let i = 0; i < count; i++)
    internal.motion[i * Motion.Stride + Motion.Birth] -= internal.clock;
  internal.clock = 0;
}

/** Removes every particle and resets `dropped`. Ids are not used again. */
export function clearParticles(particles: Particles): void {
  const pool: Pool = particles;
  const { count, internal } = pool;
  pool.rotations.fill(0, 0, count);
  pool.frames.fill(0, 0, count);
  internal.hasExtras.fill(0, 0, count);
  internal.curves.users.fill(0);
  internal.bursts = 0;
  internal.revision++;
  pool.count = pool.dropped = 0;
}

/** Makes live the particle whose records were just written past the last one. */
export function admit(pool: Pool): void {
  const { internal } = pool;
  pool.ids[pool.count] = internal.lastId + 1;
  internal.lastId = pool.ids[pool.count++];
}
