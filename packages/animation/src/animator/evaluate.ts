// From the layers' stacks to one pose.
import { addDifference, findDifference, mixPoses } from '../blend';
import { type Clip, sampleAll } from '../clip';
import { POSE_STRIDE } from '../pose';
import type { Layer, Playback } from './layer';

/** A pose and its morph weights in one array, so that both are copied and blended together. */
export interface Frame {
  readonly all: Float32Array;
  readonly morphWeights: Float32Array;
}

export interface Frames {
  readonly jointCount: number;
  readonly rest: Float32Array;
  readonly result: Float32Array;
  /** Scratch for a state's two clips. */
  readonly lower: Frame;
  readonly upper: Frame;
}

export function createFrames(rest: Float32Array, jointCount: number): Frames {
  const createFrame = (): Frame => {
    const all = rest.slice();
    return { all, morphWeights: all.subarray(jointCount * POSE_STRIDE) };
  };
  return { jointCount, rest, result: rest.slice(), lower: createFrame(), upper: createFrame() };
}

export function evaluateLayers(layers: readonly Layer[], frames: Frames): void {
  const { jointCount, result } = frames;
  result.set(frames.rest);
  for (let i = 0; i < layers.length; i++) {
    const layer = layers[i];
    if (isIdle(layer)) continue;
    const { reference, output } = layer;
    evaluateStack(layer, reference ?? result, frames);
    if (reference) {
      findDifference(output, reference, jointCount, frames.lower.all);
      addDifference(result, frames.lower.all, layer, jointCount, result);
    } else if (layer.weight === 1 && !layer.mask) {
      result.set(output);
    } else {
      mixPoses(result, output, layer, jointCount, result);
    }
  }
}

/** Whether the layer can have no effect on the pose, as when a flinch layer waits for a hit. */
function isIdle({ stack, weight, frozen }: Layer): boolean {
  if (stack.length > 1 || frozen) return false;
  const { points } = stack[0].state;
  const { jointCount, morphCount } = points[0].clip;
  return weight === 0 || (points.length === 1 && jointCount + morphCount === 0);
}

/** Each state starts from `below`, which shows wherever its clips have no channel. */
function evaluateStack(layer: Layer, below: Float32Array, frames: Frames): void {
  const { stack, output, frozen } = layer;
  const { jointCount, lower, upper } = frames;
  if (frozen) output.set(frozen);
  for (let i = 0; i < stack.length; i++) {
    const playback = stack[i];
    const { state, blend } = playback;
    sampleFrame(state.points[blend.lower].clip, playback, below, lower);
    if (blend.weight > 0) {
      sampleFrame(state.points[blend.upper].clip, playback, below, upper);
      mixPoses(lower.all, upper.all, blend, jointCount, lower.all);
    }
    if (playback.weight === 1) output.set(lower.all);
    else mixPoses(output, lower.all, playback, jointCount, output);
  }
}

function sampleFrame(clip: Clip, { head }: Playback, below: Float32Array, frame: Frame): void {
  const { internal: state } = clip;
  state.time = head.length > 0 ? (head.position / head.length) * clip.duration : 0;
  frame.all.set(below);
  sampleAll(state.jointCurves, state, frame.all);
  sampleAll(state.morphCurves, state, frame.morphWeights);
}
