// A ray or a box against the whole level, through the index. Bodies use their nearby lists instead.
import type { Vec3 } from '@hillock/core';
import { visitAlong } from '../broad-phase/bvh-walk';
import { collectLeaves } from '../broad-phase/tree';
import { castThroughTree } from '../broad-phase/tree-cast';
import type { Mesh } from '../geometry/mesh';
import {
  collectParts,
  comesBefore,
  copyPartHit,
  createPartHit,
  createParts,
  hullOf,
  type PartHit,
  type Parts,
  truncateParts,
  WHOLE,
} from '../level/parts';
import { type Piece, type Placement, rankOf } from '../level/piece';
import type { LevelState } from '../level/state';
import { TOUCH } from '../limits';
import { isInside } from '../shapes/overlap';
import { type Basis, placePoint } from '../shapes/rotation';
import { boundSweep, createSweep, STOPS, type Sweep, sweepHull } from '../shapes/sweep';
import { intersectTriangle } from '../shapes/triangle';
import { createBounds, dot, read, truncate, vector, zero } from '../vectors';

/** The working memory of a query. Describe `sweep`, then call `castSweep` or `findOverlaps`. */
export interface Cast {
  sweep: Sweep;
  kinds: number;
  mask: number;
  hit: PartHit;
  /** The part being tried, and where it is met. */
  trial: PartHit;
  /** The sweep in the space of the mesh being tried. */
  ownSweep: Sweep;
  found: Piece[];
  parts: Parts;
}

/** A ray that starts or ends this many metres from a triangle is on it. */
const ON_SURFACE = 1e-9;
/**
 * A sweep cuts a time just past its limit down to it. With the limit at the best hit so far, that
 * would make false ties, which the order of the tree would settle. So the limit stays a little past.
 */
const PAST_TIES = 1.000000000001;

const region = /* @__PURE__ */ createBounds();
const corner = /* @__PURE__ */ vector();

export function castOf({ scratch }: LevelState): Cast {
  scratch.cast ??= {
    sweep: createSweep(),
    kinds: 0,
    mask: 0,
    hit: createPartHit(),
    trial: createPartHit(),
    ownSweep: createSweep(),
    found: [],
    parts: createParts(),
  } satisfies Cast;
  return scratch.cast as Cast;
}

/** Makes a sweep a point at `origin`. */
export function startRay(sweep: Sweep, origin: ArrayLike<number>): Sweep {
  read(sweep.origin, origin);
  zero(sweep.half);
  sweep.lift = sweep.skin = sweep.slack = 0;
  return sweep;
}

/** The first thing of the given kinds and layers that the cast's sweep meets. It lowers the limit to there. */
export function castSweep(level: LevelState, kinds: number, mask: number): PartHit | null {
  const cast = castOf(level);
  const { sweep, hit } = cast;
  cast.kinds = kinds;
  cast.mask = mask;
  hit.piece = null;
  castThroughTree(level.still, sweep, tryPiece, cast);
  if (level.restless.root >= 0) castThroughTree(level.restless, sweep, tryPiece, cast);
  if (!hit.piece) return null;
  if (sweep.skin === 0 && hit.triangle !== WHOLE) faceRay(hit, sweep);
  hit.time = Math.max(hit.time, 0);
  return hit;
}

/** The pieces that the cast's sweep starts in, in the order of `listBoxes`. The list is scratch. */
export function findOverlaps(level: LevelState, kinds: number, mask: number): Piece[] {
  const { sweep, found, parts } = castOf(level);
  const { limit } = sweep;
  sweep.limit = 0;
  boundSweep(region, sweep);
  sweep.limit = limit;
  for (let axis = 0; axis < 3; axis++) {
    region[axis] -= TOUCH;
    region[axis + 3] += TOUCH;
  }
  truncate(found, 0);
  collectLeaves(level.still, region, found);
  collectLeaves(level.restless, region, found);
  let kept = 0;
  for (let i = 0; i < found.length; i++) {
    const piece = found[i];
    // A mesh has no inside, so a point is never in one.
    if (!(piece.kindBit & kinds && piece.layers & mask) || (piece.mesh && sweep.skin === 0))
      continue;
    collectParts(parts, piece, region);
    let part = parts.pieces.length - 1;
    while (part >= 0 && !isInside(sweep, hullOf(piece, parts.triangles[part]))) part--;
    if (part >= 0) found[kept++] = piece;
    truncateParts(parts, 0);
  }
  truncate(found, kept);
  return kept > 1 ? found.sort(bySlot) : found;
}

function tryPiece(cast: Cast, piece: Piece): void {
  if (!(piece.kindBit & cast.kinds && piece.layers & cast.mask)) return;
  cast.trial.piece = piece;
  if (!piece.mesh || !piece.placement) {
    tryPart(cast, WHOLE);
    return;
  }
  const { sweep, ownSweep } = cast;
  takeToOwnSpace(ownSweep, sweep, piece.placement.inverse, piece.center);
  visitAlong(
    piece.mesh.internal.bvh,
    ownSweep,
    sweep.skin === 0 ? tryLeafWithRay : tryLeafWithBox,
    cast,
  );
}

/** Writes a sweep with no lift that holds `sweep`, as a mesh sees it. */
function takeToOwnSpace(out: Sweep, sweep: Sweep, inverse: Basis, center: Vec3): void {
  const { origin, motion, half } = sweep;
  const offsetX = origin[0] - center[0];
  const offsetY = origin[1] - center[1] + sweep.lift;
  const offsetZ = origin[2] - center[2];
  for (let axis = 0; axis < 3; axis++) {
    const x = inverse[axis][0];
    const y = inverse[axis][1];
    const z = inverse[axis][2];
    out.origin[axis] = x * offsetX + y * offsetY + z * offsetZ;
    out.motion[axis] = x * motion[0] + y * motion[1] + z * motion[2];
    out.half[axis] = Math.abs(x) * half[0] + Math.abs(y) * half[1] + Math.abs(z) * half[2];
  }
  out.limit = sweep.limit;
}

function tryPart(cast: Cast, triangle: number): void {
  const { sweep, trial, hit } = cast;
  const piece = trial.piece as Piece;
  if (!(sweepHull(sweep, hullOf(piece, triangle), trial) & STOPS)) return;
  trial.triangle = triangle;
  if (!(sweep.skin === 0 ? isFirstAlongRay(trial, hit) : comesBefore(trial, hit))) return;
  copyPartHit(hit, trial);
  sweep.limit = cast.ownSweep.limit = Math.min(sweep.limit, hit.rank * PAST_TIES);
}

function tryLeafWithBox(cast: Cast, start: number, end: number): void {
  for (let triangle = start; triangle < end; triangle++) tryPart(cast, triangle);
}

function tryLeafWithRay({ sweep, ownSweep, trial, hit }: Cast, start: number, end: number): void {
  const { vertices } = ((trial.piece as Piece).mesh as Mesh).internal;
  // Triangles have no outside. A ray that starts on one is taken to be leaving it if it goes up.
  const earliest = sweep.motion[1] > 0 ? ON_SURFACE : -ON_SURFACE;
  for (let triangle = start; triangle < end; triangle++) {
    const time = intersectTriangle(ownSweep.origin, ownSweep.motion, vertices, triangle * 9);
    if (!(time >= earliest && time < sweep.limit + 2 * ON_SURFACE)) continue;
    trial.rank = Math.max(time, 0);
    trial.triangle = triangle;
    if (!isFirstAlongRay(trial, hit)) continue;
    hit.piece = trial.piece;
    hit.triangle = triangle;
    hit.rank = trial.rank;
    hit.time = Math.min(trial.rank, sweep.limit);
    sweep.limit = ownSweep.limit = Math.min(sweep.limit, trial.rank * PAST_TIES);
  }
}

function isFirstAlongRay(hit: PartHit, other: PartHit): boolean {
  if (!other.piece) return true;
  const lead =
    hit.rank - other.rank ||
    bySlot(hit.piece as Piece, other.piece) ||
    hit.triangle - other.triangle;
  return lead < 0;
}

/** Gives a ray's hit on a triangle its plane, with the normal on the ray's side. */
function faceRay(hit: PartHit, { motion }: Sweep): void {
  const { normal } = hit;
  const { mesh, placement, center } = hit.piece as Piece;
  const { vertices } = (mesh as Mesh).internal;
  const { basis, inverse } = placement as Placement;
  const at = hit.triangle * 9;
  const ux = vertices[at + 3] - vertices[at];
  const uy = vertices[at + 4] - vertices[at + 1];
  const uz = vertices[at + 5] - vertices[at + 2];
  const vx = vertices[at + 6] - vertices[at];
  const vy = vertices[at + 7] - vertices[at + 1];
  const vz = vertices[at + 8] - vertices[at + 2];
  // A normal goes to the world by the transpose of the inverse.
  for (let axis = 0; axis < 3; axis++) {
    normal[axis] =
      inverse[0][axis] * (uy * vz - uz * vy) +
      inverse[1][axis] * (uz * vx - ux * vz) +
      inverse[2][axis] * (ux * vy - uy * vx);
  }
  const length = Math.sqrt(dot(normal, normal)) * (dot(normal, motion) > 0 ? -1 : 1);
  for (let axis = 0; axis < 3; axis++) {
    normal[axis] = normal[axis] / length + 0;
    corner[axis] = vertices[at + axis];
  }
  hit.offset = dot(normal, placePoint(corner, basis, center));
}

function bySlot(a: Piece, b: Piece): number {
  return rankOf(a.id) - rankOf(b.id);
}
