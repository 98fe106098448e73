// Which polygon a point stands on.

import { NONE } from '../none';
import { queryBvh } from '../shapes/bvh';
import { contains, heightAt, type Place, type Polygons, placeIn } from './polygons';

/** Feet may be this far under the ground that they stand on, since a mesh only approximates it. */
const SINK = 0.35;
/** Ground that is farther overhead is likelier to be the storey above, and counts as this much farther. */
const OVERHEAD_WEIGHT = 6;
/** Ground this near, straight above or below, is taken without a look round. */
const UNDERFOOT = 0.25;

/**
 * Writes to `out` the nearest place within `reach`, on the storey that the point stands on, and
 * returns whether there is one. Given `costs`, it leaves out the polygons that are closed.
 */
export function locate(
  polygons: Polygons,
  costs: Float64Array | null,
  x: number,
  y: number,
  z: number,
  reach: number,
  out: Place,
): boolean {
  const { bvh } = polygons;
  // Nearly every point that is asked about is on the mesh, which needs no look round.
  const underfoot = Math.min(UNDERFOOT, reach);
  let count = queryBvh(bvh, x, y - underfoot, z, x, y + underfoot, z);
  for (let i = 0; i < count; i++) {
    const polygon = bvh.found[i];
    if (costs?.[polygon] === Infinity || !contains(polygons, polygon, x, z)) continue;
    out.polygon = polygon;
    out.x = x;
    out.y = heightAt(polygons, polygon, x, z);
    out.z = z;
    if (Math.abs(out.y - y) <= underfoot) return true;
  }

  let best = Infinity;
  let nearest = NONE;
  count = queryBvh(bvh, x - reach, y - reach, z - reach, x + reach, y + reach, z + reach);
  for (let i = 0; i < count; i++) {
    const polygon = bvh.found[i];
    if (costs?.[polygon] === Infinity) continue;
    placeIn(polygons, polygon, x, z, out);
    const aside = (out.x - x) * (out.x - x) + (out.z - z) * (out.z - z);
    const rise = out.y - y;
    const weighted = rise > SINK ? rise + (rise - SINK) * OVERHEAD_WEIGHT : rise;
    if (aside + rise * rise > reach * reach || aside + weighted * weighted >= best) continue;
    best = aside + weighted * weighted;
    nearest = polygon;
  }
  out.polygon = nearest;
  if (nearest !== NONE) placeIn(polygons, nearest, x, z, out);
  return out.polygon !== NONE;
}
