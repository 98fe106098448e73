import { expect } from 'vitest';

/** Fails unless the two lists of numbers are equally long and agree within `tolerance`. */
export function expectClose(actual, expected, tolerance = 1e-9) {
  expect(actual.length).toBe(expected.length);
  for (let i = 0; i < expected.length; i++) {
    if (!(Math.abs(actual[i] - expected[i]) <= tolerance)) {
      expect.fail(`[${i}] is ${actual[i]}, and should be within ${tolerance} of ${expected[i]}`);
    }
  }
}
