// Which polygon a point stands on.

import type { ReadonlyVec3 } from '@hillock/core';
import { type Bounds, boundsOf, growBounds } from '../shapes/bounds';
import { queryBvh } from '../shapes/bvh';
import { SNAP_DISTANCE } from './limits';
import { contains, type MeshPoint, nearestIn, pointIn } from './points';
import type { Polygons } from './polygons';

/** Feet may be this far under the ground that they stand on, since a mesh only approximates it. */
const SINK = 0.35;
/** Ground that is farther overhead is likelier to be the storey above, and counts as this much farther. */
const OVERHEAD_WEIGHT = 6;
/** Ground this near, straight above or below, is taken without a look round. */
const UNDERFOOT = 0.25;

/**
 * The nearest point of the mesh within `reach`, on the storey that `point` stands on. Given `costs`,
 * it leaves out the polygons that are closed.
 */
export function locate(
  polygons: Polygons,
  point: ReadonlyVec3,
  reach: number = SNAP_DISTANCE,
  costs?: Float64Array,
): MeshPoint | null {
  const [x, y, z] = [point[0], point[1], point[2]];
  // Nearly every point that is asked about is on the mesh, which needs no look round.
  const underfoot = Math.min(UNDERFOOT, reach);
  const column: Bounds = { min: [x, y - underfoot, z], max: [x, y + underfoot, z] };
  for (const polygon of queryBvh(polygons.bvh, column)) {
    if (costs?.[polygon] === Infinity || !contains(polygons, polygon, x, z)) continue;
    const ground = pointIn(polygons, polygon, x, z);
    if (Math.abs(ground.y - y) <= underfoot) return ground;
  }

  let least = Infinity;
  let nearest: MeshPoint | null = null;
  for (const polygon of queryBvh(polygons.bvh, growBounds(boundsOf([point]), reach))) {
    if (costs?.[polygon] === Infinity) continue;
    const ground = nearestIn(polygons, polygon, x, z);
    const aside = (ground.x - x) * (ground.x - x) + (ground.z - z) * (ground.z - z);
    const rise = ground.y - y;
    const weighted = rise > SINK ? rise + (rise - SINK) * OVERHEAD_WEIGHT : rise;
    if (aside + rise * rise > reach * reach || aside + weighted * weighted >= least) continue;
    least = aside + weighted * weighted;
    nearest = ground;
  }
  return nearest;
}

/** As `locate`, for an argument that is a mistake unless it is on the mesh. */
export function locateOrThrow(
  fn: string,
  name: string,
  polygons: Polygons,
  point: ReadonlyVec3,
): MeshPoint {
  const found = locate(polygons, point);
  if (found) return found;
  throw new RangeError(
    `${fn}: ${name} must be within ${SNAP_DISTANCE} m of the mesh, got [${[...point].join(', ')}]`,
  );
}
