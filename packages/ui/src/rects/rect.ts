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

export const RECT_KEYS = ['x', 'y', 'width', 'height'] as const;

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
export function overlap(a: Readonly<Rect>, b: Readonly<Rect>, out: Rect = createRect()): Rect {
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

export function copyRect(from: Readonly<Rect>, out: Rect = createRect()): Rect {
  out.x = from.x;
  out.y = from.y;
  out.width = Math.max(0, from.width);
  out.height = Math.max(0, from.height);
  return out;
}

export function isSameRect(a: Readonly<Rect>, b: Readonly<Rect>): boolean {
  return a.x === b.x && a.y === b.y && a.width === b.width && a.height === b.height;
}

export function toSides(insets: Insets = 0): Record<'top' | 'right' | 'bottom' | 'left', number> {
  if (typeof insets === 'number') {
    return { top: insets, right: insets, bottom: insets, left: insets };
  }
  const { length } = insets;
  return { top: insets[0], right: insets[1], bottom: insets[2 % length], left: insets[3 % length] };
}

/** `rect` with its edges moved inward. */
export function shrink(rect: Readonly<Rect>, insets: Insets | undefined, scale = 1): Rect {
  const { top, right, bottom, left } = toSides(insets);
  const width = Math.max(0, rect.width - left * scale - right * scale);
  const height = Math.max(0, rect.height - top * scale - bottom * scale);
  return { x: rect.x + left * scale, y: rect.y + top * scale, width, height };
}

export function checkRect(fn: string, name: string, rect: Readonly<Rect>): void {
  checkObject(fn, name, rect);
  const hasPlace = Number.isFinite(rect.x) && Number.isFinite(rect.y);
  if (hasPlace && Number.isFinite(rect.width) && Number.isFinite(rect.height)) return;
  for (const key of RECT_KEYS) checkNumber(fn, `${name}.${key}`, rect[key]);
}

export function checkInsets(fn: string, name: string, insets: Insets): void {
  if (typeof insets !== 'object') checkNumber(fn, name, insets);
  else checkVector(fn, name, insets, insets?.length === 2 ? 2 : 4);
}
