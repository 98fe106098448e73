// Getting a body out of solids: the lips that it passes over, and whatever it has been put inside.
import type { Vec3 } from '@hillock/core';
import { lastMotionOf } from '../level/motion';
import { comesBefore, type PartHit } from '../level/parts';
import { SOLID } from '../level/piece';
import { giveBack, take } from '../lists';
import { alongAxis, Slab } from '../shapes/hull';
import { depthAlong, exitDistance } from '../shapes/overlap';
import type { Sweep } from '../shapes/sweep';
import { copy, dot, normalize, scale, scaleAndAdd, set } from '../vectors';
import { exactSweep, hullAt, partsAround } from './collide';
import type { Mover } from './mover';

const MAX_PUSHES = 8;
/** A plane whose normal has more y than this, either way, pushes straight up or down. */
const FLAT = 0.7;

/** The way out of the solid that a body at `point` is deepest in: a `normal`, and a `time` in metres. */
export function findDeepest(mover: Mover, point: Vec3): PartHit | null {
  const sweep = exactSweep(mover, point);
  let deepest: PartHit | null = null;
  let spare: PartHit | null = null;
  for (const i of partsAround(mover, sweep, SOLID)) {
    spare ??= take(mover.hits);
    const way = findWayOut(mover, sweep, i, spare);
    if (!comesBefore(way, deepest)) continue;
    spare = deepest;
    deepest = way;
  }
  return deepest;
}

/** Moves `point` out of one solid after another. Returns the way out of any that it is still in. */
export function pushOut(mover: Mover, point: Vec3, first: PartHit): PartHit | null {
  let way: PartHit | null = first;
  for (let pushes = 0; way && pushes < MAX_PUSHES; pushes++) {
    way = findDeepest(mover, scaleAndAdd(point, point, way.normal, way.time));
  }
  return way;
}

/** Moves a still sweep in a unit `direction` until it has left the solids that it was in. False if there were none. */
export function moveOutOfSolids(mover: Mover, sweep: Sweep, direction: Vec3): boolean {
  let distance = 0;
  for (const i of partsAround(mover, sweep, SOLID)) {
    distance = Math.max(distance, exitDistance(sweep, hullAt(mover, i), direction));
  }
  scaleAndAdd(sweep.origin, sweep.origin, direction, distance);
  return distance > 0;
}

export function isInMovingSolid(mover: Mover): boolean {
  for (const i of partsAround(mover, exactSweep(mover, mover.position), SOLID)) {
    if (lastMotionOf(mover.nearby.pieces[i])) return true;
  }
  return false;
}

/**
 * Writes the way to push a body that is behind a plane: straight up or down, or level. So a push
 * off a slope does not slide the body, and one off a wall does not press it into the floor.
 */
export function writePushDirection(out: Vec3, normal: Vec3, lockedAxis: number): Vec3 {
  if (Math.abs(normal[1]) > FLAT && lockedAxis !== 1) return set(out, 0, Math.sign(normal[1]), 0);
  return normalize(set(out, normal[0], 0, lockedAxis === 2 ? 0 : normal[2]));
}

/** Writes the shortest push out of a nearby part. The deepest ranks first. */
function findWayOut(mover: Mover, sweep: Sweep, i: number, way: PartHit): PartHit {
  const { nearby, velocity } = mover;
  const hull = hullAt(mover, i);
  const { slabs } = hull;
  const speed = Math.sqrt(dot(velocity, velocity));
  const push = take(mover.vectors);
  let leastCost = Infinity;
  for (let at = 0; at < hull.end; at += Slab.Size) {
    for (let sign = 1; sign >= -1; sign -= 2) {
      set(push, slabs[at + Slab.X], slabs[at + Slab.Y], slabs[at + Slab.Z]);
      writePushDirection(push, scale(push, push, sign), mover.lockedAxis);
      const distance = depthAlong(sweep, hull, at, sign) / (alongAxis(hull, at, push) * sign);
      // A body that has just got onto a lip is put on it, and not back before it.
      const cost = distance + (dot(push, velocity) < -speed / 4 ? mover.slack : 0);
      if (!(cost < leastCost && distance > 0)) continue;
      leastCost = cost;
      copy(way.normal, push);
      way.time = distance;
    }
  }
  giveBack(mover.vectors);
  way.piece = nearby.pieces[i];
  way.triangle = nearby.triangles[i];
  way.rank = -way.time;
  way.offset = way.surfaceY = way.top = 0;
  return way;
}
