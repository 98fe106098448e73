import { advanceClock, createClock, toFlicks, toSeconds } from '@hillock/core';
import { expect, test } from 'vitest';

test('in flicks, 0.1 + 0.2 is 0.3 and common rates divide a second', () => {
  expect(toSeconds(toFlicks(0.1) + toFlicks(0.2))).toBe(0.3);
  for (const rate of [30, 60, 64, 144, 240]) expect(toFlicks(1 / rate) * rate).toBe(toFlicks(1));
});

test.each([
  [60, 144],
  [60, 30],
  [64, 144],
  [59, 240],
])('a %i Hz clock fed a second of %i Hz frames runs exactly its rate', (rate, frames) => {
  const clock = createClock({ rate });
  let steps = 0;
  for (let frame = 0; frame < frames; frame++) steps += advanceClock(clock, 1 / frames);
  expect([steps, clock.alpha]).toEqual([rate, 0]);
});

test('alpha is the share of a step that is left over', () => {
  const clock = createClock();
  expect(advanceClock(clock, 1.25 / 60)).toBe(1);
  expect(clock.alpha).toBe(0.25);
});

test.each([5, 86_400])('after a pause of %i s it runs maxSteps and drops the rest', (pause) => {
  const clock = createClock();
  expect(advanceClock(clock, pause)).toBe(8);
  expect(advanceClock(clock, 1 / 60)).toBe(1);
});

test('mistakes name the argument and change nothing', () => {
  const clock = createClock({ rate: undefined });
  advanceClock(clock, 0.5 / 60);
  expect(() => advanceClock(clock, -1)).toThrow(/advanceClock: elapsed .* got -1/);
  expect(() => advanceClock(clock, NaN)).toThrow(RangeError);
  expect(() => advanceClock(clock, '1')).toThrow(TypeError);
  expect(clock.alpha).toBe(0.5);
  expect(() => createClock({ rate: 0 })).toThrow(/createClock: rate .*0/);
  expect(() => createClock({ maxSteps: 0.5 })).toThrow(/maxSteps/);
});

test('options that are no object are named as the mistake', () => {
  expect(() => createClock(30)).toThrow(/createClock: options .*30/);
});

test.each([33, 61, 59.94, 170])('a clock of %d Hz runs one step for each of its own dt', (rate) => {
  const clock = createClock({ rate });
  expect([0, 1, 2].map(() => advanceClock(clock, clock.dt))).toEqual([1, 1, 1]);
});

test('a clock with no limit catches up in full', () => {
  expect(advanceClock(createClock({ maxSteps: Infinity }), 10)).toBe(600);
});
