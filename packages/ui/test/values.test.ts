import {
  activateFocus,
  adjustFocus,
  focusNext,
  getFocus,
  getValue,
  getWidget,
  isPressed,
  pointerDown,
  pointerMove,
  pointerUp,
  setWidgets,
  steerUi,
} from '@hillock/ui';
import { expect, test } from 'vitest';
import { changes, column, uiOf } from './screens';

/** The values reported as one focused widget is steered: `<`, `>` and `!` to confirm. */
function steer(props, keys) {
  const ui = uiOf(column({ id: 'it', autofocus: true, ...props }));
  const steering = {
    '<': { direction: 'left' },
    '>': { direction: 'right' },
    '!': { confirm: true },
  };
  for (const key of keys) steerUi(ui, steering[key]);
  return changes(ui);
}

test('a toggle flips on confirm, and holding a direction does not make it flicker', () => {
  expect(steer({ role: 'toggle' }, '!!>>><<')).toEqual([true, false, true, false]);
});

test('a choice goes round', () => {
  const options = ['Easy', 'Fair', 'Hard'];
  expect(steer({ role: 'choice', options }, '<>!')).toEqual(['Hard', 'Easy', 'Fair']);
});

test('a slider steps in round numbers and stops at its ends', () => {
  expect(steer({ role: 'slider', step: 0.1 }, '<>>>')).toEqual([0.1, 0.2, 0.3]);
  expect(steer({ role: 'slider', min: -0.3, step: 0.1 }, '>>>')).toEqual([-0.2, -0.1, 0]);
  expect(steer({ role: 'slider', max: 10, step: 4, defaultValue: 5 }, '>>><')).toEqual([8, 10, 8]);
  expect(steer({ role: 'slider', defaultValue: 0.5 }, '>')).toEqual([0.55]);
  expect(steer({ role: 'slider', min: 2, max: 2 }, '><')).toEqual([]);
});

test('up and down leave a slider, and left and right leave a button', () => {
  const ui = uiOf(column({ id: 'volume', role: 'slider', autofocus: true }, 'back'));
  steerUi(ui, { direction: 'down' });
  expect([getFocus(ui), adjustFocus(ui, 1), getValue(ui, 'back')]).toEqual(['back', false, null]);
});

test('the ui keeps a value unless the host gives one', () => {
  const widgets = column(
    { id: 'kept', role: 'toggle', defaultValue: true },
    { id: 'given', role: 'toggle', value: true },
  );
  const ui = uiOf(widgets);
  for (let i = 0; i < 2; i++) focusNext(ui) ?? activateFocus(ui);
  expect(changes(ui)).toEqual([false, false]);
  setWidgets(ui, widgets.toReversed());
  expect([getValue(ui, 'kept'), getValue(ui, 'given')]).toEqual([false, true]);
});

test('a kept value is brought into a new range or set of options', () => {
  const both = (max, options) =>
    column({ id: 's', role: 'slider', max, defaultValue: 8 }, { id: 'c', role: 'choice', options });
  const ui = uiOf(both(10, ['x', 'y']));
  setWidgets(ui, both(5, ['y', 'z']));
  expect([getValue(ui, 's'), getValue(ui, 'c')]).toEqual([5, 'y']);
});

test('two players turning one slider in a frame both count', () => {
  const ui = uiOf(column({ id: 's', role: 'slider', max: 9, step: 1, value: 3, autofocus: true }));
  for (const player of [0, 1]) steerUi(ui, { direction: 'right' }, player);
  expect(changes(ui)).toEqual([4, 5]);
});

test('a drag follows the track, even outside the widget, and the label only takes the focus', () => {
  const ui = uiOf(column({ id: 's', role: 'slider', max: 10, step: 3, value: 3, track: [0.5, 1] }));
  pointerDown(ui, 10, 5);
  pointerUp(ui, 20, 5);
  expect(changes(ui)).toEqual([]);
  pointerDown(ui, 80, 5);
  expect(getWidget(ui, 's').fraction).toBe(0.6);
  pointerMove(ui, 400, 400);
  expect(isPressed(ui, 's')).toBe(true);
  pointerUp(ui, -50, 5);
  pointerMove(ui, 80, 5);
  expect(changes(ui)).toEqual([6, 10, 0]);
});
