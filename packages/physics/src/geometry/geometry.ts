import {
  checkNumberList,
  checkSlips,
  describeRange,
  type Keys,
  reject,
} from '@hillock/core/internal';
import { MAX_COORDINATE, MAX_TRIANGLES } from '../limits';

/** Triangles, as an exporter or an engine has them. */
export interface Geometry {
  /** x, y and z for each vertex. */
  readonly positions: ArrayLike<number>;
  /** Three vertices for each triangle. Without it, each three vertices in turn make one. */
  readonly indices?: ArrayLike<number>;
}

const KEYS: Keys<Geometry> = { positions: true, indices: true };
const OTHER_NAMES = {
  vertices: 'positions',
  index: 'indices',
  triangles: 'indices',
  cells: 'indices',
  faces: 'indices',
};

/** Checks a geometry, and returns its nine numbers a triangle: in 32 bits, if that loses nothing. */
export function readTriangles(fn: string, geometry: Geometry): Float32Array | Float64Array {
  checkSlips(fn, 'geometry', geometry, KEYS, OTHER_NAMES);
  const { positions, indices } = geometry;
  checkNumberList(fn, 'positions', positions);
  if (indices) checkNumberList(fn, 'indices', indices);
  checkMultiple(fn, 'positions', positions, indices ? 3 : 9);
  if (indices) checkMultiple(fn, 'indices', indices, 3);
  const corners = indices ? indices.length : positions.length / 3;
  checkTriangleCount(fn, corners / 3);

  let isNarrow = true;
  for (let i = 0; i < positions.length; i++) {
    const value = positions[i];
    if (!(typeof value === 'number' && Math.abs(value) <= MAX_COORDINATE)) {
      reject(fn, `positions[${i}]`, describeRange(-MAX_COORDINATE, MAX_COORDINATE), value);
    }
    if (Math.fround(value) !== value) isNarrow = false;
  }
  const triangles = isNarrow ? new Float32Array(corners * 3) : new Float64Array(corners * 3);
  const vertexCount = positions.length / 3;
  for (let corner = 0; corner < corners; corner++) {
    const vertex = indices ? indices[corner] : corner;
    if (!(Number.isInteger(vertex) && vertex >= 0 && vertex < vertexCount)) {
      reject(fn, `indices[${corner}]`, describeRange(0, vertexCount - 1, true), vertex);
    }
    // Adding 0 makes −0 into 0, as a save does, so that a mesh has one hash.
    for (let axis = 0; axis < 3; axis++)
      triangles[corner * 3 + axis] = positions[vertex * 3 + axis] + 0;
  }
  return triangles;
}

export function checkTriangleCount(fn: string, count: number): void {
  if (count > MAX_TRIANGLES)
    reject(fn, 'the number of triangles', `at most ${MAX_TRIANGLES}`, count);
}

function checkMultiple(fn: string, name: string, list: ArrayLike<number>, of: number): void {
  if (list.length % of !== 0) reject(fn, `${name}.length`, `a multiple of ${of}`, list.length);
}
