// A funnel's line touches its corners. An agent needs its margin, so its target is turned aside.

import { NONE } from '../../none';
import { cross, lengthOf } from '../../plane';
import { type Agents, ROUTE_WINDOW } from '../agents';
import { type MeshWalls, marginOf } from './mesh-walls';

/** An agent aims this far wide of a corner, in metres, so that it gets past. */
const EXTRA_ROOM = 0.05;

/** Turns the target onto the tangent of the circle of room round the start of edge `corner`. */
export function steerRound(
  walls: MeshWalls,
  agents: Agents,
  slot: number,
  corner: number,
  isOnLeft: boolean,
): void {
  const { x, z, targetX, targetZ } = agents;
  const dx = walls.mesh.polygons.x[corner] - x[slot];
  const dz = walls.mesh.polygons.z[corner] - z[slot];
  const distance = lengthOf(dx, dz);
  if (distance === 0) return;
  const room =
    walls.startsAtWall[corner] * marginOf(walls, agents, slot) + Math.min(EXTRA_ROOM, distance / 2);
  const sine = Math.min(1, room / distance) * (isOnLeft ? -1 : 1);
  const cosine = Math.sqrt(1 - sine * sine);
  // The target stays as far off as it was, since that is part of how far the agent has to go.
  const aheadX = targetX[slot] - x[slot];
  const aheadZ = targetZ[slot] - z[slot];
  const scale = lengthOf(aheadX, aheadZ) / distance;
  targetX[slot] = x[slot] + (dx * cosine - dz * sine) * scale;
  targetZ[slot] = z[slot] + (dz * cosine + dx * sine) * scale;
}

/** Steers round the nearest wall end that the line to the target would graze, up to route entry `stop`. */
export function steerClear(walls: MeshWalls, agents: Agents, slot: number, stop: number): void {
  const { x, z, next } = walls.mesh.polygons;
  const aheadX = agents.targetX[slot] - agents.x[slot];
  const aheadZ = agents.targetZ[slot] - agents.z[slot];
  // Both are measured in lengths of that line.
  let nearest = aheadX * aheadX + aheadZ * aheadZ;
  const margin = marginOf(walls, agents, slot) * Math.sqrt(nearest);
  let grazed = NONE;
  let isOnLeft = false;
  for (let at = slot * ROUTE_WINDOW + agents.routeNext[slot]; at < stop; at++) {
    for (let side = -1; side <= 1; side += 2) {
      const corner = side < 0 ? agents.route[at] : next[agents.route[at]];
      const dx = x[corner] - agents.x[slot];
      const dz = z[corner] - agents.z[slot];
      const along = dx * aheadX + dz * aheadZ;
      if (!walls.startsAtWall[corner] || along <= 0 || along >= nearest) continue;
      if (cross(aheadX, aheadZ, dx, dz) * side >= margin) continue;
      nearest = along;
      grazed = corner;
      isOnLeft = side > 0;
    }
  }
  if (grazed !== NONE) steerRound(walls, agents, slot, grazed, isOnLeft);
}
