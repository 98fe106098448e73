// The vertices of a mesh, and which of them a shortest route can turn at.
import { NONE } from '../../none';
import { cross, lengthOf } from '../../plane';
import type { Polygons } from '../polygons';

/** No shortest route turns here. */
export const PLAIN = 0;
/** The walls that meet here jut into the mesh. */
export const CORNER = 1;
/** It is on the border of an area, which may be closed or cost more. */
export const BORDER = 2;

export interface Vertices {
  /** The vertex that each edge starts at. Polygons share one only if they join round it, in one zone. */
  readonly ofEdge: Int32Array;
  readonly kind: Uint8Array;
  /** They mean something only at a corner. */
  readonly walls: readonly Walls[];
}

/** The wall edge that leaves a vertex and the one that arrives, with unit vectors from it along each. */
interface Walls {
  readonly out: number;
  readonly outX: number;
  readonly outZ: number;
  readonly back: number;
  readonly backX: number;
  readonly backZ: number;
}

/** `zones` has a number for each polygon, which is the same for those that are in the same areas. */
export function findVertices(polygons: Polygons, zones: Int32Array): Vertices {
  const { x, z, twin, next, previous, owner } = polygons;
  const ofEdge = new Int32Array(twin.length).fill(NONE);
  const kinds: number[] = [];
  const walls: Walls[] = [];
  const joins = (edge: number): boolean =>
    twin[edge] !== NONE && zones[owner[edge]] === zones[owner[twin[edge]]];

  function directionOf(from: number, to: number): [number, number] {
    const length = lengthOf(x[to] - x[from], z[to] - z[from]) || 1;
    return [(x[to] - x[from]) / length, (z[to] - z[from]) / length];
  }

  for (let edge = 0; edge < twin.length; edge++) {
    if (ofEdge[edge] !== NONE) continue;
    let first = edge;
    while (joins(first) && next[twin[first]] !== edge) first = next[twin[first]];
    let last = first;
    ofEdge[first] = kinds.length;
    while (joins(previous[last]) && twin[previous[last]] !== first) {
      last = twin[previous[last]];
      ofEdge[last] = kinds.length;
    }

    const [outX, outZ] = directionOf(first, next[first]);
    const [backX, backZ] = directionOf(last, previous[last]);
    const turn = cross(outX, outZ, backX, backZ);
    // The end of a wall with no thickness turns all the way round.
    const juts = turn < 0 || (turn < 1e-6 && outX * backX + outZ * backZ > 0);
    const isWalled = twin[first] === NONE && twin[previous[last]] === NONE;
    if (isWalled) kinds.push(juts ? CORNER : PLAIN);
    else kinds.push(joins(first) ? PLAIN : BORDER);
    walls.push({ out: first, outX, outZ, back: previous[last], backX, backZ });
  }
  return { ofEdge, kind: Uint8Array.from(kinds), walls };
}
