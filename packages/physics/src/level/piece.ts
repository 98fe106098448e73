// A piece is one thing in a level: a box, a ramp or a placed mesh. To users they all have box ids.
import type { Quat, Vec3 } from '@hillock/core';
import { type Id, MAX_SLOTS } from '@hillock/core/internal';
import type { Mesh } from '../geometry/mesh';
import { type RampDirection, setBoxHull } from '../shapes/box';
import { createHull, type Hull } from '../shapes/hull';
import { type Basis, createBasis, setBasis } from '../shapes/rotation';
import { createBounds, equal, scale, vector } from '../vectors';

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
  bounds: number[];
  /** A box's or a ramp's slabs. Those of a mesh's triangles are worked out as they are needed. */
  hull: Hull;
  /** Null unless it is a mesh. */
  placement: Placement | null;
  /** No other piece has this number, nor this one once it has moved. It keys the cache of hulls. */
  stamp: number;
  /** Null unless the piece moves, or did in the last step. */
  motion: Motion | null;
  /** Null until it first moves. */
  odometer: Odometer | null;
  /** Its node in the index, or −1. */
  leaf: number;
  /** It has moved, so it is indexed apart from the pieces that never do. */
  restless: boolean;
}

/** A mesh's own axes in the world, scaled, and the rows of their inverse. */
export interface Placement {
  basis: Basis;
  inverse: Basis;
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

let lastStamp = 0;

/** Builds a piece that keeps the vectors of `settings`. */
export function createPiece(id: number, settings: PieceSettings): Piece {
  const { center, size, rotation, ramp, mesh, kind, layers, grip, conveyor } = settings;
  const piece: Piece = {
    kindBit: 1 << KINDS.indexOf(kind),
    layers,
    hull: createHull(),
    mesh,
    stamp: 0,
    motion: null,
    id: id as BoxId,
    conveyor,
    grip,
    odometer: null,
    bounds: createBounds(),
    placement: mesh && { basis: createBasis(), inverse: createBasis() },
    center,
    size,
    rotation,
    ramp,
    kind,
    leaf: -1,
    restless: false,
  };
  updateShape(piece);
  return piece;
}

/** Works out all that follows from where the piece is. */
export function updateShape(piece: Piece): void {
  const { mesh, placement, bounds, center, size } = piece;
  if (!mesh || !placement) {
    setBoxHull(piece.hull, bounds, piece);
    return;
  }
  piece.stamp = ++lastStamp;
  const { basis, inverse } = placement;
  const [least, greatest] = mesh.internal.extent;
  setBasis(basis, piece.rotation);
  for (let axis = 0; axis < 3; axis++) {
    scale(inverse[axis], basis[axis], 1 / size[axis]);
    scale(basis[axis], basis[axis], size[axis]);
  }
  for (let axis = 0; axis < 3; axis++) {
    bounds[axis] = bounds[axis + 3] = center[axis];
    for (let own = 0; own < 3; own++) {
      const from = basis[own][axis] * least[own];
      const to = basis[own][axis] * greatest[own];
      bounds[axis] += Math.min(from, to);
      bounds[axis + 3] += Math.max(from, to);
    }
  }
}

/** No part of the piece is further than this from the upright line that it turns about. */
export function radiusOf({ bounds, center }: Piece): number {
  const x = Math.max(center[0] - bounds[0], bounds[3] - center[0]);
  const z = Math.max(center[2] - bounds[2], bounds[5] - center[2]);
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
  return id < MAX_SLOTS ? id : MAX_SLOTS + (id & (MAX_SLOTS - 1));
}
