// How a stack, a row, a column and a grid give their children rects.

import { pointOf, resolveAnchors } from '../rects/anchors';
import { copyRect, type Rect } from '../rects/rect';
import { type Box, type Extent, FILL, outerScale } from './box';

/** The share of the spare room that goes before a box. */
export function shareBefore(alignment: Box['justify']): number {
  return alignment === 'center' ? 0.5 : alignment === 'end' ? 1 : 0;
}

export function placeChildren(box: Box, content: Readonly<Rect>): void {
  let flowing = 0;
  for (let child = box.firstChild; child; child = child.next) {
    if (child.flows && box.layout !== 'stack') flowing++;
    else placeAlone(child, content, shareBefore(box.align));
  }
  if (flowing === 0) return;
  if (box.layout === 'grid') placeGrid(box, content, flowing);
  else placeLine(box, content, flowing);
}

export function placeAlone(box: Box, content: Readonly<Rect>, align: number): void {
  const { anchor, screenRect, rect } = box;
  let room = content;
  if (screenRect) room = copyRect(screenRect, rect);
  else if (typeof anchor === 'object') room = resolveAnchors(room, anchor, outerScale(box), rect);
  const point = typeof anchor === 'string' ? pointOf(anchor) : undefined;
  fitInto(box, room, point ? point[0] : align, point ? point[1] : align);
}

function placeLine(box: Box, content: Readonly<Rect>, count: number): void {
  const { scale, justify } = box;
  const horizontal = box.layout === 'row';
  const scrolls = box.scroll === 'auto';
  let gap = box.gap * scale;
  let free = (horizontal ? content.width : content.height) - gap * (count - 1);
  let shares = 0;
  let yielding = 0;
  for (let child = box.firstChild; child; child = child.next) {
    if (!child.flows) continue;
    const extent = horizontal ? child.across : child.down;
    free -= neededBy(extent) * scale;
    if (extent.size === FILL) shares += child.grow;
    if (extent.yields) yielding += extent.size * scale;
  }

  // Spare room goes to those that grow, and a lack of it is taken from those that yield.
  const perShare = shares > 0 && free > 0 ? free / shares : 0;
  const yielded = free < 0 && yielding > 0 && !scrolls ? Math.min(1, -free / yielding) : 0;
  for (let child = box.firstChild; child; child = child.next) {
    if (!child.flows) continue;
    const extent = horizontal ? child.across : child.down;
    let grown = extent.size === FILL ? Math.min(child.grow * perShare, extent.max * scale) : 0;
    if (extent.yields) grown = -extent.size * scale * yielded;
    extent.inLine = grown + neededBy(extent) * scale;
    free -= grown;
  }

  // Nothing can be scrolled to before the start.
  let at = free < 0 && scrolls ? 0 : free * shareBefore(justify);
  if (justify === 'space-between' && count > 1 && free > 0) gap += free / (count - 1);
  const align = shareBefore(box.align);
  for (let child = box.firstChild; child; child = child.next) {
    if (!child.flows) continue;
    const { inLine } = horizontal ? child.across : child.down;
    const room = copyRect(content, child.rect);
    if (horizontal) {
      room.x += at;
      room.width = inLine;
    } else {
      room.y += at;
      room.height = inLine;
    }
    fitInto(child, room, align, align);
    at += inLine + gap;
  }
}

/** The unscaled room that a box needs one way. With no length of its own, that is its margins. */
export function neededBy({ size, marginBefore, marginAfter }: Extent): number {
  return Math.max(0, size) + marginBefore + marginAfter;
}

function placeGrid(box: Box, content: Readonly<Rect>, count: number): void {
  const { scale, columns, rowHeight } = box;
  const gap = box.gap * scale;
  const align = shareBefore(box.align);
  const strideX = (content.width + gap) / columns;
  const rows = Math.ceil(count / columns);
  const strideY = rowHeight === undefined ? (content.height + gap) / rows : rowHeight * scale + gap;
  let cell = 0;
  for (let child = box.firstChild; child; child = child.next) {
    if (!child.flows) continue;
    const room = child.rect;
    room.width = strideX - gap;
    room.height = strideY - gap;
    room.x = content.x + (cell % columns) * strideX;
    room.y = content.y + Math.floor(cell++ / columns) * strideY;
    fitInto(child, room, align, align);
  }
}

/** Sets a box's rect within `room`, which may be that rect: less its margins, at its size, aligned. */
function fitInto(box: Box, room: Readonly<Rect>, alignX: number, alignY: number): void {
  const { rect, across, down } = box;
  const scale = outerScale(box);
  const roomX = Math.max(0, room.width - (across.marginBefore + across.marginAfter) * scale);
  const roomY = Math.max(0, room.height - (down.marginBefore + down.marginAfter) * scale);
  const width = across.size === FILL ? roomX : across.size * scale;
  const height = down.size === FILL ? roomY : down.size * scale;
  rect.width = Math.min(width, across.yields ? roomX : across.max * scale);
  rect.height = Math.min(height, down.yields ? roomY : down.max * scale);
  rect.x = room.x + (across.marginBefore * scale + (roomX - rect.width) * alignX);
  rect.y = room.y + (down.marginBefore * scale + (roomY - rect.height) * alignY);
}
