import {
  aimJoint,
  bindClip,
  createAnimator,
  createBlendSpace,
  createClip,
  createClipPlayer,
  createFooting,
  createRig,
  createSpriteClip,
  createTrack,
  crossFade,
  extractRootMotion,
  plantFeet,
  readSpriteSheet,
  retargetClip,
  sampleClip,
  sampleMorphWeights,
  solveTwoBone,
} from '@hillock/animation';
import { createThreeCharacter, fromThreeClip, readThreeRig } from '@hillock/animation/three';
import { AnimationClip, Group } from 'three';
import { slide } from './clips';
import { makeHuman } from './humans';

const { rig } = makeHuman();
const pose = rig.restPose.slice();
const clip = createClip({ channels: [slide(1, 0, 1)], rig });
const states = { idle: { clip } };
const target = [0, 1, 1];
const animate = (options) => createAnimator({ rig, states, ...options });

export default {
  createTrack: (extra) => createTrack({ type: 'scalar', times: [0], values: [0], ...extra }),
  createSpriteClip: (extra) => createSpriteClip({ durations: [1], ...extra }),
  readSpriteSheet: (extra) => readSpriteSheet({ frames: [] }, extra),
  createClip: (extra) => createClip({ channels: [], ...extra }),
  'createClip.channels': (extra) => createClip({ channels: [{ ...slide(0, 0, 1), ...extra }] }),
  'createClip.markers': (extra) =>
    createClip({ ...clip, markers: [{ name: 'a', time: 0, ...extra }] }),
  bindClip: (extra) => bindClip(clip, rig, extra),
  sampleClip: (extra) => sampleClip(clip, 0, pose, extra),
  sampleMorphWeights: (extra) => sampleMorphWeights(clip, 0, [], extra),
  createBlendSpace: (extra) => createBlendSpace({ points: [{ at: 0, clip }], ...extra }),
  'createBlendSpace.points': (extra) => createBlendSpace({ points: [{ at: 0, clip, ...extra }] }),
  createClipPlayer: (extra) => createClipPlayer(clip, extra),
  createAnimator: animate,
  'createAnimator.states': (extra) => animate({ states: { idle: { clip, ...extra } } }),
  'createAnimator.transitions': (extra) => animate({ transitions: [{ to: 'idle', ...extra }] }),
  'createAnimator.layers': (extra) => animate({ layers: [{ name: 'arms', states, ...extra }] }),
  crossFade: (extra) => crossFade(animate(), 'idle', extra),
  extractRootMotion: (extra) => extractRootMotion(clip, { rig, ...extra }),
  createRig: (extra) => createRig([{ name: 'root', ...extra }]),
  retargetClip: (extra) => retargetClip(clip, rig, rig, extra),
  solveTwoBone: (extra) => solveTwoBone(rig, pose, { tip: 'hand.L', target, ...extra }),
  aimJoint: (extra) => aimJoint(rig, pose, { joints: ['head'], target, ...extra }),
  plantFeet: (extra) => plantFeet(rig, pose, { feet: ['foot.L'], ground: [0], ...extra }),
  createFooting: (extra) => createFooting(rig, { feet: ['foot.L'], ...extra }),
  fromThreeClip: (extra) =>
    fromThreeClip(new AnimationClip('a', 1, []), readThreeRig(new Group()), extra),
  createThreeCharacter: (extra) => createThreeCharacter(new Group(), [], extra),
};
