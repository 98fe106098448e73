// Levels
export type { BoxId, BoxKind, BoxOptions, BoxShape, RampDirection } from './level/box';
export {
  addBox,
  type BoxInfo,
  createLevel,
  getBox,
  hasBox,
  type Level,
  type LevelOptions,
  listBoxes,
  removeBox,
  setBox,
  setBoxVelocity,
  stepLevel,
} from './level/level';

// Bodies and characters
export {
  applyImpulse,
  type Body,
  type BodyOptions,
  type Contact,
  type ContactSide,
  createBody,
  interpolateBody,
  teleportBody,
} from './bodies/body';
export { moveBody, stepBody, stepCharacter } from './movement/step';
export { createTuning, defaultTuning, type Tuning } from './movement/tuning';
export type { BodyList } from './bodies/crowd';
export { separateBodies } from './bodies/separate';

// The parts of a controller
export {
  applyAcceleration,
  applyFriction,
  applyGravity,
  applyJump,
  type CharacterInput,
  limitSpeed,
} from './movement/steering';
export { type BodyShape, boxMax, boxMin, overlaps, type SweepHit, sweepBox } from './shapes';

// Queries
export { type BoxFilter, castBox, overlapBox, type RayHit, raycast } from './level/queries';

// Shooting
export {
  addProjectile,
  clearProjectiles,
  createProjectiles,
  hasProjectile,
  type Projectile,
  type ProjectileEvent,
  type ProjectileExpired,
  type ProjectileHit,
  type ProjectileId,
  type ProjectileOptions,
  type Projectiles,
  type ProjectilesOptions,
  removeProjectile,
  type ShotOptions,
  type ShotResult,
} from './projectiles/pool';
export { stepProjectiles } from './projectiles/flight';
export { aimDirection, fire, type Gun, muzzlePosition, type Shooter } from './projectiles/shooting';
export { drainEvents, type EventQueue, type Result, type Vec3 } from '@hillock/core';

// Saves and limits
export {
  levelChangesFormat,
  levelFormat,
  loadLevel,
  loadLevelChanges,
  saveLevel,
  saveLevelChanges,
} from './level/save';
export { bodyFormat, loadBody, saveBody } from './bodies/save';
export { loadProjectiles, projectilesFormat, saveProjectiles } from './projectiles/save';
export { type Format, type FormatError, isFormatError } from '@hillock/core';
export { physicsLimits } from './limits';
