import { nextFloat, type Vec3 } from '@hillock/core';
import { setVector } from '@hillock/core/internal';
import { canBuy, type Match } from '@hillock/rounds';
import { arenaCommands, shopOf } from '../modes/shop';
import type { ArenaState, PlayerState } from '../state';
import { levelDistance, thawed } from '../vectors';
import { NOBODY, STOP, USE } from './brain';
import { scatter } from './route';

/** The width of the ground over which a bot moves about while it guards a place. */
const GUARD_WIDTH = 9;

/** Defenders gather at a site once the bomb is within this many metres of it. */
const ALARM_RANGE = 10;

/** A rival nearer than this many metres is dealt with before the bomb, time allowing. */
const THREAT_RANGE = 4;

/** Chooses where to be in a round. It writes `goal` and returns the intent. */
export function planDefuse(
  arena: ArenaState,
  match: Match,
  player: PlayerState,
  goal: Vec3,
): number {
  const { bomb } = match;
  const { index, id } = player.internal;
  const isAttacker = match.players[index].side === 'attack';
  const isLoose = bomb.state === (isAttacker ? 'dropped' : 'planted');

  if (bomb.state !== 'carried') setVector(goal, bomb.position);
  else thawed(match.rules.sites[siteFor(arena, match, player)].center, goal);
  if (!isAttacker && isLoose && isLostCause(arena, match, player)) {
    const { attackSpawns } = arena.map;
    thawed(attackSpawns[index % attackSpawns.length], goal);
  } else if (bomb.carrier === id || (isLoose && isFirstInLine(arena, match, player))) {
    if (match.action?.player === id || !isThreatened(arena, match, player)) return USE;
  }
  scatter(arena, goal, GUARD_WIDTH, GUARD_WIDTH);
  return STOP;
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
  const distances = sites.map(({ center }) => levelDistance(carrier.body.position, thawed(center)));
  const nearest = Math.min(...distances);
  if (isAttacker || nearest < ALARM_RANGE) return distances.indexOf(nearest);
  return (player.internal.rank + match.round) % sites.length;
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
  const distance = levelDistance(player.body.position, match.bomb.position);
  for (let i = 0; i < players.length; i++) {
    const { alive, bot, team, body } = players[i];
    if (!alive || !bot || team !== player.team) continue;
    if (levelDistance(body.position, match.bomb.position) < distance) return false;
  }
  return true;
}

function isThreatened(arena: ArenaState, match: Match, { body, internal }: PlayerState): boolean {
  const { brain, index } = internal;
  const target = brain.target === NOBODY ? null : arena.internal.bodies[brain.target];
  const isPlanted = match.phase === 'planted';
  const work = isPlanted ? defuseTime(match, index) : match.rules.plantTime;
  if (!target || match.timeLeft < work + 3) return false;
  return isPlanted || levelDistance(body.position, target.position) < THREAT_RANGE;
}

function defuseTime({ players, rules }: Match, index: number): number {
  return Math.min(players[index].hasKit ? rules.kitDefuseTime : Infinity, rules.defuseTime);
}
