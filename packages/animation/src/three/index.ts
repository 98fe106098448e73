// A character
export {
  attachToJoint,
  createThreeCharacter,
  type PoseAdjustment,
  stepThreeCharacter,
  type ThreeCharacter,
  type ThreeCharacterOptions,
} from './character';
export type { ThreeBlendSpaceOptions, ThreeCharacterState, ThreeClipSource } from './states';

// Its parts
export type { Rig, RigMorph, RigSkin } from '../rig/rig';
export { fromThreeClip } from './clip';
export { readThreeRig, type ThreeRig, writeThreeMorphWeights, writeThreePose } from './rig';
