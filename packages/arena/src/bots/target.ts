import { isOnHill } from '@hillock/koth-hill';
import type { Body } from '@hillock/physics';
import { vec3 } from 'gl-matrix';
import { weaponOf } from '../shots/launch';
import { canSee } from '../stage/queries';
import type { ArenaState, PlayerState } from '../state';
import { NOBODY } from './brain';

/** A bot shoots at what its shot would reach within this many seconds, and this many metres. */
const FLIGHT_TIME = 1.2;
const MAX_RANGE = 24;

/** The most pressing rival or enemy in sight, as an index into the arena's bodies. */
export function chooseTarget(arena: ArenaState, player: PlayerState): number {
  const { bodies } = arena.internal;
  const range = Math.min(weaponOf(arena, player).speed * FLIGHT_TIME, MAX_RANGE);
  let best = NOBODY;
  let bestCost = Infinity;
  for (let i = 0; i < bodies.length; i++) {
    const body = bodies[i];
    if (!body || (i < arena.players.length && arena.players[i].team === player.team)) continue;
    const distance = vec3.distance(player.body.position, body.position);
    if (distance > range) continue;
    const cost = distance - urgency(arena, i, body) - (i === player.internal.brain.target ? 2 : 0);
    if (cost < bestCost && canSee(arena, player.body, body)) {
      best = i;
      bestCost = cost;
    }
  }
  return best;
}

/** How many metres nearer than it is a target counts as. */
function urgency({ players, hill, match }: ArenaState, index: number, body: Body): number {
  if (index >= players.length) return -3;
  if (hill) return isOnHill(hill, body) ? (hill.holder === players[index].team ? 12 : 8) : 0;
  return match?.action?.player === players[index].internal.id ? 12 : 0;
}
