// 200 characters of 60 joints, each at its own time in a shared clip that has 30 keys a second for
// every translation, rotation and scale. A frame samples each character and computes its skin
// palette; three.js does it with `mixer.update`, `updateMatrixWorld` and `skeleton.update`. The
// palettes are compared afterwards. Then the same while every character fades between two clips.
// Those are bare palettes, for your own renderer; animation/soldiers.ts has whole three.js frames.
import assert from 'node:assert/strict';
import {
  type Animator,
  createAnimator,
  createBlendSpace,
  createClipPlayer,
  crossFade,
  extractRootMotion,
  sampleClip,
  sampleQuat,
  setParameter,
  stepAnimator,
  stepClipPlayer,
} from '@hillock/animation';
import { fromThreeClip, readThreeRig } from '@hillock/animation/three';
import { computeSkinPalette, createSkeleton } from '@hillock/scene';
import { AnimationMixer } from 'three';
import { measureAnyState } from '../animation/any-state';
import { buildClip, buildSkeleton, JOINTS } from '../animation/crowd';
import { raceSoldiers } from '../animation/soldiers';
import { bytesPerCall, race } from '../measure';
import { report, reportSpeedUp } from '../report';

await raceSoldiers();
measureAnyState();

const CHARACTERS = 200;
const DT = 1 / 60;
const FADE = 10;

const model = buildSkeleton();
const rig = readThreeRig(model.bones[0]);
const threeClips = [buildClip('walk', 2), buildClip('run', 1)];
const [walk, run] = threeClips.map((clip) => fromThreeClip(clip, rig));
const skeleton = createSkeleton({
  parents: rig.parents,
  skinJoints: model.bones.map((bone) => rig.objects.indexOf(bone)),
  inverseBindMatrices: model.boneInverses.flatMap((matrix) => matrix.elements),
});

const crowd = Array.from({ length: CHARACTERS }, (_, i) => {
  const time = i * 0.0093;
  const peer = buildSkeleton();
  const mixer = new AnimationMixer(peer.bones[0]);
  mixer.clipAction(threeClips[0]).play().time = time;
  return { time, pose: rig.restPose.slice(), palette: new Float32Array(JOINTS * 16), peer, mixer };
});

function playOurs(): void {
  for (let i = 0; i < CHARACTERS; i++) {
    const character = crowd[i];
    character.time += DT;
    sampleClip(walk, character.time, character.pose);
    computeSkinPalette(skeleton, character.pose, character.palette);
  }
}

function playThree(): void {
  for (let i = 0; i < CHARACTERS; i++) {
    const { mixer, peer } = crowd[i];
    mixer.update(DT);
    peer.bones[0].updateMatrixWorld();
    peer.update();
  }
}

function compare(label: string, play: () => void, goal?: number): void {
  const { ours, three } = race({ ours: play, three: playThree }, { rounds: 101, warmUp: 30 });
  for (const [i, { palette, peer }] of crowd.entries()) {
    const expected = peer.boneMatrices as Float32Array;
    const isClose = palette.every((value, at) => Math.abs(value - expected[at]) < 1e-4);
    assert.ok(isClose, `character ${i} is not posed as three.js has it`);
  }
  reportSpeedUp(label, ours, three, goal);
}

// A game samples lone tracks too. They share code with clips, which engines then specialise less.
for (let i = 0; i < 10_000; i++) sampleQuat(walk.channels[1].track, i * DT);

compare('200 characters × 60 joints: bare palettes, vs three.js', playOurs, 5);

const animators = crowd.map(({ time, mixer }) => {
  const states = { walk: { clip: walk }, run: { clip: run } };
  const animator = createAnimator({ restPose: rig.restPose, states });
  stepAnimator(animator, time);
  crossFade(animator, 'run', { fade: FADE });
  mixer.clipAction(threeClips[0]).crossFadeTo(mixer.clipAction(threeClips[1]).play(), FADE);
  return animator;
});

function animate(all: Animator[]): void {
  for (let i = 0; i < all.length; i++) {
    stepAnimator(all[i], DT);
    computeSkinPalette(skeleton, all[i].pose, crowd[i].palette);
  }
}

compare('The same in a cross-fade, by state machine, vs three.js', () => animate(animators));

const [walkOn, runOn] = [walk, run].map((clip) => extractRootMotion(clip, { turn: true }));
const blendSpace = createBlendSpace({
  points: [
    { at: 0, clip: walkOn },
    { at: 1, clip: runOn },
  ],
});
const layered = createAnimator({
  restPose: rig.restPose,
  parameters: { speed: 0 },
  states: { move: { blendSpace, parameter: 'speed' }, sprint: { clip: runOn } },
  transitions: [{ to: 'sprint', when: { speed: { above: 2 } } }],
  layers: [{ name: 'sway', additive: true, weight: 0.5, states: { sway: { clip: walk } } }],
});
const player = createClipPlayer(walkOn, { speed: 0.7 });

function stepLayered(): void {
  setParameter(layered, 'speed', 0.4);
  stepAnimator(layered, DT);
}

// What runs only at the end of a loop takes longer to be compiled.
for (let i = 0; i < 20_000; i++) {
  stepAnimator(layered, 1.9);
  stepClipPlayer(player, 1.9);
}

// What is left is numbers that the engine boxes at calls: 16 B each.
report('Allocation: a clip and its palette', bytesPerCall(playOurs, 10) / CHARACTERS, 'B');
report('Allocation: a blend space, a layer and root motion', bytesPerCall(stepLayered), 'B');
report(
  'Allocation: a player step',
  bytesPerCall(() => stepClipPlayer(player, DT)),
  'B',
);
