import { createEventQueue, type EventQueue, emit } from '@hillock/core';
import { checkMaxEvents, reserveEvents, type Unlocked } from '@hillock/core/internal';

/** The events of a player or an animator. */
export interface Outbox {
  readonly events: EventQueue<unknown>;
  /** How many this step has had. The queue grows to hold them all. */
  stepEvents: number;
}

/** Where a playhead reports its markers and its end. */
export interface Listener {
  readonly outbox: Outbox;
  /** Fields that are copied into each event. */
  readonly origin: object;
}

/** The most events of one step that a queue grows to hold. */
const MAX_STEP_EVENTS = 100_000;

export function createOutbox(fn: string, maxEvents: number | undefined): Outbox {
  checkMaxEvents(fn, maxEvents);
  return { events: createEventQueue(maxEvents), stepEvents: 0 };
}

export function announce({ outbox, origin }: Listener, event: object): void {
  reserveEvents(outbox, Math.min(++outbox.stepEvents, MAX_STEP_EVENTS));
  emit(outbox, { ...event, ...origin });
}

/**
 * Of `cycles` that each have `perCycle` events, how many would be pushed out of the queue by the
 * later ones. Their events are counted as dropped, so that they need not be played.
 */
export function dropCycles({ events }: Outbox, cycles: number, perCycle: number): number {
  if (perCycle === 0) return cycles;
  const room = events.internal.canGrow ? MAX_STEP_EVENTS : events.internal.max;
  const dropped = Math.max(0, cycles - Math.ceil(room / perCycle));
  (events as Unlocked<typeof events>).dropped += dropped * perCycle;
  return dropped;
}
