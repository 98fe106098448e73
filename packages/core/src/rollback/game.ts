import { xxHash32 } from '../hash';
import { checkInteger, checkObject, checkString, reject } from '../internal/checks';

/** Any game whose step repeats exactly, described by its own functions. */
export interface Game<State, Input, Event> {
  readonly state: State;
  /** Plays one tick with one input for each seat. It must not keep or change the inputs. */
  step(state: State, inputs: readonly Input[]): void;
  save(state: State, out?: Uint8Array): Uint8Array;
  /** Returns the loaded state, which may be `into`. */
  load(bytes: Uint8Array, into?: State): State;
  /**
   * Saves only what a step can change, leaving out a map or rules. Rollback and checksums then use
   * it in place of `save`. Give `loadTick` with it.
   */
  saveTick?(state: State, out?: Uint8Array): Uint8Array;
  /** Loads the bytes of `saveTick` into a state that has been through `load` for the same game. */
  loadTick?(bytes: Uint8Array, into: State): State;
  drainEvents(state: State): readonly Event[];
  /** Every input packs to the same number of bytes, up to 256. */
  packInput(input: Input): Uint8Array;
  unpackInput(bytes: Uint8Array): Input;
  /** Guesses the input that follows `last`. The default repeats it; clear presses here. */
  predictInput?(last: Input): Input;
}

/** What an authority, its clients and a replay must agree on. */
export interface SessionOptions<State, Input, Event> {
  game: Game<State, Input, Event>;
  /** Seats, 1 to 64. */
  players: number;
  /** What a seat does before anything is known of it. */
  idleInput: Input;
  /** Your game's version. Messages from another are refused. */
  version?: string;
}

/** One of the game's events, and the tick whose step made it. */
export interface TickEvent<Event> {
  readonly tick: number;
  readonly event: Event;
}

/** A game with the sizes that follow from it. A row is one tick's packed inputs, seat after seat. */
export interface Session<State, Input, Event> {
  game: Game<State, Input, Event>;
  players: number;
  inputBytes: number;
  rowBytes: number;
  idleRow: Uint8Array;
  /** Equal only where versions, seats and input sizes are. */
  fingerprint: number;
}

/** A client or replay whose own fields can be set. Unlike `Unlocked`, it leaves a game's types alone. */
export type Movable<Owner> = { -readonly [Key in keyof Owner]: Owner[Key] };

const REQUIRED = ['step', 'save', 'load', 'drainEvents', 'packInput', 'unpackInput'] as const;

export function openSession<State, Input, Event>(
  fn: string,
  options: SessionOptions<State, Input, Event>,
): Session<State, Input, Event> {
  checkObject(fn, 'options', options);
  const { game, players, idleInput, version = '' } = options;
  checkObject(fn, 'game', game);
  for (const name of REQUIRED) {
    if (typeof game[name] !== 'function') reject(fn, `game.${name}`, 'a function', game[name], '');
  }
  if (!game.saveTick !== !game.loadTick) {
    throw new TypeError(`${fn}: give game.saveTick and game.loadTick together, or neither`);
  }
  checkInteger(fn, 'players', players, 1, 64);
  checkString(fn, 'version', version);
  const idle = game.packInput(idleInput);
  const inputBytes = checkInteger(fn, 'the packed size of idleInput', idle?.length, 1, 256);
  const rowBytes = players * inputBytes;
  return {
    game,
    players,
    inputBytes,
    rowBytes,
    idleRow: Uint8Array.from({ length: rowBytes }, (_, i) => idle[i % inputBytes]),
    fingerprint: xxHash32(new TextEncoder().encode(`${players} ${inputBytes} ${version}`), 0),
  };
}

/** What a step can change, as bytes. */
export function saveTick<State>(game: Game<State, unknown, unknown>, state: State): Uint8Array {
  return game.saveTick ? game.saveTick(state) : game.save(state);
}

export function loadTick<State>(
  game: Game<State, unknown, unknown>,
  bytes: Uint8Array,
  into: State,
): State {
  return game.loadTick ? game.loadTick(bytes, into) : game.load(bytes, into);
}

/** Packs one input, and insists on the size that all inputs share. */
export function pack<Input>(
  fn: string,
  session: Session<unknown, Input, unknown>,
  input: Input,
): Uint8Array {
  const bytes = session.game.packInput(input);
  if (bytes?.length !== session.inputBytes) {
    reject(fn, 'the packed size of an input', `${session.inputBytes}`, bytes?.length);
  }
  return bytes;
}

/** One seat's part of a row. */
function seatOf(session: { inputBytes: number }, row: Uint8Array, seat: number): Uint8Array {
  return row.subarray(seat * session.inputBytes, (seat + 1) * session.inputBytes);
}

export function unpackRow<Input>(
  session: Session<unknown, Input, unknown>,
  row: Uint8Array,
): Input[] {
  const inputs: Input[] = [];
  for (let seat = 0; seat < session.players; seat++) {
    inputs.push(session.game.unpackInput(seatOf(session, row, seat)));
  }
  return inputs;
}

/** The guess at a seat's packed input, given the row before. */
export function predictSeat<Input>(
  session: Session<unknown, Input, unknown>,
  lastRow: Uint8Array,
  seat: number,
): Uint8Array {
  const { game } = session;
  const last = seatOf(session, lastRow, seat);
  if (!game.predictInput) return last;
  return pack('predictInput', session, game.predictInput(game.unpackInput(last)));
}

/** The index of the first byte that differs, or −1. */
export function firstDifference(a: Uint8Array, b: Uint8Array): number {
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return Math.min(i, b.length);
  return a.length === b.length ? -1 : a.length;
}
