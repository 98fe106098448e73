import { emit, FLICKS_PER_SECOND, nextInt, toFlicks } from '@hillock/core';
import { checkDt, checkList } from '@hillock/core/internal';
import { type HillBody, isBody, overlaps, rejectBody } from '../boxes';
import { type Agenda, createAgenda, firstDue, rankAll, reschedule } from './agenda';
import { endEffect, startEffect } from './effects';
import { checkPowerUps, type PowerUps, reserveRoomForEvents, syncSpots } from './state';

type Bodies = readonly (HillBody | null | undefined)[];

/**
 * Plays `dt` seconds. `bodies` is by player, with `null` or no entry for the dead and the absent.
 * They count from the start of the step, so how time is cut into steps changes nothing.
 */
export function stepPowerUps(
  powerUps: PowerUps,
  bodies: readonly (HillBody | null | undefined)[],
  dt: number,
): void {
  checkPowerUps('stepPowerUps', powerUps);
  checkBodies(powerUps, bodies);
  checkDt('stepPowerUps', dt);
  const { stocks, effects } = powerUps.internal;
  for (let player = 0; player < effects.length; player++) {
    if (!bodies[player]) endEffect(powerUps, player, 'death');
  }
  for (let spot = 0; spot < stocks.length; spot++) offer(powerUps, spot, bodies);

  const flicks = toFlicks(dt);
  if (untilNextDeadline(powerUps) <= flicks) meetDeadlines(powerUps, bodies, flicks);
  for (const stock of stocks) stock.left -= flicks;
  for (const effect of effects) {
    if (effect.kind === null) continue;
    effect.left -= flicks;
    effect.view.remaining = effect.left / FLICKS_PER_SECOND;
  }
  syncSpots(powerUps);
}

function checkBodies({ players }: PowerUps, bodies: Bodies): void {
  checkList('stepPowerUps', 'bodies', bodies, 0, players);
  for (let player = 0; player < bodies.length; player++) {
    const body = bodies[player];
    if (body === null || body === undefined || isBody(body)) continue;
    rejectBody('stepPowerUps', `bodies[${player}]`, body);
  }
}

function untilNextDeadline({ internal: { stocks, effects } }: PowerUps): number {
  let soonest = Infinity;
  for (const { left } of stocks) soonest = Math.min(soonest, left);
  for (const { kind, left } of effects) if (kind !== null) soonest = Math.min(soonest, left);
  return soonest;
}

/**
 * Settles all that falls due within `flicks`, in order of time; at one instant, effects come before
 * spots. A timer that starts at `now` has that added, so that all count from the start of the step.
 */
function meetDeadlines(powerUps: PowerUps, bodies: Bodies, flicks: number): void {
  const { stocks, effects } = powerUps.internal;
  const agenda = listTimers(powerUps);
  for (let deadlines = 1; agenda.times[firstDue(agenda)] <= flicks; deadlines++) {
    reserveRoomForEvents(powerUps, deadlines);
    const timer = firstDue(agenda);
    if (timer < effects.length) {
      endEffect(powerUps, timer, 'time');
      reschedule(agenda, timer, Infinity);
      continue;
    }
    const now = agenda.times[timer];
    const spot = timer - effects.length;
    if (stocks[spot].kind === null) spawn(powerUps, spot);
    else expire(powerUps, spot);
    const taker = offer(powerUps, spot, bodies);
    stocks[spot].left += now;
    reschedule(agenda, timer, stocks[spot].left);
    if (taker === null) continue;
    effects[taker].left += now;
    reschedule(agenda, taker, effects[taker].left);
  }
}

/** A timer for each player's effect, and then one for each spot. */
function listTimers({ internal }: PowerUps): Agenda {
  const { stocks, effects } = internal;
  const timers = effects.length + stocks.length;
  if (internal.agenda?.times.length !== timers) internal.agenda = createAgenda(timers);
  const { times } = internal.agenda;
  for (let player = 0; player < effects.length; player++) {
    times[player] = effects[player].kind === null ? Infinity : effects[player].left;
  }
  for (let spot = 0; spot < stocks.length; spot++) times[effects.length + spot] = stocks[spot].left;
  rankAll(internal.agenda);
  return internal.agenda;
}

/** Gives what waits on a spot to the nearest player who touches it, and returns who that is. */
function offer(powerUps: PowerUps, spot: number, bodies: Bodies): number | null {
  const { rules, stocks, random } = powerUps.internal;
  const { kind } = stocks[spot];
  if (kind === null) return null;
  const box = rules.spots[spot];
  let taker: number | null = null;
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
  if (taker === null) return null;
  startEffect(powerUps, taker, kind, spot);
  emptySpot(powerUps, spot);
  return taker;
}

function spawn(powerUps: PowerUps, spot: number): void {
  const { rules, stocks } = powerUps.internal;
  const stock = stocks[spot];
  const { isFixed, firstKind } = rules.spots[spot];
  stock.kind = isFixed || stock.isFirst ? firstKind : drawKind(powerUps);
  stock.left = toFlicks(rules.stayTime);
  stock.isFirst = false;
  emit(powerUps, { type: 'spawned', spot, kind: rules.kinds[stock.kind].name });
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
