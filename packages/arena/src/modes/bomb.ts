import type { Vec3 } from '@hillock/core';
import { castBox } from '@hillock/physics';
import {
  cancelAction,
  canDefuse,
  canPickUpBomb,
  canPlant,
  type Match,
  pickUpBomb,
  setPosition,
  startDefuse,
  startPlant,
} from '@hillock/rounds';
import { findGround, loadRoutes } from '../map/routes';
import { type Arena, type ArenaState, type PlayerState, playerOf } from '../state';
import { above, thawed } from '../vectors';

/** Metres from the routes at which a bomb can still be picked up. */
const WITHIN_REACH = 0.8;

const USE_ACTIONS = { plant: startPlant, defuse: startDefuse, 'pick-up': pickUpBomb };

/** What holding `use` can do. */
export type ArenaUseAction = 'plant' | 'defuse' | 'pick-up';

/** What holding `use` would do for a player now, or is doing. It is `null` in hill mode. */
export function getUseAction(arena: Arena, player: number): ArenaUseAction | null {
  const state = playerOf('getUseAction', arena, player);
  return arena.phase === 'playing' ? useActionOf(arena.match, state) : null;
}

export function useActionOf(
  match: Match | null,
  { body, internal: { id } }: PlayerState,
): ArenaUseAction | null {
  if (!match) return null;
  if (match.action) return match.action.player === id ? match.action.type : null;
  if (canPickUpBomb(match, id, body.position).ok) return 'pick-up';
  if (!body.grounded) return null;
  if (canPlant(match, id, body.position).ok) return 'plant';
  return canDefuse(match, id, body.position).ok ? 'defuse' : null;
}

/** Acts on a player's `use`. Returns whether the player is planting or defusing. */
export function handleBomb(match: Match, player: PlayerState, isUsing: boolean): boolean {
  const { id } = player.internal;
  if (match.action?.player === id) {
    if (!isUsing) cancelAction(match, id);
    return isUsing;
  }
  const action = isUsing ? useActionOf(match, player) : null;
  if (action === null) return false;
  setPosition(match, id, player.body.position);
  USE_ACTIONS[action](match, id);
  return match.action?.player === id;
}

/** A bomb stays where it is let go, so one that may be about to drop is first put on the ground. */
export function groundBomb(arena: ArenaState, match: Match, player: PlayerState): void {
  const { id } = player.internal;
  if (match.bomb.carrier !== id || match.action?.player === id) return;
  const hit = castBox(arena.internal.stage.level, player.body, [0, -1, 0], Infinity);
  const place = hit && bringWithinReach(arena, above(player.body.position, -hit.distance));
  setPosition(match, id, place ?? thawed(arena.map.attackSpawns[0]));
}

/** Nobody could fetch a bomb from a pit or a roof, or from where a lift has been. */
function bringWithinReach({ map }: Arena, ground: Vec3): Vec3 | null {
  if (map.routes === null) return ground;
  const routes = loadRoutes(map.routes);
  if (findGround(routes, ground, WITHIN_REACH)) return ground;
  return findGround(routes, ground, Infinity);
}
