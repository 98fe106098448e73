import { defineFormat, type Format } from '@hillock/core';
import { LAST_GENERATION, restoreSlots } from '@hillock/core/internal';
import { type Grid, isGrid } from '../grid/grid';
import { gridFormat } from '../grid/save';
import type { NavMesh } from '../mesh/nav-mesh';
import { navMeshFormat } from '../mesh/save';
import {
  ABSENT,
  COLUMN_NAMES,
  COLUMNS,
  type Columns,
  clearAgent,
  crowdLimits,
  entriesEach,
  hasGoal,
  MAX_AGENTS,
  MAX_RADIUS,
  mapColumns,
  reserveAgents,
} from './agents';
import { joinGathering } from './gathering';
import { leaveGroup } from './groups';
import { buildCrowd, type Crowd, type CrowdState, stateOf } from './state';

interface SavedAgents {
  groundHash: number;
  nextSearcher: number;
  generations: Uint32Array;
  columns: Columns;
}

const agentsFormat: Format<CrowdState, SavedAgents> = /* @__PURE__ */ defineFormat({
  tag: 'AGNT',
  version: 1,
  name: 'Agents',
  fields: {
    groundHash: 'i32',
    nextSearcher: 'u32',
    generations: { array: 'u32', max: LAST_GENERATION, maxLength: MAX_AGENTS },
    columns: { fields: COLUMNS },
  },
  capture,
  check: findFault,
  // Agents are only ever loaded into a crowd, which has their ground.
  restore: (saved, into: CrowdState | undefined) => restore(saved, into as CrowdState),
});

/** The format of a crowd with its ground, to use as a field of `defineFormat`. */
export const crowdFormat: Format<Crowd> = /* @__PURE__ */ defineFormat({
  tag: 'CRWD',
  version: 1,
  name: 'Crowd',
  fields: {
    grid: { nullable: gridFormat },
    navMesh: { nullable: navMeshFormat },
    meshRadius: { type: 'f64', min: 0, max: MAX_RADIUS },
    agents: agentsFormat,
  },
  capture: ({ ground, internal }: Crowd) => ({
    grid: isGrid(ground) ? ground : null,
    navMesh: isGrid(ground) ? null : ground,
    meshRadius: internal.meshRadius,
    agents: internal,
  }),
  check: ({ grid, navMesh }) => !grid === !navMesh && 'a crowd has either a grid or a mesh',
  restore({ grid, navMesh, meshRadius, agents }, into: Crowd | undefined): Crowd {
    const old = into?.ground;
    const ground = (
      grid
        ? grid.restore(isGrid(old) ? old : undefined)
        : navMesh?.restore(isGrid(old) ? undefined : old)
    ) as Grid | NavMesh;
    const fits = into && ground === old && meshRadius === into.internal.meshRadius;
    const crowd = fits ? into : buildCrowd(ground, meshRadius);
    agents.restore(crowd.internal);
    return into ? Object.assign(into, crowd) : crowd;
  },
});

/** A crowd and its ground as bytes: a view of `out` when it fits. */
export function saveCrowd(crowd: Crowd, out?: Uint8Array): Uint8Array<ArrayBuffer> {
  stateOf('saveCrowd', crowd);
  return crowdFormat.save(crowd, out);
}

/** Reads a saved crowd. Given `into`, it restores that and its ground in place. Bad bytes throw a `FormatError`. */
export function loadCrowd(bytes: Uint8Array, into?: Crowd): Crowd {
  if (into !== undefined) stateOf('loadCrowd', into);
  return crowdFormat.load(bytes, into);
}

/** A crowd without its ground, for a game that never edits that or saves it apart. */
export function saveAgents(crowd: Crowd, out?: Uint8Array): Uint8Array<ArrayBuffer> {
  return agentsFormat.save(stateOf('saveAgents', crowd), out);
}

/** Replaces a crowd's agents with saved ones. If its ground differs from theirs, they take that for an edit. */
export function loadAgents(bytes: Uint8Array, into: Crowd): Crowd {
  agentsFormat.load(bytes, stateOf('loadAgents', into));
  return into;
}

function capture({ agents, groundHash, nextSearcher }: CrowdState): SavedAgents {
  const { end, generations } = agents.slots;
  const columns = mapColumns((name) => agents[name].subarray(0, end * entriesEach(name)));
  return { groundHash, nextSearcher, generations: generations.subarray(0, end), columns };
}

function findFault({ nextSearcher, generations, columns }: SavedAgents): string | false {
  const { length } = generations;
  const uneven = COLUMN_NAMES.find((name) => columns[name].length !== length * entriesEach(name));
  if (uneven) return `${uneven} does not match the number of agents`;
  const { status, radius, routeNext, routeLength } = columns;
  for (let slot = 0; slot < length; slot++) {
    const isPresent = status[slot] !== ABSENT;
    if (isPresent !== (generations[slot] % 2 === 1)) return `agent ${slot} does not match its id`;
    if (isPresent && radius[slot] < crowdLimits.minRadius) return `agent ${slot} is too small`;
    if (routeNext[slot] >= Math.max(1, routeLength[slot]))
      return `agent ${slot} is past the end of its route`;
  }
  return nextSearcher >= Math.max(1, length) && 'nextSearcher is past the last agent';
}

function restore(
  { groundHash, nextSearcher, generations, columns }: SavedAgents,
  state: CrowdState,
): CrowdState {
  const { agents, ground, gatherings } = state;
  const end = Math.max(agents.slots.end, generations.length);
  restoreSlots(agents.slots, generations);
  reserveAgents(agents);
  for (const name of COLUMN_NAMES) agents[name].set(columns[name]);
  state.groundHash = groundHash;
  state.nextSearcher = nextSearcher;
  // An agent that stays in its groups keeps them alive, and their fields with them.
  for (let slot = 0; slot < end; slot++) {
    if (slot >= generations.length || agents.status[slot] === ABSENT) clearAgent(agents, slot);
    // Any other hash has the next step take the ground for edited, and place everyone again.
    else if (!ground.isValid(slot)) state.groundHash = ~ground.hash();
    if (hasGoal(agents, slot)) {
      ground.join(slot);
      joinGathering(gatherings, agents, slot);
    } else {
      ground.leave(slot);
      leaveGroup(gatherings, slot);
    }
  }
  return state;
}
