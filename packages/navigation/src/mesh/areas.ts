// Named boxes of ground that cost more or less to cross, and that can be closed.
import type { ReadonlyVec3, Vec3 } from '@hillock/core';
import {
  checkBoolean,
  checkList,
  checkNumber,
  checkSlips,
  checkString,
  checkVector,
  copyOf,
  type Keys,
} from '@hillock/core/internal';
import { vec3 } from 'gl-matrix';
import { type Bounds, boundsOf, boundsTouch } from '../shapes/bounds';
import { queryBvh } from '../shapes/bvh';
import { carve, columnSpaces } from '../shapes/clip';
import type { Outline } from '../shapes/outline';
import { heightOnTriangles } from '../shapes/triangles';
import {
  checkPosition,
  MAX_AREAS,
  MAX_COORDINATE,
  MAX_COST,
  MAX_NAME,
  MIN_AREA_COST,
} from './limits';
import { indexPolygons, type Polygons } from './polygons';
import { boundsOfPiece, type Piece, stitch } from './stitch';

/** The ground inside a box, such as a doorway, mud or a road. */
export interface NavAreaOptions {
  /** For `setOpen`. Several areas and links may share one. */
  readonly name: string;
  readonly center: ReadonlyVec3;
  readonly size: ReadonlyVec3;
  /** A metre of it counts as this many. 1 by default. */
  readonly cost?: number;
  /** True by default. */
  readonly open?: boolean;
}

/** An area as a mesh holds it. */
export interface NavArea {
  readonly name: string;
  readonly center: Readonly<Vec3>;
  readonly size: Readonly<Vec3>;
  readonly cost: number;
  /** Change it with `setOpen`. */
  readonly open: boolean;
}

const AREA_KEYS: Keys<NavArea> = { name: 0, center: 0, size: 0, cost: 0, open: 0 };

/** A box that rests on the ground, or lies flat in it, must still hold it. */
const HEIGHT_MARGIN = 0.25;

export function readAreas(fn: string, areas: readonly NavAreaOptions[] = []): NavArea[] {
  checkList(fn, 'areas', areas, 0, MAX_AREAS);
  return Array.from(areas, (area, index) => {
    const path = `areas[${index}]`;
    checkSlips(fn, path, area, AREA_KEYS, { position: 'center', weight: 'cost' });
    const { name, center, size, cost = 1, open = true } = area;
    checkString(fn, `${path}.name`, name, MAX_NAME);
    checkPosition(fn, `${path}.center`, center);
    checkVector(fn, `${path}.size`, size, 3, 0, MAX_COORDINATE);
    checkNumber(fn, `${path}.cost`, cost, MIN_AREA_COST, MAX_COST);
    checkBoolean(fn, `${path}.open`, open);
    if (isTurned(area))
      throw new RangeError(`${fn}: ${path} has a rotation, but an area lies along the axes`);
    return { name, center: copyOf(center), size: copyOf(size), cost, open };
  });
}

/** Where the feet of a body of `size` are when it touches the area. */
export function reachOf(area: NavArea, size: Readonly<Vec3> | null): Bounds {
  const grown: Vec3 = [size?.[0] ?? 0, 2 * HEIGHT_MARGIN, size?.[2] ?? 0];
  const half = vec3.scale([0, 0, 0], vec3.add(grown, area.size, grown), 0.5);
  return boundsOf([
    vec3.subtract([0, 0, 0], area.center, half),
    vec3.add([0, 0, 0], area.center, half),
  ]);
}

/** Cuts the pieces so that each is wholly in or out of each area, and joins them across steps of up to `step`. */
export function joinPieces(pieces: Piece[], areas: readonly Bounds[], step: number): Polygons {
  const parts = areas.length === 0 ? pieces : pieces.flatMap((piece) => cut(piece, areas));
  return indexPolygons(stitch(parts, step));
}

/** The polygons in a box that the mesh was cut along. */
export function findPolygonsIn({ bvh, middleX, middleZ }: Polygons, box: Bounds): number[] {
  const { min, max } = box;
  return queryBvh(bvh, box).filter((polygon) => {
    const [x, z] = [middleX[polygon], middleZ[polygon]];
    return x > min[0] && x < max[0] && z > min[2] && z < max[2];
  });
}

/** A sensor from physics' `getBox` can serve as an area, unless it is turned. */
function isTurned({ rotation }: NavAreaOptions & { rotation?: Iterable<number> | null }): boolean {
  return Array.from(rotation ?? []).some((part, at) => at < 3 && part !== 0);
}

function cut(piece: Piece, boxes: readonly Bounds[]): Piece[] {
  const bounds = boundsOfPiece(piece);
  const near = boxes.filter((box) => boundsTouch(box, bounds));
  for (let box = near.pop(); box; box = near.pop()) {
    // Only the upright sides cut: the corners of a polygon with detail do not give its height.
    const { inside, outside } = carve(piece.outline, columnSpaces(box));
    if (!inside || outside.length === 0) continue;
    return [inside, ...outside].flatMap((part) => cut(drape(part, piece), near));
  }
  return [piece];
}

/** A part of a piece, with its corners at the piece's height. */
function drape(outline: Outline, { detail }: Piece): Piece {
  if (!detail) return { outline };
  return { outline: outline.map(([x, , z]) => [x, heightOnTriangles(detail, x, z), z]), detail };
}
