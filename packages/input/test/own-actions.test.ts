import { defineInput } from '@hillock/core/rollback';
import {
  createSeats,
  defaultBindings,
  defaultSeatsOptions,
  describeAction,
  discardPresses,
  getControls,
  keyDown,
  keyUp,
  mouseMove,
  mouseWheel,
  parseInputSettings,
  readActions,
  readInputs,
  setGamepads,
  setInputSettings,
  setPointerLocked,
  startRebind,
  stringifyInputSettings,
  touchDown,
  touchStick,
} from '@hillock/input';
import { describe, expect, test } from 'vitest';
import { devices, pad, TICK, tap, withKeyboard, withPads } from './devices';
import calls from './options';

const game = {
  actions: { move: 'axis2', aim: 'axis2', throttle: 'axis', dash: 'press', block: 'hold' },
  bindings: {
    keyboard: { aimUp: ['KeyI'], throttleMore: ['WheelUp'], dash: ['KeyQ'], block: ['KeyB'] },
    gamepad: { aimUp: ['Axis3-'], throttleLess: ['Button6'], throttleMore: ['Button7'] },
  },
};
const idle = { move: [0, 0], aim: [0, 0], throttle: 0, dash: false, block: false };
const read = (seats, dt = TICK) => readActions(seats, dt)[0];

describe("a game's own actions", () => {
  test('right and up are positive', () => {
    const seats = withKeyboard(game);
    expect(read(seats)).toEqual(idle);
    for (const code of ['KeyD', 'KeyI']) keyDown(seats, code);
    expect(read(seats)).toEqual({ ...idle, move: [1, 0], aim: [0, 1] });
  });

  test('a press is read once, and a hold while it lasts or once for a tap', () => {
    const seats = withKeyboard(game);
    for (const code of ['KeyQ', 'KeyB']) keyDown(seats, code);
    readInputs(seats, TICK);
    expect(read(seats)).toMatchObject({ dash: true, block: true });
    expect(read(seats)).toMatchObject({ dash: false, block: true });
    keyUp(seats, 'KeyB');
    tap(seats, 'KeyB');
    expect([read(seats).block, read(seats).block]).toEqual([true, false]);
  });

  test('jumpHeld is the button of jump', () => {
    const seats = withKeyboard({ actions: { jump: 'press', jumpHeld: 'hold' } });
    keyDown(seats, 'Space');
    expect([read(seats), read(seats)]).toEqual([
      { jump: true, jumpHeld: true },
      { jump: false, jumpHeld: true },
    ]);
  });

  test('move has the D-pad, but for a button that the game plays with', () => {
    const seats = withPads(['Pad'], { ...game, bindings: { gamepad: { dash: ['Button12'] } } });
    setGamepads(seats, [pad(0, { down: [12, 14] })]);
    expect(read(seats)).toMatchObject({ move: [-1, 0], dash: true });
    expect(getControls(withPads(), 0, 'moveLeft')).toEqual(['Axis0-']);
  });

  test('a move along one axis is left and right, at full speed with up held', () => {
    const seats = withKeyboard({ actions: { move: 'axis' } });
    for (const code of ['KeyA', 'KeyW']) keyDown(seats, code);
    expect(read(seats)).toEqual({ move: -1 });
  });

  test('a square move runs at full speed on a diagonal, and a round one does not', () => {
    const [round, square] = [[], ['move']].map((square) => {
      const seats = withPads(['Pad'], { ...game, square });
      setGamepads(seats, [pad(0, { down: [12, 15] })]);
      const keys = read(seats).move;
      setGamepads(seats, [pad(0, { axes: [0.36, -0.48, 0, 0] })]);
      return [keys, read(seats).move];
    });
    const near = (...pair) => pair.map((value) => expect.closeTo(value, 6));
    expect(round).toEqual([near(Math.SQRT1_2, Math.SQRT1_2), near(0.3, 0.4)]);
    expect(square).toEqual([[1, 1], near(0.375, 0.5)]);
  });

  test('triggers give an axis its fractions', () => {
    const seats = withPads(['Pad'], game);
    const snapshot = pad(0);
    snapshot.buttons[6] = { value: 0.6 };
    setGamepads(seats, [snapshot]);
    expect(read(seats).throttle).toBeCloseTo(-0.5, 12);
  });

  test('an angle points where its stick does, and stays there', () => {
    const bindings = { gamepad: { faceUp: ['Axis3-'], faceLeft: ['Axis2-'] } };
    const seats = withPads(['Pad'], { actions: { face: 'angle' }, bindings });
    const angles = [
      [0, -1],
      [0, 0],
      [-1, 0],
    ].map((stick) => {
      setGamepads(seats, [pad(0, { axes: [0, 0, ...stick] })]);
      return read(seats).face;
    });
    expect(angles).toEqual([Math.PI / 2, Math.PI / 2, Math.PI]);
  });

  test('yaw and pitch add up what the mouse turns', () => {
    const seats = withKeyboard({ actions: { yaw: 'angle', pitch: 'angle' }, mouseSpeed: 0.01 });
    setPointerLocked(seats, true);
    mouseMove(seats, -200, -100);
    expect([read(seats), read(seats)]).toEqual(Array(2).fill({ yaw: 2, pitch: 1 }));
    mouseMove(seats, -200, -100);
    expect(read(seats)).toEqual({ yaw: 4 - 2 * Math.PI, pitch: Math.PI / 2 });
  });

  test('a notch of the wheel pushes an axis for one read, can be rebound, and takes no seat', () => {
    const seats = withKeyboard(game);
    mouseWheel(seats, 0, -100);
    expect([read(seats).throttle, read(seats).throttle]).toEqual([1, 0]);
    startRebind(seats, 0, 'dash');
    mouseWheel(seats, 3, 100);
    expect([describeAction(seats, 0, 'dash'), read(seats).dash]).toEqual(['Wheel down', false]);
    mouseWheel(seats, 0, 1);
    expect(read(seats).dash).toBe(true);

    const empty = createSeats(game);
    mouseWheel(empty, 0, -100);
    expect(devices(empty)).toEqual([]);
  });

  test('they are rebound, stored and touched like any other', () => {
    const first = withKeyboard(game);
    startRebind(first, 0, 'aimLeft');
    tap(first, 'KeyJ');
    const seats = withKeyboard(game);
    setInputSettings(seats, parseInputSettings(stringifyInputSettings(first.settings)));
    keyDown(seats, 'KeyJ');
    touchStick(seats, 'aim', 0, -1);
    touchDown(seats, 'dash');
    expect(readActions(seats, TICK)).toEqual([
      { ...idle, aim: [-1, 0] },
      { ...idle, aim: [0, 1], dash: true },
    ]);
  });

  test('what is read can be sent', () => {
    const actions = { ...game.actions, face: 'angle' };
    const keyboard = { ...game.bindings.keyboard, faceLeft: ['KeyJ'] };
    const seats = withKeyboard({ actions, bindings: { keyboard } });
    for (const code of ['KeyW', 'KeyQ', 'KeyJ']) keyDown(seats, code);
    const { packInput, unpackInput } = defineInput(actions);
    const { face, ...rest } = unpackInput(packInput(read(seats)));
    expect([rest, Math.cos(face)]).toEqual([
      { ...idle, move: [0, 1], dash: true },
      expect.closeTo(-1),
    ]);
  });

  test('axes carry over to the next screen, and `out` is reused', () => {
    const seats = withKeyboard(game);
    const out = readActions(seats, TICK);
    const { aim } = out[0];
    for (const code of ['KeyI', 'KeyB']) keyDown(seats, code);
    discardPresses(seats);
    expect(readActions(seats, TICK, out)).toEqual([{ ...idle, aim: [0, 1] }]);
    expect(out[0].aim).toBe(aim);
  });
});

describe('a mistake is named, with what was meant', () => {
  const binding = (name) => ({ ...game, bindings: { keyboard: { [name]: ['KeyX'] } } });

  test.each([
    [binding('dsah'), /"dsah".*"dash"/],
    [binding('moveUp'), /"moveUp".*"moveForward"/],
    [binding('aim'), /"aim".*"aimLeft"/],
    [{ bindings: { keyboard: { Jump: ['KeyX'] } } }, /"Jump".*"jump"/],
    [{ actions: { dash: 'pres' } }, /dash.*"pres".*"press"/],
    [{ ...game, square: ['mvoe'] }, /"mvoe".*"move"/],
    [{ deadzone: 0.1 }, /"deadzone".*"deadZone"/],
  ])('%j', (options, message) => {
    expect(() => createSeats(options)).toThrow(message);
  });

  test('in a call', () => {
    expect(() => startRebind(createSeats(game), 0, 'blok')).toThrow(/"blok".*"block"/);
    expect(() => touchStick(createSeats(game), 'aimm', 0, 0)).toThrow(/"aimm".*"aim"/);
  });

  test.each(['pause', 'dash2'])('%s is a new action, and no mistake', (name) => {
    expect(getControls(createSeats(binding(name)), 'keyboard', name)).toEqual(['KeyX']);
  });

  test('the defaults can be handed back, through JSON too', () => {
    const options = { ...defaultSeatsOptions, bindings: defaultBindings };
    expect(createSeats(JSON.parse(JSON.stringify(options))).list).toHaveLength(8);
    for (const call of Object.values(calls)) call({});
  });
});
