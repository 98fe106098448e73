// A made-up character and its clips, as three.js objects. Hillock's are converted from these.
import { createRandom, nextFloat } from '@hillock/core';
import {
  AnimationClip,
  Bone,
  Euler,
  Quaternion,
  QuaternionKeyframeTrack,
  Skeleton,
  VectorKeyframeTrack,
} from 'three';

export const JOINTS = 60;

/** A spine of five bones, with limbs of five branching from it. */
export function buildSkeleton(): Skeleton {
  const bones: Bone[] = [];
  for (let joint = 0; joint < JOINTS; joint++) {
    const bone = new Bone();
    bone.name = `joint${joint}`;
    bone.position.set(0.05, 0.2, 0);
    bones[joint % 5 === 0 && joint > 0 ? (joint / 5) % 5 : joint - 1]?.add(bone);
    bones.push(bone);
  }
  bones[0].updateMatrixWorld();
  return new Skeleton(bones);
}

/** Translation, rotation and scale keys at 30 Hz for every joint, none of them constant. */
export function buildClip(name: string, seconds: number): AnimationClip {
  const random = createRandom(name);
  const times = Array.from({ length: seconds * 30 + 1 }, (_, key) => key / 30);
  const wave = (centre: number, size: number): number[][] => {
    const phases = [0, 1, 2].map(() => nextFloat(random));
    return times.map((time) =>
      phases.map((phase) => centre + size * Math.sin((time / seconds + phase) * 2 * Math.PI)),
    );
  };
  const toQuaternion = ([x, y, z]: number[]): number[] =>
    new Quaternion().setFromEuler(new Euler(x, y, z)).toArray();
  const tracks = Array.from({ length: JOINTS }, (_, joint) => [
    new VectorKeyframeTrack(`joint${joint}.position`, times, wave(0.1, 0.05).flat()),
    new QuaternionKeyframeTrack(
      `joint${joint}.quaternion`,
      times,
      wave(0, 0.6).flatMap(toQuaternion),
    ),
    new VectorKeyframeTrack(`joint${joint}.scale`, times, wave(1, 0.05).flat()),
  ]);
  return new AnimationClip(name, seconds, tracks.flat());
}
