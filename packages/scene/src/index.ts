// Nodes
export { createScene, type NodeId, type Scene } from './nodes/scene';
export {
  addNode,
  getName,
  hasNode,
  listNodes,
  type NodeOptions,
  removeNode,
  setName,
} from './nodes/nodes';
export {
  findNode,
  findNodeByPath,
  getParent,
  listChildren,
  listSubtree,
  type ReparentOptions,
  type ReparentRefusal,
  setParent,
} from './nodes/hierarchy';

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
} from './nodes/transform';
export {
  getMatrixIndex,
  getWorldMatrices,
  getWorldMatrix,
  getWorldPosition,
  updateScene,
} from './nodes/world';

// Prefabs
export {
  capturePrefab,
  cloneNode,
  type InstantiateOptions,
  instantiate,
  type Prefab,
} from './nodes/prefab';

// Files
export { decodeScene, encodeScene } from './gsc1';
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
  type CameraRay,
  createCamera,
  defaultCameraOptions,
} from './camera/camera';
export {
  type CameraAim,
  getCameraRay,
  shakeCamera,
  snapCamera,
  stepCamera,
} from './camera/follow';
export { type CameraCast, castCamera } from './camera/cast';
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
