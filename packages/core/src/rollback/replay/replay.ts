import { checksum } from '../../hash';
import { checkInteger, checkList, reject } from '../../internal/checks';
import {
  loadTick,
  type Movable,
  readSetup,
  type SessionOptions,
  type Setup,
  saveTick,
} from '../game';
import { pack, unpackRow } from '../rows';

/** Options of `createReplay` and `loadReplay`. */
export interface ReplayOptions<State, Input, Event> extends SessionOptions<State, Input, Event> {
  /** Ticks between key frames in memory, and so the most that a seek has to play. */
  keyFrameEvery?: number;
  /** A recording keeps at least this many of the latest ticks. `null` is `Infinity`. */
  keepTicks?: number | null;
}

/** A recording: key frames, and the inputs between them. */
export interface Replay<State, Input, Event> {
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
    chapters: Chapter[];
    shown: Playhead<State> | undefined;
    /** Room for saves that are read at once and not kept. */
    scratch: Uint8Array;
    /** The file, while it holds ticks that this game cannot play. */
    file: Uint8Array | undefined;
  };
}

/** A key frame and the ticks that follow it. */
export interface Chapter {
  readonly tick: number;
  /** It does not follow from the chapter before, as after a desync or an outage. */
  readonly isCut: boolean;
  /** A whole save from the last cut, for what `keyFrame` leaves out. */
  readonly base: Uint8Array;
  readonly keyFrame: Uint8Array;
  length: number;
  rows: Uint8Array;
  /** The low byte of each tick's checksum, from before its step. */
  checks: Uint8Array;
}

export interface Playhead<State> {
  state: State;
  chapter: Chapter;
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

/**
 * Records the tick that `state` is about to play. A missing input is idle. Step with the inputs
 * that it returns: they have been through packing, as those of the replay will have.
 */
export function recordTick<State, Input, Event>(
  replay: Replay<State, Input, Event>,
  state: State,
  inputs: readonly (Input | null | undefined)[],
): Input[] {
  const { setup } = replay.internal;
  checkList('recordTick', 'inputs', inputs, 0, setup.players);
  if (replay.disagreesAt !== null) {
    throw new RangeError('recordTick: a file that this game cannot play to its end cannot go on');
  }
  const row = setup.idleRow.slice();
  inputs.forEach((input, seat) => {
    if (input === null || input === undefined) return;
    row.set(pack('recordTick', setup, input), seat * setup.inputBytes);
  });
  recordRow(replay, state, row);
  return unpackRow(setup, row);
}

/**
 * The game as it was at `tick`, in a state that belongs to the replay. Going on by one tick costs
 * one step, and leaves that step's events in the state. Ticks that a client missed show the last
 * state that it had.
 */
export function seekReplay<State, Input, Event>(
  replay: Replay<State, Input, Event>,
  tick: number,
): State {
  const { internal, firstTick, lastTick, disagreesAt } = replay;
  if (internal.chapters.length === 0) throw new RangeError('seekReplay: nothing is recorded yet');
  checkInteger('seekReplay', 'tick', tick, firstTick, lastTick);
  if (disagreesAt !== null && tick >= disagreesAt && !replay.keyFrames.includes(tick)) {
    throw new RangeError(
      `seekReplay: this game stops agreeing with the recording at tick ${disagreesAt}, and tick ${tick} is not one of its keyFrames`,
    );
  }
  const chapter = chapterLeadingTo(internal.chapters, tick);
  const goal = Math.min(tick, chapter.tick + chapter.length);
  internal.shown = playTo(internal.setup, chapter, goal, internal.shown);
  return internal.shown.state;
}

/** Empties a replay. The next tick that it records is numbered `tick`. */
export function clearReplay<State, Input, Event>(
  replay: Replay<State, Input, Event>,
  tick = 0,
): void {
  checkInteger('clearReplay', 'tick', tick, 0, 0xffffffff);
  const { internal } = replay;
  const { version } = internal.setup;
  Object.assign(replay, { firstTick: tick, lastTick: tick, version, disagreesAt: null });
  (replay as Movable<typeof replay>).keyFrames = [];
  internal.chapters.length = 0;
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
      chapters: [],
      shown: undefined,
      scratch: new Uint8Array(),
      file: undefined,
    },
  };
}

/** For the `replay` option of an authority or a client. */
export function checkReplay<State, Input, Event>(
  fn: string,
  replay: Replay<State, Input, Event> | undefined,
  { players, inputBytes }: Setup<State, Input, Event>,
): void {
  const setup = replay?.internal?.setup;
  if (replay !== undefined && (setup?.players !== players || setup.inputBytes !== inputBytes)) {
    reject(fn, 'replay', 'a replay with the same players and inputs', replay, 'replay');
  }
}

/** Records a tick whose inputs are packed, and returns the checksum of `state`. */
export function recordRow<State, Input, Event>(
  replay: Movable<Replay<State, Input, Event>>,
  state: State,
  row: Uint8Array,
): number {
  const { setup, chapters, keyFrameEvery, keepTicks } = replay.internal;
  const last = chapters.at(-1);
  const isFull = !last || last.length === keyFrameEvery;
  const chapter = isFull ? addChapter(replay, state, last?.base) : last;
  const sum = checksum(saveTick(setup.game, state, replay.internal.scratch));
  if (chapter.length === 0) {
    chapter.rows = new Uint8Array(keyFrameEvery * setup.rowBytes);
    chapter.checks = new Uint8Array(keyFrameEvery);
  }
  chapter.rows.set(row, chapter.length * setup.rowBytes);
  chapter.checks[chapter.length++] = sum;
  replay.lastTick++;

  while (chapters.length > 1 && replay.lastTick - chapters[1].tick >= keepTicks) chapters.shift();
  replay.firstTick = chapters[0].tick;
  return sum;
}

/** Goes on from a state at `tick` that does not follow from what is recorded, and keeps all that. */
export function cutReplay<State, Input, Event>(
  replay: Movable<Replay<State, Input, Event>>,
  state: State,
  tick: number,
): void {
  replay.lastTick = tick;
  addChapter(replay, state, undefined);
  replay.firstTick = replay.internal.chapters[0].tick;
}

/** Forgets the steps after the one that leads to `tick`. A cut must follow. */
export function truncateReplay<State, Input, Event>(
  { internal }: Replay<State, Input, Event>,
  tick: number,
): void {
  internal.chapters = internal.chapters.filter((chapter) => chapter.tick < tick);
  internal.shown = undefined;
  const last = internal.chapters.at(-1);
  if (last) last.length = Math.min(last.length, tick - last.tick);
}

/** Plays `chapter` up to `tick`, going on from `from` where it can, and else reusing its state. */
export function playTo<State, Input, Event>(
  setup: Setup<State, Input, Event>,
  chapter: Chapter,
  tick: number,
  from: Playhead<State> | undefined,
): Playhead<State> {
  const { game, rowBytes } = setup;
  let head = from;
  if (head?.chapter !== chapter || head.tick > tick) {
    const hasBase = head?.chapter.base === chapter.base;
    const base = hasBase && head ? head.state : game.load(chapter.base, head?.state);
    head = { state: loadTick(game, chapter.keyFrame, base), chapter, tick: chapter.tick };
  }
  for (; head.tick < tick; head.tick++) {
    const at = (head.tick - chapter.tick) * rowBytes;
    game.drainEvents(head.state);
    game.step(head.state, unpackRow(setup, chapter.rows.subarray(at, at + rowBytes)));
  }
  return head;
}

function addChapter<State, Input, Event>(
  { lastTick, internal }: Replay<State, Input, Event>,
  state: State,
  base: Uint8Array | undefined,
): Chapter {
  const { setup } = internal;
  const chapter: Chapter = {
    tick: lastTick,
    isCut: !base,
    base: base ?? new Uint8Array(setup.game.save(state)),
    keyFrame: new Uint8Array(saveTick(setup.game, state)),
    length: 0,
    rows: new Uint8Array(),
    checks: new Uint8Array(),
  };
  const { length } = chapter.keyFrame;
  if (internal.scratch.length < length) internal.scratch = new Uint8Array(2 * length);
  internal.chapters.push(chapter);
  return chapter;
}

/** The chapter with the step that leads to `tick`, so that its events are made too, or a cut there. */
function chapterLeadingTo(chapters: readonly Chapter[], tick: number): Chapter {
  let index = chapters.length - 1;
  while (index > 0 && chapters[index].tick > tick) index--;
  const { isCut, tick: start } = chapters[index];
  return chapters[index > 0 && start === tick && !isCut ? index - 1 : index];
}
