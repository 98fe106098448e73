// One substep of the skier. Adding 0 to a speed turns −0 into 0, as a save does.
import { clamp } from '@hillock/core/internal';
import { skiGenLimits } from '../limits';
import { growRows, rowStart } from '../slope/rows';
import { travel } from './collision';
import { type Grip, measureGrip } from './grip';
import type { Run } from './run';

const TURN = 6.283185307179586;

export const MAX_HEADING = 1e6;
export const MAX_TURN_RATE = 1e4;

/** Turns the skier, changes the velocity, and moves at the mean of the old and the new. */
export function glide(run: Run, steer: number, seconds: number): void {
  const { velocity } = run.skier;
  const oldX = velocity[0];
  const oldY = velocity[1];
  const grip = gripUnderfoot(run, seconds);
  turnSkis(run, grip, steer);
  carve(run, grip);
  travel(run, (oldX + velocity[0]) * (seconds / 2), (oldY + velocity[1]) * (seconds / 2));
}

function gripUnderfoot({ skier, width, internal }: Run, seconds: number): Grip {
  const { rows, grips } = internal;
  const row = Math.floor(skier.position[1]);
  const column = Math.min(Math.floor(skier.position[0]), width - 1);
  growRows(rows, row);
  const kind = rows.tiles[rowStart(rows, row) + column];
  if (grips[kind].seconds !== seconds) grips[kind] = measureGrip(rows.recipe, kind, seconds);
  return grips[kind];
}

function turnSkis({ skier, internal }: Run, { turn, seconds }: Grip, steer: number): void {
  const turned = skier.turnRate * turn.keep + steer * internal.rows.recipe.steering * turn.gain;
  const turnRate = clamp(turned, -MAX_TURN_RATE, MAX_TURN_RATE) + 0;
  skier.heading += ((skier.turnRate + turnRate) * seconds) / 2;
  if (Math.abs(skier.heading) > MAX_HEADING) skier.heading %= TURN;
  skier.turnRate = turnRate;
}

function carve({ skier: { velocity, heading }, internal }: Run, { along, across }: Grip): void {
  // The way that the skis point: the sine and cosine of an eighth of the heading, doubled three times.
  let skiX = sineOfEighth(heading);
  let skiY = Math.sqrt(1 - skiX * skiX);
  for (let i = 0; i < 3; i++) {
    const sine = 2 * skiX * skiY;
    skiY = 1 - 2 * skiX * skiX;
    skiX = sine;
  }

  const { gravity } = internal.rows.recipe;
  const x = velocity[0];
  const y = velocity[1];
  const forward = (x * skiX + y * skiY) * along.keep + gravity * skiY * along.gain;
  const sideways = (x * skiY - y * skiX) * across.keep - gravity * skiX * across.gain;
  const { speed } = skiGenLimits;
  velocity[0] = clamp(forward * skiX + sideways * skiY, -speed, speed) + 0;
  velocity[1] = clamp(forward * skiY - sideways * skiX, -speed, speed) + 0;
}

/** A Taylor series. Core's `sin` differs in the last bits, and would change every recorded ride. */
function sineOfEighth(angle: number): number {
  const eighth = (angle - Math.round(angle / TURN) * TURN) / 8;
  const z = eighth * eighth;
  const tail = 1 / 120 - z * (1 / 5040 - z * (1 / 362880 - z / 39916800));
  return eighth * (1 - z * (1 / 6 - z * tail));
}
