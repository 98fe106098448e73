import { addDifference, findDifference, type Mask, mixPoses } from '../poses/mix';
import type { Pose } from '../poses/pose';

/** A pose and its morph weights, which are copied and blended together. No mask affects the weights. */
export interface Frame {
  readonly pose: Pose;
  readonly morphWeights: Float32Array;
}

export function cloneFrame({ pose, morphWeights }: Frame): Frame {
  return { pose: pose.slice(), morphWeights: morphWeights.slice() };
}

export function copyFrame(target: Frame, source: Frame): void {
  target.pose.set(source.pose);
  if (source.morphWeights.length > 0) target.morphWeights.set(source.morphWeights);
}

/** Moves `target` towards `source`. */
export function mixFrame(target: Frame, source: Frame, weight: number, mask: Mask): void {
  if (weight === 1 && !mask) {
    copyFrame(target, source);
    return;
  }
  mixPoses(target.pose, source.pose, weight, mask, target.pose);
  const { morphWeights } = target;
  for (let i = 0; i < morphWeights.length; i++) {
    morphWeights[i] += (source.morphWeights[i] - morphWeights[i]) * weight;
  }
}

export function subtractFrame(frame: Frame, reference: Frame, out: Frame): void {
  findDifference(frame.pose, reference.pose, out.pose);
  for (let i = 0; i < out.morphWeights.length; i++) {
    out.morphWeights[i] = frame.morphWeights[i] - reference.morphWeights[i];
  }
}

export function addFrame(target: Frame, difference: Frame, weight: number, mask: Mask): void {
  addDifference(target.pose, difference.pose, weight, mask, target.pose);
  const { morphWeights } = target;
  for (let i = 0; i < morphWeights.length; i++)
    morphWeights[i] += difference.morphWeights[i] * weight;
}
