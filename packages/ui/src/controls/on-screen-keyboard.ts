import { checkList, checkSlips } from '@hillock/core/internal';
import { checkPlayer } from '../checks';
import type { Panel } from '../layout/panel';
import type { Ui } from '../ui';
import { findEditedField, keyboardId } from './text';

/** What `onScreenKeyboard` takes: its keys, and any fields of its panel. */
export interface OnScreenKeyboardOptions extends Panel {
  /** A string for each row of keys. Default: the digits and QWERTY. */
  keys?: readonly string[];
}

const QWERTY = ['1234567890', 'qwertyuiop', "asdfghjkl'", 'zxcvbnm.-_'];
const COMMANDS = { shift: 'Shift', space: 'Space', delete: 'Delete', done: 'Done' };

/**
 * A keyboard for a player who has activated a text field, or `null` while they have not. Put it
 * last in the tree, for those who have a gamepad. It holds only that player, and Done or back closes it.
 */
export function onScreenKeyboard(
  ui: Ui,
  player = 0,
  options: OnScreenKeyboardOptions = {},
): Panel | null {
  checkPlayer('onScreenKeyboard', player);
  checkSlips('onScreenKeyboard', 'options', options, { keys: 0 });
  const { keys = QWERTY, ...more } = options;
  checkList('onScreenKeyboard', 'keys', keys, 1);
  const field = findEditedField(ui, player);
  if (!field) return null;

  const id = keyboardId(player);
  const isShifted = ui.internal.players[player]?.shift;
  const key = (name: string, label: string): Panel => ({
    id: id + name,
    label,
    className: `hillock-control hillock-key${name === 'shift' && isShifted ? ' hillock-selected' : ''}`,
  });
  const rows = keys.map((row) =>
    Array.from(row, (letter) => key(letter, isShifted ? letter.toUpperCase() : letter)),
  );
  rows.push(Object.entries(COMMANDS).map(([name, label]) => key(name, label)));
  return {
    label: field.label,
    className: 'hillock-sheet hillock-keyboard',
    anchor: 'bottom',
    maxWidth: 480,
    height: 'fit',
    layout: 'column',
    padding: 8,
    gap: 4,
    ...more,
    id,
    modal: true,
    players: [player],
    children: [
      { label: `${field.value}|`, className: 'hillock-typed', height: 32 },
      ...rows.map((children): Panel => ({ layout: 'row', height: 36, gap: 4, children })),
    ],
  };
}
