import type { Vec3 } from '@hillock/core';
import { checkList } from '@hillock/core/internal';
import { bindToOwnRig } from '../clips/bind';
import { type Clip, checkClip, sampleClip } from '../clips/clip';
import { locateJoint } from '../rig/compose';
import { checkRig, findJoint, type Joint, type JointRig } from '../rig/rig';

const SAMPLES = 120;

/** A foot is on the ground while it is in this lowest share of its rise and fall. */
const CONTACT = 0.12;

/**
 * The velocity that a clip which plays on the spot was made for, in the model's units a second: that
 * at which its feet, when they are down, stand still. It is what `matchPace` needs for `at`.
 */
export function measureGait(clip: Clip, rig: JointRig, feet: readonly Joint[]): Vec3 {
  const fn = 'measureGait';
  checkClip(fn, 'clip', clip);
  checkRig(fn, 'rig', rig);
  checkList(fn, 'feet', feet, 1);
  const joints = feet.map((foot, i) => findJoint(fn, `feet[${i}]`, rig, foot));
  const bound = bindToOwnRig(fn, clip, rig);
  if (clip.duration === 0) return [0, 0, 0];

  const interval = clip.duration / SAMPLES;
  const pose = Float32Array.from(rig.restPose);
  const frames = Array.from({ length: SAMPLES + 1 }, (_, i) => {
    sampleClip(bound, i * interval, pose, { wrap: 'clamp' });
    return joints.map((joint) => locateJoint<Vec3>([0, 0, 0], rig, pose, joint));
  });
  const moves = joints.flatMap((_, foot) => listMovesOnGround(frames.map((frame) => frame[foot])));
  const [x, z] = [0, 2].map((axis) => median(moves.map((move) => move[axis])) / interval);
  return [x, 0, z];
}

/** How the body moves over a foot between samples, while the foot is down. */
function listMovesOnGround(path: Vec3[]): Vec3[] {
  const heights = path.slice(1).map((place, i) => place[1] + path[i][1]);
  const lowest = Math.min(...heights);
  const ceiling = lowest + (Math.max(...heights) - lowest) * CONTACT;
  return heights.flatMap((height, i): Vec3[] =>
    height <= ceiling ? [[path[i][0] - path[i + 1][0], 0, path[i][2] - path[i + 1][2]]] : [],
  );
}

/** A swinging foot may pass low too, and the median pays it no heed. */
function median(numbers: number[]): number {
  return numbers.sort((a, b) => a - b)[numbers.length >> 1];
}
