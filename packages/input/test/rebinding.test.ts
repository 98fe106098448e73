import {
  assignSeat,
  bindAction,
  createInput,
  createSeats,
  describeAction,
  describeControl,
  describeRebinding,
  drainEvents,
  drainRumbles,
  getControls,
  getRebinding,
  keyDown,
  keyUp,
  listBindings,
  mouseDown,
  readInputs,
  readMenus,
  resetBindings,
  rumble,
  setGamepads,
  setKeyLabels,
  setSeatSettings,
  startRebind,
} from '@hillock/input';
import { describe, expect, test } from 'vitest';
import { pad, SOUTH, START, TICK, tap, withKeyboard, withPads } from './devices';

describe('rebinding', () => {
  test("a game's bindings replace the defaults one action at a time, and are copied", () => {
    const jump = ['KeyJ'];
    const seats = withKeyboard({ bindings: { keyboard: { jump } } });
    jump[0] = 'Space';
    tap(seats, 'Space');
    expect(readInputs(seats, TICK)[0].jump).toBe(false);
    tap(seats, 'KeyJ');
    tap(seats, 'KeyE');
    expect(readInputs(seats, TICK)).toEqual([createInput({ jump: true, use: true })]);
  });

  test("a gamepad's bindings belong to its seat, and outlast a reconnection", () => {
    const seats = withPads(['A', 'B']);
    expect(bindAction(seats, 1, 'jump', ['Button3'])).toEqual({ ok: true });
    setGamepads(seats, []);
    for (const down of [[], [3]]) {
      setGamepads(seats, [pad(0, { id: 'B', down }), pad(1, { id: 'A', down })]);
    }
    expect(readInputs(seats, TICK).map((input) => input.jump)).toEqual([false, true]);
    resetBindings(seats, 1);
    expect(getControls(seats, 1, 'jump')).toEqual(['Button0']);
  });

  test('the captured press does nothing else, and swaps with the action that had it', () => {
    const seats = withKeyboard();
    startRebind(seats, 0, 'use');
    expect(getRebinding(seats, 0)).toBe('use');
    keyDown(seats, 'Space');
    expect(drainEvents(seats)).toEqual([
      { type: 'rebound', seat: 0, action: 'use', control: 'Space', displaced: ['jump'] },
    ]);
    expect(getRebinding(seats, 0)).toBe(null);
    expect(readInputs(seats, TICK)).toEqual([createInput()]);
    expect(readMenus(seats, TICK)[0].confirm).toBe(false);
    expect(seats.settings.keyboard).toEqual({ jump: ['KeyE'], use: ['Space'] });
    keyUp(seats, 'Space');
    tap(seats, 'Space');
    expect(readInputs(seats, TICK)).toEqual([createInput({ use: true })]);
  });

  test('the key that opened the capture is not captured by its repeat', () => {
    const seats = withKeyboard();
    keyDown(seats, 'Space');
    startRebind(seats, 0, 'use');
    keyDown(seats, 'Space', true);
    mouseDown(seats, 1);
    expect(getControls(seats, 0, 'use')).toEqual(['Mouse1']);
  });

  test('a lone player may take a key of the second set, and a neighbour keeps theirs', () => {
    const seats = withKeyboard();
    startRebind(seats, 0, 'jump');
    tap(seats, 'ArrowUp');
    tap(seats, 'ArrowUp');
    expect(readInputs(seats, TICK)).toEqual([createInput({ jump: true })]);

    tap(seats, 'Enter');
    startRebind(seats, 0, 'use');
    tap(seats, 'Enter');
    expect(getRebinding(seats, 0)).toBe('use');
    expect(readInputs(seats, TICK)[1].jump).toBe(true);
  });

  test('an arrow or Enter that is taken for play still steers menus', () => {
    const seats = withKeyboard({ bindings: { keyboard: { jump: ['Space', 'Enter'] } } });
    startRebind(seats, 0, 'moveForward');
    tap(seats, 'ArrowUp');
    keyDown(seats, 'ArrowUp');
    tap(seats, 'Enter');
    expect(readMenus(seats, TICK)).toEqual([{ direction: 'up', confirm: true, back: false }]);
    expect(readInputs(seats, TICK)).toEqual([createInput({ moveZ: -1, jump: true })]);
  });

  test('such an arrow stays with the first set when a neighbour sits down', () => {
    const seats = withKeyboard();
    startRebind(seats, 0, 'moveForward');
    tap(seats, 'ArrowUp');
    tap(seats, 'Enter');
    startRebind(seats, 0, 'jump');
    tap(seats, 'ArrowUp');
    expect(getControls(seats, 0, 'jump')).toEqual(['ArrowUp']);
  });

  test('an arrow that the first set uses in menus has only that meaning there', () => {
    const seats = withKeyboard({ bindings: { keyboard: { back: ['ArrowLeft'] } } });
    tap(seats, 'ArrowLeft');
    expect(readMenus(seats, TICK)).toEqual([{ direction: null, confirm: false, back: true }]);
  });

  test('a stick can be captured, and only from the seat that asked', () => {
    const seats = withPads(['Pad', 'Pad']);
    startRebind(seats, 1, 'jump');
    setGamepads(seats, [pad(0, { down: [3] }), pad(1, { axes: [0, 0, 0, -0.9] })]);
    expect(getControls(seats, 1, 'jump')).toEqual(['Axis3-']);
    expect(getControls(seats, 1, 'lookUp')).toEqual(['Button0']);
    expect(getControls(seats, 0, 'jump')).toEqual(['Button0']);
  });

  test.each([
    ['Escape', (seats) => tap(seats, 'Escape')],
    ['Start', (seats) => setGamepads(seats, [pad(0, { down: [START] })])],
    ['unplugging', (seats) => setGamepads(seats, [])],
  ])('%s cancels', (_, cancel) => {
    const seats = withPads();
    const { settings } = seats;
    startRebind(seats, 0, 'jump');
    cancel(seats);
    expect(drainEvents(seats)[0]).toEqual({ type: 'rebind-cancelled', seat: 0, action: 'jump' });
    expect(seats.settings).toBe(settings);
  });

  test('seats with nothing to rebind refuse, and bad controls throw', () => {
    const seats = createSeats();
    assignSeat(seats, 1, 'touch');
    assignSeat(seats, 2, 'gamepad0');
    const reasons = [0, 1, 2].map((seat) => startRebind(seats, seat, 'jump').reason);
    expect(reasons).toEqual(['empty-seat', 'not-rebindable', 'disconnected']);
    expect(() => bindAction(seats, 2, 'jump', ['<b>'])).toThrow(/bindAction: controls\[0\]/);
  });
});

describe('a list of bindings', () => {
  const labels = { jump: 'Leap', shoot: 'Fire' };
  const shown = (seats) => listBindings(seats, 0, labels).map((row) => row.valueText);

  test('shows each control, and which one waits', () => {
    const seats = withKeyboard();
    expect([shown(seats), describeRebinding(seats, 0)]).toEqual([['Space', 'Left click'], '']);
    listBindings(seats, 0, labels)[1].onActivate();
    expect(shown(seats)).toEqual(['Space', 'Press…']);
    expect(describeRebinding(seats, 0, labels)).toContain('Fire');
    expect(listBindings(seats, 1, labels)).toEqual([]);
  });

  test('tells of an action that lost its key, even one that is not listed', () => {
    const seats = withKeyboard({ bindings: { keyboard: { dropBomb: ['KeyG'] } } });
    startRebind(seats, 0, 'jump');
    tap(seats, 'KeyG');
    expect(describeRebinding(seats, 0, labels)).toMatch(/Leap.* G\..*Drop bomb.* Space/);
  });

  test("tells of a key that was the second player's, taken or refused", () => {
    const seats = withKeyboard();
    startRebind(seats, 0, 'jump');
    tap(seats, 'ShiftRight');
    expect(drainEvents(seats)).toMatchObject([{ displacedNeighbour: ['shoot'] }]);
    expect(describeRebinding(seats, 0, labels)).toMatch(/second player.*Fire/);

    tap(seats, 'Enter');
    startRebind(seats, 0, 'jump');
    tap(seats, 'Slash');
    expect(drainEvents(seats).at(-1)).toMatchObject({ type: 'rebind-refused', control: 'Slash' });
    expect(describeRebinding(seats, 0, labels)).toMatch(/^\/ .*other player/);
  });
});

describe('labels', () => {
  test.each([
    ['KeyW', 'W'],
    ['Digit1', '1'],
    ['ShiftRight', 'Right Shift'],
    ['Numpad4', 'Numpad 4'],
    ['F11', 'F11'],
    ['Escape', 'Esc'],
    ['Mouse2', 'Right click'],
    ['Axis3-', 'Right stick up'],
    ['Button14', 'D-pad left'],
    ['Button30', 'Button 31'],
  ])('%s reads %s', (control, label) => {
    expect(describeControl(createSeats(), 'keyboard', control)).toBe(label);
  });

  test('a button is called what its maker prints on it', () => {
    const seats = withPads(['Xbox Wireless', 'Controller (Vendor: 054c)', '057e-2009-Pro']);
    setGamepads(seats, []);
    expect([0, 1, 2, 3].map((seat) => describeAction(seats, seat, 'jump'))).toEqual([
      'A',
      'Cross',
      'B',
      '',
    ]);
    setGamepads(seats, [pad(0, { mapping: '', down: [SOUTH] })]);
    expect(describeAction(seats, 0, 'jump')).toBe('Button 1');
  });

  test('keys follow the layout, and need no seat', () => {
    const seats = createSeats();
    setKeyLabels(seats, [['KeyW', 'z']]);
    expect(describeAction(seats, 'keyboard', 'moveForward')).toBe('Z');
    expect(describeAction(seats, 'keyboard2', 'jump')).toBe('Enter');
    expect(describeAction(seats, 'touch', 'moveLeft')).toBe('Move left');
  });
});

test('rumbles merge, follow the setting and skip the keyboard', () => {
  const seats = withPads(['A', 'B']);
  tap(seats, 'Space');
  setSeatSettings(seats, 0, { rumble: 0.5 });
  setSeatSettings(seats, 1, { rumble: 0 });
  rumble(seats, 0, { strong: 0.5, weak: 0, duration: 1 });
  for (const seat of [0, 1, 2, 3]) rumble(seats, seat, { strong: 0.2, weak: 1 });
  expect(drainRumbles(seats)).toEqual([
    { seat: 0, device: 'gamepad0', strong: 0.25, weak: 0.5, duration: 1 },
  ]);
  expect(drainRumbles(seats)).toEqual([]);
});

test('a rumble worked out from a heavy hit is kept to what the motors can do', () => {
  const seats = withPads(['A']);
  rumble(seats, 0, { strong: 1.4, weak: -0.1, duration: 8 });
  expect(drainRumbles(seats)).toMatchObject([{ strong: 1, weak: 0, duration: 5 }]);
  expect(() => rumble(seats, 0, { strong: NaN })).toThrow('rumble: strong');
});
