import {
  createSeats,
  describeAction,
  getControls,
  readActions,
  readInputs,
  readMenus,
  setGamepads,
  startRebind,
} from '@hillock/input';
import { describe, expect, test } from 'vitest';
import { pad, TICK } from './devices';

const poll = (seats, axes, down = []) => setGamepads(seats, [pad(0, { mapping: '', axes, down })]);

function join(axes, options) {
  const seats = createSeats(options);
  poll(seats, axes, [0]);
  return seats;
}

describe('an axis that reads 0 at first', () => {
  /** Radians a second that the view turns, after axis 2 has read `value` for `seconds`. */
  function hold(seats, value, seconds) {
    let yawDelta;
    for (let tick = 0; tick < seconds / TICK; tick++) {
      poll(seats, [0, 0, value, 0]);
      readMenus(seats, TICK);
      [{ yawDelta }] = readInputs(seats, TICK);
    }
    return Math.round(yawDelta / TICK);
  }

  test('is a lever once it has rested at an end for two seconds, wherever it is pulled to', () => {
    const seats = join([0, 0, 0, 0]);
    expect([hold(seats, -1, 1.9), hold(seats, -1, 0.2)]).toEqual([3, 0]);
    expect([hold(seats, 0, 0.1), hold(seats, 1, 3), hold(seats, -1, 1)]).toEqual([0, 0, 0]);
    startRebind(seats, 0, 'shoot');
    hold(seats, 1, 0.1);
    expect(getControls(seats, 0, 'shoot')).toEqual(['Lever2+']);
  });

  test('is a stick again once it rests near 0', () => {
    const seats = join([0, 0, 0, 0]);
    expect([hold(seats, 1, 3), hold(seats, 0.02, 0.5), hold(seats, -1, 1)]).toEqual([0, 0, 3]);
  });

  test('stays a stick if it is let go in time, or if the gamepad is standard', () => {
    const seats = join([0, 0, 0, 0]);
    expect([hold(seats, -1, 1.5), hold(seats, 0, TICK), hold(seats, -1, 1.5)]).toEqual([3, 0, 3]);
    const standard = createSeats();
    setGamepads(standard, [pad(0, { down: [0], axes: [0, 0, -1, 0] })]);
    expect([1, 2, 3].map(() => readInputs(standard, 2)[0].yawDelta)).toEqual([6, 6, 6]);
  });
});

describe('a D-pad that is one hat axis', () => {
  const hat = (eighth) => [0, 0, 0, 0, Math.fround(-1 + (eighth * 2) / 7)];
  const REST = 8;

  test.each([[hat(REST)], [[0, 0, 0, 0, 0]]])('steers menus and moves, from %j', (first) => {
    const seats = join(first, { actions: { move: 'axis2' }, square: ['move'] });
    const push = (eighth) => {
      poll(seats, hat(REST));
      poll(seats, hat(eighth));
      return [readMenus(seats, TICK)[0].direction, ...readActions(seats, TICK)[0].move];
    };
    expect([0, 2, 4, 6, REST].map(push)).toEqual([
      ['up', 0, 1],
      ['right', 1, 0],
      ['down', 0, -1],
      ['left', -1, 0],
      [null, 0, 0],
    ]);
    expect([1, 7].map((eighth) => push(eighth).slice(1))).toEqual([
      [1, 1],
      [-1, 1],
    ]);
  });

  test('rebinds as four controls', () => {
    const seats = join(hat(REST));
    const labels = [0, 2, 4, 6].map((eighth) => {
      startRebind(seats, 0, 'jump');
      poll(seats, hat(eighth));
      poll(seats, hat(REST));
      return describeAction(seats, 0, 'jump');
    });
    expect(labels).toEqual(['D-pad up', 'D-pad right', 'D-pad down', 'D-pad left']);
  });
});
