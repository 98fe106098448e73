// A game's events, each with its tick.
import { createEventQueue, emit, type HasEvents, reserveEvents } from '../events';

/** One of the game's events, and the tick whose step made it. */
export interface TickEvent<Event> {
  readonly tick: number;
  readonly event: Event;
}

/** How many ticks of events a stream has room for, unless it is given a `maxEvents`. */
const STREAM_TICKS = 4096;

export function createStream<Event>(maxEvents?: number): HasEvents<TickEvent<Event>> {
  return { events: createEventQueue(maxEvents) };
}

/** Queues a tick's events. One message can bring many ticks, so there is room for many like it. */
export function emitTick<Event>(
  stream: HasEvents<TickEvent<Event>>,
  tick: number,
  events: readonly Event[],
): void {
  if (events.length === 0) return;
  reserveEvents(stream, STREAM_TICKS * events.length);
  for (const event of events) emit(stream, { tick, event });
}
