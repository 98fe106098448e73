import { emit } from '@hillock/core';
import { copyOf } from '@hillock/core/internal';
import {
  createHill,
  createPowerUps,
  type Hill,
  type HillBox,
  hillScale,
  isOnHill,
  type PowerUps,
  resetHill,
  resetPowerUps,
  setHillScale,
  stepHill,
  stepPowerUps,
} from '@hillock/koth-hill';
import { spawnEnemies } from '../enemies';
import { passOn } from '../events';
import { followHill } from '../level';
import { showPlayer, spawnPlayer } from '../players';
import { delegate } from '../setup/groups';
import type { ArenaObstacle } from '../setup/map';
import type { Setup } from '../setup/setup';
import { type ArenaState, DT, type PlayerState } from '../state';

export function createArenaHill({ seats, map, rules }: Setup, seed: number | string): Hill {
  const platform = map.obstacles.find(({ role }) => role === 'hill') as ArenaObstacle;
  const top = platform.center[1] + platform.size[1] / 2;
  const avoid: HillBox[] = [];
  for (const { center, size, role } of map.obstacles) {
    const isOutside =
      center[0] + size[0] / 2 <= map.bounds.minX ||
      center[0] - size[0] / 2 >= map.bounds.maxX ||
      center[2] + size[2] / 2 <= map.bounds.minZ ||
      center[2] - size[2] / 2 >= map.bounds.maxZ;
    const isBelow = center[1] + size[1] / 2 <= (role === 'floor' ? top : top - platform.size[1]);
    if (role === 'hill' || isOutside || isBelow) continue;
    // At the hill's own height, so that it does not land under anything either.
    avoid.push({ center: [center[0], platform.center[1], center[2]], size });
  }
  const { center, size } = platform;
  const teams = rules.teams ?? undefined;
  return delegate('rules.hill', () =>
    createHill({
      ...rules.hill,
      players: seats,
      teams,
      seed,
      center,
      size,
      bounds: map.bounds,
      avoid,
    }),
  );
}

export function createArenaPowerUps({ seats, map }: Setup, seed: number | string): PowerUps {
  const spots = map.powerUps.map((center) => ({ center }));
  return createPowerUps({ players: seats, seed: `${seed} power-ups`, spots });
}

export function resetHillGame(arena: ArenaState, hill: Hill, powerUps: PowerUps): void {
  // Until a game has been played they are as new, and the hill is that of the arena's seed.
  if (arena.phase === 'game-over') resetHill(hill);
  resetPowerUps(powerUps);
  followHill(arena.internal.stage, hill);
  for (const [i, player] of arena.players.entries()) {
    spawnPlayer(arena, player, arena.map.spawns[i], hill.center);
  }
  spawnEnemies(arena);
}

export function awaitRespawn(arena: ArenaState, hill: Hill, player: PlayerState): void {
  const { internal } = player;
  if (internal.respawn > 1) {
    internal.respawn--;
    showPlayer(arena, player);
    return;
  }
  const spawn = arena.map.spawns[internal.index];
  spawnPlayer(arena, player, spawn, hill.center);
  const position = copyOf(player.body.position);
  emit(arena, { type: 'respawned', tick: arena.tick, player: internal.index, position });
}

/** The hill scores and moves, and the power-ups run. */
export function stepHillGame(arena: ArenaState, hill: Hill, powerUps: PowerUps): void {
  const { players, internal } = arena;
  const { occupants, contenders } = internal;
  while (occupants.length > 0) occupants.pop();
  for (let i = 0; i < players.length; i++) {
    const body = internal.bodies[i];
    contenders[i] = body;
    if (body && hill.teams[i] !== null && isOnHill(hill, body)) occupants.push(i);
  }
  stepHill(hill, occupants, DT);
  passOn(arena, hill);
  if (hill.winner !== null) return;
  stepPowerUps(powerUps, contenders, DT);
  passOn(arena, powerUps);
  setHillScale(hill, hillScale(powerUps));
  followHill(internal.stage, hill);
}
