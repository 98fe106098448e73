import { clamp } from '@hillock/core/internal';
import { overlap, type Rect, shrink } from '../rects/rect';
import { type Box, type Layout, outerScale } from './box';
import { rewrapLabel } from './measure';
import type { PanelScaling } from './panel';
import { placeChildren } from './place';
import { placeRows, scrollChildren } from './scrolled';

/** Sets the scale of a box that has been placed, and the rect and scale of all within it. */
export function arrange(layout: Layout, box: Box): void {
  const { rect, offset, scaling, padding, scroll } = box;
  box.scale = outerScale(box);
  if (offset) {
    rect.x += offset[0] * box.scale;
    rect.y += offset[1] * box.scale;
  }
  if (box.safeArea) overlap(rect, layout.safe, rect);
  if (box.text) rewrapLabel(layout, box, box.text);
  if (scaling) box.scale = scaleFor(rect, scaling);
  if (!box.firstChild && scroll !== 'auto') return;

  const content = shrink(rect, padding, box.scale);
  if (typeof scroll === 'object') {
    content.x -= scroll[0] * box.scale;
    content.y -= scroll[1] * box.scale;
  }
  if (box.rows) placeRows(layout, box, box.rows, content);
  else {
    placeChildren(box, content);
    if (scroll === 'auto') scrollChildren(layout, box, content);
  }
  for (let child = box.firstChild; child; child = child.next) arrange(layout, child);
}

function scaleFor({ width, height }: Rect, scaling: PanelScaling): number {
  const { size, match = 'fit', min = 0, max } = scaling;
  const across = match === 'height' ? height / size[1] : width / size[0];
  const down = match === 'width' ? across : height / size[1];
  const scale = match === 'cover' ? Math.max(across, down) : Math.min(across, down);
  return clamp(scale, min, max ?? Infinity);
}
