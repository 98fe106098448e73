// A crowd's agents, as one typed array for each property, indexed by slot. All of it is saved.
import { createSlots, resized, type Slots } from '@hillock/core/internal';

export const MAX_RADIUS = 1e4;

/** The limits of a crowd. Lengths are in metres. */
export const crowdLimits: Readonly<
  Record<'maxAgents' | 'minRadius' | 'maxRadius' | 'maxSpeed' | 'maxCoordinate', number>
> = /* @__PURE__ */ Object.freeze({
  maxAgents: 100_000,
  minRadius: 1e-3,
  maxRadius: MAX_RADIUS,
  maxSpeed: 1e5,
  maxCoordinate: 1e10,
});

/** What an agent is doing. A free slot is `ABSENT`. */
export const ABSENT = 0;
export const IDLE = 1;
export const MOVING = 2;
export const ARRIVED = 3;

/** The `remaining` of an agent with no way to go. */
export const FAR = 1e30;

/** The `place` of an agent that has yet to be put on the ground. */
export const NOWHERE = -1;

/** How many entries of its route an agent holds. It plans again for the rest. */
export const ROUTE_WINDOW = 24;

export const REAL_COLUMNS = [
  'x',
  'y',
  'z',
  'velocityX',
  'velocityZ',
  'radius',
  'maxSpeed',
  'goalX',
  'goalY',
  'goalZ',
  // The point that it walks straight at, and how far the goal is past that.
  'targetX',
  'targetZ',
  'beyond',
  // How far the goal is past the last entry of its route.
  'tail',
  // How far it has to go in all.
  'remaining',
  // The velocity that it would have if nobody were in its way, smoothed.
  'courseX',
  'courseZ',
  // From 0 to 1: how hard it keeps right, since it or someone ahead has met oncoming agents.
  'wariness',
  // Who goes first: the lowest.
  'rank',
  // Its `remaining` when it last gained or lost ground, and the seconds since it or those round it gained.
  'nearest',
  'jamTime',
  // How far it has been driven back.
  'retreat',
  // From 0 to 1: how far it has shrunk to get out of a jam.
  'squeeze',
  // The seconds for which it has been kept from its goal by those who stand round it.
  'stall',
  // An arrived agent walks back once `remaining` is above this.
  'leash',
] as const;

export const WHOLE_COLUMNS = [
  'status',
  // The cell or polygon that it is in.
  'place',
  // 1 while it waits for a new route.
  'stale',
  // The entry of its route that it is heading for, and how many there are.
  'routeNext',
  'routeLength',
  // On a mesh, the edge that starts at the corner it is walking round.
  'corner',
  // How often it has walked back to this goal.
  'returns',
  // 1 once it has met an agent whose goal overlaps its own.
  'contested',
] as const;

type Columns = Record<(typeof REAL_COLUMNS)[number], Float64Array> &
  Record<(typeof WHOLE_COLUMNS)[number], Int32Array>;

export interface Agents extends Columns {
  readonly slots: Slots;
  /** `ROUTE_WINDOW` entries for each agent: waypoints on a grid, and edges to cross on a mesh. */
  route: Int32Array;
}

export function createAgents(): Agents {
  const reals = new Float64Array();
  const wholes = new Int32Array();
  // Written out, since an object that gains this many keys one by one is a slow dictionary in V8.
  return {
    slots: createSlots(),
    x: reals,
    y: reals,
    z: reals,
    velocityX: reals,
    velocityZ: reals,
    radius: reals,
    maxSpeed: reals,
    goalX: reals,
    goalY: reals,
    goalZ: reals,
    targetX: reals,
    targetZ: reals,
    beyond: reals,
    tail: reals,
    remaining: reals,
    courseX: reals,
    courseZ: reals,
    wariness: reals,
    rank: reals,
    nearest: reals,
    jamTime: reals,
    retreat: reals,
    squeeze: reals,
    stall: reals,
    leash: reals,
    status: wholes,
    place: wholes,
    stale: wholes,
    routeNext: wholes,
    routeLength: wholes,
    corner: wholes,
    returns: wholes,
    contested: wholes,
    route: wholes,
  };
}

/** Makes room for every slot. */
export function reserveAgents(agents: Agents): void {
  if (agents.slots.end <= agents.x.length) return;
  const capacity = agents.slots.generations.length;
  for (const name of REAL_COLUMNS) agents[name] = resized(agents[name], capacity);
  for (const name of WHOLE_COLUMNS) agents[name] = resized(agents[name], capacity);
  agents.route = resized(agents.route, capacity * ROUTE_WINDOW);
}

export function clearAgent(agents: Agents, slot: number): void {
  for (const name of REAL_COLUMNS) agents[name][slot] = 0;
  for (const name of WHOLE_COLUMNS) agents[name][slot] = 0;
  agents.route.fill(0, slot * ROUTE_WINDOW, (slot + 1) * ROUTE_WINDOW);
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
  agents.beyond[slot] = FAR;
}
