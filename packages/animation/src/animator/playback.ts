// A layer plays a stack of states, each fading in over the blend of those under it. An interruption
// only adds to the stack, so the pose cannot jump.
import { toFlicks } from '@hillock/core';
import { clamp } from '@hillock/core/internal';
import { type Blend, createBlend, findBlend, findHeaviest } from '../blend-space/weights';
import type { Listener } from '../playback/events';
import {
  advancePlayhead,
  createPlayhead,
  MAX_SPEED,
  type Playhead,
  placePlayhead,
} from '../playback/playhead';
import { addMotion, clearMotion, measureAdvance, type RootMotion } from '../root-motion/measure';
import { ease } from '../tracks/easing';
import type { Fade, State } from './machine';

/** One visit to a state. */
export interface Playback {
  readonly state: State;
  readonly head: Playhead;
  readonly blend: Blend;
  readonly fade: Fade;
  /** How far it has faded in: now, and on average over the last advance. */
  weight: number;
  meanWeight: number;
  /** Flicks since it began, and flicks of its timeline played in that time. */
  age: number;
  played: number;
}

export function startPlayback(state: State, fade: Fade, previous: Playback | null): Playback {
  const head = createPlayhead(toFlicks(state.duration), state.wrap);
  if (fade.keepPhase && previous) placePlayhead(head, Math.round(phaseOf(previous) * head.length));
  else if (state.speed.value < 0) placePlayhead(head, head.length);
  const weight = fade.length === 0 ? 1 : 0;
  return { state, head, blend: createBlend(), fade, weight, meanWeight: weight, age: 0, played: 0 };
}

export function phaseOf({ head }: Playback): number {
  return head.length > 0 ? head.position / head.length : 0;
}

/** Sets each playback's blend and speed from the parameters. */
export function readParameters(stack: readonly Playback[]): void {
  for (let i = 0; i < stack.length; i++) {
    const { state, head, blend, fade } = stack[i];
    findBlend(state.layout, state.x.value, state.y.value, blend);
    const stretch = blend.duration > 0 ? state.duration / blend.duration : 1;
    head.speed = clamp(state.speed.value * stretch, -MAX_SPEED, MAX_SPEED);
    if (fade.keepPhase && i > 0) keepInStep(stack, i);
  }
}

/** Gives `stack[top]`, and those under it that it keeps phase with, one number of passes a second. */
function keepInStep(stack: readonly Playback[], top: number): void {
  const { state, head, weight } = stack[top];
  const below = stack[top - 1];
  if (state.duration === 0 || below.state.duration === 0) return;
  const oldRate = below.head.speed / below.state.duration;
  const rate = oldRate + (head.speed / state.duration - oldRate) * weight;
  for (let i = top; i >= 0; i--) {
    stack[i].head.speed = clamp(rate * stack[i].state.duration, -MAX_SPEED, MAX_SPEED);
    if (!stack[i].fade.keepPhase) return;
  }
}

/** Plays and fades on by `flicks`. With no listener, markers pass in silence. */
export function advancePlayback(
  playback: Playback,
  flicks: number,
  listener: Listener | null,
): void {
  const { state, head, blend, fade, weight: before } = playback;
  advancePlayhead(head, flicks, state.tables[findHeaviest(blend)], listener);
  playback.played += flicks * Math.abs(head.speed);

  const fading = Math.min(fade.length - playback.age, flicks);
  playback.age += flicks;
  const progress = playback.age >= fade.length ? 1 : playback.age / fade.length;
  playback.weight = fade.easing === 'linear' ? progress : clamp(ease(fade.easing, progress), 0, 1);
  const missing = 1 - (before + playback.weight) / 2;
  playback.meanWeight = fading > 0 ? 1 - missing * (fading / flicks) : 1;
}

/** The root motion of the stack's last advance, blended as its poses are. */
export function gatherMotion(
  stack: readonly Playback[],
  scratch: RootMotion,
  out: RootMotion,
): void {
  clearMotion(out);
  let showing = 1;
  for (let i = stack.length - 1; i >= 0; i--) {
    const { state, head, blend, meanWeight } = stack[i];
    for (let k = 0; k < blend.count; k++) {
      const clip = state.clips[blend.points[k]];
      if (!clip.rootPath) continue;
      measureAdvance(clip, head, scratch);
      addMotion(out, scratch, showing * meanWeight * blend.weights[k]);
    }
    showing *= 1 - meanWeight;
  }
}
