// The match and its clock
export { createMatch, type MatchOptions, resetMatch } from './create';
export { pauseMatch, resumeMatch, stepMatch } from './step';
export type { Bomb, BombAction, Match, MatchPhase, RoundResult } from './match';

// Rules
export { basicRules, competitiveRules } from './rules/presets';
export type {
  BombSite,
  ShopGear,
  HitZone,
  MatchRules,
  OvertimeRules,
  Rules,
  ShopItem,
  TeamSide,
  WeaponDamage,
} from './rules/rules';

// Players
export { getPlayer, hasPlayer, type MatchPlayer, type Team } from './players';
export {
  disconnectPlayer,
  type Entrant,
  type JoinRefusal,
  joinMatch,
  leaveMatch,
  reconnectPlayer,
} from './roster';

// What players do
export { type BuyRefusal, buy, canBuy, canRefund, type RefundRefusal, refund } from './shop';
export { applyDamage, applyHit, type DamageRefusal, type DamageResult } from './damage';
export {
  type BombRefusal,
  cancelAction,
  dropBomb,
  pickUpBomb,
  setPosition,
  startDefuse,
  startPlant,
} from './bomb';

// Events and saves
export type { CancelReason, MatchEvent, RoundEnd } from './events';
export {
  drainEvents,
  type EventQueue,
  type Format,
  type FormatError,
  isFormatError,
  type Result,
  type Vec3,
} from '@hillock/core';
export { loadMatch, matchFormat, saveMatch } from './save/format';
