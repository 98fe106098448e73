import { nextFloat, type Vec3 } from '@hillock/core';
import { canBuy, type Match } from '@hillock/rounds';
import { vec3 } from 'gl-matrix';
import { arenaCommands, shopOf } from '../modes/shop';
import type { ArenaState, PlayerState } from '../state';
import { thawed } from '../vectors';
import { NOBODY, type Plan } from './brain';

/** The width of the ground over which a bot moves about while it guards a place. */
const GUARD_WIDTH = 9;

/** Defenders gather at a site once the bomb is within this many metres of it. */
const ALARM_RANGE = 10;

/** A rival nearer than this many metres is dealt with before the bomb, time allowing. */
const THREAT_RANGE = 4;

/** Chooses where to be in a round. */
export function planDefuse(arena: ArenaState, match: Match, player: PlayerState, plan: Plan): void {
  const { bomb } = match;
  const { index, id } = player.internal;
  const isAttacker = match.players[index].side === 'attack';
  const isLoose = bomb.state === (isAttacker ? 'dropped' : 'planted');

  if (bomb.state !== 'carried') vec3.copy(plan.goal, bomb.position);
  else thawed(match.rules.sites[siteFor(arena, match, player)].center, plan.goal);
  plan.intent = 'stand';
  plan.spread = GUARD_WIDTH;
  if (
    match.phase === 'planted' &&
    (isAttacker ? isAboutToBlow(match, player) : isLostCause(arena, match, player))
  ) {
    findShelter(arena, bomb.position, plan.goal);
  } else if (bomb.carrier === id || (isLoose && isFirstInLine(arena, match, player))) {
    if (match.action?.player !== id && isThreatened(arena, match, player)) return;
    plan.intent = 'use';
    plan.spread = 0;
  }
}

/** The command that buys something useful, with a taste for the dearest, or 0. */
export function choosePurchase(arena: ArenaState, match: Match, player: PlayerState): number {
  const { shop } = match.rules;
  const { index, id } = player.internal;
  const owned = match.players[index].weapons.map((weapon) => shop[weapon]?.price ?? 0);
  let command = 0;
  let best = -1;
  for (const [i, item] of shopOf(match).entries()) {
    const { price, gives } = shop[item];
    if (gives === 'weapon' && owned.some((paid) => paid >= price)) continue;
    if (!canBuy(match, id, item).ok) continue;
    const appeal = price * (0.25 + nextFloat(arena.internal.random));
    if (appeal <= best) continue;
    best = appeal;
    command = arenaCommands.buy + i;
  }
  return command;
}

/** Attackers go where the carrier is going. Defenders share the sites out, until it comes near one. */
function siteFor({ players }: ArenaState, match: Match, player: PlayerState): number {
  const { sites } = match.rules;
  const carrier = players[Number(match.bomb.carrier)];
  const isAttacker = carrier.team === player.team;
  if (isAttacker && carrier.bot) return carrier.internal.brain.whim % sites.length;
  const distances = sites.map(({ center }) => vec3.distance(carrier.body.position, thawed(center)));
  const nearest = Math.min(...distances);
  if (isAttacker || nearest < ALARM_RANGE) return distances.indexOf(nearest);
  return (player.internal.rank + match.round) % sites.length;
}

/** Whether there is just time to get clear of the blast, and nobody to stop from defusing. */
function isAboutToBlow({ action, timeLeft, rules }: Match, { internal }: PlayerState): boolean {
  return (
    !action && rules.blastRadius > 0 && timeLeft < rules.blastRadius / internal.tuning.maxSpeed + 1
  );
}

/** Writes the spawn of whichever side starts farther from the bomb. */
function findShelter({ map, internal }: ArenaState, bomb: Readonly<Vec3>, out: Vec3): void {
  const other = thawed(map.defendSpawns[0], internal.place);
  thawed(map.attackSpawns[0], out);
  if (vec3.distance(other, bomb) > vec3.distance(out, bomb)) vec3.copy(out, other);
}

/** Whether a defender should keep its gear for the next round rather than try for the bomb. */
function isLostCause({ players }: ArenaState, match: Match, player: PlayerState): boolean {
  if (match.action) return false;
  const { index, brain } = player.internal;
  if (match.timeLeft < defuseTime(match, index)) return true;
  let odds = 0;
  for (let i = 0; i < players.length; i++) {
    if (players[i].alive) odds += players[i].team === player.team ? 1 : -1;
  }
  return odds <= -2 && brain.whim >= 128;
}

/** Whether nobody else is at work on the bomb, and no other bot of the team is nearer to it. */
function isFirstInLine({ players }: ArenaState, match: Match, player: PlayerState): boolean {
  if (match.action) return match.action.player === player.internal.id;
  const distance = vec3.distance(player.body.position, match.bomb.position);
  for (let i = 0; i < players.length; i++) {
    const { alive, bot, team, body } = players[i];
    if (!alive || !bot || team !== player.team) continue;
    if (vec3.distance(body.position, match.bomb.position) < distance) return false;
  }
  return true;
}

function isThreatened(arena: ArenaState, match: Match, { body, internal }: PlayerState): boolean {
  const { brain, index } = internal;
  const target = brain.target === NOBODY ? null : arena.internal.bodies[brain.target];
  const isPlanted = match.phase === 'planted';
  const work = isPlanted ? defuseTime(match, index) : match.rules.plantTime;
  if (!target || match.timeLeft < work + 3) return false;
  return isPlanted || vec3.distance(body.position, target.position) < THREAT_RANGE;
}

function defuseTime({ players, rules }: Match, index: number): number {
  return Math.min(players[index].hasKit ? rules.kitDefuseTime : Infinity, rules.defuseTime);
}
