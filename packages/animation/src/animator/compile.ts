// Checks a described machine, and turns its names into references.
import { toFlicks } from '@hillock/core';
import {
  checkBoolean,
  checkKeys,
  checkList,
  checkNumber,
  checkObject,
  checkString,
  type Keys,
  reject,
} from '@hillock/core/internal';
import { type BlendSpace, type BlendValue, checkBlendSpace } from '../blend-space/blend-space';
import { bind } from '../clips/bind';
import { checkClip, createClip } from '../clips/clip';
import { largest } from '../lists';
import { placeMarkers } from '../markers';
import { MAX_SPEED } from '../playback/playhead';
import type { RigLayout } from '../rig/rig';
import { getSpriteTimeline, isSpriteClip } from '../sprite/clip';
import { checkEasing } from '../tracks/easing';
import { checkWrap, MAX_DURATION } from '../wrap';
import {
  type AnimatorCondition,
  type AnimatorMachine,
  type AnimatorState,
  type AnimatorTransition,
  defaultFadeOptions,
  type FadeOptions,
} from './description';
import {
  type Condition,
  type Fade,
  lookUp,
  type Machine,
  type Signal,
  type Source,
  type State,
  type Transition,
} from './machine';

/** What all the machines of one animator are compiled against. */
export interface Context {
  /** The function that the user called, for messages. */
  readonly fn: string;
  readonly rig: RigLayout | undefined;
  readonly parameters: Map<string, Signal>;
  readonly triggers: Map<string, Signal>;
}

const UNBOUNDED = { above: -Infinity, below: Infinity, atLeast: -Infinity, atMost: Infinity };
const STATE_KEYS: Keys<AnimatorState> = { clip: 0, blendSpace: 0, parameter: 0, speed: 0, wrap: 0 };
const TRANSITION_KEYS: Keys<AnimatorTransition> = {
  from: 0,
  to: 0,
  when: 0,
  trigger: 0,
  after: 0,
  finished: 0,
  fade: 0,
  easing: 0,
  keepPhase: 0,
};
export const OTHER_NAMES = {
  condition: 'when',
  conditions: 'when',
  duration: 'fade',
  exittime: 'after',
  loop: 'wrap',
  sync: 'keepPhase',
  timescale: 'speed',
  min: 'atLeast',
  max: 'atMost',
};

/** `path` starts each name in a message, as in `layers[0].`. */
export function compileMachine(source: AnimatorMachine, path: string, context: Context): Machine {
  const { fn } = context;
  const { transitions = [] } = source;
  checkObject(fn, `${path}states`, source.states);
  checkList(fn, `${path}transitions`, transitions);
  const machine: Machine = { states: new Map(), anyStateExits: [] };
  for (const [name, state] of Object.entries(source.states)) {
    machine.states.set(name, compileState(name, state, `${path}states.${name}`, context));
  }
  if (machine.states.size === 0) reject(fn, `the number of ${path}states`, 'at least 1', 0);
  for (const [order, transition] of transitions.entries()) {
    addTransition(machine, transition, order, `${path}transitions[${order}]`, context);
  }
  return machine;
}

export function compileFade(fn: string, path: string, options: FadeOptions): Fade {
  const { fade = defaultFadeOptions.fade, easing = defaultFadeOptions.easing } = options;
  const { keepPhase = defaultFadeOptions.keepPhase } = options;
  checkEasing(fn, `${path}easing`, easing);
  return {
    length: toFlicks(checkNumber(fn, `${path}fade`, fade, 0, MAX_DURATION)),
    easing: typeof easing === 'string' ? easing : [...easing],
    keepPhase: checkBoolean(fn, `${path}keepPhase`, keepPhase),
  };
}

export function toSignalValue(fn: string, name: string, value: number | boolean): number {
  return typeof value === 'boolean' ? Number(value) : checkNumber(fn, name, value);
}

function compileState(name: string, state: AnimatorState, path: string, context: Context): State {
  const { fn, rig } = context;
  checkObject(fn, path, state);
  if ('internal' in state) reject(fn, path, '{ clip } or { blendSpace }', state, 'state');
  checkKeys(fn, path, state, STATE_KEYS, OTHER_NAMES);
  const { speed = 1, blendSpace } = state;
  const source =
    blendSpace === undefined
      ? readClip(state, path, context)
      : readBlendSpace(blendSpace, state, path, context);
  const clips = source.clips.map((clip) => (rig ? bind(fn, clip, rig) : clip));
  const duration = largest(clips, (clip) => clip.duration);
  return {
    ...source,
    name,
    clips,
    speed:
      typeof speed === 'string'
        ? lookUp(fn, `${path}.speed`, context.parameters, speed)
        : { value: checkNumber(fn, `${path}.speed`, speed, -MAX_SPEED, MAX_SPEED) },
    duration,
    tables: clips.map((clip) =>
      placeMarkers(clip.markers, clip.duration, clip.duration > 0 ? duration / clip.duration : 0),
    ),
    exits: [],
  };
}

function readClip(state: AnimatorState, path: string, { fn }: Context): Source {
  const { clip: given = createClip({ channels: [] }) } = state;
  checkObject(fn, `${path}.clip`, given);
  if (state.parameter !== undefined) {
    reject(fn, `${path}.parameter`, 'absent with no blend space', state.parameter, 'string');
  }
  const isSprite = isSpriteClip(given);
  if (!isSprite) checkClip(fn, `${path}.clip`, given);
  const wrap = checkWrap(fn, state.wrap ?? given.wrap);
  // A sprite clip plays as a clip with no channels, and its frame is read from the playhead.
  const clip = isSprite ? createClip({ channels: [], ...getSpriteTimeline(given, wrap) }) : given;
  return {
    clips: [clip],
    layout: { places: [[0, 0]], durations: [clip.duration], plane: null, matchPace: false },
    x: { value: 0 },
    y: { value: 0 },
    wrap: isSprite ? clip.wrap : wrap,
    sprite: isSprite ? { clip: given, wrap } : null,
  };
}

function readBlendSpace(
  space: BlendSpace<BlendValue>,
  state: AnimatorState,
  path: string,
  { fn, parameters }: Context,
): Source {
  checkBlendSpace(fn, `${path}.blendSpace`, space);
  if (state.clip !== undefined)
    reject(fn, `${path}.clip`, 'absent beside a blend space', state.clip, 'object');
  const names = [state.parameter].flat() as string[];
  if (names.length !== (space.internal.plane ? 2 : 1)) {
    const expected = space.internal.plane ? 'two names, for x and y' : 'one name';
    reject(fn, `${path}.parameter`, expected, state.parameter, 'string');
  }
  const [x, y = { value: 0 }] = names.map((name) =>
    lookUp(fn, `${path}.parameter`, parameters, name),
  );
  const clips = space.points.map(({ clip }) => clip);
  const wrap = checkWrap(fn, state.wrap ?? space.wrap);
  return { clips, layout: space.internal, x, y, wrap, sprite: null };
}

function addTransition(
  machine: Machine,
  source: AnimatorTransition,
  order: number,
  path: string,
  context: Context,
): void {
  const { fn, parameters, triggers } = context;
  checkKeys(fn, path, source, TRANSITION_KEYS, OTHER_NAMES);
  const { from, when = {}, trigger, after = 0, finished = false } = source;
  checkObject(fn, `${path}.when`, when);
  const conditions = Object.entries(when).map(([name, condition]) => {
    const signal = lookUp(fn, `a key of ${path}.when`, parameters, name);
    return compileCondition(fn, signal, condition, `${path}.when.${name}`);
  });
  if (trigger !== undefined && !triggers.has(trigger)) {
    triggers.set(checkString(fn, `${path}.trigger`, trigger), { value: 0 });
  }
  const transition: Transition = {
    order,
    to: lookUp(fn, `${path}.to`, machine.states, source.to),
    fade: compileFade(fn, `${path}.`, source),
    conditions,
    trigger: trigger === undefined ? undefined : triggers.get(trigger),
    after: toFlicks(checkNumber(fn, `${path}.after`, after, 0, MAX_DURATION)),
    finished: checkBoolean(fn, `${path}.finished`, finished),
  };
  if (from === undefined) machine.anyStateExits.push(transition);
  for (const name of from === undefined ? [] : [from].flat()) {
    lookUp(fn, `${path}.from`, machine.states, name).exits.push(transition);
  }
}

function compileCondition(
  fn: string,
  signal: Signal,
  source: AnimatorCondition,
  path: string,
): Condition {
  if (typeof source !== 'object' || source === null) {
    const value = toSignalValue(fn, path, source);
    return { signal, ...UNBOUNDED, atLeast: value, atMost: value };
  }
  checkKeys(fn, path, source, UNBOUNDED, OTHER_NAMES);
  const bounds = Object.entries(source).filter(([, limit]) => limit !== undefined);
  for (const [bound, limit] of bounds) checkNumber(fn, `${path}.${bound}`, limit);
  return { signal, ...UNBOUNDED, ...Object.fromEntries(bounds) };
}
