import * as api from '@hillock/core';
import { testWrongState } from '@hillock/test-kit/wrong-state';
import { expect, test } from 'vitest';

testWrongState(api, 'clock', ['advanceClock']);
testWrongState(api, 'state', ['drainEvents']);
testWrongState(api, 'out', ['drainEvents'], [{ events: api.createEventQueue() }]);
testWrongState(api, 'random', ['saveRandom']);
testWrongState(api, 'into', ['loadRandom'], [new Uint8Array()]);

test('signed bytes, which would hash wrongly, are no Uint8Array', () => {
  expect(() => api.checksum(Int8Array.of(-1))).toThrow(/checksum: bytes .*Uint8Array/);
});
