// Joins loose polygons wherever their edges run together, T-junctions and steps included.
import type { Vec3 } from '@hillock/core';
import { NONE } from '../none';
import { type Bounds, boundsOf, growBounds } from '../shapes/bounds';
import { createBvh, queryBvh } from '../shapes/bvh';
import {
  edgesOf,
  levelDistance,
  type Outline,
  pointBetween,
  sideOf,
  WELD,
} from '../shapes/outline';
import { cornersOf, heightOnTriangles } from '../shapes/triangles';
import { listNextEdges, type StoredPolygons, startsOf } from './polygons';

/** A polygon on its way into a mesh. */
export interface Piece {
  readonly outline: Outline;
  /** Triangles that give its height, if its corners do not. */
  readonly detail?: readonly number[];
}

interface Edge {
  readonly from: Vec3;
  readonly to: Vec3;
  /** Seen from above. */
  readonly length: number;
  readonly detail: Piece['detail'];
}

/** Joins the pieces along every stretch of edge where their heights differ by `step` at most. */
export function stitch(pieces: readonly Piece[], step: number): StoredPolygons {
  const bounds = pieces.map(boundsOfPiece);
  const bvh = createBvh(bounds);
  const near = bounds.map((box, index) =>
    queryBvh(bvh, growBounds(box, WELD, step)).filter((other) => other !== index),
  );
  const edges = pieces.map(({ outline, detail }) =>
    edgesOf(outline).map(([from, to]) => ({ from, to, length: levelDistance(from, to), detail })),
  );
  const outlines = edges.map((own, index) => {
    const others = near[index].flatMap((other) => edges[other]);
    return own.flatMap((edge) => cutAtJunctions(edge, others, step));
  });

  const corners = outlines.flat();
  const [x, y, z] = [0, 1, 2].map((axis) =>
    Float64Array.from(corners, (corner) => corner[axis] + 0),
  );
  const polygons: StoredPolygons = {
    firstEdge: startsOf(outlines.map((outline) => outline.length)),
    x,
    y,
    z,
    twin: new Int32Array(x.length).fill(NONE),
    firstDetail: startsOf(pieces.map(({ detail = [] }) => detail.length)),
    detail: Float32Array.from(pieces.flatMap(({ detail = [] }) => detail)),
  };
  pairEdges(polygons, near, step);
  weldCorners(polygons);
  return polygons;
}

export function boundsOfPiece({ outline, detail = [] }: Piece): Bounds {
  return boundsOf([...outline, ...cornersOf(detail)]);
}

/** An edge's start, and a corner wherever one of `others` begins or ends along it. */
function cutAtJunctions(edge: Edge, others: readonly Edge[], step: number): Vec3[] {
  if (edge.length <= WELD) return [];
  const cuts: number[] = [];
  for (const other of others) cuts.push(...findSharedStretch(edge, other, step));
  const corners = [edge.from];
  let last = 0;
  for (const along of cuts.sort((a, b) => a - b)) {
    if (along - last <= WELD || edge.length - along <= WELD) continue;
    corners.push(pointAlong(edge, along / edge.length));
    last = along;
  }
  return corners;
}

/** How far along `edge` another that runs against it begins and ends. It is empty if they do not join. */
function findSharedStretch(edge: Edge, other: Edge, step: number): number[] {
  const { from, to, length } = edge;
  const unitX = (to[0] - from[0]) / length;
  const unitZ = (to[2] - from[2]) / length;
  const alongOf = (point: Vec3): number =>
    (point[0] - from[0]) * unitX + (point[2] - from[2]) * unitZ;
  const far = alongOf(other.from);
  const close = alongOf(other.to);
  const stretch = [Math.max(close, 0), Math.min(far, length)];
  if (stretch[1] - stretch[0] <= WELD) return [];
  const joins = stretch.every((along) => {
    const share = (far - along) / (far - close);
    const aside = sideOf(from, to, pointBetween(other.from, other.to, share)) / length;
    if (Math.abs(aside) > WELD) return false;
    return Math.abs(pointAlong(other, share)[1] - pointAlong(edge, along / length)[1]) <= step;
  });
  return joins ? stretch : [];
}

function pointAlong({ from, to, detail }: Edge, share: number): Vec3 {
  const point = pointBetween(from, to, share);
  if (detail && share !== 0 && share !== 1)
    point[1] = heightOnTriangles(detail, point[0], point[2]);
  return point;
}

function pairEdges(polygons: StoredPolygons, near: readonly number[][], step: number): void {
  const { firstEdge, x, y, z, twin } = polygons;
  const next = listNextEdges(firstEdge);
  const meet = (a: number, b: number): boolean =>
    Math.abs(x[a] - x[b]) <= 2 * WELD &&
    Math.abs(z[a] - z[b]) <= 2 * WELD &&
    Math.abs(y[a] - y[b]) <= step;

  const pairs: { edge: number; other: number; rise: number }[] = [];
  function addPairs(polygon: number, beyond: number): void {
    for (let edge = firstEdge[polygon]; edge < firstEdge[polygon + 1]; edge++) {
      for (let other = firstEdge[beyond]; other < firstEdge[beyond + 1]; other++) {
        if (!meet(next[edge], other) || !meet(edge, next[other])) continue;
        const rise = Math.abs(y[next[edge]] - y[other]) + Math.abs(y[edge] - y[next[other]]);
        pairs.push({ edge, other, rise });
      }
    }
  }
  for (const [polygon, others] of near.entries()) {
    for (const beyond of others) if (beyond > polygon) addPairs(polygon, beyond);
  }
  // Where three floors meet at one edge, the two that are most nearly level are joined.
  for (const { edge, other } of pairs.sort((a, b) => a.rise - b.rise)) {
    if (twin[edge] !== NONE || twin[other] !== NONE) continue;
    twin[edge] = other;
    twin[other] = edge;
  }
}

/** Gives both sides of each edge the very same x and z, so that no line of sight slips between. */
function weldCorners({ firstEdge, x, z, twin }: StoredPolygons): void {
  const next = listNextEdges(firstEdge);
  // A union-find over the edges' starts.
  const leader = twin.map((_, edge) => edge);
  function leaderOf(edge: number): number {
    let at = edge;
    for (; leader[at] !== at; at = leader[at]) leader[at] = leader[leader[at]];
    return at;
  }
  for (let edge = 0; edge < twin.length; edge++) {
    if (twin[edge] !== NONE) leader[leaderOf(twin[edge])] = leaderOf(next[edge]);
  }
  for (let edge = 0; edge < twin.length; edge++) {
    x[edge] = x[leaderOf(edge)];
    z[edge] = z[leaderOf(edge)];
  }
}
