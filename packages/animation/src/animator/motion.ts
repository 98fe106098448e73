import type { Mix } from '../blend';
import type { Clip } from '../clip';
import type { Playhead } from '../playhead';
import {
  appendMotion,
  clearMotion,
  createRootMotion,
  measureTravel,
  type RootMotion,
} from '../root-motion';
import type { Playback } from './layer';

/** Scratch: the motion of the stack so far, and of one state's two clips. */
const blended = /* @__PURE__ */ createRootMotion();
const lower = /* @__PURE__ */ createRootMotion();
const upper = /* @__PURE__ */ createRootMotion();
const travel = { from: 0, to: 0, loops: 0 };

/** Adds to `motion` what the stack's last advance did, blended as its poses are. */
export function gatherMotion(stack: readonly Playback[], motion: RootMotion): void {
  clearMotion(blended);
  for (let i = 0; i < stack.length; i++) {
    const { state, head, blend, motionMix } = stack[i];
    measureClip(state.points[blend.lower].clip, head, lower);
    if (blend.weight > 0) {
      measureClip(state.points[blend.upper].clip, head, upper);
      mixMotion(lower, upper, blend);
    }
    mixMotion(blended, lower, motionMix);
  }
  appendMotion(motion, blended);
}

function measureClip(clip: Clip, head: Playhead, out: RootMotion): void {
  const secondsPerFlick = head.length > 0 ? clip.duration / head.length : 0;
  travel.from = head.from * secondsPerFlick;
  travel.to = head.position * secondsPerFlick;
  travel.loops = head.loops;
  measureTravel(clip, travel, out);
}

function mixMotion(motion: RootMotion, other: RootMotion, { weight }: Pick<Mix, 'weight'>): void {
  for (let axis = 0; axis < 3; axis++) {
    motion.translation[axis] += (other.translation[axis] - motion.translation[axis]) * weight;
  }
  motion.yaw += (other.yaw - motion.yaw) * weight;
}
