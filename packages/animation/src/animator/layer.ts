// One layer's state machine and cross-fades. A layer plays a stack of states, each fading in over
// the blend of those under it. An interruption only adds to the stack, so the pose cannot jump.
import { type EventQueue, emit, toFlicks } from '@hillock/core';
import { clamp } from '@hillock/core/internal';
import type { Mix } from '../blend';
import { type Blend, createBlend, findBlend } from '../blend-space';
import { ease } from '../easing';
import {
  advancePlayhead,
  createPlayhead,
  MAX_SPEED,
  type Playhead,
  placePlayhead,
} from '../playhead';
import { clearMotion, createRootMotion, type RootMotion } from '../root-motion';
import type { Fade, State, Transition } from './compile';
import { gatherMotion } from './motion';

/** One visit to a state. `weight` is how far it has faded in. */
export interface Playback extends Mix {
  readonly state: State;
  readonly head: Playhead;
  readonly blend: Blend;
  readonly fade: Fade;
  /** Flicks since it began, and flicks of its timeline played in that time. */
  age: number;
  played: number;
  /** Its weight on average over the last advance, for root motion. */
  readonly motionMix: { weight: number };
}

export interface Layer extends Mix {
  readonly name: string;
  readonly states: Map<string, State>;
  /** For an additive layer, the frame that means no change. */
  readonly reference: Float32Array | null;
  /** Oldest first. The last is the current state. */
  readonly stack: Playback[];
  /** The blend of the stack at the last step. */
  readonly output: Float32Array;
  /** What the stack fades in over, once it has overflowed. */
  frozen: Float32Array | null;
  readonly motion: RootMotion;
  readonly events: EventQueue<unknown>;
  origin: { layer: string; state: string };
  /** Flicks of the step still to play, and how many of them come before the next transition. */
  left: number;
  wait: number;
}

/** The most states that a layer blends. Beyond it, the blend so far is held as one still pose. */
const MAX_STACK = 8;

/** The most transitions that a layer takes in one step. */
const MAX_TRANSITIONS = 1024;

const CUT: Fade = { length: 0, easing: 'linear' };

export function createLayer(
  fields: Pick<Layer, 'name' | 'states' | 'weight' | 'mask' | 'reference' | 'output' | 'events'>,
  initial: State,
): Layer {
  return {
    weight: fields.weight,
    mask: fields.mask,
    name: fields.name,
    states: fields.states,
    reference: fields.reference,
    stack: [startPlayback(initial, CUT)],
    output: fields.output,
    frozen: null,
    motion: createRootMotion(),
    events: fields.events,
    origin: { layer: fields.name, state: initial.name },
    left: 0,
    wait: 0,
  };
}

export function currentPlayback({ stack }: Layer): Playback {
  return stack[stack.length - 1];
}

/** Plays `layer.left` flicks. A transition that falls due within them is taken at its own instant. */
export function advanceLayer(layer: Layer): void {
  clearMotion(layer.motion);
  for (let taken = 0; taken < MAX_TRANSITIONS; taken++) {
    const transition = findTransition(layer, taken === 0);
    if (!transition) break;
    advanceStack(layer);
    enterState(layer, transition.to, transition.fade);
  }
  layer.wait = layer.left;
  advanceStack(layer);
}

export function enterState(layer: Layer, state: State, fade: Fade): void {
  const { stack } = layer;
  const from = layer.origin.state;
  // A state that has not begun to show can go without trace.
  if (currentPlayback(layer).age === 0 && currentPlayback(layer).weight === 0) stack.pop();
  if (stack.length === MAX_STACK) {
    layer.frozen = layer.output.slice();
    stack.length = 0;
  }
  stack.push(startPlayback(state, fade));
  dropHidden(layer);
  layer.origin = { layer: layer.name, state: state.name };
  emit(layer, { type: 'state-entered', ...layer.origin, from });
}

function startPlayback(state: State, fade: Fade): Playback {
  const head = createPlayhead(toFlicks(state.duration), state.wrap);
  if (state.speed.value < 0) placePlayhead(head, head.length);
  const weight = fade.length === 0 ? 1 : 0;
  const playback = {
    weight,
    mask: null,
    state,
    head,
    blend: createBlend(),
    fade,
    age: 0,
    played: 0,
    motionMix: { weight },
  };
  readSignals(playback);
  return playback;
}

function readSignals({ state, head, blend }: Playback): void {
  blend.value = state.value.value;
  findBlend(state.points, blend);
  const stretch = blend.duration > 0 ? state.duration / blend.duration : 1;
  head.speed = Math.min(Math.max(state.speed.value * stretch, -MAX_SPEED), MAX_SPEED);
}

/**
 * The transition that is due soonest within the step, with `layer.wait` set to when. A state that
 * was entered in this step is left only by one that has a time to wait for, so no cycle can spin.
 */
function findTransition(layer: Layer, isFirst: boolean): Transition | null {
  const playback = currentPlayback(layer);
  const { head, age, state } = playback;
  readSignals(playback);
  let found: Transition | null = null;
  layer.wait = layer.left + 1;
  head.isLastPass = false;
  for (let i = 0; i < state.exits.length; i++) {
    const exit = state.exits[i];
    if (!conditionsHold(exit, isFirst)) continue;
    let wait = Math.max(0, exit.after - age);
    if (exit.finished && !head.finished) {
      const toEnd = head.speed < 0 ? head.position : head.length - head.position;
      const pass = head.wrap === 'repeat' ? head.length : 2 * head.length;
      const distance = head.wrap === 'clamp' ? toEnd : pass - playback.played;
      const playing = distance > 0 ? Math.ceil(distance / Math.abs(head.speed)) : 0;
      if (playing > 0 && playing >= wait) {
        wait = playing;
        head.isLastPass = true;
      }
    }
    if (wait < layer.wait && (isFirst || wait > 0)) {
      layer.wait = wait;
      found = exit;
    }
  }
  return found;
}

function conditionsHold({ conditions, trigger }: Transition, isFirst: boolean): boolean {
  if (trigger && !(isFirst && trigger.value === 1)) return false;
  for (let i = 0; i < conditions.length; i++) {
    const { signal, above, below, atLeast, atMost } = conditions[i];
    const { value } = signal;
    if (!(value > above && value < below && value >= atLeast && value <= atMost)) return false;
  }
  return true;
}

/** Plays `layer.wait` flicks of every state in the stack. Only the current one is heard. */
function advanceStack(layer: Layer): void {
  const { stack, wait } = layer;
  for (let i = 0; i < stack.length; i++) {
    const playback = stack[i];
    const { state, head, blend } = playback;
    readSignals(playback);
    head.step = wait;
    const table = state.tables[blend.weight > 0.5 ? blend.upper : blend.lower];
    advancePlayhead(head, table, i === stack.length - 1 ? layer : null);
    playback.played += wait * Math.abs(head.speed);
    advanceFade(playback);
  }
  gatherMotion(stack, layer.motion);
  dropHidden(layer);
  layer.left -= wait;
}

function advanceFade(playback: Playback): void {
  const { fade, head, weight: before } = playback;
  const fading = Math.min(fade.length - playback.age, head.step);
  playback.age += head.step;
  if (playback.age >= fade.length) {
    playback.weight = 1;
  } else {
    playback.weight = playback.age / fade.length;
    if (fade.easing !== 'linear') playback.weight = clamp(ease(fade.easing, playback.weight), 0, 1);
  }
  const missing = 1 - (before + playback.weight) / 2;
  playback.motionMix.weight = fading > 0 ? 1 - missing * (fading / head.step) : 1;
}

/** Drops all that lies under a state that has faded in. */
function dropHidden(layer: Layer): void {
  const { stack } = layer;
  for (let i = stack.length - 1; i >= 0; i--) {
    if (stack[i].age >= stack[i].fade.length) {
      if (i > 0) stack.splice(0, i);
      layer.frozen = null;
      return;
    }
  }
}
