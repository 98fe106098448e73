// Cuts an outline into rectangles and right triangles, which a level holds as boxes and ramps.
// Unlike a mesh they have an inside, so a polygon can be a sensor, and a body cannot be left in it.
import earcut from 'earcut';
import type { BoxKind } from '../../level/piece';
import { type Element, refusal } from '../format/element';
import type { Outline, Point } from './outline';

/** A rectangle, or the half of one that has its bottom right corner. In pixels, with y down. */
export interface Figure {
  readonly center: Point;
  readonly width: number;
  readonly height: number;
  /** The unit vector along its width. */
  readonly axis: Point;
  readonly isTriangle: boolean;
}

/** Pixels. Points this near are one, and a polyline is this thick. */
const HAIR = 1e-4;

export function cutOutline(outline: Outline, kind: BoxKind | undefined, source: Element): Figure[] {
  const points = simplify(outline);
  if (!outline.isClosed || points.length < 3)
    return points.slice(1).map((to, i) => line(points[i], to));

  if (signedArea(points) < 0) points.reverse();
  const isSquareAt = points.map((_, i) => isRightAngle(points, i));
  if (points.length === 4 && !isSquareAt.includes(false)) return [rectangle(points)];
  // Only a platform's top matters, and its triangles would each have one.
  if (kind === 'platform') return topEdges(points);
  return triangulate(points, source).flatMap(rightTriangles);
}

/** Drops each point that repeats the one before, or lies on the way between its neighbours. */
function simplify({ points, isClosed }: Outline): Point[] {
  const kept: Point[] = [];
  for (const point of isClosed ? [...points, points[0]] : points) {
    if (kept.length > 0 && distance(kept[kept.length - 1], point) < HAIR) continue;
    if (kept.length > 1 && isOnWay(kept[kept.length - 2], kept[kept.length - 1], point)) kept.pop();
    kept.push(point);
  }
  if (!isClosed) return kept;
  kept.pop();
  if (kept.length > 2 && isOnWay(kept[kept.length - 1], kept[0], kept[1])) kept.shift();
  return kept;
}

/** The thickness is all below the line, so that a body stands exactly on it. */
function line(a: Point, b: Point): Figure {
  const [from, to] = a[0] < b[0] || (a[0] === b[0] && a[1] < b[1]) ? [a, b] : [b, a];
  const length = distance(from, to);
  const [x, y] = direction(from, to);
  const [middleX, middleY] = middle(from, to);
  const center: Point = [middleX - (y * HAIR) / 2, middleY + (x * HAIR) / 2];
  if (x === 0 || y === 0)
    return { center, width: length, height: HAIR, axis: [x, y], isTriangle: false };
  // A slope tapers to its upper end. A square end there would be a steep face at the top of a hill.
  return y < 0
    ? { center, width: length, height: HAIR, axis: [-x, -y], isTriangle: true }
    : { center, width: HAIR, height: length, axis: [y, -x], isTriangle: true };
}

/** Its width is the side that runs most nearly to the right, so that its top is on top. */
function rectangle(corners: readonly Point[]): Figure {
  const axes = corners.map((corner, i) => direction(corner, corners[(i + 1) % 4]));
  const first = axes.reduce((best, axis, i) => (axis[0] > axes[best][0] ? i : best), 0);
  const [a, b, c] = [0, 1, 2].map((i) => corners[(first + i) % 4]);
  return {
    center: middle(a, c),
    width: distance(a, b),
    height: distance(b, c),
    axis: axes[first],
    isTriangle: false,
  };
}

function topEdges(clockwise: readonly Point[]): Figure[] {
  return clockwise.flatMap((from, i) => {
    const to = clockwise[(i + 1) % clockwise.length];
    return to[0] > from[0] ? line(from, to) : [];
  });
}

function triangulate(points: readonly Point[], source: Element): Point[][] {
  const coordinates = points.flat();
  const indices = earcut(coordinates);
  // A slip of the mouse may cross a sliver. More than that, and the inside is anyone's guess.
  if (earcut.deviation(coordinates, undefined, 2, indices) > 0.05) {
    const problem = 'has a polygon that crosses itself. Move its points, or split it';
    throw refusal(source, 'unsupported', problem);
  }
  return Array.from({ length: indices.length / 3 }, (_, i) =>
    indices.slice(3 * i, 3 * i + 3).map((index) => points[index]),
  );
}

/** The triangle itself, or its two parts on either side of the altitude onto its longest side. */
function rightTriangles(corners: Point[]): Figure[] {
  if (signedArea(corners) < 0) corners.reverse();
  const opposite = corners.map((_, i) => distance(corners[(i + 1) % 3], corners[(i + 2) % 3]));
  const widest = opposite.indexOf(Math.max(...opposite));
  const [apex, next, last] = [0, 1, 2].map((i) => corners[(widest + i) % 3]);
  if (isRightAngle(corners, widest)) return rightTriangle(next, apex, last);

  const [x, y] = direction(next, last);
  const along = (apex[0] - next[0]) * x + (apex[1] - next[1]) * y;
  const foot: Point = [next[0] + x * along, next[1] + y * along];
  return [...rightTriangle(last, foot, apex), ...rightTriangle(apex, foot, next)];
}

/** As a ramp lies: from its `toe` along the bottom to the `corner`, then up to its `peak`. */
function rightTriangle(toe: Point, corner: Point, peak: Point): Figure[] {
  const [width, height] = [distance(toe, corner), distance(corner, peak)];
  if (width < HAIR || height < HAIR) return [];
  return [
    { center: middle(toe, peak), width, height, axis: direction(toe, corner), isTriangle: true },
  ];
}

/** Positive for points that go clockwise on the screen. */
function signedArea(points: readonly Point[]): number {
  let doubled = 0;
  for (let i = 2; i < points.length; i++) doubled += cross(points[0], points[i - 1], points[i]);
  return doubled / 2;
}

function isRightAngle(points: readonly Point[], at: number): boolean {
  const [x1, y1] = direction(points[at], points[(at + 1) % points.length]);
  const [x2, y2] = direction(points[at], points[(at + points.length - 1) % points.length]);
  return Math.abs(x1 * x2 + y1 * y2) < 1e-9;
}

function isOnWay(from: Point, point: Point, to: Point): boolean {
  const span = distance(from, to);
  const isBetween = distance(from, point) <= span && distance(point, to) <= span;
  return isBetween && Math.abs(cross(from, point, to)) < HAIR * span;
}

function cross(origin: Point, a: Point, b: Point): number {
  return (a[0] - origin[0]) * (b[1] - origin[1]) - (a[1] - origin[1]) * (b[0] - origin[0]);
}

function middle(a: Point, b: Point): Point {
  return [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
}

function direction(from: Point, to: Point): Point {
  const length = distance(from, to);
  return [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
}

function distance(a: Point, b: Point): number {
  const [x, y] = [b[0] - a[0], b[1] - a[1]];
  return Math.sqrt(x * x + y * y);
}
