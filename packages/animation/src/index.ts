// Tracks
export {
  createTrack,
  type Interpolation,
  sampleQuat,
  sampleScalar,
  sampleVec3,
  type Track,
  type TrackOptions,
  type TrackType,
} from './track';
export type { WrapMode } from './wrap';
export { type Easing, ease } from './easing';

// Sprites
export {
  createSpriteClip,
  type SpriteClip,
  type SpriteClipOptions,
  spriteFrameAt,
} from './sprite/clip';
export type { SpriteFrame } from './sprite/frames';
export { readSpriteSheet, type SpriteSheet, type SpriteSheetOptions } from './sprite/sheet';

// Clips and poses
export {
  type Clip,
  type ClipChannel,
  type ClipOptions,
  createClip,
  type MorphChannel,
  type RootPath,
  type SampleClipOptions,
  sampleClip,
  sampleMorphWeights,
} from './clip';
export type { ClipMarker } from './markers';
export { createJointMask, createPose, type Pose } from './pose';
export { addPose, blendPoses, subtractPose } from './blend';
export {
  type BlendPoint,
  type BlendSpace,
  type BlendSpaceOptions,
  createBlendSpace,
  getBlendSpaceDuration,
  sampleBlendSpace,
} from './blend-space';

// Playing one clip
export {
  type ClipPlayer,
  type ClipPlayerEvent,
  type ClipPlayerOptions,
  createClipPlayer,
  type Playable,
  seekClipPlayer,
  stepClipPlayer,
} from './player';

// State machines, cross-fades and layers
export {
  type Animator,
  type AnimatorEvent,
  type AnimatorLayer,
  type CrossFadeOptions,
  createAnimator,
  crossFade,
  fireTrigger,
  setParameter,
  stepAnimator,
} from './animator/animator';
export type {
  AnimatorCondition,
  AnimatorLayerOptions,
  AnimatorMachine,
  AnimatorOptions,
  AnimatorState,
  AnimatorTransition,
  FadeOptions,
} from './animator/description';
export { defaultFadeOptions } from './animator/description';

// Root motion
export { extractRootMotion, type RootMotionOptions } from './extract-root-motion';
export { getRootMotion, type RootMotion } from './root-motion';

export {
  drainEvents,
  type EventQueue,
  type FormatError,
  isFormatError,
  type Quat,
  type Vec3,
} from '@hillock/core';
