import { checksum, type Vec3 } from '@hillock/core';
import { reject } from '@hillock/core/internal';
import { type Bvh, buildBvh } from '../broad-phase/bvh';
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
  readonly bvh: Bvh;
  /** The least and the greatest corner. */
  readonly extent: readonly [Vec3, Vec3];
  /** 53 bits that follow from the triangles as given. Saves name the mesh by it. */
  readonly hash: number;
}

/** Copies and indexes triangles, for `addMesh`. They block from both sides. */
export function createMesh(geometry: Geometry): Mesh {
  return indexTriangles(readTriangles('createMesh', geometry));
}

/** Builds a mesh from nine numbers a triangle, which have been checked. */
export function indexTriangles(triangles: Float32Array | Float64Array): Mesh {
  const bvh = buildBvh(triangles);
  const { order } = bvh;
  const vertices = triangles.slice();
  for (let i = 0; i < order.length; i++) {
    for (let part = 0; part < 9; part++) vertices[i * 9 + part] = triangles[order[i] * 9 + part];
  }
  const internal = { vertices, bvh, extent: extentOf(triangles), hash: hashTriangles(triangles) };
  return Object.freeze({ triangleCount: order.length, internal });
}

/** A copy of a mesh's nine numbers a triangle, in the order in which they were given. */
export function trianglesOf({ internal: { vertices, bvh } }: Mesh): Float32Array | Float64Array {
  const triangles = vertices.slice();
  for (let i = 0; i < bvh.order.length; i++) {
    for (let part = 0; part < 9; part++)
      triangles[bvh.order[i] * 9 + part] = vertices[i * 9 + part];
  }
  return triangles;
}

export function hashTriangles({
  buffer,
  byteOffset,
  byteLength,
}: Float32Array | Float64Array): number {
  const bytes = new Uint8Array(buffer, byteOffset, byteLength);
  // Out of step by a byte, the same checksum reads other words, and so gives 21 bits more.
  return (checksum(bytes.subarray(1)) >>> 11) * 0x100000000 + checksum(bytes);
}

export function checkMesh(fn: string, mesh: Mesh): void {
  if (!mesh?.internal?.bvh)
    reject(fn, 'mesh', 'a mesh from createMesh or createTerrain', mesh, 'mesh');
}

function extentOf(triangles: Float32Array | Float64Array): [Vec3, Vec3] {
  const least: Vec3 = [0, 0, 0];
  const greatest: Vec3 = [0, 0, 0];
  for (let axis = 0; axis < 3 && triangles.length > 0; axis++) {
    let low = Infinity;
    let high = -Infinity;
    for (let i = axis; i < triangles.length; i += 3) {
      if (triangles[i] < low) low = triangles[i];
      if (triangles[i] > high) high = triangles[i];
    }
    least[axis] = low;
    greatest[axis] = high;
  }
  return [least, greatest];
}
