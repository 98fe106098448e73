// An agent's centre stays on the mesh. One that is wider than the body that the mesh was made for
// keeps the difference, its margin, from every wall, ledge and closed area.

import { SNAP_DISTANCE } from '../../mesh/limits';
import { locate } from '../../mesh/locate';
import type { MeshState } from '../../mesh/nav-mesh';
import { createPlace, heightAt, type Place, type Polygons, placeIn } from '../../mesh/polygons';
import { PLAIN } from '../../mesh/topology/vertices';
import { walkStraight } from '../../mesh/walk';
import { NONE } from '../../none';
import { scramble } from '../../scramble';
import type { Agents } from '../agents';
import { addLimit, createLimits, type Limits, solveLimits } from '../motion/limits';

/** A mesh as things stand, for one crowd. */
export interface MeshWalls {
  readonly mesh: MeshState;
  readonly revision: number;
  readonly hash: number;
  /** The radius that the mesh leaves room for. */
  readonly meshRadius: number;
  /** For each edge: the open polygon beyond it or `NONE`, and 1 if a wall touches its start. */
  readonly beyond: Int32Array;
  readonly startsAtWall: Uint8Array;
  /** 1 for each polygon that is at one height all over. */
  readonly isLevel: Uint8Array;
  /** Working memory: the polygons in reach, and limits for `findRoom`. */
  readonly reached: Int32Array;
  readonly limits: Limits;
}

/** Even an agent that fits the mesh stays this far inside it, so that it is plain which side it is on. */
export const LEAST_MARGIN = 1e-5;

/** The most polygons that one move looks at. */
const MOST_POLYGONS = 256;

export function createMeshWalls(mesh: MeshState, meshRadius: number): MeshWalls {
  const { costs, polygons, revision } = mesh;
  const { twin, next, neighbor, relief, firstRelief, x, z } = polygons;
  const beyond = neighbor.map((polygon) =>
    polygon === NONE || costs[polygon] === Infinity ? NONE : polygon,
  );
  const startsAtWall = new Uint8Array(twin.length).map((_, edge) => {
    let turned = edge;
    while (beyond[turned] !== NONE && next[twin[turned]] !== edge) turned = next[twin[turned]];
    return beyond[turned] === NONE ? 1 : 0;
  });
  const isLevel = new Uint8Array(polygons.count).map((_, polygon) => {
    const triangles = relief.subarray(firstRelief[polygon], firstRelief[polygon + 1]);
    return triangles.every((number, at) => at % 3 !== 1 || number === triangles[1]) ? 1 : 0;
  });
  const hash = beyond.reduce(
    (sum, polygon, edge) => scramble(sum ^ polygon, (x[edge] * 997 + z[edge] * 991) | 0),
    0,
  );
  const closed = costs.reduce(
    (sum, cost, polygon) => (cost === Infinity ? scramble(sum, polygon) : sum),
    hash,
  );
  const reached = new Int32Array(MOST_POLYGONS);
  return {
    mesh,
    revision,
    hash: closed >> 1,
    meshRadius,
    beyond,
    startsAtWall,
    isLevel,
    reached,
    limits: createLimits(),
  };
}

export function marginOf({ meshRadius }: MeshWalls, { radius }: Agents, slot: number): number {
  return Math.max(radius[slot] - meshRadius - LEAST_MARGIN, LEAST_MARGIN);
}

/** The nearest place to a point where an agent may stand, if any of the mesh is open. */
export function findRoom(
  walls: MeshWalls,
  agents: Agents,
  slot: number,
  [x, y, z]: readonly number[],
): Place | undefined {
  const { mesh, limits } = walls;
  const place = createPlace();
  const isFound = [SNAP_DISTANCE, Infinity].some((reach) =>
    locate(mesh.polygons, mesh.costs, x, y, z, reach, place),
  );
  if (!isFound) return undefined;
  // The shortest move that clears every wall is the same problem as the slowest velocity that does.
  limits.count = limits.solved = 0;
  addMeshWalls(walls, agents, slot, place, 0, limits);
  solveLimits(limits);
  if (limits.allowedX !== 0 || limits.allowedZ !== 0) {
    walkStraight(mesh, place, place.x + limits.allowedX, place.z + limits.allowedZ, place);
  }
  return place;
}

/**
 * Adds a limit for each wall that an agent at `place` could reach in `dt` seconds. With a `dt` of 0
 * the limits are on a move, in metres, and ask for one where the agent is too near.
 */
export function addMeshWalls(
  walls: MeshWalls,
  agents: Agents,
  slot: number,
  place: Place,
  dt: number,
  limits: Limits,
): void {
  const { beyond, reached, mesh } = walls;
  const { firstEdge, next, x, z } = mesh.polygons;
  const { kind, ofEdge } = mesh.vertices;
  const margin = marginOf(walls, agents, slot);
  const reach = margin + (dt === 0 ? margin : agents.maxSpeed[slot] * dt);
  reached[0] = place.polygon;
  for (let i = 0, count = 1; i < count; i++) {
    for (let edge = firstEdge[reached[i]]; edge < firstEdge[reached[i] + 1]; edge++) {
      const alongX = x[next[edge]] - x[edge];
      const alongZ = z[next[edge]] - z[edge];
      const toX = place.x - x[edge];
      const toZ = place.z - z[edge];
      const side = alongX * toZ - alongZ * toX;
      const squared = alongX * alongX + alongZ * alongZ;
      if (side * side >= reach * reach * squared) continue;
      const share = (toX * alongX + toZ * alongZ) / squared;
      const offX = toX - alongX * Math.min(Math.max(share, 0), 1);
      const offZ = toZ - alongZ * Math.min(Math.max(share, 0), 1);
      const distance = Math.sqrt(offX * offX + offZ * offZ);
      if (distance >= reach) continue;

      if (beyond[edge] !== NONE) {
        let seen = 0;
        while (seen < count && reached[seen] !== beyond[edge]) seen++;
        if (seen === count && count < MOST_POLYGONS) reached[count++] = beyond[edge];
        continue;
      }
      const length = Math.sqrt(squared);
      if (side < -LEAST_MARGIN * length) continue;
      // A joint in a wall that does not jut would catch an agent that slides along it.
      const isJoint =
        kind[ofEdge[share < 0 ? edge : next[edge]]] === PLAIN &&
        side > (margin - LEAST_MARGIN) * length;
      const isFace = (share >= 0 && share <= 1) || isJoint || distance < LEAST_MARGIN / 2;
      const room = (isFace ? side / length : distance) - margin;
      addLimit(
        limits,
        isFace ? -alongZ / length : offX / distance,
        isFace ? alongX / length : offZ / distance,
        dt === 0 ? room : Math.max(0, room) / dt,
      );
    }
  }
}

/** Moves an agent by its velocity, from polygon to polygon. */
export function moveOnMesh(
  { mesh, beyond, isLevel }: MeshWalls,
  agents: Agents,
  slot: number,
  dt: number,
): void {
  const { polygons } = mesh;
  const { firstEdge, next, x, z } = polygons;
  const moveX = agents.velocityX[slot] * dt;
  const moveZ = agents.velocityZ[slot] * dt;
  if (moveX === 0 && moveZ === 0) return;
  let toX = agents.x[slot] + moveX;
  let toZ = agents.z[slot] + moveZ;
  let polygon = agents.place[slot];
  for (let crossed = 0; ; crossed++) {
    let isInside = true;
    let exit = NONE;
    for (let edge = firstEdge[polygon]; edge < firstEdge[polygon + 1]; edge++) {
      const startX = x[edge] - toX;
      const startZ = z[edge] - toZ;
      const endX = x[next[edge]] - toX;
      const endZ = z[next[edge]] - toZ;
      if (startX * endZ >= startZ * endX) continue;
      isInside = false;
      const isCrossed = moveX * startZ <= moveZ * startX && moveX * endZ >= moveZ * endX;
      if (beyond[edge] !== NONE && (isCrossed || exit === NONE)) exit = edge;
    }
    if (isInside) break;
    if (exit === NONE || crossed === MOST_POLYGONS) {
      // Only rounding gets past the limits.
      ({ x: toX, z: toZ } = placeIn(polygons, polygon, toX, toZ, createPlace()));
      break;
    }
    polygon = beyond[exit];
  }
  agents.place[slot] = polygon;
  agents.x[slot] = toX;
  agents.z[slot] = toZ;
  if (isLevel[polygon]) agents.y[slot] = polygons.relief[polygons.firstRelief[polygon] + 1];
  else standOnRelief(polygons, agents, slot);
}

/** `heightAt` for a point that is inside a triangle, with no number boxed for a call. */
function standOnRelief(polygons: Polygons, { x, y, z, place }: Agents, slot: number): void {
  const { relief, firstRelief } = polygons;
  for (let at = firstRelief[place[slot]]; at < firstRelief[place[slot] + 1]; at += 9) {
    const ax = relief[at] - x[slot];
    const az = relief[at + 2] - z[slot];
    const bx = relief[at + 3] - x[slot];
    const bz = relief[at + 5] - z[slot];
    const cx = relief[at + 6] - x[slot];
    const cz = relief[at + 8] - z[slot];
    const a = bx * cz - bz * cx;
    const b = cx * az - cz * ax;
    const c = ax * bz - az * bx;
    if (a * b < 0 || b * c < 0 || a * c < 0 || Math.abs(a + b + c) < 1e-10) continue;
    y[slot] = (a * relief[at + 1] + b * relief[at + 4] + c * relief[at + 7]) / (a + b + c);
    return;
  }
  y[slot] = heightAt(polygons, place[slot], x[slot], z[slot]);
}
