// Grids
export {
  createGrid,
  createGridFromRows,
  defaultGridPlacement,
  type Grid,
  type GridOptions,
  type GridPlacement,
  getCost,
  getOneWay,
  hasCell,
  isBlocked,
  type OneWay,
  setBlocked,
  setCost,
  setOneWay,
} from './grid/grid';
export { parseMovingAiMap } from './grid/moving-ai';
export {
  type BoxGridOptions,
  createGridFromBoxes,
  defaultBoxGridOptions,
} from './grid/boxes/from-boxes';
export { cellToWorld, worldToCell } from './grid/world';
export { gridFormat, loadGrid, saveGrid } from './grid/save';

// Paths
export { findPath } from './grid/paths/find-path';
export type { GridPath, PathRefusal, PathResult } from './grid/paths/path';
export { defaultPathOptions, type PathOptions, type TravelOptions } from './grid/paths/query';
export { isGridPrepared, prepareGrid } from './grid/prepared/prepare';
export { createPathSearch, type PathSearch, stepPathSearch } from './grid/paths/sliced-search';
export { hasLineOfSight, type SightOptions, smoothPath } from './grid/paths/sight';

// Flow fields and ranges
export {
  createFlowField,
  type FlowField,
  type FlowOptions,
  getFlowStep,
  mendFlowField,
} from './grid/flow-field';
export { findReachableCells, type ReachableCell } from './grid/paths/reachable';
export { findNearestOpenCell } from './grid/paths/nearest';

// Crowds
export { crowdLimits } from './crowd/agents';
export {
  type AgentId,
  type AgentInfo,
  type AgentOptions,
  addAgent,
  type CrowdOptions,
  createCrowd,
  defaultAgentOptions,
  getAgent,
  hasAgent,
  listAgents,
  removeAgent,
  setAgent,
  setAgentGoal,
} from './crowd/crowd';
export { crowdFormat, loadAgents, loadCrowd, saveAgents, saveCrowd } from './crowd/save';
export type { Crowd } from './crowd/state';
export { stepCrowd } from './crowd/step';

// Steering
export { arrive, separate } from './steering/steering';
export {
  createPathFollower,
  followPath,
  hasArrived,
  loadPathFollower,
  type PathFollower,
  pathFollowerFormat,
  savePathFollower,
} from './steering/follower';

// Navigation meshes
export { createNavMesh, type NavMeshOptions } from './mesh/from-polygons';
export { createNavMeshFromBoxes } from './level/boxes/from-boxes';
export type { GridObstacle, NavBox } from './level/boxes/box';
export type { NavLevelOptions } from './level/options';
export type { NavCharacterOptions, NavTuning } from './character/character';
export { extractRegion } from './mesh/region';
export { loadNavMesh, navMeshFormat, saveNavMesh } from './mesh/save';
export { isOpen, type NavMesh, setOpen } from './mesh/nav-mesh';
export type { NavArea, NavAreaOptions } from './mesh/areas';
export type { NavLink, NavLinkOptions } from './mesh/links';
export { canWalkStraight, findNearestPoint, findRandomPoint } from './mesh/queries';

// Routes
export {
  findRoute,
  type Route,
  type RouteOptions,
  type RouteRefusal,
  type RouteResult,
} from './route/find-route';
export {
  createRouteFollower,
  finishLink,
  type RouteFollower,
  type RouteStatus,
} from './route/follow/follower';
export { steerAlongRoute } from './route/follow/steer';
export type { RouteBody, RouteInput } from './route/follow/drive';
export { loadRouteFollower, routeFollowerFormat, saveRouteFollower } from './route/follow/save';

// From core
export {
  createRandom,
  type Random,
  type Vec3,
  type Format,
  type FormatError,
  isFormatError,
  type Refusal,
  type Vec2,
} from '@hillock/core';
