import { sampleClip, sampleMorphWeights } from '@hillock/animation';
import { fromThreeClip, readThreeRig } from '@hillock/animation/three';
import { expectClose } from '@hillock/test-kit/expect-close';
import {
  AnimationClip,
  AnimationUtils,
  Group,
  InterpolateSmooth,
  Mesh,
  NumberKeyframeTrack,
  VectorKeyframeTrack,
} from 'three';
import { expect, test } from 'vitest';

const face = Object.assign(new Mesh(), {
  name: 'head.001',
  morphTargetInfluences: [0, 0],
  morphTargetDictionary: { smile: 1 },
});
const rig = readThreeRig(new Group().add(face));
const convert = (...tracks) => fromThreeClip(new AnimationClip('test', -1, tracks), rig);
const moving = (name) => new VectorKeyframeTrack(name, [0, 1], [0, 0, 0, 1, 2, 3]);

test.each([
  ['.position', [0]],
  ['head.001.scale', [1]],
  ['.bones[head.001].position', [1]],
  ['rig/head.001.position', [1]],
  ['tail.position', []],
  ['head.001.material.color', []],
])('the track %s drives joints %j', (name, joints) => {
  expect(convert(moving(name)).channels.map(({ joint }) => joint)).toEqual(joints);
});

test('an object can be named by its uuid, and a morph target by its name', () => {
  const clip = convert(
    new NumberKeyframeTrack(`${face.uuid}.morphTargetInfluences[smile]`, [0, 1], [0, 1]),
  );
  const weights = [0, 0];
  sampleMorphWeights(clip, 0.25, weights);
  expect(weights).toEqual([0, 0.25]);
});

test('smooth keys follow the curve of three.js', () => {
  const track = new VectorKeyframeTrack(
    '.position',
    [0, 0.1, 1],
    [0, 0, 0, 1, 2, 0, 0, 1, 1],
    InterpolateSmooth,
  );
  const [clip, pose] = [convert(track), rig.restPose.slice()];
  for (let time = 0; time < 1; time += 0.0137) {
    sampleClip(clip, time, pose);
    expectClose(pose.subarray(0, 3), track.createInterpolant().evaluate(time), 1e-4);
  }
});

test('two keys at one time make a jump', () => {
  const clip = convert(
    new NumberKeyframeTrack('head.001.morphTargetInfluences[0]', [0, 0, 1, 1, 2], [9, 0, 1, 5, 6]),
  );
  const weights = [0];
  for (const [time, expected] of [
    [0, 0],
    [0.5, 0.5],
    [1, 5],
  ]) {
    sampleMorphWeights(clip, time, weights);
    expectClose(weights, [expected], 1e-6);
  }
});

test('an additive clip, or a track for one axis, is refused', () => {
  const additive = AnimationUtils.makeClipAdditive(new AnimationClip('nod', 1, [moving('.scale')]));
  expect(() => fromThreeClip(additive, rig)).toThrow('additive layer');
  expect(() => convert(new NumberKeyframeTrack('.position[x]', [0], [1]))).toThrow(
    'whole of position',
  );
});
