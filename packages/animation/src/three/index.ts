export type { Rig, RigMorph } from '../rig';
export { fromThreeClip } from './clip';
export { readThreeRig, type ThreeRig, writeThreeMorphWeights, writeThreePose } from './rig';
