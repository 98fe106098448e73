// Which polygon a point stands on.
import { queryBvh } from '../shapes/bvh';
import { createPlace, NONE, type Place, type Polygons, placeIn } from './polygons';

/** Feet may be this far under the ground that they stand on, since a mesh only approximates it. */
const SINK = 0.35;
/** Ground that is farther overhead is likelier to be the storey above, and counts as this much farther. */
const OVERHEAD_WEIGHT = 6;
/** Ground this near, straight above or below, is taken without a look round. */
const UNDERFOOT = 0.25;

const candidate = /* @__PURE__ */ createPlace();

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
  out.polygon = NONE;
  // Nearly every point that is asked about is on the mesh, which the first, narrow pass settles.
  for (let pass = 0; pass < 2 && out.polygon === NONE; pass++) {
    const level = pass === 0 ? 0 : reach;
    const upright = pass === 0 ? Math.min(UNDERFOOT, reach) : reach;
    const count = queryBvh(
      bvh,
      x - level,
      y - upright,
      z - level,
      x + level,
      y + upright,
      z + level,
    );
    let best = Infinity;
    for (let i = 0; i < count; i++) {
      const polygon = bvh.found[i];
      if (costs !== null && costs[polygon] === Infinity) continue;
      placeIn(polygons, polygon, x, z, candidate);
      const aside = (candidate.x - x) * (candidate.x - x) + (candidate.z - z) * (candidate.z - z);
      const rise = candidate.y - y;
      if (aside > level * level || aside + rise * rise > upright * upright) continue;
      const weighted = rise > SINK ? rise + (rise - SINK) * OVERHEAD_WEIGHT : rise;
      if (aside + weighted * weighted >= best) continue;
      best = aside + weighted * weighted;
      out.polygon = polygon;
      out.x = candidate.x;
      out.y = candidate.y;
      out.z = candidate.z;
    }
  }
  return out.polygon !== NONE;
}
