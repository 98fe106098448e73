import {
  checkBoolean,
  checkKeys,
  checkList,
  checkObject,
  checkPositive,
  type Keys,
  reject,
} from '@hillock/core/internal';
import {
  checkInsets,
  checkRect,
  copyRect,
  createRect,
  type Insets,
  overlap,
  type Rect,
  shrink,
  UNSCALED,
} from '../rects/rect';
import type { Pane } from '../scrolling/pane';
import type { Ui } from '../ui';
import { isWidgetProp, type Widget } from '../widgets/widget';
import { arrange } from './arrange';
import { type Box, createLayout, LAYOUT, type Layout } from './box';
import type { MeasureText, Panel } from './panel';
import { AT_START, placeAlone } from './place';
import { readPanel } from './read-panel';

/** What `layoutPanels` takes. `measure()` of `/dom` returns one. */
export interface PanelLayoutOptions {
  /** What notches and system bars cover of the screen. Default 0. */
  safeArea?: Insets;
  /** Whether edges are rounded to device pixels. Default true. */
  snap?: boolean;
  /** Device pixels to one of the screen's. Default 1. */
  pixelRatio?: number;
  /** The ui that the widgets are for. A panel with `rows` needs it. */
  ui?: Ui;
  /** With it, `'fit'` gives a panel that has a label and no children the size of its text. */
  measureText?: MeasureText;
}

// `measure()` of `/dom` also gives the screen.
const OPTION_KEYS: Keys<PanelLayoutOptions & { screen: Rect }> = {
  safeArea: 0,
  snap: 0,
  pixelRatio: 0,
  ui: 0,
  measureText: 0,
  screen: 0,
};
/** A little over, so an edge at a half rounds one way whichever neighbour's sum it came from. */
const HALF = 0.500001;
/** A label that wraps changes heights, which can bring more rows into view, with more labels. */
const MAX_PASSES = 3;

/** Scratch that belongs to an `out` list, so that laying out into it again makes no new boxes. */
const layouts = /* @__PURE__ */ new WeakMap<Widget[], Layout>();

interface Output {
  readonly widgets: Widget[];
  count: number;
  unnamed: number;
  /** 0 for no snapping. */
  readonly snapRatio: number;
}

/**
 * Lays a tree of panels out on a screen, and gives its widgets back to front, for `setWidgets`.
 * The objects already in `out` are reused. Widgets under one clip share its rect.
 */
export function layoutPanels(
  root: Panel,
  screen: Readonly<Rect>,
  options: PanelLayoutOptions = {},
  out: Widget[] = [],
): Widget[] {
  checkObject(LAYOUT, 'root', root);
  checkRect(LAYOUT, 'screen', screen);
  checkKeys(LAYOUT, 'options', options, OPTION_KEYS);
  const { safeArea = 0, snap = true, pixelRatio = 1, ui, measureText } = options;
  checkInsets(LAYOUT, 'safeArea', safeArea);
  checkBoolean(LAYOUT, 'snap', snap);
  checkPositive(LAYOUT, 'pixelRatio', pixelRatio);
  if (ui !== undefined && !ui?.internal?.scrollers)
    reject(LAYOUT, 'ui', 'what createUi returns', ui, 'ui');
  if (measureText !== undefined && typeof measureText !== 'function') {
    reject(LAYOUT, 'measureText', 'a function', measureText, 'function');
  }
  checkList(LAYOUT, 'out', out);

  const layout = layouts.get(out) ?? createLayout();
  layouts.set(out, layout);
  layout.count = layout.unnamedScrollers = 0;
  layout.ui = ui;
  layout.measureText = measureText;
  copyRect(screen, layout.screen);
  shrink(copyRect(screen, layout.safe), safeArea, UNSCALED);

  const box = readPanel(layout, root, undefined, 0);
  for (let pass = 0; box && pass < MAX_PASSES && (pass === 0 || layout.hasRewrapped); pass++) {
    layout.hasRewrapped = false;
    placeAlone(box, screen, AT_START);
    arrange(layout, box);
  }
  const output = { widgets: out, count: 0, unnamed: 0, snapRatio: snap ? pixelRatio : 0 };
  if (box) writeWidgets(output, box, undefined, undefined);
  if (out.length !== output.count) out.length = output.count;
  return out;
}

function writeWidgets(
  output: Output,
  box: Box,
  pane: Pane | undefined,
  rowIndex: number | undefined,
): void {
  const { rect } = box;
  if (output.snapRatio > 0) snapRect(rect, output);
  const inner = box.clip ? createPane(box, pane, rowIndex) : pane;
  if (box.role !== undefined) {
    if (output.count === output.widgets.length) output.widgets.push(createWidget(rect));
    const widget = output.widgets[output.count++];
    writeProps(box, widget);
    widget.id = box.id ?? `#${output.unnamed++}`;
    widget.rect = rect;
    widget.clip = pane?.clip;
    widget.scale = box.scale;
    widget.pane = pane;
    widget.innerPane = box.scrolled ? inner : null;
    widget.rowIndex = rowIndex;
  }
  for (let child = box.firstChild; child; child = child.next) {
    writeWidgets(output, child, inner, box.rows ? child.place : rowIndex);
  }
}

function writeProps(
  { panel, hasMoreProps, role, label, disabled, players }: Box,
  widget: Widget,
): void {
  widget.modal = widget.autofocus = widget.solid = widget.live = widget.readOnly = undefined;
  widget.value = widget.defaultValue = widget.valueText = widget.options = undefined;
  widget.min = widget.max = widget.step = widget.track = widget.maxLength = undefined;
  widget.onActivate = widget.onChange = widget.onBack = undefined;
  widget.placeholder = widget.className = widget.vars = undefined;
  if (hasMoreProps) {
    for (const key in panel) if (isWidgetProp(key)) widget[key] = panel[key] as never;
  }
  widget.role = role;
  widget.label = label;
  widget.disabled = disabled;
  widget.players = players;
}

/** Rounds edges and not sizes, so panels that touched still touch. */
function snapRect(rect: Rect, { snapRatio }: Output): void {
  const left = Math.floor(rect.x * snapRatio + HALF);
  const top = Math.floor(rect.y * snapRatio + HALF);
  const right = Math.floor((rect.x + rect.width) * snapRatio + HALF);
  const bottom = Math.floor((rect.y + rect.height) * snapRatio + HALF);
  rect.width = (right - left) / snapRatio;
  rect.height = (bottom - top) / snapRatio;
  rect.x = left / snapRatio;
  rect.y = top / snapRatio;
}

function createPane(
  { rect, scrolled }: Box,
  parent: Pane | undefined,
  rowIndex: number | undefined,
): Pane {
  const clip = parent ? overlap(rect, parent.clip, createRect()) : rect;
  return { rect, clip, parent, rowIndex, scroll: scrolled };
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
