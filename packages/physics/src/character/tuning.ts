import { cos, sin, toFlicks } from '@hillock/core';
import { checkInteger, checkKeys, checkNumber } from '@hillock/core/internal';
import type { Rules } from '../solver/mover';

/** How a body moves. Make one with `createTuning`, and share it between any number of bodies. */
export interface Tuning {
  /** m/s², downwards. */
  readonly gravity: number;
  /** m/s. */
  readonly jumpSpeed: number;
  /** m/s at full input, in any direction. */
  readonly maxSpeed: number;
  /** m/s² at full input. */
  readonly acceleration: number;
  /** m/s², on the ground and in the air, against all speed that the input does not ask for. */
  readonly friction: number;
  /** Extra jumps, restored on landing. */
  readonly airJumps: number;
  /** A falling body whose feet are up to this many metres under a platform's top lands on it. */
  readonly landingTolerance: number;
  /** The highest ledge, in metres, that a grounded body walks up or down. */
  readonly stepHeight: number;
  /** Seconds after leaving a ledge in which a jump still works. */
  readonly coyoteTime: number;
  /** Seconds before landing in which a press of jump is kept. */
  readonly jumpBuffer: number;
  /** The share of its upward speed that a jump keeps when `jumpHeld` ends. 1 turns this off. */
  readonly jumpCut: number;
  /** The steepest slope that a body can stand on, in radians. */
  readonly maxSlope: number;
}

export interface CheckedTuning extends Tuning {
  /** Not enumerable, so a copy with changes is checked again. */
  readonly internal: {
    isTuning: true;
    rules: Rules;
    coyoteFlicks: number;
    bufferFlicks: number;
  };
}

/** The default and the greatest value of each option. */
const OPTIONS: Record<keyof Tuning, [number, number]> = {
  gravity: [20, 1e9],
  jumpSpeed: [10, 1e9],
  maxSpeed: [5, 1e9],
  acceleration: [20, 1e9],
  friction: [5, 1e9],
  airJumps: [0, 1e9],
  landingTolerance: [0.2, 1e4],
  stepHeight: [0.5, 1e4],
  coyoteTime: [0, 3600],
  jumpBuffer: [0, 3600],
  jumpCut: [1, 1],
  maxSlope: [0.7853981633974483, 1.5707963267948966],
};

const OTHER_NAMES = {
  speed: 'maxSpeed',
  jumpvelocity: 'jumpSpeed',
  slopelimit: 'maxSlope',
  stepoffset: 'stepHeight',
};

/** What a step uses when it is given no tuning. */
export const defaultTuning: Tuning = /* @__PURE__ */ createTuning();

/** Checks a tuning once and freezes it. To derive one: `createTuning({ ...base, maxSpeed: 8 })`. */
export function createTuning(overrides: Partial<Tuning> = {}): Tuning {
  return buildTuning('createTuning', overrides);
}

/** The tuning for a step. One that `createTuning` did not make is checked on the spot. */
export function tuningOf(fn: string, tuning: Tuning = defaultTuning): CheckedTuning {
  const checked = tuning as CheckedTuning;
  return checked?.internal?.isTuning ? checked : buildTuning(fn, tuning);
}

function buildTuning(fn: string, overrides: Partial<Tuning>): CheckedTuning {
  checkKeys(fn, 'tuning', overrides, OPTIONS, OTHER_NAMES);
  const tuning = {} as Record<keyof Tuning, number>;
  for (const key of Object.keys(OPTIONS) as (keyof Tuning)[]) {
    const [fallback, max] = OPTIONS[key];
    const { [key]: value = fallback } = overrides;
    tuning[key] = (key === 'airJumps' ? checkInteger : checkNumber)(fn, key, value, 0, max);
  }
  // The margin lets a slope of exactly `maxSlope` be walked, even as 32-bit data.
  const minNormalY = Math.max(cos(tuning.maxSlope + 1e-3), 1e-3);
  const { gravity, stepHeight, landingTolerance } = tuning;
  const maxGradient = sin(tuning.maxSlope + 1e-3) / minNormalY;
  const internal = {
    isTuning: true,
    rules: { gravity, stepHeight, landingTolerance, minNormalY, maxGradient },
    coyoteFlicks: toFlicks(tuning.coyoteTime),
    bufferFlicks: toFlicks(tuning.jumpBuffer),
  };
  return Object.freeze(
    Object.defineProperty(tuning, 'internal', { value: internal }),
  ) as CheckedTuning;
}
