import { diffSaves, type SaveDifference } from '../format/diff';
import { xxHash32 } from '../hash';
import { checkFunction, checkInteger, checkString } from '../internal/checks';
import { checkKeys, checkSlips, type Keys } from '../internal/keys';

/** Any game whose step repeats exactly, described by its own functions. */
export interface Game<State = unknown, Input = unknown, Event = unknown> {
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
  /** The format of `save`, to name a desync's fields as stored. Without it, loaded states are compared. */
  readonly format?: { load(bytes: Uint8Array): unknown };
  drainEvents(state: State): readonly Event[];
  /** Every input packs to the same number of bytes, up to 256. */
  packInput(input: Input): Uint8Array;
  unpackInput(bytes: Uint8Array): Input;
  /** Guesses the input that follows `last`. The default repeats it; clear presses here. */
  predictInput?(last: Input): Input;
}

/** What an authority, its clients and a replay must agree on. */
export interface SessionOptions<State = unknown, Input = unknown, Event = unknown> {
  game: Game<State, Input, Event>;
  /** Seats, 1 to 64. */
  players: number;
  /** What a seat does before anything is known of it. */
  idleInput: Input;
  /** Your game's version. Messages from another are refused. */
  version?: string;
}

/** Checked session options, with the sizes that follow. A row is one tick's packed inputs, by seat. */
export interface Setup<State = unknown, Input = unknown, Event = unknown> {
  game: Game<State, Input, Event>;
  players: number;
  version: string;
  inputBytes: number;
  rowBytes: number;
  idleRow: Uint8Array;
  /** Equal only where versions, seats and input sizes are. */
  fingerprint: number;
}

type Saver<State = unknown> = Omit<Game<State>, 'packInput' | 'unpackInput'>;

export const MAX_PLAYERS = 64;
export const MAX_INPUT_BYTES = 256;
/** In ticks. Together they stay within what one message holds. */
export const MAX_INPUT_DELAY = 30;
export const MAX_WINDOW = 200;

const GAME_KEYS: Keys<Game> = {
  state: true,
  step: true,
  save: true,
  load: true,
  saveTick: true,
  loadTick: true,
  format: true,
  drainEvents: true,
  packInput: true,
  unpackInput: true,
  predictInput: true,
};
const SESSION_KEYS: Keys<SessionOptions> = {
  game: true,
  players: true,
  idleInput: true,
  version: true,
};

/** Checks the options that all share. `ownKeys` are those that the caller takes as well. */
export function readSetup<State, Input, Event>(
  fn: string,
  options: SessionOptions<State, Input, Event>,
  ownKeys: object,
): Setup<State, Input, Event> {
  checkKeys(fn, 'options', options, { ...SESSION_KEYS, ...ownKeys });
  const { game, players, idleInput, version = '' } = options;
  checkGame(fn, game);
  checkFunction(fn, 'game.packInput', game.packInput);
  checkFunction(fn, 'game.unpackInput', game.unpackInput);
  checkInteger(fn, 'players', players, 1, MAX_PLAYERS);
  checkString(fn, 'version', version);
  const idle = game.packInput(idleInput);
  const inputBytes = idle?.length;
  checkInteger(fn, 'the packed size of idleInput', inputBytes, 1, MAX_INPUT_BYTES);
  const rowBytes = players * inputBytes;
  return {
    game,
    players,
    version,
    inputBytes,
    rowBytes,
    idleRow: Uint8Array.from({ length: rowBytes }, (_, i) => idle[i % inputBytes]),
    fingerprint: xxHash32(new TextEncoder().encode(`${players} ${inputBytes} ${version}`), 0),
  };
}

/** What a step can change, as bytes. */
export function saveTick<State>(game: Saver<State>, state: State, out?: Uint8Array): Uint8Array {
  return game.saveTick ? game.saveTick(state, out) : game.save(state, out);
}

export function loadTick<State>(game: Saver<State>, bytes: Uint8Array, into: State): State {
  return game.loadTick ? game.loadTick(bytes, into) : game.load(bytes, into);
}

/** The fields in which two whole saves differ. There are none to name if one cannot be read. */
export function nameDifferences(game: Saver, a: Uint8Array, b: Uint8Array): SaveDifference[] {
  try {
    return diffSaves(game.format ?? game, a, b);
  } catch {
    return [];
  }
}

/** All but the packing of inputs, which a sync test does without. */
export function checkGame(fn: string, game: Saver): void {
  checkSlips(fn, 'game', game, GAME_KEYS);
  for (const name of ['step', 'save', 'load', 'drainEvents'] as const) {
    checkFunction(fn, `game.${name}`, game[name]);
  }
  for (const name of ['saveTick', 'loadTick', 'predictInput'] as const) {
    if (game[name]) checkFunction(fn, `game.${name}`, game[name]);
  }
  if (!game.saveTick !== !game.loadTick) {
    throw new TypeError(`${fn}: give game.saveTick and game.loadTick together, or neither`);
  }
}
