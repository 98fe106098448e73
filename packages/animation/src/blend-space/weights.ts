// From a value to the clips that play there, their weights, and how long one pass takes.
import { clamp } from '@hillock/core/internal';
import { type Point, signedArea, type Triangulation } from './triangulate';

/** Where the clips of a blend space lie. On a line, y is 0 and there is no triangulation. */
export interface BlendLayout {
  readonly places: readonly Point[];
  readonly durations: readonly number[];
  readonly plane: Triangulation | null;
  readonly matchPace: boolean;
}

/** Up to three points, ascending, with weights above 0 that add up to 1. */
export interface Blend {
  /** The value that it is for. */
  x: number;
  y: number;
  count: number;
  readonly points: number[];
  readonly weights: number[];
  /** Seconds that one pass takes. */
  duration: number;
}

/** Below this share of moving clips, the pace eases to that of the clip which stands still. */
const CREEPING = 0.1;

export function createBlend(): Blend {
  return { x: NaN, y: NaN, count: 0, points: [0, 0, 0], weights: [0, 0, 0], duration: 0 };
}

/** Brings `blend`, which serves this layout alone, up to date with a value. */
export function findBlend(layout: BlendLayout, x: number, y: number, blend: Blend): void {
  if (x === blend.x && y === blend.y) return;
  blend.x = x;
  blend.y = y;
  blend.count = 0;
  if (layout.plane) weighOnPlane(layout, layout.plane, blend);
  else weighOnLine(layout.places, blend);

  // A still pose has no pace of its own, so it takes that of the others.
  let seconds = 0;
  let share = 0;
  for (let i = 0; i < blend.count; i++) {
    const duration = layout.durations[blend.points[i]];
    seconds += duration * blend.weights[i];
    if (duration > 0) share += blend.weights[i];
  }
  blend.duration = share > 0 ? seconds / share : 0;
  if (layout.matchPace) matchPace(layout, blend);
}

/** The point with the most weight, or the first of those that tie. */
export function findHeaviest({ count, points, weights }: Blend): number {
  let heaviest = 0;
  for (let i = 1; i < count; i++) if (weights[i] > weights[heaviest]) heaviest = i;
  return points[heaviest];
}

function include(blend: Blend, point: number, weight: number): void {
  if (weight <= 0) return;
  blend.points[blend.count] = point;
  blend.weights[blend.count++] = weight;
}

/** Beyond the end points, one clip plays alone. */
function weighOnLine(places: readonly Point[], blend: Blend): void {
  const { x } = blend;
  let lower = 0;
  while (lower + 1 < places.length && places[lower + 1][0] <= x) lower++;
  const from = places[lower][0];
  const isBetween = lower + 1 < places.length && x > from;
  const along = isBetween ? (x - from) / (places[lower + 1][0] - from) : 0;
  include(blend, lower, 1 - along);
  include(blend, lower + 1, along);
}

/** Barycentric weights, so that the weighted mean of the points is the value itself. */
function weighOnPlane(layout: BlendLayout, plane: Triangulation, blend: Blend): void {
  const { x, y } = blend;
  const { places } = layout;
  for (let i = 0; i < plane.triangles.length; i++) {
    const corners = plane.triangles[i];
    const a = places[corners[0]];
    const b = places[corners[1]];
    const c = places[corners[2]];
    const area = signedArea(a, b, c[0], c[1]);
    const first = signedArea(b, c, x, y) / area;
    const second = signedArea(c, a, x, y) / area;
    const third = signedArea(a, b, x, y) / area;
    if (!(first >= 0 && second >= 0 && third >= 0)) continue;
    include(blend, corners[0], first);
    include(blend, corners[1], second);
    include(blend, corners[2], third);
    return;
  }
  // A faster pace can make up for speed but not for heading, so the heading is what is kept.
  if (layout.matchPace) weighAlongHeading(places, plane, blend);
  if (blend.count === 0) weighOnNearestEdge(places, plane, blend);
}

/** Where the line from the origin to the value last crosses an edge, if it does. */
function weighAlongHeading(places: readonly Point[], { edges }: Triangulation, blend: Blend): void {
  const { x, y } = blend;
  let farthest = 0;
  for (let i = 0; i < edges.length; i++) {
    const a = places[edges[i][0]];
    const b = places[edges[i][1]];
    const sideOfA = a[0] * y - a[1] * x;
    const along = sideOfA / (sideOfA - (b[0] * y - b[1] * x));
    if (!(along >= 0 && along <= 1)) continue;
    const reach = (a[0] + (b[0] - a[0]) * along) * x + (a[1] + (b[1] - a[1]) * along) * y;
    if (reach <= farthest || reach > x * x + y * y) continue;
    farthest = reach;
    weighOnEdge(edges[i], along, blend);
  }
}

function weighOnNearestEdge(
  places: readonly Point[],
  { edges }: Triangulation,
  blend: Blend,
): void {
  const { x, y } = blend;
  let nearest = Infinity;
  include(blend, 0, 1);
  for (let i = 0; i < edges.length; i++) {
    const a = places[edges[i][0]];
    const b = places[edges[i][1]];
    const dx = b[0] - a[0];
    const dy = b[1] - a[1];
    const along = clamp(((x - a[0]) * dx + (y - a[1]) * dy) / (dx * dx + dy * dy), 0, 1);
    const square = (a[0] + dx * along - x) ** 2 + (a[1] + dy * along - y) ** 2;
    if (!(square < nearest)) continue;
    nearest = square;
    weighOnEdge(edges[i], along, blend);
  }
}

function weighOnEdge(edge: readonly number[], along: number, blend: Blend): void {
  blend.count = 0;
  include(blend, edge[0], 1 - along);
  include(blend, edge[1], along);
}

/**
 * A clip's stride is its velocity times its duration, so a long clip pulls a blend its own way.
 * Each moving clip's weight is divided by its duration to undo that. A pass then lasts as long as
 * the blended stride takes at the value's speed.
 */
function matchPace(layout: BlendLayout, blend: Blend): void {
  const { places, durations } = layout;
  const { count, points, weights } = blend;
  let moving = 0;
  let frequency = 0;
  for (let i = 0; i < count; i++) {
    if (!travels(layout, points[i])) continue;
    moving += weights[i];
    frequency += weights[i] / durations[points[i]];
  }
  if (moving === 0) return;

  let strideX = 0;
  let strideY = 0;
  for (let i = 0; i < count; i++) {
    if (!travels(layout, points[i])) continue;
    const reach = (weights[i] * moving) / frequency;
    weights[i] = reach / durations[points[i]];
    strideX += places[points[i]][0] * reach;
    strideY += places[points[i]][1] * reach;
  }
  const stride = Math.sqrt(strideX * strideX + strideY * strideY);
  // Opposite clips can cancel out, and then no pace is right.
  if (stride < 1e-12) return;
  const speed = Math.sqrt(blend.x * blend.x + blend.y * blend.y);
  const matched = Math.min(moving / CREEPING, 1);
  blend.duration = 1 / ((matched * speed) / stride + (1 - matched) / blend.duration);
}

function travels({ places, durations }: BlendLayout, point: number): boolean {
  return durations[point] > 0 && (places[point][0] !== 0 || places[point][1] !== 0);
}
