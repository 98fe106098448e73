import type { ReadonlyVec3, Vec3 } from '@hillock/core';
import {
  checkKeys,
  checkNumber,
  checkSlips,
  checkVector,
  claimSlot,
  findSlot,
  type Id,
  type Keys,
  reject,
  releaseSlot,
  slotId,
} from '@hillock/core/internal';
import { vec3 } from 'gl-matrix';
import { type Grid, isGrid } from '../grid/grid';
import type { NavMesh } from '../mesh/nav-mesh';
import { NONE } from '../none';
import {
  ABSENT,
  type Agents,
  ARRIVED,
  clearAgent,
  crowdLimits,
  dropRoute,
  FAR,
  goalOf,
  hasGoal,
  IDLE,
  MOVING,
  reserveAgents,
} from './agents';
import { joinGathering } from './gathering';
import { leaveGroup } from './groups';
import { buildCrowd, type Crowd, type CrowdState, stateOf } from './state';

/** Names one agent of one crowd. That of a removed agent never names another. */
export type AgentId = Id<'Agent'>;

/** What `createCrowd` needs. */
export interface CrowdOptions {
  /** What the agents walk on. The crowd follows every later edit to it. */
  ground: Grid | NavMesh;
  /**
   * The radius that a mesh already leaves room for. A wider agent keeps the difference from its edges.
   * By default it is half the width that the mesh was baked for, and 0 for one made from polygons.
   */
  meshRadius?: number;
}

/** What `addAgent` needs. */
export interface AgentOptions {
  /** It is moved to the nearest spot where the agent may stand. */
  position: ReadonlyVec3;
  radius?: number;
  /** In metres a second. At 0 it is an obstacle that nobody can push. */
  maxSpeed?: number;
  goal?: ReadonlyVec3 | null;
}

/** A copy of an agent's state. */
export interface AgentInfo {
  position: Vec3;
  /** That of its last step, along the ground: y is 0. */
  velocity: Vec3;
  radius: number;
  maxSpeed: number;
  goal: Vec3 | null;
  /** Whether it has stopped at its goal, or in the huddle round it. */
  arrived: boolean;
  /** Whether it stands and waits because no way to its goal is open and wide enough. */
  stranded: boolean;
}

/** The defaults of `AgentOptions`. */
export const defaultAgentOptions: Readonly<Record<'radius' | 'maxSpeed', number>> =
  /* @__PURE__ */ Object.freeze({ radius: 0.4, maxSpeed: 3.5 });

const CROWD_KEYS: Keys<CrowdOptions> = { ground: 0, meshRadius: 0 };
const AGENT_KEYS: Keys<AgentOptions> = { position: 0, radius: 0, maxSpeed: 0, goal: 0 };
const OTHER_NAMES = { speed: 'maxSpeed', target: 'goal', destination: 'goal' };

/** Creates a crowd with no agents. */
export function createCrowd(options: CrowdOptions): Crowd {
  checkKeys('createCrowd', 'options', options, CROWD_KEYS);
  const { ground } = options;
  if (!isGrid(ground) && !ground?.internal?.polygons) {
    reject('createCrowd', 'ground', 'a grid or a navigation mesh', ground, 'ground');
  }
  const size = isGrid(ground) ? null : ground.size;
  const { meshRadius = size ? Math.min(size[0], size[2]) / 2 : 0 } = options;
  checkNumber('createCrowd', 'meshRadius', meshRadius, 0, crowdLimits.maxRadius);
  if (isGrid(ground) && meshRadius !== 0)
    reject('createCrowd', 'meshRadius', 'left out on a grid', meshRadius);
  return buildCrowd(ground, meshRadius);
}

/** Adds an agent. If it overlaps others, they part over the next steps. */
export function addAgent(crowd: Crowd, options: AgentOptions): AgentId {
  const fn = 'addAgent';
  const state = stateOf(fn, crowd);
  const { agents } = state;
  checkAgent(fn, options);
  checkSpot(fn, 'position', options.position);
  if (agents.slots.count === crowdLimits.maxAgents) {
    reject(fn, 'the number of agents', `at most ${crowdLimits.maxAgents}`, agents.slots.count + 1);
  }
  const slot = claimSlot(agents.slots);
  reserveAgents(agents);
  agents.status[slot] = IDLE;
  agents.rank[slot] = agents.remaining[slot] = agents.pastTarget[slot] = FAR;
  const { radius = defaultAgentOptions.radius, maxSpeed = defaultAgentOptions.maxSpeed } = options;
  change(state, slot, { ...options, radius, maxSpeed });
  return slotId(agents.slots, slot);
}

/** Changes any of an agent's options. Set `position` to teleport it, or to follow a physics body. */
export function setAgent(crowd: Crowd, id: AgentId, changes: Partial<AgentOptions>): void {
  const state = stateOf('setAgent', crowd);
  const slot = slotOf('setAgent', state.agents, id);
  checkAgent('setAgent', changes);
  change(state, slot, changes);
}

/** Sends an agent to a point, or with `null` stops it. Giving it the goal that it has changes nothing. */
export function setAgentGoal(crowd: Crowd, id: AgentId, goal: ReadonlyVec3 | null): void {
  const state = stateOf('setAgentGoal', crowd);
  const slot = slotOf('setAgentGoal', state.agents, id);
  if (goal !== null) checkSpot('setAgentGoal', 'goal', goal);
  changeGoal(state, slot, goal);
}

/** Reads an agent, into `out` when given an earlier result. */
export function getAgent(crowd: Crowd, id: AgentId, out?: AgentInfo): AgentInfo {
  const { agents } = stateOf('getAgent', crowd);
  const slot = slotOf('getAgent', agents, id);
  const { goalX, goalY, goalZ } = agents;
  const status = agents.status[slot];
  const info = out ?? {
    position: [0, 0, 0],
    velocity: [0, 0, 0],
    radius: 0,
    maxSpeed: 0,
    goal: null,
    arrived: false,
    stranded: false,
  };
  // Adding 0 turns −0 into 0.
  vec3.set(info.position, agents.x[slot] + 0, agents.y[slot] + 0, agents.z[slot] + 0);
  vec3.set(info.velocity, agents.velocityX[slot] + 0, 0, agents.velocityZ[slot] + 0);
  info.radius = agents.radius[slot];
  info.maxSpeed = agents.maxSpeed[slot];
  info.goal = status === IDLE ? null : (info.goal ?? [0, 0, 0]);
  if (info.goal) vec3.set(info.goal, goalX[slot] + 0, goalY[slot] + 0, goalZ[slot] + 0);
  info.arrived = status === ARRIVED;
  info.stranded =
    status === MOVING &&
    (agents.place[slot] === NONE || (!agents.needsRoute[slot] && agents.pastTarget[slot] === FAR));
  return info;
}

/** Removes an agent. Its id then throws everywhere but in `hasAgent`. */
export function removeAgent(crowd: Crowd, id: AgentId): void {
  const state = stateOf('removeAgent', crowd);
  const slot = slotOf('removeAgent', state.agents, id);
  changeGoal(state, slot, null);
  clearAgent(state.agents, slot);
  releaseSlot(state.agents.slots, slot);
}

/** Whether an id names one of the crowd's agents. */
export function hasAgent(crowd: Crowd, id: AgentId): boolean {
  return findSlot(stateOf('hasAgent', crowd).agents.slots, id) !== NONE;
}

/** The id of every agent. */
export function listAgents(crowd: Crowd): AgentId[] {
  const { slots, status } = stateOf('listAgents', crowd).agents;
  const ids: AgentId[] = [];
  for (let slot = 0; slot < slots.end; slot++) {
    if (status[slot] !== ABSENT) ids.push(slotId(slots, slot));
  }
  return ids;
}

function change(state: CrowdState, slot: number, changes: Partial<AgentOptions>): void {
  const { agents, ground } = state;
  const {
    position,
    radius = agents.radius[slot],
    maxSpeed = agents.maxSpeed[slot],
    goal,
  } = changes;
  const isResized = radius !== agents.radius[slot];
  agents.radius[slot] = radius;
  agents.maxSpeed[slot] = maxSpeed;
  if (position) {
    agents.x[slot] = position[0];
    agents.y[slot] = position[1];
    agents.z[slot] = position[2];
  }
  if ((position || isResized) && !ground.place(slot)) agents.place[slot] = NONE;
  // One who had no way from where it was may have one from here.
  const replans = isResized || (position && agents.pastTarget[slot] === FAR);
  if (replans && hasGoal(agents, slot)) {
    ground.join(slot);
    agents.needsRoute[slot] = 1;
  }
  if (goal !== undefined) changeGoal(state, slot, goal);
}

function changeGoal(
  { agents, ground, gatherings }: CrowdState,
  slot: number,
  goal: ReadonlyVec3 | null,
): void {
  const { status, goalX, goalY, goalZ } = agents;
  if (goal === null) {
    status[slot] = IDLE;
    agents.needsRoute[slot] = 0;
    agents.remaining[slot] = FAR;
    dropRoute(agents, slot);
    ground.leave(slot);
    leaveGroup(gatherings, slot);
  } else if (status[slot] === IDLE || !vec3.exactEquals(goal, goalOf(agents, slot))) {
    // It keeps to its old route until it has a new one, so that a goal may move in every step.
    status[slot] = MOVING;
    goalX[slot] = goal[0];
    goalY[slot] = goal[1];
    goalZ[slot] = goal[2];
    agents.needsRoute[slot] = 1;
    agents.returns[slot] = agents.contested[slot] = 0;
    ground.join(slot);
    joinGathering(gatherings, agents, slot);
  }
}

function checkAgent(fn: string, options: Partial<AgentOptions>): void {
  checkSlips(fn, 'options', options, AGENT_KEYS, OTHER_NAMES);
  const { position, radius, maxSpeed, goal } = options;
  if (position !== undefined) checkSpot(fn, 'position', position);
  if (radius !== undefined)
    checkNumber(fn, 'radius', radius, crowdLimits.minRadius, crowdLimits.maxRadius);
  if (maxSpeed !== undefined) checkNumber(fn, 'maxSpeed', maxSpeed, 0, crowdLimits.maxSpeed);
  if (goal !== undefined && goal !== null) checkSpot(fn, 'goal', goal);
}

function checkSpot(fn: string, name: string, position: ReadonlyVec3): void {
  checkVector(fn, name, position, 3, -crowdLimits.maxCoordinate, crowdLimits.maxCoordinate);
}

function slotOf(fn: string, { slots }: Agents, id: AgentId): number {
  const slot = findSlot(slots, id);
  return slot === NONE ? reject(fn, 'id', 'that of an agent in this crowd', id) : slot;
}
