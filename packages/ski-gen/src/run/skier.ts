// Each of the skier's three speeds (along the skis, across them, and turning) follows
// v′ = push − rate × v. A substep applies that equation's exact solution, so no friction, however
// large, can overshoot.
import { cos, exp, sin, wrapAngle } from '@hillock/core';
import { clamp } from '@hillock/core/internal';
import { skiGenLimits } from '../limits';
import { growRows, rowStart } from '../slope/rows';
import type { Run } from './run';

/** What one tile kind does in a substep of `seconds`. */
export interface Grip {
  readonly seconds: number;
  readonly along: Decay;
  readonly across: Decay;
  readonly turn: Decay;
}

/** A speed `v` under `push` becomes `v × keep + push × gain`. */
interface Decay {
  readonly keep: number;
  readonly gain: number;
}

export const MAX_HEADING = 1e6;
export const MAX_TURN_RATE = 1e4;

/** Turns the skier, changes the velocity, and sets the substep's move. */
export function accelerate(run: Run): void {
  const { skier } = run;
  const { velocity } = skier;
  const { substep } = run.internal;
  const { gravity, steering } = run.internal.rows.recipe;
  const { along, across, turn } = gripUnderfoot(run);
  const halfStep = substep.seconds / 2;

  const turned = skier.turnRate * turn.keep + substep.steer * steering * turn.gain;
  const turnRate = clamp(turned, -MAX_TURN_RATE, MAX_TURN_RATE);
  const heading = skier.heading + (skier.turnRate + turnRate) * halfStep;
  skier.heading = Math.abs(heading) > MAX_HEADING ? wrapAngle(heading) : heading;
  skier.turnRate = turnRate;

  const skiX = sin(heading);
  const skiY = cos(heading);
  const x = velocity[0];
  const y = velocity[1];
  const forward = (x * skiX + y * skiY) * along.keep + gravity * skiY * along.gain;
  const sideways = (x * skiY - y * skiX) * across.keep - gravity * skiX * across.gain;
  const { speed } = skiGenLimits;
  // Adding 0 turns −0 into 0, as a save does.
  velocity[0] = clamp(forward * skiX + sideways * skiY, -speed, speed) + 0;
  velocity[1] = clamp(forward * skiY - sideways * skiX, -speed, speed) + 0;
  substep.moveX = (x + velocity[0]) * halfStep;
  substep.moveY = (y + velocity[1]) * halfStep;
}

function gripUnderfoot(run: Run): Grip {
  const { rows, grips, substep } = run.internal;
  const row = Math.floor(run.skier.position[1]);
  const column = Math.min(Math.floor(run.skier.position[0]), run.width - 1);
  growRows(rows, row);
  const kind = rows.tiles[rowStart(rows, row) + column];
  const known = grips[kind];
  if (known?.seconds === substep.seconds) return known;
  grips[kind] = measureGrip(run, kind);
  return grips[kind];
}

function measureGrip({ internal }: Run, kind: number): Grip {
  const { seconds } = internal.substep;
  const { tiles, turnFriction } = internal.rows.recipe;
  const { forwardFriction, sidewayFriction } = tiles[kind];
  return {
    seconds,
    along: decay(forwardFriction, seconds),
    across: decay(forwardFriction + sidewayFriction, seconds),
    turn: decay(sidewayFriction / 2 + turnFriction, seconds),
  };
}

function decay(rate: number, seconds: number): Decay {
  const loss = rate * seconds;
  const keep = exp(-loss);
  // Near 0 the subtraction would lose its digits, so the start of the series stands in.
  return { keep, gain: loss < 1e-5 ? seconds * (1 - loss / 2) : (1 - keep) / rate };
}
