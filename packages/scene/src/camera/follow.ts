import { type Quat, toFlicks, toSeconds, type Vec3 } from '@hillock/core';
import {
  checkDt,
  checkNumber,
  checkObject,
  checkSlips,
  checkVector,
  clamp,
  type Keys,
} from '@hillock/core/internal';
import { type ReadonlyVec3, vec3 } from 'gl-matrix';
import {
  type Camera,
  type CameraRay,
  checkCamera,
  createRay,
  MAX_CAMERA_VALUE,
  MIN_CAMERA_VALUE,
} from './camera';

/** What a camera follows in one step. */
export interface CameraAim {
  readonly target: ReadonlyVec3;
  /** 0 faces −Z, and positive turns left. It is never smoothed, so aiming has no lag. */
  readonly yaw?: number;
  /** Positive looks up. It is kept within the camera's `minPitch` and `maxPitch`. */
  readonly pitch?: number;
  /** Metres along `getCameraRay` to the nearest thing in the way. `null` or `Infinity` for none. */
  readonly obstruction?: number | null;
}

const AIM_KEYS: Keys<CameraAim> = { target: 0, yaw: 0, pitch: 0, obstruction: 0 };

/** A shorter step says nothing of the target's speed, and dividing by it could overflow. */
const MIN_DT = 1e-12;

/** Moves the camera on by `dt`. It closes in on an obstruction at once, and eases back out. */
export function stepCamera(camera: Camera, aim: CameraAim, dt: number): void {
  checkAim('stepCamera', camera, aim);
  checkDt('stepCamera', dt);
  const state = camera.internal;
  if (!state.placed) {
    jumpToTarget(camera, aim);
  } else if (dt > 0 || camera.smoothing === 0) {
    followTarget(camera, aim, dt, state.focus);
    for (let axis = 0; axis < 3; axis++) {
      state.velocity[axis] = dt > MIN_DT ? (aim.target[axis] - state.target[axis]) / dt : 0;
      state.target[axis] = aim.target[axis];
    }
  }
  state.shakeLeft = Math.max(0, state.shakeLeft - toFlicks(dt));
  state.shakeAge = state.shakeLeft > 0 ? state.shakeAge + toFlicks(dt) : 0;
  placeEye(camera, aim, dt);
  turnEye(camera, aim);
}

/** Places the camera with no smoothing, and ends any shake: for a spawn, a teleport or a cut. */
export function snapCamera(camera: Camera, aim: CameraAim): void {
  checkAim('snapCamera', camera, aim);
  camera.internal.shakeLeft = camera.internal.shakeAge = 0;
  jumpToTarget(camera, aim);
  placeEye(camera, aim, 0);
  turnEye(camera, aim);
}

/**
 * The ray to cast for `obstruction`, before a `stepCamera` with the same `aim` and `dt`.
 * With no `dt`, it is the ray for `snapCamera`. The camera does not change.
 */
export function getCameraRay(
  camera: Camera,
  aim: CameraAim,
  dt?: number,
  out: CameraRay = createRay(),
): Required<CameraRay> {
  return findRay('getCameraRay', camera, aim, dt, out);
}

export function findRay(
  fn: string,
  camera: Camera,
  aim: CameraAim,
  dt: number | undefined,
  out: CameraRay,
): Required<CameraRay> {
  checkAim(fn, camera, aim);
  if (dt !== undefined) checkDt(fn, dt);
  if (dt !== undefined && camera.internal.placed) followTarget(camera, aim, dt, out.origin);
  else vec3.copy(out.origin, aim.target);
  aimRay(camera, aim, out.origin, out);
  out.length += camera.clearance;

  const slope = Math.tan(camera.fovY / 2);
  const { near, maxAspect } = camera;
  const toCorner = near * Math.sqrt(1 + slope * slope * (1 + maxAspect * maxAspect));
  out.size ??= [0, 0, 0];
  out.size[0] = out.size[1] = out.size[2] = 2 * toCorner;
  return out as Required<CameraRay>;
}

/** Adds a shake of `strength`, from 0 to 1. Shakes add up to 1, turn the view and never move it. */
export function shakeCamera(camera: Camera, strength: number): void {
  checkNumber('shakeCamera', 'strength', strength, 0);
  checkCamera('shakeCamera', camera);
  const longest = toFlicks(camera.shakeDuration);
  const state = camera.internal;
  state.shakeLeft = Math.min(longest, state.shakeLeft + Math.round(strength * longest));
}

function checkAim(fn: string, camera: Camera, aim: CameraAim): void {
  checkCamera(fn, camera);
  checkObject(fn, 'aim', aim);
  for (const key in aim) {
    // Comparing in place saves a sixth of a step.
    if (key === 'target' || key === 'yaw' || key === 'pitch' || key === 'obstruction') continue;
    checkSlips(fn, 'aim', aim, AIM_KEYS, undefined, camera.internal.passedKeys);
    break;
  }
  checkVector(fn, 'target', aim.target, 3, MIN_CAMERA_VALUE, MAX_CAMERA_VALUE);
  // Tested in place first: a call for each would allocate, and add a fifth to a step.
  if (!Number.isFinite(aim.yaw ?? 0)) checkNumber(fn, 'yaw', aim.yaw ?? 0);
  if (!Number.isFinite(aim.pitch ?? 0)) checkNumber(fn, 'pitch', aim.pitch ?? 0);
  const obstruction = aim.obstruction ?? 0;
  if (typeof obstruction === 'number' && obstruction >= 0) return;
  checkNumber(fn, 'obstruction', obstruction, 0, Infinity);
}

function jumpToTarget({ internal: state }: Camera, aim: CameraAim): void {
  for (let axis = 0; axis < 3; axis++) {
    state.focus[axis] = state.target[axis] = aim.target[axis];
    state.velocity[axis] = 0;
  }
  state.extension = 1;
  state.placed = true;
}

/**
 * Solves the smoothing exactly over the step. Speed that the target also had a step ago counts as
 * steady motion, and the rest as a jump at the step's start. So neither a running target nor a
 * teleported one is followed differently at another frame rate.
 */
function followTarget(camera: Camera, aim: CameraAim, dt: number, out: Vec3): void {
  const { smoothing, internal: state } = camera;
  const closed = smoothing > 0 ? -Math.expm1(-dt / smoothing) : 1;
  for (let axis = 0; axis < 3; axis++) {
    const target = aim.target[axis];
    const now = dt > MIN_DT ? (target - state.target[axis]) / dt : 0;
    const before = state.velocity[axis];
    const steady = Math.min(Math.max(now, Math.min(before, 0)), Math.max(before, 0));
    const lag = (smoothing * closed - dt * (1 - closed)) * steady;
    out[axis] = target + (state.focus[axis] - target) * (1 - closed) - lag;
  }
}

/**
 * The eye wants to be behind the smoothed `focus`, but its line starts above the target itself. The
 * focus cuts corners, and a cast from inside a wall would miss that wall.
 */
function aimRay(camera: Camera, aim: CameraAim, focus: ReadonlyVec3, ray: CameraRay): void {
  const { distance, shoulder } = camera;
  const { target } = aim;
  const { origin, direction } = ray;
  const yaw = aim.yaw ?? 0;
  const pitch = pitchOf(camera, aim);
  const backX = Math.cos(pitch) * Math.sin(yaw);
  const backY = 0 - Math.sin(pitch);
  const backZ = Math.cos(pitch) * Math.cos(yaw);
  const x = focus[0] - target[0] + backX * distance + Math.cos(yaw) * shoulder;
  const y = focus[1] - target[1] + backY * distance;
  const z = focus[2] - target[2] + backZ * distance - Math.sin(yaw) * shoulder;
  const length = Math.sqrt(x * x + y * y + z * z);
  direction[0] = length > 0 ? x / length : backX;
  direction[1] = length > 0 ? y / length : backY;
  direction[2] = length > 0 ? z / length : backZ;
  ray.length = length;
  vec3.set(origin, target[0], target[1] + camera.height, target[2]);
}

function pitchOf({ minPitch, maxPitch }: Camera, aim: CameraAim): number {
  return clamp(aim.pitch ?? 0, minPitch, maxPitch);
}

function placeEye(camera: Camera, aim: CameraAim, dt: number): void {
  const state = camera.internal;
  const { ray, focus } = state;
  aimRay(camera, aim, focus, ray);
  const room = Math.max(0, (aim.obstruction ?? Infinity) - camera.clearance);
  const clear = room < ray.length ? room / ray.length : 1;
  const gap = camera.recovery > 0 ? Math.exp(-dt / camera.recovery) : 0;
  state.extension = clear - Math.max(0, clear - state.extension) * gap;

  vec3.set(camera.pivot as Vec3, focus[0], focus[1] + camera.height, focus[2]);
  vec3.scaleAndAdd(camera.eye as Vec3, ray.origin, ray.direction, ray.length * state.extension);
}

function turnEye(camera: Camera, aim: CameraAim): void {
  const { shakeLeft, shakeAge } = camera.internal;
  let yaw = aim.yaw ?? 0;
  let pitch = pitchOf(camera, aim);
  let roll = 0;
  if (shakeLeft > 0) {
    // Squared, so that small shakes stay subtle. Unrelated frequencies keep it from repeating.
    const strength = Math.min(1, toSeconds(shakeLeft) / camera.shakeDuration);
    const sway = (camera.shakeAngle * strength * strength) / 2;
    const age = toSeconds(shakeAge);
    yaw += sway * (Math.sin(47 * age) + Math.sin(73 * age));
    pitch += sway * (Math.sin(59 * age) - Math.sin(31 * age));
    roll = sway * (Math.sin(41 * age) - Math.sin(67 * age));
  }

  // Yaw, then pitch, then roll, multiplied out.
  const sy = Math.sin(yaw / 2);
  const cy = Math.cos(yaw / 2);
  const sp = Math.sin(pitch / 2);
  const cp = Math.cos(pitch / 2);
  const sr = Math.sin(roll / 2);
  const cr = Math.cos(roll / 2);
  const rotation = camera.rotation as Quat;
  rotation[0] = cy * sp * cr + sy * cp * sr;
  rotation[1] = sy * cp * cr - cy * sp * sr;
  rotation[2] = cy * cp * sr - sy * sp * cr;
  rotation[3] = cy * cp * cr + sy * sp * sr;
}
