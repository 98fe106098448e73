import { reject } from '@hillock/core/internal';
import { type Grid, isGrid } from '../grid/grid';
import type { NavMesh } from '../mesh/nav-mesh';
import { type Agents, createAgents } from './agents';
import type { Gathering } from './gathering';
import { createGridGround } from './ground/grid-ground';
import type { Ground } from './ground/ground';
import { createMeshGround } from './ground/mesh-ground';
import { createGroups, type Groups } from './groups';
import { createSurroundings, type Surroundings } from './motion/give-way';
import { createNeighbors, type Neighbors } from './motion/neighbors';

/** Discs that walk to their goals on one grid or mesh, and give way to each other. */
export interface Crowd {
  readonly ground: Grid | NavMesh;
  /** Not API: it may change in any release. */
  readonly internal: CrowdState;
}

export interface CrowdState {
  readonly agents: Agents;
  readonly meshRadius: number;
  /** The ground's hash when the agents last took it in. */
  groundHash: number;
  /** The slot whose turn it is to search for a route. */
  nextSearcher: number;

  // The rest is not saved.
  readonly ground: Ground;
  readonly gatherings: Groups<Gathering>;
  readonly neighbors: Neighbors;
  readonly surroundings: Surroundings;
}

export function buildCrowd(on: Grid | NavMesh, meshRadius: number): Crowd {
  const agents = createAgents();
  const ground = isGrid(on)
    ? createGridGround(on, agents)
    : createMeshGround(on, meshRadius, agents);
  return {
    ground: on,
    internal: {
      agents,
      meshRadius,
      groundHash: ground.hash(),
      nextSearcher: 0,
      ground,
      gatherings: createGroups(),
      neighbors: createNeighbors(),
      surroundings: createSurroundings(),
    },
  };
}

export function stateOf(fn: string, crowd: Crowd): CrowdState {
  if (!crowd?.internal?.agents) reject(fn, 'crowd', 'a crowd', crowd, 'crowd');
  return crowd.internal;
}
