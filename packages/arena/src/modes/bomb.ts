import {
  cancelAction,
  type Match,
  pickUpBomb,
  setPosition,
  startDefuse,
  startPlant,
} from '@hillock/rounds';
import { groundBelow } from '../level';
import { type Arena, type ArenaState, type PlayerState, playerOf } from '../state';
import { thawed } from '../vectors';

/** What holding `use` can do. */
export type ArenaUseAction = 'plant' | 'defuse' | 'pick-up';

/** What holding `use` would do for a player now, or is doing. It is `null` in hill mode. */
export function getUseAction(arena: Arena, player: number): ArenaUseAction | null {
  const state = playerOf('getUseAction', arena, player);
  return arena.phase === 'playing' ? useActionOf(arena, state) : null;
}

export function useActionOf({ match }: Arena, player: PlayerState): ArenaUseAction | null {
  if (!match || !player.alive) return null;
  const { action, bomb, phase, rules } = match;
  const { id, index } = player.internal;
  const { position, grounded } = player.body;
  if (action) return action.player === id ? action.type : null;

  if (match.players[index].side === 'defend') {
    const canDefuse = phase === 'planted' && grounded;
    return canDefuse && isWithin(position, bomb.position, rules.defuseReach) ? 'defuse' : null;
  }
  if (bomb.state === 'dropped' && (phase === 'buy' || phase === 'live')) {
    return isWithin(position, bomb.position, rules.pickUpReach) ? 'pick-up' : null;
  }
  if (phase !== 'live' || bomb.carrier !== id || !grounded) return null;
  for (let i = 0; i < rules.sites.length; i++) {
    if (isWithin(position, rules.sites[i].center, rules.sites[i].radius)) return 'plant';
  }
  return null;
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
  setPosition(match, id, groundBelow(arena, player.body) ?? thawed(arena.map.attackSpawns[0]));
}

function isWithin(a: ArrayLike<number>, b: ArrayLike<number>, reach: number): boolean {
  const x = a[0] - b[0];
  const y = a[1] - b[1];
  const z = a[2] - b[2];
  return x * x + y * y + z * z <= reach * reach;
}
