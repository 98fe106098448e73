// How a stack, a row, a column and a grid give their children rects.

import { PLACES, resolveAnchors } from '../rects/anchors';
import { copyRect, type Rect, UNSCALED } from '../rects/rect';
import { type Box, FILL } from './box';

// An alignment is how many halves of the spare room go before a box.
export const AT_START = 0;

export function placeChildren(box: Box, content: Readonly<Rect>): void {
  const align = halvesOf(box.align);
  let flowing = 0;
  for (let child = box.firstChild; child; child = child.next) {
    if (child.flows && box.layout !== 'stack') flowing++;
    else placeAlone(child, content, align);
  }
  if (flowing === 0) return;
  if (box.layout === 'grid') placeGrid(box, content, flowing);
  else placeLine(box, content, flowing);
}

export function placeAlone(box: Box, room: Readonly<Rect>, align: number): void {
  const { anchor, screenRect, rect, parent } = box;
  if (screenRect) copyRect(screenRect, rect);
  else if (typeof anchor === 'object') resolveAnchors(room, anchor, parent ?? UNSCALED, rect);
  else copyRect(room, rect);
  const place = typeof anchor === 'string' ? PLACES.indexOf(anchor) : -1;
  if (place < 0) settle(box, align, align);
  else settle(box, place % 3, Math.floor(place / 3));
}

export function halvesOf(alignment: Box['justify']): number {
  return alignment === 'center' ? 1 : alignment === 'end' ? 2 : AT_START;
}

function placeLine(box: Box, content: Readonly<Rect>, count: number): void {
  const { scale, justify } = box;
  const horizontal = box.layout === 'row';
  const align = halvesOf(box.align);
  let gap = box.gap * scale;
  let free = (horizontal ? content.width : content.height) - gap * (count - 1);
  let shares = 0;
  let yielding = 0;
  for (let child = box.firstChild; child; child = child.next) {
    if (!child.flows) continue;
    const { size, marginBefore, marginAfter, yields } = horizontal ? child.across : child.down;
    free -= (Math.max(0, size) + marginBefore + marginAfter) * scale;
    if (size === FILL) shares += child.grow;
    if (yields) yielding += size * scale;
  }

  // Each child's length waits in its rect until it is known how much is left over.
  const perShare = shares > 0 && free > 0 ? free / shares : 0;
  const isCramped = free < 0 && yielding > 0 && box.scroll !== 'auto';
  const shareToYield = isCramped ? Math.min(1, -free / yielding) : 0;
  for (let child = box.firstChild; child; child = child.next) {
    if (!child.flows) continue;
    const { size, max, marginBefore, marginAfter, yields } = horizontal ? child.across : child.down;
    let grown = size === FILL ? Math.min(child.grow * perShare, max * scale) : 0;
    if (yields) grown = -size * scale * shareToYield;
    const length = grown + (Math.max(0, size) + marginBefore + marginAfter) * scale;
    free -= grown;
    copyRect(content, child.rect);
    if (horizontal) child.rect.width = length;
    else child.rect.height = length;
  }

  // Nothing can be scrolled to before the start.
  let at = free < 0 && box.scroll === 'auto' ? 0 : (free * halvesOf(justify)) / 2;
  if (justify === 'space-between' && count > 1 && free > 0) gap += free / (count - 1);
  for (let child = box.firstChild; child; child = child.next) {
    if (!child.flows) continue;
    const { rect } = child;
    if (horizontal) rect.x += at;
    else rect.y += at;
    at += (horizontal ? rect.width : rect.height) + gap;
    settle(child, align, align);
  }
}

function placeGrid(box: Box, content: Readonly<Rect>, count: number): void {
  const { scale, columns, rowHeight } = box;
  const gap = box.gap * scale;
  const align = halvesOf(box.align);
  const strideX = (content.width + gap) / columns;
  const rows = Math.ceil(count / columns);
  const strideY = rowHeight === undefined ? (content.height + gap) / rows : rowHeight * scale + gap;
  let cell = 0;
  for (let child = box.firstChild; child; child = child.next) {
    if (!child.flows) continue;
    const { rect } = child;
    rect.x = content.x + (cell % columns) * strideX;
    rect.y = content.y + Math.floor(cell++ / columns) * strideY;
    rect.width = strideX - gap;
    rect.height = strideY - gap;
    settle(child, align, align);
  }
}

/** Turns the room in `box.rect` into the box's own rect: less its margins, at its size, aligned. */
function settle({ rect, across, down, parent }: Box, alignX: number, alignY: number): void {
  const { scale } = parent ?? UNSCALED;
  const roomX = Math.max(0, rect.width - (across.marginBefore + across.marginAfter) * scale);
  const roomY = Math.max(0, rect.height - (down.marginBefore + down.marginAfter) * scale);
  const width = across.size === FILL ? roomX : across.size * scale;
  const height = down.size === FILL ? roomY : down.size * scale;
  rect.width = Math.min(width, across.yields ? roomX : across.max * scale);
  rect.height = Math.min(height, down.yields ? roomY : down.max * scale);
  rect.x += across.marginBefore * scale + ((roomX - rect.width) * alignX) / 2;
  rect.y += down.marginBefore * scale + ((roomY - rect.height) * alignY) / 2;
}
