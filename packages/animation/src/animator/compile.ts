// Checks a described machine, and turns its names into references.
import { toFlicks } from '@hillock/core';
import {
  checkBoolean,
  checkList,
  checkNumber,
  checkObject,
  checkOneOf,
  checkString,
  reject,
} from '@hillock/core/internal';
import type { BlendPoint } from '../blend-space';
import { checkClip, createClip, largest } from '../clip';
import { checkEasing, type Easing } from '../easing';
import { type MarkerTable, placeMarkers } from '../markers';
import { MAX_SPEED } from '../playhead';
import { checkWrap, MAX_DURATION, type WrapMode } from '../wrap';
import {
  type AnimatorCondition,
  type AnimatorMachine,
  type AnimatorState,
  type AnimatorTransition,
  defaultFadeOptions,
  type FadeOptions,
} from './description';

/** A number that the host sets: a parameter, with `true` as 1, or a trigger, which is 1 when fired. */
export interface Signal {
  value: number;
}

export interface Signals {
  readonly parameters: Map<string, Signal>;
  readonly triggers: Map<string, Signal>;
}

/** Every state is a blend space. A clip is one of one point, and nothing is an empty clip. */
export interface State {
  readonly name: string;
  readonly points: readonly BlendPoint[];
  readonly value: Signal;
  readonly speed: Signal;
  readonly wrap: WrapMode;
  /** The timeline is as long as the longest clip, with each clip's markers stretched to fit. */
  readonly duration: number;
  readonly tables: readonly MarkerTable[];
  readonly exits: Transition[];
}

export interface Fade {
  /** Flicks. */
  readonly length: number;
  readonly easing: Easing;
}

export interface Transition {
  readonly to: State;
  readonly fade: Fade;
  readonly conditions: readonly Condition[];
  readonly trigger: Signal | undefined;
  /** Flicks. */
  readonly after: number;
  readonly finished: boolean;
}

export interface Condition {
  readonly signal: Signal;
  readonly above: number;
  readonly below: number;
  readonly atLeast: number;
  readonly atMost: number;
}

const FN = 'createAnimator';
const UNBOUNDED = { above: -Infinity, below: Infinity, atLeast: -Infinity, atMost: Infinity };

/** The states by name. `path` starts each name in a message, as in `layers[0].`. */
export function compileMachine(
  machine: AnimatorMachine,
  path: string,
  signals: Signals,
): Map<string, State> {
  const { transitions = [] } = machine;
  checkObject(FN, `${path}states`, machine.states);
  checkList(FN, `${path}transitions`, transitions);
  const states = new Map<string, State>();
  for (const [name, state] of Object.entries(machine.states)) {
    states.set(name, compileState(name, state, `${path}states.${name}`, signals));
  }
  if (states.size === 0) reject(FN, `the number of ${path}states`, 'at least 1', 0);
  for (const [i, transition] of transitions.entries()) {
    addTransition(transition, `${path}transitions[${i}]`, states, signals);
  }
  return states;
}

/** The entry for a name. An unknown name throws, and the message lists the known ones. */
export function lookUp<T>(fn: string, argument: string, map: Map<string, T>, name: string): T {
  const found = map.get(name);
  if (found !== undefined) return found;
  if (map.size === 0) reject(fn, argument, 'a name that the animator has', name, 'string');
  return checkOneOf(fn, argument, name, [...map.keys()]) as never;
}

export function compileFade(fn: string, path: string, options: FadeOptions): Fade {
  const { fade = defaultFadeOptions.fade, easing = defaultFadeOptions.easing } = options;
  checkNumber(fn, `${path}fade`, fade, 0, MAX_DURATION);
  checkEasing(fn, `${path}easing`, easing);
  return { length: toFlicks(fade), easing: typeof easing === 'string' ? easing : [...easing] };
}

export function toSignalValue(fn: string, name: string, value: number | boolean): number {
  return typeof value === 'boolean' ? Number(value) : checkNumber(fn, name, value);
}

function compileState(name: string, state: AnimatorState, path: string, signals: Signals): State {
  checkObject(FN, path, state);
  const { blendSpace, speed = 1 } = state;
  let points: readonly BlendPoint[];
  let value = { value: 0 };
  if (blendSpace === undefined) {
    // A clip given as the state itself would otherwise pass for an empty state.
    if ('internal' in state) reject(FN, path, '{ clip } or { blendSpace }', state, 'state');
    const { clip = createClip({ channels: [] }) } = state;
    checkClip(FN, `${path}.clip`, clip);
    points = [{ at: 0, clip }];
  } else {
    if (!blendSpace?.internal?.blend || state.clip !== undefined) {
      reject(
        FN,
        `${path}.blendSpace`,
        'a blend space, with no clip beside it',
        blendSpace,
        'space',
      );
    }
    points = blendSpace.points;
    value = lookUp(FN, `${path}.parameter`, signals.parameters, state.parameter as string);
  }
  const duration = largest(points, ({ clip }) => clip.duration);
  return {
    name,
    points,
    value,
    speed:
      typeof speed === 'string'
        ? lookUp(FN, `${path}.speed`, signals.parameters, speed)
        : { value: checkNumber(FN, `${path}.speed`, speed, -MAX_SPEED, MAX_SPEED) },
    wrap: checkWrap(FN, state.wrap ?? (blendSpace ?? points[0].clip).wrap),
    duration,
    tables: points.map(({ clip }) =>
      placeMarkers(clip.markers, clip.duration, clip.duration > 0 ? duration / clip.duration : 0),
    ),
    exits: [],
  };
}

function addTransition(
  source: AnimatorTransition,
  path: string,
  states: Map<string, State>,
  signals: Signals,
): void {
  checkObject(FN, path, source);
  const { from, when = {}, trigger, after = 0, finished = false } = source;
  checkObject(FN, `${path}.when`, when);
  const conditions = Object.entries(when).map(([name, condition]) => {
    const signal = lookUp(FN, `a key of ${path}.when`, signals.parameters, name);
    return compileCondition(signal, condition, `${path}.when.${name}`);
  });
  if (trigger !== undefined && !signals.triggers.has(trigger)) {
    signals.triggers.set(checkString(FN, `${path}.trigger`, trigger), { value: 0 });
  }
  const transition: Transition = {
    to: lookUp(FN, `${path}.to`, states, source.to),
    fade: compileFade(FN, `${path}.`, source),
    conditions,
    trigger: trigger === undefined ? undefined : signals.triggers.get(trigger),
    after: toFlicks(checkNumber(FN, `${path}.after`, after, 0, MAX_DURATION)),
    finished: checkBoolean(FN, `${path}.finished`, finished),
  };

  const origins =
    from === undefined
      ? [...states.values()].filter((state) => state !== transition.to || trigger !== undefined)
      : [from].flat().map((name) => lookUp(FN, `${path}.from`, states, name));
  for (const origin of origins) origin.exits.push(transition);
}

function compileCondition(signal: Signal, source: AnimatorCondition, path: string): Condition {
  const condition = { signal, ...UNBOUNDED };
  if (typeof source !== 'object' || source === null) {
    condition.atLeast = condition.atMost = toSignalValue(FN, path, source);
    return condition;
  }
  for (const [bound, limit] of Object.entries(source)) {
    checkOneOf(FN, `a key of ${path}`, bound, Object.keys(UNBOUNDED));
    if (limit === undefined) continue;
    condition[bound as keyof typeof UNBOUNDED] = checkNumber(FN, `${path}.${bound}`, limit);
  }
  return condition;
}
