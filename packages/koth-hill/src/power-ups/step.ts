import { emit, FLICKS_PER_SECOND, nextInt, toFlicks } from '@hillock/core';
import { checkDt, checkList } from '@hillock/core/internal';
import { type HillBody, isBody, overlaps, rejectBody } from '../boxes';
import { endEffect, startEffect } from './effects';
import { type PowerUps, showSpots } from './state';

type Bodies = readonly (HillBody | null | undefined)[];

/**
 * Plays `dt` seconds. `bodies` has one entry a player, `null` for the dead and the absent. They
 * count from the start of the step, so how time is cut into steps changes nothing.
 */
export function stepPowerUps(
  powerUps: PowerUps,
  bodies: readonly (HillBody | null | undefined)[],
  dt: number,
): void {
  checkBodies(powerUps, bodies);
  checkDt('stepPowerUps', dt);
  const { stocks, effects } = powerUps.internal;
  for (let player = 0; player < effects.length; player++) {
    if (!bodies[player]) endEffect(powerUps, player, 'death');
  }
  for (let spot = 0; spot < stocks.length; spot++) offer(powerUps, spot, bodies);

  let left = toFlicks(dt);
  do {
    let span = left;
    for (let spot = 0; spot < stocks.length; spot++) span = Math.min(span, stocks[spot].left);
    for (let player = 0; player < effects.length; player++) {
      if (effects[player].kind !== null) span = Math.min(span, effects[player].left);
    }
    left -= span;
    for (let player = 0; player < effects.length; player++) {
      const effect = effects[player];
      if (effect.kind === null) continue;
      effect.left -= span;
      // Not `toSeconds`: V8 does not inline a call on a rare branch, and would box its numbers.
      effect.view.remaining = effect.left / FLICKS_PER_SECOND;
      if (effect.left === 0) endEffect(powerUps, player, 'time');
    }
    for (let spot = 0; spot < stocks.length; spot++) {
      stocks[spot].left -= span;
      if (stocks[spot].left > 0) continue;
      if (stocks[spot].kind === null) spawn(powerUps, spot, bodies);
      else expire(powerUps, spot);
    }
  } while (left > 0);
  showSpots(powerUps);
}

function checkBodies({ players }: PowerUps, bodies: Bodies): void {
  checkList('stepPowerUps', 'bodies', bodies, players, players);
  for (let player = 0; player < players; player++) {
    const body = bodies[player];
    if (body === null || body === undefined || isBody(body)) continue;
    rejectBody('stepPowerUps', `bodies[${player}]`, body);
  }
}

/** Gives what waits on a spot to the nearest player who touches it. */
function offer(powerUps: PowerUps, spot: number, bodies: Bodies): void {
  const { rules, stocks, random } = powerUps.internal;
  const { kind } = stocks[spot];
  if (kind === null) return;
  const box = rules.spots[spot];
  let taker = -1;
  let nearest = Infinity;
  let tied = 0;
  for (let player = 0; player < bodies.length; player++) {
    const body = bodies[player];
    if (!body || !overlaps(box, body)) continue;
    const x = body.position[0] - box.center[0];
    const y = body.position[1] + body.size[1] / 2 - box.center[1];
    const z = body.position[2] - box.center[2];
    const distance = x * x + z * z + y * y;
    if (distance > nearest) continue;
    tied = distance < nearest ? 1 : tied + 1;
    nearest = distance;
    // The nth of a tie takes over one time in n, which leaves each equally likely.
    if (tied === 1 || nextInt(random, tied) === 0) taker = player;
  }
  if (taker < 0) return;
  startEffect(powerUps, taker, kind, spot);
  emptySpot(powerUps, spot);
}

function spawn(powerUps: PowerUps, spot: number, bodies: Bodies): void {
  const { rules, stocks } = powerUps.internal;
  const stock = stocks[spot];
  const { isFixed, firstKind } = rules.spots[spot];
  stock.kind = isFixed || stock.isFirst ? firstKind : drawKind(powerUps);
  stock.left = toFlicks(rules.stayTime);
  stock.isFirst = false;
  emit(powerUps, { type: 'spawned', spot, kind: rules.kinds[stock.kind].name });
  offer(powerUps, spot, bodies);
}

function drawKind({ internal: { rules, random } }: PowerUps): number {
  let total = 0;
  for (const { weight } of rules.kinds) total += weight;
  let kind = 0;
  for (let draw = nextInt(random, total); draw >= rules.kinds[kind].weight; kind++) {
    draw -= rules.kinds[kind].weight;
  }
  return kind;
}

function expire(powerUps: PowerUps, spot: number): void {
  const { rules, stocks } = powerUps.internal;
  emit(powerUps, { type: 'expired', spot, kind: rules.kinds[stocks[spot].kind as number].name });
  emptySpot(powerUps, spot);
}

function emptySpot({ internal: { rules, stocks } }: PowerUps, spot: number): void {
  stocks[spot].kind = null;
  stocks[spot].left = toFlicks(rules.respawnTime);
}
