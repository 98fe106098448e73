// What an authority and a client have in common.
import { checkMaxEvents, checkPositive, reject } from '../internal/checks';
import { readSetup, type SessionOptions, type Setup } from './game';
import type { Replay } from './replay/replay';

/** The options that an authority and a client both take. */
export interface EndpointOptions<State, Input, Event> extends SessionOptions<State, Input, Event> {
  /** The authority's ticks a second: how often you call `stepAuthority`. */
  rate?: number;
  /** How many events each of its streams keeps. By default, there is room for 4,096 ticks of them. */
  maxEvents?: number;
  /** A replay to record the confirmed ticks in. */
  replay?: Replay<State, Input, Event>;
}

export const DEFAULT_RATE = 60;
const MAX_RATE = 1000;

/** Checks those options. `ownKeys` are the others that the caller takes. */
export function readEndpoint<State, Input, Event>(
  fn: string,
  options: EndpointOptions<State, Input, Event>,
  ownKeys: object,
): { setup: Setup<State, Input, Event>; rate: number } {
  const setup = readSetup(fn, options, { ...ownKeys, rate: true, maxEvents: true, replay: true });
  const { rate = DEFAULT_RATE, maxEvents, replay } = options;
  checkMaxEvents(fn, maxEvents);
  const recorded = replay?.internal?.setup;
  const fits = recorded?.players === setup.players && recorded.inputBytes === setup.inputBytes;
  if (replay !== undefined && !fits) {
    reject(fn, 'replay', 'a replay with the same players and inputs', replay, 'replay');
  }
  return { setup, rate: checkPositive(fn, 'rate', rate, MAX_RATE) };
}
