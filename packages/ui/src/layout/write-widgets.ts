// The widgets of a tree of boxes that has been arranged.
import { copyRect, overlap, type Rect } from '../rects/rect';
import type { Pane, PaneScroll } from '../scrolling/pane';
import { isWidgetProp, type Widget } from '../widgets/widget';
import type { Box } from './box';

/** A little over, so an edge at a half rounds one way whichever neighbour's sum it came from. */
const HALF = 0.500001;

/** Lists them back to front, in the objects of `out`. With `pixelRatio`, their edges are snapped. */
export function writeWidgets(
  root: Box | undefined,
  pixelRatio: number | undefined,
  out: Widget[],
): Widget[] {
  let count = 0;
  let unnamed = 0;

  function visit(box: Box, outer: Pane | undefined, rowIndex: number | undefined): void {
    const { rect, screenClip, scrolled } = box;
    if (pixelRatio !== undefined) snapRect(rect, pixelRatio);
    const pane = screenClip ? createPane(copyRect(screenClip), outer, rowIndex) : outer;
    const inner = box.clipsChildren ? createPane(rect, pane, rowIndex, scrolled) : pane;
    if (box.role !== undefined) {
      if (count === out.length) out.push(createWidget(rect));
      const widget = out[count++];
      writeProps(box, widget);
      widget.id = box.id ?? `#${unnamed++}`;
      widget.rect = rect;
      widget.clip = pane?.clip;
      widget.scale = box.scale;
      widget.pane = pane;
      widget.innerPane = scrolled && inner;
      widget.rowIndex = rowIndex;
    }
    for (let child = box.firstChild; child; child = child.next) {
      visit(child, inner, box.rows ? child.index : rowIndex);
    }
  }

  if (root) visit(root, undefined, undefined);
  out.length = count;
  return out;
}

/** Rounds edges and not sizes, so panels that touched still touch. */
function snapRect(rect: Rect, pixelRatio: number): void {
  const left = Math.floor(rect.x * pixelRatio + HALF);
  const top = Math.floor(rect.y * pixelRatio + HALF);
  const right = Math.floor((rect.x + rect.width) * pixelRatio + HALF);
  const bottom = Math.floor((rect.y + rect.height) * pixelRatio + HALF);
  rect.width = (right - left) / pixelRatio;
  rect.height = (bottom - top) / pixelRatio;
  rect.x = left / pixelRatio;
  rect.y = top / pixelRatio;
}

function createPane(
  rect: Rect,
  parent: Pane | undefined,
  rowIndex: number | undefined,
  scroll?: PaneScroll,
): Pane {
  const clip = parent ? overlap(rect, parent.clip) : rect;
  return { rect, clip, parent, rowIndex, scroll };
}

/** With every field present, so that all have one compact shape. */
function createWidget(rect: Rect): Widget {
  const _ = undefined;
  // biome-ignore format: a list of blanks
  return {
    id: '', rect, clip: _, scale: 1, pane: _, innerPane: _, rowIndex: _, role: _, label: _,
    disabled: _, players: _, modal: _, autofocus: _, solid: _, value: _, defaultValue: _,
    valueText: _, min: _, max: _, step: _, track: _, options: _, maxLength: _, placeholder: _,
    readOnly: _, onActivate: _, onChange: _, onBack: _, live: _, className: _, vars: _,
  };
}

function writeProps(box: Box, widget: Widget): void {
  widget.modal = widget.autofocus = widget.solid = widget.live = widget.readOnly = undefined;
  widget.value = widget.defaultValue = widget.valueText = widget.options = undefined;
  widget.min = widget.max = widget.step = widget.track = widget.maxLength = undefined;
  widget.onActivate = widget.onChange = widget.onBack = undefined;
  widget.placeholder = widget.className = widget.vars = undefined;
  if (box.hasMoreProps) {
    for (const key in box.panel) if (isWidgetProp(key)) widget[key] = box.panel[key] as never;
  }
  widget.role = box.role;
  widget.label = box.label;
  widget.disabled = box.disabled;
  widget.players = box.players;
}
