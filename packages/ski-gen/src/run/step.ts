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
import { travel } from './collision';
import { checkRun, type Run } from './run';
import { accelerate, MAX_HEADING, MAX_TURN_RATE } from './skier';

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
  if (input.steer === undefined) checkSlips('stepRun', 'input', input, INPUT_KEYS, OTHER_NAMES);
  const { steer = 0 } = input;
  if (!Number.isFinite(steer)) checkNumber('stepRun', 'steer', steer);
  checkDt('stepRun', dt);
  checkSkier(run);

  const substeps = Math.ceil(dt * SUBSTEPS_PER_SECOND);
  const { substep } = run.internal;
  substep.seconds = dt / substeps;
  substep.steer = Math.min(Math.max(steer, -1), 1);
  for (let i = 0; i < substeps && !run.crashed; i++) {
    accelerate(run);
    travel(run);
  }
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

function checkSkier({ skier }: Run): void {
  const { speed } = skiGenLimits;
  const isSound =
    Math.abs(skier.velocity[0]) <= speed &&
    Math.abs(skier.velocity[1]) <= speed &&
    Math.abs(skier.heading) <= MAX_HEADING &&
    Math.abs(skier.turnRate) <= MAX_TURN_RATE &&
    typeof (skier.velocity[0] + skier.velocity[1] + skier.heading + skier.turnRate) === 'number';
  if (isSound) return;
  checkVector('stepRun', 'skier.velocity', skier.velocity, 2, -speed, speed);
  checkNumber('stepRun', 'skier.heading', skier.heading, -MAX_HEADING, MAX_HEADING);
  checkNumber('stepRun', 'skier.turnRate', skier.turnRate, -MAX_TURN_RATE, MAX_TURN_RATE);
}
