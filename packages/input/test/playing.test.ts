import {
  assignSeat,
  createInput,
  createSeats,
  discardPresses,
  isHeld,
  keyDown,
  keyUp,
  mouseDown,
  mouseMove,
  mouseUp,
  peekLook,
  readInputs,
  releaseAll,
  setGamepads,
  setPointerLocked,
  setSeatSettings,
  takePress,
  touchDown,
  touchLook,
  touchStick,
  touchUp,
} from '@hillock/input';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  devices,
  LEFT_TRIGGER,
  pad,
  RIGHT_TRIGGER,
  SOUTH,
  START,
  TICK,
  tap,
  WEST,
  withKeyboard,
  withPads,
} from './devices';

const read = (seats, dt = TICK) => readInputs(seats, dt)[0];

describe('keys', () => {
  test.each([
    ['KeyW', 'ArrowUp', { moveZ: -1 }],
    ['KeyS', 'ArrowDown', { moveZ: 1 }],
    ['KeyA', 'ArrowLeft', { moveX: -1 }],
    ['KeyD', 'ArrowRight', { moveX: 1 }],
    ['Space', 'Enter', { jump: true, jumpHeld: true }],
    ['Mouse0', 'ShiftRight', { shoot: true }],
    ['KeyE', 'Slash', { use: true }],
  ])('%s and %s do the same for two people at one keyboard', (first, second, expected) => {
    const seats = withKeyboard();
    tap(seats, 'Enter');
    keyDown(seats, first);
    expect(readInputs(seats, TICK)).toEqual([createInput(expected), createInput()]);
    keyUp(seats, first);
    keyDown(seats, second);
    expect(readInputs(seats, TICK)).toEqual([createInput(), createInput(expected)]);
  });

  test('the second set turns with keys', () => {
    const seats = createSeats();
    tap(seats, 'Enter');
    keyDown(seats, 'Comma');
    expect(read(seats, 0.5).yawDelta).toBe(1.5);
  });

  test('an unsplit keyboard is one player with both sets', () => {
    const seats = createSeats({ splitKeyboard: false });
    keyDown(seats, 'Enter');
    keyDown(seats, 'ArrowLeft');
    expect(devices(seats)).toEqual(['keyboard']);
    expect(readInputs(seats, TICK)).toEqual([createInput({ moveX: -1 })]);
  });

  test('a tap between two reads counts once', () => {
    const seats = withKeyboard();
    for (const code of ['Space', 'Space', 'KeyE']) tap(seats, code);
    mouseDown(seats, 0);
    mouseUp(seats, 0);
    expect(read(seats)).toEqual(createInput({ jump: true, shoot: true, use: true }));
    expect(read(seats)).toEqual(createInput());
  });

  test('key repeat is not a press, even after the focus was lost', () => {
    const seats = withKeyboard();
    keyDown(seats, 'Space');
    read(seats);
    keyDown(seats, 'Space');
    expect(read(seats)).toEqual(createInput({ jumpHeld: true }));
    releaseAll(seats);
    keyDown(seats, 'Space', true);
    keyDown(seats, 'KeyD', true);
    expect(read(seats)).toEqual(createInput({ moveX: 1 }));
  });

  test('releasing Meta lets go of the keys, and not of the mouse', () => {
    const seats = withKeyboard();
    for (const code of ['KeyW', 'Mouse0', 'MetaLeft']) keyDown(seats, code);
    keyUp(seats, 'MetaLeft');
    expect(read(seats)).toEqual(createInput({ shoot: true }));
  });

  test('releaseAll leaves every device idle, and a button still held is no new press', () => {
    const seats = withPads();
    assignSeat(seats, 1, 'keyboard');
    const held = [pad(0, { down: [SOUTH], axes: [1, 0, 0, 0] })];
    setGamepads(seats, held);
    for (const code of ['KeyW', 'Space', 'Mouse2']) keyDown(seats, code);
    mouseMove(seats, 5, 5);
    releaseAll(seats);
    expect(readInputs(seats, TICK)).toEqual([createInput(), createInput()]);
    setGamepads(seats, held);
    expect(read(seats)).toEqual(createInput({ moveX: 1, jumpHeld: true }));
  });

  test('a fresh press straight after releaseAll counts', () => {
    const seats = withPads();
    releaseAll(seats);
    setGamepads(seats, [pad(0, { down: [SOUTH] })]);
    expect(read(seats).jump).toBe(true);
  });

  test('`out` and its objects are reused, and cut to length', () => {
    const out = [createInput({ jump: true }), createInput()];
    const [first] = out;
    expect(readInputs(withKeyboard(), TICK, out)).toBe(out);
    expect(out).toEqual([createInput()]);
    expect(out[0]).toBe(first);
  });

  test('a bad dt throws and uses up nothing', () => {
    const seats = withKeyboard();
    tap(seats, 'Space');
    expect(() => readInputs(seats, NaN)).toThrow(RangeError);
    expect(read(seats).jump).toBe(true);
  });
});

describe('looking', () => {
  test('the mouse looks only during a right drag or a pointer lock', () => {
    const seats = withKeyboard({ mouseSpeed: 0.01 });
    mouseMove(seats, 50, 50);
    mouseDown(seats, 2);
    mouseMove(seats, 100, -25);
    mouseUp(seats, 2);
    expect(read(seats)).toEqual(createInput({ yawDelta: -1, pitchDelta: 0.25 }));
    setPointerLocked(seats, true);
    mouseMove(seats, -50, 0);
    expect(read(seats)).toEqual(createInput({ yawDelta: 0.5 }));
  });

  test.each([30, 60, 144])('a mouse movement turns the same angle at %i Hz', (rate) => {
    const seats = withKeyboard();
    setPointerLocked(seats, true);
    let yaw = 0;
    for (let i = 0; i < rate; i++) {
      mouseMove(seats, 400 / rate, 0);
      yaw += read(seats, 1 / rate).yawDelta;
    }
    expect(yaw).toBeCloseTo(-1, 12);
  });

  test('a peek shows what the next read gives, and uses nothing up', () => {
    const seats = withPads();
    assignSeat(seats, 1, 'keyboard');
    setGamepads(seats, [pad(0, { axes: [0, 0, 1, 0] })]);
    mouseDown(seats, 2);
    mouseMove(seats, 0, -200);
    expect(peekLook(seats, 0, 0.25)).toEqual([-0.75, 0]);
    expect([...peekLook(seats, 1, 0, new Float32Array(2))]).toEqual([0, 0.5]);
    expect(peekLook(seats, 7, 1)).toEqual([0, 0]);
    expect(readInputs(seats, 1)).toMatchObject([{ yawDelta: -3 }, { pitchDelta: 0.5 }]);
    expect(peekLook(seats, 1, 0)).toEqual([0, 0]);
  });

  test('sensitivity and inversion belong to one seat', () => {
    const seats = withPads(['Pad', 'Pad']);
    setSeatSettings(seats, 1, { sensitivity: 2 });
    setSeatSettings(seats, 1, { invertY: true });
    setGamepads(seats, [pad(0, { axes: [0, 0, 0, -1] }), pad(1, { axes: [0, 0, 0, -1] })]);
    expect(readInputs(seats, 1).map((input) => input.pitchDelta)).toEqual([3, -6]);
  });
});

describe('gamepads', () => {
  const tilt = (seats, x, y) => {
    setGamepads(seats, [pad(0, { axes: [x, y, 0, 0] })]);
    return read(seats);
  };

  test('the dead zone is round and rescaled', () => {
    const seats = withPads();
    expect(tilt(seats, 0.2, 0).moveX).toBe(0);
    expect(tilt(seats, 0.6, 0).moveX).toBeCloseTo(0.5, 12);
    expect(tilt(seats, 0, -1)).toEqual(createInput({ moveZ: -1 }));
    expect(tilt(seats, -0.14, 0.14)).toEqual(createInput());
    const slanted = tilt(seats, 0.36, -0.48);
    expect([slanted.moveX, slanted.moveZ]).toEqual([expect.closeTo(0.3), expect.closeTo(-0.4)]);
  });

  test('movement is never longer than 1, whatever the axes say', () => {
    const seats = withPads();
    const axis = fc.oneof(
      fc.double(),
      fc.integer({ min: -1e6, max: 1e6 }).map((n) => n / 1e6),
    );
    const isShort = (x, y) => {
      const { moveX, moveZ } = tilt(seats, x, y);
      return Math.hypot(moveX, moveZ) <= 1 && moveX * moveX + moveZ * moveZ <= 1;
    };
    fc.assert(fc.property(axis, axis, isShort), { seed: 1, numRuns: 3000 });
  });

  test.each([
    [SOUTH, { jump: true, jumpHeld: true }],
    [WEST, { use: true }],
    [LEFT_TRIGGER, { shoot: true }],
    [RIGHT_TRIGGER, { shoot: true }],
  ])('button %i', (button, expected) => {
    const seats = withPads();
    setGamepads(seats, [pad(0, { down: [button] })]);
    expect(read(seats)).toEqual(createInput(expected));
  });

  test('a trigger fires past half way, and does not flutter there', () => {
    const seats = withPads();
    const pull = (value, pressed = false) => {
      const snapshot = pad(0);
      snapshot.buttons[LEFT_TRIGGER] = { value, pressed };
      setGamepads(seats, [snapshot]);
      return read(seats).shoot;
    };
    const shots = [pull(0.02, true), pull(0.4), pull(0.6), pull(0.45), pull(0.1)];
    expect(shots).toEqual([false, false, true, true, false]);
  });

  test('triggers that rest at −1 on a non-standard gamepad do not spin the view', () => {
    const seats = createSeats();
    const odd = (axes, down = []) => [pad(0, { mapping: '', axes, down })];
    setGamepads(seats, odd([0, 0, -1, 1.29], [3]));
    setGamepads(seats, odd([1, 0, 0.5, 1.29]));
    expect(read(seats)).toEqual(createInput({ moveX: 1 }));
  });

  test('holes, missing parts and plain numbers break nothing', () => {
    const seats = createSeats();
    setGamepads(seats, undefined);
    setGamepads(seats, [undefined, { buttons: [null, 1] }, {}, { index: -1 }, 7]);
    setGamepads(seats, { length: 2, 1: { axes: [NaN], buttons: [{ value: NaN }] } });
    expect(devices(seats)).toEqual(['gamepad1']);
    expect(readInputs(seats, TICK)).toEqual([createInput()]);
  });
});

describe('touch', () => {
  test('a finger joins, moves, looks and presses', () => {
    const seats = createSeats({ touchSpeed: 0.01 });
    touchStick(seats, 'move', 0, -3);
    touchLook(seats, 50, 0);
    touchDown(seats, 'jump');
    touchUp(seats, 'jump');
    expect(devices(seats)).toEqual(['touch']);
    expect(read(seats)).toEqual(createInput({ moveZ: -1, yawDelta: -0.5, jump: true }));
    touchStick(seats, 'move', 0, 0);
    touchStick(seats, 'look', -1, 0);
    expect(read(seats, 1)).toEqual(createInput({ yawDelta: 3 }));
  });
});

describe("the host's actions", () => {
  const bindings = {
    keyboard: { pause: ['Escape'], constructor: ['Tab'] },
    gamepad: { pause: [`Button${START}`] },
  };

  test('a press is taken once, by its own seat, whatever else has been read', () => {
    const seats = withPads(['Pad', 'Pad'], { bindings });
    setGamepads(seats, [pad(0), pad(1, { down: [START] })]);
    readInputs(seats, TICK);
    expect([0, 1, 1].map((seat) => takePress(seats, 'pause', seat))).toEqual([false, true, false]);
    expect([0, 1].map((seat) => isHeld(seats, 'pause', seat))).toEqual([false, true]);
    expect(isHeld(seats, 'constructor', 1)).toBe(false);
  });

  test('Escape pauses a game in which the keyboard has no seat', () => {
    const seats = withPads(['A'], { bindings });
    tap(seats, 'Escape');
    expect(takePress(seats, 'pause', 0)).toBe(false);
    expect([takePress(seats, 'pause'), takePress(seats, 'pause')]).toEqual([true, false]);
  });

  test('after discardPresses, only movement carries over to the next screen', () => {
    const seats = withKeyboard({ bindings });
    for (const code of ['Space', 'KeyW', 'Escape']) keyDown(seats, code);
    discardPresses(seats);
    expect(read(seats)).toEqual(createInput({ moveZ: -1 }));
    expect(takePress(seats, 'back')).toBe(false);
  });

  test('an unknown action throws', () => {
    expect(() => takePress(createSeats(), 'pause')).toThrow(/takePress.*"pause"/);
  });
});
