// One layer's state machine and cross-fades.
import { announce, type Listener, type Outbox } from '../playback/events';
import {
  appendMotion,
  clearMotion,
  createRootMotion,
  type RootMotion,
} from '../root-motion/measure';
import { cloneFrame, type Frame } from './frame';
import type { Fade, Machine, State } from './machine';
import {
  advancePlayback,
  gatherMotion,
  type Playback,
  readParameters,
  startPlayback,
} from './playback';
import { findTransition, flicksUntil } from './transitions';

interface LayerSettings {
  readonly name: string;
  readonly machine: Machine;
  weight: number;
  readonly mask: Float32Array | null;
  /** For an additive layer, the frame that means no change. */
  readonly reference: Frame | null;
  /** The blend of the stack, as of the last step that had to blend it. */
  readonly output: Frame;
}

export interface Layer extends LayerSettings {
  /** Oldest first. The last is the current state. */
  readonly stack: Playback[];
  /** What the stack fades in over, once it has overflowed. */
  frozen: Frame | null;
  /** The root motion of the last step. */
  readonly motion: RootMotion;
  /** Scratch: that of one clip, and of the whole stack between two transitions. */
  readonly clipMotion: RootMotion;
  readonly stackMotion: RootMotion;
  /** It marks events as those of this layer and its current state. */
  listener: Listener;
}

/** The most states that a layer blends. Beyond it, the blend so far is held as one still pose. */
const MAX_STACK = 8;

/** The most transitions that a layer takes in one step. */
const MAX_TRANSITIONS = 1024;

const CUT: Fade = { length: 0, easing: 'linear', keepPhase: false };

export function createLayer(settings: LayerSettings, initial: State, outbox: Outbox): Layer {
  const stack = [startPlayback(initial, CUT, null)];
  readParameters(stack);
  return {
    stack,
    frozen: null,
    motion: createRootMotion(),
    clipMotion: createRootMotion(),
    stackMotion: createRootMotion(),
    listener: { outbox, origin: { layer: settings.name, state: initial.name } },
    ...settings,
  };
}

export function currentPlayback({ stack }: Layer): Playback {
  return stack[stack.length - 1];
}

/** Plays on by `flicks`. A transition that falls due within them is taken at its own instant. */
export function advanceLayer(layer: Layer, flicks: number): void {
  clearMotion(layer.motion);
  readParameters(layer.stack);
  let left = flicks;
  for (let taken = 0; taken < MAX_TRANSITIONS; taken++) {
    const playback = currentPlayback(layer);
    const transition = findTransition(playback, layer.machine.anyStateExits, left, taken === 0);
    if (!transition) break;
    const wait = flicksUntil(transition, playback);
    advanceStack(layer, wait);
    enterState(layer, transition.to, transition.fade);
    left -= wait;
  }
  advanceStack(layer, left);
}

export function enterState(layer: Layer, state: State, fade: Fade): void {
  const { stack } = layer;
  const previous = currentPlayback(layer);
  // A state that has not begun to show can go without trace.
  if (previous.age === 0 && previous.weight === 0) stack.pop();
  if (stack.length === MAX_STACK) {
    layer.frozen = cloneFrame(layer.output);
    stack.length = 0;
  }
  stack.push(startPlayback(state, fade, previous));
  dropHidden(layer);
  readParameters(stack);
  const { outbox } = layer.listener;
  layer.listener = { outbox, origin: { layer: layer.name, state: state.name } };
  announce(layer.listener, { type: 'state-entered', from: previous.state.name });
}

/** Every state in the stack plays on, and only the current one is heard. */
function advanceStack(layer: Layer, flicks: number): void {
  const { stack, listener, clipMotion, stackMotion } = layer;
  for (let i = 0; i < stack.length; i++) {
    advancePlayback(stack[i], flicks, i === stack.length - 1 ? listener : null);
  }
  gatherMotion(stack, clipMotion, stackMotion);
  appendMotion(layer.motion, stackMotion);
  dropHidden(layer);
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
