import {
  checkInteger,
  checkKeys,
  checkList,
  checkNumber,
  checkNumberList,
  type Keys,
  reject,
} from '@hillock/core/internal';
import { vec3 } from 'gl-matrix';
import { cross, lengthOf } from '../plane';
import { isSliver, type Outline, orient, WELD } from '../shapes/outline';
import { cutAlong, type NavAreaOptions, reachOf, readAreas } from './areas';
import { MAX_COORDINATE, MAX_CORNERS, MAX_POLYGONS } from './limits';
import { checkLinks, type NavLinkOptions, placeLinks } from './links';
import { assembleNavMesh, type NavMesh } from './nav-mesh';
import { indexPolygons } from './polygons';
import { type Piece, stitch } from './stitch';

/** What `createNavMesh` takes: `positions`, with either `polygons` or `indices`. */
export interface NavMeshOptions {
  /** x, y and z of each vertex. */
  readonly positions: ArrayLike<number>;
  /** The vertex numbers of each polygon, either way round. Each must be convex, seen from above. */
  readonly polygons?: readonly ArrayLike<number>[];
  /** Three vertex numbers a triangle. With neither, every three vertices are a triangle. */
  readonly indices?: ArrayLike<number>;
  readonly links?: readonly NavLinkOptions[];
  readonly areas?: readonly NavAreaOptions[];
}

const FN = 'createNavMesh';
const KEYS: Keys<NavMeshOptions> = { positions: 0, polygons: 0, indices: 0, links: 0, areas: 0 };

/** Edges that run together join if their heights differ by no more than this, in metres. */
const SEAM = 0.01;
/** A corner may be this far on the wrong side of an edge, as after rounding to 32 bits. */
const CONCAVITY = 10 * WELD;

/** Makes a mesh of your own polygons. They join wherever their edges run together. */
export function createNavMesh(options: NavMeshOptions): NavMesh {
  checkKeys(FN, 'options', options, KEYS, { vertices: 'positions', triangles: 'indices' });
  checkLinks(FN, options.links);
  const areas = readAreas(FN, options.areas);
  const boxes = areas.map((area) => reachOf(area, null));
  const polygons = indexPolygons(stitch(cutAlong(readPieces(options), boxes), SEAM));
  return assembleNavMesh(polygons, placeLinks(FN, polygons, options.links), areas, null);
}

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

function readPieces({ positions, polygons, indices }: NavMeshOptions): Piece[] {
  const vertexCount = checkPositions(FN, 'positions', positions);
  if (polygons && indices) throw new TypeError(`${FN}: give either polygons or indices, not both`);
  const lists = polygons
    ? readPolygons(polygons, vertexCount)
    : readTriangles(indices, vertexCount);

  const pieces = lists.flatMap((list, index) => {
    const path = polygons ? `polygons[${index}]` : `triangle ${index}`;
    const corners = list.flatMap((vertex) => [0, 1, 2].map((axis) => positions[vertex * 3 + axis]));
    const outline = orient(corners);
    if (!isConvex(outline)) throw new RangeError(`${FN}: ${path} is not convex, seen from above`);
    if (!isSliver(outline)) return { outline };
    if (!isUpright(outline)) return [];
    throw new RangeError(`${FN}: ${path} is upright, so nothing can stand on it. Up is y.`);
  });
  if (pieces.length === 0) throw new RangeError(`${FN}: there is no polygon with any area`);
  return pieces;
}

function readPolygons(polygons: readonly ArrayLike<number>[], vertexCount: number): number[][] {
  checkList(FN, 'polygons', polygons, 1, MAX_POLYGONS);
  return Array.from(polygons, (list, index) => {
    checkNumberList(FN, `polygons[${index}]`, list);
    checkInteger(FN, `polygons[${index}].length`, list.length, 3, MAX_CORNERS);
    return Array.from(list, (vertex, at) =>
      checkInteger(FN, `polygons[${index}][${at}]`, vertex, 0, vertexCount - 1),
    );
  });
}

function readTriangles(indices: ArrayLike<number> | undefined, vertexCount: number): number[][] {
  const list = readIndices(FN, 'indices', indices, vertexCount, MAX_POLYGONS);
  return Array.from({ length: list.length / 3 }, (_, triangle) =>
    [0, 1, 2].map((corner) => list[triangle * 3 + corner]),
  );
}

/** Whether every corner is on the inner side of every edge, which a star's or a bow tie's is not. */
function isConvex(outline: Outline): boolean {
  for (let from = 0; from < outline.length; from += 3) {
    const to = (from + 3) % outline.length;
    const alongX = outline[to] - outline[from];
    const alongZ = outline[to + 2] - outline[from + 2];
    const allowed = CONCAVITY * Math.max(lengthOf(alongX, alongZ), 0.1);
    for (let at = 0; at < outline.length; at += 3) {
      const side = cross(
        alongX,
        alongZ,
        outline[at] - outline[from],
        outline[at + 2] - outline[from + 2],
      );
      if (side < -allowed) return false;
    }
  }
  return true;
}

/** Whether a polygon that is a sliver from above has some area from the side. */
function isUpright(outline: Outline): boolean {
  const fromFirst = (at: number): vec3 =>
    vec3.subtract([0, 0, 0], outline.slice(at, at + 3), outline.slice(0, 3));
  for (let at = 6; at < outline.length; at += 3) {
    const normal = vec3.cross([0, 0, 0], fromFirst(at - 3), fromFirst(at));
    if (lengthOf(normal[0], normal[2]) > 0.01 + 100 * Math.abs(normal[1])) return true;
  }
  return false;
}
