// The legs of a route that are walked.

import type { ReadonlyVec3 } from '@hillock/core';
import { clamp } from '@hillock/core/internal';
import { brakingOf, dropSpeedOf } from '../../character/arc';
import { type Character, rideHeightOf, widthOf } from '../../character/character';
import { SNAP_DISTANCE } from '../../mesh/limits';
import { cross, lengthOf } from '../../plane';
import { levelDistance } from '../../shapes/outline';
import { distancePast, driveAlong, driveAt, type Steering, type Step } from './drive';
import { advance, enterPhase } from './follower';

/** A body this far from its leg is lost. It may start as far off as `findRoute` moves a point. */
export const OFF_ROUTE: number = SNAP_DISTANCE;
/** It has reached a stop when it is this near, as a share of its width. */
const NEAR = 0.1;
/** It may swing this wide of a turn, as a share of its width. */
const SWING = 0.08;
/** It creeps up to a stop at this share of `maxSpeed`, and takes a link at no more than twice that. */
const CREEP = 0.08;

/** Steers along the leg that it is on, or moves on at its end. */
export function walkLeg(step: Step): Steering {
  const { follower, character, body, dt } = step;
  const { points, links, next } = follower;
  const from = points[Math.max(next - 1, 0)];
  const to = points[next];
  const length = levelDistance(from, to);
  const past = distancePast(step, from, to);
  const distance = levelDistance(body.position, to);
  const endsInStop = next === points.length - 1 || links[next] !== null;
  const stride = lengthOf(body.velocity[0], body.velocity[2]) * dt;
  const near = nearOf(character);

  if (isOffLeg(step, from, to, length > 0 ? clamp(past / length, 0, 1) : 0)) return giveUp(step);
  const hasPassed = past >= length - stride / 2 && distance <= 3 * near + stride;
  if (endsInStop ? distance <= near + stride / 2 && body.grounded : hasPassed) {
    if (body.grounded && !isLevelWith(step, to)) return giveUp(step);
    advance(follower);
    return 'moved-on';
  }

  const limit = findSpeedLimit(step, Math.max(distance - stride, 0));
  const speed = body.grounded ? limit : Math.min(limit, dropSpeedOf(character));
  // Off to one side of the end, the line is no guide.
  if (length - past < Math.max(3 * near, distance * 0.7)) driveAt(step, to, speed);
  else driveAlong(step, from, to, speed);
  return 'steered';
}

/** Brings the body to rest at the start of a link, and moves on once it is there. */
export function lineUp(step: Step): Steering {
  const { follower, character, body, dt } = step;
  const start = follower.points[follower.next - 1];
  const distance = levelDistance(body.position, start);
  const speed = lengthOf(body.velocity[0], body.velocity[2]);
  if (isOffLeg(step, start, start, 0)) return giveUp(step);
  // Speed that is left over must be shed in the air.
  const allowed = CREEP * character.maxSpeed * clamp(2 * character.airControl, 0.2, 2);
  const isNear = distance <= nearOf(character) + (speed * dt) / 2;
  if (isNear && body.grounded && speed <= allowed) {
    follower.link = follower.links[follower.next - 1];
    enterPhase(follower, 'start');
    return 'moved-on';
  }
  const limit = isNear ? 0 : speedToStop(character, Math.max(distance - speed * dt, 0));
  driveAt(step, start, limit);
  return 'steered';
}

export function giveUp({ follower }: Step): Steering {
  follower.status = 'lost';
  return 'moved-on';
}

export function nearOf(character: Character): number {
  return Math.max(widthOf(character), 0.3) * NEAR;
}

/** Whether the body is on the storey of `point`. */
export function isLevelWith({ character, body }: Step, point: ReadonlyVec3): boolean {
  return Math.abs(body.position[1] - point[1]) <= storeyOf(character);
}

/** Heights that differ by more than this are on different storeys. */
function storeyOf(character: Character): number {
  return rideHeightOf(character) + 0.25;
}

/** The speed at which a body can still stop in `distance`. */
export function speedToStop(character: Character, distance: number): number {
  const braking = 2 * brakingOf(character) * Math.max(distance - nearOf(character), 0);
  return Math.sqrt(braking) + CREEP * character.maxSpeed;
}

/** A leg knows no heights between its ends, so a fall shows as a change since the body last stood. */
function isOffLeg(step: Step, from: ReadonlyVec3, to: ReadonlyVec3, share: number): boolean {
  const { internal } = step.follower;
  const { position, grounded } = step.body;
  const offX = from[0] + (to[0] - from[0]) * share - position[0];
  const offZ = from[2] + (to[2] - from[2]) * share - position[2];
  const rise = position[1] - internal.groundY;
  if (grounded) internal.groundY = position[1];
  const tolerance = storeyOf(internal.character);
  // A body that runs down a steep stair may leave the ground, and come down again farther along.
  const isOnWayDown = rise < 0 && position[1] > to[1] - tolerance;
  const hasChangedStorey = (grounded ? Math.abs(rise) : -rise) > tolerance && !isOnWayDown;
  return hasChangedStorey || lengthOf(offX, offZ) > OFF_ROUTE + widthOf(internal.character) * NEAR;
}

/** The fastest that the body may go, `distance` before its next point, for the turns and the stop ahead. */
function findSpeedLimit({ follower, character }: Step, distance: number): number {
  const { points, links, next } = follower;
  const braking = brakingOf(character);
  // Sideways speed that is shed within the swing.
  const shed = Math.sqrt(2 * braking * widthOf(character) * SWING);
  let limit = character.maxSpeed;
  let ahead = distance;
  for (let at = next; 2 * braking * (ahead - nearOf(character)) < limit * limit; at++) {
    if (at === points.length - 1 || links[at] !== null)
      return Math.min(limit, speedToStop(character, ahead));
    const inX = points[at][0] - points[at - 1][0];
    const inZ = points[at][2] - points[at - 1][2];
    const outX = points[at + 1][0] - points[at][0];
    const outZ = points[at + 1][2] - points[at][2];
    const length = lengthOf(outX, outZ);
    const isSharp = inX * outX + inZ * outZ <= 0;
    const sine = isSharp
      ? 1
      : Math.abs(cross(inX, inZ, outX, outZ)) / (lengthOf(inX, inZ) * length);
    if (sine > 0)
      limit = Math.min(limit, Math.sqrt((shed * shed) / (sine * sine) + 2 * braking * ahead));
    ahead += length;
  }
  return limit;
}
