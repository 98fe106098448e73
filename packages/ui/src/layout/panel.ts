import type { AnchorPlace, Anchors } from '../rects/anchors';
import type { Insets, Rect } from '../rects/rect';
import type { PanelScroll } from '../scrolling/pane';
import type { WidgetProps } from '../widgets/widget';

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
  /** Back to front. */
  children?: readonly PanelChild[];
  /** In place of `children`, for a long list. It scrolls, and needs the layout's option `ui`. */
  rows?: PanelRows;
  /** Leaves it and its children out, and closes up the space. */
  hidden?: boolean;
  /** Clips its children to its rect. A rect in screen pixels, as a widget has, clips it as well. */
  clip?: boolean | Readonly<Rect>;

  /** Pixels, or `'fit'` to wrap its children or its label. Without one, it takes the room there is. */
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
  /**
   * `'auto'` to clip its children and let the ui scroll them, or the `[x, y]` that you have. A
   * widget's `scroll` means `'auto'`.
   */
  scroll?: 'auto' | ArrayLike<number> | PanelScroll;
  scaling?: PanelScaling;
}

/** `false`, `null` and `undefined` are skipped. */
export type PanelChild = Panel | false | null | undefined;

/** A list of rows of one height, of which only those in view are made. */
export interface PanelRows {
  count: number;
  height: number;
  /** Makes a row. Give its controls ids that follow from `index`, or from the item shown there. */
  row(index: number): PanelChild;
}

/** The size of a label, in unscaled pixels. */
export interface TextSize {
  width: number;
  height: number;
}

/**
 * Measures a label at a scale of 1, in lines of at most `maxWidth`, which may be `Infinity`. A
 * width alone will do where no height is `'fit'`.
 */
export type MeasureText = (
  text: string,
  maxWidth: number,
  panel: Readonly<Panel>,
) => { readonly width: number; readonly height?: number } | number;
