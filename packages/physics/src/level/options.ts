// What users say of a box or a mesh, and what they are told of one.
import type { Quat, ReadonlyQuat, ReadonlyVec3, Vec3 } from '@hillock/core';
import {
  checkNumber,
  checkOneOf,
  checkSize,
  checkSlips,
  checkVector,
  type Keys,
  MAX_SLOTS,
  type PassedKeys,
  reject,
} from '@hillock/core/internal';
import { isMesh, type Mesh } from '../geometry/mesh';
import { checkLayers, checkPoint, checkVelocity, MAX_COORDINATE, MAX_SPIN } from '../limits';
import { Bound } from '../shapes/bounds';
import { RAMPS, type RampDirection } from '../shapes/box';
import { readRotation } from '../shapes/rotation';
import { isZero, vector, ZERO } from '../vectors';
import { type BoxId, type BoxKind, KINDS, type Piece, type PieceSettings } from './piece';

/** A box, along the axes unless it has a `rotation`. */
export interface BoxShape {
  readonly center: ReadonlyVec3;
  readonly size: ReadonlyVec3;
  /** A quaternion, about the centre. */
  readonly rotation?: ReadonlyQuat | null;
  /** Cuts the box to a wedge that climbs from its bottom to its top in this direction. */
  readonly ramp?: RampDirection | null;
}

/** The options that boxes and meshes share. */
export interface SurfaceOptions {
  /** A bit for each layer that it is in. 1 by default. */
  readonly layers?: number;
  /** Scales the acceleration and friction of what stands on it. 1 by default. Ice is about 0.1. */
  readonly grip?: number;
  /** A velocity in the world, at which it carries what stands on it while it stays put itself. */
  readonly conveyor?: ReadonlyVec3 | null;
  /** As `setBoxVelocity` sets it. Scenery has none. */
  readonly velocity?: ReadonlyVec3 | null;
  /** As `setBoxSpin` sets it. Scenery has none. */
  readonly spin?: number;
}

/** What `addBox` takes. */
export interface BoxOptions extends BoxShape, SurfaceOptions {
  /** `'solid'` by default. */
  readonly kind?: BoxKind;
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

/** The options of either kind of piece, or what `getBox` gave. */
export type AnyOptions = Partial<
  BoxOptions & Omit<MeshOptions, 'kind'> & Pick<PieceInfo, 'bounds'>
>;

export const MAX_GRIP = 1e3;
export const MIN_SCALE = 1e-6;
export const MAX_SCALE = 1e6;

const DEFAULTS = {
  rotation: null,
  ramp: null,
  kind: 'solid',
  layers: 1,
  grip: 1,
  conveyor: null,
} as const;
const MESH_KINDS = ['solid', 'platform'] as const;

const SHARED_KEYS = { rotation: 0, kind: 0, layers: 0, grip: 0, conveyor: 0, velocity: 0, spin: 0 };
const BOX_KEYS: Keys<BoxOptions> = /* @__PURE__ */ Object.assign(
  { center: 0, size: 0, ramp: 0 },
  SHARED_KEYS,
);
const MESH_KEYS: Keys<MeshOptions> = /* @__PURE__ */ Object.assign(
  { mesh: 0, position: 0, scale: 0 },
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
  linvel: 'velocity',
  linearvelocity: 'velocity',
  angvel: 'spin',
  angularvelocity: 'spin',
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
  return mesh !== undefined && (isMesh(mesh) || !('size' in options));
}

/** Checks and copies `options`. What they leave out comes from `base`, then from the defaults. */
export function readBoxOptions(
  fn: string,
  options: AnyOptions,
  passed?: PassedKeys,
  base?: PieceSettings,
): PieceSettings {
  checkSlips(fn, 'box', options, BOX_KEYS, BOX_NAMES, passed);
  if (isMesh(options.mesh)) throw new TypeError(`${fn}: a box cannot have a mesh. Use addMesh.`);
  const { center = base?.center as Vec3, size = base?.size as Vec3 } = options;
  checkPoint(fn, 'center', center);
  checkSize(fn, 'size', size, MAX_COORDINATE);
  return readSettings(fn, options, base ?? DEFAULTS, { center, size, mesh: null });
}

/** As `readBoxOptions`. */
export function readMeshOptions(
  fn: string,
  options: AnyOptions,
  passed?: PassedKeys,
  base?: PieceSettings,
): PieceSettings {
  checkSlips(fn, 'options', options, MESH_KEYS, MESH_NAMES, passed);
  const { mesh = base?.mesh, position = base?.center ?? ZERO, scale = base?.size ?? 1 } = options;
  if (!isMesh(mesh)) reject(fn, 'mesh', 'a mesh from createMesh or createTerrain', mesh, 'mesh');
  if (options.ramp) throw new TypeError(`${fn}: only a box can be a ramp`);
  // What `getBox` gives may be handed back, if its centre and size still repeat its bounds.
  const { center, size, bounds } = options;
  if (
    (center ?? size) !== undefined &&
    `${center} ${size}` !== `${bounds?.center} ${bounds?.size}`
  ) {
    throw new TypeError(`${fn}: a mesh takes "position" and "scale", not "center" and "size"`);
  }
  checkPoint(fn, 'position', position);
  const factors = typeof scale === 'number' ? [scale, scale, scale] : scale;
  checkVector(fn, 'scale', factors, 3, -MAX_SCALE, MAX_SCALE);
  for (const factor of factors) {
    if (Math.abs(factor) < MIN_SCALE) reject(fn, 'scale', `at least ${MIN_SCALE} from 0`, factor);
  }
  return readSettings(fn, options, base ?? DEFAULTS, { center: position, size: factors, mesh });
}

function readSettings(
  fn: string,
  options: AnyOptions,
  base: Omit<PieceSettings, 'center' | 'size' | 'mesh'>,
  { center, size, mesh }: { center: ReadonlyVec3; size: ReadonlyVec3; mesh: Mesh | null },
): PieceSettings {
  const { rotation, ramp, kind, layers, grip, conveyor, velocity, spin } = options;
  if (ramp !== undefined) checkOneOf(fn, 'ramp', ramp, RAMPS);
  if (kind !== undefined) checkOneOf<BoxKind>(fn, 'kind', kind, mesh ? MESH_KINDS : KINDS);
  if (grip !== undefined) checkNumber(fn, 'grip', grip, 0, MAX_GRIP);
  if (velocity !== undefined) checkVelocity(fn, 'velocity', velocity ?? ZERO);
  if (spin !== undefined) checkNumber(fn, 'spin', spin, -MAX_SPIN, MAX_SPIN);
  return {
    center: vector(center),
    size: vector(size),
    rotation: rotation === undefined ? base.rotation : readRotation(fn, rotation),
    ramp: ramp === undefined ? base.ramp : ramp,
    mesh,
    kind: kind ?? base.kind,
    layers: layers === undefined ? base.layers : checkLayers(fn, 'layers', layers),
    grip: grip ?? base.grip,
    conveyor: conveyor === undefined ? base.conveyor : readConveyor(fn, conveyor),
  };
}

function readConveyor(fn: string, conveyor: ReadonlyVec3 | null): Vec3 | null {
  if (conveyor !== null) checkVelocity(fn, 'conveyor', conveyor);
  return conveyor && !isZero(conveyor) ? vector(conveyor) : null;
}

export function describePiece(piece: Piece): BoxInfo {
  const { id, mesh, kind, ramp, layers, grip, conveyor, motion } = piece;
  const bounds = { center: vector(piece.center), size: vector(piece.size) };
  for (let axis = 0; axis < 3 && (mesh || piece.rotation); axis++) {
    const least = piece.bounds[Bound.MinX + axis];
    const greatest = piece.bounds[Bound.MaxX + axis];
    bounds.center[axis] = (least + greatest) / 2;
    bounds.size[axis] = greatest - least;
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
