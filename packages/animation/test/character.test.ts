import {
  aimJoint,
  bindClip,
  createAnimator,
  createBlendSpace,
  crossFade,
  getJointPosition,
  sampleBlendSpace,
  sampleClip,
  sampleQuat,
  setParameter,
  stepAnimator,
} from '@hillock/animation';
import {
  attachToJoint,
  createThreeCharacter,
  fromThreeClip,
  readThreeRig,
  stepThreeCharacter,
} from '@hillock/animation/three';
import { computeSkinPalette, createSkeleton } from '@hillock/scene';
import { expectClose } from '@hillock/test-kit/expect-close';
import { describeWithData } from '@hillock/test-kit/requirements';
import {
  AnimationClip,
  AnimationMixer,
  Bone,
  Box3,
  Euler,
  Group,
  Matrix4,
  Mesh,
  NumberKeyframeTrack,
  Quaternion,
  QuaternionKeyframeTrack,
  Scene,
  Vector3,
  VectorKeyframeTrack,
} from 'three';
import { clone } from 'three/addons/utils/SkeletonUtils.js';
import { beforeAll, describe, expect, test } from 'vitest';
import { makeDance, makeHuman, placeOf } from './humans';
import { loadModel, named, readRig } from './models';

const worldPlace = (object) => object.getWorldPosition(new Vector3()).toArray();

function place(model) {
  model.position.set(4, 1, -2);
  model.rotation.y = 1;
  model.scale.setScalar(2);
  return model;
}

test('playing writes nothing into a clip, a track, a blend space or a rig', () => {
  const human = makeHuman();
  const clip = makeDance(human);
  const blendSpace = createBlendSpace({ points: [0, 1].map((at) => ({ at, clip })) });
  const assets = { blendSpace, rig: human.rig };
  const before = structuredClone(assets);
  const pose = human.rig.restPose.slice();
  sampleClip(clip, 0.3, pose);
  sampleQuat(clip.channels[0].track, 0.3);
  sampleBlendSpace(blendSpace, 0.5, 0.3, pose);
  aimJoint(human.rig, pose, { joints: ['head'], target: [1, 1, 1] });
  stepAnimator(createAnimator({ ...human.rig, states: { dance: { clip } } }), 0.3);
  expect(assets).toEqual(before);
});

test('a character of plain objects leaves to its user whatever no clip changes', () => {
  const [arm, lamp] = ['arm', 'lamp'].map((name) =>
    Object.assign(new Mesh(), { name, morphTargetInfluences: [0, 0] }),
  );
  const tracks = [
    new VectorKeyframeTrack('arm.position', [0, 1], [0, 0, 0, 0, 2, 0]),
    new NumberKeyframeTrack('arm.morphTargetInfluences[1]', [0, 1], [0, 1]),
  ];
  const character = createThreeCharacter(new Group().add(arm.add(lamp)), [
    new AnimationClip('lift', 1, tracks),
  ]);
  lamp.position.x = 3;
  arm.morphTargetInfluences[0] = 0.25;
  stepThreeCharacter(character, 0.5);
  expect([worldPlace(lamp), arm.morphTargetInfluences]).toEqual([
    [3, 1, 0],
    [0.25, 0.5],
  ]);
});

test('a clip that has been cut since the last character was made plays as it is now', () => {
  const rise = new VectorKeyframeTrack('arm.position', [0, 1], [0, 0, 0, 0, 2, 0]);
  const clip = new AnimationClip('lift', 1, [rise]);
  const heights = [[rise], []].map((tracks) => {
    const arm = Object.assign(new Bone(), { name: 'arm' });
    stepThreeCharacter(
      createThreeCharacter(new Group().add(arm), [Object.assign(clip, { tracks })]),
      0.5,
    );
    return arm.position.y;
  });
  expect(heights).toEqual([1, 0]);
});

test('a clip whose keys have been changed in place plays as it is now', () => {
  const track = new VectorKeyframeTrack('box.position', [0, 1], [0, 0, 0, 4, 0, 0]);
  const clip = new AnimationClip('slide', 1, [track]);
  const play = () => {
    const box = Object.assign(new Group(), { name: 'box' });
    stepThreeCharacter(createThreeCharacter(new Group().add(box), [clip]), 0.5);
    return box.position.x;
  };
  expect(play()).toBe(2);
  track.values[3] = 1;
  expect(play()).toBe(0.5);
});

test('copies of a model aim by their own rest poses and names, wherever they stand', () => {
  const head = Object.assign(new Group(), { name: 'head' });
  const original = new Group().add(head.add(new Mesh()));
  const aim = (model, joint) => {
    const character = createThreeCharacter(model, []);
    const options = { joints: [joint], forward: [0, 0, -1], target: [1, 0, 0] };
    stepThreeCharacter(character, 0, (pose, { rig }) => aimJoint(rig, pose, options));
    return new Vector3(0, 0, -1).applyQuaternion(model.children[0].quaternion).toArray();
  };
  const [moved, turned, renamed] = [0, 1, 2].map(() => original.clone());
  turned.children[0].rotation.y = Math.PI;
  renamed.children[0].name = 'turret';

  expectClose(aim(original, 'head'), [1, 0, 0], 1e-6);
  expectClose(aim(place(moved), 'head'), [1, 0, 0], 1e-6);
  // At rest its own +Z is the way that it faces.
  expectClose(aim(turned, 'head'), [-1, 0, 0], 1e-6);
  expectClose(aim(renamed, 'turret'), [1, 0, 0], 1e-6);
});

describe("a character's bones", () => {
  const turnOf = (...angles) => new Quaternion().setFromEuler(new Euler(...angles));

  function makeArm() {
    const [arm, jaw] = ['arm', 'jaw'].map((name) => Object.assign(new Bone(), { name }));
    const model = new Group().add(arm, jaw);
    const keys = [...turnOf(0.1, 0.2, 0.3), ...turnOf(1, -0.7, 2)];
    const clip = new AnimationClip('swing', 1, [
      new QuaternionKeyframeTrack('arm.quaternion', [0, 1], keys),
    ]);
    return { model, arm, jaw, clip };
  }

  test.each([
    ['are read', () => {}],
    ['have an angle changed', ({ rotation }) => (rotation.y += 0.3)],
    ['have an angle set', ({ rotation }) => (rotation.z = 1)],
    ['have all angles set', ({ rotation }) => rotation.set(1, 2, 3, 'ZYX')],
    ['take angles from a turn', ({ rotation }) => rotation.setFromQuaternion(turnOf(1, 1, 0))],
    ['change their order', ({ rotation }) => (rotation.order = 'YXZ')],
    ['are reordered', ({ rotation }) => rotation.reorder('ZXY')],
    ['are turned', ({ quaternion }) => quaternion.premultiply(turnOf(1, 0, 0))],
    ['are moved', ({ position }) => (position.x = 3)],
    ['are scaled', ({ scale }) => scale.setScalar(2)],
    ['look at a point', ({ arm }) => arm.lookAt(1, 2, 3)],
    ['take a matrix', ({ arm }) => arm.applyMatrix4(new Matrix4().makeRotationX(1))],
  ])('are as under the mixer when they %s, by references taken beforehand', (_, change) => {
    const [ours, theirs] = [makeArm(), makeArm()];
    const held = [ours, theirs].map(({ arm }) => ({ ...arm, arm }));
    const character = createThreeCharacter(ours.model, [ours.clip]);
    const mixer = new AnimationMixer(theirs.model);
    mixer.clipAction(theirs.clip).play();
    for (let step = 0; step < 3; step++) {
      stepThreeCharacter(character, 0.25);
      mixer.update(0.25);
      const [got, wanted] = held.map((parts) => {
        change(parts);
        const { arm, rotation, quaternion } = parts;
        arm.updateWorldMatrix(true, false);
        return [...arm.matrixWorld.elements, ...quaternion, rotation.x, rotation.y, rotation.z];
      });
      expectClose(got, wanted, 1e-5);
    }
  });

  test('have the right place in the world, even in a model that never updates its own matrix', () => {
    const { model, arm, jaw, clip } = makeArm();
    model.matrixAutoUpdate = false;
    arm.add(jaw.translateY(1));
    const character = createThreeCharacter(model, [clip]);
    model.updateMatrixWorld();
    stepThreeCharacter(character, 0.5);
    const turn = turnOf(0.1, 0.2, 0.3).slerp(turnOf(1, -0.7, 2), 0.5);
    expectClose(worldPlace(jaw), new Vector3(0, 1, 0).applyQuaternion(turn).toArray(), 1e-6);
  });

  test('can be copied, and played by the mixer or by another character', () => {
    const { model, clip } = makeArm();
    stepThreeCharacter(createThreeCharacter(model, [clip]), 0.25);
    const copy = model.clone();
    const mixer = new AnimationMixer(copy);
    mixer.clipAction(clip).play();
    mixer.update(0.5);
    createThreeCharacter(model, [clip]);
    stepThreeCharacter(createThreeCharacter(model, [clip]), 0.5);
    const turn = turnOf(0.1, 0.2, 0.3).slerp(turnOf(1, -0.7, 2), 0.5);
    for (const { children } of [model, copy])
      expectClose([...children[0].getWorldQuaternion(new Quaternion())], [...turn], 1e-6);
  });

  test('keep a scale, and any transform that no clip drives, as their user sets it', () => {
    const { model, arm, jaw, clip } = makeArm();
    const character = createThreeCharacter(model, [clip]);
    arm.scale.setScalar(2);
    jaw.rotation.x = 0.4;
    stepThreeCharacter(character, 0.25);
    expect([arm.scale.x, jaw.rotation.x]).toEqual([2, 0.4]);
  });

  test('can be aimed, but the model itself cannot', () => {
    const { rig, animator } = createThreeCharacter(makeArm().model, []);
    expect(() => aimJoint(rig, animator.pose, { joints: [0, 'arm'], target: [1, 0, 1] })).toThrow(
      'joints[0]',
    );
  });

  test('that no clip drives follow IK, and rest again without it', () => {
    const { model, jaw, clip } = makeArm();
    const character = createThreeCharacter(model, [clip]);
    const aim = { joints: ['jaw'], forward: [0, 0, 1], target: [1, 0, 1] };
    stepThreeCharacter(character, 0.25, (pose, { rig }) => aimJoint(rig, pose, aim));
    expect(jaw.rotation.y).toBeCloseTo(Math.PI / 4);
    stepThreeCharacter(character, 0.25);
    expect(jaw.rotation.y).toBeCloseTo(0);
  });
});

describeWithData('gltf', 'the Soldier', () => {
  let soldier;
  beforeAll(async () => {
    soldier = await loadModel('Soldier');
  });
  const states = { walk: { clip: 'Walk' }, run: { clip: 'Run' } };
  const meshesOf = (model) => model.getObjectsByProperty('isSkinnedMesh', true);

  function byMixer(time, clip = 'Walk') {
    const model = place(clone(soldier.scene));
    const mixer = new AnimationMixer(model);
    mixer.clipAction(named(soldier.animations, clip)).play();
    mixer.update(time);
    model.updateMatrixWorld();
    return model;
  }

  function armed() {
    const model = clone(soldier.scene);
    model
      .getObjectByName('mixamorigLeftHand')
      .add(Object.assign(new Group(), { name: 'gun' }).add(new Mesh()));
    return model;
  }

  describe.each([true, false])('with bones: %s', (bones) => {
    test('is skinned and bounded as under the mixer, wherever the model is put after the step', () => {
      const model = clone(soldier.scene);
      const character = createThreeCharacter(model, soldier.animations, { states, bones });
      stepThreeCharacter(character, 0.4);
      new Scene().add(place(model)).updateMatrixWorld();
      const peer = byMixer(0.4);
      for (const [i, { skeleton }] of meshesOf(model).entries()) {
        const theirs = meshesOf(peer)[i].skeleton;
        for (const each of [skeleton, theirs]) each.update();
        expectClose(skeleton.boneMatrices, theirs.boneMatrices, 1e-4);
      }
      const [ours, theirs] = [model, peer].map((each) => new Box3().setFromObject(each));
      expectClose([...ours.min, ...ours.max], [...theirs.min, ...theirs.max], 1e-4);
      expect(model.getObjectsByProperty('isBone', true).length > 0).toBe(bones);
    });

    test('holds things put in its hands before and after, in the units of the model', () => {
      const model = place(armed());
      const character = createThreeCharacter(model, soldier.animations, { states, bones });
      const sword = new Mesh();
      attachToJoint(character, 'mixamorig:RightHand', sword);
      stepThreeCharacter(character, 0.4);
      const peer = byMixer(0.4);
      expectClose(
        worldPlace(model.getObjectByName('gun')),
        worldPlace(peer.getObjectByName('mixamorigLeftHand')),
        1e-4,
      );
      expectClose(worldPlace(sword), worldPlace(peer.getObjectByName('mixamorigRightHand')), 1e-4);
      expectClose(sword.getWorldScale(new Vector3()).toArray(), [2, 2, 2], 1e-4);
      expect(model.position.toArray()).toEqual([4, 1, -2]);
    });

    test.each(['mixamorigRightHand', 'mixamorigLeftHandThumb3'])(
      "holds a thing that is put on %s with three.js's own add",
      (name) => {
        const model = place(clone(soldier.scene));
        const hand = model.getObjectByName(name);
        const character = createThreeCharacter(model, soldier.animations, { states, bones });
        hand.add(Object.assign(new Mesh(), { name: 'gun' }));
        stepThreeCharacter(character, 0.4);
        const wanted = worldPlace(byMixer(0.4).getObjectByName(hand.name));
        expectClose(worldPlace(model.getObjectByName('gun')), wanted, 1e-4);
      },
    );

    test('shows what IK does to its pose, in the space of the model', () => {
      const model = place(clone(soldier.scene));
      const character = createThreeCharacter(model, soldier.animations, { states, bones });
      const hat = new Group();
      attachToJoint(character, 'mixamorigHead', hat);
      stepThreeCharacter(character, 0.4, (pose, { rig }) =>
        aimJoint(rig, pose, { joints: ['mixamorigSpine'], target: [0, -9, -3] }),
      );
      const head = getJointPosition(character.rig, character.animator.pose, 'mixamorigHead');
      expect(head[2]).toBeLessThan(-0.3);
      expectClose(worldPlace(hat), model.localToWorld(new Vector3(...head)).toArray(), 1e-4);
    });
  });

  test('names clips in blend spaces and layers, and a joint for a mask', () => {
    const model = place(clone(soldier.scene));
    const points = [
      { at: 0, clip: 'Idle' },
      { at: 1, clip: 'Run' },
    ];
    const character = createThreeCharacter(model, soldier.animations, {
      parameters: { speed: 0 },
      states: { move: { blendSpace: { points }, parameter: 'speed' } },
      layers: [{ name: 'top', mask: 'mixamorigSpine', states }],
    });
    setParameter(character.animator, 'speed', 1);
    stepThreeCharacter(character, 0.3);
    for (const [name, clip] of [
      ['mixamorigLeftLeg', 'Run'],
      ['mixamorigLeftForeArm', 'Walk'],
    ]) {
      expectClose(
        ...[model, byMixer(0.3, clip)].map((each) =>
          each.getObjectByName(name).quaternion.toArray(),
        ),
        1e-5,
      );
    }
  });

  test('has a state for each clip by default, and suggests a name that is nearly right', () => {
    const character = createThreeCharacter(clone(soldier.scene), soldier.animations);
    crossFade(character.animator, 'Run');
    expect(character.animator.layers[0].state).toBe('Run');
    const misspelt = { states: { walk: { clip: 'walk' } } };
    expect(() => createThreeCharacter(clone(soldier.scene), soldier.animations, misspelt)).toThrow(
      '"Walk"',
    );
  });

  test('is refused when it was copied without its skeleton', () => {
    expect(() => createThreeCharacter(soldier.scene.clone(), soldier.animations)).toThrow(
      'SkeletonUtils',
    );
  });

  test('shares a clip with an armed copy by name, and refuses it by number', async () => {
    const clip = fromThreeClip(named(soldier.animations, 'Walk'), readThreeRig(soldier.scene));
    const rig = readThreeRig(armed());
    const pose = rig.restPose.slice();
    expect(() => sampleClip(clip, 0.4, pose)).toThrow('bindClip');
    expect(() => createAnimator({ restPose: rig.restPose, states: { walk: { clip } } })).toThrow(
      'bindClip',
    );

    const peer = byMixer(0.4);
    const foot = peer.worldToLocal(
      new Vector3(...worldPlace(peer.getObjectByName('mixamorigLeftFoot'))),
    );
    for (const source of [clip, named((await readRig('Soldier')).clips, 'Walk')]) {
      const animator = createAnimator({ rig, states: { walk: { clip: source } } });
      stepAnimator(animator, 0.4);
      expect(placeOf(rig, animator.pose, 'mixamorigLeftFoot').distanceTo(foot)).toBeLessThan(1e-5);
    }
  });

  test("refuses the Fox's clips, and names the joints that it lacks", async () => {
    const rig = readThreeRig(soldier.scene);
    const [{ animations }, { clips }] = [await loadModel('Fox'), await readRig('Fox')];
    expect(() => fromThreeClip(animations[0], rig)).toThrow('b_Tail01_012');
    expect(() => bindClip(clips[0], rig)).toThrow('b_Tail01_012');
  });

  test('has skins that createSkeleton takes', () => {
    const model = byMixer(0.4);
    const { skins, restPose } = readThreeRig(model);
    const { skeleton } = meshesOf(model)[0];
    skeleton.update();
    expectClose(
      computeSkinPalette(createSkeleton(skins[0]), restPose),
      skeleton.boneMatrices,
      1e-4,
    );
  });

  test('RiggedFigure, whose joints have no names, shares its clip with a copy', async () => {
    const { scene, animations } = await loadModel('RiggedFigure');
    const clip = fromThreeClip(animations[0], readThreeRig(scene));
    const copy = Object.assign(clone(scene), { name: 'second' });
    copy.getObjectsByProperty('isBone', true)[3].add(new Mesh());
    expect(() => createThreeCharacter(copy, animations)).toThrow('fromThreeClip');
    const places = [scene, copy].map((model) => {
      stepThreeCharacter(createThreeCharacter(model, [clip]), 0.5);
      return model.getObjectsByProperty('isBone', true).flatMap(worldPlace);
    });
    expectClose(places[0], places[1], 1e-6);
  });
});
