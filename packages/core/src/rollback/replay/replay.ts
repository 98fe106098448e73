import { checkInteger } from '../../internal/checks';
import { readSetup, type SessionOptions, type Setup } from '../game';

/** Options of `createReplay` and `loadReplay`. */
export interface ReplayOptions<State, Input, Event> extends SessionOptions<State, Input, Event> {
  /** Ticks between key frames in memory, and so the most that a seek has to play. */
  keyFrameEvery?: number;
  /** A recording keeps at least this many of the latest ticks. `null` is `Infinity`. */
  keepTicks?: number | null;
}

/** A recording: key frames, and the inputs between them. */
export interface Replay<State = unknown, Input = unknown, Event = unknown> {
  /** The first and last ticks that it holds. They are equal while it is empty. */
  readonly firstTick: number;
  readonly lastTick: number;
  readonly players: number;
  /** The `version` of the game that recorded it. */
  readonly version: string;
  /** Writable: any text of yours to keep in the file, such as the players' names as JSON. */
  note: string;
  /** The first tick of a file at which this game no longer plays as was recorded, if there is one. */
  readonly disagreesAt: number | null;
  /** The ticks whose states a file holds. From `disagreesAt` on, only these can be shown. */
  readonly keyFrames: readonly number[];
  /** Not API: it may change in any release. */
  readonly internal: {
    setup: Setup<State, Input, Event>;
    keyFrameEvery: number;
    keepTicks: number;
    segments: Segment[];
    shown: Playhead<State> | undefined;
    /** Room for saves that are read at once and not kept. */
    scratch: Uint8Array;
    /** The file, while it holds ticks that this game cannot play. */
    file: Uint8Array | undefined;
  };
}

/** A key frame and the ticks that follow it. */
export interface Segment {
  readonly tick: number;
  /** It does not follow from the segment before, as after a desync or an outage. */
  readonly isCut: boolean;
  /** A whole save from the last cut, for what `keyFrame` leaves out. */
  readonly base: Uint8Array;
  readonly keyFrame: Uint8Array;
  length: number;
  rows: Uint8Array;
  /** The low byte of each tick's checksum, from before its step. */
  checks: Uint8Array;
}

export interface Playhead<State = unknown> {
  state: State;
  segment: Segment;
  tick: number;
}

/** What `createReplay` uses for a missing option. */
export const defaultReplayOptions: Readonly<{ keyFrameEvery: number; keepTicks: number }> =
  /* @__PURE__ */ Object.freeze({ keyFrameEvery: 120, keepTicks: Infinity });

/** Creates an empty replay. It starts from the state of the first `recordTick`. */
export function createReplay<State, Input, Event>(
  options: ReplayOptions<State, Input, Event>,
): Replay<State, Input, Event> {
  return emptyReplay('createReplay', options);
}

/** Empties a replay. The next tick that it records is numbered `tick`. */
export function clearReplay(replay: Replay, tick = 0): void {
  checkInteger('clearReplay', 'tick', tick, 0, 0xffffffff);
  const { internal } = replay;
  const { version } = internal.setup;
  Object.assign(replay, { firstTick: tick, lastTick: tick, version });
  Object.assign(replay, { disagreesAt: null, keyFrames: [] });
  internal.segments.length = 0;
  internal.file = undefined;
}

export function emptyReplay<State, Input, Event>(
  fn: string,
  options: ReplayOptions<State, Input, Event>,
): Replay<State, Input, Event> {
  const setup = readSetup(fn, options, defaultReplayOptions);
  const { keyFrameEvery = defaultReplayOptions.keyFrameEvery } = options;
  const keepTicks = options.keepTicks ?? Infinity;
  checkInteger(fn, 'keyFrameEvery', keyFrameEvery, 1, 10_000);
  if (keepTicks !== Infinity) checkInteger(fn, 'keepTicks', keepTicks, 1, 0xffffffff);
  return {
    firstTick: 0,
    lastTick: 0,
    players: setup.players,
    version: setup.version,
    note: '',
    disagreesAt: null,
    keyFrames: [],
    internal: {
      setup,
      keyFrameEvery,
      keepTicks,
      segments: [],
      shown: undefined,
      scratch: new Uint8Array(),
      file: undefined,
    },
  };
}
