import { emit } from '@hillock/core';
import { checkBoolean, checkObject, checkOneOf } from '@hillock/core/internal';
import { findAutofocus } from './access';
import { activateFocus, focusIndex, getModal, placeFocus } from './focus';
import { DIRECTIONS, type FocusDirection, moveFocus } from './move-focus';
import { checkPlayer, type Ui } from './ui';
import { adjustFocus } from './values';

/** What one player does to a menu in one frame: the shape that `@hillock/input` reads. */
export interface UiSteering {
  readonly direction?: FocusDirection | null;
  readonly confirm?: boolean;
  readonly back?: boolean;
}

/**
 * Does what one player asks of the menu. Left and right adjust a slider, toggle or choice, and
 * otherwise a direction moves the focus. Call it every frame for each player who is there: one with
 * no focus is put on the `autofocus` widget.
 */
export function steerUi(ui: Ui, steering: UiSteering, player = 0): void {
  checkPlayer('steerUi', player);
  checkObject('steerUi', 'steering', steering);
  const { direction = null, confirm = false, back = false } = steering;
  if (direction !== null) checkOneOf('steerUi', 'direction', direction, DIRECTIONS);
  checkBoolean('steerUi', 'confirm', confirm);
  checkBoolean('steerUi', 'back', back);

  if (focusIndex(ui, player) < 0) placeFocus(ui, player, findAutofocus(ui, player));
  const steps = direction === 'left' ? -1 : direction === 'right' ? 1 : 0;
  const adjusted = steps !== 0 && adjustFocus(ui, steps, player);
  if (direction && !adjusted) moveFocus(ui, direction, player);
  if (confirm) activateFocus(ui, player);
  if (back) emit(ui, { type: 'back', player, modal: getModal(ui, player) });
}
