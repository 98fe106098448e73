import type { HasEvents } from '../../events';
import { emitTick, type TickEvent } from '../stream';

/**
 * Queues those of a tick's events that are news. `announced` holds what earlier plays of the tick gave.
 *
 * A tick played again makes much the same events, with details a little off. So each event given
 * before stands for the new one of its `type` that is most like it, and only the rest are news.
 */
export function announce<Event>(
  stream: HasEvents<TickEvent<Event>>,
  announced: Map<number, Event[]>,
  tick: number,
  events: readonly Event[],
): void {
  if (events.length === 0) return;
  const before = announced.get(tick) ?? [];
  const news = [...events];
  for (const old of before) {
    const likeness = news.map((event) => sharedFields(old, event));
    const best = Math.max(-1, ...likeness);
    if (best >= 0) news.splice(likeness.indexOf(best), 1);
  }
  emitTick(stream, tick, news);
  announced.set(tick, [...before, ...news]);
}

/** A value as text, for comparing. */
export function textOf(value: unknown): string {
  return JSON.stringify(value, (_, part) => (typeof part === 'bigint' ? `${part}n` : part));
}

/** How many fields two events agree on, or −1 when their types differ. */
function sharedFields(a: unknown, b: unknown): number {
  if (!isRecord(a) || !isRecord(b)) return a === b ? 0 : -1;
  if (a.type !== b.type) return -1;
  const agree = (key: string): boolean =>
    isRecord(a[key]) ? textOf(a[key]) === textOf(b[key]) : a[key] === b[key];
  return Object.keys(a).filter(agree).length;
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}
