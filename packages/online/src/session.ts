import { createEventQueue, type EventQueue, type HasEvents } from '@hillock/core';
import { checkList, createStream, type Writable } from '@hillock/core/internal';
import type { ClientEvent, Replay, TickEvent } from '@hillock/core/rollback';
import type { EndReason } from './reasons';

/** A game being played, at this screen or on a server. Read its fields anew on each frame. */
export interface Session<State = unknown, Input = unknown, Event = unknown> {
  /** What to draw. Online, it runs ahead on predictions. */
  readonly state: State;
  readonly tick: number;
  /** What is certain. Read scores and results here. */
  readonly confirmedState: State;
  /** How far the present is between the last two ticks, 0 to 1, for drawing. */
  readonly alpha: number;
  /** Each of the game's events exactly once, when it is final. For scores and wins. */
  readonly confirmed: HasEvents<TickEvent<Event>>;
  /** Each event at once and never twice, though it may prove wrong. For sound and sparks. */
  readonly predicted: HasEvents<TickEvent<Event>>;
  /** News of the session itself, for `drainEvents(session)`. */
  readonly events: EventQueue<SessionEvent>;

  /** The seat of the first person at this screen, or `null` for someone who watches. */
  readonly seat: number | null;
  /** The seat of each person at this screen. */
  readonly locals: readonly number[];
  /** The id with which others join, or `null` for a game at this screen. */
  readonly room: string | null;
  readonly roster: Roster;
  readonly status: 'open' | 'reconnecting' | 'closed';
  /** Why it is closed. */
  readonly reason: EndReason | null;
  /** The confirmed ticks of the present game, for `seekReplay` and `saveReplay`. */
  readonly replay: Replay<State, Input, Event>;
  /** Inputs that have been read and are waiting out the input delay, to turn a camera by. */
  readonly delayedInputs: readonly Input[];

  /**
   * Call it on each frame, with the seconds since the last. For each tick that is due it calls
   * `readInputs`, which gives an input for each person at this screen, or `null` for their stand-in.
   */
  advance(elapsed: number, readInputs?: () => readonly (Input | null | undefined)[]): void;
  /** Votes to start the next game. */
  ready(): void;
  /** Between games online, moves to a seat: at once if it is free, else when its person asks for this one. */
  takeSeat(seat: number): void;
  /** Between games, here or in a private room, chooses the next game's mode. All must vote again. */
  setMode(mode: string): void;
  /** Changes the ticks from reading an input to playing it, up to 30. A game at this screen has none. */
  setInputDelay(ticks: number): void;
  /** Gives up the seat at once. */
  leave(): void;
}

/** `started` says that a game has begun, or that you have come into one, with a new `state`. */
export type SessionEvent = { readonly type: 'started' } | ClientEvent;

/** Who is in a room, and how its games stand. */
export interface Roster {
  /** `waiting` is a private room before its first game. */
  readonly phase: 'waiting' | 'playing' | 'over';
  /** Counts the room's games, from 1. It is 0 while waiting. */
  readonly game: number;
  readonly mode: string;
  readonly nextMode: string;
  readonly isPrivate: boolean;
  /** Yours. */
  readonly seat: number | null;
  /** Seconds until the next game, once it is counting down. */
  readonly startsIn: number | null;
  /** By seat. A stand-in plays each that is `null`, or whose person is `away`. */
  readonly people: readonly (RosterPerson | null)[];
  /** Whose score each seat holds in this game or its results, even if they have left. */
  readonly names: readonly (string | null)[];
  readonly watchers: number;
}

/** Someone who has a seat. */
export interface RosterPerson {
  readonly name: string;
  readonly away: boolean;
  readonly ready: boolean;
  /** Another's seat that they have asked for. */
  readonly wantsSeat: number | null;
}

export type InputReader<Input = unknown> = () => readonly (Input | null | undefined)[];

/** What every kind of session starts as. Its maker adds the methods that do something. */
export function createSession<State, Input, Event>(
  state: State,
  replay: Replay<State, Input, Event>,
  roster: Roster,
): Omit<Writable<Session<State, Input, Event>>, 'advance' | 'ready' | 'leave'> {
  return {
    state,
    confirmedState: state,
    tick: replay.firstTick,
    alpha: 0,
    confirmed: createStream(),
    predicted: createStream(),
    events: createEventQueue(),
    seat: roster.seat,
    locals: [],
    room: null,
    roster,
    status: 'open',
    reason: null,
    replay,
    delayedInputs: [],
    takeSeat() {},
    setMode() {},
    setInputDelay() {},
  };
}

/** Calls `readInputs`, and insists on a list, since a lone input would pass for none. */
export function readList<Input>(readInputs?: InputReader<Input>): ReturnType<InputReader<Input>> {
  if (!readInputs) throw new TypeError('advance: give readInputs, unless nobody plays here');
  const inputs = readInputs();
  checkList('advance', 'what readInputs returns, one input for each person,', inputs);
  return inputs;
}
