// From the layers' stacks to one pose.
import { sampleCurves } from '../clips/curves';
import { addFrame, cloneFrame, copyFrame, type Frame, mixFrame, subtractFrame } from './frame';
import type { Layer } from './layer';
import { type Playback, phaseOf } from './playback';

export interface Frames {
  readonly rest: Frame;
  readonly result: Frame;
  /** Scratch: a state's blend so far, the next clip of it, and what an additive layer adds. */
  readonly state: Frame;
  readonly clip: Frame;
  readonly difference: Frame;
}

export function createFrames(rest: Frame): Frames {
  const [result, state, clip, difference] = Array.from({ length: 4 }, () => cloneFrame(rest));
  return { rest, result, state, clip, difference };
}

export function evaluateLayers(layers: readonly Layer[], frames: Frames): void {
  const { rest, result, difference } = frames;
  copyFrame(result, rest);
  for (let i = 0; i < layers.length; i++) {
    const layer = layers[i];
    const { stack, weight, mask, reference, output } = layer;
    const isFading = stack.length > 1 || layer.frozen !== null;
    if (!isFading && (weight === 0 || drivesNothing(stack[0]))) continue;
    if (!isFading && weight === 1 && !mask && !reference && stack[0].blend.count === 1) {
      // One clip at full weight, as is usual, needs no copy and no blend.
      sampleFrame(stack[0], 0, result);
      continue;
    }
    evaluateStack(layer, reference ?? result, frames);
    if (reference) {
      subtractFrame(output, reference, difference);
      addFrame(result, difference, weight, mask);
    } else {
      mixFrame(result, output, weight, mask);
    }
  }
}

function drivesNothing({ state: { clips } }: Playback): boolean {
  return clips.length === 1 && clips[0].jointCount + clips[0].morphCount === 0;
}

/** Each state starts from `below`, which shows wherever its clips have no channel. */
function evaluateStack(
  { stack, output, frozen }: Layer,
  below: Frame,
  { state, clip }: Frames,
): void {
  if (frozen) copyFrame(output, frozen);
  for (let i = 0; i < stack.length; i++) {
    const { blend, weight } = stack[i];
    let total = 0;
    for (let k = 0; k < blend.count; k++) {
      const frame = k === 0 ? state : clip;
      copyFrame(frame, below);
      sampleFrame(stack[i], k, frame);
      total += blend.weights[k];
      if (k > 0) mixFrame(state, clip, blend.weights[k] / total, null);
    }
    mixFrame(output, state, weight, null);
  }
}

/** Writes clip `k` of a playback's blend over `frame`. */
function sampleFrame(playback: Playback, k: number, frame: Frame): void {
  const { duration, internal } = playback.state.clips[playback.blend.points[k]];
  const time = phaseOf(playback) * duration;
  sampleCurves(internal.jointCurves, time, frame.pose);
  sampleCurves(internal.morphCurves, time, frame.morphWeights);
}
