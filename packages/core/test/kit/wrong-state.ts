import { expect, test } from 'vitest';

/**
 * Tests that each named function, given something else for its state, throws a `TypeError` that
 * names it and `argument`. `before` holds the arguments that come before the state.
 */
export function testWrongState(api, argument, names, before = []) {
  test.each(names)(`%s names a wrong ${argument}`, (name) => {
    for (const wrong of [null, 7, {}, { internal: {} }]) {
      const call = () => api[name](...before, wrong);
      expect(call).toThrow(TypeError);
      expect(call).toThrow(`${name}: ${argument} `);
    }
  });
}
