// One tile's way through Recast: triangles to voxels, to regions, to outlines, to polygons.

import type { Vec3 } from '@hillock/core';
import * as recast from 'recast-navigation';
import { FLOOR, type Obstacles, PLATFORM, WALL } from '../level/obstacles';
import type { Piece } from '../mesh/stitch';
import { queryBvh } from '../shapes/bvh';
import { isSliver, type Outline, orient } from '../shapes/outline';
import { keepWhereBodyFits } from './fit';
import { NO_FLOOR, PLATFORM_FLOOR, SOLID_FLOOR, STEEP } from './spans';
import type { Tile, Voxels } from './voxels';

interface TileBake {
  readonly obstacles: Obstacles;
  readonly voxels: Voxels;
  readonly tile: Tile;
  readonly context: recast.RecastBuildContext;
  /**
   * Recast works in 32 bits, so it is given coordinates from the tile's own corner. That is half a
   * layer down, so that floors at round heights are never on the line between two layers.
   */
  readonly origin: Vec3;
}

/** In cells. Lone specks of ground are left out. */
const MIN_REGION = 4;
const OUTLINE_ERROR = 1;
const HEIGHT_SPACING = 6;
/** How far the mesh's height may be from the ground's, as a share of the body's height. */
const HEIGHT_ERROR = 0.08;
const MAX_CORNERS = 8;
const NO_VERTEX = 0xffff;
/** Recast holds a height in 13 bits. */
const TOP_LAYER = 8191;
/** A wall whose normal has less y than this is upright. */
const UPRIGHT = 0.3;

/** Tops this many layers apart are one surface, which is a floor if either is. */
const SAME_TOP = 1;

/**
 * The polygons of one tile, in the world. Nothing of Recast's outlives the call, since a second `init`
 * that began before the first was done swaps its memory.
 */
export function bakeTile(obstacles: Obstacles, voxels: Voxels, tile: Tile): Piece[] {
  const { cellSize, cellHeight, bottom, border, climb, height } = voxels;
  const context = new recast.RecastBuildContext(false);
  const [x, z] = [tile.column, tile.row].map((cells) => (cells - border) * cellSize);
  const origin: Vec3 = [x, bottom - cellHeight / 2, z];
  const bake = { obstacles, voxels, tile, context, origin };
  const solid = recast.allocHeightfield();
  const open = recast.allocCompactHeightfield();
  const contours = recast.allocContourSet();
  const polygons = recast.allocPolyMesh();
  const heights = recast.allocPolyMeshDetail();
  try {
    if (!rasterize(bake, solid)) return [];
    // A body walks through a low platform, so headroom is then left to `keepWhereBodyFits`.
    const headroom = obstacles.hasPlatforms ? Math.min(height, climb + 1) : height;
    recast.filterWalkableLowHeightSpans(context, headroom, solid);
    must(recast.buildCompactHeightfield(context, headroom, climb, solid, open));
    if (!keepWhereBodyFits(open, voxels)) return [];

    // Layers, unlike watershed regions, never overlap themselves on a spiral stair.
    must(recast.buildLayerRegions(context, open, border, MIN_REGION));
    must(recast.buildContours(context, open, OUTLINE_ERROR, 0, contours));
    if (contours.nconts() === 0) return [];
    must(recast.buildPolyMesh(context, contours, MAX_CORNERS, polygons));
    const spacing = HEIGHT_SPACING * cellSize;
    const error = Math.max(height * HEIGHT_ERROR, 2) * cellHeight;
    must(recast.buildPolyMeshDetail(context, polygons, open, spacing, error, heights));
    const pieces = Array.from({ length: polygons.npolys() }, (_, polygon): Piece => {
      const outline = readOutline(bake, polygons, polygon);
      return { outline, detail: readDetail(bake, heights, polygon, outline) };
    });
    return pieces.filter(({ outline }) => !isSliver(outline));
  } finally {
    context.destroy();
    recast.freeHeightfield(solid);
    recast.freeCompactHeightfield(open);
    recast.freeContourSet(contours);
    recast.freePolyMesh(polygons);
    recast.freePolyMeshDetail(heights);
  }
}

function must(hasWorked: boolean): void {
  if (hasWorked) return;
  throw new RangeError('bakeNavMesh: Recast ran out of room. Try a larger cellSize.');
}

/** Fills `solid` with the tile's triangles. Returns false if none of them is a floor. */
function rasterize(bake: TileBake, solid: recast.RecastHeightfield): boolean {
  const { tile, context, origin } = bake;
  const { bvh, triangles, kinds } = bake.obstacles;
  const { cellSize, cellHeight, border } = bake.voxels;
  const [columns, rows] = [tile.columns + 2 * border, tile.rows + 2 * border];
  const size: Vec3 = [columns * cellSize, TOP_LAYER * cellHeight, rows * cellSize];
  const [x, , z] = origin;
  const max: Vec3 = [x + size[0], Infinity, z + size[2]];
  const found = queryBvh(bvh, { min: [x, -Infinity, z], max });
  const floors = found.filter((triangle) => kinds[triangle] & (FLOOR | PLATFORM));
  if (floors.length === 0) return false;
  must(
    recast.createHeightfield(context, solid, columns, rows, [0, 0, 0], size, cellSize, cellHeight),
  );
  // Walls go last: a floor that is merged into a taller span would make a floor of its top.
  const list = floors.concat(found.filter((triangle) => kinds[triangle] === WALL));
  const count = list.length;
  const corners = new Float32Array(count * 9);
  const numbers = new Int32Array(count * 3);
  const areaIds = new Uint8Array(count);
  for (let corner = 0; corner < numbers.length; corner++) {
    const from = list[(corner / 3) | 0] * 9 + (corner % 3) * 3;
    for (let axis = 0; axis < 3; axis++)
      corners[corner * 3 + axis] = triangles[from + axis] - origin[axis];
    numbers[corner] = corner;
  }
  for (let index = 0; index < count; index++) areaIds[index] = recastAreaOf(bake, list[index]);
  const vertices = new recast.FloatArray();
  const indices = new recast.IntArray();
  const areas = new recast.UnsignedCharArray();
  vertices.copy(corners);
  indices.copy(numbers);
  areas.copy(areaIds);
  const hasWorked = recast.rasterizeTriangles(
    context,
    vertices,
    count * 3,
    indices,
    areas,
    count,
    solid,
    SAME_TOP,
  );
  for (const array of [vertices, indices, areas]) array.destroy();
  must(hasWorked);
  return true;
}

function recastAreaOf({ obstacles, voxels }: TileBake, triangle: number): number {
  const { normals, kinds, boxes } = obstacles;
  if (kinds[triangle] !== WALL) return kinds[triangle] === FLOOR ? SOLID_FLOOR : PLATFORM_FLOOR;
  // A steep slope that is taller than a step is never stepped over, even at its tip.
  const isLow =
    boxes[triangle * 6 + 4] - boxes[triangle * 6 + 1] <= (voxels.climb + 1) * voxels.cellHeight;
  return isLow || Math.abs(normals[triangle * 3 + 1]) < UPRIGHT ? STEEP : NO_FLOOR;
}

function readOutline(bake: TileBake, polygons: recast.RecastPolyMesh, polygon: number): Outline {
  const { tile, voxels } = bake;
  const corners: Vec3[] = [];
  for (let corner = 0; corner < MAX_CORNERS; corner++) {
    // Recast lists each polygon's vertices, and then as many neighbours.
    const vertex = polygons.polys(polygon * MAX_CORNERS * 2 + corner);
    if (vertex === NO_VERTEX) break;
    // A span's top is rounded up to the next layer.
    corners.push([
      (tile.column + polygons.verts(vertex * 3)) * voxels.cellSize,
      voxels.bottom + (polygons.verts(vertex * 3 + 1) - 1) * voxels.cellHeight,
      (tile.row + polygons.verts(vertex * 3 + 2)) * voxels.cellSize,
    ]);
  }
  return orient(corners);
}

/** The triangles that give a polygon's height. One that is level all over needs none. */
function readDetail(
  { voxels, origin }: TileBake,
  heights: recast.RecastPolyMeshDetail,
  polygon: number,
  outline: Outline,
): number[] | undefined {
  const [firstVertex, vertexCount, firstTriangle, triangleCount] = [0, 1, 2, 3].map((field) =>
    heights.meshes(polygon * 4 + field),
  );
  const isLevel = vertexCount === outline.length && outline.every(([, y]) => y === outline[0][1]);
  if (triangleCount === 0 || isLevel) return undefined;
  const detail: number[] = [];
  for (let triangle = firstTriangle; triangle < firstTriangle + triangleCount; triangle++) {
    for (let corner = 0; corner < 3; corner++) {
      const at = (firstVertex + heights.tris(triangle * 4 + corner)) * 3;
      // Recast lifts these by one more layer.
      const y = voxels.bottom + heights.verts(at + 1) - 2 * voxels.cellHeight;
      detail.push(origin[0] + heights.verts(at), y, origin[2] + heights.verts(at + 2));
    }
  }
  return detail;
}
