// How planes cut convex polygons.
import type { Vec3 } from '@hillock/core';
import type { Bounds } from './bounds';
import { edgesOf, isSliver, type Outline, pointBetween } from './outline';

/** The half of space in which `x * p.x + y * p.y + z * p.z <= offset`. */
export interface HalfSpace {
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly offset: number;
}

/** A corner this near a cut is on it. Well under `WELD`, so both sides of a cut still join. */
const ON_PLANE = 1e-6;

/** The half-spaces whose overlap is a box that has no top or bottom. */
export function columnSpaces({ min, max }: Bounds): HalfSpace[] {
  return [
    { x: -1, y: 0, z: 0, offset: -min[0] },
    { x: 1, y: 0, z: 0, offset: max[0] },
    { x: 0, y: 0, z: -1, offset: -min[2] },
    { x: 0, y: 0, z: 1, offset: max[2] },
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
    if (hole.filter((corner) => depthOf(corner, space) === 0).length < 2) continue;
    const [kept, rest] = split(inside, space);
    if (!isSliver(rest)) outside.push(rest);
    inside = kept;
  }
  return { inside, outside };
}

/** The parts in and out of `space`. A polygon that lies in its plane is in. */
function split(outline: Outline, space: HalfSpace): [inside: Outline, outside: Outline] {
  if (outline.every((corner) => depthOf(corner, space) >= 0)) return [outline, []];
  if (outline.every((corner) => depthOf(corner, space) <= 0)) return [[], outline];

  const inside: Vec3[] = [];
  const outside: Vec3[] = [];
  for (const [from, to] of edgesOf(outline)) {
    const depth = depthOf(from, space);
    const nextDepth = depthOf(to, space);
    if (depth >= 0) inside.push(from);
    if (depth <= 0) outside.push(from);
    if (depth * nextDepth >= 0) continue;
    const cut = pointBetween(from, to, depth / (depth - nextDepth));
    inside.push(cut);
    outside.push(cut);
  }
  return [inside, outside];
}

function depthOf(point: Vec3, { x, y, z, offset }: HalfSpace): number {
  const depth = offset - x * point[0] - y * point[1] - z * point[2];
  return Math.abs(depth) <= ON_PLANE ? 0 : depth;
}
