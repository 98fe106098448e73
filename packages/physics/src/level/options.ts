// What users say of a box or a mesh, and what they are told of one.
import type { Quat, ReadonlyQuat, ReadonlyVec3, Vec3 } from '@hillock/core';
import {
  checkNumber,
  checkObject,
  checkOneOf,
  checkSize,
  checkSlips,
  checkVector,
  type Keys,
  MAX_SLOTS,
  reject,
} from '@hillock/core/internal';
import { checkMesh, type Mesh } from '../geometry/mesh';
import { checkLayers, checkPoint, checkVelocity, MAX_COORDINATE } from '../limits';
import type { RampDirection } from '../shapes/box';
import { readRotation } from '../shapes/rotation';
import { isZero, vector } from '../vectors';
import { type BoxId, type BoxKind, KINDS, type Piece, type PieceSettings } from './piece';

/** A box, along the axes unless it has a `rotation`. */
export interface BoxShape {
  readonly center: ReadonlyVec3;
  readonly size: ReadonlyVec3;
  /** A quaternion, about the centre. */
  readonly rotation?: ReadonlyQuat | null;
}

/** The options that boxes and meshes share. */
export interface SurfaceOptions {
  /** A bit for each layer that it is in. 1 by default. */
  readonly layers?: number;
  /** Scales the acceleration and friction of what stands on it. 1 by default. Ice is about 0.1. */
  readonly grip?: number;
  /** A velocity in the world, at which it carries what stands on it while it stays put itself. */
  readonly conveyor?: ReadonlyVec3 | null;
}

/** What `addBox` takes. */
export interface BoxOptions extends BoxShape, SurfaceOptions {
  /** `'solid'` by default. */
  readonly kind?: BoxKind;
  /** Cuts the box to a wedge that climbs from its bottom to its top in this direction. */
  readonly ramp?: RampDirection | null;
}

/** What `addMesh` takes. The mesh is scaled, then rotated, then moved to `position`. */
export interface MeshOptions extends SurfaceOptions {
  readonly mesh: Mesh;
  readonly position?: ReadonlyVec3;
  /** A quaternion. */
  readonly rotation?: ReadonlyQuat | null;
  /** For every axis, or for each. A negative one mirrors. */
  readonly scale?: number | ReadonlyVec3;
  /** `'solid'` by default. */
  readonly kind?: 'solid' | 'platform';
}

/** What `getBox` tells of both boxes and meshes. */
export interface PieceInfo {
  id: BoxId;
  /** Of a mesh, these two repeat `bounds`. */
  center: Vec3;
  size: Vec3;
  rotation: Quat;
  ramp: RampDirection | null;
  layers: number;
  grip: number;
  conveyor: Vec3 | null;
  velocity: Vec3;
  spin: number;
  /** A box along the world's axes that holds all of it. */
  bounds: { center: Vec3; size: Vec3 };
  /** It is scenery, so it cannot be changed or removed. */
  fixed: boolean;
}

/** A copy of a box or a mesh as it stands. Tell them apart by `mesh`. */
export type BoxInfo = PieceInfo &
  (
    | { kind: BoxKind; mesh?: undefined }
    | { kind: 'solid' | 'platform'; mesh: Mesh; position: Vec3; scale: Vec3 }
  );

export const RAMPS = [null, '+x', '-x', '+z', '-z'] as const;
export const MAX_GRIP = 1e3;
export const MIN_SCALE = 1e-6;
export const MAX_SCALE = 1e6;

const SHARED_KEYS = { rotation: true, kind: true, layers: true, grip: true, conveyor: true };
const BOX_KEYS: Keys<BoxOptions> = /* @__PURE__ */ Object.assign(
  { center: true, size: true, ramp: true },
  SHARED_KEYS,
);
const MESH_KEYS: Keys<MeshOptions> = /* @__PURE__ */ Object.assign(
  { mesh: true, position: true, scale: true },
  SHARED_KEYS,
);

const SHARED_NAMES = {
  type: 'kind',
  sensor: 'kind',
  issensor: 'kind',
  istrigger: 'kind',
  oneway: 'kind',
  quaternion: 'rotation',
  orientation: 'rotation',
  angle: 'rotation',
  friction: 'grip',
};
const BOX_NAMES = /* @__PURE__ */ Object.assign(
  { position: 'center', halfextents: 'size', scale: 'size' },
  SHARED_NAMES,
);
const MESH_NAMES = /* @__PURE__ */ Object.assign(
  { translation: 'position', geometry: 'mesh' },
  SHARED_NAMES,
);

/** People hang a drawn `mesh` on their boxes, so it takes more than that key to make one of these. */
export function isMeshOptions(options: BoxOptions | MeshOptions): options is MeshOptions {
  const mesh = (options as Partial<MeshOptions> | null)?.mesh;
  return mesh !== undefined && (!!mesh?.internal?.bvh || !('size' in options));
}

/** Checks and copies `options`. What they leave out comes from `base`, then from the defaults. */
export function readBoxOptions(
  fn: string,
  options: Partial<BoxOptions>,
  base?: PieceSettings,
): PieceSettings {
  checkSlips(fn, 'box', options, BOX_KEYS, BOX_NAMES);
  if ((options as MeshOptions).mesh?.internal?.bvh) {
    throw new TypeError(`${fn}: a box cannot have a mesh. Use addMesh.`);
  }
  const {
    center = base?.center as Vec3,
    size = base?.size as Vec3,
    ramp = base?.ramp ?? null,
  } = options;
  checkPoint(fn, 'center', center);
  checkSize(fn, 'size', size, MAX_COORDINATE);
  const settings = readSharedOptions(fn, options, base, KINDS);
  settings.center = vector(center);
  settings.size = vector(size);
  settings.ramp = checkOneOf(fn, 'ramp', ramp, RAMPS);
  return settings;
}

/** As `readBoxOptions`. */
export function readMeshOptions(
  fn: string,
  options: Partial<MeshOptions>,
  base?: PieceSettings,
): PieceSettings {
  checkObject(fn, 'options', options);
  // What `getBox` gives may be handed back, if its centre and size still repeat its bounds.
  const { center, size, bounds } = options as Partial<PieceInfo>;
  const isHandedBack = bounds && `${center} ${size}` === `${bounds.center} ${bounds.size}`;
  const names = isHandedBack ? MESH_NAMES : { ...MESH_NAMES, center: 'position', size: 'scale' };
  checkSlips(fn, 'options', options, MESH_KEYS, names);
  const {
    mesh = base?.mesh as Mesh,
    position = base?.center ?? vector(),
    scale = base?.size ?? 1,
  } = options;
  checkMesh(fn, mesh);
  if ((options as BoxOptions).ramp) throw new TypeError(`${fn}: only a box can be a ramp`);
  checkPoint(fn, 'position', position);
  const factors = typeof scale === 'number' ? [scale, scale, scale] : scale;
  checkVector(fn, 'scale', factors, 3, -MAX_SCALE, MAX_SCALE);
  for (const factor of factors) {
    if (Math.abs(factor) < MIN_SCALE) reject(fn, 'scale', `at least ${MIN_SCALE} from 0`, factor);
  }
  const settings = readSharedOptions(fn, options, base, ['solid', 'platform']);
  settings.center = vector(position);
  settings.size = vector(factors);
  settings.mesh = mesh;
  return settings;
}

function readSharedOptions(
  fn: string,
  options: Partial<BoxOptions>,
  base: PieceSettings | undefined,
  kinds: readonly BoxKind[],
): PieceSettings {
  const {
    rotation = base?.rotation,
    kind = base?.kind ?? 'solid',
    layers = base?.layers ?? 1,
    grip = base?.grip ?? 1,
    conveyor = base?.conveyor ?? null,
  } = options;
  if (conveyor !== null) checkVelocity(fn, 'conveyor', conveyor);
  return {
    center: vector(),
    size: vector(),
    rotation: readRotation(fn, rotation),
    ramp: null,
    mesh: null,
    kind: checkOneOf(fn, 'kind', kind, kinds),
    layers: checkLayers(fn, 'layers', layers),
    grip: checkNumber(fn, 'grip', grip, 0, MAX_GRIP),
    conveyor: conveyor && !isZero(vector(conveyor)) ? vector(conveyor) : null,
  };
}

export function describePiece(piece: Piece): BoxInfo {
  const { id, mesh, kind, ramp, layers, grip, conveyor, motion } = piece;
  const bounds = { center: vector(piece.center), size: vector(piece.size) };
  for (let axis = 0; axis < 3 && (mesh || piece.rotation); axis++) {
    bounds.center[axis] = (piece.bounds[axis] + piece.bounds[axis + 3]) / 2;
    bounds.size[axis] = piece.bounds[axis + 3] - piece.bounds[axis];
  }
  const { center, size } = mesh ? bounds : piece;
  const info: BoxInfo = {
    id,
    center: vector(center),
    size: vector(size),
    rotation: piece.rotation ? [...piece.rotation] : [0, 0, 0, 1],
    kind,
    ramp,
    layers,
    grip,
    conveyor: conveyor && vector(conveyor),
    velocity: vector(motion?.velocity),
    spin: motion?.spin ?? 0,
    bounds,
    fixed: id < MAX_SLOTS,
  };
  if (!mesh) return info;
  return { ...info, mesh, position: vector(piece.center), scale: vector(piece.size) } as BoxInfo;
}
