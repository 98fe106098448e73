import { type EventQueue, toFlicks, toSeconds } from '@hillock/core';
import {
  checkBoolean,
  checkDt,
  checkKeys,
  checkNumber,
  clamp,
  type Keys,
  type Unlocked,
} from '@hillock/core/internal';
import type { Outbox } from '../playback/events';
import type { Pose } from '../poses/pose';
import type { RootMotion } from '../root-motion/measure';
import { spriteFrameAt } from '../sprite/clip';
import { buildLayers } from './build';
import { compileFade, OTHER_NAMES, toSignalValue } from './compile';
import type { AnimatorOptions, FadeOptions } from './description';
import { createFrames, evaluateLayers, type Frames } from './evaluate';
import { advanceLayer, currentPlayback, enterState, type Layer } from './layer';
import { lookUp, type Signal } from './machine';
import { phaseOf } from './playback';

/** What an animator reports, with the layer and state that it came from. */
export type AnimatorEvent = { readonly layer: string; readonly state: string } & (
  | { readonly type: 'marker'; readonly name: string; readonly time: number }
  | { readonly type: 'finished' }
  | { readonly type: 'state-entered'; readonly from: string }
);

/** One layer of an animator, as the host sees it. */
export interface AnimatorLayer {
  readonly name: string;
  /** The current state, which may still be fading in. */
  readonly state: string;
  /** Where that state is in its clip, from 0 to 1. */
  readonly phase: number;
  /** The host may write it. Beyond 0 or 1, it counts as 0 or 1. */
  weight: number;
}

/** One character's state machines, and the pose that they make. */
export interface Animator {
  /** These four are the result of the last step, and are written in place. */
  readonly pose: Pose;
  readonly morphWeights: Float32Array;
  readonly rootMotion: Readonly<RootMotion>;
  /** The frame of the last layer that is playing a sprite clip, or the latest that was shown. */
  readonly frame: number;
  /** The base layer, then the others in order. */
  readonly layers: readonly AnimatorLayer[];
  readonly events: EventQueue<AnimatorEvent>;
  /** Not API: it may change in any release. */
  readonly internal: {
    layers: Layer[];
    layersByName: Map<string, Layer>;
    parameters: Map<string, Signal>;
    triggers: Map<string, Signal>;
    /** The triggers fired since the last step. */
    fired: Signal[];
    outbox: Outbox;
    /** How many there have been since the last step. */
    crossFades: number;
    frames: Frames;
  };
}

/** Options of `crossFade`. */
export interface CrossFadeOptions extends FadeOptions {
  /** `'base'` by default. */
  readonly layer?: string;
  /** Start the state again if it is the current one. By default that does nothing. */
  readonly restart?: boolean;
}

const KEYS: Keys<CrossFadeOptions> = { fade: 0, easing: 0, keepPhase: 0, layer: 0, restart: 0 };

/** Creates an animator, posed at the start of its initial states. Many can share one description. */
export function createAnimator(options: AnimatorOptions): Animator {
  return buildAnimator('createAnimator', options);
}

export function buildAnimator(fn: string, options: AnimatorOptions): Animator {
  const { layers, parameters, triggers, rest, outbox } = buildLayers(fn, options);
  const frames = createFrames(rest);
  const layersByName = new Map(layers.map((layer) => [layer.name, layer]));
  const animator: Animator = {
    pose: frames.result.pose,
    morphWeights: frames.result.morphWeights,
    rootMotion: layers[0].motion,
    frame: 0,
    layers: layers.map(({ name, weight }) => ({ name, state: '', phase: 0, weight })),
    events: outbox.events as EventQueue<AnimatorEvent>,
    internal: {
      layers,
      layersByName,
      parameters,
      triggers,
      fired: [],
      outbox,
      crossFades: 0,
      frames,
    },
  };
  evaluateLayers(layers, frames);
  publish(animator);
  return animator;
}

/** Takes the transitions that are due, plays on by `dt`, and writes the pose. */
export function stepAnimator(animator: Animator, dt: number): void {
  checkDt('stepAnimator', dt);
  const { layers, fired, outbox, frames } = animator.internal;
  for (let i = 0; i < layers.length; i++) {
    const { weight } = animator.layers[i];
    if (!Number.isFinite(weight)) checkNumber('stepAnimator', `layers[${i}].weight`, weight);
    layers[i].weight = clamp(weight, 0, 1);
  }
  // The event of a `crossFade` may be drained with the step before it, or with the step after.
  outbox.stepEvents = animator.internal.crossFades;
  animator.internal.crossFades = 0;
  for (let i = 0; i < layers.length; i++) advanceLayer(layers[i], toFlicks(dt));
  for (let trigger = fired.pop(); trigger; trigger = fired.pop()) trigger.value = 0;
  evaluateLayers(layers, frames);
  publish(animator);
}

/** Sets a parameter. The next step acts on it. */
export function setParameter(animator: Animator, name: string, value: number | boolean): void {
  const signal = lookUp('setParameter', 'name', animator.internal.parameters, name);
  signal.value = toSignalValue('setParameter', 'value', value);
}

/** Fires a trigger for the next step, on every layer. If no transition takes it then, it is lost. */
export function fireTrigger(animator: Animator, name: string): void {
  const trigger = lookUp('fireTrigger', 'name', animator.internal.triggers, name);
  if (trigger.value === 0) animator.internal.fired.push(trigger);
  trigger.value = 1;
}

/** Goes to a state by hand. It may interrupt another fade, and the pose does not jump. */
export function crossFade(animator: Animator, state: string, options: CrossFadeOptions = {}): void {
  const fn = 'crossFade';
  checkKeys(fn, 'options', options, KEYS, OTHER_NAMES);
  const { layer: layerName = 'base', restart = false } = options;
  const layer = lookUp(fn, 'layer', animator.internal.layersByName, layerName);
  const target = lookUp(fn, 'state', layer.machine.states, state);
  checkBoolean(fn, 'restart', restart);
  const fade = compileFade(fn, '', options);
  if (target === currentPlayback(layer).state && !restart) return;
  enterState(layer, target, fade);
  animator.internal.crossFades++;
  publish(animator);
}

function publish(animator: Animator): void {
  const { layers } = animator.internal;
  for (let i = 0; i < layers.length; i++) {
    const playback = currentPlayback(layers[i]);
    const { state, head } = playback;
    const shown: Unlocked<AnimatorLayer> = animator.layers[i];
    shown.state = state.name;
    shown.phase = phaseOf(playback);
    if (state.sprite && layers[i].weight > 0) {
      // A loop that is played backwards starts on its very end, which is still its last frame.
      const time = toSeconds(Math.min(head.position, head.length - 1));
      const { clip, wrap } = state.sprite;
      (animator as Unlocked<Animator>).frame = spriteFrameAt(clip, time, wrap);
    }
  }
}
