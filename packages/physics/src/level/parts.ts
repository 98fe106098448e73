// A part is the unit of collision: a whole box or ramp, or one triangle of a mesh. Each is convex.
import type { Vec3 } from '@hillock/core';
import { resized } from '@hillock/core/internal';
import { visitRegion } from '../broad-phase/bvh-walk';
import type { Mesh } from '../geometry/mesh';
import { createHull, type Hull } from '../shapes/hull';
import { type Basis, placePoint } from '../shapes/rotation';
import { copyHit, type Hit } from '../shapes/sweep';
import { createTriangle, setTriangleHull, TRIANGLE_SLABS, type Triangle } from '../shapes/triangle';
import { createBounds, set, truncate, vector } from '../vectors';
import { type Piece, rankOf } from './piece';

/** A list of parts, in no promised order. */
export interface Parts {
  /** The piece of each. Its length is the list's. */
  pieces: Piece[];
  /** Each one's place in its mesh's `vertices`, or `WHOLE`. */
  triangles: Int32Array;
  /** Six numbers for each. */
  bounds: Float64Array;
}

export const WHOLE = -1;

/** A hit, and the part that it is on. */
export interface PartHit extends Hit {
  piece: Piece | null;
  triangle: number;
  /** The height of the part's highest point. Only a body's sweeps give it. */
  top: number;
}

/** The hulls of the triangles that were last asked for, in any level. Each has one place, by hash. */
interface HullCache {
  hulls: Hull[];
  stamps: Float64Array;
  triangles: Int32Array;
}
const CACHED_HULLS = 2048;
let cache: HullCache | null = null;

const corners = /* @__PURE__ */ createTriangle();
const ownRegion = /* @__PURE__ */ createBounds();

/** What `collectParts` is doing, for the leaves that it visits. */
interface Search {
  parts: Parts;
  piece: Piece;
  region: number[];
}
const search: Partial<Search> = { parts: undefined, piece: undefined, region: undefined };

export function createParts(): Parts {
  return { pieces: [], triangles: new Int32Array(8), bounds: new Float64Array(48) };
}

export function createPartHit(): PartHit {
  return {
    piece: null,
    triangle: WHOLE,
    top: 0.5,
    time: 0.5,
    rank: 0.5,
    normal: vector(),
    offset: 0.5,
    surfaceY: 0.5,
  };
}

/** Appends the parts of `piece` whose bounds touch `region`. */
export function collectParts(parts: Parts, piece: Piece, region: number[]): void {
  if (!piece.mesh || !piece.placement) {
    const i = reservePart(parts, WHOLE);
    for (let side = 0; side < 6; side++) parts.bounds[i * 6 + side] = piece.bounds[side];
    if (touches(parts, i, region)) parts.pieces.push(piece);
    return;
  }
  search.parts = parts;
  search.piece = piece;
  search.region = region;
  boundInOwnSpace(ownRegion, region, piece.placement.inverse, piece.center);
  visitRegion(piece.mesh.internal.bvh, ownRegion, collectLeaf, search as Search);
  search.parts = search.piece = undefined;
}

export function truncateParts(parts: Parts, length: number): void {
  truncate(parts.pieces, length);
}

/** Whether the bounds of part `i` touch `region`. */
export function touches({ bounds }: Parts, i: number, region: number[]): boolean {
  const at = i * 6;
  return (
    bounds[at + 4] >= region[1] &&
    bounds[at] <= region[3] &&
    bounds[at + 3] >= region[0] &&
    bounds[at + 2] <= region[5] &&
    bounds[at + 5] >= region[2] &&
    bounds[at + 1] <= region[4]
  );
}

/** The first part from `from` on whose bounds touch `region`, or −1. */
export function findTouching({ pieces, bounds }: Parts, region: number[], from: number): number {
  const lowX = region[0];
  const lowY = region[1];
  const lowZ = region[2];
  const highX = region[3];
  const highY = region[4];
  const highZ = region[5];
  for (let i = from, at = from * 6, count = pieces.length; i < count; i++, at += 6) {
    if (
      bounds[at + 4] >= lowY &&
      bounds[at] <= highX &&
      bounds[at + 3] >= lowX &&
      bounds[at + 2] <= highZ &&
      bounds[at + 5] >= lowZ &&
      bounds[at + 1] <= highY
    )
      return i;
  }
  return -1;
}

/** The hull of a part. That of a triangle lasts only until the next call. */
export function hullOf(piece: Piece, triangle: number): Hull {
  return triangle === WHOLE ? piece.hull : hullOfTriangle(piece, triangle);
}

/** A triangle's corners in the world. Scratch. */
export function cornersOfTriangle({ mesh, placement, center }: Piece, triangle: number): Triangle {
  const { vertices } = (mesh as Mesh).internal;
  for (let i = 0, at = triangle * 9; i < 3; i++, at += 3) {
    set(corners[i], vertices[at], vertices[at + 1], vertices[at + 2]);
    placePoint(corners[i], placement?.basis as Basis, center);
  }
  return corners;
}

/** The number that a triangle had in the geometry as given. A box has none. */
export function numberOf(piece: Piece, triangle: number): number | undefined {
  return piece.mesh?.internal.bvh.order[triangle];
}

export function copyPartHit(out: PartHit, hit: PartHit): void {
  copyHit(out, hit);
  out.piece = hit.piece;
  out.triangle = hit.triangle;
  out.top = hit.top;
}

/**
 * Whether `hit` comes before `other`, which may be empty. Shape settles a tie before ids do, so
 * that neither the order of a list nor that of the level changes where a body goes.
 */
export function comesBefore(hit: PartHit, other: PartHit): boolean {
  if (!other.piece) return true;
  const a = hit.normal;
  const b = other.normal;
  const lead =
    hit.rank - other.rank ||
    b[1] - a[1] ||
    Math.abs(b[0]) - Math.abs(a[0]) ||
    b[0] - a[0] ||
    b[2] - a[2] ||
    other.offset - hit.offset ||
    other.surfaceY - hit.surfaceY ||
    hit.time - other.time ||
    other.top - hit.top ||
    rankOf((hit.piece as Piece).id) - rankOf(other.piece.id) ||
    hit.triangle - other.triangle;
  return lead < 0;
}

function hullOfTriangle(piece: Piece, triangle: number): Hull {
  cache ??= createHullCache();
  const { hulls, stamps, triangles } = cache;
  const place = (triangle + Math.imul(piece.stamp, 0x9e3779b1)) & (CACHED_HULLS - 1);
  if (stamps[place] !== piece.stamp || triangles[place] !== triangle) {
    setTriangleHull(hulls[place], cornersOfTriangle(piece, triangle));
    stamps[place] = piece.stamp;
    triangles[place] = triangle;
  }
  return hulls[place];
}

function createHullCache(): HullCache {
  return {
    hulls: Array.from({ length: CACHED_HULLS }, () => createHull(TRIANGLE_SLABS)),
    stamps: new Float64Array(CACHED_HULLS),
    triangles: new Int32Array(CACHED_HULLS),
  };
}

function collectLeaf({ parts, piece, region }: Search, start: number, end: number): void {
  const { vertices } = (piece.mesh as Mesh).internal;
  const basis = piece.placement?.basis as Basis;
  for (let triangle = start; triangle < end; triangle++) {
    const i = reservePart(parts, triangle);
    const at = triangle * 9;
    for (let axis = 0; axis < 3; axis++) {
      const x = basis[0][axis];
      const y = basis[1][axis];
      const z = basis[2][axis];
      const a = x * vertices[at] + y * vertices[at + 1] + z * vertices[at + 2];
      const b = x * vertices[at + 3] + y * vertices[at + 4] + z * vertices[at + 5];
      const c = x * vertices[at + 6] + y * vertices[at + 7] + z * vertices[at + 8];
      parts.bounds[i * 6 + axis] = Math.min(a, b, c) + piece.center[axis];
      parts.bounds[i * 6 + axis + 3] = Math.max(a, b, c) + piece.center[axis];
    }
    if (touches(parts, i, region)) parts.pieces.push(piece);
  }
}

/** Makes room for one more part, and returns its place. It joins the list once it has a piece. */
function reservePart(parts: Parts, triangle: number): number {
  const i = parts.pieces.length;
  if (i === parts.triangles.length) {
    parts.triangles = resized(parts.triangles, i * 2);
    parts.bounds = resized(parts.bounds, i * 12);
  }
  parts.triangles[i] = triangle;
  return i;
}

function boundInOwnSpace(out: number[], region: number[], inverse: Basis, center: Vec3): void {
  for (let own = 0; own < 3; own++) {
    out[own] = out[own + 3] = 0;
    for (let axis = 0; axis < 3; axis++) {
      const from = inverse[own][axis] * (region[axis] - center[axis]);
      const to = inverse[own][axis] * (region[axis + 3] - center[axis]);
      out[own] += Math.min(from, to);
      out[own + 3] += Math.max(from, to);
    }
  }
}
