// Tracks
export {
  createTrack,
  sampleQuat,
  sampleScalar,
  sampleVec3,
  type Track,
  type TrackOptions,
  type TrackType,
} from './tracks/track';
export type { Interpolation } from './tracks/keys';
export type { WrapMode } from './wrap';
export { type Easing, ease } from './tracks/easing';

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
} from './clips/clip';
export { type BindClipOptions, bindClip } from './clips/bind';
export type { ClipMarker, Playable } from './markers';
export { createJointMask, createPose, type Pose } from './poses/pose';
export { addPose, blendPoses, subtractPose } from './poses/blend';
export {
  type BlendPoint,
  type BlendSpace,
  type BlendSpaceOptions,
  type BlendValue,
  createBlendSpace,
  getBlendSpaceDuration,
  sampleBlendSpace,
} from './blend-space/blend-space';

// Playing one clip
export {
  type ClipPlayer,
  type ClipPlayerEvent,
  type ClipPlayerOptions,
  createClipPlayer,
  seekClipPlayer,
  stepClipPlayer,
} from './playback/player';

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
export { extractRootMotion, type RootMotionOptions } from './root-motion/extract';
export { getRootMotion, type RootMotion } from './root-motion/measure';
export { measureGait } from './root-motion/gait';

// Rigs
export { createRig, type JointOptions } from './rig/create';
export {
  getJointIndex,
  type Joint,
  type JointRig,
  type Rig,
  type RigLayout,
  type RigMorph,
} from './rig/rig';
export { getJointMatrix, getJointPosition } from './rig/joints';
export { guessForward } from './rig/forward';
export { type RetargetOptions, retargetClip } from './retarget/retarget';

// Inverse kinematics
export { solveTwoBone, type TwoBoneOptions } from './ik/two-bone';
export { type AimJointOptions, aimJoint } from './ik/aim';
export { type FootGround, type PlantFeetOptions, plantFeet } from './ik/feet';
export {
  createFooting,
  type Footing,
  type FootingOptions,
  stepFooting,
} from './ik/footing';
export type { IkScratch } from './ik/scratch';
export type { GroundCast } from './ik/ground-probe';

export {
  drainEvents,
  type EventQueue,
  type FormatError,
  isFormatError,
  type Quat,
  type Vec3,
} from '@hillock/core';
