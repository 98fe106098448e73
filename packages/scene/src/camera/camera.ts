import type { Quat, Vec3 } from '@hillock/core';
import {
  checkKeys,
  checkNumber,
  checkPositive,
  type PassedKeys,
  reject,
} from '@hillock/core/internal';

/** How a camera is set up. Each is also a field of the camera that the host may write. */
export interface CameraOptions {
  /** Metres from the pivot back to the eye. */
  distance?: number;
  /** Metres from the target up to the pivot. */
  height?: number;
  /** Metres that the eye sits to the right of the pivot. Negative is left. */
  shoulder?: number;
  /** Seconds in which the pivot closes 63% of its gap to the target. 0 follows rigidly. */
  smoothing?: number;
  /** Metres kept between the eye and an obstruction. */
  clearance?: number;
  /** Seconds in which the eye goes 63% of the way back out once an obstruction is gone. */
  recovery?: number;
  /** The widest thing, in metres, that `castCamera` lets pass between the eye and the player. */
  pillarWidth?: number;
  /** Radians. Pitch is kept between these, from −π/2 for straight down to π/2. */
  minPitch?: number;
  maxPitch?: number;
  /** Radians that the strongest shake turns the view about each axis. 0 turns shaking off. */
  shakeAngle?: number;
  /** Seconds that the strongest shake takes to die away. */
  shakeDuration?: number;
  /** The vertical field of view, in radians. */
  fovY?: number;
  near?: number;
  /** It may be `Infinity`, which JSON writes as `null`. */
  far?: number;
  /** The widest view, as width over height, whose near plane is kept out of walls. */
  maxAspect?: number;
}

/** A camera that orbits and follows a target. */
export interface Camera extends Required<CameraOptions> {
  /** Where the camera is. */
  readonly eye: Readonly<Vec3>;
  /** Which way it faces, shake included. With no rotation it looks along −Z. */
  readonly rotation: Readonly<Quat>;
  /** The point that it orbits: the smoothed target, raised by `height`. */
  readonly pivot: Readonly<Vec3>;
  /** Not API: it may change in any release. */
  readonly internal: {
    /** The settings as they were when last checked. */
    checked: Required<CameraOptions>;
    placed: boolean;
    /** The target and its velocity at the last step, and where smoothing has got to. */
    target: Vec3;
    velocity: Vec3;
    focus: Vec3;
    /** The share of the way along its line that the eye has gone. */
    extension: number;
    /** Flicks of shake left, and flicks since the shake began. */
    shakeLeft: number;
    shakeAge: number;
    /** The line that the eye is on. */
    ray: BoxRay;
    /** Those of the last aim. */
    passedKeys: PassedKeys;
  };
}

/** The line from above a camera's target to where its eye wants to be. */
export interface CameraRay {
  origin: Vec3;
  /** Of unit length. */
  direction: Vec3;
  /** How far an obstruction matters. */
  length: number;
  /** A box about the eye that holds the near plane however it turns. Cast it, and not a bare ray. */
  size?: Vec3;
}

export type BoxRay = Required<CameraRay>;

/** What `createCamera` uses for each option that is left out. */
export const defaultCameraOptions: Readonly<Required<CameraOptions>> =
  /* @__PURE__ */ Object.freeze({
    distance: 6,
    height: 1.5,
    shoulder: 0,
    smoothing: 0.1,
    clearance: 0.2,
    recovery: 0.25,
    pillarWidth: 1,
    minPitch: -1.2,
    maxPitch: 1.2,
    shakeAngle: 0.05,
    shakeDuration: 0.6,
    fovY: 1.0471975511965976,
    near: 0.1,
    far: 1000,
    maxAspect: 2.4,
  });

/** The largest coordinate, length or time that a camera accepts. Sums of them stay finite. */
export const MAX_CAMERA_VALUE = 1e15;
export const MIN_CAMERA_VALUE = -1e15;

const OTHER_NAMES = { fov: 'fovY', damping: 'smoothing', aspect: 'maxAspect' };

/** Creates a camera behind the origin. Its first step places it with no smoothing. */
export function createCamera(options: CameraOptions = {}): Camera {
  // A camera may stand in for the options, to make another like it.
  const stateKeys = (options as Camera)?.internal && { eye: 0, rotation: 0, pivot: 0, internal: 0 };
  const known = { ...defaultCameraOptions, ...stateKeys };
  checkKeys('createCamera', 'options', options, known, OTHER_NAMES);
  const settings = { ...defaultCameraOptions };
  for (const key of Object.keys(settings) as (keyof CameraOptions)[]) {
    if (options[key] !== undefined) settings[key] = options[key];
  }
  settings.far ??= Infinity;
  checkSettings('createCamera', settings);
  const camera = Object.assign(settings, {
    eye: [settings.shoulder, settings.height, settings.distance] as Vec3,
    rotation: [0, 0, 0, 1] as Quat,
    pivot: [0, settings.height, 0] as Vec3,
    internal: {
      checked: { ...settings },
      placed: false,
      target: [0, 0, 0],
      velocity: [0, 0, 0],
      focus: [0, 0, 0],
      extension: 1,
      shakeLeft: 0,
      shakeAge: 0,
      ray: createRay(),
      passedKeys: [],
    } satisfies Camera['internal'],
  });
  // It is no part of the camera's state, which a call that is refused must leave equal.
  Object.defineProperty(camera.internal, 'passedKeys', { enumerable: false });
  return camera;
}

export function createRay(): BoxRay {
  return { origin: [0, 0, 0], direction: [0, 0, 1], length: 0, size: [0, 0, 0] };
}

/** Checks the fields that the host may write. Unchanged, they cost a comparison each. */
export function checkCamera(fn: string, camera: Camera): void {
  const { checked } = camera.internal;
  const isUnchanged =
    camera.distance === checked.distance &&
    camera.height === checked.height &&
    camera.shoulder === checked.shoulder &&
    camera.smoothing === checked.smoothing &&
    camera.clearance === checked.clearance &&
    camera.recovery === checked.recovery &&
    camera.pillarWidth === checked.pillarWidth &&
    camera.minPitch === checked.minPitch &&
    camera.maxPitch === checked.maxPitch &&
    camera.maxAspect === checked.maxAspect &&
    camera.shakeAngle === checked.shakeAngle &&
    camera.shakeDuration === checked.shakeDuration &&
    camera.fovY === checked.fovY &&
    camera.near === checked.near &&
    camera.far === checked.far;
  if (isUnchanged) return;
  checkSettings(fn, camera);
  for (const key in checked)
    checked[key as keyof CameraOptions] = camera[key as keyof CameraOptions];
}

function checkSettings(fn: string, camera: Required<CameraOptions>): void {
  checkNumber(fn, 'distance', camera.distance, 0, MAX_CAMERA_VALUE);
  checkNumber(fn, 'height', camera.height, MIN_CAMERA_VALUE, MAX_CAMERA_VALUE);
  checkNumber(fn, 'shoulder', camera.shoulder, MIN_CAMERA_VALUE, MAX_CAMERA_VALUE);
  checkNumber(fn, 'smoothing', camera.smoothing, 0, MAX_CAMERA_VALUE);
  checkNumber(fn, 'clearance', camera.clearance, 0, MAX_CAMERA_VALUE);
  checkNumber(fn, 'recovery', camera.recovery, 0, MAX_CAMERA_VALUE);
  checkNumber(fn, 'pillarWidth', camera.pillarWidth, 0, MAX_CAMERA_VALUE);
  checkNumber(fn, 'minPitch', camera.minPitch, -Math.PI / 2, Math.PI / 2);
  checkNumber(fn, 'maxPitch', camera.maxPitch, camera.minPitch, Math.PI / 2);
  checkPositive(fn, 'maxAspect', camera.maxAspect, 1000);
  checkNumber(fn, 'shakeAngle', camera.shakeAngle, 0, Math.PI);
  checkPositive(fn, 'shakeDuration', camera.shakeDuration, 3600);
  checkPositive(fn, 'fovY', camera.fovY);
  if (camera.fovY >= Math.PI) reject(fn, 'fovY', 'below π radians', camera.fovY);
  checkPositive(fn, 'near', camera.near, MAX_CAMERA_VALUE);
  if (!(typeof camera.far === 'number' && camera.far > camera.near)) {
    reject(fn, 'far', `above near (${camera.near})`, camera.far);
  }
}
