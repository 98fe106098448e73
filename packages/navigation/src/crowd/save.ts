import { defineFormat, type Format, type SavedFields, type SourceFields } from '@hillock/core';
import { LAST_GENERATION, restoreSlots } from '@hillock/core/internal';
import { type Grid, isGrid } from '../grid/grid';
import { gridFormat } from '../grid/save';
import type { NavMesh } from '../mesh/nav-mesh';
import { navMeshFormat } from '../mesh/save';
import { NONE } from '../none';
import {
  ABSENT,
  type Agent,
  ARRIVED,
  createAgent,
  crowdLimits,
  FAR,
  hasGoal,
  MAX_AGENTS,
  MAX_RADIUS,
  MAX_SPEED,
  ROUTE_WINDOW,
} from './agents';
import { buildCrowd, type Crowd, type CrowdState, joinGroups, leaveGroups, stateOf } from './state';

const COORDINATE = { array: 'f64', min: -1e15, max: 1e15, maxLength: MAX_AGENTS } as const;
const VELOCITY = { array: 'f64', min: -2e5, max: 2e5, maxLength: MAX_AGENTS } as const;
const AMOUNT = { array: 'f64', min: 0, max: FAR, maxLength: MAX_AGENTS } as const;
const SHARE = { array: 'f64', min: 0, max: 1, maxLength: MAX_AGENTS } as const;
const INDEX = { array: 'i32', min: NONE, maxLength: MAX_AGENTS } as const;
const FLAG = { array: 'i32', min: 0, max: 1, maxLength: MAX_AGENTS } as const;
const ROUTE_ENTRY = { array: 'i32', min: 0, max: ROUTE_WINDOW, maxLength: MAX_AGENTS } as const;

/** A save has a column for each property of an agent, with an entry for each slot. */
const COLUMNS = {
  x: COORDINATE,
  y: COORDINATE,
  z: COORDINATE,
  velocityX: VELOCITY,
  velocityZ: VELOCITY,
  radius: { array: 'f64', min: 0, max: MAX_RADIUS, maxLength: MAX_AGENTS },
  maxSpeed: { array: 'f64', min: 0, max: MAX_SPEED, maxLength: MAX_AGENTS },
  goalX: COORDINATE,
  goalY: COORDINATE,
  goalZ: COORDINATE,
  targetX: COORDINATE,
  targetZ: COORDINATE,
  pastTarget: AMOUNT,
  pastRoute: AMOUNT,
  remaining: AMOUNT,
  preferredX: VELOCITY,
  preferredZ: VELOCITY,
  keepRight: SHARE,
  rank: { array: 'f64', min: -1e30, max: FAR, maxLength: MAX_AGENTS },
  lastRemaining: AMOUNT,
  jamTime: AMOUNT,
  retreat: AMOUNT,
  squeeze: SHARE,
  stallTime: AMOUNT,
  leash: AMOUNT,
  status: { array: 'i32', min: ABSENT, max: ARRIVED, maxLength: MAX_AGENTS },
  place: INDEX,
  needsRoute: FLAG,
  routeNext: ROUTE_ENTRY,
  routeLength: ROUTE_ENTRY,
  corner: INDEX,
  returns: { array: 'i32', min: 0, max: 30, maxLength: MAX_AGENTS },
  contested: FLAG,
} as const;

const FIELDS = {
  groundHash: 'i32',
  nextSearcher: 'u32',
  generations: { array: 'u32', max: LAST_GENERATION, maxLength: MAX_AGENTS },
  columns: { fields: COLUMNS },
  /** `ROUTE_WINDOW` entries for each slot. */
  routes: { array: 'i32', min: 0, maxLength: 2_400_000 },
} as const;

type SavedAgents = SavedFields<typeof FIELDS>;
type Column = keyof typeof COLUMNS;

const COLUMN_NAMES = /* @__PURE__ */ Object.keys(COLUMNS) as Column[];

const agentsFormat: Format<CrowdState, SavedAgents> = /* @__PURE__ */ defineFormat({
  tag: 'AGNT',
  version: 1,
  name: 'Agents',
  fields: FIELDS,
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

function capture({
  agents,
  slots,
  groundHash,
  nextSearcher,
}: CrowdState): SourceFields<typeof FIELDS> {
  const generations = slots.generations.subarray(0, slots.end);
  const columns = Object.fromEntries(
    COLUMN_NAMES.map((name) => [name, new Float64Array(agents.length)]),
  ) as Record<Column, Float64Array>;
  const routes = new Int32Array(agents.length * ROUTE_WINDOW);
  // Spelt out here and in `restoreAgent`: a loop over the names takes twice as long.
  for (const agent of agents) {
    const { slot } = agent;
    columns.x[slot] = agent.x;
    columns.y[slot] = agent.y;
    columns.z[slot] = agent.z;
    columns.velocityX[slot] = agent.velocityX;
    columns.velocityZ[slot] = agent.velocityZ;
    columns.radius[slot] = agent.radius;
    columns.maxSpeed[slot] = agent.maxSpeed;
    columns.goalX[slot] = agent.goalX;
    columns.goalY[slot] = agent.goalY;
    columns.goalZ[slot] = agent.goalZ;
    columns.targetX[slot] = agent.targetX;
    columns.targetZ[slot] = agent.targetZ;
    columns.pastTarget[slot] = agent.pastTarget;
    columns.pastRoute[slot] = agent.pastRoute;
    columns.remaining[slot] = agent.remaining;
    columns.preferredX[slot] = agent.preferredX;
    columns.preferredZ[slot] = agent.preferredZ;
    columns.keepRight[slot] = agent.keepRight;
    columns.rank[slot] = agent.rank;
    columns.lastRemaining[slot] = agent.lastRemaining;
    columns.jamTime[slot] = agent.jamTime;
    columns.retreat[slot] = agent.retreat;
    columns.squeeze[slot] = agent.squeeze;
    columns.stallTime[slot] = agent.stallTime;
    columns.leash[slot] = agent.leash;
    columns.status[slot] = agent.status;
    columns.place[slot] = agent.place;
    columns.needsRoute[slot] = +agent.needsRoute;
    columns.routeNext[slot] = agent.routeNext;
    columns.routeLength[slot] = agent.routeLength;
    columns.corner[slot] = agent.corner;
    columns.returns[slot] = agent.returns;
    columns.contested[slot] = +agent.contested;
    routes.set(agent.route, slot * ROUTE_WINDOW);
  }
  return { groundHash, nextSearcher, generations, columns, routes };
}

function findFault({ nextSearcher, generations, columns, routes }: SavedAgents): string | false {
  const { length } = generations;
  const uneven = COLUMN_NAMES.find((name) => columns[name].length !== length);
  if (uneven || routes.length !== length * ROUTE_WINDOW)
    return `${uneven ?? 'routes'} does not match the number of agents`;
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

function restore(saved: SavedAgents, state: CrowdState): CrowdState {
  const { agents, ground } = state;
  restoreSlots(state.slots, saved.generations);
  state.groundHash = saved.groundHash;
  state.nextSearcher = saved.nextSearcher;
  for (const agent of agents.splice(saved.generations.length)) leaveGroups(state, agent);
  for (const [slot, status] of saved.columns.status.entries()) {
    // An agent that stays in its groups keeps them alive, and their fields with them.
    if (status === ABSENT || slot === agents.length) agents[slot] = createAgent(slot);
    const agent = agents[slot];
    if (status !== ABSENT) restoreAgent(saved, agent);
    // Any other hash has the next step take the ground for edited, and place everyone again.
    if (status !== ABSENT && !ground.isValid(agent)) state.groundHash = ~ground.hash();
    if (hasGoal(agent)) joinGroups(state, agent);
    else leaveGroups(state, agent);
  }
  return state;
}

function restoreAgent({ columns, routes }: SavedAgents, agent: Agent): void {
  const { slot, route } = agent;
  agent.x = columns.x[slot];
  agent.y = columns.y[slot];
  agent.z = columns.z[slot];
  agent.velocityX = columns.velocityX[slot];
  agent.velocityZ = columns.velocityZ[slot];
  agent.radius = columns.radius[slot];
  agent.maxSpeed = columns.maxSpeed[slot];
  agent.goalX = columns.goalX[slot];
  agent.goalY = columns.goalY[slot];
  agent.goalZ = columns.goalZ[slot];
  agent.targetX = columns.targetX[slot];
  agent.targetZ = columns.targetZ[slot];
  agent.pastTarget = columns.pastTarget[slot];
  agent.pastRoute = columns.pastRoute[slot];
  agent.remaining = columns.remaining[slot];
  agent.preferredX = columns.preferredX[slot];
  agent.preferredZ = columns.preferredZ[slot];
  agent.keepRight = columns.keepRight[slot];
  agent.rank = columns.rank[slot];
  agent.lastRemaining = columns.lastRemaining[slot];
  agent.jamTime = columns.jamTime[slot];
  agent.retreat = columns.retreat[slot];
  agent.squeeze = columns.squeeze[slot];
  agent.stallTime = columns.stallTime[slot];
  agent.leash = columns.leash[slot];
  agent.status = columns.status[slot];
  agent.place = columns.place[slot];
  agent.needsRoute = columns.needsRoute[slot] === 1;
  agent.routeNext = columns.routeNext[slot];
  agent.routeLength = columns.routeLength[slot];
  agent.corner = columns.corner[slot];
  agent.returns = columns.returns[slot];
  agent.contested = columns.contested[slot] === 1;
  for (let at = 0; at < ROUTE_WINDOW; at++) route[at] = routes[slot * ROUTE_WINDOW + at];
}
