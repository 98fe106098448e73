// Convex polygons as loose lists of corners, and how planes cut them.
import { cross, lengthOf } from '../plane';

/** x, y and z of each corner. Seen from above, the inside is where `cross(edge, point)` is positive. */
export type Outline = number[];

/** The half of space in which `x * p.x + y * p.y + z * p.z <= offset`. */
export interface HalfSpace {
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly offset: number;
}

/** Points within this many metres of each other, seen from above, are one point. */
export const WELD = 1e-4;

/** A corner this near a cut is on it. Well under `WELD`, so both sides of a cut still join. */
const ON_PLANE = 1e-6;

/** The area seen from above: negative if the corners run the other way round. */
export function areaOf(outline: Outline): number {
  const [x, , z] = outline;
  let twice = 0;
  for (let at = 6; at < outline.length; at += 3) {
    twice += cross(outline[at - 3] - x, outline[at - 1] - z, outline[at] - x, outline[at + 2] - z);
  }
  return twice / 2;
}

/** Whether an outline is too thin to keep. What lies on either side joins across it. */
export function isSliver(outline: Outline): boolean {
  let perimeter = 0;
  let edges = 0;
  for (let at = 0, before = outline.length - 3; at < outline.length; before = at, at += 3) {
    const length = lengthOf(outline[at] - outline[before], outline[at + 2] - outline[before + 2]);
    perimeter += length;
    if (length > WELD) edges++;
  }
  return edges < 3 || Math.abs(areaOf(outline)) <= (perimeter * WELD) / 4;
}

/** The same polygon, with its corners running the way that `Outline` asks. */
export function orient(outline: Outline): Outline {
  if (areaOf(outline) >= 0) return outline;
  const reversed: Outline = [];
  for (let at = outline.length - 3; at >= 0; at -= 3) reversed.push(...outline.slice(at, at + 3));
  return reversed;
}

/** The half-spaces whose overlap is the box from `min` to `max`. */
export function boxSpaces(min: ArrayLike<number>, max: ArrayLike<number>): HalfSpace[] {
  return [
    { x: -1, y: 0, z: 0, offset: -min[0] },
    { x: 1, y: 0, z: 0, offset: max[0] },
    { x: 0, y: 0, z: -1, offset: -min[2] },
    { x: 0, y: 0, z: 1, offset: max[2] },
    { x: 0, y: -1, z: 0, offset: -min[1] },
    { x: 0, y: 1, z: 0, offset: max[1] },
  ];
}

/** The part of `outline` that is in all of `spaces`, or null if that is next to nothing. */
export function clip(outline: Outline, spaces: readonly HalfSpace[]): Outline | null {
  let inside = outline;
  for (const space of spaces) {
    [inside] = split(inside, space);
    if (inside.length === 0) return null;
  }
  return isSliver(inside) ? null : inside;
}

/** Cuts `outline` into the part that is in all of `spaces`, and convex parts that make up the rest. */
export function carve(
  outline: Outline,
  spaces: readonly HalfSpace[],
): { inside: Outline | null; outside: Outline[] } {
  const hole = clip(outline, spaces);
  if (!hole) return { inside: null, outside: [outline] };
  const outside: Outline[] = [];
  let inside = outline;
  for (const space of spaces) {
    // A plane that is no side of the hole would cut the rest for nothing.
    if (countOnPlane(hole, space) < 2) continue;
    const [kept, rest] = split(inside, space);
    if (!isSliver(rest)) outside.push(rest);
    inside = kept;
  }
  return { inside, outside };
}

function countOnPlane(outline: Outline, space: HalfSpace): number {
  let count = 0;
  for (let at = 0; at < outline.length; at += 3) if (depthOf(outline, at, space) === 0) count++;
  return count;
}

/** The parts in and out of `space`. A polygon that lies in its plane is in. */
function split(outline: Outline, space: HalfSpace): [inside: Outline, outside: Outline] {
  const depths: number[] = [];
  for (let at = 0; at < outline.length; at += 3) depths.push(depthOf(outline, at, space));
  if (depths.every((depth) => depth >= 0)) return [outline, []];
  if (depths.every((depth) => depth <= 0)) return [[], outline];

  const inside: Outline = [];
  const outside: Outline = [];
  depths.forEach((depth, corner) => {
    const next = (corner + 1) % depths.length;
    const point = outline.slice(corner * 3, corner * 3 + 3);
    if (depth >= 0) inside.push(...point);
    if (depth <= 0) outside.push(...point);
    if (depth * depths[next] >= 0) return;
    const share = depth / (depth - depths[next]);
    const cut = point.map((from, axis) => from + (outline[next * 3 + axis] - from) * share);
    inside.push(...cut);
    outside.push(...cut);
  });
  return [inside, outside];
}

function depthOf(outline: Outline, at: number, { x, y, z, offset }: HalfSpace): number {
  const depth = offset - x * outline[at] - y * outline[at + 1] - z * outline[at + 2];
  return Math.abs(depth) <= ON_PLANE ? 0 : depth;
}
