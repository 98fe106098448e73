import { loadNavMesh, type NavMesh, saveNavMesh } from '@hillock/navigation';
import { findRoutes } from '../map/routes';
import { type Arena, type PlayerState, playerOf } from '../state';

/** A copy of the navigation mesh that a seat's bot walks, to draw. `null` if it has nowhere to stand. */
export function getArenaRoutes(arena: Arena, player = 0): NavMesh | null {
  const routes = routesOf(arena, playerOf('getArenaRoutes', arena, player));
  return routes && loadNavMesh(saveNavMesh(routes));
}

export function routesOf({ map, hill }: Arena, { internal }: PlayerState): NavMesh | null {
  if (internal.routes === undefined) {
    const isHillStill = hill?.rules.moveEvery === Infinity && map.hills.length === 0;
    internal.routes = findRoutes(map, internal.rules.tuning, isHillStill);
  }
  return internal.routes;
}
