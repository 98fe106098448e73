// Dragging a panel's content or its bar, and the glide that follows a flick.
import type { Vec2 } from '@hillock/core';
import { checkDt } from '@hillock/core/internal';
import { containsPoint, shrink } from '../rects/rect';
import type { Drag, Pointer, Scroller, Ui } from '../ui';
import { AXES, barOf, START, X, Y } from './pane';
import { barRatio, canScroll, findScrollers, setOffset } from './scrollers';

/** Unscaled pixels that a press may wander and still be a press. */
const SLOP = 8;
/** Unscaled pixels around a bar that take hold of it. */
const BAR_REACH = 4;
/** Seconds over which a drag's speed is averaged, and in which a glide slows to 1/e of its speed. */
const SMOOTHING = 0.05;
const GLIDE_TIME = 0.325;
/** Pixels a second below which a glide ends, and above which a press only stops it. */
const STILL = 20;
const TOO_FAST_TO_AIM = 100;

/**
 * Lets `dt` seconds pass for the panels that are dragged or gliding, and says whether any still
 * is. Call it once a frame, unless `/dom` is attached: it does so itself.
 */
export function stepUi(ui: Ui, dt: number): boolean {
  checkDt('stepUi', dt);
  let isMoving = false;
  for (const scroller of ui.internal.scrollers.values()) {
    const isHeld = ui.internal.pointers.some(({ drag }) => drag?.scrollers.includes(scroller));
    for (const axis of dt > 0 ? AXES : []) {
      if (isHeld || scroller.dragged[axis] !== 0) measureSpeed(scroller, axis, dt);
      else if (scroller.velocity[axis] !== 0) glide(ui, scroller, axis, dt);
    }
    isMoving ||= isHeld || scroller.velocity[X] !== 0 || scroller.velocity[Y] !== 0;
  }
  return isMoving;
}

/** Starts a drag if a pointer went down in a panel that scrolls. */
export function beginDrag(ui: Ui, pointer: Pointer): void {
  const scrollers = findScrollers(ui, pointer.over, ui.pointerPlayer);
  const last: Vec2 = [pointer.x, pointer.y];
  pointer.drag =
    scrollers.length > 0 ? { moves: 'undecided', scrollers, axis: Y, last } : undefined;
  for (const scroller of scrollers) {
    if (Math.hypot(...scroller.velocity) > TOO_FAST_TO_AIM) pointer.pressed = null;
    scroller.velocity.fill(0);
    scroller.dragged.fill(0);
    const axis = AXES.find((axis) => isOnBar(scroller, axis, pointer));
    if (axis === undefined) continue;
    pointer.drag = { moves: 'bar', scrollers: [scroller], axis, last };
    pointer.pressed = null;
  }
}

export function continueDrag(ui: Ui, pointer: Pointer): void {
  if (pointer.drag?.moves === 'undecided') decide(pointer, pointer.drag);
  const { drag } = pointer;
  if (!drag || drag.moves === 'undecided') return;
  const { axis, last } = drag;
  const [scroller] = drag.scrollers;
  if (ui.internal.records[scroller.index]?.scroll !== scroller.scroll) return;
  const travel = pointer[START[axis]] - last[axis];
  const ratio = drag.moves === 'bar' ? barRatio(scroller, axis) : -1;
  const before = scroller.scroll.offset[axis];
  if (!setOffset(ui, scroller, axis, before + travel * ratio)) return;
  // Past an end the pointer runs ahead, and must come back before the content follows again.
  const moved = scroller.scroll.offset[axis] - before;
  last[axis] += moved / ratio;
  if (drag.moves === 'content') scroller.dragged[axis] += moved;
}

/** Along a slider a drag is the slider's. Otherwise it is the innermost panel's that can follow it. */
function decide(pointer: Pointer, drag: Drag): void {
  const travel = [pointer.x - drag.last[X], pointer.y - drag.last[Y]];
  const axis = Math.abs(travel[X]) > Math.abs(travel[Y]) ? X : Y;
  if (Math.abs(travel[axis]) <= SLOP * drag.scrollers[0].scroll.scale) return;
  if (pointer.sliding && axis === X) {
    pointer.drag = undefined;
    return;
  }
  const scroller =
    drag.scrollers.find((each) => canScroll(each, axis, -travel[axis])) ??
    drag.scrollers.find(({ scroll }) => scroll.max[axis] > 0);
  if (!scroller) return;
  Object.assign(drag, { moves: 'content', scrollers: [scroller], axis });
  pointer.pressed = null;
}

function isOnBar({ scroll }: Scroller, axis: number, { x, y }: Pointer): boolean {
  const bar = barOf(scroll, axis);
  return bar !== null && containsPoint(shrink(bar, -BAR_REACH, scroll.scale), x, y);
}

function measureSpeed({ velocity, dragged }: Scroller, axis: number, dt: number): void {
  velocity[axis] += (dragged[axis] / dt - velocity[axis]) * (1 - Math.exp(-dt / SMOOTHING));
  dragged[axis] = 0;
}

/** The decay is integrated exactly, so a flick goes as far at any frame rate. */
function glide(ui: Ui, scroller: Scroller, axis: number, dt: number): void {
  const { velocity, scroll } = scroller;
  const speed = velocity[axis] * Math.exp(-dt / GLIDE_TIME);
  const to = scroll.offset[axis] + (velocity[axis] - speed) * GLIDE_TIME;
  const hasMoved = Math.abs(velocity[axis]) > STILL && setOffset(ui, scroller, axis, to);
  velocity[axis] = hasMoved ? speed : 0;
}
