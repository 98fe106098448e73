// Where walls on two sides of a polygon leave too little room for an agent to pass between.
import { cornerAt, distanceToEdge } from '../../mesh/points';
import { NONE } from '../../none';
import { distanceBetween } from '../../plane';
import { type MeshWalls, MIN_MARGIN } from './mesh-walls';

/** Two positions round a polygon's outline: a corner is its edge's number, and an edge is half more. */
interface Pinch {
  readonly from: number;
  readonly to: number;
}

/** The pinches that leave less than twice `margin`. */
export function findPinches(walls: MeshWalls, polygon: number, margin: number): Pinch[] {
  if (margin <= MIN_MARGIN) return [];
  const { openNeighbor, startsAtWall } = walls;
  const { polygons } = walls.mesh;
  const { firstEdge, next } = polygons;
  const pinches: Pinch[] = [];
  for (let corner = firstEdge[polygon]; corner < firstEdge[polygon + 1]; corner++) {
    if (!startsAtWall[corner]) continue;
    const spot = cornerAt(polygons, corner);
    for (let edge = next[corner]; edge !== corner; edge = next[edge]) {
      const isOtherCorner = edge > corner && startsAtWall[edge];
      if (isOtherCorner && distanceBetween(spot, cornerAt(polygons, edge)) < 2 * margin) {
        pinches.push({ from: corner, to: edge });
      }
      const isOtherWall = openNeighbor[edge] === NONE && next[edge] !== corner;
      if (isOtherWall && distanceToEdge(polygons, edge, spot) < 2 * margin) {
        pinches.push({ from: Math.min(corner, edge + 0.5), to: Math.max(corner, edge + 0.5) });
      }
    }
  }
  // Two corners of one wall pinch nothing.
  return pinches.filter(({ from, to }) =>
    openNeighbor.subarray(Math.ceil(from), Math.floor(to)).some((beyond) => beyond !== NONE),
  );
}

/** Whether a pinch lies between two edges of its polygon. With no `exit`, whether one spans `edge` alone. */
export function isPinched(pinches: readonly Pinch[], edge: number, exit: number): boolean {
  for (const pinch of pinches) {
    const isCut =
      exit === NONE
        ? spans(pinch, edge) && pinch.to - pinch.from === 1
        : spans(pinch, edge) !== spans(pinch, exit);
    if (isCut) return true;
  }
  return false;
}

function spans({ from, to }: Pinch, edge: number): boolean {
  return edge >= from && edge + 1 <= to;
}
