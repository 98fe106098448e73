// The greedy triangulation: join the points, nearest first, wherever the line meets no other.
// Unlike Delaunay's it needs no care for ties, and blend points are usually on a grid or a circle.

export type Point = readonly [x: number, y: number];

/** Indices of points, ascending. Points in one line have edges and no triangles. */
export interface Triangulation {
  readonly edges: [number, number][];
  readonly triangles: [number, number, number][];
}

export function triangulate(points: readonly Point[]): Triangulation {
  const pairs = points.flatMap((_, b) =>
    points.slice(0, b).map((_, a): [number, number] => [a, b]),
  );
  pairs.sort(([a, b], [c, d]) => distance(points[a], points[b]) - distance(points[c], points[d]));

  const edges: [number, number][] = [];
  const later = points.map(() => new Set<number>());
  for (const [a, b] of pairs) {
    const [from, to] = [points[a], points[b]];
    if (edges.some(([c, d]) => crosses(from, to, points[c], points[d]))) continue;
    if (points.some((point) => isBetween(from, to, point))) continue;
    edges.push([a, b]);
    later[a].add(b);
  }

  const triangles = edges.flatMap(([a, b]) =>
    [...later[b]]
      .filter((c) => later[a].has(c) && isEmpty(points[a], points[b], points[c], points))
      .map((c): [number, number, number] => [a, b, c]),
  );
  return { edges, triangles };
}

/** Twice the area of the triangle from `a` to `b` to (x, y), positive if it turns left. */
export function signedArea(a: Point, b: Point, x: number, y: number): number {
  return (b[0] - a[0]) * (y - a[1]) - (b[1] - a[1]) * (x - a[0]);
}

function distance(a: Point, b: Point): number {
  return Math.hypot(b[0] - a[0], b[1] - a[1]);
}

/** 1 left of the line, −1 right of it, and 0 on it as nearly as typed numbers are. */
function sideOf(a: Point, b: Point, point: Point): number {
  const area = signedArea(a, b, point[0], point[1]);
  return Math.abs(area) <= 1e-9 * distance(a, b) * distance(a, point) ? 0 : Math.sign(area);
}

function crosses(a: Point, b: Point, c: Point, d: Point): boolean {
  return sideOf(a, b, c) * sideOf(a, b, d) < 0 && sideOf(c, d, a) * sideOf(c, d, b) < 0;
}

function isBetween(a: Point, b: Point, point: Point): boolean {
  const isWithin =
    (point[0] - a[0]) * (point[0] - b[0]) + (point[1] - a[1]) * (point[1] - b[1]) < 0;
  return isWithin && sideOf(a, b, point) === 0;
}

function isEmpty(a: Point, b: Point, c: Point, points: readonly Point[]): boolean {
  return !points.some((p) => Math.abs(sideOf(a, b, p) + sideOf(b, c, p) + sideOf(c, a, p)) === 3);
}
