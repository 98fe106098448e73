import type { ReadonlyVec3 } from '@hillock/core';
import { checkVector } from '@hillock/core/internal';
import { NONE } from '../none';
import { assembleNavMesh, type MeshState, meshOf, type NavMesh } from './nav-mesh';
import { locateOrThrow } from './points';
import { detailOf, indexPolygons, type Polygons, startsOf } from './polygons';

/**
 * A new mesh of one region, in which every point can be reached from every other with all doors open.
 * It is the largest, or else the one at `point`. No route on it drops into a pit with no way out.
 */
export function extractRegion(navMesh: NavMesh, point?: ReadonlyVec3): NavMesh {
  const mesh = meshOf('extractRegion', navMesh);
  const region = point === undefined ? findLargestRegion(mesh) : findRegionAt(mesh, point);
  return keepIslands(navMesh, (island) => mesh.islands.region[island] === region);
}

/** A new mesh of the islands that pass `keep`, with the links between them. */
export function keepIslands(navMesh: NavMesh, keep: (island: number) => boolean): NavMesh {
  const mesh = navMesh.internal;
  const { ofPolygon } = mesh.islands;
  const { polygons, numbers } = keepPolygons(mesh.polygons, (polygon) => keep(ofPolygon[polygon]));
  const links = mesh.links
    .map((link) => ({
      ...link,
      fromPolygon: numbers[link.fromPolygon],
      toPolygon: numbers[link.toPolygon],
    }))
    .filter((link) => link.fromPolygon !== NONE && link.toPolygon !== NONE);
  const areas = mesh.areas.map((area) => ({ ...area }));
  return assembleNavMesh({ size: mesh.size, polygons, links, areas });
}

/** The polygons that pass `keep`, which must be whole islands, and the new number of each old one. */
function keepPolygons(
  old: Polygons,
  keep: (polygon: number) => boolean,
): { polygons: Polygons; numbers: Int32Array } {
  const numbers = new Int32Array(old.count).fill(NONE);
  const kept: number[] = [];
  for (let polygon = 0; polygon < old.count; polygon++) {
    if (keep(polygon)) numbers[polygon] = kept.push(polygon) - 1;
  }
  if (kept.length === old.count) return { polygons: old, numbers };
  const isKept = (_: number, edge: number): boolean => numbers[old.owner[edge]] !== NONE;
  const firstEdge = startsOf(kept.map((each) => old.firstEdge[each + 1] - old.firstEdge[each]));
  const renumber = (edge: number): number =>
    edge === NONE
      ? NONE
      : firstEdge[numbers[old.owner[edge]]] + edge - old.firstEdge[old.owner[edge]];
  const details = kept.map((each) => [...detailOf(old, each)]);
  const polygons = indexPolygons({
    firstEdge,
    x: old.x.filter(isKept),
    y: old.y.filter(isKept),
    z: old.z.filter(isKept),
    twin: old.twin.filter(isKept).map(renumber),
    firstDetail: startsOf(details.map((detail) => detail.length)),
    detail: Float32Array.from(details.flat()),
  });
  return { polygons, numbers };
}

/** The area of each region, by its number, counting only the islands that pass `counts`. */
export function measureRegions(
  { runningArea, islands }: MeshState,
  counts: (island: number) => boolean = () => true,
): Float64Array {
  const totals = new Float64Array(islands.region.length);
  islands.ofPolygon.forEach((island, polygon) => {
    const area = runningArea[polygon] - (runningArea[polygon - 1] ?? 0);
    if (counts(island)) totals[islands.region[island]] += area;
  });
  return totals;
}

function findLargestRegion(mesh: MeshState): number {
  const areas = measureRegions(mesh);
  return areas.reduce((best, area, region) => (area > areas[best] ? region : best), 0);
}

function findRegionAt(mesh: MeshState, point: ReadonlyVec3): number {
  checkVector('extractRegion', 'point', point, 3);
  const { polygon } = locateOrThrow('extractRegion', 'point', mesh.polygons, point);
  return mesh.islands.region[mesh.islands.ofPolygon[polygon]];
}
