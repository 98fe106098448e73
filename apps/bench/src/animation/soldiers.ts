// 100 copies of the Soldier in HILLOCK_DATA, each at its own time in its run. A frame is what a game
// and the renderer do before drawing: animate, `scene.updateMatrixWorld`, and each `skeleton.update`.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { NodeIO } from '@gltf-transform/core';
import { aimJoint, type IkScratch, plantFeet } from '@hillock/animation';
import {
  createThreeCharacter,
  type PoseAdjustment,
  stepThreeCharacter,
} from '@hillock/animation/three';
import {
  AnimationClip,
  AnimationMixer,
  type Object3D,
  Scene,
  type Skeleton,
  type SkinnedMesh,
} from 'three';
import { type GLTF, GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { clone } from 'three/addons/utils/SkeletonUtils.js';
import { bytesPerCall, race } from '../measure';
import { duration, report, reportSpeedUp } from '../report';

const COUNT = 100;
const DT = 1 / 60;

const planting = {
  feet: ['mixamorigLeftFoot', 'mixamorigRightFoot'],
  ground: [
    { height: 0.12, normal: [0.2, 0.96, 0.2] },
    { height: -0.05, normal: [-0.1, 0.98, 0.15] },
  ],
};
const aiming = {
  joints: ['mixamorigSpine', 'mixamorigSpine1', 'mixamorigSpine2'],
  target: [3, 2.5, -4],
};

function plantAndAim(scratch?: IkScratch): PoseAdjustment {
  return (pose, { rig }) => {
    plantFeet(rig, pose, planting, scratch);
    aimJoint(rig, pose, aiming, scratch);
  };
}

interface Crowd {
  frame: () => void;
  skeletons: Skeleton[];
}

export async function raceSoldiers(): Promise<void> {
  const path = join(process.env.HILLOCK_DATA ?? '', 'gltf', 'Soldier.glb');
  if (!process.env.HILLOCK_DATA || !existsSync(path)) {
    console.log('Skipped: set HILLOCK_DATA to a folder that holds gltf/Soldier.glb.');
    return;
  }
  const { scene: soldier, animations } = await load(path);
  const crowds = copyInTurn(soldier, 5);
  const ours = (bones: boolean, adjust?: PoseAdjustment): Crowd =>
    buildCrowd(crowds.pop() as Object3D[], (model) => {
      const character = createThreeCharacter(model, animations, {
        states: { run: { clip: 'Run' } },
        bones,
      });
      return (dt) => stepThreeCharacter(character, dt, adjust);
    });
  const mixers = buildCrowd(crowds.pop() as Object3D[], (model) => {
    const mixer = new AnimationMixer(model);
    mixer.clipAction(AnimationClip.findByName(animations, 'Run') as AnimationClip).play();
    return (dt) => mixer.update(dt);
  });
  const [bones, boneless] = [ours(true), ours(false)];
  let adjust = plantAndAim();
  const [bonesIk, bonelessIk] = [true, false].map((hasBones) =>
    ours(hasBones, (pose, character) => adjust(pose, character)),
  );
  globalThis.gc?.();
  // A game runs one crowd, frame after frame. Here four others have run since each one's last turn,
  // so its first frame starts with nothing in the cache, and is timed apart from its second.
  const contenders = {
    mixerCold: mixers.frame,
    mixer: mixers.frame,
    bonesCold: bones.frame,
    bones: bones.frame,
    bonelessCold: boneless.frame,
    boneless: boneless.frame,
    bonesIkCold: bonesIk.frame,
    bonesIk: bonesIk.frame,
    bonelessIkCold: bonelessIk.frame,
    bonelessIk: bonelessIk.frame,
  };
  const turns = { rounds: 101, warmUp: 50 };
  const times = race(contenders, turns);

  for (const crowd of [bones, boneless]) assertSameSkins(crowd, mixers);
  assertSameSkins(bonelessIk, bonesIk);

  reportSpeedUp('100 Soldiers, a whole frame, vs the mixer', times.bones, times.mixer, 1.7);
  reportSpeedUp('The same with bones: false', times.boneless, times.mixer, 5);
  reportSpeedUp('With bones, from a cold cache', times.bonesCold, times.mixerCold);
  reportSpeedUp('With bones: false, from a cold cache', times.bonelessCold, times.mixerCold);
  reportExtra('Planted feet and an aimed chest: extra cost', times.bonesIk, times.bones);
  reportExtra('The same with bones: false', times.bonelessIk, times.boneless);
  report('Allocation: a Soldier with IK', bytesPerCall(bonelessIk.frame, 5) / COUNT, 'B');

  adjust = plantAndAim({});
  const sharing = race(contenders, turns);
  reportExtra('With bones: false and a scratch', sharing.bonelessIk, sharing.boneless);
  report('Allocation with a scratch', bytesPerCall(bonelessIk.frame, 5) / COUNT, 'B');
}

function reportExtra(label: string, withIk: number, alone: number): void {
  const detail = `${duration(withIk)} vs ${duration(alone)}`;
  report(label, 100 * (withIk / alone - 1), '%', { atMost: 30, detail });
}

/** Textures are dropped, since Node cannot decode them. */
async function load(path: string): Promise<GLTF> {
  const io = new NodeIO();
  const document = await io.read(path);
  for (const texture of document.getRoot().listTextures()) texture.dispose();
  return new GLTFLoader().parseAsync(Uint8Array.from(await io.writeBinary(document)).buffer, '');
}

/** A frame is mostly cache misses. Copied in turn, no crowd lies better in memory than another. */
function copyInTurn(soldier: Object3D, crowdCount: number): Object3D[][] {
  const crowds = Array.from({ length: crowdCount }, (): Object3D[] => []);
  for (let i = 0; i < COUNT; i++) for (const crowd of crowds) crowd.push(clone(soldier));
  globalThis.gc?.();
  return crowds;
}

function buildCrowd(models: Object3D[], animate: (model: Object3D) => (dt: number) => void): Crowd {
  const scene = new Scene();
  const steps = models.map((model, i) => {
    model.position.set(i % 10, 0, Math.floor(i / 10));
    scene.add(model);
    const step = animate(model);
    step(i * 0.0061);
    return step;
  });
  const meshes = scene.getObjectsByProperty('isSkinnedMesh', true) as SkinnedMesh[];
  const skeletons = meshes.map(({ skeleton }) => skeleton);
  const frame = (): void => {
    for (let i = 0; i < steps.length; i++) steps[i](DT);
    scene.updateMatrixWorld();
    for (let i = 0; i < skeletons.length; i++) skeletons[i].update();
  };
  return { frame, skeletons };
}

function assertSameSkins(ours: Crowd, theirs: Crowd): void {
  for (const [i, { boneMatrices }] of ours.skeletons.entries()) {
    const expected = theirs.skeletons[i].boneMatrices as Float32Array;
    assert.ok(
      boneMatrices?.every((value, at) => Math.abs(value - expected[at]) < 1e-3),
      `skeleton ${i} differs`,
    );
  }
}
