import {
  checkKeys,
  checkNumber,
  checkObject,
  checkOneOf,
  checkPositive,
  checkVector,
} from '@hillock/core/internal';
import { mat4, type ReadonlyVec3 } from 'gl-matrix';
import { createMat4, type Mat4 } from '../matrix';
import { type Camera, checkCamera, MAX_CAMERA_VALUE, MIN_CAMERA_VALUE } from './camera';

/** How `getProjectionMatrix` maps depth. */
export interface ProjectionOptions {
  /** `'webgl'`, the default, maps near and far to −1 and 1. `'webgpu'` maps them to 0 and 1. */
  readonly depth?: 'webgl' | 'webgpu';
}

/** The pixels that a camera draws to, y down. In one with no area, nothing is visible. */
export interface CameraViewport {
  readonly x?: number;
  readonly y?: number;
  readonly width: number;
  readonly height: number;
}

/** Where a world point falls on the screen. */
export interface ScreenPoint {
  x: number;
  y: number;
  /** Metres in front of the eye. It is negative behind it. */
  depth: number;
  /** Whether the point is in front of the eye and inside the viewport, less any margin. */
  visible: boolean;
  /** The direction from the viewport's centre, for an arrow: 0 is right and π/2 is down. */
  angle: number;
}

const DEPTHS = ['webgl', 'webgpu'] as const;
const PROJECTION_KEYS = { depth: 0 };

/** The matrix from world space to the camera's space. */
export function getViewMatrix<Out extends mat4 = Mat4>(
  camera: Camera,
  out: Out = createMat4() as Out,
): Out {
  // The inverse of a rigid transform: the transposed rotation, after the opposite move.
  const { eye } = camera;
  mat4.transpose(out, mat4.fromQuat(out, camera.rotation));
  for (let row = 0; row < 3; row++) {
    out[row + 12] = 0 - (out[row] * eye[0] + out[row + 4] * eye[1] + out[row + 8] * eye[2]);
  }
  return out;
}

/** The perspective matrix for a view whose width over height is `aspect`. */
export function getProjectionMatrix<Out extends mat4 = Mat4>(
  camera: Camera,
  aspect: number,
  options?: ProjectionOptions,
  out: Out = createMat4() as Out,
): Out {
  const fn = 'getProjectionMatrix';
  checkCamera(fn, camera);
  checkPositive(fn, 'aspect', aspect);
  if (options !== undefined) checkKeys(fn, 'options', options, PROJECTION_KEYS);
  const depth = checkOneOf(fn, 'depth', options?.depth ?? 'webgl', DEPTHS);
  const perspective = depth === 'webgl' ? mat4.perspectiveNO : mat4.perspectiveZO;
  perspective(out, camera.fovY, aspect, camera.near, camera.far);
  return out;
}

/** The pixel of a world point, which may be outside the viewport. Behind the eye, it always is. */
export function projectToScreen(
  camera: Camera,
  point: ReadonlyVec3,
  viewport: CameraViewport,
  out: ScreenPoint = createScreenPoint(),
): ScreenPoint {
  if (!projectFromCentre('projectToScreen', camera, point, viewport, out)) return out;
  const reach = Math.max(Math.abs(out.x) / viewport.width, Math.abs(out.y) / viewport.height) * 2;
  out.visible = out.depth > 0 && reach <= 1;
  // A point behind the eye has no pixel, so it goes a whole viewport from the centre.
  const scale = out.depth > 0 ? 1 : 2 / reach;
  out.x = (viewport.x ?? 0) + viewport.width / 2 + out.x * scale;
  out.y = (viewport.y ?? 0) + viewport.height / 2 + out.y * scale;
  return out;
}

/**
 * Like `projectToScreen`, but a point out of view goes to the edge that the player should turn
 * towards, `margin` pixels inside the viewport.
 */
export function projectToEdge(
  camera: Camera,
  point: ReadonlyVec3,
  viewport: CameraViewport,
  margin = 0,
  out: ScreenPoint = createScreenPoint(),
): ScreenPoint {
  checkNumber('projectToEdge', 'margin', margin);
  if (!projectFromCentre('projectToEdge', camera, point, viewport, out)) return out;
  const roomX = Math.max(1e-12, viewport.width / 2 - margin);
  const roomY = Math.max(1e-12, viewport.height / 2 - margin);
  const fit = Math.min(roomX / Math.abs(out.x), roomY / Math.abs(out.y));
  out.visible = out.depth > 0 && fit >= 1;
  const scale = out.visible ? 1 : fit;
  out.x = (viewport.x ?? 0) + viewport.width / 2 + out.x * scale;
  out.y = (viewport.y ?? 0) + viewport.height / 2 + out.y * scale;
  return out;
}

function createScreenPoint(): ScreenPoint {
  return { x: 0, y: 0, depth: 0, visible: false, angle: 0 };
}

/**
 * Gives pixels from the viewport's centre. Behind the eye they are only a direction, never zero.
 * For a viewport with no area, as of a hidden canvas, it finishes `out` and returns false.
 */
function projectFromCentre(
  fn: string,
  camera: Camera,
  point: ReadonlyVec3,
  viewport: CameraViewport,
  out: ScreenPoint,
): boolean {
  checkCamera(fn, camera);
  checkVector(fn, 'point', point, 3, MIN_CAMERA_VALUE, MAX_CAMERA_VALUE);
  checkViewport(fn, viewport);

  // The point, turned by the inverse of the camera's rotation.
  const { eye, rotation: q } = camera;
  const x = point[0] - eye[0];
  const y = point[1] - eye[1];
  const z = point[2] - eye[2];
  const tx = 2 * (q[2] * y - q[1] * z);
  const ty = 2 * (q[0] * z - q[2] * x);
  const tz = 2 * (q[1] * x - q[0] * y);
  const right = x + q[3] * tx + q[2] * ty - q[1] * tz;
  const up = y + q[3] * ty + q[0] * tz - q[2] * tx;
  const depth = -(z + q[3] * tz + q[1] * tx - q[0] * ty);

  const pixelsPerSlope = viewport.height / 2 / Math.tan(camera.fovY / 2);
  const scale = depth > 0 ? pixelsPerSlope / Math.max(depth, 1e-12) : 1;
  const isDeadAstern = depth <= 0 && Math.abs(right) + Math.abs(up) < 1e-9;
  out.x = isDeadAstern ? 0 : right * scale;
  out.y = isDeadAstern ? 1 : 0 - up * scale;
  out.depth = depth;
  out.angle = Math.atan2(out.y, out.x);
  if (viewport.width > 0 && viewport.height > 0) return true;

  out.x = viewport.x ?? 0;
  out.y = viewport.y ?? 0;
  out.visible = false;
  return false;
}

function checkViewport(fn: string, viewport: CameraViewport): void {
  checkObject(fn, 'viewport', viewport);
  const { x = 0, y = 0, width, height } = viewport;
  if (!Number.isFinite(x)) checkNumber(fn, 'viewport.x', x);
  if (!Number.isFinite(y)) checkNumber(fn, 'viewport.y', y);
  if (!Number.isFinite(width)) checkNumber(fn, 'viewport.width', width);
  if (!Number.isFinite(height)) checkNumber(fn, 'viewport.height', height);
}
