import type { Vec2 } from '@hillock/core';
import type { Rect } from '../rects/rect';

/** How far a panel with `scroll: 'auto'` is scrolled, in pixels of the screen. */
export interface PanelScroll {
  /** `[x, y]`, from 0 to `max`. */
  readonly offset: Vec2;
  readonly max: Vec2;
  /** Where the thumb of each bar is, or `null` when all of the content fits that way. */
  readonly barX: Rect | null;
  readonly barY: Rect | null;
}

/** A panel that clips, as `layoutPanels` describes it to `setWidgets`. Not API. */
export interface Pane {
  readonly rect: Rect;
  /** What the panes around it leave of its rect. */
  readonly clip: Rect;
  readonly parent: Pane | undefined;
  /** The row that it is in, of the nearest list around it. */
  readonly rowIndex: number | undefined;
  readonly scroll: PaneScroll | undefined;
}

export interface PaneScroll extends PanelScroll {
  /** Of its panel. */
  readonly id: string;
  barX: Rect | null;
  barY: Rect | null;
  readonly scale: number;
  /** `[x, y]` to keep between the focus and the edge. */
  readonly padding: Vec2;
  rows: MadeRows | undefined;
}

/** Where the rows of a list lie in its content, and which were made. */
export interface MadeRows {
  readonly count: number;
  readonly top: number;
  readonly height: number;
  readonly stride: number;
  readonly first: number;
  readonly last: number;
}

export const X = 0;
export const Y = 1;
export const AXES: readonly number[] = [X, Y];
/** By axis: the fields of a rect. */
export const START = ['x', 'y'] as const;
export const LENGTH = ['width', 'height'] as const;

export function barOf(scroll: PanelScroll, axis: number): Rect | null {
  return axis === X ? scroll.barX : scroll.barY;
}

/** Whether `pane` is `outer` or lies within it. Everything lies within `undefined`. */
export function isWithin(pane: Pane | undefined, outer: Pane | undefined): boolean {
  let around = pane;
  while (around && around !== outer) around = around.parent;
  return around === outer;
}

/** An offset at another scale, so that a list keeps its place when the window changes size. */
export function offsetAt(scroll: PaneScroll, axis: number, scale: number): number {
  const isSame = scale === scroll.scale || scroll.scale === 0;
  return isSame ? scroll.offset[axis] : (scroll.offset[axis] * scale) / scroll.scale;
}
