import { checkInteger } from '../../internal/checks';
import { loadTick, type Setup } from '../game';
import { unpackRow } from '../rows';
import type { Playhead, Replay, Segment } from './replay';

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
  if (internal.segments.length === 0) throw new RangeError('seekReplay: nothing is recorded yet');
  checkInteger('seekReplay', 'tick', tick, firstTick, lastTick);
  if (disagreesAt !== null && tick >= disagreesAt && !replay.keyFrames.includes(tick)) {
    throw new RangeError(
      `seekReplay: this game stops agreeing with the recording at tick ${disagreesAt}, and tick ${tick} is not one of its keyFrames`,
    );
  }
  const segment = segmentLeadingTo(internal.segments, tick);
  const goal = Math.min(tick, segment.tick + segment.length);
  internal.shown = playTo(internal.setup, segment, goal, internal.shown);
  return internal.shown.state;
}

/** Plays `segment` up to `tick`, going on from `from` where it can, and else reusing its state. */
export function playTo<State>(
  setup: Setup<State>,
  segment: Segment,
  tick: number,
  from: Playhead<State> | undefined,
): Playhead<State> {
  const { game, rowBytes } = setup;
  let head = from;
  if (head?.segment !== segment || head.tick > tick) {
    const base =
      head && head.segment.base === segment.base
        ? head.state
        : game.load(segment.base, head?.state);
    head = { state: loadTick(game, segment.keyFrame, base), segment, tick: segment.tick };
  }
  for (; head.tick < tick; head.tick++) {
    const at = (head.tick - segment.tick) * rowBytes;
    game.drainEvents(head.state);
    game.step(head.state, unpackRow(setup, segment.rows.subarray(at, at + rowBytes)));
  }
  return head;
}

/** The segment with the step that leads to `tick`, so that its events are made too, or a cut there. */
function segmentLeadingTo(segments: readonly Segment[], tick: number): Segment {
  let index = segments.length - 1;
  while (index > 0 && segments[index].tick > tick) index--;
  const { isCut, tick: start } = segments[index];
  return segments[index > 0 && start === tick && !isCut ? index - 1 : index];
}
