import { emit } from '@hillock/core';
import {
  checkBoolean,
  checkOneOf,
  checkSlips,
  checkVector,
  type Keys,
  MAX_DT,
} from '@hillock/core/internal';
import { checkPlayer } from '../checks';
import { keyboardId, stopEditing } from '../controls/text';
import { adjustFocus } from '../controls/values';
import { AXES, isWithin, LENGTH, type Pane, START } from '../scrolling/pane';
import { revealWidget } from '../scrolling/scroll';
import { canScroll, findScrollers, listScrollers, moveOffset } from '../scrolling/scrollers';
import type { Ui } from '../ui';
import { canUse, findAutofocus, isInReach } from './access';
import { activateFocus, focusIndex, getFocus, getModal, holdFocus, placeFocus } from './focus';
import { DIRECTIONS, type FocusDirection, moveFocus } from './move-focus';

/** What one player does to a menu in one frame: the shape that `@hillock/input` reads. */
export interface UiSteering {
  readonly direction?: FocusDirection | null;
  readonly confirm?: boolean;
  readonly back?: boolean;
  /** `[x, y]`: a stick's tilt times the frame's seconds, with y down. */
  readonly scroll?: ArrayLike<number>;
}

const STEERING_KEYS: Keys<UiSteering> = { direction: 0, confirm: 0, back: 0, scroll: 0 };
/** Unscaled pixels a second, at full tilt. */
const SCROLL_SPEED = 1000;

/**
 * Does what one player asks of the menu. Left and right adjust a slider, toggle or choice, and
 * otherwise a direction moves the focus. Call it every frame for each player who is there: one with
 * no focus is put on the `autofocus` widget.
 */
export function steerUi(ui: Ui, steering: UiSteering, player = 0): void {
  checkPlayer('steerUi', player);
  checkSlips('steerUi', 'steering', steering, STEERING_KEYS, undefined, ui.internal.steeringKeys);
  const { direction = null, confirm = false, back = false, scroll } = steering;
  if (direction !== null) checkOneOf('steerUi', 'direction', direction, DIRECTIONS);
  checkBoolean('steerUi', 'confirm', confirm);
  checkBoolean('steerUi', 'back', back);
  if (scroll !== undefined) checkVector('steerUi', 'scroll', scroll, 2, -MAX_DT, MAX_DT);

  if (getFocus(ui, player) === null) placeFocus(ui, player, findAutofocus(ui, player));
  if (direction) adjustOrMove(ui, player, direction);
  if (scroll) for (const axis of AXES) scrollByStick(ui, player, axis, scroll[axis]);
  if (confirm) activateFocus(ui, player);
  if (back) goBack(ui, player);
}

function adjustOrMove(ui: Ui, player: number, direction: FocusDirection): void {
  const isSideways = direction === 'left' || direction === 'right';
  const adjusted = isSideways && adjustFocus(ui, direction === 'left' ? -1 : 1, player);
  if (adjusted) revealWidget(ui, focusIndex(ui, player));
  else moveFocus(ui, direction, player);
}

function goBack(ui: Ui, player: number): void {
  const modal = getModal(ui, player);
  if (modal === keyboardId(player)) stopEditing(ui, player);
  else emit(ui, { type: 'back', player, modal });
}

/** Scrolls the panel that the focus is in, or else the topmost that the player may. */
function scrollByStick(ui: Ui, player: number, axis: number, seconds: number): void {
  const around = findScrollers(ui, focusIndex(ui, player), player);
  const inReach = listScrollers(ui).filter(({ index }) => isInReach(ui, index, player));
  const candidates = around.length > 0 ? around : inReach;
  const scroller = candidates.find((each) => canScroll(each, axis, seconds));
  if (!scroller) return;
  moveOffset(ui, scroller, axis, seconds * SCROLL_SPEED * scroller.scroll.scale);
  if (around.length > 0) carryFocus(ui, player, scroller.pane, axis);
}

/** A focus that was left behind would scroll all the way back at the next press. */
function carryFocus(ui: Ui, player: number, pane: Pane, axis: number): void {
  const { records } = ui.internal;
  const from = records[focusIndex(ui, player)].rect;
  let [nearest, least] = [-1, Infinity];
  for (const [index, { rect, pane: own }] of records.entries()) {
    const before = rect[START[axis]] - pane.rect[START[axis]];
    const isInView = before >= 0 && before + rect[LENGTH[axis]] <= pane.rect[LENGTH[axis]];
    const distance = Math.hypot(rect.x - from.x, rect.y - from.y);
    if (isInView && distance < least && isWithin(own, pane) && canUse(ui, index, player)) {
      [nearest, least] = [index, distance];
    }
  }
  if (nearest >= 0) holdFocus(ui, player, nearest);
}
