// What the readers of three.js and glTF share: many placed meshes become one geometry.
import { describeRange, reject } from '@hillock/core/internal';
import { MAX_COORDINATE } from '../limits';
import { placeCorners } from '../shapes/rotation';
import { checkTriangleCount } from './geometry';

/** Triangles in the world, ready for `createMesh`. */
export interface WorldGeometry {
  positions: Float32Array;
  indices: Uint32Array;
}

/** One mesh of a scene, wherever it is placed. */
export interface Source {
  /** For messages. */
  readonly name: string;
  readonly vertexCount: number;
  readonly triangleCount: number;
  /** A column-major 4 × 4 matrix for each copy. */
  readonly matrices: readonly ArrayLike<number>[];
  readVertex(vertex: number, out: number[]): void;
  /** The vertex at a corner. Triangle 0 has corners 0 to 2. */
  readIndex(corner: number): number;
}

/** Keeps the order of the sources, their copies and their triangles, and the way that each faces. */
export function mergeSources(fn: string, sources: readonly Source[]): WorldGeometry {
  const total = sources.reduce((sum, each) => sum + each.triangleCount * each.matrices.length, 0);
  checkTriangleCount(fn, total);
  const shapes = sources.map((source) => ({ ...source, ...readSource(fn, source) }));
  const size = shapes.reduce((sum, each) => sum + each.points.length * each.matrices.length, 0);
  const positions = new Float32Array(size);
  const indices = new Uint32Array(total * 3);
  let positionsEnd = 0;
  let indicesEnd = 0;
  for (const { name, matrices, points, corners } of shapes) {
    for (const m of matrices) {
      const isMirrored = determinantOf(m) < 0;
      for (let corner = 0; corner < corners.length; corner++) {
        const from = isMirrored ? corner + 2 - 2 * (corner % 3) : corner;
        indices[indicesEnd++] = positionsEnd / 3 + corners[from];
      }
      const basis = [m[0], m[1], m[2], m[4], m[5], m[6], m[8], m[9], m[10]];
      const placed = placeCorners(points.slice(), basis, [m[12], m[13], m[14]]);
      const bad = placed.find((value) => !(Math.abs(value) <= MAX_COORDINATE));
      if (bad !== undefined) refuse(fn, `where ${name} is placed`, bad);
      positions.set(placed, positionsEnd);
      positionsEnd += points.length;
    }
  }
  return { positions, indices };
}

/** Only the vertices in use are read, since many meshes may draw on one large buffer. */
function readSource(fn: string, source: Source): { points: number[]; corners: Uint32Array } {
  const { name, vertexCount } = source;
  const points: number[] = [];
  const corners = new Uint32Array(source.matrices.length > 0 ? source.triangleCount * 3 : 0);
  const renumbered = new Map<number, number>();
  const point = [0, 0, 0];
  for (let corner = 0; corner < corners.length; corner++) {
    const vertex = source.readIndex(corner);
    let number = renumbered.get(vertex);
    if (number === undefined) {
      if (!(Number.isInteger(vertex) && vertex >= 0 && vertex < vertexCount)) {
        reject(fn, `index ${corner} of ${name}`, describeRange(0, vertexCount - 1, true), vertex);
      }
      source.readVertex(vertex, point);
      for (const value of point)
        if (!Number.isFinite(value)) refuse(fn, `vertex ${vertex} of ${name}`, value);
      number = renumbered.size;
      renumbered.set(vertex, number);
      points.push(point[0], point[1], point[2]);
    }
    corners[corner] = number;
  }
  return { points, corners };
}

function determinantOf(m: ArrayLike<number>): number {
  return (
    m[0] * (m[5] * m[10] - m[6] * m[9]) -
    m[4] * (m[1] * m[10] - m[2] * m[9]) +
    m[8] * (m[1] * m[6] - m[2] * m[5])
  );
}

function refuse(fn: string, place: string, value: number): never {
  reject(fn, place, describeRange(-MAX_COORDINATE, MAX_COORDINATE), value);
}
