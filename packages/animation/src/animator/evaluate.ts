// From the layers' stacks to one pose.
import { sampleCurves } from '../clips/curves';
import { addDifference, findDifference, mixPoses } from '../poses/blend';
import { POSE_STRIDE } from '../poses/pose';
import { cursorAt } from '../tracks/keys';
import type { Layer } from './layer';
import type { Playback } from './playback';

/** A pose and its morph weights in one array, so that both are copied and blended together. */
interface Frame {
  readonly all: Float32Array;
  readonly morphWeights: Float32Array;
  /** Its share, when it is blended into another. */
  weight: number;
}

export interface Frames {
  readonly jointCount: number;
  readonly rest: Float32Array;
  readonly result: Frame;
  /** Scratch for one state, and for one more of its clips. */
  readonly state: Frame;
  readonly clip: Frame;
}

export function createFrames(rest: Float32Array, jointCount: number): Frames {
  const createFrame = (): Frame => {
    const all = rest.slice();
    return { all, morphWeights: all.subarray(jointCount * POSE_STRIDE), weight: 1 };
  };
  return { jointCount, rest, result: createFrame(), state: createFrame(), clip: createFrame() };
}

export function evaluateLayers(layers: readonly Layer[], frames: Frames): void {
  const { jointCount } = frames;
  const result = frames.result.all;
  result.set(frames.rest);
  for (let i = 0; i < layers.length; i++) {
    const layer = layers[i];
    const { stack, weight, mask, reference, output } = layer;
    const isFading = stack.length > 1 || layer.frozen !== null;
    if (!isFading && (weight === 0 || drivesNothing(stack[0]))) continue;
    if (!isFading && weight === 1 && !mask && !reference && stack[0].blend.count === 1) {
      // One clip at full weight, as is usual, needs no copy and no blend.
      sampleFrame(stack[0], 0, frames.result);
      continue;
    }
    evaluateStack(layer, reference ?? result, frames);
    if (reference) {
      findDifference(output, reference, jointCount, frames.state.all);
      addDifference(result, frames.state.all, layer, jointCount, result);
    } else if (weight === 1 && !mask) {
      result.set(output);
    } else {
      mixPoses(result, output, layer, jointCount, result);
    }
  }
}

function drivesNothing({ state: { clips } }: Playback): boolean {
  return clips.length === 1 && clips[0].jointCount + clips[0].morphCount === 0;
}

/** Each state starts from `below`, which shows wherever its clips have no channel. */
function evaluateStack(
  { stack, output, frozen }: Layer,
  below: Float32Array,
  frames: Frames,
): void {
  const { jointCount, state, clip } = frames;
  if (frozen) output.set(frozen);
  for (let i = 0; i < stack.length; i++) {
    const { blend, weight } = stack[i];
    let total = 0;
    for (let k = 0; k < blend.count; k++) {
      const frame = k === 0 ? state : clip;
      frame.all.set(below);
      sampleFrame(stack[i], k, frame);
      total += blend.weights[k];
      frame.weight = blend.weights[k] / total;
      if (k > 0) mixPoses(state.all, clip.all, clip, jointCount, state.all);
    }
    if (weight === 1) output.set(state.all);
    else mixPoses(output, state.all, stack[i], jointCount, output);
  }
}

/** Writes clip `k` of a playback's blend over `frame`. */
function sampleFrame(playback: Playback, k: number, frame: Frame): void {
  const { duration, internal } = playback.state.clips[playback.blend.points[k]];
  const { position, length } = playback.head;
  const cursor = cursorAt(length > 0 ? (position / length) * duration : 0);
  sampleCurves(internal.jointCurves, cursor, frame.all);
  sampleCurves(internal.morphCurves, cursor, frame.morphWeights);
}
