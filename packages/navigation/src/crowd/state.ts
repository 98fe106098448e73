import { createSlots, reject, type Slots } from '@hillock/core/internal';
import { type Grid, isGrid } from '../grid/grid';
import type { NavMesh } from '../mesh/nav-mesh';
import type { Agent } from './agents';
import { type Gathering, joinGathering } from './gathering';
import { createGridGround } from './ground/grid-ground';
import type { Ground } from './ground/ground';
import { createMeshGround } from './ground/mesh-ground';
import { createGroups, type Groups, leaveGroup } from './groups';
import { createSurroundings, type Surroundings } from './motion/give-way';
import { createSpatialHash, type SpatialHash } from './motion/neighbors';

/** Discs that walk to their goals on one grid or mesh, and give way to each other. */
export interface Crowd {
  readonly ground: Grid | NavMesh;
  /** Not API: it may change in any release. */
  readonly internal: CrowdState;
}

export interface CrowdState {
  readonly slots: Slots;
  /** By slot. */
  readonly agents: Agent[];
  readonly meshRadius: number;
  /** The ground's hash when the agents last took it in. */
  groundHash: number;
  /** The slot whose turn it is to search for a route. */
  nextSearcher: number;

  // The rest is not saved.
  readonly ground: Ground;
  readonly gatherings: Groups<Gathering>;
  readonly spatialHash: SpatialHash;
  readonly surroundings: Surroundings;
}

export function buildCrowd(on: Grid | NavMesh, meshRadius: number): Crowd {
  const ground = isGrid(on) ? createGridGround(on) : createMeshGround(on, meshRadius);
  return {
    ground: on,
    internal: {
      slots: createSlots(),
      agents: [],
      meshRadius,
      groundHash: ground.hash(),
      nextSearcher: 0,
      ground,
      gatherings: createGroups(),
      spatialHash: createSpatialHash(),
      surroundings: createSurroundings(),
    },
  };
}

/** Has an agent share the work, and the huddle, of all who have its goal. */
export function joinGroups({ ground, gatherings }: CrowdState, agent: Agent): void {
  ground.join(agent);
  joinGathering(gatherings, agent);
}

export function leaveGroups({ ground, gatherings }: CrowdState, agent: Agent): void {
  ground.leave(agent);
  leaveGroup(gatherings, agent);
}

export function stateOf(fn: string, crowd: Crowd): CrowdState {
  if (!crowd?.internal?.agents) reject(fn, 'crowd', 'a crowd', crowd, 'crowd');
  return crowd.internal;
}
