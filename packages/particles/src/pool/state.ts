import { checkInteger, checkKeys, type PassedKeys, type Unlocked } from '@hillock/core/internal';
import type { Launch } from '../emit/launch';
import { createSample, type Sample } from '../emit/sample';
import { particlesLimits } from '../limits';
import { Extra, Look, Motion } from './layout';
import type { TraitTable } from './traits';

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
  /** Red, green, blue and alpha for each particle, from 0 to 1 times the `intensity`. Not premultiplied. */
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
  /** For bursts that have none. It counts down from 0, away from the seeds that people choose. */
  lastBurstSeed: number;
  /** These three have a spare record, where a particle is checked when the pool is full. */
  readonly motion: Float64Array;
  readonly looks: Float32Array;
  readonly extras: Float32Array;
  readonly hasExtras: Uint8Array;
  readonly traits: TraitTable;
  /** Reused, so that spawning makes no garbage. */
  burstLaunch: Launch | undefined;
  readonly sample: Sample;
  readonly passedKeys: { particle: PassedKeys; burst: PassedKeys };
  sort: SortBuffers | undefined;
}

export interface SortBuffers {
  readonly depths: Float32Array;
  /** The same memory as `depths`. */
  readonly keys: Int32Array;
  readonly order: Uint32Array<ArrayBuffer>;
  readonly spare: Uint32Array;
  readonly starts: Int32Array;
}

/** The pool as this package sees it. */
export type Pool = Unlocked<Particles>;

/** Creates an empty pool. */
export function createParticles(options: ParticlesOptions): Particles {
  checkKeys('createParticles', 'options', options, { capacity: 0 }, { maxparticles: 'capacity' });
  const { capacity } = options;
  checkInteger('createParticles', 'capacity', capacity, 1, particlesLimits.capacity);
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
      lastBurstSeed: 0,
      motion: new Float64Array((capacity + 1) * Motion.Stride),
      looks: new Float32Array((capacity + 1) * Look.Stride),
      extras: new Float32Array((capacity + 1) * Extra.Stride),
      hasExtras: new Uint8Array(capacity),
      traits: { entries: [], users: [], heads: [] },
      burstLaunch: undefined,
      sample: createSample(),
      passedKeys: { particle: [], burst: [] },
      sort: undefined,
    },
  };
}

/** Removes every particle and resets `dropped`. Ids are not used again. */
export function clearParticles(particles: Particles): void {
  const pool: Pool = particles;
  const { count, internal } = pool;
  pool.rotations.fill(0, 0, count);
  pool.frames.fill(0, 0, count);
  internal.hasExtras.fill(0, 0, count);
  internal.traits.users.fill(0);
  internal.lastBurstSeed = 0;
  internal.revision++;
  pool.count = pool.dropped = 0;
}

/** Makes live the particle whose records were just written past the last one. */
export function commitParticle(pool: Pool): void {
  const { internal } = pool;
  pool.ids[pool.count] = internal.lastId + 1;
  internal.lastId = pool.ids[pool.count++];
}
