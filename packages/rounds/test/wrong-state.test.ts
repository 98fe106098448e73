import * as api from '@hillock/rounds';
import { testWrongState } from '@hillock/test-kit/wrong-state';

const OTHERS = ['createMatch', 'loadMatch', 'drainEvents', 'isFormatError'];
const functions = Object.entries(api).flatMap(([name, value]) =>
  typeof value === 'function' ? name : [],
);

testWrongState(
  api,
  'match',
  functions.filter((name) => !OTHERS.includes(name)),
);
testWrongState(api, 'into', ['loadMatch'], [new Uint8Array()]);
