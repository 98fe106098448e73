// Tries a jump or a drop against the level's triangles, with a body that is a little too large.

import { locate } from '../mesh/locate';
import type { MeshState } from '../mesh/nav-mesh';
import { createPlace, type Place } from '../mesh/polygons';
import { lengthOf } from '../plane';
import {
  apexOf,
  brakingOf,
  distanceAlong,
  dropSpeedOf,
  planJump,
  riseAfter,
  timeToLand,
} from './arc';
import { type Character, rideHeightOf, widthOf } from './character';
import {
  type Column,
  FLOOR,
  findTop,
  isBlocked,
  type Obstacles,
  PLATFORM,
  SOLID,
} from './obstacles';

export interface Trial {
  readonly mesh: MeshState;
  readonly obstacles: Obstacles;
  readonly character: Character;
  readonly maxDrop: number;
  /** The room to spare all round the body, in metres. */
  readonly margin: number;
  /** How far apart a path is sampled. The boxes overlap, so that nothing thin slips between. */
  readonly stride: number;
  readonly rideHeight: number;
  readonly column: Column;
}

/** A level line to move along. */
export interface Heading {
  readonly x: number;
  readonly z: number;
  readonly unitX: number;
  readonly unitZ: number;
}

/** Feet this far above the ground do not touch it. */
const SKIN = 0.02;
/** No jump is counted on for more than this share of its height. */
const APEX_SHARE = 0.92;
/** Physics lifts a falling body onto a platform that is this little above its feet. */
const PLATFORM_CATCH = 0.2;
/** Ground counts as safe only under this share of a body's width, about its middle. */
const FOOTING = 0.4;
/** The longest step that a take-off allows for, in seconds. */
const LONG_STEP = 1 / 30;

export function createTrial(
  mesh: MeshState,
  obstacles: Obstacles,
  character: Character,
  maxDrop: number,
): Trial {
  const least = Math.min(...character.size);
  return {
    mesh,
    obstacles,
    character,
    maxDrop,
    // A body that cannot steer in the air cannot make up for a take-off that is a little off.
    margin: least * (character.airControl < 0.25 ? 0.16 : 0.08),
    stride: least * 0.3,
    rideHeight: rideHeightOf(character),
    column: { x: 0.5, z: 0.5, halfX: 0.5, halfZ: 0.5, bottom: 0.5, top: 0.5 },
  };
}

export function maxRiseOf(character: Character): number {
  return apexOf(character) * APEX_SHARE;
}

/** Whether a follower that jumps from one place comes down on the other, and can stop there. */
export function canJump(trial: Trial, from: Place, to: Place): boolean {
  const { character, margin, stride } = trial;
  const { jumpSpeed, gravity } = character;
  const distance = lengthOf(to.x - from.x, to.z - from.z);
  const unitX = distance > 0 ? (to.x - from.x) / distance : 0;
  const unitZ = distance > 0 ? (to.z - from.z) / distance : 0;
  const heading = { x: from.x, z: from.z, unitX, unitZ };
  const arc = planJump(character, distance, to.y - from.y);

  // Most tries are at a wall, which one look at the top of the arc finds.
  const peak = Math.min(distanceAlong(character, arc, jumpSpeed / gravity), distance);
  if (hitsSolid(trial, heading, peak, from.y + apexOf(character) + margin, 0)) return false;

  let startY = findRest(trial, from);
  if (arc.runUp > 0) startY = run(trial, heading, startY, arc.runUp + arc.launch * LONG_STEP);
  const endY = findRest(trial, to);
  if (!(endY - startY <= maxRiseOf(character))) return false;

  // A box rides above a slope, so it may land sooner or later than the mesh's heights say.
  const airTime = timeToLand(character, jumpSpeed, endY - startY);
  const landing = distanceAlong(character, arc, airTime);
  if (Math.abs(landing - distance) > widthOf(character) * FOOTING + margin) return false;

  let before = startY;
  for (let time = 0; time < airTime; ) {
    const speed = Math.abs(jumpSpeed - gravity * time) + arc.speed + Math.sqrt(gravity * stride);
    time = Math.min(time + stride / speed, airTime);
    const y = startY + riseAfter(character, jumpSpeed, time);
    const isRising = time * gravity < jumpSpeed;
    const feet = Math.max(y - margin, (isRising ? startY : endY) + SKIN);
    const along = Math.min(distanceAlong(character, arc, time), distance);
    // The margin grows from nothing at the ends, where the body is right beside the ground.
    const room = Math.min(margin, (isRising ? y - startY : y - endY) / 4);
    if (hitsSolid(trial, heading, along, feet, room)) return false;
    if (!isRising && hitsPlatform(trial, feet, before + PLATFORM_CATCH)) return false;
    before = y;
  }
  return canStop(trial, heading, Math.max(landing, distance), endY, arc.speed);
}

/** Where a follower lands that walks off the mesh's edge, if that is on the mesh and safe. */
export function findLanding(trial: Trial, from: Place, heading: Heading): Place | null {
  const { character, margin, stride, mesh } = trial;
  const { size, stepHeight, gravity } = character;
  const speed = dropSpeedOf(character);
  // Most edges of a mesh are at a wall, which one look finds.
  const ahead = widthOf(character);
  if (hitsSolid(trial, heading, ahead, from.y + Math.min(trial.rideHeight, size[1] / 2), 0))
    return null;
  const startY = findRest(trial, from);
  if (Number.isNaN(startY)) return null;

  let ledgeY = startY;
  let ledge = 0;
  for (let ground = startY; ground > -Infinity; ) {
    ledgeY = ground;
    ledge += stride / 2;
    ground = findGround(trial, heading, ledge, ledgeY, 1);
    const isLevel = ground === -Infinity || Math.abs(ground - startY) <= stepHeight + SKIN;
    if (!isLevel || ledge > 2.5 * widthOf(character) + stride) return null;
    if (hitsSolid(trial, heading, ledge, Math.max(ground, ledgeY) + SKIN, margin / 2)) return null;
  }

  let y = ledgeY;
  let along = ledge;
  for (let time = 0; ; ) {
    time += stride / (gravity * time + speed + Math.sqrt(gravity * stride));
    const before = y;
    y = ledgeY + riseAfter(character, 0, time);
    along = ledge + speed * time;
    if (ledgeY - y > trial.maxDrop + stride) return null;
    const room = Math.min(margin, (along - ledge) / 2);
    if (hitsSolid(trial, heading, along, y, room) || hitsPlatform(trial, y, before)) break;
  }

  const to = createPlace();
  const x = heading.x + heading.unitX * along;
  const z = heading.z + heading.unitZ * along;
  if (!locate(mesh.polygons, null, x, y, z, trial.rideHeight + stride, to)) return null;
  if (lengthOf(to.x - x, to.z - z) > margin || from.y - to.y <= stepHeight / 2) return null;
  // What stopped the fall must be this ground, and not a wall or a rail beside it.
  const endY = findRest(trial, to);
  if (!(y <= endY + 2 * margin && endY - y <= stride + size[1] * 0.1)) return null;
  return canStop(trial, heading, along, endY, speed) ? to : null;
}

/** Whether a body can drop through the platform at `from`, straight down to `to`. */
export function canDropThrough(trial: Trial, from: Place, to: Place): boolean {
  const { character, column, obstacles, margin } = trial;
  const startY = findRest(trial, from);
  const endY = findRest(trial, to);
  aimColumn(trial, from.x, from.z, 1, margin);
  column.bottom = endY + 2 * margin;
  column.top = startY + character.size[1];
  if (!(startY - endY > 2 * PLATFORM_CATCH) || isBlocked(obstacles, column, SOLID)) return false;
  return !hitsPlatform(trial, column.bottom, startY - PLATFORM_CATCH);
}

/** Whether a platform is what holds a body up at `place`. */
export function isOnPlatform(trial: Trial, place: Place): boolean {
  aimColumn(trial, place.x, place.z, FOOTING, 0);
  return hitsPlatform(trial, place.y - trial.rideHeight, place.y + trial.margin);
}

/** The height of a body's feet as it stands at a place, or NaN if no floor holds it up. */
function findRest(trial: Trial, { x, y, z }: Place): number {
  const { column, obstacles, rideHeight, character } = trial;
  aimColumn(trial, x, z, 1, 0);
  column.bottom = y - rideHeight;
  column.top = y + Math.min(rideHeight, character.size[1] * 0.95);
  const solid = findTop(obstacles, column, SOLID);
  // A platform that is higher than the ground is walked through, unless it is a ramp up from it.
  let platform = findPlatform(trial, Math.max(solid, y) + trial.margin);
  if (platform === column.top) platform = findPlatform(trial, y + rideHeight);
  const rest = Math.max(solid, platform);
  return isFirm(trial, rest) ? rest : Number.NaN;
}

/** The highest platform in the column, up to `top`. */
function findPlatform({ column, obstacles }: Trial, top: number): number {
  column.top = top;
  return obstacles.hasPlatforms ? findTop(obstacles, column, PLATFORM) : -Infinity;
}

/** Whether a body with its feet at `y`, where the column now stands, is on floor and not on a steep face. */
function isFirm({ column, obstacles }: Trial, y: number): boolean {
  column.bottom = y - SKIN / 4;
  column.top = y + SKIN;
  return isBlocked(obstacles, column, FLOOR | PLATFORM);
}

/** The height of the feet after a run-up, or NaN unless it is clear and has firm, even ground. */
function run(trial: Trial, heading: Heading, startY: number, length: number): number {
  const { stride, margin } = trial;
  let y = startY;
  for (let along = 0; along < length; ) {
    along = Math.min(along + stride, length);
    if (findGround(trial, heading, along, y, FOOTING) === -Infinity) return Number.NaN;
    y = findGround(trial, heading, along, y, 1);
    if (!(Math.abs(y - startY) <= 2 * margin && isFirm(trial, y))) return Number.NaN;
    if (hitsSolid(trial, heading, along, y + margin, margin / 2)) return Number.NaN;
  }
  return y;
}

/** Whether a body that lands at `speed` has ground under it until it stops, or meets a wall. */
function canStop(
  trial: Trial,
  heading: Heading,
  landing: number,
  endY: number,
  speed: number,
): boolean {
  const end = landing + (speed * speed) / (2 * brakingOf(trial.character));
  let y = endY;
  for (let along = landing; along < end; ) {
    along = Math.min(along + trial.stride, end);
    if (hitsSolid(trial, heading, along, y + trial.character.stepHeight + SKIN, 0)) return true;
    if (findGround(trial, heading, along, y, FOOTING) === -Infinity) return false;
    y = Math.max(findGround(trial, heading, along, y, 1), y - trial.stride);
  }
  return true;
}

/** The highest ground within a step of `y`, under the middle `share` of the body's width. */
function findGround(
  trial: Trial,
  heading: Heading,
  along: number,
  y: number,
  share: number,
): number {
  const { column, character, stride } = trial;
  const step = Math.max(character.stepHeight, stride);
  aimColumn(trial, heading.x + heading.unitX * along, heading.z + heading.unitZ * along, share, 0);
  column.bottom = y - step;
  column.top = y + step;
  return Math.max(findTop(trial.obstacles, column, SOLID), findPlatform(trial, y + trial.margin));
}

function hitsSolid(
  trial: Trial,
  heading: Heading,
  along: number,
  feet: number,
  room: number,
): boolean {
  const { column, character, margin } = trial;
  aimColumn(trial, heading.x + heading.unitX * along, heading.z + heading.unitZ * along, 1, room);
  column.bottom = feet;
  column.top = feet + character.size[1] + 2 * margin;
  return isBlocked(trial.obstacles, column, SOLID);
}

/** Whether a platform lies between two heights, where the column now stands. */
function hitsPlatform({ column, obstacles }: Trial, bottom: number, top: number): boolean {
  column.bottom = bottom;
  column.top = top;
  return obstacles.hasPlatforms && top > bottom && isBlocked(obstacles, column, PLATFORM);
}

function aimColumn(
  { column, character }: Trial,
  x: number,
  z: number,
  share: number,
  room: number,
): void {
  column.x = x;
  column.z = z;
  column.halfX = (character.size[0] / 2) * share + room;
  column.halfZ = (character.size[2] / 2) * share + room;
}
