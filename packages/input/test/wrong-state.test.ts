import * as root from '@hillock/input';
import * as dom from '@hillock/input/dom';
import { testWrongState } from '@hillock/test-kit/wrong-state';

const TAKE_NO_SEATS = [
  'createInput',
  'createSeats',
  'drainEvents',
  'fromButtons',
  'isFormatError',
  'parseInputSettings',
  'stringifyInputSettings',
];

const api = { ...root, ...dom };
const names = Object.keys(api).filter(
  (name) => typeof api[name] === 'function' && !TAKE_NO_SEATS.includes(name),
);
testWrongState(api, 'seats', names);
