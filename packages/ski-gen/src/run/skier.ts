// Each of the skier's three speeds (along the skis, across them, and turning) follows
// v′ = push − rate × v. A substep applies that equation's exact solution, so no friction, however
// large, can overshoot. No fraction is passed to a helper here or in collision.ts, not even to
// `clamp` or `sin`: a call that the engine does not inline would allocate it.

import { exp } from '@hillock/core';
import { skiGenLimits } from '../limits';
import { growRows, rowStart } from '../slope/rows';
import type { Decay, Grip } from './grip';
import type { Run } from './run';

const TURN = 6.283185307179586;

export const MAX_HEADING = 1e6;
export const MAX_TURN_RATE = 1e4;

/** Turns the skier, changes the velocity, and sets the substep's move. */
export function accelerate(run: Run): void {
  const grip = gripUnderfoot(run);
  turnSkis(run, grip.turn);
  aimSkis(run);
  carve(run, grip);
}

function turnSkis({ skier, internal }: Run, turn: Decay): void {
  const { steer, seconds } = internal.substep;
  const turned = skier.turnRate * turn.keep + steer * internal.rows.recipe.steering * turn.gain;
  const turnRate = Math.min(Math.max(turned, -MAX_TURN_RATE), MAX_TURN_RATE) + 0;
  skier.heading += ((skier.turnRate + turnRate) * seconds) / 2;
  if (Math.abs(skier.heading) > MAX_HEADING) skier.heading %= TURN;
  skier.turnRate = turnRate;
}

/** The sine and cosine of the heading together: a series for an eighth of it, doubled three times. */
function aimSkis({ skier: { heading }, internal: { substep } }: Run): void {
  const eighth = (heading - Math.round(heading / TURN) * TURN) / 8;
  const z = eighth * eighth;
  const tail = 1 / 120 - z * (1 / 5040 - z * (1 / 362880 - z / 39916800));
  let sine = eighth * (1 - z * (1 / 6 - z * tail));
  let cosine = Math.sqrt(1 - sine * sine);
  for (let i = 0; i < 3; i++) {
    const doubled = 2 * sine * cosine;
    cosine = 1 - 2 * sine * sine;
    sine = doubled;
  }
  substep.skiX = sine;
  substep.skiY = cosine;
}

function carve({ skier: { velocity }, internal }: Run, { along, across }: Grip): void {
  const { substep } = internal;
  const { skiX, skiY } = substep;
  const { gravity } = internal.rows.recipe;
  const halfStep = substep.seconds / 2;
  const x = velocity[0];
  const y = velocity[1];
  const forward = (x * skiX + y * skiY) * along.keep + gravity * skiY * along.gain;
  const sideways = (x * skiY - y * skiX) * across.keep - gravity * skiX * across.gain;
  const { speed } = skiGenLimits;
  // Adding 0 turns −0 into 0, as a save does.
  velocity[0] = Math.min(Math.max(forward * skiX + sideways * skiY, -speed), speed) + 0;
  velocity[1] = Math.min(Math.max(forward * skiY - sideways * skiX, -speed), speed) + 0;
  substep.moveX = (x + velocity[0]) * halfStep;
  substep.moveY = (y + velocity[1]) * halfStep;
}

function gripUnderfoot(run: Run): Grip {
  const { rows, grips, substep } = run.internal;
  const row = Math.floor(run.skier.position[1]);
  const column = Math.min(Math.floor(run.skier.position[0]), run.width - 1);
  growRows(rows, row);
  const kind = rows.tiles[rowStart(rows, row) + column];
  if (grips[kind].seconds !== substep.seconds) grips[kind] = measureGrip(run, kind);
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
