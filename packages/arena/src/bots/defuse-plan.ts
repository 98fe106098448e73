import { nextFloat, type Vec3 } from '@hillock/core';
import { canBuy, type Match } from '@hillock/rounds';
import { vec3 } from 'gl-matrix';
import { arenaCommands, shopOf } from '../modes/shop';
import type { ArenaState, PlayerState } from '../state';
import { thawed } from '../vectors';
import { MAX_BIAS, type Plan } from './brain';
import { targetOf } from './target';

/** The width of the ground over which a bot moves about while it guards a place. */
const GUARD_WIDTH = 9;

/** Defenders gather at a site once the bomb is within this many metres of it. */
const ALARM_RANGE = 10;

/** A rival nearer than this many metres is dealt with before the bomb, time allowing. */
const THREAT_RANGE = 4;

/** Chooses where to be in a round. */
export function planDefuse(arena: ArenaState, match: Match, player: PlayerState): Plan {
  const { bomb, action } = match;
  const { index, id } = player.internal;
  const isAttacker = match.players[index].side === 'attack';
  const shouldFlee =
    match.phase === 'planted' &&
    (isAttacker ? isAboutToBlow(match, player) : isLostCause(arena, match, player));
  if (shouldFlee) return guard(findShelter(arena, bomb.position));

  const isCarried = bomb.state === 'carried';
  const goal = thawed(
    isCarried ? arena.sites[siteFor(arena, match, player)].center : bomb.position,
  );
  const isLoose = bomb.state === (isAttacker ? 'dropped' : 'planted');
  const hasJob = bomb.carrier === id || (isLoose && isFirstInLine(arena, match, player));
  const isReady = hasJob && (action?.player === id || !isThreatened(arena, match, player));
  return isReady ? { goal, intent: 'use', spread: 0 } : guard(goal);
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

function guard(goal: Vec3): Plan {
  return { goal, intent: 'stand', spread: GUARD_WIDTH };
}

/** Attackers go where the carrier is going. Defenders share the sites out, until it comes near one. */
function siteFor({ players }: ArenaState, match: Match, player: PlayerState): number {
  const { sites } = match.rules;
  const carrier = players[Number(match.bomb.carrier)];
  const isAttacker = carrier.team === player.team;
  if (isAttacker && carrier.bot) return carrier.internal.brain.bias % sites.length;
  const distances = sites.map(({ center }) => vec3.distance(carrier.body.position, thawed(center)));
  const nearest = Math.min(...distances);
  if (isAttacker || nearest < ALARM_RANGE) return distances.indexOf(nearest);
  return (player.internal.rank + match.round) % sites.length;
}

/** Whether there is just time to get clear of the blast, and nobody to stop from defusing. */
function isAboutToBlow({ action, timeLeft, rules }: Match, { internal }: PlayerState): boolean {
  const escapeTime = rules.blastRadius / internal.tuning.maxSpeed + 1;
  return !action && rules.blastRadius > 0 && timeLeft < escapeTime;
}

/** The spawn of whichever side starts farther from the bomb. */
function findShelter({ map }: ArenaState, bomb: Readonly<Vec3>): Vec3 {
  const [attack, defend] = [thawed(map.attackSpawns[0]), thawed(map.defendSpawns[0])];
  return vec3.distance(defend, bomb) > vec3.distance(attack, bomb) ? defend : attack;
}

/** Whether a defender should keep its gear for the next round rather than try for the bomb. */
function isLostCause({ players }: ArenaState, match: Match, player: PlayerState): boolean {
  if (match.action) return false;
  const { index, brain } = player.internal;
  if (match.timeLeft < defuseTime(match, index)) return true;
  const living = players.filter(({ alive }) => alive);
  const allies = living.filter(({ team }) => team === player.team).length;
  const rivals = living.length - allies;
  return rivals >= allies + 2 && brain.bias > MAX_BIAS / 2;
}

/** Whether nobody else is at work on the bomb, and no other bot of the team is nearer to it. */
function isFirstInLine({ players }: ArenaState, match: Match, player: PlayerState): boolean {
  if (match.action) return match.action.player === player.internal.id;
  const distanceOf = ({ body }: PlayerState): number =>
    vec3.distance(body.position, match.bomb.position);
  return players
    .filter(({ alive, bot, team }) => alive && bot && team === player.team)
    .every((mate) => distanceOf(mate) >= distanceOf(player));
}

function isThreatened(arena: ArenaState, match: Match, player: PlayerState): boolean {
  const target = targetOf(arena, player);
  const isPlanted = match.phase === 'planted';
  const work = isPlanted ? defuseTime(match, player.internal.index) : match.rules.plantTime;
  if (!target || match.timeLeft < work + 3) return false;
  return isPlanted || vec3.distance(player.body.position, target.position) < THREAT_RANGE;
}

function defuseTime({ players, rules }: Match, index: number): number {
  return Math.min(players[index].hasKit ? rules.kitDefuseTime : Infinity, rules.defuseTime);
}
