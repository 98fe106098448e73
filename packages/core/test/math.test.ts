import { atan2, cos, exp, sin, wrapAngle } from '@hillock/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';

function worstError(from, to, error) {
  let worst = 0;
  for (let i = 0; i <= 100_003; i++)
    worst = Math.max(worst, error(from + ((to - from) * i) / 100_003));
  return worst;
}

test.each([7, 1e4])('sin and cos are within 1e-15 of the engine’s up to ±%d', (limit) => {
  expect(worstError(-limit, limit, (x) => Math.abs(sin(x) - Math.sin(x)))).toBeLessThan(1e-15);
  expect(worstError(-limit, limit, (x) => Math.abs(cos(x) - Math.cos(x)))).toBeLessThan(1e-15);
});

test('any finite angle gives a point on the unit circle', () => {
  const angle = fc.double({ noNaN: true, noDefaultInfinity: true });
  fc.assert(
    fc.property(angle, (x) => Math.abs(sin(x) ** 2 + cos(x) ** 2 - 1) < 1e-14),
    { seed: 1, numRuns: 2000 },
  );
});

test('atan2 is within 2e-15 all round the circle, at any scale', () => {
  for (const scale of [1e-300, 1, 1e300]) {
    const error = (angle) => {
      const [y, x] = [Math.sin(angle) * scale, Math.cos(angle) * scale];
      return Math.abs(atan2(y, x) - Math.atan2(y, x));
    };
    expect(worstError(1e-9 - Math.PI, Math.PI, error)).toBeLessThan(2e-15);
  }
});

test('exp is within 1e-15, relative, wherever the result is a normal number', () => {
  expect(worstError(-708, 709.7, (x) => Math.abs(exp(x) / Math.exp(x) - 1))).toBeLessThan(1e-15);
});

test('the simple cases are exact', () => {
  expect([sin(0), cos(0), exp(0), sin(Math.PI / 2), cos(Math.PI)]).toEqual([0, 1, 1, 1, -1]);
  expect([atan2(0, 1), atan2(1, 0), atan2(0, -1)]).toEqual([0, Math.PI / 2, Math.PI]);
  expect([atan2(1, Infinity), atan2(Infinity, Infinity)]).toEqual([0, Math.PI / 4]);
  expect([exp(-Infinity), exp(Infinity), exp(709.9), exp(-745)]).toEqual([
    0,
    Infinity,
    Infinity,
    5e-324,
  ]);
});

test('NaN stays NaN', () => {
  const results = [sin(NaN), cos(Infinity), exp(NaN), atan2(NaN, 1), atan2(1, NaN)];
  expect(results).toEqual([NaN, NaN, NaN, NaN, NaN]);
});

test('the sign of zero changes no angle', () => {
  expect([atan2(-0, -1), atan2(0, -0), atan2(-0, -0)]).toEqual([Math.PI, 0, 0]);
});

test('a wrapped angle points the same way, within ±π', () => {
  fc.assert(
    fc.property(fc.double({ min: -1e3, max: 1e3, noNaN: true }), (angle) => {
      const wrapped = wrapAngle(angle);
      expect(Math.abs(wrapped)).toBeLessThanOrEqual(Math.PI);
      expect(Math.sin(wrapped)).toBeCloseTo(Math.sin(angle), 11);
      expect(Math.cos(wrapped)).toBeCloseTo(Math.cos(angle), 11);
    }),
    { seed: 1 },
  );
});
