// The game
export {
  ARENA_TICK_RATE,
  type Arena,
  type ArenaEnemy,
  type ArenaMode,
  type ArenaPhase,
  type ArenaPlayer,
  type ArenaProjectile,
} from './state';
export type { ArenaEvent } from './events';
export { drainEvents, type Vec3 } from '@hillock/core';

// Inputs
export {
  ARENA_INPUT_BYTES,
  type ArenaInput,
  packArenaInput,
  predictArenaInput,
  unpackArenaInput,
} from './input';

// Rules and maps
export type {
  ArenaEnemyRules,
  ArenaHillRules,
  ArenaPlayerRules,
  ArenaRuleOptions,
  ArenaRules,
  ArenaWeapon,
  BotSkill,
} from './rules';
export {
  type ArenaMap,
  type ArenaObstacle,
  type ArenaRole,
  type ArenaSite,
  arenaColors,
} from './map';

// Still to land, with these signatures:
//   createArena({ players, bots?, enemies?, seed?, mode?, map?, rules?: ArenaRuleOptions, maxEvents? }): Arena
//   stepArena(arena, inputs), startArena(arena), saveArena(arena, out?), loadArena(bytes, into?), arenaFormat
//   defaultArenaRules, defaultArenaMap, arenaLimits { players: 8, enemies, maxPitch: 1.2, ... }
//   raycastArena(arena, origin, direction, maxDistance, out?): { distance, point, normal } | null
//     (walls, cover and the floor; never barriers or other platforms)
//   traceAim(arena, player, out?): ArenaAim { point, distance, player: number | null, enemy: number | null }
//   getUseAction(arena, player): 'plant' | 'defuse' | 'pick-up' | null
//   listOffers(arena, player): ArenaOffer[] { item, price, command, refusal: string | null }
//   arenaCommands { dropBomb, nextWeapon }
