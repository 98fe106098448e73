import { checkNumber } from '@hillock/core/internal';
import { checkPlayer } from '../checks';
import { canUse, topModal } from '../focus/access';
import { containsPoint } from '../rects/rect';
import type { Ui } from '../ui';
import { stopsPointer } from '../widgets/widget';

/**
 * The id of the topmost widget whose rect and clip both hold a point. `null` if there is none, or
 * if that one is disabled or otherwise out of the pointer's reach.
 */
export function hitTest(ui: Ui, x: number, y: number): string | null {
  checkPoint('hitTest', ui, x, y);
  return usableId(ui, findTopmost(ui, x, y));
}

export function checkPoint(fn: string, ui: Ui, x: number, y: number): void {
  checkNumber(fn, 'x', x);
  checkNumber(fn, 'y', y);
  checkPlayer(fn, ui.pointerPlayer, 'ui.pointerPlayer');
}

/** The index of what stops the pointer at a point, or −1. */
export function findTopmost(ui: Ui, x: number, y: number): number {
  for (let i = ui.widgets.length - 1; i >= 0; i--) {
    const widget = ui.widgets[i];
    if (!containsPoint(widget.rect, x, y)) continue;
    if (widget.clip && !containsPoint(widget.clip, x, y)) continue;
    if (stopsPointer(widget)) return i;
  }
  // A modal's backdrop is everywhere.
  return topModal(ui, ui.pointerPlayer);
}

export function usableId(ui: Ui, index: number): string | null {
  return canUse(ui, index, ui.pointerPlayer) ? ui.widgets[index].id : null;
}
