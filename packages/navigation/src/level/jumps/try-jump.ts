// Tries the arc that a follower would fly.

import {
  type Arc,
  apexOf,
  distanceAlong,
  planJump,
  riseAfter,
  timeToLand,
} from '../../character/arc';
import { type Character, widthOf } from '../../character/character';
import type { MeshPoint } from '../../mesh/points';
import { distanceBetween, type Ray, rayTowards, spotAlong } from '../../plane';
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
