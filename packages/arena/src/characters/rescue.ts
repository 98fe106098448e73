// A level that was not made for this game has pits and ledges from which there is no way back.
import { emit } from '@hillock/core';
import { copyOf } from '@hillock/core/internal';
import { findNearestPoint } from '@hillock/navigation';
import { routesOf } from '../bots/routes';
import { findGround } from '../map/routes';
import type { ArenaState, PlayerState } from '../state';
import { placePlayer } from './players';

/** Ticks between looks at a player. */
const INTERVAL = 30;
/** Ticks for which anyone may be off the routes, and for which a bot may get nowhere on them. */
const MOST_STRANDED = 360;
const MOST_STALLED = 420;

/** Metres within which a person who stands above the routes can be trusted to drop onto them. */
const DROP_RANGE = 10;

/** Takes a player who has been stranded for too long back to a spawn. It is for maps with routes. */
export function rescueIfStranded(arena: ArenaState, player: PlayerState): void {
  const { tick, match, map } = arena;
  const { internal, body } = player;
  if ((tick + internal.index) % INTERVAL !== 0) return;
  internal.stranded = isOffRoutes(arena, player) ? internal.stranded + INTERVAL : 0;
  const stalled = player.bot ? internal.brain.stalled : 0;
  if (internal.stranded < MOST_STRANDED && stalled < MOST_STALLED) return;

  const isAttacker = match?.players[internal.index].side === 'attack';
  const spawn = match
    ? (isAttacker ? map.attackSpawns : map.defendSpawns)[internal.rank]
    : map.spawns[internal.index];
  placePlayer(arena, player, spawn, arena.hill?.center ?? map.sites[0].center);
  emit(arena, { type: 'rescued', tick, player: internal.index, position: copyOf(body.position) });
}

function isOffRoutes(arena: ArenaState, player: PlayerState): boolean {
  const { position, contacts } = player.body;
  const { stage } = arena.internal;
  const routes = routesOf(arena, player);
  if (!routes || findNearestPoint(routes, position)) return false;
  const isCarried = contacts.some(
    ({ box }) => box === stage.hill?.id || stage.movers.some(({ id }) => id === box),
  );
  if (isCarried) return false;
  const nearest = findGround(routes, position, DROP_RANGE);
  const canDropBack = !player.bot && nearest !== null && nearest[1] <= position[1] - 1;
  return !canDropBack;
}
