import { linkBetween, type PlacedLink } from '../../mesh/links';
import { type MeshPoint, nearestIn } from '../../mesh/points';
import type { Polygons } from '../../mesh/polygons';
import { lengthOf } from '../../plane';
import { boundsOf, growBounds } from '../../shapes/bounds';
import { queryBvh } from '../../shapes/bvh';
import type { Solid } from './solid';

/** A ladder may end this many metres short of a floor, or beyond it, and still serve it. */
const SHORT = 0.3;
/** A metre of climbing costs as much as this many of walking. */
const CLIMB_COST = 1.7;

/** A two-way link between each floor beside a ladder and the next one up. */
export function linkLadder(polygons: Polygons, ladder: Solid, width: number): PlacedLink[] {
  const bounds = boundsOf(ladder.corners);
  const [[minX, minY, minZ], [maxX, maxY, maxZ]] = [bounds.min, bounds.max];
  const [x, z] = [(minX + maxX) / 2, (minZ + maxZ) / 2];
  const away = (point: MeshPoint): number => lengthOf(point.x - x, point.z - z);
  const gap = (point: MeshPoint): number =>
    Math.max(minX - point.x, point.x - maxX, minZ - point.z, point.z - maxZ);

  const beside = queryBvh(polygons.bvh, growBounds(bounds, width, SHORT))
    .map((polygon) => nearestIn(polygons, polygon, x, z))
    .filter((point) => gap(point) < width / 2 && point.y > minY - SHORT && point.y < maxY + SHORT)
    .sort((a, b) => away(a) - away(b));
  const stops: MeshPoint[] = [];
  for (const point of beside) {
    if (stops.every((stop) => Math.abs(stop.y - point.y) > 3 * SHORT)) stops.push(point);
  }
  stops.sort((a, b) => a.y - b.y);
  return stops.slice(1).map((top, below) => {
    const climb = (top.y - stops[below].y) * (CLIMB_COST - 1);
    return { ...linkBetween('ladder', stops[below], top, climb), twoWay: true };
  });
}
