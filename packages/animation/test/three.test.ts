import { sampleClip, sampleMorphWeights } from '@hillock/animation';
import { fromThreeClip, readThreeRig, writeThreePose } from '@hillock/animation/three';
import { expectClose } from '@hillock/test-kit/expect-close';
import {
  AnimationClip,
  AnimationUtils,
  Bone,
  Group,
  InterpolateSmooth,
  Mesh,
  NumberKeyframeTrack,
  Skeleton,
  SkinnedMesh,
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
  ['head.001.material.map.rotation', []],
  ['head.001.material.color', []],
  ['.visible', []],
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

test('keys before time 0 play as under the mixer', () => {
  const pose = rig.restPose.slice();
  const track = new VectorKeyframeTrack('.position', [-2, -1, 1], [9, 9, 9, 0, 0, 0, 2, 4, 6]);
  sampleClip(convert(track), 0.5, pose);
  expectClose(pose.subarray(0, 3), [1.5, 3, 4.5]);
});

test.each([
  ['.position[x]', [new NumberKeyframeTrack('.position[x]', [0], [1])]],
  ['.rotation[y]', [new NumberKeyframeTrack('.rotation[y]', [0], [1])]],
  ['head.001.scale', [moving('head.001.scale'), moving('head.001.scale')]],
  ['"position"', [moving('.postion')]],
  ['tail', [moving('.position'), moving('tail.position')]],
  ['[frown]', [new NumberKeyframeTrack('head.001.morphTargetInfluences[frown]', [0], [1])]],
])('what cannot be played is refused by name: %s', (name, tracks) => {
  expect(() => convert(...tracks)).toThrow(name);
});

test('an additive clip is refused', () => {
  const additive = AnimationUtils.makeClipAdditive(new AnimationClip('nod', 1, [moving('.scale')]));
  expect(() => fromThreeClip(additive, rig)).toThrow('blendMode');
});

test('with skipMissing, tracks for joints that the rig lacks are left out', () => {
  const clip = new AnimationClip('wag', 1, [moving('.position'), moving('tail.position')]);
  expect(fromThreeClip(clip, rig, { skipMissing: true }).channels).toHaveLength(1);
});

test.each(['.bones[Head].position', '.bones[0].position', 'Head.position'])(
  'on a skinned mesh, %s moves the bone beside it, as under the mixer',
  (name) => {
    const [bone, hat] = [new Bone(), new Group()].map((object) =>
      Object.assign(object, { name: 'Head' }),
    );
    const mesh = new SkinnedMesh().add(hat);
    new Group().add(mesh, bone);
    mesh.bind(new Skeleton([bone]));
    const meshRig = readThreeRig(mesh);
    const pose = meshRig.restPose.slice();
    sampleClip(fromThreeClip(new AnimationClip('nod', 1, [moving(name)]), meshRig), 0.5, pose);
    writeThreePose(pose, meshRig.objects);
    expect([bone.position.y, hat.position.y]).toEqual([1, 0]);
  },
);

test('a pose moves the root only as far as a clip drives it, back to its rest too', () => {
  const model = new Group();
  const own = readThreeRig(model);
  const grow = new VectorKeyframeTrack('.scale', [0, 1], [1, 1, 1, 3, 3, 3]);
  const clip = fromThreeClip(new AnimationClip('grow', 1, [grow]), own);
  const pose = own.restPose.slice();
  model.position.set(5, 0, 0);
  for (const [time, scale] of [
    [0.5, 2],
    [0, 1],
  ]) {
    sampleClip(clip, time, pose);
    writeThreePose(pose, own.objects);
    expect([model.position.x, model.scale.x]).toEqual([5, scale]);
  }
});
