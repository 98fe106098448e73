import { checkMaxEvents, MAX_EVENTS, reject } from './internal/checks';

/** What happened since the last `drainEvents`. When it is full, the oldest event makes room. */
export interface EventQueue<Event> {
  /** How many events were lost because the queue was full. */
  readonly dropped: number;
  /** Not API: it may change in any release. */
  readonly internal: {
    ring: (Event | undefined)[];
    first: number;
    count: number;
    max: number;
    canGrow: boolean;
  };
}

/** Any state that queues events. */
export interface HasEvents<Event> {
  readonly events: EventQueue<Event>;
}

/** Creates the queue for a state's `events` field. It keeps the latest `maxEvents`, or 128. */
export function createEventQueue<Event>(maxEvents?: number): EventQueue<Event> {
  checkMaxEvents('createEventQueue', maxEvents);
  const canGrow = maxEvents === undefined;
  return { dropped: 0, internal: { ring: [], first: 0, count: 0, max: maxEvents ?? 128, canGrow } };
}

/**
 * Lets the queue keep `count` events, unless it was given a `maxEvents`. A state calls this as it
 * grows, with the most that one step can emit. Room that is never used costs nothing.
 */
export function reserveEvents(state: HasEvents<unknown>, count: number): void {
  const queue = state.events.internal;
  if (!queue.canGrow || count <= queue.max || queue.max === MAX_EVENTS) return;
  if (queue.first > 0) queue.ring = queue.ring.splice(queue.first).concat(queue.ring);
  queue.first = 0;
  queue.max = Math.min(count, MAX_EVENTS);
}

/** Queues an event for the host to drain. */
export function emit<Event>(state: HasEvents<Event>, event: NoInfer<Event>): void {
  const queue = state.events.internal;
  queue.ring[(queue.first + queue.count) % queue.max] = event;
  if (queue.count < queue.max) {
    queue.count++;
  } else {
    queue.first = (queue.first + 1) % queue.max;
    (state.events as { dropped: number }).dropped++;
  }
}

/** Takes the queued events of any package's state, oldest first. They replace the contents of `out`. */
export function drainEvents<Event>(state: HasEvents<Event>, out: NoInfer<Event>[] = []): Event[] {
  const queue = state?.events?.internal;
  if (!queue) reject('drainEvents', 'state', 'a state with events', state, 'state');
  if (!Array.isArray(out)) reject('drainEvents', 'out', 'a list', out, 'list');
  for (let i = 0; i < queue.count; i++) {
    const at = (queue.first + i) % queue.max;
    out[i] = queue.ring[at] as Event;
    queue.ring[at] = undefined;
  }
  if (out.length !== queue.count) out.length = queue.count;
  queue.first = queue.count = 0;
  return out;
}

/** Empties the queue and resets its `dropped` count. */
export function clearEvents(state: HasEvents<unknown>): void {
  const queue = state.events.internal;
  if (queue.count > 0) queue.ring.fill(undefined);
  queue.first = queue.count = 0;
  (state.events as { dropped: number }).dropped = 0;
}
