// A client keeps two states. The confirmed one only ever takes final inputs. The one that players
// see runs ahead on guesses, and is rebuilt from the confirmed one when a guess proves wrong.
import { createEventQueue, type EventQueue, type HasEvents } from '../../events';
import type { SaveDifference } from '../../format/diff';
import { checkInteger, checkNumber, MAX_DT } from '../../internal/checks';
import type { Writable } from '../../internal/unlocked';
import { OK, type Result, refuse } from '../../result';
import { DEFAULT_RATE, type EndpointOptions, readEndpoint } from '../endpoint';
import { MAX_INPUT_DELAY, MAX_WINDOW, type Setup } from '../game';
import { type ClientMessage, clientMessage, shortChecksum } from '../messages';
import type { Replay } from '../replay/replay';
import { pack, predictNext, seatOf, unpackRow } from '../rows';
import { createStream, type TickEvent } from '../stream';
import { createOutbox, type Outbox, queueInput, unsentInputs } from './outbox';
import { advancePace, createPace, type Pace } from './pace';
import { announce } from './predicted-events';

/** Options of `createClient`. */
export interface ClientOptions<State, Input, Event> extends EndpointOptions<State, Input, Event> {
  /** The seat that this client plays, or `null` to watch. */
  seat: number | null;
  /** Ticks from reading an input to playing it, up to 30. More means fewer and shorter rollbacks. */
  inputDelay?: number;
  /** The most ticks it runs beyond the last final one, up to 200. It must cover a round trip. */
  window?: number;
  /** How many ticks early its inputs should reach the authority. */
  margin?: number;
}

/** News of the connection. */
export type ClientEvent =
  /** Its state was not the authority's. The authority's has just arrived, and `loaded` follows. */
  | {
      readonly type: 'desync';
      /** The first tick at which the states differed. */
      readonly tick: number;
      /** The last at which they agreed. The fault is in the step from there, or just before it. */
      readonly lastAgreedTick: number;
      /** The client's values as `a`, and the authority's as `b`. Empty if it had forgotten that tick. */
      readonly differences: readonly SaveDifference[];
    }
  /** It loaded the authority's save of `tick`. The events of ticks `from` up to that are never given. */
  | { readonly type: 'loaded'; readonly from: number; readonly tick: number };

/** One player's view of a game that an authority runs. */
export interface RollbackClient<State = unknown, Input = unknown, Event = unknown> {
  /** The game as it probably is at `tick`. Draw this. */
  readonly state: State;
  readonly tick: number;
  /** The game as it certainly was at `confirmedTick`. */
  readonly confirmedState: State;
  readonly confirmedTick: number;
  /** False until the authority's first save has arrived. */
  readonly ready: boolean;
  /** How far the present is between the last two ticks, 0 to 1, for drawing. */
  readonly alpha: number;
  /** The input delay now in force. */
  readonly inputDelay: number;
  /** Each event exactly once, when it is final. For scores and wins. */
  readonly confirmed: HasEvents<TickEvent<Event>>;
  /** Each event at once and never twice, though it may prove wrong. For sound and sparks. */
  readonly predicted: HasEvents<TickEvent<Event>>;
  readonly events: EventQueue<ClientEvent>;
  /** Not API: it may change in any release. */
  readonly internal: {
    setup: Setup<State, Input, Event>;
    seat: number | null;
    rate: number;
    window: number;
    margin: number;
    replay: Replay<State, Input, Event> | undefined;
    pace: Pace;
    outbox: Outbox;
    wants: ClientMessage['wants'];
    lastAgreedTick: number;
    /** What `saveTick` gave for the confirmed ticks since then, or for the last alone if they are many. */
    trail: Uint8Array[];
    lastFinalRow: Uint8Array;
    /** The rows that `state` was stepped with, from `confirmedTick` on. */
    guesses: Uint8Array[];
    /** The predicted events given so far, by tick. */
    announced: Map<number, Event[]>;
    /** Room for saves that are read at once and not kept. */
    scratch: Uint8Array;
  };
}

/** What `createClient` uses for a missing option. */
export const defaultClientOptions: Readonly<
  Record<'rate' | 'inputDelay' | 'window' | 'margin', number>
> = /* @__PURE__ */ Object.freeze({
  rate: DEFAULT_RATE,
  inputDelay: 2,
  window: 60,
  margin: 2,
});

/** Creates a client. `game.state` is only a place to load the authority's state into. */
export function createClient<State, Input, Event>(
  options: ClientOptions<State, Input, Event>,
): RollbackClient<State, Input, Event> {
  const fn = 'createClient';
  const defaults = defaultClientOptions;
  const { setup, rate } = readEndpoint(fn, options, { ...defaults, seat: true });
  const { seat, maxEvents, replay, inputDelay = defaults.inputDelay } = options;
  const { window = defaults.window, margin = defaults.margin } = options;
  const save = setup.game.save(setup.game.state);
  return {
    state: setup.game.state,
    tick: 0,
    confirmedState: setup.game.load(save),
    confirmedTick: 0,
    ready: false,
    alpha: 0,
    inputDelay: checkInteger(fn, 'inputDelay', inputDelay, 0, MAX_INPUT_DELAY),
    confirmed: createStream(maxEvents),
    predicted: createStream(maxEvents),
    events: createEventQueue(),
    internal: {
      setup,
      seat: seat === null ? null : checkInteger(fn, 'seat', seat, 0, setup.players - 1),
      rate,
      window: checkInteger(fn, 'window', window, 1, MAX_WINDOW),
      margin: checkNumber(fn, 'margin', margin, 0, 30),
      replay,
      pace: createPace(),
      outbox: createOutbox(inputDelay),
      wants: 'save',
      lastAgreedTick: 0,
      trail: [],
      lastFinalRow: setup.idleRow,
      guesses: [],
      announced: new Map(),
      scratch: new Uint8Array(2 * save.length),
    },
  };
}

/** Adds `elapsed` seconds to the client's clock, and returns how many times to call `stepClient`. */
export function advanceClient(client: RollbackClient, elapsed: number): number {
  checkNumber('advanceClient', 'elapsed', elapsed, 0);
  if (!client.ready) return 0;
  const { pace, rate, margin, window, guesses } = client.internal;
  const ticks = Math.min(elapsed, MAX_DT) * rate;
  const steps = advancePace(pace, ticks, margin, window - guesses.length);
  (client as Writable<RollbackClient>).alpha = pace.carry;
  return steps;
}

/** Plays one tick ahead. `input` takes effect `inputDelay` ticks from now. A watcher gives none. */
export function stepClient<State, Input, Event>(
  client: RollbackClient<State, Input, Event>,
  input?: Input,
): Result<'not-ready' | 'window-full'> {
  const { setup, seat, outbox, guesses, window } = client.internal;
  const packed = seat === null ? null : new Uint8Array(pack('stepClient', setup, input));
  if (!client.ready) return refuse('not-ready');
  if (guesses.length >= window) return refuse('window-full');

  const moved: Writable<RollbackClient> = client;
  if (packed) moved.inputDelay = queueInput(outbox, setup, client.tick, packed);
  guessTick(client);
  moved.tick++;
  return OK;
}

/** Changes the input delay during play. It comes down a tick at a time, so that no press is lost. */
export function setInputDelay(client: RollbackClient, ticks: number): void {
  checkInteger('setInputDelay', 'ticks', ticks, 0, MAX_INPUT_DELAY);
  client.internal.outbox.wantedDelay = ticks;
}

/** The bytes to send to the authority now. Call it after each frame's steps. */
export function messageForAuthority(client: RollbackClient): Uint8Array<ArrayBuffer> {
  const { setup, outbox, wants, pace, trail } = client.internal;
  const endTick = client.ready ? client.tick + client.inputDelay : 0;
  return clientMessage.save({
    fingerprint: setup.fingerprint,
    wants,
    confirmedTick: client.confirmedTick,
    clockShift: pace.shift,
    endTick,
    inputs: unsentInputs(outbox, setup.inputBytes, endTick),
    trail: wants === 'repair' ? Uint16Array.from(trail, shortChecksum) : null,
  });
}

/** Steps `state` over the first tick that has no guess yet. */
export function guessTick(client: RollbackClient): void {
  const { setup, guesses, lastFinalRow, outbox, announced, seat: ownSeat } = client.internal;
  const tick = client.confirmedTick + guesses.length;
  const lastRow = guesses.at(-1) ?? lastFinalRow;
  const row = new Uint8Array(setup.rowBytes);
  for (let seat = 0; seat < setup.players; seat++) {
    const known = seat === ownSeat ? outbox.inputs.get(tick) : undefined;
    row.set(known ?? predictNext(setup, seatOf(setup, lastRow, seat)), seat * setup.inputBytes);
  }
  guesses.push(row);
  setup.game.step(client.state, unpackRow(setup, row));
  announce(client.predicted, announced, tick, setup.game.drainEvents(client.state));
}
