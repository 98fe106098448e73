import type { HasEvents } from '../../events';
import {
  checkBoolean,
  checkFunction,
  checkInteger,
  checkList,
  checkNumber,
} from '../../internal/checks';
import type { Writable } from '../../internal/unlocked';
import { DEFAULT_RATE, type EndpointOptions, readEndpoint } from '../endpoint';
import type { Setup } from '../game';
import { MESSAGE_TICKS } from '../messages';
import { recordRow } from '../replay/record';
import { clearReplay, type Replay } from '../replay/replay';
import { pack, predictNext, seatOf, unpackRow } from '../rows';
import { createStream, emitTick, type TickEvent } from '../stream';
import { createHistory, type History, rememberState, rowAt } from './history';
import { createPeer, type Peer } from './peer';

/** Options of `createAuthority`. */
export interface AuthorityOptions<State, Input, Event>
  extends EndpointOptions<State, Input, Event> {
  /** Ticks between checksums. Each costs a save. Up to 60, a client's fault is still placed exactly. */
  checksumEvery?: number;
  /** Sends each tick once, for a transport that loses nothing, such as a WebSocket. */
  reliable?: boolean;
  /** Seconds of inputs that it keeps. A client that is away for less misses no event. */
  historySeconds?: number;
  /** Seconds for which a silent seat's input is predicted. Then it goes idle, or to `standIn`. */
  silenceSeconds?: number;
  /** Plays an empty or silent seat. It must not change the state. */
  standIn?(state: State, seat: number): Input;
}

/** The one copy of a game whose word is final. It never waits for anyone. */
export interface Authority<State = unknown, Input = unknown, Event = unknown> {
  readonly state: State;
  /** How many ticks it has played. */
  readonly tick: number;
  /** The game's events, for `drainEvents`. */
  readonly confirmed: HasEvents<TickEvent<Event>>;
  /** Not API: it may change in any release. */
  readonly internal: {
    setup: Setup<State, Input, Event>;
    reliable: boolean;
    silenceTicks: number;
    standIn?(state: State, seat: number): Input;
    replay: Replay<State, Input, Event> | undefined;
    history: History;
    /** By seat, the last tick that had an input from its client or the host. */
    heardAt: number[];
    /** The seats' clients, then the watchers. */
    peers: (Peer | undefined)[];
    /** Room to write a message in. */
    scratch: Uint8Array;
  };
}

/** What `createAuthority` uses for a missing option. */
export const defaultAuthorityOptions: Readonly<{
  rate: number;
  checksumEvery: number;
  reliable: boolean;
  historySeconds: number;
  silenceSeconds: number;
}> = /* @__PURE__ */ Object.freeze({
  rate: DEFAULT_RATE,
  checksumEvery: 1,
  reliable: false,
  historySeconds: 60,
  silenceSeconds: 1,
});

/** Makes `game.state` the authority's own, at tick 0. */
export function createAuthority<State, Input, Event>(
  options: AuthorityOptions<State, Input, Event>,
): Authority<State, Input, Event> {
  const fn = 'createAuthority';
  const defaults = defaultAuthorityOptions;
  const { setup, rate } = readEndpoint(fn, options, { ...defaults, standIn: true });
  const { standIn, maxEvents, replay } = options;
  const {
    checksumEvery = defaults.checksumEvery,
    reliable = defaults.reliable,
    historySeconds = defaults.historySeconds,
    silenceSeconds = defaults.silenceSeconds,
  } = options;
  checkInteger(fn, 'checksumEvery', checksumEvery, 1, 1_000_000);
  checkBoolean(fn, 'reliable', reliable);
  checkNumber(fn, 'historySeconds', historySeconds, 0, 3600);
  checkNumber(fn, 'silenceSeconds', silenceSeconds, 0, 3600);
  if (standIn) checkFunction(fn, 'standIn', standIn);
  if (replay) clearReplay(replay);

  // The extra ticks cover the round trip in which a client says that it is back.
  const historyTicks = Math.ceil(historySeconds * rate) + MESSAGE_TICKS;
  return {
    state: setup.game.state,
    tick: 0,
    confirmed: createStream(maxEvents),
    internal: {
      setup,
      reliable,
      silenceTicks: silenceSeconds * rate,
      standIn,
      replay,
      history: createHistory(setup.rowBytes, historyTicks, checksumEvery),
      heardAt: Array(setup.players).fill(-Infinity),
      peers: Array.from({ length: setup.players }, createPeer),
      scratch: new Uint8Array(1024),
    },
  };
}

/**
 * Plays one tick. A seat takes its entry in `hostInputs` if it has one (a bot, or the host's own
 * player), else what its client sent, else a prediction, and after a silence its stand-in's input.
 */
export function stepAuthority<State, Input, Event>(
  authority: Authority<State, Input, Event>,
  hostInputs: readonly (Input | null | undefined)[] = [],
): void {
  const { state, tick } = authority;
  const { setup, history, peers, heardAt, replay } = authority.internal;
  checkList('stepAuthority', 'hostInputs', hostInputs, 0, setup.players);

  if (tick === 0) rememberState(history, setup, state, tick);
  const row = rowAt(history, tick);
  for (let seat = 0; seat < setup.players; seat++) {
    const given = hostInputs[seat] ?? null;
    const sent = peers[seat]?.inputs[tick % MESSAGE_TICKS];
    const input = given === null ? sent : pack('stepAuthority', setup, given);
    if (input) heardAt[seat] = tick;
    row.set(input ?? fillIn(authority, seat), seat * setup.inputBytes);
  }
  for (const peer of peers) if (peer) peer.inputs[tick % MESSAGE_TICKS] = null;

  if (replay) recordRow(replay, state, row);
  setup.game.step(state, unpackRow(setup, row));
  emitTick(authority.confirmed, tick, setup.game.drainEvents(state));
  (authority as Writable<Authority>).tick++;
  rememberState(history, setup, state, authority.tick);
}

/** The input of a seat from which nothing came in time. */
function fillIn({ state, tick, internal }: Authority, seat: number): Uint8Array {
  const { setup, history, heardAt, silenceTicks, standIn } = internal;
  if (tick - heardAt[seat] <= silenceTicks) {
    return predictNext(setup, seatOf(setup, rowAt(history, tick - 1), seat));
  }
  if (standIn) return pack('standIn', setup, standIn(state, seat));
  return seatOf(setup, setup.idleRow, seat);
}
