import { nextFloat, type Random, type ReadonlyVec3, type Vec3 } from '@hillock/core';
import { checkNumber, checkVector, reject, reviveInfinity } from '@hillock/core/internal';
import { vec3 } from 'gl-matrix';
import { areaOf, fanOf } from '../shapes/outline';
import { SNAP_DISTANCE } from './limits';
import { meshOf, type NavMesh } from './nav-mesh';
import { locate, type MeshPoint, nearestIn, toVec3 } from './points';
import { outlineOf, runningAreaOf, runningTotals } from './polygons';
import { costOfWalk } from './walk';

/**
 * The nearest open point of the mesh, on the storey that `point` stands on. Null if there is none
 * within `maxDistance`, which is 2 m by default and may be infinite.
 */
export function findNearestPoint<Out extends vec3 = Vec3>(
  navMesh: NavMesh,
  point: ReadonlyVec3,
  out?: Out,
  maxDistance: number | null = SNAP_DISTANCE,
): Out | null {
  const fn = 'findNearestPoint';
  const mesh = meshOf(fn, navMesh);
  checkVector(fn, 'point', point, 3);
  const reach = checkNumber(fn, 'maxDistance', reviveInfinity(maxDistance), 0, Infinity);
  const nearest = locate(mesh.polygons, point, reach, mesh.costs);
  return nearest && write(nearest, out);
}

/** An open point of the mesh, each square metre being as likely. Null if all of it is closed. */
export function findRandomPoint<Out extends vec3 = Vec3>(
  navMesh: NavMesh,
  random: Random,
  out?: Out,
): Out | null {
  const { polygons, runningArea, costs } = meshOf('findRandomPoint', navMesh);
  if (random?.internal?.length !== 4) {
    reject('findRandomPoint', 'random', 'a generator from createRandom', random, 'state');
  }
  let polygon = pick(runningArea, random);
  if (costs[polygon] === Infinity) {
    const openArea = runningAreaOf(polygons, costs);
    if (openArea[openArea.length - 1] === 0) return null;
    polygon = pick(openArea, random);
  }

  const triangles = fanOf(outlineOf(polygons, polygon));
  const [[ax, , az], [bx, , bz], [cx, , cz]] =
    triangles[pick(runningTotals(triangles.map(areaOf)), random)];
  const across = Math.sqrt(nextFloat(random));
  const c = across * nextFloat(random);
  const b = across - c;
  const x = ax + (bx - ax) * b + (cx - ax) * c;
  const z = az + (bz - az) * b + (cz - az) * c;
  return write(nearestIn(polygons, polygon, x, z), out);
}

/** Whether a straight walk leads from one point to another. Both are first moved onto the mesh. */
export function canWalkStraight(navMesh: NavMesh, from: ReadonlyVec3, to: ReadonlyVec3): boolean {
  const mesh = meshOf('canWalkStraight', navMesh);
  checkVector('canWalkStraight', 'from', from, 3);
  checkVector('canWalkStraight', 'to', to, 3);
  const start = locate(mesh.polygons, from, SNAP_DISTANCE, mesh.costs);
  const end = locate(mesh.polygons, to);
  return start !== null && end !== null && costOfWalk(mesh, start, end) < Infinity;
}

function write<Out extends vec3>(point: MeshPoint, out: Out | undefined): Out {
  return (out ? vec3.copy(out, toVec3(point)) : toVec3(point)) as Out;
}

/** A random index, each as likely as its share of the running totals. */
function pick(totals: ArrayLike<number>, random: Random): number {
  const drawn = nextFloat(random) * totals[totals.length - 1];
  let low = 0;
  for (let high = totals.length - 1; low < high; ) {
    const middle = (low + high) >> 1;
    if (totals[middle] > drawn) high = middle;
    else low = middle + 1;
  }
  return low;
}
