// Follow camera
export {
  type Camera,
  type CameraOptions,
  createCamera,
  defaultCameraOptions,
} from './camera/camera';
export {
  type CameraAim,
  type CameraRay,
  getCameraRay,
  shakeCamera,
  snapCamera,
  stepCamera,
} from './camera/follow';
export {
  type CameraViewport,
  getProjectionMatrix,
  getViewMatrix,
  type ProjectionOptions,
  projectToEdge,
  projectToScreen,
  type ScreenPoint,
} from './camera/projection';

export type { Quat, Vec3 } from '@hillock/core';
export type { Mat4 } from './matrix';
