// Playback in whole flicks, shared by clip players and animators.
import type { MarkerTable } from '../markers';
import type { WrapMode } from '../wrap';
import { announce, dropCycles, type Listener } from './events';

/** The fastest playback. An hour's step at this speed is still an exact number of flicks. */
export const MAX_SPEED = 1000;

/** This many flicks, with one more step, are still counted exactly. */
const MAX_EXACT_DISTANCE = 2 ** 50;

export interface Playhead {
  /** The timeline, and the place on it from 0 to `length`. */
  length: number;
  wrap: WrapMode;
  position: number;
  /** −1 on the way back of a ping-pong. */
  heading: number;
  /** It has not moved since it was placed, so a marker right under it is still due. */
  isFresh: boolean;
  /** Its state is left at the end of this pass, so the marker that opens the next is not due. */
  isLastPass: boolean;
  finished: boolean;
  /** Flicks of the timeline for each flick of time. */
  speed: number;
  /** Distance is rounded from all the time spent at one speed, so the size of steps is no matter. */
  steadySpeed: number;
  steadyTime: number;
  /** Where the last advance began, and the ends that it looped over (negative backwards). */
  from: number;
  loops: number;
}

export function createPlayhead(length: number, wrap: WrapMode): Playhead {
  return {
    length,
    wrap,
    position: 0,
    heading: 1,
    isFresh: true,
    isLastPass: false,
    finished: false,
    speed: 1,
    steadySpeed: 1,
    steadyTime: 0,
    from: 0,
    loops: 0,
  };
}

/** Jumps to a time in flicks, wrapped as sampling would wrap it. A repeat may sit on its end. */
export function placePlayhead(head: Playhead, flicks: number): void {
  const { length, wrap } = head;
  let position = flicks;
  if (wrap === 'clamp' || length === 0) {
    position = Math.min(Math.max(flicks, 0), length);
  } else if (flicks < 0 || flicks > length) {
    const period = wrap === 'repeat' ? length : 2 * length;
    position = ((flicks % period) + period) % period;
  }
  head.heading = position > length ? -1 : 1;
  head.position = position > length ? 2 * length - position : position;
  head.isFresh = true;
  head.finished = false;
  head.steadyTime = 0;
}

/** Plays on by `flicks` at `head.speed`. With no listener, markers pass in silence. */
export function advancePlayhead(
  head: Playhead,
  flicks: number,
  table: MarkerTable,
  to: Listener | null,
): void {
  head.from = head.position;
  head.loops = 0;
  let left = measureDistance(head, flicks);
  if (left === 0) return;

  for (;;) {
    const direction = Math.sign(head.speed) * head.heading;
    const end = direction > 0 ? head.length : 0;
    const start = head.position;
    const move = Math.min(left, Math.abs(end - start));
    head.position += direction * move;
    left -= move;
    if (to && table.positions.length > 0) {
      const first = head.isFresh ? start : start + direction;
      announceMarkers(table, first, head.position, direction, to);
    }
    head.isFresh = false;
    if (move > 0) head.finished = false;
    if (head.position !== end) return;
    if (head.wrap === 'clamp') finish(head, to);
    if (head.wrap === 'clamp' || head.length === 0) return;

    const period = head.wrap === 'repeat' ? head.length : 2 * head.length;
    const cycles = Math.floor(left / period);
    const skipped = to ? dropCycles(to.outbox, cycles, countPerCycle(head, table)) : cycles;
    left -= skipped * period;
    if (head.wrap === 'repeat') {
      head.position = head.length - end;
      head.loops += (1 + skipped) * direction;
      head.isFresh = !head.isLastPass;
    } else {
      head.heading *= -1;
    }
  }
}

/** How many flicks of its timeline the playhead covers in `flicks` of time. */
function measureDistance(head: Playhead, flicks: number): number {
  const pace = Math.abs(head.speed);
  if (head.speed !== head.steadySpeed || head.steadyTime * pace > MAX_EXACT_DISTANCE) {
    head.steadySpeed = head.speed;
    head.steadyTime = 0;
  }
  const before = Math.round(head.steadyTime * pace);
  head.steadyTime += flicks;
  return Math.round(head.steadyTime * pace) - before;
}

function finish(head: Playhead, to: Listener | null): void {
  if (to && !head.finished) announce(to, { type: 'finished' });
  head.finished = true;
}

/** Announces the markers from `first` to `last`, both included, in the order that they are met. */
function announceMarkers(
  { markers, positions }: MarkerTable,
  first: number,
  last: number,
  direction: number,
  to: Listener,
): void {
  for (let met = 0; met < positions.length; met++) {
    const i = direction > 0 ? met : positions.length - 1 - met;
    if ((positions[i] - last) * direction > 0) return;
    if ((positions[i] - first) * direction >= 0) {
      announce(to, { type: 'marker', name: markers[i].name, time: markers[i].time });
    }
  }
}

/** A ping-pong passes each marker twice, but turns on those at its ends. */
function countPerCycle({ wrap, length }: Playhead, { positions }: MarkerTable): number {
  let count = positions.length;
  for (let i = 0; wrap === 'ping-pong' && i < positions.length; i++) {
    if (positions[i] > 0 && positions[i] < length) count++;
  }
  return count;
}
