// The second pass of a layout: each box gives its children their rects.
import { clamp } from '@hillock/core/internal';
import { PLACES, resolveAnchors } from './anchors';
import { type Box, type BoxList, FILL } from './boxes';
import type { Panel, PanelScaling } from './panel';
import { copyRect, type Insets, overlap, type Rect, shrink, UNSCALED } from './rect';

// An alignment is how many halves of the spare room go before a box. Alignments are whole numbers,
// and scales are passed inside their boxes, because engines allocate a fraction that is an argument.
const START = 0;

/** Sets the rect and scale of every box. */
export function arrange(list: BoxList, screen: Readonly<Rect>, safeInsets: Insets): void {
  const { boxes, count, content, safe } = list;
  shrink(copyRect(screen, safe), safeInsets, UNSCALED);
  if (count > 0) placeAlone(boxes[0], screen, START);
  for (let index = 0; index < count; index++) {
    const box = boxes[index];
    const { rect, parent } = box;
    const { offset, safeArea, scaling } = box.panel;
    box.scale = (parent ?? UNSCALED).scale;
    if (offset) {
      rect.x += offset[0] * box.scale;
      rect.y += offset[1] * box.scale;
    }
    if (safeArea) overlap(rect, safe, rect);
    if (scaling) box.scale = scaleFor(rect, scaling);
    if (box.end > index + 1) placeChildren(boxes, index, copyRect(rect, content));
  }
}

function scaleFor({ width, height }: Rect, scaling: PanelScaling): number {
  const { size, match = 'fit', min = 0, max = Infinity } = scaling;
  const across = match === 'height' ? height / size[1] : width / size[0];
  const down = match === 'width' ? across : height / size[1];
  return clamp(match === 'cover' ? Math.max(across, down) : Math.min(across, down), min, max);
}

function placeChildren(boxes: Box[], index: number, content: Rect): void {
  const { panel, scale, end } = boxes[index];
  const { layout = 'stack', padding, scroll } = panel;
  if (padding !== undefined) shrink(content, padding, boxes[index]);
  if (scroll) {
    content.x -= scroll[0] * scale;
    content.y -= scroll[1] * scale;
  }
  const align = halvesOf(panel.align);
  let flowing = 0;
  for (let i = index + 1; i < end; i = boxes[i].end) {
    if (boxes[i].flows && layout !== 'stack') flowing++;
    else placeAlone(boxes[i], content, align);
  }
  if (flowing === 0) return;
  if (layout === 'grid') placeGrid(boxes, index, content, flowing);
  else placeLine(boxes, index, content, flowing);
}

function placeAlone(box: Box, room: Readonly<Rect>, align: number): void {
  const { anchor, rect } = box.panel;
  if (rect) copyRect(rect, box.rect);
  else if (typeof anchor === 'object')
    resolveAnchors(room, anchor, box.parent ?? UNSCALED, box.rect);
  else copyRect(room, box.rect);
  const place = typeof anchor === 'string' ? PLACES.indexOf(anchor) : -1;
  if (place < 0) settle(box, align, align);
  else settle(box, place % 3, Math.floor(place / 3));
}

function placeLine(boxes: Box[], index: number, content: Rect, count: number): void {
  const { panel, scale, end } = boxes[index];
  const horizontal = panel.layout === 'row';
  const align = halvesOf(panel.align);
  let gap = (panel.gap ?? 0) * scale;
  let free = (horizontal ? content.width : content.height) - gap * (count - 1);
  let shares = 0;
  for (let i = index + 1; i < end; i = boxes[i].end) {
    if (!boxes[i].flows) continue;
    const { size, marginBefore, marginAfter } = horizontal ? boxes[i].across : boxes[i].down;
    free -= (Math.max(0, size) + marginBefore + marginAfter) * scale;
    if (size === FILL) shares += boxes[i].grow;
  }

  // Each child's length waits in its rect until it is known how much is left over.
  const perShare = shares > 0 && free > 0 ? free / shares : 0;
  for (let i = index + 1; i < end; i = boxes[i].end) {
    const { flows, grow, across, down, rect } = boxes[i];
    if (!flows) continue;
    const { size, max, marginBefore, marginAfter } = horizontal ? across : down;
    const grown = size === FILL ? Math.min(grow * perShare, max * scale) : 0;
    const length = grown + (Math.max(0, size) + marginBefore + marginAfter) * scale;
    free -= grown;
    copyRect(content, rect);
    if (horizontal) rect.width = length;
    else rect.height = length;
  }

  let at = (free * halvesOf(panel.justify)) / 2;
  if (panel.justify === 'space-between' && count > 1 && free > 0) gap += free / (count - 1);
  for (let i = index + 1; i < end; i = boxes[i].end) {
    const { flows, rect } = boxes[i];
    if (!flows) continue;
    if (horizontal) rect.x += at;
    else rect.y += at;
    at += (horizontal ? rect.width : rect.height) + gap;
    settle(boxes[i], align, align);
  }
}

function placeGrid(boxes: Box[], index: number, content: Rect, count: number): void {
  const { panel, scale, end } = boxes[index];
  const { columns = 1, rowHeight } = panel;
  const gap = (panel.gap ?? 0) * scale;
  const align = halvesOf(panel.align);
  const strideX = (content.width + gap) / columns;
  const rows = Math.ceil(count / columns);
  const strideY =
    rowHeight === undefined ? (content.height + gap) / rows : Math.max(0, rowHeight) * scale + gap;
  let cell = 0;
  for (let i = index + 1; i < end; i = boxes[i].end) {
    const { flows, rect } = boxes[i];
    if (!flows) continue;
    rect.x = content.x + (cell % columns) * strideX;
    rect.y = content.y + Math.floor(cell++ / columns) * strideY;
    rect.width = strideX - gap;
    rect.height = strideY - gap;
    settle(boxes[i], align, align);
  }
}

/** Turns the room in `box.rect` into the box's own rect: less its margins, at its size, aligned. */
function settle({ rect, across, down, parent }: Box, alignX: number, alignY: number): void {
  const { scale } = parent ?? UNSCALED;
  const roomX = Math.max(0, rect.width - (across.marginBefore + across.marginAfter) * scale);
  const roomY = Math.max(0, rect.height - (down.marginBefore + down.marginAfter) * scale);
  const width = across.size === FILL ? roomX : across.size * scale;
  const height = down.size === FILL ? roomY : down.size * scale;
  rect.width = Math.min(width, across.max * scale);
  rect.height = Math.min(height, down.max * scale);
  rect.x += across.marginBefore * scale + ((roomX - rect.width) * alignX) / 2;
  rect.y += down.marginBefore * scale + ((roomY - rect.height) * alignY) / 2;
}

function halvesOf(alignment: Panel['justify']): number {
  return alignment === 'center' ? 1 : alignment === 'end' ? 2 : START;
}
