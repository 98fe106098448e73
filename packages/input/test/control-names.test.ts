import {
  bindAction,
  createSeats,
  getControls,
  parseInputSettings,
  readInputs,
  resetBindings,
  setInputSettings,
  setSeatSettings,
  stringifyInputSettings,
} from '@hillock/input';
import { expect, test } from 'vitest';
import { TICK, tap, withKeyboard, withPads } from './devices';

const stored = (settings) =>
  parseInputSettings(JSON.stringify({ format: 'hillock-input', version: 1, ...settings }));

test.each([
  ['W', 'KeyW'],
  ['j', 'KeyJ'],
  ['keyj', 'KeyJ'],
  ['1', 'Digit1'],
  ['space', 'Space'],
  [' ', 'Space'],
  ['-', 'Minus'],
  ['Shift', 'ShiftLeft'],
  ['Shift', 'ShiftRight'],
  ['Up', 'ArrowUp'],
  ['page_down', 'PageDown'],
  ['mouse0', 'Mouse0'],
  ['f', 'KeyF'],
  ['f1', 'F1'],
])('%j is %s, in a game and in a file', (name, code) => {
  const inGame = withKeyboard({ bindings: { keyboard: { jump: [name] } } });
  const inFile = withKeyboard();
  setInputSettings(inFile, stored({ keyboard: { jump: [name] } }));
  for (const seats of [inGame, inFile]) {
    tap(seats, code);
    expect(readInputs(seats, TICK)[0].jump).toBe(true);
  }
});

test("a gamepad's names may be in any case", () => {
  const seats = withPads();
  bindAction(seats, 0, 'jump', ['button3', 'AXIS2+', 'hat9up']);
  expect(getControls(seats, 0, 'jump')).toEqual(['Button3', 'Axis2+', 'Hat9Up']);
});

test.each([
  ['keyboard', 'Button0', /jump\[0\].*"Button0"/],
  ['keyboard', 'Spcae', /"Spcae".*"Space"/],
  ['keyboard2', 'ArowUp', /"ArowUp".*"ArrowUp"/],
  ['gamepad', 'A', /"A".*"Button0"/],
  ['gamepad', 'Start', /"Start".*"Button9"/],
  ['gamepad', 'Axis1', /"Axis1".*"Axis1[+-]"/],
  ['gamepad', 'KeyW', /"KeyW"/],
])('on a %s, %j is refused', (kind, name, message) => {
  expect(() => createSeats({ bindings: { [kind]: { jump: [name] } } })).toThrow(message);
});

test('a file with controls that never worked opens, and their actions have the default', () => {
  const seats = withKeyboard();
  const keyboard = { jump: ['Button0'], use: ['Nothing', 'KeyU'] };
  setInputSettings(seats, stored({ keyboard, note: 1, seats: [{ inverty: true, volume: 3 }] }));
  expect(['jump', 'use'].map((action) => getControls(seats, 0, action))).toEqual([
    ['Space'],
    ['KeyU'],
  ]);
  expect(seats.settings.seats[0].invertY).toBe(true);
  expect(() => setSeatSettings(seats, 0, { inverty: true })).toThrow(/"inverty".*"invertY"/);
});

test('a control that never worked is reported, and stays in the file through other changes', () => {
  const seats = withKeyboard();
  const gamepad = { jump: ['KeyW', 'Button3'] };
  setInputSettings(seats, stored({ keyboard: { use: ['Nothing'] }, seats: [{ gamepad }] }));
  bindAction(seats, 0, 'jump', ['J']);
  setSeatSettings(seats, 0, { rumble: 0 });
  setInputSettings(seats, JSON.parse(JSON.stringify(seats.settings)));
  expect(seats.settings.unknownControls).toEqual(['Nothing', 'KeyW']);
  const written = JSON.parse(stringifyInputSettings(seats.settings));
  expect(Object.keys(written)).toEqual(['format', 'version', 'keyboard', 'keyboard2', 'seats']);
  expect(written.keyboard).toEqual({ use: ['Nothing'], jump: ['KeyJ'] });
  expect(written.seats[0].gamepad).toEqual(gamepad);

  resetBindings(seats, 0);
  expect(seats.settings.unknownControls).toEqual(['KeyW']);
  expect(() => setInputSettings(seats, { keyboard: { use: ['Nothing'] } })).toThrow('"Nothing"');
});

test('a full list keeps every control when a modifier becomes two, and can be handed back', () => {
  const seats = withKeyboard();
  const letters = [...'ABCDEFGHIJKLMN'].map((letter) => `Key${letter}`);
  const expected = ['ShiftLeft', 'ShiftRight', 'AltLeft', 'AltRight', ...letters];
  setInputSettings(seats, stored({ keyboard: { jump: ['Shift', 'Alt', ...letters] } }));
  bindAction(seats, 0, 'use', getControls(seats, 0, 'jump'));
  const { keyboard } = parseInputSettings(stringifyInputSettings(seats.settings));
  expect(keyboard).toEqual({ jump: expected, use: expected });
  expect(() => bindAction(seats, 0, 'use', [...expected, 'KeyZ'])).toThrow(RangeError);
});
