// The next bend of the shortest line through a row of edges: the funnel algorithm of Lee and
// Preparata, "Euclidean Shortest Paths in the Presence of Rectilinear Barriers" (1984).
//
// A funnel's line touches its corners. An agent needs its margin, so its target is turned aside.
import type { Polygons } from '../../mesh/polygons';
import { NONE } from '../../none';
import { cross, lengthOf, type Spot } from '../../plane';
import type { Agent } from '../agents';
import { type MeshWalls, marginOf } from './mesh-walls';

/** A line that is being pulled tight, from bend to bend. */
export interface Funnel {
  x: number;
  z: number;
  /** The edge whose start it last bent at, or `NONE` once it has reached its end. */
  corner: number;
  /** Whether that corner is on the side where `cross(line, corner)` is positive. */
  isOnLeft: boolean;
  /** The entry of the row that it crosses next, and the one past the last. */
  next: number;
  stop: number;
  endX: number;
  endZ: number;
}

/** An agent aims this far wide of a corner, in metres, so that it gets past. */
const EXTRA_ROOM = 0.05;

export function createFunnel(): Funnel {
  return { x: 0, z: 0, corner: NONE, isOnLeft: false, next: 0, stop: 0, endX: 0, endZ: 0 };
}

/** Starts from an agent, along its route: to `end`, or to the middle of the last edge of one that stops short. */
export function startFunnel(
  funnel: Funnel,
  { x, z, next }: Polygons,
  agent: Agent,
  end: Spot,
): void {
  funnel.x = agent.x;
  funnel.z = agent.z;
  funnel.next = agent.routeNext;
  funnel.stop = agent.routeLength;
  funnel.endX = end.x;
  funnel.endZ = end.z;
  if (agent.pastRoute === 0 || funnel.next === funnel.stop) return;
  const last = agent.route[--funnel.stop];
  funnel.endX = (x[last] + x[next[last]]) / 2;
  funnel.endZ = (z[last] + z[next[last]]) / 2;
}

/** Moves the funnel's point on to the next bend. */
export function pullToBend(funnel: Funnel, { x, z, next }: Polygons, row: readonly number[]): void {
  // The narrowest sight lines so far. One of no length is no bound yet.
  let leftX = 0;
  let leftZ = 0;
  let rightX = 0;
  let rightZ = 0;
  let leftAt = NONE;
  let rightAt = NONE;
  for (let at = funnel.next; at <= funnel.stop; at++) {
    const isEnd = at === funnel.stop;
    const newRightX = (isEnd ? funnel.endX : x[row[at]]) - funnel.x;
    const newRightZ = (isEnd ? funnel.endZ : z[row[at]]) - funnel.z;
    const newLeftX = (isEnd ? funnel.endX : x[next[row[at]]]) - funnel.x;
    const newLeftZ = (isEnd ? funnel.endZ : z[next[row[at]]]) - funnel.z;
    // An edge that the point lies on bounds nothing.
    const isUnderfoot =
      leftAt === NONE &&
      newRightX * newLeftZ - newRightZ * newLeftX < 1e-12 &&
      newRightX * newLeftX + newRightZ * newLeftZ <= 0;
    if (isUnderfoot) continue;

    const narrowsRight = rightX * newRightZ >= rightZ * newRightX;
    const narrowsLeft = leftX * newLeftZ <= leftZ * newLeftX;
    const passesLeft = narrowsRight && leftX * newRightZ > leftZ * newRightX;
    const passesRight = narrowsLeft && rightX * newLeftZ < rightZ * newLeftX;
    if (passesLeft || passesRight) {
      // A point behind the funnel passes both sides, and the way to it is round the nearer.
      const isLeftNearer = leftX * leftX + leftZ * leftZ < rightX * rightX + rightZ * rightZ;
      funnel.isOnLeft = passesLeft && (!passesRight || isLeftNearer);
      funnel.corner = funnel.isOnLeft ? next[row[leftAt]] : row[rightAt];
      funnel.next = (funnel.isOnLeft ? leftAt : rightAt) + 1;
      funnel.x = x[funnel.corner];
      funnel.z = z[funnel.corner];
      return;
    }
    if (narrowsRight) {
      rightX = newRightX;
      rightZ = newRightZ;
      rightAt = at;
    }
    if (narrowsLeft) {
      leftX = newLeftX;
      leftZ = newLeftZ;
      leftAt = at;
    }
  }
  funnel.corner = NONE;
  funnel.x = funnel.endX;
  funnel.z = funnel.endZ;
}

/** Turns the target onto the tangent of the circle of room round the start of edge `corner`. */
export function steerRound(
  walls: MeshWalls,
  agent: Agent,
  corner: number,
  isOnLeft: boolean,
): void {
  const dx = walls.mesh.polygons.x[corner] - agent.x;
  const dz = walls.mesh.polygons.z[corner] - agent.z;
  const distance = lengthOf(dx, dz);
  if (distance === 0) return;
  const room =
    walls.startsAtWall[corner] * marginOf(walls, agent) + Math.min(EXTRA_ROOM, distance / 2);
  const sine = Math.min(1, room / distance) * (isOnLeft ? -1 : 1);
  const cosine = Math.sqrt(1 - sine * sine);
  // The target stays as far off as it was, since that is part of how far the agent has to go.
  const aheadX = agent.targetX - agent.x;
  const aheadZ = agent.targetZ - agent.z;
  const scale = lengthOf(aheadX, aheadZ) / distance;
  agent.targetX = agent.x + (dx * cosine - dz * sine) * scale;
  agent.targetZ = agent.z + (dz * cosine + dx * sine) * scale;
}

/** Steers round the nearest wall end that the line to the target would graze, up to route entry `stop`. */
export function steerClear(walls: MeshWalls, agent: Agent, stop: number): void {
  const { x, z, next } = walls.mesh.polygons;
  const aheadX = agent.targetX - agent.x;
  const aheadZ = agent.targetZ - agent.z;
  // Both are measured in lengths of that line.
  let nearest = aheadX * aheadX + aheadZ * aheadZ;
  const margin = marginOf(walls, agent) * Math.sqrt(nearest);
  let grazed = NONE;
  let isOnLeft = false;
  for (let at = agent.routeNext; at < stop; at++) {
    for (let side = -1; side <= 1; side += 2) {
      const corner = side < 0 ? agent.route[at] : next[agent.route[at]];
      const dx = x[corner] - agent.x;
      const dz = z[corner] - agent.z;
      const along = dx * aheadX + dz * aheadZ;
      if (!walls.startsAtWall[corner] || along <= 0 || along >= nearest) continue;
      if (cross(aheadX, aheadZ, dx, dz) * side >= margin) continue;
      nearest = along;
      grazed = corner;
      isOnLeft = side > 0;
    }
  }
  if (grazed !== NONE) steerRound(walls, agent, grazed, isOnLeft);
}
