import { createRandom, nextInt } from '@hillock/core';
import { createTestLink, defineInput } from '@hillock/core/rollback';
import { describe, expect, test } from 'vitest';

describe('defineInput', () => {
  const { idleInput, packInput, unpackInput, predictInput } = defineInput({
    dash: 'press',
    move: 'axis2',
    aim: 'angle',
    throttle: 'axis',
    block: 'hold',
  });
  const trip = (input) => unpackInput(packInput(input));

  test('rest is all zeros, in as few bytes as the controls need', () => {
    expect(idleInput).toEqual({ dash: false, move: [0, 0], aim: 0, throttle: 0, block: false });
    expect(packInput({})).toEqual(new Uint8Array(6));
    const nine = Object.fromEntries([...'abcdefghi'].map((name) => [name, 'hold']));
    expect(defineInput(nine).packInput({ a: true, i: true })).toEqual(Uint8Array.of(1, 1));
  });

  test('round values survive, and the rest are clamped or wrapped', () => {
    const input = { dash: true, move: [-1, 0.5], aim: Math.PI / 2, throttle: 0.1, block: true };
    expect(trip(input)).toEqual(input);
    expect(trip({ move: [7, -Infinity], aim: 2.5 * Math.PI, throttle: NaN })).toEqual({
      ...idleInput,
      move: [1, -1],
      aim: Math.PI / 2,
    });
    const angles = [-Math.PI, Math.PI, -1.5 * Math.PI, Infinity].map((aim) => trip({ aim }).aim);
    expect(angles).toEqual([Math.PI, Math.PI, Math.PI / 2, 0]);
    expect(trip({ throttle: -0.001 }).throttle).toBe(0);
  });

  test('any bytes give an input that packing then leaves alone', () => {
    const random = createRandom(1);
    for (let run = 0; run < 2000; run++) {
      const input = unpackInput(Uint8Array.from({ length: 6 }, () => nextInt(random, 256)));
      expect(
        Math.max(...input.move.map(Math.abs), Math.abs(input.aim) / Math.PI),
      ).toBeLessThanOrEqual(1);
      expect(trip(input)).toEqual(input);
    }
  });

  test('a prediction keeps what is held, and repeats no press', () => {
    const last = { dash: true, move: [1, 0], aim: 1, throttle: -1, block: true };
    expect(predictInput(last)).toEqual({ ...last, dash: false });
    expect(last.dash).toBe(true);
  });

  test('mistakes are named', () => {
    expect(() => defineInput({ move: 'axes2' })).toThrow(/move.*"axis2"/);
    expect(() => defineInput({ move: 'toString' })).toThrow(TypeError);
    expect(() => defineInput({})).toThrow(RangeError);
    expect(() => packInput({ move: { x: 1, y: 0 } })).toThrow(/move/);
    expect(() => packInput({ throttle: '1' })).toThrow(/throttle/);
    expect(() => packInput({ dahs: true })).toThrow(/"dash"/);
    expect(() => unpackInput(new Uint8Array(5))).toThrow(RangeError);
  });
});

describe('a test link', () => {
  /** Sends one message a tick, and gives the tick on which each arrived. */
  function carry(options) {
    const link = createTestLink(options);
    const arrivals = [];
    let tick = 0;
    for (; tick < 2100; tick++) {
      if (tick < 2000) link.send(tick, (sent) => arrivals.push({ sent, took: tick + 1 - sent }));
      link.advance(1 / 60);
    }
    return arrivals;
  }

  test('loses its share, the same each time', () => {
    const sent = (seed) => carry({ loss: 0.25, seed }).map(({ sent }) => sent);
    expect(Math.abs(sent(1).length - 1500)).toBeLessThan(80);
    expect(sent(1)).toEqual(sent(1));
    expect(sent(1)).not.toEqual(sent(2));
  });

  test('delays by latency and up to jitter more, and so reorders', () => {
    const arrivals = carry({ latency: 0.1, jitter: 0.05 });
    expect([...new Set(arrivals.map(({ took }) => took))].sort()).toEqual([7, 8, 9]);
    expect(arrivals.some(({ sent }, i) => sent < arrivals[i - 1]?.sent)).toBe(true);
    expect(carry({ latency: 0.1 }).every(({ took }) => took === 6)).toBe(true);
  });

  test('refuses milliseconds and percentages', () => {
    expect(() => createTestLink({ latency: 100 })).toThrow(/seconds/);
    expect(() => createTestLink({ loss: 25 })).toThrow(RangeError);
  });
});
