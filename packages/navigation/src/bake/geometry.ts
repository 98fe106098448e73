import { checkNumberList, checkSlips, type Keys, reject } from '@hillock/core/internal';
import { createObstacles, type Obstacles, PLATFORM, solidKindOf } from '../level/obstacles';
import { checkPositions, readIndices } from '../mesh/geometry';
import { listNormals } from '../shapes/triangles';

/** A level's triangles, as from physics' `getLevelGeometry`, `readThreeGeometry` or `readGltfGeometry`. */
export interface NavGeometry {
  /** x, y and z of each vertex, in metres, with y up. */
  readonly positions: ArrayLike<number>;
  /** Three vertex numbers a triangle. Without them, every three vertices are one. */
  readonly indices?: ArrayLike<number> | null;
  /** For each triangle, whether it is one-way: it blocks only from above. */
  readonly platforms?: ArrayLike<number | boolean> | null;
}

const MAX_TRIANGLES = 5_000_000;
const GEOMETRY_KEYS: Keys<NavGeometry> = { positions: 0, indices: 0, platforms: 0 };
const OTHER_NAMES = {
  vertices: 'positions',
  index: 'indices',
  triangles: 'indices',
  faces: 'indices',
};

/** Checks and copies the triangles. Of a platform, only those that can be landed on are kept. */
export function readGeometry(fn: string, geometry: NavGeometry, leastNormalY: number): Obstacles {
  checkSlips(fn, 'geometry', geometry, GEOMETRY_KEYS, OTHER_NAMES);
  const { positions, platforms } = geometry;
  const vertexCount = checkPositions(fn, 'geometry.positions', positions);
  const indices = readIndices(fn, 'geometry.indices', geometry.indices, vertexCount, MAX_TRIANGLES);
  const count = indices.length / 3;
  const triangles = new Float64Array(count * 9);
  for (let corner = 0; corner < indices.length; corner++) {
    for (let axis = 0; axis < 3; axis++) {
      triangles[corner * 3 + axis] = positions[indices[corner] * 3 + axis];
    }
  }
  const normals = listNormals(triangles);
  const kinds = new Uint8Array(count);
  for (let at = 0; at < count; at++) kinds[at] = solidKindOf(normals[at * 3 + 1], leastNormalY);
  if (platforms) {
    checkNumberList(fn, 'geometry.platforms', platforms as ArrayLike<number>);
    if (platforms.length !== count) {
      reject(fn, 'geometry.platforms.length', `${count}, one for each triangle`, platforms.length);
    }
    const flagged = [...kinds.keys()].filter((triangle) => platforms[triangle]);
    markPlatforms({ triangles, normals, kinds }, flagged, leastNormalY);
  }
  return createObstacles(triangles, kinds, normals);
}

/** A platform's sides get no kind, and nor does an underside whose corners are all under a top's. */
function markPlatforms(
  { triangles, normals, kinds }: Pick<Obstacles, 'triangles' | 'normals' | 'kinds'>,
  flagged: readonly number[],
  leastNormalY: number,
): void {
  const spotsOf = (triangle: number): string[] =>
    [0, 3, 6].map((at) => `${triangles[triangle * 9 + at]} ${triangles[triangle * 9 + at + 2]}`);
  const tops = flagged.filter((triangle) => normals[triangle * 3 + 1] >= leastNormalY);
  const topCorners = new Set(tops.flatMap(spotsOf));
  for (const triangle of flagged) {
    const normalY = normals[triangle * 3 + 1];
    const isUnderside = normalY < 0 && spotsOf(triangle).every((corner) => topCorners.has(corner));
    kinds[triangle] = Math.abs(normalY) >= leastNormalY && !isUnderside ? PLATFORM : 0;
  }
}
