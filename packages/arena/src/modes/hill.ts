import { emit } from '@hillock/core';
import { copyOf } from '@hillock/core/internal';
import {
  createHill,
  createPowerUps,
  type Hill,
  type HillBox,
  type HillOptions,
  hillScale,
  isOnHill,
  type PowerUps,
  resetHill,
  resetPowerUps,
  setHillScale,
  stepHill,
  stepPowerUps,
} from '@hillock/koth-hill';
import { spawnEnemies } from '../characters/enemies';
import { spawnPlayer, syncPlayer } from '../characters/players';
import type { ArenaObstacle, WholeMap } from '../map/map';
import { listPits } from '../map/pits';
import { delegate } from '../setup/groups';
import type { Setup } from '../setup/setup';
import { followHill } from '../stage/stage';
import { type ArenaState, DT, type PlayerState, passOn } from '../state';

export function createArenaHill({ seats, map, rules }: Setup, seed: number | string): Hill {
  const platform = map.obstacles.find(({ role }) => role === 'hill') as ArenaObstacle;
  const { center, size } = platform;
  const create = (places: Partial<HillOptions>): Hill =>
    delegate('rules.hill', () =>
      createHill({
        ...rules.hill,
        players: seats,
        teams: rules.teams ?? undefined,
        seed,
        center,
        size,
        ...places,
      }),
    );
  if (map.hills.length === 1) return create({ center: map.hills[0], moveEvery: Infinity });
  if (map.hills.length > 1) return create({ spots: map.hills, spotOrder: 'random' });

  const { bounds } = map;
  const obstacles = listInTheWay(map, platform);
  try {
    return create({ bounds, avoid: [...obstacles, ...listPits(map, center[1])] });
  } catch {
    // Where the ground has no room for it, the hill is meant to hang over the drop.
    return create({ bounds, avoid: obstacles });
  }
}

/** What the hill must not land in or under, as boxes at its own height. */
function listInTheWay({ obstacles, bounds }: WholeMap, platform: ArenaObstacle): HillBox[] {
  const top = platform.center[1] + platform.size[1] / 2;
  return obstacles.flatMap(({ center, size, role }) => {
    const isOutside =
      center[0] + size[0] / 2 <= bounds.minX ||
      center[0] - size[0] / 2 >= bounds.maxX ||
      center[2] + size[2] / 2 <= bounds.minZ ||
      center[2] - size[2] / 2 >= bounds.maxZ;
    const isBelow = center[1] + size[1] / 2 <= (role === 'floor' ? top : top - platform.size[1]);
    if (role === 'hill' || isOutside || isBelow) return [];
    return { center: [center[0], platform.center[1], center[2]], size };
  });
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
    syncPlayer(arena, player);
    return;
  }
  // No level of triangles is quite even, so there everyone takes each spawn in turn.
  const { spawns, routes } = arena.map;
  const spawn = spawns[(internal.index + (routes === null ? 0 : player.deaths)) % spawns.length];
  spawnPlayer(arena, player, spawn, hill.center);
  const position = copyOf(player.body.position);
  emit(arena, { type: 'respawned', tick: arena.tick, player: internal.index, position });
}

/** The hill scores and moves, and the power-ups run. */
export function stepHillGame(arena: ArenaState, hill: Hill, powerUps: PowerUps): void {
  const { players, internal } = arena;
  const contenders = internal.bodies.slice(0, players.length);
  const occupants: number[] = [];
  for (let i = 0; i < contenders.length; i++) {
    const body = contenders[i];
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
