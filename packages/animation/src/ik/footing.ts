// All that `plantFeet` needs from a level: a ray under each foot, and no pop at the edge of a stair.
import type { Vec3 } from '@hillock/core';
import {
  checkBoolean,
  checkDt,
  checkFunction,
  checkKeys,
  checkNumber,
  checkPositive,
  checkVector,
  clamp,
  type Keys,
  reject,
} from '@hillock/core/internal';
import { mat4, type ReadonlyMat4, vec3 } from 'gl-matrix';
import type { Pose } from '../poses/pose';
import { createMatrix, locateJoint, type Matrix } from '../rig/compose';
import { originOf, toLocalNormal } from '../rig/model-space';
import { checkPosedRig, type PosedRig } from '../rig/rest';
import type { JointRig } from '../rig/rig';
import { type FootGround, findHips, findLegs, type PlantFeetOptions, plantFeet } from './feet';
import { createFootLock, type FootLock, stepFootLock } from './foot-lock';
import {
  castProbe,
  createProbe,
  type GroundCast,
  heightOfPlane,
  type Plane,
  type Probe,
} from './ground-probe';
import type { Limb } from './limb';
import type { IkScratch } from './scratch';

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
  readonly reach: number;
  readonly smoothing: number;
  readonly feet: Foot[];
  readonly planting: Omit<PlantFeetOptions, 'ground'>;
  readonly scratch: IkScratch;
  /** The model's matrix at the last step, if there was one. */
  readonly matrix: Matrix;
  hasStepped: boolean;
}

interface Foot {
  readonly ankle: number;
  /** The ankle's first child, or the ankle again. */
  readonly toe: number;
  readonly lock: FootLock;
  /** What it stands on. */
  plane: Plane | null;
  /** In the model's space: the ground's true height, how far from it the foot still is, and its eased normal. */
  height: number;
  lag: number;
  readonly normal: Vec3;
}

/** What is the same for every foot in one step. */
interface Step {
  readonly cast: GroundCast | null;
  readonly dt: number;
  /** How the model has moved in the world. */
  readonly travel: vec3;
  /** The share of any lag that is left after the step. */
  readonly kept: number;
  readonly isLocked: boolean;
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
  const posed = checkPosedRig(fn, rig, rig?.restPose);
  checkKeys(fn, 'options', options, KEYS);
  const legs = findLegs(fn, posed, options.feet);
  const hips = findHips(fn, rig, legs, options.hips);
  const feet = legs.map((leg) => createFoot(posed, leg));
  const { reach = 0.6 * feet[0].lock.legLength, smoothing = 0.06, lock = false, maxTilt } = options;
  if (maxTilt !== undefined) checkNumber(fn, 'maxTilt', maxTilt, 0, Math.PI / 2);
  return {
    lock: checkBoolean(fn, 'lock', lock),
    internal: {
      rig,
      reach: checkPositive(fn, 'reach', reach, 1e12),
      smoothing: checkNumber(fn, 'smoothing', smoothing, 0),
      feet,
      planting: { feet: legs.map(({ tip }) => tip), hips, maxTilt },
      scratch: {},
      matrix: createMatrix(),
      hasStepped: false,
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
  checkPosedRig(fn, state.rig, pose);
  checkVector(fn, 'matrix', matrix, 16);
  if (cast !== null) checkFunction(fn, 'cast', cast);
  checkDt(fn, dt);
  const isLocked = checkBoolean(fn, 'footing.lock', footing.lock) && cast !== null;

  const travel = originOf(state.matrix);
  mat4.copy(state.matrix, matrix);
  vec3.subtract(travel, originOf(state.matrix), travel);
  if (!state.hasStepped) vec3.zero(travel);
  const kept = state.hasStepped && state.smoothing > 0 ? Math.exp(-dt / state.smoothing) : 0;
  const step = { cast, dt, travel, kept, isLocked };
  const ground = state.feet.map((foot) => stepFoot(state, foot, pose, step));
  state.hasStepped = true;
  plantFeet(state.rig, pose, { ...state.planting, ground }, state.scratch);
}

function createFoot({ rig, rest }: PosedRig, { upper, middle, tip }: Limb): Foot {
  const [hip, knee, ankle] = [upper, middle, tip].map((joint) => originOf(rest.matrices[joint]));
  return {
    ankle: tip,
    toe: Math.max(rig.parents.indexOf(tip), tip),
    lock: createFootLock(vec3.distance(hip, knee) + vec3.distance(knee, ankle), ankle[1]),
    plane: null,
    height: 0,
    lag: 0,
    normal: [0, 1, 0],
  };
}

function stepFoot({ rig, matrix, reach }: State, foot: Foot, pose: Pose, step: Step): FootGround {
  const { lock, normal } = foot;
  const ankle = locateJoint([0, 0, 0], rig, pose, foot.ankle);
  const toe = locateJoint([0, 0, 0], rig, pose, foot.toe);
  stepFootLock(lock, ankle, matrix, step.isLocked ? step.travel : null, step.kept);
  const overAnkle = createProbe(vec3.add(ankle, ankle, lock.offset), matrix, reach);
  const overToe =
    foot.toe === foot.ankle ? null : createProbe(vec3.add(toe, toe, lock.offset), matrix, reach);
  const plane = step.cast && findGround(overAnkle, overToe, step.cast);
  followGround(foot, plane, overAnkle, step);

  const slope = plane ? toLocalNormal([0, 0, 0], matrix, plane.normal) : [0, 1, 0];
  vec3.lerp(normal, vec3.normalize(slope, slope), normal, step.kept);
  return { height: clamp(foot.height + foot.lag, -reach, reach), normal, offset: lock.offset };
}

/**
 * A foot stands on the higher of what is under its ankle and its toe. Both are measured at the
 * ankle, so that a toe counts on a stair and not on a slope.
 */
function findGround(overAnkle: Probe, overToe: Probe | null, cast: GroundCast): Plane | null {
  const underAnkle = castProbe(overAnkle, cast);
  const underToe = overToe && castProbe(overToe, cast);
  if (!underAnkle || !underToe) return underAnkle ?? underToe;
  return heightOfPlane(overAnkle, underToe) > heightOfPlane(overAnkle, underAnkle)
    ? underToe
    : underAnkle;
}

/** Only a break in the ground is smoothed. A slope or a lift is followed with no lag. */
function followGround(
  foot: Foot,
  plane: Plane | null,
  probe: Probe,
  { dt, travel, kept }: Step,
): void {
  const height = plane ? heightOfPlane(probe, plane) : 0;
  let jump = height - foot.height;
  if (plane && foot.plane) {
    jump = height - heightOfPlane(probe, foot.plane);
    const fastest = MAX_LIFT_SPEED * probe.reach * dt;
    const rise = clamp(-vec3.dot(travel, probe.down) / probe.scale, -fastest, fastest);
    jump -= clamp(rise, Math.min(jump, 0), Math.max(jump, 0));
  }
  const isTeleport = !(Math.abs(jump) <= 2 * probe.reach);
  foot.lag = isTeleport ? 0 : (foot.lag - jump) * kept;
  foot.plane = plane;
  foot.height = height;
}
