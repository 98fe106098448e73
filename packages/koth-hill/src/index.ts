// The hill
export { createHill, resetHill, setHillScale } from './hill/create';
export { stepHill } from './hill/step';
export { type HillBody, type HillBox, type HillObstacle, isOnHill } from './boxes';
export { joinHill, leaveHill } from './hill/roster';
export type { Hill, HillEvent } from './hill/state';
export {
  defaultHillOptions,
  type HillBounds,
  type HillContest,
  type HillOptions,
  type HillRules,
} from './hill/rules';

// Power-ups
export { createPowerUps, resetPowerUps, setPowerUpPlayers } from './power-ups/create';
export { stepPowerUps } from './power-ups/step';
export { absorbHit, activePowerUp, endPowerUp, grantPowerUp, hillScale } from './power-ups/effects';
export type {
  ActivePowerUp,
  PowerUpEnd,
  PowerUpEvent,
  PowerUpSpot,
  PowerUps,
} from './power-ups/state';
export { defaultPowerUpKinds, type PowerUpKind, type PowerUpKindOptions } from './power-ups/kinds';
export {
  defaultPowerUpsOptions,
  type PowerUpSpotOptions,
  type PowerUpsOptions,
} from './power-ups/rules';

// Events and saves
export {
  drainEvents,
  type EventQueue,
  type Format,
  type FormatError,
  isFormatError,
  type Result,
  type Vec3,
} from '@hillock/core';
export { hillFormat, loadHill, saveHill } from './hill/save';
export { loadPowerUps, powerUpsFormat, savePowerUps } from './power-ups/save';
