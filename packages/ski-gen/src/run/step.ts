import { checkDt, checkNumber, checkObject, checkVector, clamp } from '@hillock/core/internal';
import { skiGenLimits } from '../limits';
import { travel } from './collision';
import type { Run } from './run';
import { accelerate, MAX_HEADING, MAX_TURN_RATE } from './skier';

/** What the player does during a step. */
export interface SkierInput {
  /** From −1 to 1, and clamped to that; positive turns toward +x. 0 by default. */
  steer?: number;
}

/** A longer step is split, so that the ride is much the same at any frame rate. */
const SUBSTEPS_PER_SECOND = 120;

/** Rides for `dt` seconds, or until a crash. */
export function stepRun(run: Run, input: SkierInput, dt: number): void {
  checkObject('stepRun', 'input', input);
  const { steer = 0 } = input;
  checkNumber('stepRun', 'steer', steer);
  checkDt('stepRun', dt);
  checkSkier(run);

  const substeps = Math.ceil(dt * SUBSTEPS_PER_SECOND);
  const { substep } = run.internal;
  substep.seconds = dt / substeps;
  substep.steer = clamp(steer, -1, 1);
  for (let i = 0; i < substeps && !run.crashed; i++) {
    accelerate(run);
    travel(run);
  }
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
