// A replay to a file and back. A file has few key frames, so opening one plays it through: that
// makes the rest again, and shows whether this game still plays as the one that recorded it did.
import { createFormatError, isFormatError } from '../../format-error';
import { checksum } from '../../hash';
import { checkBytes, checkString, reject } from '../../internal/checks';
import type { Writable } from '../../internal/unlocked';
import { type Game, saveTick } from '../game';
import { unpackRow } from '../rows';
import { concat, type KeyFrame, type Recording, readFile, writeFile } from './file';
import { cutReplay, recordRow, truncateReplay } from './record';
import {
  emptyReplay,
  type Playhead,
  type Replay,
  type ReplayOptions,
  type Segment,
} from './replay';
import { playTo } from './seek';

/** A file has about this many key frames, and fewer where they would outweigh its inputs. */
const KEY_FRAMES = 16;
const TICKS_PER_KEY_FRAME_BYTE = 2;

/** The replay as a small file, which `loadReplay` opens in this release or any later one. */
export function saveReplay(replay: Replay): Uint8Array<ArrayBuffer> {
  if (!replay?.internal?.segments) reject('saveReplay', 'replay', 'a replay', replay, 'replay');
  const { players, version, note } = replay;
  const { setup, segments, file } = replay.internal;
  checkString('saveReplay', 'replay.note', note);
  if (file) return writeFile({ ...readFile(file), note });
  const { rowBytes } = setup;
  return writeFile({
    version,
    note,
    players,
    rowBytes,
    keyFrames: chooseKeyFrames(replay),
    rows: concat(segments.map(({ rows, length }) => rows.subarray(0, length * rowBytes))),
    checks: concat(segments.map(({ checks, length }) => checks.subarray(0, length))),
    checkBits: 8,
  });
}

/**
 * Opens a replay file, with as many players as it has. Bad bytes throw a `FormatError`. A file from
 * another version of the game opens too: see `disagreesAt`.
 */
export function loadReplay<State, Input, Event>(
  bytes: Uint8Array,
  options: ReplayOptions<State, Input, Event>,
): Replay<State, Input, Event> {
  const fn = 'loadReplay';
  checkBytes(fn, 'bytes', bytes);
  // A mistake in the options is reported whatever the file holds.
  emptyReplay(fn, options);
  const recording = readFile(bytes);
  const { players, version, note, keyFrames } = recording;
  const whole = { ...options, players, keepTicks: Infinity };
  const replay: Writable<Replay<State, Input, Event>> = emptyReplay(fn, whole);
  const { game } = replay.internal.setup;

  let state: unknown;
  let played = 0;
  for (const [index, frame] of keyFrames.entries()) {
    const follows = replay.disagreesAt === null && keyFrames[index - 1]?.length > 0;
    state = loadKeyFrame(game, frame, state);
    if (!follows) cutReplay(replay, state, frame.tick);
    if (frame.length > 0 && replay.disagreesAt === null) {
      replay.disagreesAt = playThrough(replay, state, recording, index, played);
      if (replay.disagreesAt !== null) truncateReplay(replay, replay.disagreesAt);
    }
    played += frame.length;
  }
  replay.keyFrames = [...new Set(keyFrames.map(({ tick }) => tick))];
  if (replay.disagreesAt !== null) replay.internal.file = new Uint8Array(bytes);
  return Object.assign(replay, { version, note });
}

function chooseKeyFrames(replay: Replay): KeyFrame[] {
  const { setup, segments } = replay.internal;
  const frames: KeyFrame[] = [];
  let head: Playhead | undefined;
  function keep(segment: Segment, tick: number): void {
    head = playTo(setup, segment, tick, head);
    const save = new Uint8Array(setup.game.save(head.state));
    frames.push({ tick, length: 0, save, checksum: checksum(saveTick(setup.game, head.state)) });
  }

  const spacing = (replay.lastTick - replay.firstTick) / KEY_FRAMES;
  for (const [index, segment] of segments.entries()) {
    const last = frames.at(-1);
    const gap = Math.max(spacing, segment.base.length * TICKS_PER_KEY_FRAME_BYTE);
    if (!last || segment.isCut || last.length >= gap) keep(segment, segment.tick);
    frames[frames.length - 1].length += segment.length;
    const isEnd = segments[index + 1]?.isCut ?? true;
    if (isEnd && frames[frames.length - 1].length > 0) keep(segment, segment.tick + segment.length);
  }
  return frames;
}

/**
 * Records the ticks from key frame `index` to the next, which are the rows from `firstRow` on.
 * Returns the first tick at which the game does not agree with them, or `null`.
 */
function playThrough(
  replay: Replay,
  state: unknown,
  { keyFrames, rows, rowBytes, checks, checkBits }: Recording,
  index: number,
  firstRow: number,
): number | null {
  const { setup } = replay.internal;
  const { game } = setup;
  const [start, end] = [keyFrames[index], keyFrames[index + 1]];
  if (rowBytes !== setup.rowBytes) return start.tick + 1;
  // A version that saves in another layout has other checksums, yet may play just the same.
  const hasSameLayout = checksum(saveTick(game, state)) === start.checksum;
  const expected = checksum(saveTick(game, loadKeyFrame(game, end)));
  const mask = (1 << checkBits) - 1;

  let agreed = start.tick;
  try {
    for (let i = 0; i < start.length; i++) {
      const row = rows.subarray((firstRow + i) * rowBytes, (firstRow + i + 1) * rowBytes);
      const check = recordRow(replay, state, row) & mask;
      if (hasSameLayout && check !== checks[firstRow + i]) return agreed + 1;
      if (hasSameLayout) agreed = start.tick + i;
      game.step(state, unpackRow(setup, row));
      game.drainEvents(state);
    }
    return checksum(saveTick(game, state)) === expected ? null : agreed + 1;
  } catch {
    // Inputs from another version can lead where this one cannot go.
    return agreed + 1;
  }
}

function loadKeyFrame(game: Game, { save, tick }: KeyFrame, into?: unknown): unknown {
  try {
    return game.load(save, into);
  } catch (error) {
    const code = isFormatError(error) ? error.code : 'invalid-value';
    const message = `loadReplay: this game cannot load the key frame at tick ${tick}. ${error}`;
    throw createFormatError(code, message, { offset: 0 });
  }
}
