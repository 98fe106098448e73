// One tile's way through Recast: triangles to voxels, to regions, to outlines, to polygons.
import * as recast from 'recast-navigation';
import { type Obstacles, PLATFORM } from '../jumps/obstacles';
import type { Piece } from '../mesh/stitch';
import { queryBvh } from '../shapes/bvh';
import { isSliver, orient } from '../shapes/outline';
import { keepWhereBodyFits, NO_FLOOR, PLATFORM_FLOOR, SOLID_FLOOR } from './fit';
import { normalOf } from './geometry';
import type { Tile, Voxels } from './voxels';

/** What every tile of a bake shares. */
export interface Bake {
  readonly context: recast.RecastBuildContext;
  readonly obstacles: Obstacles;
  readonly voxels: Voxels;
  readonly leastNormalY: number;
  /** The level's lowest point. */
  readonly bottom: number;
}

/** In cells. Lone specks of ground are left out. */
const MIN_REGION = 4;
const OUTLINE_ERROR = 1;
const HEIGHT_SPACING = 6;
/** How far the mesh's height may be from the ground's, as a share of the body's height. */
const HEIGHT_ERROR = 0.08;
const MAX_CORNERS = 12;
const NO_VERTEX = 0xffff;
const SKY = 8191;

/** The polygons of one tile, in the world. */
export function bakeTile(bake: Bake, tile: Tile): Piece[] {
  const { context, voxels } = bake;
  const { cellSize, cellHeight, border, climb } = voxels;
  const [columns, rows] = [tile.columns + 2 * border, tile.rows + 2 * border];
  // Recast works in 32 bits, so it is given coordinates from the tile's own corner. Half a layer
  // down, floors at round heights are never on the line between two layers.
  const origin = [
    (tile.column - border) * cellSize,
    bake.bottom - cellHeight / 2,
    (tile.row - border) * cellSize,
  ];
  const extent: recast.Vector3Tuple = [columns * cellSize, SKY * cellHeight, rows * cellSize];
  const { corners, areas } = gatherTriangles(bake, origin, extent);
  if (areas.every((area) => area === NO_FLOOR)) return [];

  const vertices = new recast.FloatArray();
  const indices = new recast.IntArray();
  const areaIds = new recast.UnsignedCharArray();
  const solid = recast.allocHeightfield();
  const open = recast.allocCompactHeightfield();
  const contours = recast.allocContourSet();
  const polygons = recast.allocPolyMesh();
  const heights = recast.allocPolyMeshDetail();
  try {
    vertices.copy(corners);
    indices.copy(new Int32Array(areas.length * 3).map((_, vertex) => vertex));
    areaIds.copy(areas);
    must(
      recast.createHeightfield(
        context,
        solid,
        columns,
        rows,
        [0, 0, 0],
        extent,
        cellSize,
        cellHeight,
      ),
    );
    must(
      recast.rasterizeTriangles(
        context,
        vertices,
        areas.length * 3,
        indices,
        areaIds,
        areas.length,
        solid,
        climb,
      ),
    );
    recast.filterLowHangingWalkableObstacles(context, climb, solid);
    // A body walks through a low platform, so headroom is left to `keepWhereBodyFits`.
    const hasPlatforms = areas.includes(PLATFORM_FLOOR);
    const headroom = hasPlatforms ? Math.min(voxels.height, climb + 1) : voxels.height;
    recast.filterWalkableLowHeightSpans(context, headroom, solid);
    must(recast.buildCompactHeightfield(context, headroom, climb, solid, open));
    if (!keepWhereBodyFits(open, voxels, hasPlatforms)) return [];

    // Layers, unlike watershed regions, never overlap themselves on a spiral stair.
    must(recast.buildLayerRegions(context, open, border, MIN_REGION));
    must(recast.buildContours(context, open, OUTLINE_ERROR, 0, contours));
    if (contours.nconts() === 0) return [];
    must(recast.buildPolyMesh(context, contours, MAX_CORNERS, polygons));
    const heightError = Math.max(voxels.height * HEIGHT_ERROR, 2) * cellHeight;
    must(
      recast.buildPolyMeshDetail(
        context,
        polygons,
        open,
        HEIGHT_SPACING * cellSize,
        heightError,
        heights,
      ),
    );
    return readPieces(bake, tile, origin, polygons, heights);
  } finally {
    for (const array of [vertices, indices, areaIds]) array.destroy();
    recast.freeHeightfield(solid);
    recast.freeCompactHeightfield(open);
    recast.freeContourSet(contours);
    recast.freePolyMesh(polygons);
    recast.freePolyMeshDetail(heights);
  }
}

function must(hasWorked: boolean): void {
  if (!hasWorked)
    throw new RangeError('bakeNavMesh: Recast ran out of room. Try a larger cellSize.');
}

function gatherTriangles(
  { obstacles, leastNormalY }: Bake,
  origin: number[],
  extent: number[],
): { corners: Float32Array; areas: Uint8Array } {
  const { bvh, triangles, kinds } = obstacles;
  const [x, , z] = origin;
  const count = queryBvh(bvh, x, -Infinity, z, x + extent[0], Infinity, z + extent[2]);
  const found = bvh.found.subarray(0, count).filter((triangle) => kinds[triangle] !== 0);
  const corners = new Float32Array(found.length * 9);
  const areas = new Uint8Array(found.length);
  found.forEach((triangle, index) => {
    for (let at = 0; at < 9; at++)
      corners[index * 9 + at] = triangles[triangle * 9 + at] - origin[at % 3];
    // Triangles block from both sides, so either side may be the floor.
    if (Math.abs(normalOf(triangles, triangle, 1)) < leastNormalY) return;
    areas[index] = kinds[triangle] === PLATFORM ? PLATFORM_FLOOR : SOLID_FLOOR;
  });
  return { corners, areas };
}

function readPieces(
  { voxels, bottom }: Bake,
  tile: Tile,
  origin: number[],
  polygons: recast.RecastPolyMesh,
  heights: recast.RecastPolyMeshDetail,
): Piece[] {
  const { cellSize, cellHeight } = voxels;
  const pieces: Piece[] = [];
  for (let polygon = 0; polygon < polygons.npolys(); polygon++) {
    const corners: number[] = [];
    for (let corner = 0; corner < MAX_CORNERS; corner++) {
      const vertex = polygons.polys(polygon * MAX_CORNERS * 2 + corner);
      if (vertex === NO_VERTEX) break;
      // A span's top is rounded up to the next layer.
      corners.push(
        (tile.column + polygons.verts(vertex * 3)) * cellSize,
        bottom + (polygons.verts(vertex * 3 + 1) - 1) * cellHeight,
        (tile.row + polygons.verts(vertex * 3 + 2)) * cellSize,
      );
    }
    const outline = orient(corners);
    if (isSliver(outline)) continue;

    const [firstVertex, vertexCount, firstTriangle, triangleCount] = [0, 1, 2, 3].map((field) =>
      heights.meshes(polygon * 4 + field),
    );
    const isLevel = corners.every((number, at) => at % 3 !== 1 || number === corners[1]);
    if (triangleCount === 0 || (isLevel && vertexCount * 3 === corners.length)) {
      pieces.push({ outline });
      continue;
    }
    const detail: number[] = [];
    for (let triangle = firstTriangle; triangle < firstTriangle + triangleCount; triangle++) {
      for (let corner = 0; corner < 3; corner++) {
        const at = (firstVertex + heights.tris(triangle * 4 + corner)) * 3;
        // Recast lifts these by one more layer.
        const y = bottom + heights.verts(at + 1) - 2 * cellHeight;
        detail.push(origin[0] + heights.verts(at), y, origin[2] + heights.verts(at + 2));
      }
    }
    pieces.push({ outline, detail });
  }
  return pieces;
}
