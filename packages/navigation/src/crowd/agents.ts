// A crowd's agents, as one typed array for each property, indexed by slot. All of it is saved.

import type { SavedFields, Vec3 } from '@hillock/core';
import { createSlots, resized, type Slots } from '@hillock/core/internal';
import { NONE } from '../none';

export const MAX_AGENTS = 100_000;
export const MAX_RADIUS = 1e4;
const MAX_SPEED = 1e5;

/** The limits of a crowd. Lengths are in metres. */
export const crowdLimits: Readonly<
  Record<'maxAgents' | 'minRadius' | 'maxRadius' | 'maxSpeed' | 'maxCoordinate', number>
> = /* @__PURE__ */ Object.freeze({
  maxAgents: MAX_AGENTS,
  minRadius: 1e-3,
  maxRadius: MAX_RADIUS,
  maxSpeed: MAX_SPEED,
  maxCoordinate: 1e10,
});

/** What an agent is doing. A free slot is `ABSENT`. */
export const ABSENT = 0;
export const IDLE = 1;
export const MOVING = 2;
export const ARRIVED = 3;

/** How far the goal is when there is no way to it. */
export const FAR = 1e30;

/** How many entries of its route an agent holds. It plans again for the rest. */
export const ROUTE_WINDOW = 24;

const COORDINATE = { array: 'f64', min: -1e15, max: 1e15, maxLength: MAX_AGENTS } as const;
const VELOCITY = { array: 'f64', min: -2e5, max: 2e5, maxLength: MAX_AGENTS } as const;
const AMOUNT = { array: 'f64', min: 0, max: FAR, maxLength: MAX_AGENTS } as const;
const SHARE = { array: 'f64', min: 0, max: 1, maxLength: MAX_AGENTS } as const;
const INDEX = { array: 'i32', min: NONE, maxLength: MAX_AGENTS } as const;
const FLAG = { array: 'i32', min: 0, max: 1, maxLength: MAX_AGENTS } as const;
const ROUTE_ENTRY = { array: 'i32', min: 0, max: ROUTE_WINDOW, maxLength: MAX_AGENTS } as const;

/** Each property with its bounds, in the order of a save. */
export const COLUMNS = {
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
  /** The point that it walks straight at, and how far the goal is past that. */
  targetX: COORDINATE,
  targetZ: COORDINATE,
  pastTarget: AMOUNT,
  /** How far the goal is past the last entry of its route. */
  pastRoute: AMOUNT,
  /** How far it has to go in all. */
  remaining: AMOUNT,
  /** The velocity that it would have if nobody were in its way, smoothed. */
  preferredX: VELOCITY,
  preferredZ: VELOCITY,
  /** How hard it keeps right, since it or someone ahead has met oncoming agents. */
  keepRight: SHARE,
  /** Who goes first: the lowest. */
  rank: { array: 'f64', min: -1e30, max: FAR, maxLength: MAX_AGENTS },
  /** Its `remaining` when it last gained or lost ground, and the seconds since it or those round it gained. */
  lastRemaining: AMOUNT,
  jamTime: AMOUNT,
  /** How far it has been driven back. */
  retreat: AMOUNT,
  /** How far it has shrunk to get out of a jam. */
  squeeze: SHARE,
  /** The seconds for which it has been kept from its goal by those who stand round it. */
  stallTime: AMOUNT,
  /** An arrived agent walks back once `remaining` is above this. */
  leash: AMOUNT,
  status: { array: 'i32', min: ABSENT, max: ARRIVED, maxLength: MAX_AGENTS },
  /** The cell or polygon that it is in, or `NONE` while it has nowhere to stand. */
  place: INDEX,
  needsRoute: FLAG,
  /** The entry of its route that it is heading for, and how many there are. */
  routeNext: ROUTE_ENTRY,
  routeLength: ROUTE_ENTRY,
  /** On a mesh, the edge that starts at the corner it is walking round. */
  corner: INDEX,
  /** How often it has walked back to this goal. */
  returns: { array: 'i32', min: 0, max: 30, maxLength: MAX_AGENTS },
  /** Whether it has met an agent whose goal overlaps its own. */
  contested: FLAG,
  /** `ROUTE_WINDOW` entries for each agent: waypoints on a grid, and edges to cross on a mesh. */
  route: { array: 'i32', min: 0, maxLength: 2_400_000 },
} as const;

export type Columns = SavedFields<typeof COLUMNS>;

export interface Agents extends Columns {
  readonly slots: Slots;
}

export const COLUMN_NAMES = /* @__PURE__ */ Object.keys(COLUMNS) as (keyof Columns)[];

export function createAgents(): Agents {
  const columns = mapColumns((name) =>
    COLUMNS[name].array === 'f64' ? new Float64Array() : new Int32Array(),
  );
  return { slots: createSlots(), ...columns };
}

/** Makes room for every slot. */
export function reserveAgents(agents: Agents): void {
  if (agents.slots.end <= agents.x.length) return;
  const capacity = agents.slots.generations.length;
  Object.assign(
    agents,
    mapColumns((name) => resized(agents[name], capacity * entriesEach(name))),
  );
}

export function clearAgent(agents: Agents, slot: number): void {
  for (const name of COLUMN_NAMES) {
    agents[name].fill(0, slot * entriesEach(name), (slot + 1) * entriesEach(name));
  }
}

export function mapColumns(make: (name: keyof Columns) => Float64Array | Int32Array): Columns {
  return Object.fromEntries(COLUMN_NAMES.map((name) => [name, make(name)])) as Columns;
}

/** How many entries of a column each agent has. */
export function entriesEach(name: keyof Columns): number {
  return name === 'route' ? ROUTE_WINDOW : 1;
}

export function hasGoal({ status }: Agents, slot: number): boolean {
  return status[slot] >= MOVING;
}

export function isOnItsWay({ status, remaining }: Agents, slot: number): boolean {
  return status[slot] === MOVING && remaining[slot] < FAR;
}

export function routeOf({ route, routeLength }: Agents, slot: number): Int32Array {
  return route.subarray(slot * ROUTE_WINDOW, slot * ROUTE_WINDOW + routeLength[slot]);
}

/** Leaves an agent with nothing to walk at. */
export function dropRoute(agents: Agents, slot: number): void {
  agents.routeNext[slot] = 0;
  agents.routeLength[slot] = 0;
  agents.pastTarget[slot] = FAR;
}

export function extendRoute({ route, routeLength }: Agents, slot: number, entry: number): void {
  route[slot * ROUTE_WINDOW + routeLength[slot]++] = entry;
}

export function goalOf({ goalX, goalY, goalZ }: Agents, slot: number): Vec3 {
  return [goalX[slot], goalY[slot], goalZ[slot]];
}
