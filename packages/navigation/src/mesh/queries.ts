import type { ReadonlyVec3 } from '@hillock/core';
import { nextFloat, type Random, type Vec3 } from '@hillock/core';
import { checkNumber, checkVector, reject, setVector } from '@hillock/core/internal';
import type { vec3 } from 'gl-matrix';
import { areaOf } from '../shapes/outline';
import { fanOf } from '../shapes/relief';
import { SNAP_DISTANCE } from './limits';
import { locate } from './locate';
import { type MeshState, type NavMesh, stateOf } from './nav-mesh';
import { createPlace, outlineOf, type Place, placeIn, pointOf } from './polygons';
import { costOfWalk } from './walk';

/**
 * The nearest open point of the mesh, on the storey that `point` stands on. Null if there is none
 * within `maxDistance`, which is 2 m by default and may be infinite.
 */
export function findNearestPoint<Out extends vec3 = Vec3>(
  navMesh: NavMesh,
  point: ReadonlyVec3,
  out?: Out,
  maxDistance: number = SNAP_DISTANCE,
): Out | null {
  const mesh = stateOf('findNearestPoint', navMesh);
  checkNumber('findNearestPoint', 'maxDistance', maxDistance, 0, Infinity);
  const place = findPlace('findNearestPoint', 'point', mesh, point, maxDistance);
  return place && write(place, out);
}

/** An open point of the mesh, each square metre being as likely. Null if all of it is closed. */
export function findRandomPoint<Out extends vec3 = Vec3>(
  navMesh: NavMesh,
  random: Random,
  out?: Out,
): Out | null {
  const { polygons, runningArea, costs } = stateOf('findRandomPoint', navMesh);
  if (random?.internal?.length !== 4) {
    reject('findRandomPoint', 'random', 'a generator from createRandom', random, 'state');
  }
  let polygon = pick(runningArea, random);
  if (costs[polygon] === Infinity) {
    const openArea = runningTotals(
      Array.from(costs, (cost, each) =>
        cost === Infinity ? 0 : areaOf(outlineOf(polygons, each)),
      ),
    );
    if (openArea[openArea.length - 1] === 0) return null;
    polygon = pick(openArea, random);
  }

  const fan = fanOf(outlineOf(polygons, polygon));
  const triangles = Array.from({ length: fan.length / 9 }, (_, i) => fan.slice(i * 9, i * 9 + 9));
  const [ax, , az, bx, , bz, cx, , cz] =
    triangles[pick(runningTotals(triangles.map(areaOf)), random)];
  const across = Math.sqrt(nextFloat(random));
  const c = across * nextFloat(random);
  const b = across - c;
  const x = ax + (bx - ax) * b + (cx - ax) * c;
  const z = az + (bz - az) * b + (cz - az) * c;
  return write(placeIn(polygons, polygon, x, z, createPlace()), out);
}

/** Whether a straight walk leads from one point to another. Both are first moved onto the mesh. */
export function canWalkStraight(navMesh: NavMesh, from: ReadonlyVec3, to: ReadonlyVec3): boolean {
  const mesh = stateOf('canWalkStraight', navMesh);
  const start = findPlace('canWalkStraight', 'from', mesh, from, SNAP_DISTANCE);
  checkVector('canWalkStraight', 'to', to, 3);
  const end = createPlace();
  if (!start || !locate(mesh.polygons, null, to[0], to[1], to[2], SNAP_DISTANCE, end)) return false;
  return costOfWalk(mesh, start, end, createPlace()) < Infinity;
}

function findPlace(
  fn: string,
  name: string,
  { polygons, costs }: MeshState,
  point: ReadonlyVec3,
  reach: number,
): Place | null {
  checkVector(fn, name, point, 3);
  const place = createPlace();
  return locate(polygons, costs, point[0], point[1], point[2], reach, place) ? place : null;
}

function write<Out extends vec3>(place: Place, out: Out | undefined): Out {
  return (out ? setVector(out as Vec3, pointOf(place)) : pointOf(place)) as Out;
}

function runningTotals(weights: readonly number[]): number[] {
  const totals = [...weights];
  for (let i = 1; i < totals.length; i++) totals[i] += totals[i - 1];
  return totals;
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
