import {
  checkBoolean,
  checkInteger,
  checkList,
  checkNumber,
  checkObject,
  checkOneOf,
  checkPositive,
  checkVector,
} from '@hillock/core/internal';
import { type AnchorPlace, type Anchors, checkAnchors, PLACES } from './anchors';
import { checkInsets, checkRect, type Insets, type Rect } from './rect';
import type { WidgetProps } from './widget';

/** Scales what is inside a panel by how its size compares with the one it was designed for. */
export interface PanelScaling {
  /** The reference `[width, height]`. */
  size: ArrayLike<number>;
  /** `'fit'`, the default, takes the smaller of the two ratios, and `'cover'` the larger. */
  match?: 'fit' | 'cover' | 'width' | 'height';
  min?: number;
  max?: number;
}

/**
 * A node of a layout. It becomes a widget if it has an `id`, `role`, `label` or `className`, or is
 * `solid`. Its lengths are multiplied by the scale in force, and a negative size counts as 0.
 * `disabled` and `players` pass down.
 */
export interface Panel extends WidgetProps {
  /** Needed by controls and modals. With an id and no role, a leaf is a button and a parent a panel. */
  id?: string;
  /** Back to front. `false`, `null` and `undefined` are skipped. */
  children?: readonly (Panel | false | null | undefined)[];
  /** Leaves it and its children out, and closes up the space. */
  hidden?: boolean;
  /** Clips its children to its rect. */
  clip?: boolean;

  /** Pixels, or `'fit'` to wrap its children. Without one, it takes the room there is. */
  width?: number | 'fit';
  height?: number | 'fit';
  maxWidth?: number;
  maxHeight?: number;
  /** Its share of what is left of a row or column, if it has no length that way. Default 1. */
  grow?: number;
  /** Where it sits in its parent. This takes it out of a row, column or grid. */
  anchor?: AnchorPlace | Anchors;
  /** Its rect in screen pixels, such as a view of `splitScreen`. This too takes it out. */
  rect?: Readonly<Rect>;
  /** `[x, y]` to move it by, leaving its neighbours where they are. */
  offset?: ArrayLike<number>;
  margin?: Insets;
  /** Cuts it down to the part of the screen that notches and system bars leave. */
  safeArea?: boolean;

  /** How it arranges its children. Default `'stack'`: each has the whole of it. */
  layout?: 'stack' | 'row' | 'column' | 'grid';
  /** A grid's number of equal columns. Default 1. */
  columns?: number;
  /** The height of a grid's rows. Without one, they share the height. */
  rowHeight?: number;
  gap?: number;
  padding?: Insets;
  /** Where children sit along a row or column that they do not fill. Default `'start'`. */
  justify?: 'start' | 'center' | 'end' | 'space-between';
  /** Where children sit across a row or column, or in their cell. Default `'start'`. */
  align?: 'start' | 'center' | 'end';
  /** `[x, y]` that its children are scrolled by. */
  scroll?: ArrayLike<number>;
  scaling?: PanelScaling;
}

export const FN = 'layoutPanels';
const LAYOUTS = ['stack', 'row', 'column', 'grid'];
const ALIGNMENTS = ['start', 'center', 'end'];
const JUSTIFICATIONS = ['start', 'center', 'end', 'space-between'];
const MATCHES = ['fit', 'cover', 'width', 'height'];

/** Checks what layout reads of one panel. `setWidgets` checks the rest. */
export function checkPanel(panel: Panel): void {
  const { width, height, maxWidth, maxHeight, grow, anchor, rect, offset, margin } = panel;
  if (width !== undefined && width !== 'fit') checkNumber(FN, 'width', width);
  if (height !== undefined && height !== 'fit') checkNumber(FN, 'height', height);
  if (maxWidth !== undefined) checkNumber(FN, 'maxWidth', maxWidth, -Number.MAX_VALUE, Infinity);
  if (maxHeight !== undefined) checkNumber(FN, 'maxHeight', maxHeight, -Number.MAX_VALUE, Infinity);
  if (grow !== undefined) checkNumber(FN, 'grow', grow);
  if (typeof anchor === 'object') checkAnchors(FN, anchor);
  else if (anchor !== undefined) checkOneOf(FN, 'anchor', anchor, PLACES);
  if (rect !== undefined) checkRect(FN, 'rect', rect);
  if (offset !== undefined) checkVector(FN, 'offset', offset, 2);
  if (margin !== undefined) checkInsets(FN, 'margin', margin);

  const { safeArea, disabled, players, padding, scaling, children } = panel;
  if (safeArea !== undefined) checkBoolean(FN, 'safeArea', safeArea);
  if (disabled !== undefined) checkBoolean(FN, 'disabled', disabled);
  if (players !== undefined) checkList(FN, 'players', players);
  if (padding !== undefined) checkInsets(FN, 'padding', padding);
  if (scaling !== undefined) checkScaling(scaling);
  if (children !== undefined) checkContainer(panel);
}

function checkContainer(panel: Panel): void {
  const { children = [], clip, layout, columns, rowHeight, gap, justify, align, scroll } = panel;
  checkList(FN, 'children', children);
  if (clip !== undefined) checkBoolean(FN, 'clip', clip);
  if (layout !== undefined) checkOneOf(FN, 'layout', layout, LAYOUTS);
  if (columns !== undefined) checkInteger(FN, 'columns', columns, 1, 1_000_000);
  if (rowHeight !== undefined) checkNumber(FN, 'rowHeight', rowHeight);
  if (gap !== undefined) checkNumber(FN, 'gap', gap);
  if (justify !== undefined) checkOneOf(FN, 'justify', justify, JUSTIFICATIONS);
  if (align !== undefined) checkOneOf(FN, 'align', align, ALIGNMENTS);
  if (scroll !== undefined) checkVector(FN, 'scroll', scroll, 2);
}

function checkScaling(scaling: PanelScaling): void {
  checkObject(FN, 'scaling', scaling);
  const { size, match = 'fit', min = 0, max = Infinity } = scaling;
  checkVector(FN, 'scaling.size', size, 2);
  checkPositive(FN, 'scaling.size[0]', size[0]);
  checkPositive(FN, 'scaling.size[1]', size[1]);
  checkOneOf(FN, 'scaling.match', match, MATCHES);
  checkNumber(FN, 'scaling.min', min, 0);
  checkNumber(FN, 'scaling.max', max, min, Infinity);
}
