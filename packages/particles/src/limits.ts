import { checkVector } from '@hillock/core/internal';

export const MAX_MAGNITUDE = 1e12;
export const MIN_COORDINATE = -1e12;

/** The largest values that the package accepts. */
export const particlesLimits: {
  /** Particles in a pool. */
  readonly capacity: number;
  /** Any coordinate, size, speed, acceleration, drag, angle or spin. */
  readonly magnitude: number;
  /** Particles a second. */
  readonly rate: number;
  /** An effect's duration, its pre-warming and the time of a burst. */
  readonly seconds: number;
  /** Bursts in an effect. */
  readonly bursts: number;
  /** Particles in a burst. */
  readonly burstCount: number;
  /** Entries in a gradient, a curve or a palette. */
  readonly stops: number;
  /** Planes in an effect. */
  readonly planes: number;
  /** A sprite-sheet frame, and the frames in an animation. */
  readonly frames: number;
  /** Characters in an effect file. */
  readonly textLength: number;
} = /* @__PURE__ */ Object.freeze({
  capacity: 4_000_000,
  magnitude: MAX_MAGNITUDE,
  rate: 1e15,
  seconds: 1_000_000,
  bursts: 32,
  burstCount: 1e9,
  stops: 64,
  planes: 8,
  frames: 65_536,
  textLength: 1_000_000,
});

/** A position, velocity or direction. */
export function checkPoint(fn: string, name: string, value: ArrayLike<number>): void {
  checkVector(fn, name, value, 3, MIN_COORDINATE, MAX_MAGNITUDE);
}
