import { checkInteger, checkList } from '../internal/checks';
import {
  type Movable,
  openSession,
  pack,
  type Session,
  type SessionOptions,
  unpackRow,
} from './game';

/** Options of `createReplay`. */
export interface ReplayOptions<State, Input, Event> extends SessionOptions<State, Input, Event> {
  /** Ticks between key frames, and so the most that a seek has to play. */
  keyFrameEvery?: number;
  /** It keeps at least this many of the latest ticks, and forgets older ones. */
  keepTicks?: number;
}

/** A recording in memory: key frames, and the inputs between them. */
export interface Replay<State, Input, Event> {
  /** The first and last ticks that `seekReplay` can reach. They are equal while it is empty. */
  readonly firstTick: number;
  readonly lastTick: number;
  /** Not API: it may change in any release. */
  readonly internal: {
    session: Session<State, Input, Event>;
    keyFrameEvery: number;
    keepTicks: number;
    chapters: { keyFrame: Uint8Array; rows: Uint8Array }[];
    shown: { state: State; tick: number } | undefined;
  };
}

/** What `createReplay` uses for a missing option. */
export const defaultReplayOptions: Readonly<{ keyFrameEvery: number; keepTicks: number }> =
  /* @__PURE__ */ Object.freeze({ keyFrameEvery: 120, keepTicks: Infinity });

/** Creates an empty replay. It starts from the state of the first `recordTick`. */
export function createReplay<State, Input, Event>(
  options: ReplayOptions<State, Input, Event>,
): Replay<State, Input, Event> {
  const session = openSession('createReplay', options);
  const {
    keyFrameEvery = defaultReplayOptions.keyFrameEvery,
    keepTicks = defaultReplayOptions.keepTicks,
  } = options;
  checkInteger('createReplay', 'keyFrameEvery', keyFrameEvery, 1, 10_000);
  if (keepTicks !== Infinity) checkInteger('createReplay', 'keepTicks', keepTicks, 1, 0xffffffff);
  return {
    firstTick: 0,
    lastTick: 0,
    internal: { session, keyFrameEvery, keepTicks, chapters: [], shown: undefined },
  };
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
  const { session, chapters, keyFrameEvery, keepTicks } = replay.internal;
  checkList('recordTick', 'inputs', inputs, 0, session.players);
  const row = session.idleRow.slice();
  inputs.forEach((input, seat) => {
    if (input === null || input === undefined) return;
    row.set(pack('recordTick', session, input), seat * session.inputBytes);
  });

  const place = (replay.lastTick - replay.firstTick) % keyFrameEvery;
  if (place === 0) {
    const keyFrame = Uint8Array.from(session.game.save(state));
    chapters.push({ keyFrame, rows: new Uint8Array(keyFrameEvery * session.rowBytes) });
  }
  chapters[chapters.length - 1].rows.set(row, place * session.rowBytes);
  const span: Movable<typeof replay> = replay;
  span.lastTick++;
  if (span.lastTick - span.firstTick >= keepTicks + keyFrameEvery) {
    chapters.shift();
    span.firstTick += keyFrameEvery;
  }
  return unpackRow(session, row);
}

/**
 * The game as it was at `tick`, in a state that belongs to the replay. Going on by one tick costs
 * one step, and leaves that step's events in the state.
 */
export function seekReplay<State, Input, Event>(
  replay: Replay<State, Input, Event>,
  tick: number,
): State {
  const { internal, firstTick, lastTick } = replay;
  const { session, chapters, keyFrameEvery } = internal;
  checkInteger('seekReplay', 'the recorded ticks', lastTick - firstTick, 1, Infinity);
  checkInteger('seekReplay', 'tick', tick, firstTick, lastTick);
  if (internal.shown?.tick === tick) return internal.shown.state;

  // The chapter of the step that leads to `tick`, so that its events are made too.
  const index = Math.floor(Math.max(tick - 1 - firstTick, 0) / keyFrameEvery);
  const { keyFrame, rows } = chapters[index];
  const start = firstTick + index * keyFrameEvery;
  let { shown } = internal;
  if (!shown || shown.tick < start || shown.tick > tick) {
    shown = internal.shown = { state: session.game.load(keyFrame, shown?.state), tick: start };
  }
  for (; shown.tick < tick; shown.tick++) {
    const at = (shown.tick - start) * session.rowBytes;
    session.game.drainEvents(shown.state);
    session.game.step(shown.state, unpackRow(session, rows.subarray(at, at + session.rowBytes)));
  }
  return shown.state;
}

/** Empties a replay. The next tick that it records is numbered `tick`. */
export function clearReplay<State, Input, Event>(
  replay: Replay<State, Input, Event>,
  tick = 0,
): void {
  checkInteger('clearReplay', 'tick', tick, 0, 0xffffffff);
  const span: Movable<typeof replay> = replay;
  span.firstTick = span.lastTick = tick;
  replay.internal.chapters.length = 0;
  if (replay.internal.shown) replay.internal.shown.tick = -1;
}
