import {
  assignSeat,
  compactSeats,
  createInput,
  createSeats,
  drainEvents,
  joinSeat,
  keyDown,
  keyUp,
  leaveSeat,
  mouseDown,
  readInputs,
  readMenus,
  setGamepads,
} from '@hillock/input';
import { describe, expect, test } from 'vitest';
import { devices, pad, SOUTH, TICK, tap, WEST, withKeyboard, withPads } from './devices';

describe('joining', () => {
  test('devices take seats in the order they are pressed', () => {
    const seats = createSeats();
    expect(readInputs(seats, TICK)).toEqual([]);
    setGamepads(seats, [null, pad(1, { down: [SOUTH] }), pad(2, { axes: [1, 1, 0, 0] })]);
    tap(seats, 'KeyQ');
    tap(seats, 'Enter');
    expect(drainEvents(seats)).toEqual([
      { type: 'joined', seat: 0, device: 'gamepad1' },
      { type: 'joined', seat: 1, device: 'keyboard' },
      { type: 'joined', seat: 2, device: 'keyboard2' },
    ]);
    expect(seats.list[2]).toEqual({ taken: true, connected: true, device: 'keyboard2' });
    expect(seats.list[3]).toEqual({ taken: false, connected: false, device: null });
    expect(seats.lastDevice).toBe('keyboard2');
  });

  test.each([
    ['Space', (seats) => keyDown(seats, 'Space')],
    ['a click', (seats) => mouseDown(seats, 0)],
    ['two buttons at once', (seats) => setGamepads(seats, [pad(0, { down: [SOUTH, WEST] })])],
  ])('the joining press does nothing else: %s', (_, hold) => {
    const seats = createSeats();
    for (let i = 0; i < 2; i++) {
      hold(seats);
      expect(readInputs(seats, TICK)).toEqual([createInput()]);
      expect(readMenus(seats, 1)).toEqual([{ direction: null, confirm: false, back: false }]);
    }
  });

  test('the joining key works once it has been released', () => {
    const seats = withKeyboard();
    keyDown(seats, 'Space');
    expect(readInputs(seats, TICK)).toEqual([createInput({ jump: true, jumpHeld: true })]);
  });

  test('a movement key joins and moves, and leaves the menu alone', () => {
    const seats = createSeats();
    keyDown(seats, 'KeyW');
    expect(readInputs(seats, TICK)[0].moveZ).toBe(-1);
    for (let i = 0; i < 3; i++) expect(readMenus(seats, 1)[0].direction).toBe(null);
  });

  test.each(['Escape', 'Tab', 'AltLeft', 'MetaRight', 'F5'])('%s takes no seat', (code) => {
    const seats = createSeats();
    tap(seats, code);
    expect(devices(seats)).toEqual([]);
  });

  test('nobody joins closed or full seats, or with a button held from before', () => {
    const seats = createSeats({ max: 1 });
    seats.joinable = false;
    setGamepads(seats, [pad(0, { down: [SOUTH] })]);
    seats.joinable = true;
    setGamepads(seats, [pad(0, { down: [SOUTH] })]);
    expect(devices(seats)).toEqual([]);
    tap(seats, 'Space');
    tap(seats, 'Enter');
    expect(devices(seats)).toEqual(['keyboard']);
    expect(joinSeat(seats, 'touch')).toEqual({ ok: false, reason: 'no-free-seat' });
    expect(joinSeat(seats, 'keyboard')).toEqual({ ok: true, seat: 0 });
  });

  test('eight gamepads each get their own input', () => {
    const seats = withPads(Array(8).fill('Pad'));
    const pads = seats.list.map((_, i) => pad(i, { down: i === 5 ? [SOUTH] : [] }));
    setGamepads(seats, pads);
    expect(readInputs(seats, TICK).map((input) => input.jump)).toEqual(pads.map((_, i) => i === 5));
  });
});

describe('with a splitKey', () => {
  test('one person has all the keys, whichever they press first', () => {
    const seats = createSeats({ splitKey: 'ShiftRight' });
    for (const code of ['Enter', 'Space', 'Enter', 'ArrowDown']) tap(seats, code);
    readInputs(seats, TICK);
    for (const code of ['KeyW', 'ArrowRight', 'Mouse0']) keyDown(seats, code);
    expect(devices(seats)).toEqual(['keyboard']);
    const [{ moveX, moveZ, shoot }] = readInputs(seats, TICK);
    expect([moveX > 0, moveZ < 0, shoot]).toEqual([true, true, true]);
  });

  test('a second person joins by it, and whoever is left has all the keys again', () => {
    const seats = withKeyboard({ splitKey: 'ShiftRight' });
    tap(seats, 'ShiftRight');
    keyDown(seats, 'ArrowRight');
    expect(readInputs(seats, TICK)).toEqual([createInput(), createInput({ moveX: 1 })]);
    leaveSeat(seats, 0);
    expect([compactSeats(seats), devices(seats)]).toEqual([1, ['keyboard']]);
  });

  test('in play it is only a key', () => {
    const seats = withKeyboard({ splitKey: 'ShiftRight' });
    seats.joinable = false;
    tap(seats, 'ShiftRight');
    expect(readInputs(seats, TICK)).toEqual([createInput({ shoot: true })]);
  });
});

test('compacting frees the seats of unplugged gamepads, and closes the gaps', () => {
  const seats = withPads(['A', 'B', 'C']);
  tap(seats, 'Space');
  setGamepads(seats, [null, pad(1, { id: 'B' })]);
  expect(compactSeats(seats)).toBe(2);
  expect(seats.list.slice(0, 3).map(({ device }) => device)).toEqual([
    'gamepad1',
    'keyboard',
    null,
  ]);
  drainEvents(seats);
  compactSeats(seats);
  expect(drainEvents(seats)).toEqual([]);
});

test('no event is lost when 64 gamepads join, drop out and come back between two drains', () => {
  const seats = createSeats({ max: 64 });
  const pads = seats.list.map((_, index) => pad(index, { down: [SOUTH] }));
  for (const list of [pads, [], pads]) setGamepads(seats, list);
  expect(drainEvents(seats)).toHaveLength(192);
});

describe('assigning and leaving', () => {
  test('an empty seat below a taken one is idle, and is the next to be taken', () => {
    const seats = withKeyboard();
    tap(seats, 'Enter');
    keyDown(seats, 'KeyD');
    leaveSeat(seats, 0);
    leaveSeat(seats, 0);
    expect(readInputs(seats, TICK)).toEqual([createInput(), createInput()]);
    setGamepads(seats, [pad(0, { down: [SOUTH] })]);
    expect(drainEvents(seats).slice(1)).toEqual([
      { type: 'left', seat: 0, device: 'keyboard' },
      { type: 'joined', seat: 0, device: 'gamepad0' },
    ]);
  });

  test('a device is in one seat at a time, and turns out whoever sat there', () => {
    const seats = withKeyboard();
    assignSeat(seats, 2, 'touch');
    assignSeat(seats, 2, 'keyboard');
    expect(seats.list.slice(0, 3).map((seat) => seat.device)).toEqual([null, null, 'keyboard']);
    keyDown(seats, 'KeyA');
    expect(readInputs(seats, TICK).map((input) => input.moveX)).toEqual([0, 0, -1]);
  });

  test('presses from before a device was seated are not played back', () => {
    const seats = createSeats({ joinable: false, splitKeyboard: false });
    tap(seats, 'Space');
    tap(seats, 'Enter');
    keyUp(seats, 'KeyZ');
    keyDown(seats, 'ShiftRight');
    assignSeat(seats, 0, 'keyboard');
    expect(readInputs(seats, TICK)).toEqual([createInput()]);
  });

  test('a seat can be kept for a gamepad that has yet to connect', () => {
    const seats = createSeats();
    assignSeat(seats, 0, 'gamepad1');
    expect(seats.list[0]).toEqual({ taken: true, connected: false, device: 'gamepad1' });
    setGamepads(seats, [pad(0), pad(1)]);
    expect(seats.list[0]).toEqual({ taken: true, connected: true, device: 'gamepad1' });
  });

  test('mistakes are named and change nothing', () => {
    const seats = withKeyboard();
    expect(() => assignSeat(seats, 8, 'keyboard')).toThrow(/assignSeat: seat.*8/);
    expect(() => assignSeat(seats, 0, 'gamepad64')).toThrow(RangeError);
    expect(() => assignSeat(seats, 0, 3)).toThrow(TypeError);
    expect(() => createSeats({ deadZone: 1 })).toThrow(/deadZone/);
    expect(() => createSeats({ max: 0 })).toThrow(RangeError);
    expect(() => createSeats({ bindings: { mouse: {} } })).toThrow(/"mouse"/);
    expect(devices(seats)).toEqual(['keyboard']);
    seats.joinable = 1;
    expect(() => readInputs(seats, TICK)).toThrow(/seats.joinable/);
  });
});

describe('a gamepad that drops out', () => {
  test('goes idle, and its seat waits', () => {
    const seats = withPads();
    setGamepads(seats, [pad(0, { down: [SOUTH], axes: [1, 0, 1, 0] })]);
    setGamepads(seats, [pad(0, { down: [SOUTH], connected: false })]);
    expect(readInputs(seats, TICK)).toEqual([createInput()]);
    tap(seats, 'Space');
    expect(seats.list[0]).toEqual({ taken: true, connected: false, device: 'gamepad0' });
    expect(drainEvents(seats)).toEqual([
      { type: 'disconnected', seat: 0, device: 'gamepad0' },
      { type: 'joined', seat: 1, device: 'keyboard' },
    ]);
  });

  test.each([
    ['the same id and index', pad(2, { id: 'B' }), 2],
    ['else the same id', pad(0, { id: 'B' }), 1],
    ['else the lowest', pad(2, { id: 'C' }), 0],
  ])('comes back to the seat with %s', (_, returning, seat) => {
    const seats = withPads(['A', 'B', 'B']);
    seats.joinable = false;
    setGamepads(seats, []);
    drainEvents(seats);
    setGamepads(seats, [returning]);
    const device = `gamepad${returning.index}`;
    expect(drainEvents(seats)).toEqual([{ type: 'reconnected', seat, device }]);
  });

  test('keeps its seat from a stranger that connects in the same frame', () => {
    const seats = withPads(['A']);
    setGamepads(seats, [pad(0, { id: 'Stranger' }), pad(1, { id: 'A' })]);
    expect(devices(seats)).toEqual(['gamepad1']);
  });

  test('does not jump with the press that wakes it', () => {
    const seats = withPads();
    setGamepads(seats, null);
    setGamepads(seats, [pad(0, { down: [SOUTH], axes: [1, 0, 0, 0] })]);
    expect(readInputs(seats, TICK)[0]).toMatchObject({ jump: false, moveX: 1 });
  });
});
