import { checkVector } from '@hillock/core/internal';

/** Farther out, 64-bit numbers are too coarse for polygons to be told apart from their seams. */
export const MAX_COORDINATE = 1e6;
export const MAX_POLYGONS = 1_000_000;
export const MAX_CORNERS = 1024;
export const MAX_LINKS = 1_000_000;
export const MAX_AREAS = 10_000;
export const MAX_NAME = 256;
export const MIN_AREA_COST = 1e-3;
export const MAX_COST = 1e9;

/** How far, in metres, a point may be from the mesh and still be moved onto it. */
export const SNAP_DISTANCE = 2;

/** A point that becomes part of a mesh. */
export function checkPosition(fn: string, name: string, point: ArrayLike<number>): void {
  checkVector(fn, name, point, 3, -MAX_COORDINATE, MAX_COORDINATE);
}
