// An agent's centre stays on the mesh. One that is wider than the body that the mesh was made for
// keeps the difference, its margin, from every wall, ledge and closed area.

import type { Vec2, Vec3 } from '@hillock/core';
import { clamp } from '@hillock/core/internal';
import { SNAP_DISTANCE } from '../../mesh/limits';
import type { MeshState } from '../../mesh/nav-mesh';
import { distanceToEdge, locate, type MeshPoint } from '../../mesh/points';
import { PLAIN } from '../../mesh/topology/vertices';
import { walkStraight } from '../../mesh/walk';
import { NONE } from '../../none';
import { cross, lengthOf, type Spot } from '../../plane';
import { scramble } from '../../scramble';
import type { Agent } from '../agents';
import { addConstraint, type Constraints, constrain } from '../motion/constraints';

/** A mesh as things stand, for one crowd. */
export interface MeshWalls {
  readonly mesh: MeshState;
  readonly revision: number;
  readonly hash: number;
  /** The radius that the mesh leaves room for. */
  readonly meshRadius: number;
  /** For each edge: the open polygon beyond it or `NONE`, and 1 if a wall touches its start. */
  readonly openNeighbor: Int32Array;
  readonly startsAtWall: Uint8Array;
  /** Working memory: the polygons within an agent's reach. */
  readonly near: number[];
}

/** Even an agent that fits the mesh stays this far inside it, so that it is plain which side it is on. */
export const MIN_MARGIN = 1e-5;

/** The most polygons in which an agent looks for walls. */
const MAX_POLYGONS_NEAR = 256;

export function createMeshWalls(mesh: MeshState, meshRadius: number): MeshWalls {
  const { costs, polygons, revision } = mesh;
  const { twin, next, neighbor } = polygons;
  const openNeighbor = neighbor.map((polygon) =>
    polygon === NONE || costs[polygon] === Infinity ? NONE : polygon,
  );
  const startsAtWall = new Uint8Array(twin.length).map((_, edge) => {
    let turned = edge;
    while (openNeighbor[turned] !== NONE && next[twin[turned]] !== edge)
      turned = next[twin[turned]];
    return openNeighbor[turned] === NONE ? 1 : 0;
  });
  const hash = hashOf(mesh, openNeighbor);
  return { mesh, revision, hash, meshRadius, openNeighbor, startsAtWall, near: [] };
}

export function marginOf({ meshRadius }: MeshWalls, agent: Agent): number {
  return Math.max(agent.radius - meshRadius - MIN_MARGIN, MIN_MARGIN);
}

/** The nearest point to `point` that is `margin` from the walls, if any of the mesh is open. */
export function findRoom(walls: MeshWalls, point: Vec3, margin: number): MeshPoint | null {
  const { polygons, costs } = walls.mesh;
  const nearest =
    locate(polygons, point, SNAP_DISTANCE, costs) ?? locate(polygons, point, Infinity, costs);
  if (!nearest) return null;
  // The shortest move that clears every wall is the same problem as the slowest velocity that does.
  const constraints: Constraints = { list: [], count: 0 };
  findMeshWalls(walls, nearest.polygon, nearest, margin, margin, constraints);
  const move: Vec2 = [0, 0];
  constrain(move, constraints);
  if (move[0] === 0 && move[1] === 0) return nearest;
  return walkStraight(walls.mesh, nearest, nearest.x + move[0], nearest.z + move[1]).end;
}

/** Adds to `out` each wall that is within `travel` of a disc of radius `margin`. */
export function findMeshWalls(
  walls: MeshWalls,
  polygon: number,
  at: Spot,
  margin: number,
  travel: number,
  out: Constraints,
): void {
  const { openNeighbor, near, mesh } = walls;
  const { firstEdge, next, x, z } = mesh.polygons;
  const reach = margin + travel;
  near[0] = polygon;
  for (let i = 0, count = 1; i < count; i++) {
    for (let edge = firstEdge[near[i]]; edge < firstEdge[near[i] + 1]; edge++) {
      // Most edges are ruled out by their line alone.
      const alongX = x[next[edge]] - x[edge];
      const alongZ = z[next[edge]] - z[edge];
      const side = cross(alongX, alongZ, at.x - x[edge], at.z - z[edge]);
      if (side * side >= reach * reach * (alongX * alongX + alongZ * alongZ)) continue;
      if (distanceToEdge(mesh.polygons, edge, at) >= reach) continue;

      const beyond = openNeighbor[edge];
      if (beyond === NONE) {
        addWallEdge(mesh, edge, at, margin, out);
        continue;
      }
      let seen = 0;
      while (seen < count && near[seen] !== beyond) seen++;
      if (seen === count && count < MAX_POLYGONS_NEAR) near[count++] = beyond;
    }
  }
}

/** A saved crowd holds this, so it may never be worked out another way. */
function hashOf({ polygons: { x, z }, costs }: MeshState, openNeighbor: Int32Array): number {
  let hash = 0;
  for (const [edge, polygon] of openNeighbor.entries()) {
    hash = scramble(hash ^ polygon, (x[edge] * 997 + z[edge] * 991) | 0);
  }
  for (const [polygon, cost] of costs.entries())
    if (cost === Infinity) hash = scramble(hash, polygon);
  return hash >> 1;
}

/** Keeps a disc off a wall edge: off its face, or off the end of it that is nearest. */
function addWallEdge(
  { polygons, vertices }: MeshState,
  edge: number,
  at: Spot,
  margin: number,
  out: Constraints,
): void {
  const { x, z, next } = polygons;
  const alongX = x[next[edge]] - x[edge];
  const alongZ = z[next[edge]] - z[edge];
  const toX = at.x - x[edge];
  const toZ = at.z - z[edge];
  const length = lengthOf(alongX, alongZ);
  const side = cross(alongX, alongZ, toX, toZ);
  if (side < -MIN_MARGIN * length) return;

  const share = (toX * alongX + toZ * alongZ) / (alongX * alongX + alongZ * alongZ);
  const offX = toX - alongX * clamp(share, 0, 1);
  const offZ = toZ - alongZ * clamp(share, 0, 1);
  const distance = lengthOf(offX, offZ);
  // A joint in a wall that does not jut would catch an agent that slides along it.
  const nearEnd = vertices.ofEdge[share < 0 ? edge : next[edge]];
  const isJoint = vertices.kind[nearEnd] === PLAIN && side > (margin - MIN_MARGIN) * length;
  const isFace = (share >= 0 && share <= 1) || isJoint || distance < MIN_MARGIN / 2;
  if (isFace) addConstraint(out, -alongZ / length, alongX / length, side / length - margin);
  else addConstraint(out, offX / distance, offZ / distance, distance - margin);
}
