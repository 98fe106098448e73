import { createEventQueue, type EventQueue, toFlicks } from '@hillock/core';
import {
  checkBoolean,
  checkDt,
  checkList,
  checkMaxEvents,
  checkNumber,
  checkObject,
  checkString,
  checkVector,
  clamp,
  reject,
} from '@hillock/core/internal';
import { checkRoom, largest } from '../clip';
import { countJoints, POSE_STRIDE, type Pose } from '../pose';
import type { RootMotion } from '../root-motion';
import {
  compileFade,
  compileMachine,
  lookUp,
  type Signal,
  type Signals,
  type State,
  toSignalValue,
} from './compile';
import type { AnimatorLayerOptions, AnimatorOptions, FadeOptions } from './description';
import { createFrames, evaluateLayers, type Frames } from './evaluate';
import { advanceLayer, createLayer, currentPlayback, enterState, type Layer } from './layer';

/** What an animator reports, with the layer and state that it came from. Types may be added. */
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
  /** These three are the result of the last step, and are written in place. */
  readonly pose: Pose;
  readonly morphWeights: Float32Array;
  readonly rootMotion: Readonly<RootMotion>;
  /** The base layer, then the others in order. */
  readonly layers: readonly AnimatorLayer[];
  readonly events: EventQueue<AnimatorEvent>;
  /** Not API: it may change in any release. */
  readonly internal: {
    layers: Layer[];
    layersByName: Map<string, Layer>;
    signals: Signals;
    triggers: Signal[];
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

const FN = 'createAnimator';

/** Creates an animator, posed at the start of its initial states. Many can share one description. */
export function createAnimator(options: AnimatorOptions): Animator {
  checkObject(FN, 'options', options);
  const { restPose, parameters = {}, layers: overlays = [], maxEvents } = options;
  const jointCount = countJoints(FN, 'restPose', restPose);
  checkVector(FN, 'restPose', restPose, restPose.length);
  checkObject(FN, 'parameters', parameters);
  checkList(FN, 'layers', overlays);
  checkMaxEvents(FN, maxEvents);
  const events = createEventQueue<AnimatorEvent>(maxEvents);
  const signals: Signals = { parameters: new Map(), triggers: new Map() };
  for (const [name, value] of Object.entries(parameters)) {
    signals.parameters.set(name, { value: toSignalValue(FN, `parameters.${name}`, value) });
  }

  const { states, initial, transitions } = options;
  const described = [{ name: 'base', states, initial, transitions }, ...overlays];
  const machines = described.map((layer, i) => {
    checkObject(FN, `layers[${i - 1}]`, layer);
    return compileMachine(layer, pathOf(i), signals);
  });
  const rest = buildRestFrame(options, machines);
  const layers = described.map((layer, i) =>
    buildLayer(layer, pathOf(i), machines[i], rest, jointCount, events),
  );
  const layersByName = new Map<string, Layer>();
  for (const [i, layer] of layers.entries()) {
    if (layersByName.has(layer.name))
      reject(FN, `${pathOf(i)}name`, 'unique', layer.name, 'string');
    layersByName.set(layer.name, layer);
  }

  const frames = createFrames(rest, jointCount);
  const animator: Animator = {
    pose: frames.result.subarray(0, restPose.length),
    morphWeights: frames.result.subarray(restPose.length),
    rootMotion: layers[0].motion,
    layers: layers.map(({ name, weight }) => ({ name, state: '', phase: 0, weight })),
    events,
    internal: { layers, layersByName, signals, triggers: [...signals.triggers.values()], frames },
  };
  evaluateLayers(layers, frames);
  publish(animator);
  return animator;
}

/** Takes the transitions that are due, plays on by `dt`, and writes the pose. */
export function stepAnimator(animator: Animator, dt: number): void {
  checkDt('stepAnimator', dt);
  const { layers, triggers, frames } = animator.internal;
  for (let i = 0; i < layers.length; i++) {
    const { weight } = animator.layers[i];
    if (!Number.isFinite(weight)) checkNumber('stepAnimator', `layers[${i}].weight`, weight);
    layers[i].weight = Math.min(Math.max(weight, 0), 1);
  }
  for (let i = 0; i < layers.length; i++) {
    layers[i].left = toFlicks(dt);
    advanceLayer(layers[i]);
  }
  for (let i = 0; i < triggers.length; i++) triggers[i].value = 0;
  evaluateLayers(layers, frames);
  publish(animator);
}

/** Sets a parameter. The next step acts on it. */
export function setParameter(animator: Animator, name: string, value: number | boolean): void {
  const signal = lookUp('setParameter', 'name', animator.internal.signals.parameters, name);
  if (typeof value !== 'boolean') checkNumber('setParameter', 'value', value);
  signal.value = +value;
}

/** Fires a trigger for the next step, on every layer. If no transition takes it then, it is lost. */
export function fireTrigger(animator: Animator, name: string): void {
  lookUp('fireTrigger', 'name', animator.internal.signals.triggers, name).value = 1;
}

/** Goes to a state by hand. It may interrupt another fade, and the pose does not jump. */
export function crossFade(animator: Animator, state: string, options: CrossFadeOptions = {}): void {
  const fn = 'crossFade';
  checkObject(fn, 'options', options);
  const { layer: layerName = 'base', restart = false } = options;
  const layer = lookUp(fn, 'layer', animator.internal.layersByName, layerName);
  const target = lookUp(fn, 'state', layer.states, state);
  checkBoolean(fn, 'restart', restart);
  const fade = compileFade(fn, '', options);
  if (target === currentPlayback(layer).state && !restart) return;
  enterState(layer, target, fade);
  publish(animator);
}

function publish(animator: Animator): void {
  const { layers } = animator.internal;
  for (let i = 0; i < layers.length; i++) {
    const { state, head } = currentPlayback(layers[i]);
    const shown: { state: string; phase: number } = animator.layers[i];
    shown.state = state.name;
    shown.phase = head.length > 0 ? head.position / head.length : 0;
  }
}

function pathOf(layerIndex: number): string {
  return layerIndex === 0 ? '' : `layers[${layerIndex - 1}].`;
}

function buildRestFrame(options: AnimatorOptions, machines: Map<string, State>[]): Float32Array {
  const states = machines.flatMap((machine) => [...machine.values()]);
  const clips = states.flatMap(({ points }) => points.map(({ clip }) => clip));
  const poseLength = largest(clips, (clip) => clip.jointCount) * POSE_STRIDE;
  const morphCount = largest(clips, (clip) => clip.morphCount);
  const { restPose, restMorphWeights = new Float32Array(morphCount) } = options;
  checkRoom(FN, 'restPose', restPose, poseLength);
  checkRoom(FN, 'restMorphWeights', restMorphWeights, morphCount);
  checkVector(FN, 'restMorphWeights', restMorphWeights, restMorphWeights.length);
  const rest = new Float32Array(restPose.length + restMorphWeights.length);
  rest.set(restPose);
  rest.set(restMorphWeights, restPose.length);
  return rest;
}

function buildLayer(
  options: AnimatorLayerOptions,
  path: string,
  states: Map<string, State>,
  rest: Float32Array,
  jointCount: number,
  events: EventQueue<AnimatorEvent>,
): Layer {
  const { name, weight = 1, mask, additive = false, initial = [...states.keys()][0] } = options;
  checkString(FN, `${path}name`, name);
  checkNumber(FN, `${path}weight`, weight);
  if (mask !== undefined) checkVector(FN, `${path}mask`, mask, jointCount);
  const reference = checkBoolean(FN, `${path}additive`, additive) ? rest.slice() : null;
  if (options.reference !== undefined) {
    if (!reference)
      reject(FN, `${path}additive`, 'true when there is a reference', false, 'boolean');
    checkVector(FN, `${path}reference`, options.reference, jointCount * POSE_STRIDE);
    reference.set(options.reference);
  }
  const copiedMask = mask ? Float32Array.from(mask, (share) => clamp(share, 0, 1)) : null;
  return createLayer(
    {
      name,
      states,
      weight: clamp(weight, 0, 1),
      mask: copiedMask,
      reference,
      output: rest.slice(),
      events,
    },
    lookUp(FN, `${path}initial`, states, initial),
  );
}
