import {
  checkFunction,
  checkInteger,
  checkKeys,
  checkList,
  checkNumber,
  checkSlips,
  checkString,
  type Keys,
  readSetup,
  reject,
} from '@hillock/core/internal';
import { createReplay, type Replay, type SessionOptions } from '@hillock/core/rollback';

/** A game, described once for a screen, a server and its clients. */
export interface OnlineGame<State = unknown, Input = unknown, Event = unknown> {
  /** Tells it from the other games on a server. */
  readonly name: string;
  /** In each room, 1 to 64. */
  readonly seats: number;
  /** Ticks a second, 1 to 240. The default is 60. */
  readonly rate?: number;
  /** The kinds of room, such as rules or maps. The first is the default. */
  readonly modes?: readonly string[];
  /** A new game, with a state of its own. A client's is then replaced by the server's. */
  create(room: RoomSetup): SessionOptions<State, Input, Event>;
  /** Plays an empty or silent seat, and must not change the state. By default the seat is idle. */
  standIn?(state: State, seat: number): Input;
  /** With one, games come in turn and people vote to start each. Without, one game goes on for good. */
  readonly lobby?: Lobby<State>;
  /** Ticks between checksums, each of which costs the server a save. The default is 30. */
  readonly checksumEvery?: number;
}

/** What a new game is made from. */
export interface RoomSetup {
  readonly mode: string;
  readonly seats: number;
  /** A whole number, new for each game. */
  readonly seed: number;
}

/** How the games of a room follow each other. */
export interface Lobby<State> {
  /** Once this holds, the state stands still as the result until the next game is created. */
  isOver(state: State): boolean;
  /** Seconds that those who are ready wait for the rest. The default is 15. */
  readonly countdown?: number;
}

/** A description that has been checked, with its defaults filled in. */
export interface CheckedGame<State = unknown, Input = unknown, Event = unknown> {
  readonly name: string;
  readonly seats: number;
  readonly rate: number;
  readonly modes: readonly string[];
  readonly checksumEvery: number;
  /** `null` for a game with no lobby. */
  readonly countdown: number | null;
  create(room: RoomSetup): SessionOptions<State, Input, Event>;
  standIn(state: State, seat: number): Input | undefined;
  isOver(state: State): boolean;
}

export const MAX_SEATS = 64;
export const MAX_RATE = 240;
/** Of the name of a game or a mode. */
export const MAX_LABEL_LENGTH = 64;
/** How much of a game a session's replay keeps, unless told otherwise. */
const REPLAY_SECONDS = 1800;

const GAME_KEYS: Keys<OnlineGame> = {
  name: true,
  seats: true,
  rate: true,
  modes: true,
  create: true,
  standIn: true,
  lobby: true,
  checksumEvery: true,
};
const LOBBY_KEYS: Keys<Lobby<unknown>> = { isOver: true, countdown: true };

export function checkGame<State, Input, Event>(
  fn: string,
  game: OnlineGame<State, Input, Event>,
): CheckedGame<State, Input, Event> {
  checkSlips(fn, 'game', game, GAME_KEYS, { players: 'seats', tickrate: 'rate' });
  const { name, seats, rate = 60, modes = ['default'], lobby, checksumEvery = 30 } = game;
  checkLabel(fn, 'game.name', name);
  checkInteger(fn, 'game.seats', seats, 1, MAX_SEATS);
  checkNumber(fn, 'game.rate', rate, 1, MAX_RATE);
  checkList(fn, 'game.modes', modes, 1, 1000);
  for (const [i, mode] of modes.entries()) checkLabel(fn, `game.modes[${i}]`, mode);
  checkFunction(fn, 'game.create', game.create);
  if (game.standIn !== undefined) checkFunction(fn, 'game.standIn', game.standIn);
  checkInteger(fn, 'game.checksumEvery', checksumEvery, 1, 1e6);
  if (lobby !== undefined) {
    checkKeys(fn, 'game.lobby', lobby, LOBBY_KEYS);
    checkFunction(fn, 'game.lobby.isOver', lobby.isOver);
  }

  function create(room: RoomSetup): SessionOptions<State, Input, Event> {
    const options = game.create({ ...room });
    checkCreated(fn, name, options, room.seats);
    // What happened while the game was set up is in no save, so no client would hear of it.
    options.game.drainEvents(options.game.state);
    return options;
  }

  return {
    name,
    seats,
    rate,
    modes: [...modes],
    checksumEvery,
    countdown: lobby
      ? checkNumber(fn, 'game.lobby.countdown', lobby.countdown ?? 15, 0, 600)
      : null,
    create,
    standIn: (state, seat) => game.standIn?.(state, seat),
    isOver: (state) => lobby?.isOver(state) ?? false,
  };
}

/** The replay that a session records a game in. */
export function createRecording<State, Input, Event>(
  options: SessionOptions<State, Input, Event>,
  rate: number,
  seconds = REPLAY_SECONDS,
): Replay<State, Input, Event> {
  return createReplay({ ...options, keepTicks: Math.ceil(seconds * rate) });
}

export function checkReplaySeconds(fn: string, seconds: number | undefined): void {
  if (seconds !== undefined) checkNumber(fn, 'replaySeconds', seconds, 1, Infinity);
}

export function randomSeed(): number {
  return Math.floor(Math.random() * 0x100000000);
}

function checkCreated(fn: string, name: string, options: SessionOptions, seats: number): void {
  const what = `what the create of "${name}" returns`;
  try {
    // It checks all that an authority or a client would.
    readSetup('create', options, {});
  } catch (cause) {
    const why = (cause as Error).message.replace(/^create: /, '');
    throw new TypeError(`${fn}: in ${what}, ${why}`, { cause });
  }
  if (options.players !== seats) {
    reject(fn, `players, in ${what},`, `the room's ${seats} seats`, options.players);
  }
}

function checkLabel(fn: string, name: string, value: string): void {
  checkString(fn, name, value, MAX_LABEL_LENGTH);
  if (!value || /\p{Cs}/u.test(value)) reject(fn, name, 'some text', value, 'string');
}
