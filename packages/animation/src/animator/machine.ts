// A state machine as it runs: its names have been turned into references.
import { checkString, describeNearest, show } from '@hillock/core/internal';
import type { BlendLayout } from '../blend-space/weights';
import type { Clip } from '../clips/clip';
import type { MarkerTable } from '../markers';
import type { SpriteClip } from '../sprite/clip';
import type { Easing } from '../tracks/easing';
import type { WrapMode } from '../wrap';

/** A number that the host sets: a parameter, with `true` as 1, or a trigger, which is 1 when fired. */
export interface Signal {
  value: number;
}

export interface Machine {
  readonly states: Map<string, State>;
  /** The transitions with no `from`, kept once for all states. */
  readonly anyStateExits: Transition[];
}

/** Every state is a blend space. A clip is one of one point, and nothing is an empty clip. */
export interface State extends Source {
  readonly name: string;
  readonly speed: Signal;
  /** The timeline is as long as the longest clip, with each clip's markers stretched to fit. */
  readonly duration: number;
  readonly tables: readonly MarkerTable[];
  readonly exits: Transition[];
}

export interface Source {
  readonly clips: readonly Clip[];
  readonly layout: BlendLayout;
  /** The blend space's value. */
  readonly x: Signal;
  readonly y: Signal;
  readonly wrap: WrapMode;
  readonly sprite: { readonly clip: SpriteClip; readonly wrap: WrapMode } | null;
}

export interface Fade {
  /** Flicks. */
  readonly length: number;
  readonly easing: Easing;
  readonly keepPhase: boolean;
}

export interface Transition {
  /** Its place in the list. */
  readonly order: number;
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

/** Every clip that the machines play, once each. */
export function listClips(machines: readonly Machine[]): Clip[] {
  const states = machines.flatMap((machine) => [...machine.states.values()]);
  return [...new Set(states.flatMap(({ clips }) => clips))];
}

/** The entry for a name. An unknown name throws, with the nearest that there is. */
export function lookUp<T>(
  fn: string,
  argument: string,
  map: ReadonlyMap<string, T>,
  name: string,
): T {
  const found = map.get(name);
  if (found !== undefined) return found;
  const hint = describeNearest(checkString(fn, argument, name), [...map.keys()]);
  throw new RangeError(`${fn}: ${argument} must be a known name, got ${show(name)}. ${hint}`);
}
