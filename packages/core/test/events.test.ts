import { clearEvents, createEventQueue, drainEvents, emit } from '@hillock/core';
import { reserveEvents } from '@hillock/core/internal';
import { expect, test } from 'vitest';

function stateWith(count, maxEvents) {
  const state = { events: createEventQueue(maxEvents) };
  for (let n = 0; n < count; n++) emit(state, { type: 'counted', n });
  return state;
}
const numbers = (events) => events.map((event) => event.n);

test('events come out once, oldest first', () => {
  const state = stateWith(3);
  expect(numbers(drainEvents(state))).toEqual([0, 1, 2]);
  expect(drainEvents(state)).toEqual([]);
});

test('a full queue keeps the latest 128 and counts the rest', () => {
  const state = stateWith(300);
  expect(numbers(drainEvents(state))).toEqual(Array.from({ length: 128 }, (_, i) => 172 + i));
  expect(state.events.dropped).toBe(172);
  expect(numbers(drainEvents(stateWith(5, 2)))).toEqual([3, 4]);
});

test('draining into `out` replaces what it held', () => {
  const out = ['a', 'b', 'c'];
  expect(drainEvents(stateWith(1), out)).toBe(out);
  expect(out).toEqual([{ type: 'counted', n: 0 }]);
});

test('clearing forgets the events and the count of dropped ones', () => {
  const state = stateWith(5, 2);
  clearEvents(state);
  expect([drainEvents(state), state.events.dropped]).toEqual([[], 0]);
});

test('a queue that has wrapped round grows with its state, and keeps its order', () => {
  const state = { events: createEventQueue() };
  for (let i = 0; i < 130; i++) emit(state, i);
  reserveEvents(state, 200);
  for (let i = 130; i < 202; i++) emit(state, i);
  expect(drainEvents(state)).toEqual(Array.from({ length: 200 }, (_, i) => i + 2));
  expect(state.events.dropped).toBe(2);
});

test('a queue that was given a size keeps to it', () => {
  const state = { events: createEventQueue(2) };
  reserveEvents(state, 200);
  for (let i = 0; i < 5; i++) emit(state, i);
  expect(drainEvents(state)).toEqual([3, 4]);
});
