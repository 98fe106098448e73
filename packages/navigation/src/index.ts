// Grids
export {
  createGrid,
  defaultGridPlacement,
  type Grid,
  type GridOptions,
  type GridPlacement,
  getCost,
  hasCell,
  isBlocked,
  setBlocked,
  setCost,
} from './grid';
export { createGridFromRows } from './rows';
export { parseMovingAiMap } from './moving-ai';
export {
  type BoxGridOptions,
  cellToWorld,
  createGridFromBoxes,
  defaultBoxGridOptions,
  type GridObstacle,
  worldToCell,
} from './world';
export { gridFormat, loadGrid, saveGrid } from './save';

// Paths
export { findPath } from './find-path';
export type { GridPath, PathRefusal, PathResult } from './path';
export { defaultPathOptions, type PathOptions, type TravelOptions } from './query';
export { isGridPrepared, prepareGrid } from './prepare';
export { createPathSearch, type PathSearch, stepPathSearch } from './sliced-search';
export { hasLineOfSight, smoothPath } from './sight';

// Crowds and ranges
export {
  createFlowField,
  type FlowField,
  getFlowStep,
} from './flow-field';
export { findReachableCells, type ReachableCell } from './reachable';
export { findNearestOpenCell } from './nearest';

// Steering
export { arrive, separate } from './steering';
export {
  createPathFollower,
  followPath,
  hasArrived,
  loadPathFollower,
  type PathFollower,
  pathFollowerFormat,
  savePathFollower,
} from './follower';

// From core
export {
  type Format,
  type FormatError,
  isFormatError,
  type Refusal,
  type Vec2,
} from '@hillock/core';
