// The shapes that Tiled draws, as points. All of it is in pixels, with y down.
import { cos, sin } from '@hillock/core';
import { tiledLimits } from '../format/budget';
import { childrenOf, type Element, numberOf, refusal } from '../format/element';

export type Point = readonly [x: number, y: number];

export interface Outline {
  readonly points: readonly Point[];
  /** A polygon has an inside. A polyline has none. */
  readonly isClosed: boolean;
}

/** The sides of a quarter of an ellipse. They are within 2% of its radius. */
const SIDES_IN_QUARTER = 4;

/** An object's shape, where its layer or tile has it. A point is an outline of one point. */
export function outlineOf(object: Element): Outline {
  const { polygon, polyline } = object.fields;
  const points =
    polygon || polyline
      ? readPoints(object, polygon ? 'polygon' : 'polyline')
      : readBoxedShape(object);
  return { points: placePoints(object, points), isClosed: !polyline };
}

/** Turns points by an object's rotation, clockwise about its own origin, and moves them to it. */
export function placePoints(object: Element, points: readonly Point[]): Point[] {
  const [left, top] = [numberOf(object, 'x', 0), numberOf(object, 'y', 0)];
  const [c, s] = directionOf(numberOf(object, 'rotation', 0));
  return points.map(([x, y]) => [left + (x * c - y * s), top + (x * s + y * c)]);
}

export function rectangle(width: number, height: number): Point[] {
  return [
    [0, 0],
    [width, 0],
    [width, height],
    [0, height],
  ];
}

export function boundsOf(points: Point[]): Record<'left' | 'top' | 'right' | 'bottom', number> {
  const bounds = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const [x, y] of points) {
    bounds.left = Math.min(bounds.left, x);
    bounds.right = Math.max(bounds.right, x);
    bounds.top = Math.min(bounds.top, y);
    bounds.bottom = Math.max(bounds.bottom, y);
  }
  return bounds;
}

function readPoints(object: Element, key: string): Point[] {
  const points = childrenOf(object, key);
  if (points.length > tiledLimits.pointsInShape) {
    throw refusal(object, 'too-large', `has over ${tiledLimits.pointsInShape} points. Split it`);
  }
  return points.length === 0
    ? [[0, 0]]
    : points.map((point) => [numberOf(point, 'x'), numberOf(point, 'y')]);
}

/** A shape that its width and height describe. */
function readBoxedShape(object: Element): Point[] {
  const { point, ellipse, capsule } = object.fields;
  const [width, height] = [numberOf(object, 'width', 0), numberOf(object, 'height', 0)];
  if (point || (width === 0 && height === 0)) return [[0, 0]];
  if (ellipse) return roundedRectangle(width, height, width / 2, height / 2);
  const radius = Math.min(width, height) / 2;
  return capsule ? roundedRectangle(width, height, radius, radius) : rectangle(width, height);
}

function roundedRectangle(
  width: number,
  height: number,
  radiusX: number,
  radiusY: number,
): Point[] {
  const [left, right, top, bottom] = [radiusX, width - radiusX, radiusY, height - radiusY];
  const centers: Point[] = [
    [right, bottom],
    [left, bottom],
    [left, top],
    [right, top],
  ];
  return centers.flatMap(([x, y], quarter) =>
    Array.from({ length: SIDES_IN_QUARTER + 1 }, (_, side): Point => {
      const [c, s] = directionOf(90 * (quarter + side / SIDES_IN_QUARTER));
      return [x + radiusX * c, y + radiusY * s];
    }),
  );
}

/** The cosine and the sine. They are exact at quarter turns, so that such a box needs no rotation. */
function directionOf(degrees: number): Point {
  const radians = ((degrees % 360) * Math.PI) / 180;
  const [c, s] = [cos(radians), sin(radians)];
  return degrees % 90 === 0 ? [Math.round(c), Math.round(s)] : [c, s];
}
