// A ray or a box against the whole level, through the index. Bodies use their nearby lists instead.
import { setVector } from '@hillock/core/internal';
import { type Bvh, NONE, nextLeafAlong, startWalk, Word } from '../broad-phase/bvh';
import { collectItems, itemAt, type Tree } from '../broad-phase/tree';
import type { MeshData } from '../geometry/mesh';
import { hullOf } from '../level/hull-cache';
import {
  collectParts,
  comesBefore,
  createPartHit,
  type PartHit,
  type Parts,
  WHOLE,
} from '../level/parts';
import { type Piece, rankOf } from '../level/piece';
import { type Placement, placeNormal, placeTriangle, sweepInOwnSpace } from '../level/placement';
import type { LevelState } from '../level/state';
import { TOUCH } from '../limits';
import { truncate } from '../lists';
import { Bound, type Bounds } from '../shapes/bounds';
import { isInside } from '../shapes/overlap';
import { createSweep, placeHit, STOPS, type Sweep, sweepHull } from '../shapes/sweep';
import { intersectTriangle } from '../shapes/triangle';
import { dot, zero } from '../vectors';

/** The working memory of queries. */
interface Cast {
  level: LevelState;
  /** For a caller to fill in. */
  sweep: Sweep;
  /** The sweep in the space of the mesh being tried. */
  ownSweep: Sweep;
  /** The first hit so far, and one for the part being tried. They swap when that comes first. */
  first: PartHit;
  trial: PartHit;
  hasHit: boolean;
  parts: Parts;
}

/** A ray that starts or ends this many metres from a triangle is on it. */
const ON_SURFACE = 1e-9;
/**
 * A sweep cuts a time just past its limit down to it. With the limit at the best hit so far, that
 * would make false ties, which the order of the tree would settle. So the limit stays a little past.
 */
const PAST_TIES = 1.000000000001;

/** A sweep to fill in for a query. It lasts until the next one. */
export function spareSweep(level: LevelState): Sweep {
  return castOf(level).sweep;
}

/** A spare sweep that is a point at `origin`. */
export function startRay(level: LevelState, origin: ArrayLike<number>): Sweep {
  const sweep = spareSweep(level);
  setVector(sweep.origin, origin);
  zero(sweep.half);
  sweep.lift = sweep.skin = sweep.slack = 0;
  return sweep;
}

/** The first thing of the given kinds and layers that a sweep meets. It lowers the sweep's limit to there. */
export function castSweep(
  level: LevelState,
  sweep: Sweep,
  kinds: number,
  mask: number,
): PartHit | null {
  const cast = castOf(level);
  cast.hasHit = false;
  castThrough(cast, level.still, sweep, kinds, mask);
  if (level.moved.count > 0) castThrough(cast, level.moved, sweep, kinds, mask);
  if (!cast.hasHit) return null;
  const hit = cast.first;
  if (isRay(sweep) && hit.piece.placement) faceRay(level, hit, hit.piece.placement, sweep);
  hit.time = Math.max(hit.time, 0);
  placeHit(hit, sweep);
  return hit;
}

/** The pieces that a sweep starts in, in the order of `listBoxes`. The list is scratch. */
export function findOverlaps(
  level: LevelState,
  sweep: Sweep,
  kinds: number,
  mask: number,
): Piece[] {
  const { found, region } = level.scratch;
  for (let axis = 0; axis < 3; axis++) {
    const middle = sweep.origin[axis] + (axis === 1 ? sweep.lift : 0);
    region[Bound.MinX + axis] = middle - sweep.half[axis] - TOUCH;
    region[Bound.MaxX + axis] = middle + sweep.half[axis] + TOUCH;
  }
  truncate(found, 0);
  collectItems(found, level.still, region);
  if (level.moved.count > 0) collectItems(found, level.moved, region);
  let kept = 0;
  for (const piece of found) {
    if (piece.kindBit & kinds && piece.layers & mask && isInPiece(level, sweep, piece, region))
      found[kept++] = piece;
  }
  truncate(found, kept);
  return kept > 1 ? found.sort(bySlot) : found;
}

function isInPiece(level: LevelState, sweep: Sweep, piece: Piece, region: Bounds): boolean {
  if (!piece.mesh) return isInside(sweep, hullOf(level.hulls, piece, WHOLE));
  // A mesh has no inside, so a point is never in one.
  if (isRay(sweep)) return false;
  const { parts } = castOf(level);
  truncate(parts.pieces, 0);
  collectParts(parts, piece, region);
  let i = parts.pieces.length - 1;
  while (i >= 0 && !isInside(sweep, hullOf(level.hulls, piece, parts.triangles[i]))) i--;
  return i >= 0;
}

function castOf(level: LevelState): Cast {
  level.users.cast ??= {
    level,
    sweep: createSweep(),
    ownSweep: createSweep(),
    first: createPartHit(),
    trial: createPartHit(),
    hasHit: false,
    parts: { pieces: [], triangles: [], bounds: [0.5] },
  } satisfies Cast;
  return level.users.cast as Cast;
}

function castThrough(
  cast: Cast,
  tree: Tree<Piece>,
  sweep: Sweep,
  kinds: number,
  mask: number,
): void {
  const { bvh } = tree;
  startWalk(bvh);
  for (let leaf = nextLeafAlong(bvh, sweep); leaf !== NONE; leaf = nextLeafAlong(bvh, sweep)) {
    const piece = itemAt(tree, leaf);
    if (!(piece.kindBit & kinds && piece.layers & mask)) continue;
    if (piece.placement) tryMesh(cast, sweep, piece, piece.placement);
    else tryHull(cast, sweep, piece, WHOLE);
  }
}

function tryMesh(cast: Cast, sweep: Sweep, piece: Piece, placement: Placement): void {
  const { bvh } = placement.mesh;
  const own = sweepInOwnSpace(cast.ownSweep, placement, sweep);
  startWalk(bvh);
  for (let leaf = nextLeafAlong(bvh, own); leaf !== NONE; leaf = nextLeafAlong(bvh, own)) {
    if (isRay(sweep)) tryLeafWithRay(cast, sweep, piece, placement.mesh, leaf);
    else tryLeafWithBox(cast, sweep, piece, bvh, leaf);
    own.limit = sweep.limit;
  }
}

function tryLeafWithBox(cast: Cast, sweep: Sweep, piece: Piece, bvh: Bvh, leaf: number): void {
  const first = bvh.links[leaf + Word.First];
  for (let i = 0; i < bvh.links[leaf + Word.Count]; i++) tryHull(cast, sweep, piece, first + i);
}

function tryLeafWithRay(cast: Cast, ray: Sweep, piece: Piece, mesh: MeshData, leaf: number): void {
  const { origin, motion } = cast.ownSweep;
  const start = mesh.bvh.links[leaf + Word.First];
  const end = start + mesh.bvh.links[leaf + Word.Count];
  // Triangles have no outside. A ray that starts on one is taken to be leaving it if it goes up.
  const earliest = ray.motion[1] > 0 ? ON_SURFACE : -ON_SURFACE;
  for (let triangle = start; triangle < end; triangle++) {
    const time = intersectTriangle(origin, motion, mesh.vertices, triangle * 9);
    if (!(time >= earliest && time < ray.limit + 2 * ON_SURFACE)) continue;
    cast.trial.rank = Math.max(time, 0);
    cast.trial.time = Math.min(cast.trial.rank, ray.limit);
    keepIfFirst(cast, ray, piece, triangle);
  }
}

function tryHull(cast: Cast, sweep: Sweep, piece: Piece, triangle: number): void {
  const hull = hullOf(cast.level.hulls, piece, triangle);
  if (sweepHull(sweep, hull, cast.trial) & STOPS) keepIfFirst(cast, sweep, piece, triangle);
}

function keepIfFirst(cast: Cast, sweep: Sweep, piece: Piece, triangle: number): void {
  const { trial, first } = cast;
  trial.piece = piece;
  trial.triangle = triangle;
  const isBefore = isRay(sweep) ? isFirstAlongRay : comesBefore;
  if (cast.hasHit && !isBefore(trial, first)) return;
  cast.first = trial;
  cast.trial = first;
  cast.hasHit = true;
  sweep.limit = Math.min(sweep.limit, trial.rank * PAST_TIES);
}

/** A ray's hit on a triangle has no plane yet to settle a tie. */
function isFirstAlongRay(hit: PartHit, other: PartHit): boolean {
  const lead =
    hit.rank - other.rank || bySlot(hit.piece, other.piece) || hit.triangle - other.triangle;
  return lead < 0;
}

/** Gives a ray's hit on a triangle its plane, with the normal on the ray's side. */
function faceRay(level: LevelState, hit: PartHit, placement: Placement, { motion }: Sweep): void {
  const normal = placeNormal(hit.normal, placement, hit.triangle);
  const length = Math.sqrt(dot(normal, normal)) * (dot(normal, motion) > 0 ? -1 : 1);
  for (let axis = 0; axis < 3; axis++) normal[axis] = normal[axis] / length + 0;
  const corners = placeTriangle(level.hulls.corners, placement, hit.triangle);
  hit.offset = normal[0] * corners[0] + normal[1] * corners[1] + normal[2] * corners[2];
}

function isRay({ skin }: Sweep): boolean {
  return skin === 0;
}

function bySlot(a: Piece, b: Piece): number {
  return rankOf(a.id) - rankOf(b.id);
}
