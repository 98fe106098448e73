// A layout reads the host's panels into boxes, measures those that fit their contents, and then
// arranges them from the top down. Boxes are reused from one layout to the next: making them anew
// takes nearly three times as long at 10,000 panels.

import { createRect, type Rect } from '../rects/rect';
import type { PaneScroll } from '../scrolling/pane';
import type { Ui } from '../ui';
import type { MeasureText, Panel, TextSize } from './panel';

export const LAYOUT = 'layoutPanels';
/** A length that takes the room there is. */
export const FILL = -1;
/** Small enough that engines store it unboxed, and finite so that a scale of 0 makes it 0. */
export const NO_MAX = 1_000_000_000;

/** One direction of a box, in unscaled pixels. */
export interface Extent {
  size: number;
  max: number;
  marginBefore: number;
  marginAfter: number;
  /** Whether `size` is that of the contents. */
  fits: boolean;
  /** Whether it gives way where there is less room: its contents scroll, or its text wraps. */
  yields: boolean;
  /** The pixels of the screen that its row or column gives it, margins included. */
  inLine: number;
}

type Carried =
  | 'id'
  | 'role'
  | 'label'
  | 'players'
  | 'children'
  | 'rows'
  | 'anchor'
  | 'offset'
  | 'rowHeight'
  | 'padding'
  | 'scaling';
type Defaulted =
  'disabled' | 'safeArea' | 'grow' | 'layout' | 'columns' | 'gap' | 'justify' | 'align';

/** A panel, checked and with its defaults, and where it ends up. */
export interface Box extends Pick<Panel, Carried>, Required<Pick<Panel, Defaulted>> {
  /** The host's own object. */
  panel: Panel;
  /** Whether that has fields for its widget which the box does not carry. */
  hasMoreProps: boolean;
  clipsChildren: boolean;
  scroll: 'auto' | ArrayLike<number> | undefined;
  readonly across: Extent;
  readonly down: Extent;
  screenRect: Readonly<Rect> | undefined;
  /** What a `clip` that is a rect leaves of the screen, for it and its children. */
  screenClip: Readonly<Rect> | undefined;
  /** Whether its parent's row, column or grid places it. */
  flows: boolean;
  /** Of its label, if it fits that. */
  text: TextSize | undefined;

  parent: Box | undefined;
  firstChild: Box | undefined;
  next: Box | undefined;
  depth: number;
  /** Its index in its parent's `children`, or `rows`. */
  index: number;
  /** By index: the rows that have been made. */
  madeRows: Map<number, Box | undefined> | undefined;

  readonly rect: Rect;
  /** For what is inside it. */
  scale: number;
  scrolled: PaneScroll | undefined;
}

/** One run of `layoutPanels`. */
export interface Layout {
  readonly pool: Box[];
  /** How many boxes of the pool are in use. */
  count: number;
  unnamedScrollers: number;
  /** Fields of the host's own that have been found to be no slip. */
  readonly ownKeys: Set<string>;
  readonly ui: Ui | undefined;
  readonly measureText: MeasureText | undefined;
  /** Set when a label turns out to need more lines than it was measured with. */
  hasRewrapped: boolean;
  readonly screen: Rect;
  readonly safe: Rect;
}

/** A box for `panel`, with the defaults of an empty one. */
export function takeBox(layout: Layout, panel: Panel, parent: Box | undefined, index: number): Box {
  const { pool } = layout;
  if (layout.count === pool.length) pool.push(createBox());
  const box = pool[layout.count++];
  box.panel = panel;
  box.parent = parent;
  box.depth = parent ? parent.depth + 1 : 0;
  box.index = index;
  box.id = box.children = box.rows = box.anchor = box.offset = box.rowHeight = undefined;
  box.padding = box.scroll = box.scaling = box.screenRect = box.screenClip = box.text = undefined;
  box.firstChild = box.next = box.madeRows = box.scrolled = undefined;
  box.role = box.label = box.players = undefined;
  box.clipsChildren = box.safeArea = box.disabled = box.hasMoreProps = false;
  box.grow = box.columns = 1;
  box.gap = 0;
  box.layout = 'stack';
  box.justify = box.align = 'start';
  clearExtent(box.across);
  clearExtent(box.down);
  return box;
}

/** The scale of a box's own lengths, which is its parent's. */
export function outerScale({ parent }: Box): number {
  return parent ? parent.scale : 1;
}

/** Where a box is in the host's tree: `root.children[2].rows.row(7)`. */
export function pathOf({ parent, index }: Box): string {
  if (!parent) return 'root';
  return `${pathOf(parent)}.${parent.rows ? `rows.row(${index})` : `children[${index}]`}`;
}

function clearExtent(extent: Extent): void {
  extent.size = FILL;
  extent.max = NO_MAX;
  extent.marginBefore = extent.marginAfter = 0;
  extent.fits = extent.yields = false;
}

/** With every field present, so that all boxes have one shape. */
function createBox(): Box {
  const _ = undefined;
  // biome-ignore format: a list of blanks
  return {
    panel: {}, hasMoreProps: false, role: _, label: _, players: _, disabled: false,
    id: _, children: _, rows: _, anchor: _, offset: _, rowHeight: _, padding: _, scroll: _, scaling: _,
    clipsChildren: false, safeArea: false, grow: 1, layout: 'stack', columns: 1, gap: 0, justify: 'start',
    align: 'start', across: createExtent(), down: createExtent(), screenRect: _, screenClip: _,
    flows: true, text: _, parent: _, firstChild: _, next: _, depth: 0, index: 0, madeRows: _,
    rect: createRect(), scale: 1, scrolled: _,
  };
}

function createExtent(): Extent {
  return {
    size: FILL,
    max: NO_MAX,
    marginBefore: 0,
    marginAfter: 0,
    fits: false,
    yields: false,
    inLine: 0,
  };
}
