import { findNearestPoint } from '@hillock/navigation';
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
import { loadRoutes } from '../map/routes';
import { groundBelow } from '../stage/queries';
import { type Arena, type ArenaState, type PlayerState, playerOf } from '../state';
import { thawed } from '../vectors';

/** Metres from the routes at which a bomb can still be picked up. */
const WITHIN_REACH = 0.8;

/** What holding `use` can do. */
export type ArenaUseAction = 'plant' | 'defuse' | 'pick-up';

/** What holding `use` would do for a player now, or is doing. It is `null` in hill mode. */
export function getUseAction(arena: Arena, player: number): ArenaUseAction | null {
  const state = playerOf('getUseAction', arena, player);
  return arena.phase === 'playing' ? useActionOf(arena, state) : null;
}

export function useActionOf(
  { match }: Arena,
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
export function handleBomb(arena: ArenaState, match: Match, player: PlayerState): boolean {
  const { id, input } = player.internal;
  if (match.action?.player === id) {
    if (!input.use) cancelAction(match, id);
    return input.use;
  }
  const action = input.use ? useActionOf(arena, player) : null;
  if (action === null) return false;
  setPosition(match, id, player.body.position);
  (action === 'plant' ? startPlant : action === 'defuse' ? startDefuse : pickUpBomb)(match, id);
  return match.action?.player === id;
}

/** A bomb stays where it is let go, so one that may be about to drop is first put on the ground. */
export function groundBomb(arena: ArenaState, match: Match, player: PlayerState): void {
  const { id } = player.internal;
  if (match.bomb.carrier !== id || match.action?.player === id) return;
  const { routes, attackSpawns } = arena.map;
  let ground = groundBelow(arena, player.body);
  // Nobody could fetch it from a pit or a roof, or from where a lift has been.
  if (
    ground &&
    routes !== null &&
    !findNearestPoint(loadRoutes(routes), ground, arena.internal.place, WITHIN_REACH)
  ) {
    ground = findNearestPoint(loadRoutes(routes), ground, ground, Infinity);
  }
  setPosition(match, id, ground ?? thawed(attackSpawns[0]));
}
