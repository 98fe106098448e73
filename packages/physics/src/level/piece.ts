// A piece is one thing in a level: a box, a ramp or a placed mesh. To users they all have box ids.
import type { Quat, Vec3 } from '@hillock/core';
import { type Id, MAX_SLOTS } from '@hillock/core/internal';
import { NONE } from '../broad-phase/bvh';
import type { Mesh } from '../geometry/mesh';
import { Bound, type Bounds, createBounds } from '../shapes/bounds';
import { boundBox, type Frame, type RampDirection } from '../shapes/box';
import type { Hull } from '../shapes/hull';
import { equal, vector } from '../vectors';
import { createPlacement, type Placement, placeMesh } from './placement';

/** Names a box or a mesh for as long as it is in its level. */
export type BoxId = Id<'box'>;

/**
 * A solid blocks from every side, a platform only from above, and a sensor not at all. A ladder
 * can be climbed, and its top is a platform.
 */
export type BoxKind = 'solid' | 'platform' | 'sensor' | 'ladder';

export const KINDS = ['solid', 'platform', 'sensor', 'ladder'] as const;

// A bit for each kind, in that order.
export const SOLID = 1;
export const PLATFORM = 2;
export const SENSOR = 4;
export const LADDER = 8;
/** Platforms and ladders. These two are written out, as a bundler keeps what it has to compute. */
export const ONE_WAY = 0b1010;
/** All but sensors. */
export const BLOCKING = 0b1011;

/** The options of a box or a mesh, checked and complete. */
export interface PieceSettings {
  /** Of a mesh, its position. The piece turns about it. */
  center: Vec3;
  /** Of a mesh, its scale. */
  size: Vec3;
  rotation: Quat | null;
  ramp: RampDirection | null;
  mesh: Mesh | null;
  kind: BoxKind;
  layers: number;
  grip: number;
  conveyor: Vec3 | null;
}

export interface Piece extends PieceSettings {
  id: BoxId;
  kindBit: number;
  bounds: Bounds;
  /** A box's, from when it is first met. It is empty once the box has moved since. */
  hull: Hull | null;
  /** Null unless it is a mesh. */
  placement: Placement | null;
  /** Null unless the piece moves, or did in the last step. */
  motion: Motion | null;
  /** Null until it first moves. */
  odometer: Odometer | null;
  /** Its node in one of the level's two trees. */
  leaf: number;
  /** It has moved or been changed, so it is in the tree of such pieces. */
  hasMoved: boolean;
}

export interface Motion {
  velocity: Vec3;
  spin: number;
  /** How far the last `stepLevel` moved it, and turned it. */
  shift: Vec3;
  turn: number;
}

/** The sum of every shift and turn. From two readings, a rider knows how far it has been left behind. */
export interface Odometer {
  travelled: Vec3;
  turned: number;
}

/** Builds a piece that keeps the vectors of `settings`. */
export function createPiece(id: number, settings: PieceSettings): Piece {
  const { center, size, rotation, ramp, mesh, kind, layers, grip, conveyor } = settings;
  const piece: Piece = {
    kindBit: 1 << KINDS.indexOf(kind),
    layers,
    hull: null,
    mesh,
    motion: null,
    id: id as BoxId,
    conveyor,
    grip,
    odometer: null,
    bounds: createBounds(),
    placement: mesh && createPlacement(mesh.internal, center),
    center,
    size,
    rotation,
    ramp,
    kind,
    leaf: NONE,
    hasMoved: false,
  };
  updateShape(piece);
  return piece;
}

/** Works out all that follows from where the piece is. */
export function updateShape(piece: Piece, scratch?: Frame): void {
  if (piece.placement) placeMesh(piece.placement, piece.bounds, piece);
  else boundBox(piece.bounds, piece, scratch);
  if (piece.hull) piece.hull.end = 0;
}

/** No part of the piece is further than this from the upright line that it turns about. */
export function radiusOf({ bounds, center }: Piece): number {
  const x = Math.max(center[0] - bounds[Bound.MinX], bounds[Bound.MaxX] - center[0]);
  const z = Math.max(center[2] - bounds[Bound.MinZ], bounds[Bound.MaxZ] - center[2]);
  return Math.sqrt(x * x + z * z);
}

export function createOdometer(): Odometer {
  return { travelled: vector(), turned: 0 };
}

export function hasSettings(piece: PieceSettings, settings: PieceSettings): boolean {
  return (
    equal(piece.center, settings.center) &&
    equal(piece.size, settings.size) &&
    piece.kind === settings.kind &&
    piece.ramp === settings.ramp &&
    piece.layers === settings.layers &&
    piece.grip === settings.grip &&
    piece.mesh?.internal.hash === settings.mesh?.internal.hash &&
    areSame(piece.rotation, settings.rotation) &&
    areSame(piece.conveyor, settings.conveyor)
  );
}

export function areSame(a: number[] | null, b: number[] | null): boolean {
  return a && b ? a.every((part, i) => part === b[i]) : a === b;
}

/** Sorts ids by slot, scenery first. Scenery is numbered from 1 and has no generation. */
export function rankOf(id: number): number {
  return id < MAX_SLOTS ? id : MAX_SLOTS + slotOf(id);
}

export function slotOf(id: number): number {
  return id & (MAX_SLOTS - 1);
}
