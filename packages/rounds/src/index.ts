// The match and its clock
export { createMatch, type MatchOptions, resetMatch } from './match/create';
export { pauseMatch, resumeMatch, stepMatch } from './match/step';
export { swapSides } from './match/round';
export type { Bomb, BombAction, Match, MatchPhase, RoundResult } from './match/state';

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
export type { MatchPlayer, Team } from './players/player';
export { getPlayer, hasPlayer } from './players/lookup';
export {
  disconnectPlayer,
  type Entrant,
  type JoinRefusal,
  joinMatch,
  leaveMatch,
  reconnectPlayer,
} from './players/roster';

// What players do
export {
  type BuyRefusal,
  buy,
  canBuy,
  canRefund,
  type RefundRefusal,
  refund,
} from './economy/shop';
export { applyDamage, applyHit, type DamageRefusal, type DamageResult } from './combat/damage';
export {
  type BombRefusal,
  cancelAction,
  canDefuse,
  canPickUpBomb,
  canPlant,
  dropBomb,
  pickUpBomb,
  setPosition,
  startDefuse,
  startPlant,
} from './bomb/handling';

// Events and saves
export type { CancelReason, MatchEvent, RoundEnd } from './match/events';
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
