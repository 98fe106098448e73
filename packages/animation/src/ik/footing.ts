// All that `plantFeet` needs from a level: a ray under each foot, and no pop at the edge of a stair.

import type { Vec3 } from '@hillock/core';
import {
  checkDt,
  checkKeys,
  checkList,
  checkNumber,
  checkPositive,
  checkVector,
  clamp,
  type Keys,
  reject,
} from '@hillock/core/internal';
import { type ReadonlyMat4, type ReadonlyVec3, vec3 } from 'gl-matrix';
import type { Pose } from '../poses/pose';
import { placeJoint, positionOf } from '../rig/model-space';
import { checkRig, type JointRig } from '../rig/rig';
import { openSpace } from '../rig/workspace';
import { findHips, type PlantFeetOptions, plantFeet } from './feet';
import { findLimb } from './limb';

/** Options of `createFooting`. */
export interface FootingOptions extends Omit<PlantFeetOptions, 'ground' | 'weight'> {
  /** How far above and below the model's floor to look, in its units. 0.6 of a leg by default. */
  readonly reach?: number;
  /** Seconds in which a foot goes 63% of the way to a new stair. 0.06 by default. */
  readonly smoothing?: number;
}

/** Casts a ray in the world, as `raycast` of `@hillock/physics` does. `direction` has unit length. */
export type GroundCast = (
  origin: Vec3,
  direction: Vec3,
  maxDistance: number,
) => { readonly distance: number; readonly normal: ReadonlyVec3 } | null;

/** One character's feet, and the ground that they were last on. */
export interface Footing {
  /** What `plantFeet` was last given for each foot. */
  readonly ground: readonly { readonly height: number; readonly normal: Readonly<Vec3> }[];
  /** Not API: it may change in any release. */
  readonly internal: {
    rig: JointRig;
    reach: number;
    smoothing: number;
    feet: Foot[];
    planting: PlantFeetOptions;
    /** Where the model was at the last step, and whether there has been one. */
    lastOrigin: Vec3;
    hasStepped: boolean;
    /** Scratch: a ray, the model's unit of height in the world, and what one probe found. */
    origin: Vec3;
    down: Vec3;
    scale: number;
    found: Plane;
  };
}

/** Ground in the world. */
interface Plane {
  readonly point: Vec3;
  readonly normal: Vec3;
}

interface Foot {
  /** The ankle, and its toe if it has one: a foot stands on the higher of the two. */
  readonly probes: number[];
  /** What it stood on at the last step, if `isOnGround`. */
  readonly plane: Plane;
  isOnGround: boolean;
  /** The true height at the last step, and how far from it the foot still was. */
  height: number;
  lag: number;
  readonly shown: { height: number; normal: Vec3 };
}

const KEYS: Keys<FootingOptions> = { feet: 0, hips: 0, maxTilt: 0, reach: 0, smoothing: 0 };

/** Ground that rises with the model, by up to this many `reach` a second, is a lift and not a stair. */
const MAX_LIFT_SPEED = 10;

/** A face whose normal is less upright than this is a wall. */
const MIN_UPRIGHT = 0.3;

/** Creates the state that `stepFooting` needs for one character. */
export function createFooting(rig: JointRig, options: FootingOptions): Footing {
  const fn = 'createFooting';
  checkRig(fn, 'rig', rig);
  checkKeys(fn, 'options', options, KEYS);
  checkList(fn, 'feet', options.feet, 1);
  const legs = Array.from(options.feet, (foot, i) => findLimb(fn, `feet[${i}]`, rig, foot));
  const { reach = 0.6 * legs[0].length, smoothing = 0.06, maxTilt } = options;
  if (maxTilt !== undefined) checkNumber(fn, 'maxTilt', maxTilt, 0, Math.PI / 2);
  const feet = legs.map(
    ({ tip }): Foot => ({
      probes: [tip, rig.parents.indexOf(tip)].filter((joint) => joint >= 0),
      plane: createPlane(),
      isOnGround: false,
      height: 0,
      lag: 0,
      shown: { height: 0, normal: [0, 1, 0] },
    }),
  );
  const ground = feet.map(({ shown }) => shown);
  const hips = findHips(fn, rig, legs, legs.length, options.hips);
  return {
    ground,
    internal: {
      rig,
      reach: checkPositive(fn, 'reach', reach, 1e12),
      smoothing: checkNumber(fn, 'smoothing', smoothing, 0),
      feet,
      planting: { feet: legs.map(({ tip }) => tip), ground, hips, maxTilt },
      lastOrigin: [0, 0, 0],
      hasStepped: false,
      origin: [0, 0, 0],
      down: [0, -1, 0],
      scale: 1,
      found: createPlane(),
    },
  };
}

/**
 * Finds the ground under each foot of `pose`, and plants them on it. `matrix` takes the model's space
 * to the world. While the character is in the air, give `null` for `cast`, and the feet let go.
 */
export function stepFooting(
  footing: Footing,
  pose: Pose,
  matrix: ReadonlyMat4,
  cast: GroundCast | null,
  dt: number,
): void {
  const fn = 'stepFooting';
  const state = footing?.internal;
  if (!state?.planting) reject(fn, 'footing', 'a footing', footing, 'footing');
  openSpace(fn, state.rig, pose);
  checkVector(fn, 'matrix', matrix, 16);
  if (cast !== null && typeof cast !== 'function')
    reject(fn, 'cast', 'a function or null', cast, 'function');
  checkDt(fn, dt);

  const { down, lastOrigin, reach } = state;
  state.scale = vec3.length(vec3.set(down, -matrix[4], -matrix[5], -matrix[6]));
  if (state.scale === 0) return;
  vec3.scale(down, down, 1 / state.scale);
  const before = vec3.dot(lastOrigin, down);
  const rise =
    (before - vec3.dot(vec3.set(lastOrigin, matrix[12], matrix[13], matrix[14]), down)) /
    state.scale;
  const kept = state.hasStepped && state.smoothing > 0 ? Math.exp(-dt / state.smoothing) : 0;

  for (const foot of state.feet) {
    const wasOnGround = foot.isOnGround;
    const { height: lastHeight } = foot;
    const expected = probeGround(state, foot, pose, matrix, cast);
    // Only a break in the ground is smoothed. A slope or a lift is followed with no lag.
    let jump = foot.height - (wasOnGround && foot.isOnGround ? expected : lastHeight);
    if (wasOnGround && foot.isOnGround && jump * rise > 0) {
      jump -=
        Math.sign(jump) * Math.min(Math.abs(jump), Math.abs(rise), MAX_LIFT_SPEED * reach * dt);
    }
    const isTeleported = Math.abs(jump) > 2 * reach;
    foot.lag = isTeleported ? 0 : (foot.lag - jump) * kept;
    foot.shown.height = clamp(foot.height + foot.lag, -reach, reach);
    easeNormal(foot, matrix, state.origin, kept);
  }
  state.hasStepped = true;
  plantFeet(state.rig, pose, state.planting);
}

/** Updates a foot's plane and height. Gives the height that its old plane has there. */
function probeGround(
  state: Footing['internal'],
  foot: Foot,
  pose: Pose,
  matrix: ReadonlyMat4,
  cast: GroundCast | null,
): number {
  const { origin, down, found, reach, scale } = state;
  const { probes, plane } = foot;
  let expected = 0;
  foot.isOnGround = false;
  foot.height = 0;
  for (let i = 0; cast && i < probes.length; i++) {
    aimProbe(state, probes[i], pose, matrix);
    if (i === 0) expected = heightOfPlane(state, plane);
    const hit = cast(origin, down, 2 * reach * scale);
    if (!hit) continue;
    checkNumber('stepFooting', 'the distance of a hit', hit.distance, 0);
    checkVector('stepFooting', 'the normal of a hit', hit.normal, 3);
    vec3.scaleAndAdd(found.point, origin, down, hit.distance);
    if (-vec3.dot(vec3.normalize(found.normal, hit.normal), down) < MIN_UPRIGHT) continue;

    // Heights are all taken at the ankle, so that a toe counts for a stair and not for a slope.
    if (i > 0) aimProbe(state, probes[0], pose, matrix);
    const height = heightOfPlane(state, found);
    if (foot.isOnGround && height <= foot.height) continue;
    foot.isOnGround = true;
    foot.height = height;
    vec3.copy(plane.point, found.point);
    vec3.copy(plane.normal, found.normal);
  }
  return expected;
}

/** Starts the ray `reach` above the model's floor, over a joint. */
function aimProbe(
  { rig, origin, reach }: Footing['internal'],
  joint: number,
  pose: Pose,
  matrix: ReadonlyMat4,
): void {
  const space = openSpace('stepFooting', rig, pose);
  placeJoint(space, pose, joint);
  positionOf(origin, space, joint)[1] = reach;
  vec3.transformMat4(origin, origin, matrix);
}

/** The height in the model's space at which the ray meets a plane. */
function heightOfPlane(
  { origin, down, reach, scale }: Footing['internal'],
  { point, normal }: Plane,
): number {
  return (
    reach - (vec3.dot(point, normal) - vec3.dot(origin, normal)) / vec3.dot(down, normal) / scale
  );
}

function easeNormal(
  { plane: { normal }, isOnGround, shown }: Foot,
  matrix: ReadonlyMat4,
  wanted: Vec3,
  kept: number,
): void {
  vec3.set(wanted, 0, 1, 0);
  // A normal goes into the model's space by the transpose.
  for (let axis = 0; isOnGround && axis < 3; axis++) {
    wanted[axis] =
      matrix[axis * 4] * normal[0] +
      matrix[axis * 4 + 1] * normal[1] +
      matrix[axis * 4 + 2] * normal[2];
  }
  vec3.normalize(
    shown.normal,
    vec3.lerp(shown.normal, vec3.normalize(wanted, wanted), shown.normal, kept),
  );
}

function createPlane(): Plane {
  return { point: [0, 0, 0], normal: [0, 1, 0] };
}
