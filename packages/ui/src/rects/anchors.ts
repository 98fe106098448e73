import { checkOneOf, checkSlips, checkVector, type Keys } from '@hillock/core/internal';
import { checkInsets, checkRect, createRect, type Insets, type Rect, toSides } from './rect';

/** Where a rect's corners are tied to its parent. Each field is `[x, y]`. */
export interface Anchors {
  /** The top left corner, as a share of the parent: 0 to 1 inside it. */
  readonly min: ArrayLike<number>;
  /** The bottom right corner, likewise. */
  readonly max: ArrayLike<number>;
  /** Pixels added to the top left corner. */
  readonly offsetMin?: ArrayLike<number>;
  /** Pixels added to the bottom right corner. */
  readonly offsetMax?: ArrayLike<number>;
}

// biome-ignore format: laid out as on the screen
export const PLACES = [
  'top-left', 'top', 'top-right',
  'left', 'center', 'right',
  'bottom-left', 'bottom', 'bottom-right',
] as const;

/** A corner, the middle of an edge, or the centre. */
export type AnchorPlace = (typeof PLACES)[number];

const ANCHOR_KEYS: Keys<Anchors> = { min: 0, max: 0, offsetMin: 0, offsetMax: 0 };
const ZERO: ArrayLike<number> = [0, 0];

/** The rect that `anchors` give in `parent`. One that would turn inside out has size 0. */
export function anchorRect(
  parent: Readonly<Rect>,
  anchors: Anchors,
  out: Rect = createRect(),
): Rect {
  checkRect('anchorRect', 'parent', parent);
  checkAnchors('anchorRect', anchors);
  return resolveAnchors(parent, anchors, 1, out);
}

/** Anchors for a rect of a fixed `size` at a place in its parent, moved by `offset`. */
export function anchorAt(
  place: AnchorPlace,
  size: ArrayLike<number>,
  offset: ArrayLike<number> = ZERO,
): Anchors {
  const point = pointOf(checkOneOf('anchorAt', 'place', place, PLACES));
  checkVector('anchorAt', 'size', size, 2);
  checkVector('anchorAt', 'offset', offset, 2);
  return {
    min: point,
    max: [...point],
    offsetMin: point.map((share, axis) => offset[axis] - size[axis] * share),
    offsetMax: point.map((share, axis) => offset[axis] + size[axis] * (1 - share)),
  };
}

/** Anchors for a rect that fills its parent, but for a margin. */
export function anchorFill(margin: Insets = 0): Anchors {
  checkInsets('anchorFill', 'margin', margin);
  const { top, right, bottom, left } = toSides(margin);
  return { min: [0, 0], max: [1, 1], offsetMin: [left, top], offsetMax: [0 - right, 0 - bottom] };
}

/** A place as shares of the parent's width and height. */
export function pointOf(place: AnchorPlace): [x: number, y: number] {
  const index = PLACES.indexOf(place);
  return [(index % 3) / 2, Math.floor(index / 3) / 2];
}

export function checkAnchors(fn: string, anchors: Anchors): void {
  checkSlips(fn, 'anchors', anchors, ANCHOR_KEYS);
  const { min, max, offsetMin = ZERO, offsetMax = ZERO } = anchors;
  checkVector(fn, 'min', min, 2);
  checkVector(fn, 'max', max, 2);
  checkVector(fn, 'offsetMin', offsetMin, 2);
  checkVector(fn, 'offsetMax', offsetMax, 2);
}

export function resolveAnchors(
  parent: Readonly<Rect>,
  { min, max, offsetMin = ZERO, offsetMax = ZERO }: Anchors,
  scale: number,
  out: Rect,
): Rect {
  const width = Math.max(0, parent.width);
  const height = Math.max(0, parent.height);
  out.x = parent.x + width * min[0] + offsetMin[0] * scale;
  out.y = parent.y + height * min[1] + offsetMin[1] * scale;
  out.width = Math.max(0, width * (max[0] - min[0]) + (offsetMax[0] - offsetMin[0]) * scale);
  out.height = Math.max(0, height * (max[1] - min[1]) + (offsetMax[1] - offsetMin[1]) * scale);
  return out;
}
