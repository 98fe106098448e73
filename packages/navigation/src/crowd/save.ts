import { defineFormat, type Format } from '@hillock/core';
import { LAST_GENERATION, restoreSlots, type Unlocked } from '@hillock/core/internal';
import { type Grid, isGrid } from '../grid/grid';
import { gridFormat } from '../grid/save';
import type { NavMesh } from '../mesh/nav-mesh';
import { navMeshFormat } from '../mesh/save';
import {
  ABSENT,
  ARRIVED,
  clearAgent,
  crowdLimits,
  FAR,
  MAX_RADIUS,
  MOVING,
  NOWHERE,
  REAL_COLUMNS,
  ROUTE_WINDOW,
  reserveAgents,
  WHOLE_COLUMNS,
} from './agents';
import { joinGathering } from './gathering';
import { leaveGroup } from './groups';
import { buildCrowd, type Crowd, type CrowdState, stateOf } from './state';

type RealColumn = (typeof REAL_COLUMNS)[number];
type WholeColumn = (typeof WHOLE_COLUMNS)[number];
type Columns = Record<RealColumn, Float64Array> & Record<WholeColumn | 'route', Int32Array>;

interface SavedAgents {
  groundHash: number;
  nextSearcher: number;
  generations: Uint32Array;
  columns: Columns;
}

const agentsFormat: Format<CrowdState, SavedAgents> = /* @__PURE__ */ defineAgentsFormat();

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
    return into ? Object.assign(into as Unlocked<Crowd>, crowd) : crowd;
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

function defineAgentsFormat(): Format<CrowdState, SavedAgents> {
  const { maxAgents, maxRadius, maxSpeed } = crowdLimits;
  const reals = (min: number, max: number) =>
    ({ array: 'f64', min, max, maxLength: maxAgents }) as const;
  const wholes = (min: number, max: number, each = 1) =>
    ({ array: 'i32', min, max, maxLength: maxAgents * each }) as const;
  const coordinate = reals(-1e15, 1e15);
  const speed = reals(-2 * maxSpeed, 2 * maxSpeed);
  const amount = reals(0, FAR);
  const share = reals(0, 1);
  const index = wholes(NOWHERE, 0x7fffffff);
  const columns = {
    x: coordinate,
    y: coordinate,
    z: coordinate,
    velocityX: speed,
    velocityZ: speed,
    radius: reals(0, maxRadius),
    maxSpeed: reals(0, maxSpeed),
    goalX: coordinate,
    goalY: coordinate,
    goalZ: coordinate,
    targetX: coordinate,
    targetZ: coordinate,
    beyond: amount,
    tail: amount,
    remaining: amount,
    courseX: speed,
    courseZ: speed,
    wariness: share,
    rank: reals(-FAR, FAR),
    nearest: amount,
    jamTime: amount,
    retreat: amount,
    squeeze: share,
    stall: amount,
    leash: amount,
    status: wholes(ABSENT, ARRIVED),
    place: index,
    stale: wholes(0, 1),
    routeNext: wholes(0, ROUTE_WINDOW),
    routeLength: wholes(0, ROUTE_WINDOW),
    corner: index,
    returns: wholes(0, 30),
    contested: wholes(0, 1),
    route: wholes(0, 0x7fffffff, ROUTE_WINDOW),
  } satisfies Record<keyof Columns, unknown>;
  return defineFormat({
    tag: 'AGNT',
    version: 1,
    name: 'Agents',
    fields: {
      groundHash: 'i32',
      nextSearcher: 'u32',
      generations: { array: 'u32', max: LAST_GENERATION, maxLength: maxAgents },
      columns: { fields: columns },
    },
    capture,
    check: findFault,
    restore: (saved, into: CrowdState | undefined) => restore(saved, into as CrowdState),
  });
}

function capture({ agents, groundHash, nextSearcher }: CrowdState): SavedAgents {
  const { end, generations } = agents.slots;
  const columns = Object.fromEntries([
    ...[...REAL_COLUMNS, ...WHOLE_COLUMNS].map((name) => [name, agents[name].subarray(0, end)]),
    ['route', agents.route.subarray(0, end * ROUTE_WINDOW)],
  ]);
  return { groundHash, nextSearcher, generations: generations.subarray(0, end), columns };
}

function findFault({ nextSearcher, generations, columns }: SavedAgents): string | false {
  const { length } = generations;
  const uneven = [...REAL_COLUMNS, ...WHOLE_COLUMNS].find(
    (name) => columns[name].length !== length,
  );
  if (uneven || columns.route.length !== length * ROUTE_WINDOW)
    return `${uneven ?? 'route'} does not match the number of agents`;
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
  for (const name of [...REAL_COLUMNS, ...WHOLE_COLUMNS, 'route'] as const)
    agents[name].set(columns[name]);
  state.groundHash = groundHash;
  state.nextSearcher = nextSearcher;
  // An agent that stays in its groups keeps them alive, and their fields with them.
  for (let slot = 0; slot < end; slot++) {
    if (slot >= generations.length || agents.status[slot] === ABSENT) clearAgent(agents, slot);
    else if (!ground.knows(slot)) state.groundHash = ~ground.hash();
    if (agents.status[slot] >= MOVING) {
      ground.join(slot);
      joinGathering(gatherings, agents, slot);
    } else {
      ground.leave(slot);
      leaveGroup(gatherings, slot);
    }
  }
  return state;
}
