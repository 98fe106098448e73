// A client keeps two states. The confirmed one only ever takes final inputs. The one that players
// see runs ahead on guesses, and is rebuilt from the confirmed one when a guess proves wrong.
import { createEventQueue, type EventQueue, type HasEvents } from '../events';
import {
  checkInteger,
  checkMaxEvents,
  checkNumber,
  checkPositive,
  MAX_DT,
} from '../internal/checks';
import { OK, type Result, refuse } from '../result';
import {
  type Movable,
  openSession,
  pack,
  predictSeat,
  type Session,
  type SessionOptions,
  type TickEvent,
  unpackRow,
} from './game';
import { clientMessage } from './messages';
import { advancePace, createPace, type Pace } from './pace';
import { announce } from './predicted-events';
import type { Replay } from './replay';

/** Options of `createClient`. */
export interface ClientOptions<State, Input, Event> extends SessionOptions<State, Input, Event> {
  /** The seat that this client plays. */
  seat: number;
  /** The authority's ticks a second. */
  rate?: number;
  /** Ticks from reading an input to playing it, up to 30. More means fewer and shorter rollbacks. */
  inputDelay?: number;
  /** The most ticks it runs beyond the last final one, up to 200. It must cover a round trip. */
  window?: number;
  /** How many ticks early its inputs should reach the authority. */
  margin?: number;
  /** How many events `confirmed` and `predicted` each keep. */
  maxEvents?: number;
  /** A replay to record the confirmed ticks in. */
  replay?: Replay<State, Input, Event>;
}

/** News of the connection. Later releases may add types. */
export type ClientEvent =
  /** Its checksum at `tick` was not the authority's. It asks for a save. */
  | { readonly type: 'desync'; readonly tick: number }
  /** It loaded the authority's save of `tick`. The events of ticks `from` up to that are never given. */
  | { readonly type: 'loaded'; readonly from: number; readonly tick: number };

/** One player's view of a game that an authority runs. */
export interface RollbackClient<State, Input, Event> {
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
  /** Each event exactly once, when it is final. For scores and wins. */
  readonly confirmed: HasEvents<TickEvent<Event>>;
  /** Each event at once and never twice, though it may prove wrong. For sound and sparks. */
  readonly predicted: HasEvents<TickEvent<Event>>;
  readonly events: EventQueue<ClientEvent>;
  /** Not API: it may change in any release. */
  readonly internal: {
    session: Session<State, Input, Event>;
    seat: number;
    rate: number;
    inputDelay: number;
    window: number;
    margin: number;
    replay: Replay<State, Input, Event> | undefined;
    pace: Pace;
    wants: 'nothing' | 'ticks' | 'save';
    /** This seat's packed inputs, by tick, until they are final. */
    inputs: Map<number, Uint8Array>;
    /** The authority has all its inputs before this tick. */
    inputsUntil: number;
    lastFinalRow: Uint8Array;
    /** The rows that `state` was stepped with, from `confirmedTick` on. */
    guesses: Uint8Array[];
    given: Map<number, Event[]>;
  };
}

/** What `createClient` uses for a missing option. */
export const defaultClientOptions: Readonly<
  Record<'rate' | 'inputDelay' | 'window' | 'margin' | 'maxEvents', number>
> = /* @__PURE__ */ Object.freeze({
  rate: 60,
  inputDelay: 2,
  window: 60,
  margin: 2,
  maxEvents: 4096,
});

/** Creates a client. `game.state` is only a place to load the authority's state into. */
export function createClient<State, Input, Event>(
  options: ClientOptions<State, Input, Event>,
): RollbackClient<State, Input, Event> {
  const fn = 'createClient';
  const session = openSession(fn, options);
  const { game } = session;
  const {
    seat,
    replay,
    rate = defaultClientOptions.rate,
    inputDelay = defaultClientOptions.inputDelay,
    window = defaultClientOptions.window,
    margin = defaultClientOptions.margin,
    maxEvents = defaultClientOptions.maxEvents,
  } = options;
  checkMaxEvents('createClient', maxEvents);
  return {
    state: game.state,
    tick: 0,
    confirmedState: game.load(game.save(game.state)),
    confirmedTick: 0,
    ready: false,
    alpha: 0,
    confirmed: { events: createEventQueue(maxEvents) },
    predicted: { events: createEventQueue(maxEvents) },
    events: createEventQueue(),
    internal: {
      session,
      seat: checkInteger(fn, 'seat', seat, 0, session.players - 1),
      rate: checkPositive(fn, 'rate', rate, 1000),
      inputDelay: checkInteger(fn, 'inputDelay', inputDelay, 0, 30),
      window: checkInteger(fn, 'window', window, 1, 200),
      margin: checkNumber(fn, 'margin', margin, 0, 30),
      replay,
      pace: createPace(),
      wants: 'save',
      inputs: new Map(),
      inputsUntil: 0,
      lastFinalRow: session.idleRow,
      guesses: [],
      given: new Map(),
    },
  };
}

/** Adds `elapsed` seconds to the client's clock, and returns how many times to call `stepClient`. */
export function advanceClient<State, Input, Event>(
  client: RollbackClient<State, Input, Event>,
  elapsed: number,
): number {
  checkNumber('advanceClient', 'elapsed', elapsed, 0);
  if (!client.ready) return 0;
  const { pace, rate, margin, window, guesses } = client.internal;
  const ticks = Math.min(elapsed, MAX_DT) * rate;
  const steps = advancePace(pace, ticks, margin, window - guesses.length);
  (client as Movable<typeof client>).alpha = pace.carry;
  return steps;
}

/** Plays one tick ahead of the authority. `input` takes effect `inputDelay` ticks from now. */
export function stepClient<State, Input, Event>(
  client: RollbackClient<State, Input, Event>,
  input: Input,
): Result<'not-ready' | 'window-full'> {
  const { session, inputs, inputDelay, guesses, window } = client.internal;
  const packed = Uint8Array.from(pack('stepClient', session, input));
  if (!client.ready) return refuse('not-ready');
  if (guesses.length >= window) return refuse('window-full');

  inputs.set(client.tick + inputDelay, packed);
  guessTick(client);
  (client as Movable<typeof client>).tick++;
  return OK;
}

/** The bytes to send to the authority now. Call it after each frame's steps. */
export function messageForAuthority<State, Input, Event>(
  client: RollbackClient<State, Input, Event>,
): Uint8Array<ArrayBuffer> {
  const { session, inputs, inputsUntil, inputDelay, wants, pace } = client.internal;
  const endTick = client.ready ? client.tick + inputDelay : 0;
  let firstTick = endTick;
  while (firstTick > inputsUntil && inputs.has(firstTick - 1)) firstTick--;

  const packed = new Uint8Array((endTick - firstTick) * session.inputBytes);
  for (let tick = firstTick; tick < endTick; tick++) {
    packed.set(inputs.get(tick) as Uint8Array, (tick - firstTick) * session.inputBytes);
  }
  return clientMessage.save({
    fingerprint: session.fingerprint,
    wants,
    confirmedTick: client.confirmedTick,
    clockShift: pace.shift,
    endTick,
    inputs: packed,
  });
}

/** Steps `state` over the first tick that has no guess yet. */
export function guessTick<State, Input, Event>(client: RollbackClient<State, Input, Event>): void {
  const { session, guesses, lastFinalRow, inputs, given, seat: ownSeat } = client.internal;
  const tick = client.confirmedTick + guesses.length;
  const lastRow = guesses.at(-1) ?? lastFinalRow;
  const row = new Uint8Array(session.rowBytes);
  for (let seat = 0; seat < session.players; seat++) {
    const known = seat === ownSeat ? inputs.get(tick) : undefined;
    row.set(known ?? predictSeat(session, lastRow, seat), seat * session.inputBytes);
  }
  guesses.push(row);
  session.game.step(client.state, unpackRow(session, row));
  announce(client.predicted, given, tick, session.game.drainEvents(client.state));
}
