import { cos, sin } from '@hillock/core';
import { checkInteger, checkKeys, checkNumber } from '@hillock/core/internal';
import { MAX_SPEED } from '../limits';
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
  /** m/s, or null for no limit. */
  readonly maxFallSpeed: number | null;
  /** The share of its acceleration and friction that it has in the air. */
  readonly airControl: number;
  /** The share of a lift's or a conveyor's velocity that it keeps on leaving. */
  readonly liftMomentum: number;
  /** The fastest that it falls while it presses against a wall, or null for no limit. */
  readonly wallSlideSpeed: number | null;
  /** The level speed at which a jump leaves a wall. 0 turns wall jumps off. */
  readonly wallJumpSpeed: number;
  /** Seconds after a wall jump in which input cannot turn it. */
  readonly wallJumpLock: number;
  /** m/s on a ladder. */
  readonly climbSpeed: number;
  /** m/s. 0 turns dashes off. */
  readonly dashSpeed: number;
  /** Seconds that a dash lasts. */
  readonly dashTime: number;
  /** Seconds from the end of one dash to the next. */
  readonly dashCooldown: number;
  /** Dashes that can start in the air, restored on the ground or a ladder. */
  readonly airDashes: number;
}

export interface CheckedTuning extends Tuning {
  /** Not enumerable, so a copy with changes is checked again. */
  readonly internal: {
    rules: Rules;
    weightlessRules: Rules;
    climbingRules: Rules;
  };
}

/** The default and the greatest value of each option. */
const OPTIONS: Record<keyof Tuning, [number | null, number]> = {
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
  maxFallSpeed: [null, 1e9],
  airControl: [1, 1000],
  liftMomentum: [0, 1000],
  wallSlideSpeed: [null, 1e9],
  wallJumpSpeed: [0, 1e9],
  wallJumpLock: [0.15, 3600],
  climbSpeed: [3, 1e9],
  dashSpeed: [0, 1e9],
  dashTime: [0.15, 3600],
  dashCooldown: [0.3, 3600],
  airDashes: [1, 1e9],
};

const OTHER_NAMES = {
  speed: 'maxSpeed',
  jumpvelocity: 'jumpSpeed',
  slopelimit: 'maxSlope',
  stepoffset: 'stepHeight',
  terminalvelocity: 'maxFallSpeed',
  dashduration: 'dashTime',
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
  return checked?.internal?.rules ? checked : buildTuning(fn, tuning);
}

function buildTuning(fn: string, overrides: Partial<Tuning>): CheckedTuning {
  checkKeys(fn, 'tuning', overrides, OPTIONS, OTHER_NAMES);
  const keys = Object.keys(OPTIONS) as (keyof Tuning)[];
  // Made at once, since V8 turns an object that is filled key by key into a slower hash table.
  const tuning = Object.fromEntries(
    keys.map((key) => [key, readOption(fn, key, overrides[key])]),
  ) as unknown as CheckedTuning;
  return Object.freeze(Object.defineProperty(tuning, 'internal', { value: derive(tuning) }));
}

function readOption(fn: string, key: keyof Tuning, given?: number | null): number | null {
  const [fallback, max] = OPTIONS[key];
  const value = given === undefined ? fallback : given;
  if (fallback === null && (value === null || value === Infinity)) return null;
  const check = key === 'airJumps' || key === 'airDashes' ? checkInteger : checkNumber;
  return check(fn, key, value as number, 0, max);
}

function derive(tuning: Tuning): CheckedTuning['internal'] {
  // The margin lets a slope of exactly `maxSlope` be walked, even as 32-bit data.
  const minNormalY = Math.max(cos(tuning.maxSlope + 1e-3), 1e-3);
  const maxGradient = sin(tuning.maxSlope + 1e-3) / minNormalY;
  const maxFallSpeed = tuning.maxFallSpeed ?? MAX_SPEED;
  const { stepHeight, landingTolerance } = tuning;
  const rulesWith = (gravity: number, passesPlatforms: boolean): Rules => ({
    gravity,
    maxFallSpeed,
    stepHeight,
    landingTolerance,
    minNormalY,
    maxGradient,
    passesPlatforms,
  });
  return {
    rules: rulesWith(tuning.gravity, false),
    weightlessRules: rulesWith(0, false),
    climbingRules: rulesWith(0, true),
  };
}
