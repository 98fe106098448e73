// Nodes
export { createScene, type NodeId, type Scene } from './scene';
export {
  addNode,
  getName,
  hasNode,
  listNodes,
  type NodeOptions,
  removeNode,
  setName,
} from './nodes';
export {
  findNode,
  findNodeByPath,
  getParent,
  listChildren,
  listSubtree,
  type ReparentOptions,
  type ReparentRefusal,
  setParent,
} from './hierarchy';

// Transforms
export {
  applyPose,
  capturePose,
  getRotation,
  getScale,
  getTranslation,
  setRotation,
  setScale,
  setTranslation,
} from './transform';
export {
  getMatrixIndex,
  getWorldMatrices,
  getWorldMatrix,
  getWorldPosition,
  updateScene,
} from './world';

// Prefabs
export {
  capturePrefab,
  cloneNode,
  type InstantiateOptions,
  instantiate,
  type Prefab,
} from './prefab';

// Files
export { decodeScene } from './gsc1/decode';
export { encodeScene } from './gsc1/encode';
export { type FormatError, isFormatError } from '@hillock/core';

// Skeletons
export {
  computeModelMatrices,
  computeSkinPalette,
  createSkeleton,
  type Skeleton,
  type SkeletonOptions,
} from './skeleton';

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

export type { Quat, Result, Vec3 } from '@hillock/core';
export type { Mat4 } from './matrix';
