// The game
export { createArena } from './create';
export { startArena } from './game';
export { stepArena } from './step';
export {
  ARENA_TICK_RATE,
  type Arena,
  type ArenaEnemy,
  type ArenaPhase,
  type ArenaPlayer,
} from './state';
export type { ArenaProjectile } from './shots/pool';

// Inputs
export {
  ARENA_INPUT_BYTES,
  type ArenaInput,
  packArenaInput,
  predictArenaInput,
  unpackArenaInput,
} from './input';

// Options, rules and maps
export { type ArenaMode, type ArenaOptions, defaultArenaOptions } from './setup/setup';
export {
  type ArenaEnemyRules,
  type ArenaHillRules,
  type ArenaPlayerRules,
  type ArenaRuleOptions,
  type ArenaRules,
  type ArenaWeapon,
  type BotSkill,
  defaultArenaRules,
} from './setup/rules';
export type { ArenaRulesInForce, ArenaSeatRules } from './setup/read-rules';
export {
  type ArenaJump,
  type ArenaMap,
  type ArenaMapTimes,
  type ArenaMotion,
  type ArenaObstacle,
  type ArenaPart,
  type ArenaRole,
  type ArenaSite,
  arenaColors,
} from './map/map';
export { defaultArenaMap } from './map/yard';
export { loadArenaMap, saveArenaMap } from './map/format';
export { arenaLimits } from './setup/limits';

// For cameras and HUDs
export { type ArenaPartPose, castArenaBox, getPartPose, raycastArena } from './stage/queries';
export { getArenaRoutes } from './bots/routes';
export { type ArenaStanding, listStandings } from './standings';
export { type ArenaAim, traceAim } from './shots/aim';
export { type ArenaUseAction, getUseAction } from './modes/bomb';
export { type ArenaOffer, arenaCommands, listOffers } from './modes/shop';

// Events and saves
export type { ArenaDeathCause, ArenaEvent, ArenaOwnEvent, ArenaPayReason } from './events';
export {
  drainEvents,
  type EventQueue,
  type Format,
  type FormatError,
  isFormatError,
  type Vec3,
} from '@hillock/core';
export { arenaFormat, loadArena, saveArena } from './save/format';
export { type ArenaGame, type ArenaGameOptions, arenaSession, createArenaGame } from './session';
