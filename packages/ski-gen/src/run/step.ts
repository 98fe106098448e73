import { wrapAngle } from '@hillock/core';
import {
  checkDt,
  checkNumber,
  checkObject,
  checkSlips,
  checkVector,
  clamp,
} from '@hillock/core/internal';
import { skiGenLimits } from '../limits';
import { checkRun, type Run, type Skier } from './run';
import { glide, MAX_HEADING, MAX_TURN_RATE } from './skier';

/** What the player does during a step. */
export interface SkierInput {
  /** From −1 to 1, and clamped to that; positive turns toward +x. 0 by default. */
  steer?: number;
}

const INPUT_KEYS = { steer: true };
const OTHER_NAMES = { steering: 'steer', turn: 'steer' };

/** A longer step is split, so that the ride is much the same at any frame rate. */
const SUBSTEPS_PER_SECOND = 120;

/** Per second. It stays steady down to 20 steps a second. */
const TURN_SPRING = 12;

/** Rides for `dt` seconds, or until a crash. */
export function stepRun(run: Run, input: SkierInput, dt: number): void {
  checkRun('stepRun', run);
  checkObject('stepRun', 'input', input);
  if (input.steer === undefined) {
    checkSlips('stepRun', 'input', input, INPUT_KEYS, OTHER_NAMES, run.internal.inputKeys);
  }
  const { steer = 0 } = input;
  checkNumber('stepRun', 'steer', steer);
  checkDt('stepRun', dt);
  checkSkier(run.skier);

  const substeps = Math.ceil(dt * SUBSTEPS_PER_SECOND);
  const seconds = dt / substeps;
  const turn = clamp(steer, -1, 1);
  for (let i = 0; i < substeps && !run.crashed; i++) glide(run, turn, seconds);
}

/**
 * The `steer` that brings the skis round to `heading` and holds them there. Raw steering spins the
 * skier faster the longer it is held, so this is the gentler way to map a stick, a key or a bot.
 */
export function steerToward(run: Run, heading: number): number {
  checkRun('steerToward', run);
  checkNumber('steerToward', 'heading', heading, -MAX_HEADING, MAX_HEADING);
  const { steering } = run.internal.rows.recipe;
  if (steering === 0) return 0;
  // A critically damped spring, so that the skis do not swing past even on ice.
  const error = wrapAngle(heading - run.skier.heading);
  return clamp((TURN_SPRING * (TURN_SPRING * error - 2 * run.skier.turnRate)) / steering, -1, 1);
}

/** The host may have written to it. */
function checkSkier({ velocity, heading, turnRate }: Skier): void {
  const { speed } = skiGenLimits;
  const isSound =
    isWithin(velocity[0], speed) &&
    isWithin(velocity[1], speed) &&
    isWithin(heading, MAX_HEADING) &&
    isWithin(turnRate, MAX_TURN_RATE);
  if (isSound) return;
  checkVector('stepRun', 'skier.velocity', velocity, 2, -speed, speed);
  checkNumber('stepRun', 'skier.heading', heading, -MAX_HEADING, MAX_HEADING);
  checkNumber('stepRun', 'skier.turnRate', turnRate, -MAX_TURN_RATE, MAX_TURN_RATE);
}

function isWithin(value: number, limit: number): boolean {
  return typeof value === 'number' && Math.abs(value) <= limit;
}
