import {
  checkBoolean,
  checkFunction,
  checkKeys,
  checkList,
  checkObject,
  checkPositive,
  type Keys,
  reject,
} from '@hillock/core/internal';
import { checkInsets, checkRect, copyRect, type Insets, type Rect, shrink } from '../rects/rect';
import type { Ui } from '../ui';
import type { Widget } from '../widgets/widget';
import { arrange } from './arrange';
import { LAYOUT, type Layout } from './box';
import type { MeasureText, Panel } from './panel';
import { placeAlone } from './place';
import { readPanel } from './read-panel';
import { writeWidgets } from './write-widgets';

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
/** A label that wraps changes heights, which can bring more rows into view, with more labels. */
const MAX_PASSES = 3;

/** The boxes that belong to each `out` list, so that laying out into it again makes no new ones. */
const layouts = /* @__PURE__ */ new WeakMap<Widget[], Layout>();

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
  if (ui !== undefined && !ui?.internal?.scrollers) {
    reject(LAYOUT, 'ui', 'what createUi returns', ui, 'ui');
  }
  if (measureText !== undefined) checkFunction(LAYOUT, 'measureText', measureText);
  checkList(LAYOUT, 'out', out);

  const last = layouts.get(out);
  const layout: Layout = {
    pool: last?.pool ?? [],
    ownKeys: last?.ownKeys ?? new Set(),
    count: 0,
    unnamedScrollers: 0,
    hasRewrapped: false,
    ui,
    measureText,
    screen: copyRect(screen),
    safe: shrink(copyRect(screen), safeArea),
  };
  layouts.set(out, layout);

  const box = readPanel(layout, root, undefined, 0);
  for (let pass = 0; box && pass < MAX_PASSES && (pass === 0 || layout.hasRewrapped); pass++) {
    layout.hasRewrapped = false;
    placeAlone(box, layout.screen, 0);
    arrange(layout, box);
  }
  return writeWidgets(box, snap ? pixelRatio : undefined, out);
}
