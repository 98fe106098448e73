import {
  checkInteger,
  checkKeys,
  checkList,
  checkNumberList,
  type Keys,
} from '@hillock/core/internal';
import { vec3 } from 'gl-matrix';
import { lengthOf } from '../plane';
import {
  difference,
  edgesOf,
  fanOf,
  isSliver,
  levelDistance,
  type Outline,
  orient,
  sideOf,
  WELD,
} from '../shapes/outline';
import { cornersOf } from '../shapes/triangles';
import { joinPieces, type NavAreaOptions, reachOf, readAreas } from './areas';
import { checkPositions, readIndices } from './geometry';
import { MAX_CORNERS, MAX_POLYGONS } from './limits';
import { type NavLinkOptions, placeLinks, readLinks } from './links';
import { assembleNavMesh, type NavMesh } from './nav-mesh';
import type { Piece } from './stitch';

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
  const links = readLinks(FN, options.links);
  const areas = readAreas(FN, options.areas);
  const boxes = areas.map((area) => reachOf(area, null));
  const polygons = joinPieces(readPieces(options), boxes, SEAM);
  return assembleNavMesh({ size: null, polygons, links: placeLinks(FN, polygons, links), areas });
}

function readPieces({ positions, polygons, indices }: NavMeshOptions): Piece[] {
  const vertexCount = checkPositions(FN, 'positions', positions);
  if (polygons && indices) throw new TypeError(`${FN}: give either polygons or indices, not both`);
  const lists = polygons
    ? readPolygons(polygons, vertexCount)
    : readTriangles(indices, vertexCount);

  const vertices = cornersOf(positions);
  const pieces = lists.flatMap((list, index) => {
    const path = polygons ? `polygons[${index}]` : `triangle ${index}`;
    const outline = orient(list.map((vertex) => vertices[vertex]));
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
  return edgesOf(outline).every(([from, to]) => {
    const allowed = CONCAVITY * Math.max(levelDistance(from, to), 0.1);
    return outline.every((corner) => sideOf(from, to, corner) >= -allowed);
  });
}

/** Whether a polygon that is a sliver from above has some area from the side. */
function isUpright(outline: Outline): boolean {
  return fanOf(outline).some(([a, b, c]) => {
    const [x, y, z] = vec3.cross([0, 0, 0], difference(b, a), difference(c, a));
    return lengthOf(x, z) > 0.01 + 100 * Math.abs(y);
  });
}
