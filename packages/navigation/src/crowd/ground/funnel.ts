// The next bend of the shortest line through a row of edges: the funnel algorithm of Lee and
// Preparata, "Euclidean Shortest Paths in the Presence of Rectilinear Barriers" (1984).
import type { Polygons } from '../../mesh/polygons';
import { NONE } from '../../none';
import type { Spot } from '../../plane';
import type { Agent } from '../agents';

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
