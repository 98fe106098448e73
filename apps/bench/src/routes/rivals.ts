// Recast with Detour, and navcat, set up for the same body and the same cells.
import assert from 'node:assert/strict';
import type { NavMeshOptions, Vec3 } from '@hillock/navigation';
import { DEFAULT_QUERY_FILTER, findPath } from 'navcat';
import { generateSoloNavMesh as generateNavcat } from 'navcat/blocks';
import { NavMeshQuery, type RecastPolyMesh } from 'recast-navigation';
import { generateSoloNavMesh } from 'recast-navigation/generators';

export interface Triangles {
  positions: Float32Array;
  indices: Uint32Array;
}

/** The points of a route, or null if there is no whole one. */
export type Router = (start: Vec3, goal: Vec3) => Vec3[] | null;

export const BODY: Vec3 = [0.6, 1.8, 0.6];
export const CELL_SIZE = 0.15;

/** In cells. The rest of Recast's settings are its own defaults. */
const CONFIG = {
  cs: CELL_SIZE,
  ch: 0.1,
  walkableRadius: 3,
  walkableHeight: 18,
  walkableClimb: 5,
  walkableSlopeAngle: 45,
};
const NO_VERTEX = 0xffff;

/** Recast stands only on the fronts of triangles. Where it finds none, they are all turned up for it. */
export function prepareForRecast({ positions, indices }: Triangles): Triangles {
  const { navMesh } = generateSoloNavMesh(positions, indices, CONFIG);
  navMesh?.destroy();
  if (navMesh) return { positions, indices };
  const turned = indices.slice();
  for (let at = 0; at < indices.length; at += 3) {
    const [a, b, c] = [0, 1, 2].map((corner) => positions.subarray(indices[at + corner] * 3));
    const isDown = (b[2] - a[2]) * (c[0] - a[0]) < (b[0] - a[0]) * (c[2] - a[2]);
    if (isDown) turned.subarray(at, at + 3).reverse();
  }
  return { positions, indices: turned };
}

export function bakeWithRecast({ positions, indices }: Triangles): void {
  generateSoloNavMesh(positions, indices, CONFIG).navMesh?.destroy();
}

/** Detour's search, and the polygons that it searches. */
export function createDetour({ positions, indices }: Triangles): {
  route: Router;
  polygons: NavMeshOptions;
} {
  const { navMesh, intermediates } = generateSoloNavMesh(positions, indices, CONFIG, true);
  assert(navMesh && intermediates.polyMesh);
  const query = new NavMeshQuery(navMesh);
  const toObject = ([x, y, z]: Vec3): { x: number; y: number; z: number } => ({ x, y, z });
  return {
    route(start, goal) {
      const { success, path } = query.computePath(toObject(start), toObject(goal));
      return success ? path.map(({ x, y, z }) => [x, y, z]) : null;
    },
    polygons: readPolygons(intermediates.polyMesh),
  };
}

export function createNavcat(triangles: Triangles): Router {
  const { cs, ch, walkableRadius, walkableHeight, walkableClimb } = CONFIG;
  const { navMesh } = generateNavcat(triangles, {
    cellSize: cs,
    cellHeight: ch,
    walkableRadiusVoxels: walkableRadius,
    walkableRadiusWorld: walkableRadius * cs,
    walkableClimbVoxels: walkableClimb,
    walkableClimbWorld: walkableClimb * ch,
    walkableHeightVoxels: walkableHeight,
    walkableHeightWorld: walkableHeight * ch,
    walkableSlopeAngleDegrees: CONFIG.walkableSlopeAngle,
    borderSize: 0,
    minRegionArea: 64,
    mergeRegionArea: 400,
    maxSimplificationError: 1.3,
    maxEdgeLength: 12,
    maxVerticesPerPoly: 6,
    detailSampleDistance: 6 * cs,
    detailSampleMaxError: ch,
  });
  return (start, goal) => {
    const { success, path } = findPath(navMesh, start, goal, [1, 1, 1], DEFAULT_QUERY_FILTER);
    return success ? path.map(({ position }) => position) : null;
  };
}

function readPolygons(mesh: RecastPolyMesh): NavMeshOptions {
  const { x, y, z } = mesh.bmin();
  const positions = Array.from({ length: mesh.nverts() * 3 }, (_, at) =>
    at % 3 === 1 ? y + mesh.verts(at) * mesh.ch() : [x, y, z][at % 3] + mesh.verts(at) * mesh.cs(),
  );
  const polygons = Array.from({ length: mesh.npolys() }, (_, polygon) =>
    Array.from({ length: mesh.nvp() }, (_, corner) =>
      mesh.polys(polygon * mesh.nvp() * 2 + corner),
    ),
  );
  return { positions, polygons: polygons.map((list) => list.filter((each) => each !== NO_VERTEX)) };
}
