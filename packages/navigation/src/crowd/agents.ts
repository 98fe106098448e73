import type { Vec3 } from '@hillock/core';

export const MAX_AGENTS = 100_000;
export const MAX_RADIUS = 1e4;
export const MAX_SPEED = 1e5;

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

/** Held as a fraction, unlike 0: a field that turned into one in mid-game would deoptimize the step. */
const ZERO = -0;

export type Agent = ReturnType<typeof createAgent>;

/** The agent of a free slot. */
export function createAgent(slot: number) {
  return {
    slot,
    x: ZERO,
    y: ZERO,
    z: ZERO,
    velocityX: ZERO,
    velocityZ: ZERO,
    radius: ZERO,
    maxSpeed: ZERO,
    goalX: ZERO,
    goalY: ZERO,
    goalZ: ZERO,
    /** The point that it walks straight at, and how far the goal is past that. */
    targetX: ZERO,
    targetZ: ZERO,
    pastTarget: ZERO,
    /** How far the goal is past the last entry of its route. */
    pastRoute: ZERO,
    /** How far it has to go in all. */
    remaining: ZERO,
    /** The velocity that it would have if nobody were in its way, smoothed. */
    preferredX: ZERO,
    preferredZ: ZERO,
    /** How hard it keeps right, since it or someone ahead has met oncoming agents. */
    keepRight: ZERO,
    /** Who goes first: the lowest. */
    rank: ZERO,
    /** Its `remaining` when it last gained or lost ground, and the seconds since it or those round it gained. */
    lastRemaining: ZERO,
    jamTime: ZERO,
    /** How far it has been driven back. */
    retreat: ZERO,
    /** How far it has shrunk to get out of a jam. */
    squeeze: ZERO,
    /** The seconds for which it has been kept from its goal by those who stand round it. */
    stallTime: ZERO,
    /** An arrived agent walks back once `remaining` is above this. */
    leash: ZERO,
    status: ABSENT,
    /** The cell or polygon that it is in, or `NONE` while it has nowhere to stand. */
    place: 0,
    needsRoute: false,
    /** The entry of its route that it is heading for, and how many there are. */
    routeNext: 0,
    routeLength: 0,
    /** On a mesh, the edge that starts at the corner it is walking round. */
    corner: 0,
    /** How often it has walked back to this goal. */
    returns: 0,
    /** Whether it has met an agent whose goal overlaps its own. */
    contested: false,
    /** Waypoints on a grid, and edges to cross on a mesh. */
    route: new Array<number>(ROUTE_WINDOW).fill(0),

    // The rest is found afresh in each step, and is not saved.
    /** How far from its centre it takes notice, and who is that near. */
    reach: ZERO,
    neighbors: [] as number[],
    neighborCount: 0,
  };
}

export function hasGoal({ status }: Agent): boolean {
  return status >= MOVING;
}

export function goalOf({ goalX, goalY, goalZ }: Agent): Vec3 {
  return [goalX, goalY, goalZ];
}

export function isOnItsWay({ status, remaining }: Agent): boolean {
  return status === MOVING && remaining < FAR;
}

/** Whether every entry of its route is below `limit`. */
export function isRouteWithin({ route, routeLength }: Agent, limit: number): boolean {
  return route.every((entry, at) => at >= routeLength || entry < limit);
}

/** Leaves an agent with nothing to walk at. */
export function dropRoute(agent: Agent): void {
  agent.routeNext = 0;
  agent.routeLength = 0;
  agent.pastTarget = FAR;
}
