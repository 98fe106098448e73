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
  type Agent,
  ARRIVED,
  createAgent,
  crowdLimits,
  dropRoute,
  FAR,
  goalOf,
  hasGoal,
  IDLE,
  MOVING,
} from './agents';
import { buildCrowd, type Crowd, type CrowdState, joinGroups, leaveGroups, stateOf } from './state';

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
  const { slots, agents } = state;
  checkAgent(fn, options);
  checkSpot(fn, 'position', options.position);
  if (slots.count === crowdLimits.maxAgents) {
    reject(fn, 'the number of agents', `at most ${crowdLimits.maxAgents}`, slots.count + 1);
  }
  const agent = createAgent(claimSlot(slots));
  agents[agent.slot] = agent;
  agent.status = IDLE;
  agent.rank = agent.remaining = agent.pastTarget = FAR;
  agent.radius = defaultAgentOptions.radius;
  agent.maxSpeed = defaultAgentOptions.maxSpeed;
  change(state, agent, options);
  return slotId(slots, agent.slot);
}

/** Changes any of an agent's options. Set `position` to teleport it, or to follow a physics body. */
export function setAgent(crowd: Crowd, id: AgentId, changes: Partial<AgentOptions>): void {
  const state = stateOf('setAgent', crowd);
  const agent = agentOf('setAgent', state, id);
  checkAgent('setAgent', changes);
  change(state, agent, changes);
}

/** Sends an agent to a point, or with `null` stops it. Giving it the goal that it has changes nothing. */
export function setAgentGoal(crowd: Crowd, id: AgentId, goal: ReadonlyVec3 | null): void {
  const state = stateOf('setAgentGoal', crowd);
  const agent = agentOf('setAgentGoal', state, id);
  if (goal !== null) checkSpot('setAgentGoal', 'goal', goal);
  changeGoal(state, agent, goal);
}

/** Reads an agent, into `out` when given an earlier result. */
export function getAgent(crowd: Crowd, id: AgentId, out?: AgentInfo): AgentInfo {
  const agent = agentOf('getAgent', stateOf('getAgent', crowd), id);
  const { status } = agent;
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
  vec3.set(info.position, agent.x + 0, agent.y + 0, agent.z + 0);
  vec3.set(info.velocity, agent.velocityX + 0, 0, agent.velocityZ + 0);
  info.radius = agent.radius;
  info.maxSpeed = agent.maxSpeed;
  info.goal = status === IDLE ? null : (info.goal ?? [0, 0, 0]);
  if (info.goal) vec3.set(info.goal, agent.goalX + 0, agent.goalY + 0, agent.goalZ + 0);
  info.arrived = status === ARRIVED;
  info.stranded =
    status === MOVING && (agent.place === NONE || (!agent.needsRoute && agent.pastTarget === FAR));
  return info;
}

/** Removes an agent. Its id then throws everywhere but in `hasAgent`. */
export function removeAgent(crowd: Crowd, id: AgentId): void {
  const state = stateOf('removeAgent', crowd);
  const agent = agentOf('removeAgent', state, id);
  changeGoal(state, agent, null);
  state.agents[agent.slot] = createAgent(agent.slot);
  releaseSlot(state.slots, agent.slot);
}

/** Whether an id names one of the crowd's agents. */
export function hasAgent(crowd: Crowd, id: AgentId): boolean {
  return findSlot(stateOf('hasAgent', crowd).slots, id) !== NONE;
}

/** The id of every agent. */
export function listAgents(crowd: Crowd): AgentId[] {
  const { slots, agents } = stateOf('listAgents', crowd);
  return agents.filter(({ status }) => status !== ABSENT).map(({ slot }) => slotId(slots, slot));
}

function change(state: CrowdState, agent: Agent, changes: Partial<AgentOptions>): void {
  const { ground } = state;
  const { position, radius = agent.radius, maxSpeed = agent.maxSpeed, goal } = changes;
  const isResized = radius !== agent.radius;
  agent.radius = radius;
  agent.maxSpeed = maxSpeed;
  if (position) {
    agent.x = position[0];
    agent.y = position[1];
    agent.z = position[2];
  }
  if (position || isResized) ground.place(agent);
  // One who had no way from where it was may have one from here.
  const replans = isResized || (position && agent.pastTarget === FAR);
  if (replans && hasGoal(agent)) {
    ground.join(agent);
    agent.needsRoute = true;
  }
  if (goal !== undefined) changeGoal(state, agent, goal);
}

function changeGoal(state: CrowdState, agent: Agent, goal: ReadonlyVec3 | null): void {
  if (goal === null) {
    agent.status = IDLE;
    agent.needsRoute = false;
    agent.remaining = FAR;
    dropRoute(agent);
    leaveGroups(state, agent);
  } else if (agent.status === IDLE || !vec3.exactEquals(goal, goalOf(agent))) {
    // It keeps to its old route until it has a new one, so that a goal may move in every step.
    agent.status = MOVING;
    agent.goalX = goal[0];
    agent.goalY = goal[1];
    agent.goalZ = goal[2];
    agent.needsRoute = true;
    agent.returns = 0;
    agent.contested = false;
    joinGroups(state, agent);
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

function agentOf(fn: string, { slots, agents }: CrowdState, id: AgentId): Agent {
  return agents[findSlot(slots, id)] ?? reject(fn, 'id', 'that of an agent in this crowd', id);
}
