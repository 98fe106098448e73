// Playback in whole flicks, shared by clip players and animators.
import { type EventQueue, emit } from '@hillock/core';
import { reserveEvents } from '@hillock/core/internal';
import type { MarkerTable } from '../markers';
import type { WrapMode } from '../wrap';

/** The fastest playback. An hour's step at this speed is still an exact number of flicks. */
export const MAX_SPEED = 1000;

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

/** Where markers and the end are reported. */
export interface Listener {
  readonly events: EventQueue<unknown>;
  /** Fields that are copied into each event. */
  origin: object;
  /** How many events this step has had. The queue grows to hold them all. */
  stepEvents: number;
}

/** The most events of one step that a queue grows to hold. */
const MAX_STEP_EVENTS = 100_000;

export function announce(listener: Listener, event: object): void {
  reserveEvents(listener, Math.min(++listener.stepEvents, MAX_STEP_EVENTS));
  emit(listener, { ...event, ...listener.origin });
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
  if (head.speed !== head.steadySpeed || head.steadyTime * Math.abs(head.speed) > 2 ** 50) {
    head.steadySpeed = head.speed;
    head.steadyTime = 0;
  }
  const pace = Math.abs(head.speed);
  let left = Math.round((head.steadyTime + flicks) * pace) - Math.round(head.steadyTime * pace);
  head.steadyTime += flicks;
  if (left === 0) return;

  const { length, wrap } = head;
  const period = wrap === 'repeat' ? length : 2 * length;
  const sign = head.speed > 0 ? 1 : -1;
  for (;;) {
    const direction = sign * head.heading;
    const start = head.position;
    const end = direction > 0 ? length : 0;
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

    if (wrap === 'clamp' || length === 0) {
      if (wrap === 'clamp' && !head.finished) {
        head.finished = true;
        if (to) announce(to, { type: 'finished' });
      }
      return;
    }
    if (wrap === 'repeat') {
      head.position = length - end;
      head.loops += direction;
      head.isFresh = !head.isLastPass;
    } else {
      head.heading *= -1;
    }

    // Whole cycles whose events would be pushed out of the queue anyway are only counted.
    const perCycle = to ? countPerCycle(head, table) : 0;
    const heard = to && perCycle > 0 ? Math.ceil(countRoom(to) / perCycle) : 0;
    const skipped = Math.max(0, Math.floor(left / period) - heard);
    left -= skipped * period;
    if (wrap === 'repeat') head.loops += skipped * direction;
    if (to) (to.events as { dropped: number }).dropped += skipped * perCycle;
  }
}

function countRoom({ events }: Listener): number {
  return events.internal.canGrow ? MAX_STEP_EVENTS : events.internal.max;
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
