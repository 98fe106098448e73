// Tries what a follower would fly: the arc of a jump, or a fall off a ledge or through a platform.
import {
  type Arc,
  apexOf,
  distanceAlong,
  dropSpeedOf,
  planJump,
  riseAfter,
  timeToLand,
} from '../../character/arc';
import { type Character, widthOf } from '../../character/character';
import { locate, type MeshPoint } from '../../mesh/points';
import { distanceBetween, lengthOf, type Ray, rayTowards, spotAlong } from '../../plane';
import { SOLID, touches } from '../obstacles';
import {
  bodyAt,
  canStop,
  FOOTING,
  findGround,
  findRest,
  footingAt,
  hitsPlatform,
  hitsSolid,
  isFirm,
  type Progress,
  SKIN,
  type Trial,
} from './probes';

interface Flight {
  readonly ray: Ray;
  readonly arc: Arc;
  readonly distance: number;
  /** The height of the feet at the take-off and at the landing, and the seconds between. */
  readonly startY: number;
  readonly endY: number;
  readonly airTime: number;
}

/** No jump is counted on for more than this share of its height. */
const APEX_SHARE = 0.92;
/** The longest step that a take-off allows for, in seconds. */
const LONG_STEP = 1 / 30;

/** A body that is still on the ground this many of its widths on has no ledge before it. */
const MAX_APPROACH = 2.5;

/** Whether a follower that jumps from one point comes down on the other, and can stop there. */
export function canJump(trial: Trial, from: MeshPoint, to: MeshPoint): boolean {
  const { character, margin } = trial;
  const distance = distanceBetween(from, to);
  const ray = rayTowards(from, to.x, to.z);
  const arc = planJump(character, distance, to.y - from.y);

  // Most tries are at a wall, which one look at the top of the arc finds.
  const riseTime = character.jumpSpeed / character.gravity;
  const peak = Math.min(distanceAlong(character, arc, riseTime), distance);
  const peakY = from.y + apexOf(character) + margin;
  if (hitsSolid(trial, bodyAt(trial, spotAlong(ray, peak)), peakY)) return false;

  const startY = findTakeOff(trial, from, ray, arc);
  if (startY === null) return false;
  const endY = findRest(trial, to);
  if (endY === null || endY - startY > maxRiseOf(character)) return false;

  // A box rides above a slope, so it may land sooner or later than the mesh's heights say.
  const airTime = timeToLand(character, character.jumpSpeed, endY - startY);
  const landing = distanceAlong(character, arc, airTime);
  return (
    Math.abs(landing - distance) <= widthOf(character) * FOOTING + margin &&
    isFlightClear(trial, { ray, arc, distance, startY, endY, airTime }) &&
    canStop(trial, ray, { along: Math.max(landing, distance), y: endY }, arc.speed)
  );
}

export function maxRiseOf(character: Character): number {
  return apexOf(character) * APEX_SHARE;
}

/** The height of the feet after the run-up, or null unless that is clear and has firm, even ground. */
function findTakeOff(trial: Trial, from: MeshPoint, ray: Ray, arc: Arc): number | null {
  const { stride, margin } = trial;
  const restY = findRest(trial, from);
  if (restY === null || arc.runUp === 0) return restY;
  const length = arc.runUp + arc.launch * LONG_STEP;
  let y = restY;
  for (let along = 0; along < length; ) {
    along = Math.min(along + stride, length);
    const body = bodyAt(trial, spotAlong(ray, along));
    if (findGround(trial, footingAt(trial, body), y) === -Infinity) return null;
    y = findGround(trial, body, y);
    if (Math.abs(y - restY) > 2 * margin || !isFirm(trial, body, y)) return null;
    if (hitsSolid(trial, bodyAt(trial, body, margin / 2), y + margin)) return null;
  }
  return y;
}

function isFlightClear(trial: Trial, flight: Flight): boolean {
  const { ray, arc, distance, startY, endY, airTime } = flight;
  const { character, margin, stride } = trial;
  const { jumpSpeed, gravity } = character;
  let lastY = startY;
  for (let time = 0; time < airTime; ) {
    const speed = Math.abs(jumpSpeed - gravity * time) + arc.speed + Math.sqrt(gravity * stride);
    time = Math.min(time + stride / speed, airTime);
    const y = startY + riseAfter(character, jumpSpeed, time);
    const isRising = time * gravity < jumpSpeed;
    const groundY = isRising ? startY : endY;
    const feet = Math.max(y - margin, groundY + SKIN);
    const along = Math.min(distanceAlong(character, arc, time), distance);
    // The margin grows from nothing at the ends, where the body is right beside the ground.
    const body = bodyAt(trial, spotAlong(ray, along), Math.min(margin, (y - groundY) / 4));
    if (hitsSolid(trial, body, feet)) return false;
    // Physics lifts a falling body onto a platform that is a little above its feet.
    const caughtBelow = lastY + trial.landingTolerance + margin;
    if (!isRising && hitsPlatform(trial, body, feet, caughtBelow)) return false;
    lastY = y;
  }
  return true;
}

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
