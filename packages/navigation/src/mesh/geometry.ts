// Checks of a geometry's flat lists.
import { checkInteger, checkNumber, checkNumberList, reject } from '@hillock/core/internal';
import { MAX_COORDINATE } from './limits';

/** Checks a list of x, y and z, and returns how many vertices it holds. */
export function checkPositions(fn: string, name: string, positions: ArrayLike<number>): number {
  checkNumberList(fn, name, positions);
  if (positions.length % 3 !== 0) reject(fn, `${name}.length`, 'a multiple of 3', positions.length);
  for (let at = 0; at < positions.length; at++) {
    const value = positions[at];
    if (typeof value === 'number' && Math.abs(value) <= MAX_COORDINATE) continue;
    checkNumber(fn, `${name}[${at}]`, value, -MAX_COORDINATE, MAX_COORDINATE);
  }
  return positions.length / 3;
}

/** Checks three vertex numbers a triangle. Without any, every three vertices are a triangle. */
export function readIndices(
  fn: string,
  name: string,
  indices: ArrayLike<number> | null | undefined,
  vertexCount: number,
  maxTriangles: number,
): ArrayLike<number> {
  const list = indices ?? new Uint32Array(vertexCount).map((_, vertex) => vertex);
  checkNumberList(fn, name, list);
  const counted = indices ? `${name}.length` : `without ${name}, the count of vertices`;
  if (list.length % 3 !== 0) reject(fn, counted, 'a multiple of 3', list.length);
  checkInteger(fn, 'the count of triangles', list.length / 3, 0, maxTriangles);
  for (let at = 0; at < list.length; at++) {
    const vertex = list[at];
    if (Number.isInteger(vertex) && vertex >= 0 && vertex < vertexCount) continue;
    checkInteger(fn, `${name}[${at}]`, vertex, 0, vertexCount - 1);
  }
  return list;
}
