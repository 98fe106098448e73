import { checkVector } from '@hillock/core/internal';

export const MAX_CAPACITY = 4_000_000;
export const MAX_MAGNITUDE = 1e12;
export const MIN_COORDINATE = -1e12;
export const MAX_RATE = 1e15;
export const MAX_SECONDS = 1_000_000;
export const MAX_BURSTS = 32;
export const MAX_BURST_COUNT = 1e9;
export const MAX_STOPS = 64;
export const MAX_PLANES = 8;
export const MAX_FRAMES = 65_536;
export const MAX_TEXT_LENGTH = 1_000_000;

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
  capacity: MAX_CAPACITY,
  magnitude: MAX_MAGNITUDE,
  rate: MAX_RATE,
  seconds: MAX_SECONDS,
  bursts: MAX_BURSTS,
  burstCount: MAX_BURST_COUNT,
  stops: MAX_STOPS,
  planes: MAX_PLANES,
  frames: MAX_FRAMES,
  textLength: MAX_TEXT_LENGTH,
});

/** A position, velocity or direction. */
export function checkPoint(fn: string, name: string, value: ArrayLike<number>): void {
  checkVector(fn, name, value, 3, MIN_COORDINATE, MAX_MAGNITUDE);
}
