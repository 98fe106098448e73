// Tries a fall: off a ledge, or through a platform.

import { dropSpeedOf, riseAfter } from '../../character/arc';
import { widthOf } from '../../character/character';
import { locate } from '../../mesh/locate';
import type { MeshPoint } from '../../mesh/points';
import { lengthOf, type Ray, spotAlong } from '../../plane';
import { SOLID, touches } from '../obstacles';
import {
  bodyAt,
  canStop,
  findGround,
  findRest,
  footingAt,
  hitsPlatform,
  hitsSolid,
  type Progress,
  SKIN,
  type Trial,
} from './probes';

/** A body that is still on the ground this many of its widths on has no ledge before it. */
const MAX_APPROACH = 2.5;

/** Where a follower lands that walks from `from` off the mesh's edge, if that is on the mesh and safe. */
export function findLanding(trial: Trial, from: MeshPoint, ray: Ray): MeshPoint | null {
  const { character, margin, stride, rideHeight } = trial;
  const { size, stepHeight } = character;
  // Most edges of a mesh are at a wall, which one look finds.
  const ahead = bodyAt(trial, spotAlong(ray, widthOf(character)));
  if (hitsSolid(trial, ahead, from.y + Math.min(rideHeight, size[1] / 2))) return null;
  const ledge = walkOff(trial, from, ray);
  const impact = ledge && fall(trial, ray, ledge);
  if (!impact) return null;

  const { x, z } = spotAlong(ray, impact.along);
  const to = locate(trial.mesh.polygons, [x, impact.y, z], rideHeight + stride);
  if (!to || lengthOf(to.x - x, to.z - z) > margin || from.y - to.y <= stepHeight / 2) return null;
  // What stopped the fall must be this ground, and not a wall or a rail beside it.
  const endY = findRest(trial, to);
  const isGround =
    endY !== null && impact.y <= endY + 2 * margin && endY - impact.y <= stride + size[1] * 0.1;
  return isGround && canStop(trial, ray, { along: impact.along, y: endY }, dropSpeedOf(character))
    ? to
    : null;
}

/** Whether a platform is what holds a body up at `point`. */
export function isOnPlatform(trial: Trial, point: MeshPoint): boolean {
  const bottom = point.y - trial.rideHeight;
  return hitsPlatform(trial, footingAt(trial, point), bottom, point.y + trial.margin);
}

/** Whether a body can drop through the platform at `from`, straight down to `to`. */
export function canDropThrough(trial: Trial, from: MeshPoint, to: MeshPoint): boolean {
  const { character, obstacles, margin, landingTolerance } = trial;
  const startY = findRest(trial, from);
  const endY = findRest(trial, to);
  if (startY === null || endY === null || startY - endY <= 2 * landingTolerance) return false;
  const body = bodyAt(trial, from, margin);
  const bottom = endY + 2 * margin;
  return (
    !touches(obstacles, SOLID, { base: body, bottom, top: startY + character.size[1] }) &&
    !hitsPlatform(trial, body, bottom, startY - landingTolerance)
  );
}

/** Where the body leaves the ground, or null unless the way there is short, level and clear. */
function walkOff(trial: Trial, from: MeshPoint, ray: Ray): Progress | null {
  const { character, margin, stride } = trial;
  const startY = findRest(trial, from);
  if (startY === null) return null;
  let y = startY;
  const farthest = MAX_APPROACH * widthOf(character) + stride;
  for (let along = stride / 2; along <= farthest; along += stride / 2) {
    const body = bodyAt(trial, spotAlong(ray, along));
    const ground = findGround(trial, body, y);
    if (hitsSolid(trial, bodyAt(trial, body, margin / 2), Math.max(ground, y) + SKIN)) return null;
    if (ground === -Infinity) return { along, y };
    if (Math.abs(ground - startY) > character.stepHeight + SKIN) return null;
    y = ground;
  }
  return null;
}

/** Where a fall from a ledge first hits anything, or null if that is too far down. */
function fall(trial: Trial, ray: Ray, ledge: Progress): Progress | null {
  const { character, margin, stride } = trial;
  const { gravity } = character;
  const speed = dropSpeedOf(character);
  for (let time = 0, lastY = ledge.y; ; ) {
    time += stride / (gravity * time + speed + Math.sqrt(gravity * stride));
    const y = ledge.y + riseAfter(character, 0, time);
    const along = ledge.along + speed * time;
    if (ledge.y - y > trial.maxDrop + stride) return null;
    const body = bodyAt(trial, spotAlong(ray, along), Math.min(margin, (along - ledge.along) / 2));
    if (hitsSolid(trial, body, y) || hitsPlatform(trial, body, y, lastY)) return { along, y };
    lastY = y;
  }
}
