// Pieces and meshes as they are laid out in saves.
import type { Quat, SavedFields, SourceFields } from '@hillock/core';
import { hashTriangles, type Mesh, trianglesOf } from '../geometry/mesh';
import { POINT_FIELD, VELOCITY_FIELD } from '../limits';
import { RAMPS } from '../shapes/box';
import { isUnitQuat } from '../shapes/rotation';
import { vector } from '../vectors';
import type { MeshStore } from './mesh-store';
import { MAX_GRIP, MAX_SCALE, MIN_SCALE } from './options';
import { KINDS, type PieceSettings } from './piece';

/** All that version 1 knew of a piece. */
export const BOX_FIELDS = {
  center: POINT_FIELD,
  size: { type: 'vec3', min: 5e-324, max: 1e8 },
  kind: { oneOf: KINDS },
  ramp: { oneOf: RAMPS },
  layers: 'i32',
} as const;

const EXTRA_FIELDS = {
  // A plain box spends one byte on all of these.
  extras: {
    nullable: {
      fields: {
        rotation: {
          nullable: { list: { type: 'f64', min: -2, max: 2 }, minLength: 4, maxLength: 4 },
        },
        grip: { type: 'f64', min: 0, max: MAX_GRIP },
        conveyor: { nullable: VELOCITY_FIELD },
        mesh: {
          nullable: { fields: { hash: 'u53', scale: { type: 'vec3', min: -1e6, max: MAX_SCALE } } },
        },
      },
    },
  },
} as const;

const PIECE_FIELDS = /* @__PURE__ */ Object.assign({}, BOX_FIELDS, EXTRA_FIELDS);
export const PIECE_FIELD = { fields: PIECE_FIELDS } as const;

export type PieceRecord = SavedFields<typeof PIECE_FIELDS>;

/** Nine numbers a triangle, in one of the two arrays. */
const MESH_FIELDS = {
  hash: 'u53',
  narrow: { array: 'f32', min: -1e8, max: 1e8, maxLength: 45e6 },
  wide: { array: 'f64', min: -1e8, max: 1e8, maxLength: 45e6 },
} as const;

export const MESH_FIELD = { constant: { fields: MESH_FIELDS } } as const;

export type MeshRecord = SavedFields<typeof MESH_FIELDS>;

/** What saves need to know of a level's scenery, worked out once. */
export interface SavedScenery {
  records: PieceRecord[];
  meshes: Mesh[];
  checksum: number | null;
}

/** Levels share meshes, so this belongs to none of them. */
const meshRecords = /* @__PURE__ */ new WeakMap<Mesh, SourceFields<typeof MESH_FIELDS>>();

export function recordPiece(piece: PieceSettings): PieceRecord {
  const { center, size, kind, ramp, layers, rotation, grip, conveyor } = piece;
  const mesh = piece.mesh && { hash: piece.mesh.internal.hash, scale: size };
  const isPlain = !rotation && grip === 1 && !conveyor && !mesh;
  const extras = isPlain ? null : { rotation, grip, conveyor, mesh };
  return { center, size: mesh ? [1, 1, 1] : size, kind, ramp, layers, extras };
}

export function upgradeBox(box: SavedFields<typeof BOX_FIELDS>): PieceRecord {
  return { ...box, extras: null };
}

/** What is wrong with a piece that has been read, if anything. */
export function checkPiece({ kind, ramp, extras }: PieceRecord): string | false {
  if (extras?.rotation && !isUnitQuat(extras.rotation)) return 'a rotation is not of unit length';
  if (!extras?.mesh) return false;
  if (extras.mesh.scale.some((factor) => Math.abs(factor) < MIN_SCALE))
    return 'a mesh is scaled to nothing';
  return (
    (ramp !== null || (kind !== 'solid' && kind !== 'platform')) &&
    'a mesh is of a kind that only a box can be'
  );
}

/** The store has the mesh that the record names, if it names one. */
export function settingsOf(record: PieceRecord, meshes: MeshStore): PieceSettings {
  const { center, size, kind, ramp, layers, extras } = record;
  return {
    center: vector(center),
    size: vector(extras?.mesh?.scale ?? size),
    rotation: (extras?.rotation?.slice() as Quat | undefined) ?? null,
    ramp,
    mesh: (extras?.mesh && meshes.byHash.get(extras.mesh.hash)?.mesh) ?? null,
    kind,
    layers,
    grip: extras?.grip ?? 1,
    conveyor: extras?.conveyor ?? null,
  };
}

/** Always the same object for one mesh, so the format encodes it once. It holds no copy itself. */
export function recordMesh(mesh: Mesh): SourceFields<typeof MESH_FIELDS> {
  const isNarrow = mesh.internal.vertices.BYTES_PER_ELEMENT === 4;
  const record = meshRecords.get(mesh) ?? {
    hash: mesh.internal.hash,
    get narrow() {
      return isNarrow ? trianglesOf(mesh) : [];
    },
    get wide() {
      return isNarrow ? [] : trianglesOf(mesh);
    },
  };
  meshRecords.set(mesh, record);
  return record;
}

export function trianglesIn({ narrow, wide }: MeshRecord): Float32Array | Float64Array {
  return wide.length > 0 ? wide : narrow;
}

/** What is wrong with a mesh that has been read, if anything. */
export function checkMeshRecord(record: MeshRecord): string | false {
  // A load that found the level's own mesh in the bytes hands that record back, and it is sound.
  if (Object.getOwnPropertyDescriptor(record, 'wide')?.get) return false;
  const triangles = trianglesIn(record);
  const isSound = triangles.length % 9 === 0 && hashTriangles(triangles) === record.hash;
  return !isSound && 'the triangles of a mesh are not those that its hash names';
}
