// A funnel's line touches its corners. An agent needs its margin, so its target is turned aside.
import { NONE } from '../../none';
import { cross, lengthOf } from '../../plane';
import type { Agent } from '../agents';
import { type MeshWalls, marginOf } from './mesh-walls';

/** An agent aims this far wide of a corner, in metres, so that it gets past. */
const EXTRA_ROOM = 0.05;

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
