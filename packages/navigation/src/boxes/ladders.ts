import { linkBetween, type PlacedLink } from '../mesh/links';
import { createPlace, type Place, type Polygons, placeIn } from '../mesh/polygons';
import { lengthOf } from '../plane';
import { boundsOf, listNear } from '../shapes/bvh';
import type { Solid } from './solid';

/** A ladder may end this many metres short of a floor, or beyond it, and still serve it. */
const SHORT = 0.3;
/** A metre of climbing costs as much as this many of walking. */
const CLIMB_COST = 1.7;

/** A two-way link between each floor beside a ladder and the next one up. */
export function linkLadder(polygons: Polygons, ladder: Solid, width: number): PlacedLink[] {
  const bounds = boundsOf(ladder.corners.flat());
  const [minX, minY, minZ, maxX, maxY, maxZ] = bounds;
  const [x, z] = [(minX + maxX) / 2, (minZ + maxZ) / 2];
  const away = (place: Place): number => lengthOf(place.x - x, place.z - z);
  const gap = (place: Place): number =>
    Math.max(minX - place.x, place.x - maxX, minZ - place.z, place.z - maxZ);

  const beside = listNear(polygons.bvh, bounds, width, SHORT)
    .map((polygon) => placeIn(polygons, polygon, x, z, createPlace()))
    .filter((place) => gap(place) < width / 2 && place.y > minY - SHORT && place.y < maxY + SHORT)
    .sort((a, b) => away(a) - away(b));
  const stops: Place[] = [];
  for (const place of beside) {
    if (stops.every((stop) => Math.abs(stop.y - place.y) > 3 * SHORT)) stops.push(place);
  }
  stops.sort((a, b) => a.y - b.y);
  return stops.slice(1).map((top, below) => {
    const climb = (top.y - stops[below].y) * (CLIMB_COST - 1);
    return { ...linkBetween('ladder', stops[below], top, climb), twoWay: true };
  });
}
