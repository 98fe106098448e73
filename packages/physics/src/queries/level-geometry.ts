import { ONE_WAY, type Piece } from '../level/piece';
import { type Placement, placeTriangle } from '../level/placement';
import { type Level, listPieces, stateOf } from '../level/state';
import type { Corners } from '../shapes/bounds';
import { frameOf } from '../shapes/box';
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
  const kinds = kindsOf('getLevelGeometry', state, filter);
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
    const { placement } = piece;
    const end = placement
      ? writeMesh(positions, start, piece, placement)
      : writeBox(positions, start, piece);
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
function writeMesh(
  positions: Float64Array,
  start: number,
  { size }: Piece,
  placement: Placement,
): number {
  const { order } = placement.mesh;
  const winding = size[0] * size[1] * size[2] < 0 ? [0, 2, 1] : [0, 1, 2];
  const corners: Corners = [];
  for (let i = 0; i < order.length; i++) {
    writeTriangle(positions, start + order[i], placeTriangle(corners, placement, i), winding);
  }
  return start + order.length;
}

function writeBox(positions: Float64Array, start: number, piece: Piece): number {
  const { corners } = frameOf(piece);
  const meet = (a: number, b: number): boolean =>
    [0, 1, 2].every((axis) => corners[a * 3 + axis] === corners[b * 3 + axis]);
  let end = start;
  for (const face of FACES) {
    for (let i = 1; i < 3; i++) {
      const [a, b, c] = [face[0], face[i], face[i + 1]];
      // At a ramp's foot, corners meet.
      if (!meet(a, b) && !meet(b, c) && !meet(c, a))
        writeTriangle(positions, end++, corners, [a, b, c]);
    }
  }
  return end;
}

function writeTriangle(
  positions: Float64Array,
  triangle: number,
  corners: Corners,
  chosen: number[],
): void {
  for (let i = 0; i < 3; i++) {
    for (let axis = 0; axis < 3; axis++)
      positions[triangle * 9 + i * 3 + axis] = corners[chosen[i] * 3 + axis];
  }
}
