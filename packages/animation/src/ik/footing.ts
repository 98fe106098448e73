// All that `plantFeet` needs from a level: a ray under each foot, and no pop at the edge of a stair.
import type { Vec3 } from '@hillock/core';
import {
  checkBoolean,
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
import { type ReadonlyMat4, vec3 } from 'gl-matrix';
import type { Pose } from '../poses/pose';
import { placeJoint, positionOf } from '../rig/model-space';
import type { JointRig } from '../rig/rig';
import { openSpace } from '../rig/workspace';
import { findHips, type PlantFeetOptions, plantFeet } from './feet';
import { createFootLock, type FootLock, stepFootLock } from './foot-lock';
import {
  aimProbe,
  castProbe,
  createPlane,
  type GroundCast,
  type GroundProbe,
  heightOfPlane,
  type Plane,
} from './ground-probe';
import { findLimb, type Limb } from './limb';

/** Options of `createFooting`. */
export interface FootingOptions extends Omit<PlantFeetOptions, 'ground' | 'weight'> {
  /** How far above and below the model's floor to look, in its units. 0.6 of a leg by default. */
  readonly reach?: number;
  /** Seconds in which a foot goes 63% of the way to a new stair. 0.06 by default. */
  readonly smoothing?: number;
  /** Whether a foot that is down is held still in the world. `false` by default. */
  readonly lock?: boolean;
}

/** One character's feet, and the ground that they were last on. */
export interface Footing {
  /** You may write it, as to let go on a moving platform. */
  lock: boolean;
  /** Not API: it may change in any release. */
  readonly internal: State;
}

interface State {
  readonly rig: JointRig;
  readonly smoothing: number;
  readonly feet: Foot[];
  readonly planting: PlantFeetOptions;
  readonly probe: GroundProbe;
  /** Where the model is in the world, and how it has moved since the last step, if there was one. */
  readonly position: Vec3;
  readonly travel: Vec3;
  hasStepped: boolean;
  /** Scratch: a foot's joints in the model's space, the ground under the toe, and a normal. */
  readonly ankle: Vec3;
  readonly toe: Vec3;
  readonly underToe: Plane;
  readonly normal: Vec3;
}

interface Foot {
  readonly ankle: number;
  /** The ankle's first child, or the ankle again. */
  readonly toe: number;
  /** What it stands on, if `isOnGround`. */
  readonly plane: Plane;
  isOnGround: boolean;
  /** The true height of the ground, and how far from it the foot still is. */
  height: number;
  lag: number;
  readonly lock: FootLock;
  /** What `plantFeet` is given. */
  readonly ground: { height: number; normal: Vec3; offset: Vec3 };
}

const KEYS: Keys<FootingOptions> = {
  feet: 0,
  hips: 0,
  maxTilt: 0,
  reach: 0,
  smoothing: 0,
  lock: 0,
};

/** Ground that rises with the model, by up to this many `reach` a second, is a lift and not a stair. */
const MAX_LIFT_SPEED = 10;

/** Creates the state that `stepFooting` needs for one character. */
export function createFooting(rig: JointRig, options: FootingOptions): Footing {
  const fn = 'createFooting';
  const space = openSpace(fn, rig, rig?.restPose);
  checkKeys(fn, 'options', options, KEYS);
  checkList(fn, 'feet', options.feet, 1);
  const legs = Array.from(options.feet, (foot, i) => findLimb(fn, `feet[${i}]`, space.rig, foot));
  const { reach = 0.6 * legs[0].length, smoothing = 0.06, lock = false, maxTilt } = options;
  if (maxTilt !== undefined) checkNumber(fn, 'maxTilt', maxTilt, 0, Math.PI / 2);
  const feet = legs.map((leg) => createFoot(rig, leg));
  const hips = findHips(fn, rig, legs, legs.length, options.hips);
  return {
    lock: checkBoolean(fn, 'lock', lock),
    internal: {
      rig,
      smoothing: checkNumber(fn, 'smoothing', smoothing, 0),
      feet,
      planting: {
        feet: legs.map(({ tip }) => tip),
        ground: feet.map(({ ground }) => ground),
        hips,
        maxTilt,
      },
      probe: {
        reach: checkPositive(fn, 'reach', reach, 1e12),
        origin: [0, 0, 0],
        down: [0, -1, 0],
        scale: 1,
      },
      position: [0, 0, 0],
      travel: [0, 0, 0],
      hasStepped: false,
      ankle: [0, 0, 0],
      toe: [0, 0, 0],
      underToe: createPlane(),
      normal: [0, 1, 0],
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
  const space = openSpace(fn, state.rig, pose);
  checkVector(fn, 'matrix', matrix, 16);
  if (cast !== null && typeof cast !== 'function')
    reject(fn, 'cast', 'a function or null', cast, 'function');
  checkDt(fn, dt);

  const { position, travel, ankle, toe, feet } = state;
  for (let axis = 0; axis < 3; axis++) {
    travel[axis] = state.hasStepped ? matrix[12 + axis] - position[axis] : 0;
    position[axis] = matrix[12 + axis];
  }
  const kept = state.hasStepped && state.smoothing > 0 ? Math.exp(-dt / state.smoothing) : 0;
  for (let i = 0; i < feet.length; i++) {
    const foot = feet[i];
    placeJoint(space, pose, foot.toe);
    positionOf(ankle, space, foot.ankle);
    stepFootLock(foot.lock, ankle, matrix, footing.lock && cast ? travel : null, kept);
    vec3.add(ankle, ankle, foot.lock.offset);
    vec3.add(toe, positionOf(toe, space, foot.toe), foot.lock.offset);
    followGround(state, foot, matrix, cast, dt, kept);
    easeNormal(state, foot, matrix, kept);
  }
  state.hasStepped = true;
  plantFeet(state.rig, pose, state.planting);
}

/** Only a break in the ground is smoothed. A slope or a lift is followed with no lag. */
function followGround(
  state: State,
  foot: Foot,
  matrix: ReadonlyMat4,
  cast: GroundCast | null,
  dt: number,
  kept: number,
): void {
  const { probe } = state;
  const { reach } = probe;
  const { isOnGround: wasOnGround, height: lastHeight } = foot;
  aimProbe(probe, state.ankle, matrix);
  const ifUnbroken = heightOfPlane(probe, foot.plane);
  findGround(state, foot, matrix, cast);

  let jump = foot.height - lastHeight;
  if (wasOnGround && foot.isOnGround) {
    jump = foot.height - ifUnbroken;
    const fastest = MAX_LIFT_SPEED * reach * dt;
    const rise = clamp(-vec3.dot(state.travel, probe.down) / probe.scale, -fastest, fastest);
    jump -= clamp(rise, Math.min(jump, 0), Math.max(jump, 0));
  }
  // Any more is a teleport.
  foot.lag = Math.abs(jump) <= 2 * reach ? (foot.lag - jump) * kept : 0;
  foot.ground.height = clamp(foot.height + foot.lag, -reach, reach);
}

/**
 * A foot stands on the higher of what is under its ankle and its toe. Both are measured at the
 * ankle, so that a toe counts on a stair and not on a slope.
 */
function findGround(
  { probe, ankle, toe, underToe }: State,
  foot: Foot,
  matrix: ReadonlyMat4,
  cast: GroundCast | null,
): void {
  foot.isOnGround = cast !== null && castProbe(probe, cast, foot.plane);
  foot.height = foot.isOnGround ? heightOfPlane(probe, foot.plane) : 0;
  if (cast === null || foot.toe === foot.ankle) return;

  aimProbe(probe, toe, matrix);
  if (!castProbe(probe, cast, underToe)) return;
  aimProbe(probe, ankle, matrix);
  const height = heightOfPlane(probe, underToe);
  if (foot.isOnGround && height <= foot.height) return;
  foot.isOnGround = true;
  foot.height = height;
  vec3.copy(foot.plane.point, underToe.point);
  vec3.copy(foot.plane.normal, underToe.normal);
}

function easeNormal(
  { normal }: State,
  { plane, isOnGround, ground }: Foot,
  matrix: ReadonlyMat4,
  kept: number,
): void {
  vec3.set(normal, 0, 1, 0);
  // A normal goes into the model's space by the transpose.
  for (let axis = 0; isOnGround && axis < 3; axis++) {
    const at = axis * 4;
    normal[axis] =
      matrix[at] * plane.normal[0] +
      matrix[at + 1] * plane.normal[1] +
      matrix[at + 2] * plane.normal[2];
  }
  vec3.lerp(ground.normal, vec3.normalize(normal, normal), ground.normal, kept);
}

function createFoot({ parents }: JointRig, leg: Limb): Foot {
  const lock = createFootLock(leg);
  return {
    ankle: leg.tip,
    toe: Math.max(parents.indexOf(leg.tip), leg.tip),
    plane: createPlane(),
    isOnGround: false,
    height: 0,
    lag: 0,
    lock,
    ground: { height: 0, normal: [0, 1, 0], offset: lock.offset },
  };
}
