// A part is the unit of collision: a whole box or ramp, or one triangle of a mesh. Each is convex.
import { NONE, nextLeafIn, startWalk, Word } from '../broad-phase/bvh';
import { Bound, type Bounds, touches } from '../shapes/bounds';
import type { Hit } from '../shapes/sweep';
import { vector } from '../vectors';
import { type Piece, rankOf } from './piece';
import { type Placement, regionInOwnSpace } from './placement';

/** A list of parts, in no promised order. */
export interface Parts {
  /** The piece of each. Its length is the list's. */
  pieces: Piece[];
  /** Each one's place in its mesh's `vertices`, or `WHOLE`. */
  triangles: number[];
  bounds: Bounds;
}

export const WHOLE = -1;

/** A hit, and the part that it is on. */
export interface PartHit extends Hit {
  piece: Piece;
  triangle: number;
  /** The height of the part's highest point. Only a body's sweeps give it. */
  top: number;
}

/** A hit to be filled in. It has no piece until then. */
export function createPartHit(): PartHit {
  return {
    piece: null as never,
    triangle: WHOLE,
    top: 0.5,
    time: 0.5,
    rank: 0.5,
    offset: 0.5,
    surfaceY: 0.5,
    normal: vector(),
    point: vector(),
  };
}

/** Appends the parts of `piece` whose bounds touch `region`. */
export function collectParts(parts: Parts, piece: Piece, region: Bounds): void {
  const { placement } = piece;
  if (!placement) {
    const at = parts.pieces.length * Bound.Size;
    for (let i = 0; i < Bound.Size; i++) parts.bounds[at + i] = piece.bounds[i];
    if (touches(parts.bounds, at, region)) addPart(parts, piece, WHOLE);
    return;
  }
  const { bvh } = placement.mesh;
  const ownRegion = regionInOwnSpace(placement, region);
  startWalk(bvh);
  for (let leaf = nextLeafIn(bvh, ownRegion); leaf !== NONE; leaf = nextLeafIn(bvh, ownRegion)) {
    const first = bvh.links[leaf + Word.First];
    for (let triangle = first; triangle < first + bvh.links[leaf + Word.Count]; triangle++) {
      const at = parts.pieces.length * Bound.Size;
      boundTriangle(parts.bounds, at, placement, triangle);
      if (touches(parts.bounds, at, region)) addPart(parts, piece, triangle);
    }
  }
}

/** Appends the places of the parts whose bounds touch `region`. A step spends its time here. */
export function collectTouching(out: number[], { pieces, bounds }: Parts, region: Bounds): void {
  for (let i = 0, at = 0, count = pieces.length; i < count; i++, at += Bound.Size) {
    if (touches(bounds, at, region)) out.push(i);
  }
}

/** The number that a triangle had in the geometry as given. A box has none. */
export function numberOf({ placement }: Piece, triangle: number): number | undefined {
  return placement?.mesh.order[triangle];
}

/**
 * Whether `hit` comes before `other`, if there is one. Shape settles a tie before ids do, so that
 * neither the order of a list nor that of the level changes where a body goes.
 */
export function comesBefore(hit: PartHit, other: PartHit | null): boolean {
  if (!other) return true;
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
    rankOf(hit.piece.id) - rankOf(other.piece.id) ||
    hit.triangle - other.triangle;
  return lead < 0;
}

function addPart({ pieces, triangles }: Parts, piece: Piece, triangle: number): void {
  triangles[pieces.length] = triangle;
  pieces.push(piece);
}

function boundTriangle(list: Bounds, at: number, placement: Placement, triangle: number): void {
  const { basis, position } = placement;
  const { vertices } = placement.mesh;
  const from = triangle * 9;
  while (list.length < at + Bound.Size) list.push(0);
  for (let axis = 0; axis < 3; axis++) {
    const x = basis[axis];
    const y = basis[3 + axis];
    const z = basis[6 + axis];
    const a = x * vertices[from] + y * vertices[from + 1] + z * vertices[from + 2];
    const b = x * vertices[from + 3] + y * vertices[from + 4] + z * vertices[from + 5];
    const c = x * vertices[from + 6] + y * vertices[from + 7] + z * vertices[from + 8];
    list[at + Bound.MinX + axis] = Math.min(a, b, c) + position[axis];
    list[at + Bound.MaxX + axis] = Math.max(a, b, c) + position[axis];
  }
}
