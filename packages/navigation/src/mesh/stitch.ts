// Joins loose polygons wherever their edges run together, T-junctions and steps included.

import { NONE } from '../none';
import { cross, lengthOf } from '../plane';
import { boundsOf, createBvh, listNear } from '../shapes/bvh';
import { type Outline, WELD } from '../shapes/outline';
import { heightOfRelief } from '../shapes/relief';
import type { StoredPolygons } from './polygons';

/** A polygon on its way into a mesh. */
export interface Piece {
  readonly outline: Outline;
  /** Triangles that give its height, if its corners do not. */
  readonly detail?: readonly number[];
}

/** Joins the pieces along every stretch of edge where their heights differ by `step` at most. */
export function stitch(pieces: readonly Piece[], step: number): StoredPolygons {
  const bounds = pieces.map(({ outline, detail = [] }) => boundsOf([...outline, ...detail]));
  const bvh = createBvh(bounds.flat());
  const near = bounds.map((box, index) =>
    listNear(bvh, box, WELD, step).filter((other) => other !== index),
  );
  const outlines = pieces.map((piece, index) =>
    addJunctions(
      piece,
      near[index].map((other) => pieces[other]),
      step,
    ),
  );

  const corners = outlines.flat();
  const [x, y, z] = [0, 1, 2].map((axis) =>
    new Float64Array(corners.length / 3).map((_, edge) => corners[edge * 3 + axis] + 0),
  );
  const polygons: StoredPolygons = {
    firstEdge: startsOf(outlines.map((outline) => outline.length / 3)),
    x,
    y,
    z,
    twin: new Int32Array(x.length).fill(NONE),
    firstDetail: startsOf(pieces.map(({ detail = [] }) => detail.length)),
    detail: Float32Array.from(pieces.flatMap(({ detail = [] }) => detail)),
  };
  pairEdges(polygons, near, step);
  return polygons;
}

/** Where each of some lists starts when they are laid end to end, and where the last one ends. */
export function startsOf(lengths: readonly number[]): Int32Array {
  const starts = new Int32Array(lengths.length + 1);
  for (let i = 0; i < lengths.length; i++) starts[i + 1] = starts[i] + lengths[i];
  return starts;
}

/** The piece's outline, with a corner wherever a neighbour's edge begins or ends along it. */
function addJunctions(piece: Piece, others: readonly Piece[], step: number): Outline {
  const { outline } = piece;
  const result: Outline = [];
  for (let at = 0; at < outline.length; at += 3) {
    const end = (at + 3) % outline.length;
    const length = lengthOf(outline[end] - outline[at], outline[end + 2] - outline[at + 2]);
    if (length <= WELD) continue;
    result.push(outline[at], outline[at + 1], outline[at + 2]);
    const cuts = others.flatMap((other) => findJunctions(piece, at, other, step));
    let last = 0;
    for (const along of cuts.sort((a, b) => a - b)) {
      if (along - last <= WELD || length - along <= WELD) continue;
      result.push(...pointAlong(piece, at, along / length));
      last = along;
    }
  }
  return result;
}

/** How far along one edge of `piece` the edges of `other` that run against it begin and end. */
function findJunctions(piece: Piece, at: number, other: Piece, step: number): number[] {
  const { outline } = piece;
  const end = (at + 3) % outline.length;
  const length = lengthOf(outline[end] - outline[at], outline[end + 2] - outline[at + 2]);
  const unitX = (outline[end] - outline[at]) / length;
  const unitZ = (outline[end + 2] - outline[at + 2]) / length;
  const cuts: number[] = [];
  for (let from = 0; from < other.outline.length; from += 3) {
    const to = (from + 3) % other.outline.length;
    const fromX = other.outline[from] - outline[at];
    const fromZ = other.outline[from + 2] - outline[at + 2];
    const toX = other.outline[to] - outline[at];
    const toZ = other.outline[to + 2] - outline[at + 2];
    const far = fromX * unitX + fromZ * unitZ;
    const close = toX * unitX + toZ * unitZ;
    const shared = [Math.max(close, 0), Math.min(far, length)];
    if (shared[1] - shared[0] <= WELD) continue;
    const joins = shared.every((along) => {
      const share = (far - along) / (far - close);
      const aside = cross(
        unitX,
        unitZ,
        fromX + (toX - fromX) * share,
        fromZ + (toZ - fromZ) * share,
      );
      if (Math.abs(aside) > WELD) return false;
      const rise = pointAlong(other, from, share)[1] - pointAlong(piece, at, along / length)[1];
      return Math.abs(rise) <= step;
    });
    if (joins) cuts.push(...shared);
  }
  return cuts;
}

function pointAlong({ outline, detail }: Piece, at: number, share: number): number[] {
  const end = (at + 3) % outline.length;
  const [x, y, z] = [0, 1, 2].map(
    (axis) => outline[at + axis] + (outline[end + axis] - outline[at + axis]) * share,
  );
  const isCorner = share === 0 || share === 1;
  return [x, detail && !isCorner ? heightOfRelief(detail, 0, detail.length, x, z) : y, z];
}

function pairEdges(polygons: StoredPolygons, near: readonly number[][], step: number): void {
  const { firstEdge, x, y, z, twin } = polygons;
  const after = (edge: number, polygon: number): number =>
    edge + 1 < firstEdge[polygon + 1] ? edge + 1 : firstEdge[polygon];
  const meet = (a: number, b: number): boolean =>
    Math.abs(x[a] - x[b]) <= 2 * WELD &&
    Math.abs(z[a] - z[b]) <= 2 * WELD &&
    Math.abs(y[a] - y[b]) <= step;

  const pairs: { edge: number; other: number; rise: number }[] = [];
  near.forEach((others, polygon) => {
    for (const beyond of others) {
      if (beyond < polygon) continue;
      for (let edge = firstEdge[polygon]; edge < firstEdge[polygon + 1]; edge++) {
        const end = after(edge, polygon);
        for (let other = firstEdge[beyond]; other < firstEdge[beyond + 1]; other++) {
          const otherEnd = after(other, beyond);
          if (!meet(end, other) || !meet(edge, otherEnd)) continue;
          const rise = Math.abs(y[end] - y[other]) + Math.abs(y[edge] - y[otherEnd]);
          pairs.push({ edge, other, rise });
        }
      }
    }
  });
  // Where three floors meet at one edge, the two that are most nearly level are joined.
  for (const { edge, other } of pairs.sort((a, b) => a.rise - b.rise)) {
    if (twin[edge] !== NONE || twin[other] !== NONE) continue;
    twin[edge] = other;
    twin[other] = edge;
  }
  weldCorners(polygons, after);
}

/** Gives both sides of each edge the very same x and z, so that no line of sight slips between. */
function weldCorners(
  { firstEdge, x, z, twin }: StoredPolygons,
  after: (edge: number, polygon: number) => number,
): void {
  const leader = twin.map((_, edge) => edge);
  function leaderOf(edge: number): number {
    let at = edge;
    for (; leader[at] !== at; at = leader[at]) leader[at] = leader[leader[at]];
    return at;
  }
  for (let polygon = 0; polygon + 1 < firstEdge.length; polygon++) {
    for (let edge = firstEdge[polygon]; edge < firstEdge[polygon + 1]; edge++) {
      if (twin[edge] !== NONE) leader[leaderOf(twin[edge])] = leaderOf(after(edge, polygon));
    }
  }
  for (let edge = 0; edge < twin.length; edge++) {
    x[edge] = x[leaderOf(edge)];
    z[edge] = z[leaderOf(edge)];
  }
}
