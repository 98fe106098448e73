import type { Vec3 } from '@hillock/core';
import { cornersOfTriangle } from '../level/parts';
import { ONE_WAY, type Piece } from '../level/piece';
import { type Level, listPieces, stateOf } from '../level/state';
import { cornersOf } from '../shapes/box';
import { equal } from '../vectors';
import { type BoxFilter, kindsOf, maskOf } from './filter';

/** A level as triangles in the world. */
export interface LevelGeometry {
  positions: Float64Array;
  indices: Uint32Array;
  /** For each triangle, 1 if it blocks only from above. */
  platforms: Uint8Array;
}

/** The corners of each face of a box, anticlockwise from outside. */
const FACES = [
  [0, 4, 6, 2],
  [1, 3, 7, 5],
  [0, 1, 5, 4],
  [2, 6, 7, 3],
  [0, 2, 3, 1],
  [4, 5, 7, 6],
];

/** Every box, ramp and mesh as it now stands, in the order of `listBoxes`, to draw or to bake. */
export function getLevelGeometry(level: Level, filter?: BoxFilter | null): LevelGeometry {
  const state = stateOf('getLevelGeometry', level);
  const kinds = kindsOf('getLevelGeometry', filter);
  const mask = maskOf('getLevelGeometry', filter);
  const pieces = listPieces(state).filter(
    ({ kindBit, layers }) => kindBit & kinds && layers & mask,
  );
  const total = pieces.reduce(
    (sum, { mesh, ramp }) => sum + (mesh?.triangleCount ?? (ramp ? 8 : 12)),
    0,
  );
  const positions = new Float64Array(total * 9);
  const platforms = new Uint8Array(total);
  let start = 0;
  for (const piece of pieces) {
    const end = piece.mesh ? writeMesh(positions, start, piece) : writeBox(positions, start, piece);
    if (piece.kindBit & ONE_WAY) platforms.fill(1, start, end);
    start = end;
  }
  const indices = new Uint32Array(start * 3).map((_, i) => i);
  return {
    positions: positions.subarray(0, start * 9),
    indices,
    platforms: platforms.subarray(0, start),
  };
}

/** Returns the number of the next triangle. */
function writeMesh(positions: Float64Array, start: number, piece: Piece): number {
  const order = piece.mesh?.internal.bvh.order ?? [];
  const isMirrored = piece.size[0] * piece.size[1] * piece.size[2] < 0;
  for (let i = 0; i < order.length; i++) {
    const [a, b, c] = cornersOfTriangle(piece, i);
    writeTriangle(positions, start + order[i], a, isMirrored ? c : b, isMirrored ? b : c);
  }
  return start + order.length;
}

function writeBox(positions: Float64Array, start: number, piece: Piece): number {
  const corners = cornersOf(piece);
  let end = start;
  for (const face of FACES) {
    for (let i = 1; i < 3; i++) {
      const [a, b, c] = [corners[face[0]], corners[face[i]], corners[face[i + 1]]];
      // At a ramp's foot, corners meet.
      if (!equal(a, b) && !equal(b, c) && !equal(c, a)) writeTriangle(positions, end++, a, b, c);
    }
  }
  return end;
}

function writeTriangle(positions: Float64Array, triangle: number, a: Vec3, b: Vec3, c: Vec3): void {
  for (let axis = 0; axis < 3; axis++) {
    positions[triangle * 9 + axis] = a[axis];
    positions[triangle * 9 + axis + 3] = b[axis];
    positions[triangle * 9 + axis + 6] = c[axis];
  }
}
