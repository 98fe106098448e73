// Levels
export type { BoxId, BoxKind } from './level/piece';
export type {
  BoxInfo,
  BoxOptions,
  BoxShape,
  MeshOptions,
  PieceInfo,
  SurfaceOptions,
} from './level/options';
export type { RampDirection } from './shapes/box';
export type { Level } from './level/state';
export {
  addBox,
  addMesh,
  createLevel,
  getBox,
  hasBox,
  type LevelOptions,
  listBoxes,
  removeBox,
  setBox,
} from './level/level';
export { setBoxSpin, setBoxVelocity, stepLevel } from './level/motion';

// Meshes
export type { Geometry } from './geometry/geometry';
export { createMesh, type Mesh } from './geometry/mesh';
export { createTerrain, type TerrainOptions } from './geometry/terrain';
export { getLevelGeometry, type LevelGeometry } from './queries/level-geometry';

// Tiles
export { boxesFromTiles, type TileGridOptions } from './tiles/boxes';
export type { MapPlacement, TileOptions } from './tiles/options';

// Bodies and characters
export {
  applyImpulse,
  type Body,
  type BodyList,
  type BodyOptions,
  type BodyPlane,
  type Contact,
  type ContactSide,
  createBody,
  interpolateBody,
  teleportBody,
} from './body/body';
export type { BodyMode } from './body/moves';
export type { CharacterInput } from './character/input';
export { moveBody, stepBody, stepCharacter } from './character/step';
export { createTuning, defaultTuning, type Tuning } from './character/tuning';
export { platformerTuning, shooterTuning, topDownTuning } from './character/presets';
export { resizeBody } from './character/resize';
export { separateBodies } from './separation/separate';

// The parts of a controller
export {
  applyAcceleration,
  applyFriction,
  applyGravity,
  applyJump,
  limitSpeed,
} from './character/controller';
export { type BodyShape, boxMax, boxMin, overlaps, type SweepHit, sweepBox } from './queries/pairs';

// Queries
export type { BoxFilter } from './queries/filter';
export { castBox, overlapBox, type RayHit, raycast } from './queries/queries';
export { type BodyFilter, type BodyHit, raycastBodies } from './projectiles/raycast-bodies';

// Shooting
export {
  addProjectile,
  clearProjectiles,
  createProjectiles,
  hasProjectile,
  type ProjectileOptions,
  type Projectiles,
  type ProjectilesOptions,
  removeProjectile,
  type ShotOptions,
  type ShotResult,
} from './projectiles/pool';
export type {
  Projectile,
  ProjectileEvent,
  ProjectileExpired,
  ProjectileHit,
  ProjectileId,
} from './projectiles/projectile';
export { stepProjectiles } from './projectiles/flight';
export { aimDirection, fire, type Gun, muzzlePosition, type Shooter } from './projectiles/shooting';
export { drainEvents, type EventQueue, type Result, type Vec3 } from '@hillock/core';

// Saves and limits
export {
  levelFormat,
  loadLevel,
  loadLevelChanges,
  saveLevel,
  saveLevelChanges,
} from './level/save';
export { levelChangesFormat } from './level/changes';
export { bodyFormat, loadBody, saveBody } from './body/save';
export { loadProjectiles, projectilesFormat, saveProjectiles } from './projectiles/save';
export { type Format, type FormatError, isFormatError } from '@hillock/core';
export { physicsLimits } from './limits';
