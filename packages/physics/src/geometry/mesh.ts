import { checksum } from '@hillock/core';
import { buildBvh } from '../broad-phase/build';
import type { Bvh } from '../broad-phase/bvh';
import { type Bounds, boundCorners, createBounds } from '../shapes/bounds';
import { type Geometry, readTriangles } from './geometry';

/** Triangles, indexed for collision. It never changes, so any number of levels can share it. */
export interface Mesh {
  readonly triangleCount: number;
  /** Not API: it may change in any release. */
  readonly internal: MeshData;
}

export interface MeshData {
  /** Nine numbers for each triangle, in the order of the BVH's leaves. */
  readonly vertices: Float32Array | Float64Array;
  /** The number that each of those triangles had in the geometry as given. */
  readonly order: Uint32Array;
  readonly bvh: Bvh;
  readonly bounds: Bounds;
  /** 53 bits that follow from the triangles as given. Saves name the mesh by it. */
  readonly hash: number;
}

/** Copies and indexes triangles, for `addMesh`. They block from both sides. */
export function createMesh(geometry: Geometry): Mesh {
  return indexTriangles(readTriangles('createMesh', geometry));
}

/** Builds a mesh from nine numbers a triangle, which have been checked. */
export function indexTriangles(triangles: Float32Array | Float64Array): Mesh {
  const { bvh, order } = buildBvh(triangles);
  const vertices = triangles.slice();
  for (let i = 0; i < order.length; i++) {
    for (let part = 0; part < 9; part++) vertices[i * 9 + part] = triangles[order[i] * 9 + part];
  }
  const bounds = boundCorners(createBounds(), order.length > 0 ? triangles : [0, 0, 0]);
  const internal = { vertices, order, bvh, bounds, hash: hashTriangles(triangles) };
  return Object.freeze({ triangleCount: order.length, internal });
}

/** A copy of a mesh's nine numbers a triangle, in the order in which they were given. */
export function trianglesOf({ internal: { vertices, order } }: Mesh): Float32Array | Float64Array {
  const triangles = vertices.slice();
  for (let i = 0; i < order.length; i++) {
    for (let part = 0; part < 9; part++) triangles[order[i] * 9 + part] = vertices[i * 9 + part];
  }
  return triangles;
}

export function hashTriangles(triangles: Float32Array | Float64Array): number {
  const bytes = new Uint8Array(triangles.buffer, triangles.byteOffset, triangles.byteLength);
  // Out of step by a byte, the same checksum reads other words, and so gives 21 bits more.
  return (checksum(bytes.subarray(1)) >>> 11) * 0x100000000 + checksum(bytes);
}

export function isMesh(value: unknown): value is Mesh {
  return (value as Mesh | undefined)?.internal?.bvh !== undefined;
}
