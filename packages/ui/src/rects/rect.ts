import { checkNumber, checkObject, checkVector } from '@hillock/core/internal';

/**
 * Pixels, with y down. A rect holds its left and top edges, and not its right and bottom ones.
 * A negative size counts as 0.
 */
export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Distances from the edges, in the order of CSS: one for all, `[vertical, horizontal]`, or four. */
export type Insets =
  | number
  | readonly [vertical: number, horizontal: number]
  | readonly [top: number, right: number, bottom: number, left: number];

export const TOP = 0;
export const RIGHT = 1;
export const BOTTOM = 2;
export const LEFT = 3;

/** The overlap of two rects, or `null` when they only touch or are apart. `out` may be either. */
export function intersectRects(a: Readonly<Rect>, b: Readonly<Rect>, out?: Rect): Rect | null {
  checkRect('intersectRects', 'a', a);
  checkRect('intersectRects', 'b', b);
  const overlaps =
    Math.min(a.x + a.width, b.x + b.width) > Math.max(a.x, b.x) &&
    Math.min(a.y + a.height, b.y + b.height) > Math.max(a.y, b.y);
  return overlaps ? overlap(a, b, out ?? createRect()) : null;
}

/** Whether a rect holds a point. */
export function containsPoint(rect: Readonly<Rect>, x: number, y: number): boolean {
  return x >= rect.x && y >= rect.y && x < rect.x + rect.width && y < rect.y + rect.height;
}

/** The overlap of two rects, which may be empty. */
export function overlap(a: Readonly<Rect>, b: Readonly<Rect>, out: Rect): Rect {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  out.width = Math.max(0, Math.min(a.x + a.width, b.x + b.width) - x);
  out.height = Math.max(0, Math.min(a.y + a.height, b.y + b.height) - y);
  out.x = x;
  out.y = y;
  return out;
}

export function createRect(): Rect {
  return { x: 0, y: 0, width: 0, height: 0 };
}

export function copyRect(from: Readonly<Rect>, out: Rect): Rect {
  out.x = from.x;
  out.y = from.y;
  out.width = Math.max(0, from.width);
  out.height = Math.max(0, from.height);
  return out;
}

export function isSameRect(a: Readonly<Rect>, b: Readonly<Rect>): boolean {
  return a.x === b.x && a.y === b.y && a.width === b.width && a.height === b.height;
}

export function insetAt(insets: Insets | undefined, side: number): number {
  return typeof insets === 'object' ? insets[side % insets.length] : (insets ?? 0);
}

/** Moves the edges of `rect` inward. */
export function shrink(rect: Rect, insets: Insets, scale = 1): void {
  const left = insetAt(insets, LEFT) * scale;
  const top = insetAt(insets, TOP) * scale;
  rect.x += left;
  rect.y += top;
  rect.width = Math.max(0, rect.width - left - insetAt(insets, RIGHT) * scale);
  rect.height = Math.max(0, rect.height - top - insetAt(insets, BOTTOM) * scale);
}

function isRect(rect: Readonly<Rect>): boolean {
  return (
    typeof rect === 'object' &&
    rect !== null &&
    Number.isFinite(rect.x) &&
    Number.isFinite(rect.y) &&
    Number.isFinite(rect.width) &&
    Number.isFinite(rect.height)
  );
}

export function checkRect(fn: string, name: string, rect: Readonly<Rect>): void {
  if (isRect(rect)) return;
  checkObject(fn, name, rect);
  checkNumber(fn, `${name}.x`, rect.x);
  checkNumber(fn, `${name}.y`, rect.y);
  checkNumber(fn, `${name}.width`, rect.width);
  checkNumber(fn, `${name}.height`, rect.height);
}

export function checkInsets(fn: string, name: string, insets: Insets): void {
  if (typeof insets !== 'object') checkNumber(fn, name, insets);
  else checkVector(fn, name, insets, insets?.length === 2 ? 2 : 4);
}
