// Getting a body out of solids: the lips that it passes over, and whatever it has been put inside.
import type { Vec3 } from '@hillock/core';
import { lastMotionOf } from '../level/motion';
import { comesBefore, copyPartHit, hullOf, touches } from '../level/parts';
import { SOLID } from '../level/piece';
import { type Hull, Slab } from '../shapes/hull';
import { depthAlong, isInside } from '../shapes/overlap';
import { copy, dot, normalize, scaleAndAdd, set, vector } from '../vectors';
import { partsAlong } from './collide';
import type { Mover } from './mover';

const MAX_PUSHES = 8;

const way = /* @__PURE__ */ vector();

/** Whether the body is in a solid. If so, `mover.hit` is the way out of the one that it is deepest in. */
export function findDeepest(mover: Mover): boolean {
  const { exactSweep, hit, trial } = mover;
  exactSweep.limit = 0;
  const parts = partsAlong(mover, exactSweep);
  hit.piece = null;
  for (let i = 0; i < parts.pieces.length; i++) {
    const piece = parts.pieces[i];
    if (piece.kindBit !== SOLID || !touches(parts, i, mover.region)) continue;
    const hull = hullOf(piece, parts.triangles[i]);
    if (!isInside(exactSweep, hull)) continue;
    findWayOut(mover, hull);
    trial.piece = piece;
    trial.triangle = parts.triangles[i];
    if (comesBefore(trial, hit)) copyPartHit(hit, trial);
  }
  return hit.piece !== null;
}

/** Leaves one solid after another by its nearest side, from `mover.hit` on. Returns whether that did it. */
export function pushOut(mover: Mover): boolean {
  const { position, hit } = mover;
  for (let pushes = 0; pushes < MAX_PUSHES; pushes++) {
    scaleAndAdd(position, position, hit.normal, hit.time);
    if (!findDeepest(mover)) return true;
  }
  return false;
}

export function isInMovingSolid(mover: Mover): boolean {
  const { exactSweep } = mover;
  exactSweep.limit = 0;
  const parts = partsAlong(mover, exactSweep);
  for (let i = 0; i < parts.pieces.length; i++) {
    const piece = parts.pieces[i];
    if (piece.kindBit !== SOLID || !lastMotionOf(piece) || !touches(parts, i, mover.region))
      continue;
    if (isInside(exactSweep, hullOf(piece, parts.triangles[i]))) return true;
  }
  return false;
}

/**
 * Writes the way to push a body that is behind a plane: straight up or down, or level. So a push
 * off a slope does not slide the body, and one off a wall does not press it into the floor.
 */
export function writePushDirection(out: Vec3, normal: Vec3, lockedAxis: number): Vec3 {
  if (Math.abs(normal[1]) > 0.7 && lockedAxis !== 1) return set(out, 0, Math.sign(normal[1]), 0);
  return normalize(set(out, normal[0], 0, lockedAxis === 2 ? 0 : normal[2]));
}

/** Leaves the shortest push in `mover.trial`, as a direction and a time in metres. */
function findWayOut({ exactSweep, sweep, trial, velocity, lockedAxis }: Mover, hull: Hull): void {
  const { slabs } = hull;
  const speed = Math.sqrt(dot(velocity, velocity));
  let least = Infinity;
  for (let at = 0; at < hull.end; at += Slab.Size) {
    for (let sign = 1; sign >= -1; sign -= 2) {
      const x = slabs[at] * sign;
      const y = slabs[at + 1] * sign;
      const z = slabs[at + 2] * sign;
      writePushDirection(way, set(way, x, y, z), lockedAxis);
      const distance =
        depthAlong(exactSweep, hull, at, sign) / (way[0] * x + way[1] * y + way[2] * z);
      // A body that has just got onto a lip is put on it, and not back before it.
      const cost = distance + (dot(way, velocity) < -speed / 4 ? sweep.slack : 0);
      if (!(cost < least && distance > 0)) continue;
      least = cost;
      copy(trial.normal, way);
      trial.time = distance;
    }
  }
  trial.rank = -trial.time;
  trial.offset = trial.surfaceY = trial.top = 0;
}
