// The sizes of boxes that fit their contents, from the bottom up.
import { checkNumber, clamp, reject } from '@hillock/core/internal';
import { toSides } from '../rects/rect';
import { type Box, FILL, LAYOUT, type Layout, NO_MAX, outerScale } from './box';
import type { TextSize } from './panel';
import { neededBy } from './place';

/** A rounding error in a width must not wrap a label. */
const WIDTH_SLACK = 0.01;

/** Settles the size of a box whose children are measured. */
export function measureBox(layout: Layout, box: Box): void {
  const { across, down } = box;
  if (across.fits || down.fits) {
    const isText = layout.measureText && box.label && !box.children && !box.rows;
    if (isText) {
      const width = Math.min(across.size === FILL ? NO_MAX : across.size, across.max);
      box.text = measureLabel(layout, box, width === NO_MAX ? Infinity : width);
    }
    down.yields = down.fits && box.scroll === 'auto';
    across.yields = across.fits && (box.scroll === 'auto' || box.text !== undefined);
    if (across.fits) fitContents(box, true);
    if (down.fits) fitContents(box, false);
  }
  if (across.size > across.max) across.size = across.max;
  if (down.size > down.max) down.size = down.max;
}

/** Measures a label again if its box, now placed, is narrower than the lines that it was given. */
export function rewrapLabel(layout: Layout, box: Box, text: TextSize): void {
  const width = box.rect.width / outerScale(box);
  if (!box.down.fits || !(width + WIDTH_SLACK < text.width + paddingOf(box, true))) return;
  box.text = measureLabel(layout, box, width);
  if (box.text.height === text.height) return;
  layout.hasRewrapped = true;
  for (let around: Box | undefined = box; around?.down.fits; around = around.parent) {
    fitContents(around, false);
  }
}

function measureLabel({ measureText }: Layout, box: Box, width: number): TextSize {
  const maxWidth = Math.max(0, width - paddingOf(box, true));
  const size = measureText?.(box.label ?? '', maxWidth, box.panel);
  const measured = typeof size === 'number' ? { width: size } : size;
  if (!measured) reject(LAYOUT, 'what measureText gives', 'a size', measured, 'size');
  return {
    width: checkNumber(LAYOUT, 'the width that measureText gives', measured.width, 0),
    height: checkNumber(LAYOUT, 'the height that measureText gives', measured.height ?? 0, 0),
  };
}

function fitContents(box: Box, horizontal: boolean): void {
  const extent = horizontal ? box.across : box.down;
  const needed = measureContents(box, horizontal) + paddingOf(box, horizontal);
  extent.size = clamp(needed, 0, extent.max);
}

function paddingOf({ padding }: Box, horizontal: boolean): number {
  const { top, right, bottom, left } = toSides(padding);
  return horizontal ? left + right : top + bottom;
}

/** The room that a box's contents need. A child with no length of its own needs none. */
function measureContents(box: Box, horizontal: boolean): number {
  const { layout, gap, columns, rowHeight, rows, text } = box;
  if (text) return horizontal ? text.width : text.height;
  if (rows) return horizontal ? 0 : Math.max(0, rows.count * (rows.height + gap) - gap);
  let count = 0;
  let total = 0;
  let largest = 0;
  for (let child = box.firstChild; child; child = child.next) {
    if (!child.flows) continue;
    const needed = neededBy(horizontal ? child.across : child.down);
    count++;
    total += needed;
    largest = Math.max(largest, needed);
  }
  if (count === 0) return 0;
  if (layout === (horizontal ? 'row' : 'column')) return total + gap * (count - 1);
  if (layout !== 'grid') return largest;
  const cells = horizontal ? columns : Math.ceil(count / columns);
  return cells * ((horizontal ? largest : (rowHeight ?? largest)) + gap) - gap;
}
