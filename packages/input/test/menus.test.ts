import {
  createSeats,
  keyDown,
  keyUp,
  readAnyMenu,
  readInputs,
  readMenus,
  setGamepads,
} from '@hillock/input';
import { expect, test } from 'vitest';
import { EAST, pad, SOUTH, TICK, tap, withKeyboard, withPads } from './devices';

const direction = (seats, dt = TICK) => readMenus(seats, dt)[0].direction;

test.each([30, 60, 120])('a held direction repeats after 0.4 s, every 0.1 s, at %i Hz', (rate) => {
  const seats = withKeyboard();
  keyDown(seats, 'KeyS');
  const times = [];
  for (let frame = 0; frame <= rate * 0.7; frame++) {
    if (direction(seats, 1 / rate) === 'down') times.push(frame / rate);
  }
  expect(times).toEqual([0, 0.4, 0.5, 0.6, 0.7]);
});

test('a long frame gives one step, and a tap gives one too', () => {
  const seats = withKeyboard();
  keyDown(seats, 'KeyA');
  expect([direction(seats), direction(seats, 5), direction(seats)]).toEqual(['left', 'left', null]);
  keyUp(seats, 'KeyA');
  tap(seats, 'KeyW');
  expect([direction(seats), direction(seats, 5)]).toEqual(['up', null]);
});

test('the latest key wins, and the one still held takes over', () => {
  const seats = withKeyboard();
  keyDown(seats, 'KeyA');
  direction(seats);
  keyDown(seats, 'KeyS');
  expect([direction(seats), direction(seats, 0.4)]).toEqual(['down', 'down']);
  keyUp(seats, 'KeyS');
  expect([direction(seats), direction(seats, 0.4)]).toEqual([null, 'left']);
});

test('a slanted or trembling stick steps once, where it leans most', () => {
  const seats = withPads();
  const steps = [
    [0.3, 0.4],
    [0.4, 0.55],
    [0.4, 0.45],
    [0.55, 0.8],
  ].map(([x, y]) => {
    setGamepads(seats, [pad(0, { axes: [x, y, 0, 0] })]);
    return direction(seats);
  });
  expect(steps).toEqual([null, 'down', null, null]);
});

test('each seat has its own reading, which ticks do not use up', () => {
  const seats = withPads(['Pad', 'Pad']);
  setGamepads(seats, [pad(0, { down: [SOUTH, 12] }), pad(1, { down: [EAST] })]);
  readInputs(seats, TICK);
  expect(readMenus(seats, TICK)).toEqual([
    { direction: 'up', confirm: true, back: false },
    { direction: null, confirm: false, back: true },
  ]);
  expect(readMenus(seats, TICK)).toMatchObject([{ confirm: false }, { back: false }]);
});

test("arrows and Enter steer the keyboard's menu while nobody sits at them", () => {
  const seats = withKeyboard();
  seats.joinable = false;
  keyDown(seats, 'ArrowDown');
  tap(seats, 'Enter');
  expect(readMenus(seats, TICK)).toEqual([{ direction: 'down', confirm: true, back: false }]);
  expect(readInputs(seats, TICK)[0]).toMatchObject({ moveZ: 0, jump: false });
});

test('anyone steers a title screen, with no seat', () => {
  const seats = createSeats({ joinable: false });
  setGamepads(seats, [pad(0, { down: [15] })]);
  tap(seats, 'Space');
  expect(readAnyMenu(seats, TICK)).toEqual({ direction: 'right', confirm: true, back: false });
  expect(readMenus(seats, TICK)).toEqual([]);
});

test('the right stick scrolls, by its tilt and the time', () => {
  const seats = withPads();
  setGamepads(seats, [pad(0, { axes: [0, 0, 0, 1] })]);
  const out = readMenus(seats, 0.25);
  expect(out[0].scroll).toEqual([0, 0.25]);
  setGamepads(seats, [pad(0, { axes: [0, 0, 0, 0.1] })]);
  expect(readMenus(seats, 0.25, out)[0].scroll).toBeUndefined();
});
