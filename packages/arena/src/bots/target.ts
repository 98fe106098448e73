import { isOnHill } from '@hillock/koth-hill';
import type { Body } from '@hillock/physics';
import { vec3 } from 'gl-matrix';
import { weaponOf } from '../shots/launch';
import { lookFrom } from '../stage/queries';
import type { ArenaState, PlayerState } from '../state';
import { offsetBetween } from '../vectors';
import { NOBODY } from './brain';

/** A bot shoots at what its shot would reach within this many seconds, and this many metres. */
const FLIGHT_TIME = 1.2;
const MAX_RANGE = 24;

/** How many metres nearer than it is a target counts as. To be `winning` is to score, plant or defuse. */
const URGENCY = { winning: 12, contesting: 8, current: 2, enemy: -3 };

/** The most pressing rival or enemy in sight, as an index into the arena's bodies. */
export function chooseTarget(arena: ArenaState, player: PlayerState): number {
  const { bodies } = arena.internal;
  const range = Math.min(weaponOf(arena, player).speed * FLIGHT_TIME, MAX_RANGE);
  let best = NOBODY;
  let bestCost = Infinity;
  for (let i = 0; i < bodies.length; i++) {
    const body = bodies[i];
    if (!body || (i < arena.players.length && arena.players[i].team === player.team)) continue;
    const offset = offsetBetween(player.body.position, body.position);
    const distance = vec3.length(offset);
    if (distance > range) continue;
    const isCurrent = i === player.internal.brain.target;
    const cost = distance - urgencyOf(arena, i, body) - (isCurrent ? URGENCY.current : 0);
    if (cost >= bestCost) continue;
    const isHidden = distance >= 0.1 && lookFrom(arena, player.body, offset, distance);
    if (isHidden) continue;
    best = i;
    bestCost = cost;
  }
  return best;
}

/** The body of a bot's target, while that lives. */
export function targetOf(arena: ArenaState, { internal: { brain } }: PlayerState): Body | null {
  return brain.target === NOBODY ? null : arena.internal.bodies[brain.target];
}

function urgencyOf({ players, hill, match }: ArenaState, index: number, body: Body): number {
  if (index >= players.length) return URGENCY.enemy;
  if (!hill) return match?.action?.player === players[index].internal.id ? URGENCY.winning : 0;
  if (!isOnHill(hill, body)) return 0;
  return hill.holder === players[index].team ? URGENCY.winning : URGENCY.contesting;
}
