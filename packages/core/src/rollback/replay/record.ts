import { checksum } from '../../hash';
import { checkList } from '../../internal/checks';
import type { Writable } from '../../internal/unlocked';
import { saveTick } from '../game';
import { pack, unpackRow } from '../rows';
import type { Replay, Segment } from './replay';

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

/** Records a tick whose inputs are packed, and returns the checksum of `state`. */
export function recordRow(replay: Writable<Replay>, state: unknown, row: Uint8Array): number {
  const { setup, segments, keyFrameEvery, keepTicks } = replay.internal;
  const last = segments.at(-1);
  const isFull = !last || last.length === keyFrameEvery;
  const segment = isFull ? addSegment(replay, state, last?.base) : last;
  const sum = checksum(saveTick(setup.game, state, replay.internal.scratch));
  if (segment.length === 0) {
    segment.rows = new Uint8Array(keyFrameEvery * setup.rowBytes);
    segment.checks = new Uint8Array(keyFrameEvery);
  }
  segment.rows.set(row, segment.length * setup.rowBytes);
  segment.checks[segment.length++] = sum;
  replay.lastTick++;

  while (segments.length > 1 && replay.lastTick - segments[1].tick >= keepTicks) segments.shift();
  replay.firstTick = segments[0].tick;
  return sum;
}

/** Goes on from a state at `tick` that does not follow from what is recorded, and keeps all that. */
export function cutReplay(replay: Writable<Replay>, state: unknown, tick: number): void {
  replay.lastTick = tick;
  addSegment(replay, state, undefined);
  replay.firstTick = replay.internal.segments[0].tick;
}

/** Forgets the steps after the one that leads to `tick`. A cut must follow. */
export function truncateReplay({ internal }: Replay, tick: number): void {
  internal.segments = internal.segments.filter((segment) => segment.tick < tick);
  internal.shown = undefined;
  const last = internal.segments.at(-1);
  if (last) last.length = Math.min(last.length, tick - last.tick);
}

function addSegment(
  { lastTick, internal }: Replay,
  state: unknown,
  base: Uint8Array | undefined,
): Segment {
  const { setup } = internal;
  const segment: Segment = {
    tick: lastTick,
    isCut: !base,
    base: base ?? new Uint8Array(setup.game.save(state)),
    keyFrame: new Uint8Array(saveTick(setup.game, state)),
    length: 0,
    rows: new Uint8Array(),
    checks: new Uint8Array(),
  };
  const { length } = segment.keyFrame;
  if (internal.scratch.length < length) internal.scratch = new Uint8Array(2 * length);
  internal.segments.push(segment);
  return segment;
}
