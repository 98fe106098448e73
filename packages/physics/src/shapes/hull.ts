// Every convex shape is described to the rest of the package in one way: as slabs, one for each
// axis that could separate it from an upright box (the separating axis theorem). Those are its face
// normals, the world's axes, and each of its edges crossed with each of the world's axes. The last
// two kinds are the "bevels" of Quake's brushes: they make a box's sweep exact around the edges.
import type { Vec3 } from '@hillock/core';

/**
 * A slab is its unit axis, then the least and greatest that the shape reaches along it. The build
 * writes an enum's numbers in place, where it would make each constant a variable to be loaded.
 */
export enum Slab {
  Least = 3,
  Greatest = 4,
  Size = 5,
}

export interface Hull {
  slabs: number[];
  /** How many numbers of `slabs` are in use. */
  end: number;
  /** The slabs before this are the shape's own faces. The rest are bevels. */
  facesEnd: number;
}

/** Room for a box along the axes. Fractions from the start, so that engines store every hull alike. */
const THREE_SLABS = [0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5];

/** It grows past `room` slabs if it must. */
export function createHull(room = 3): Hull {
  const slabs = THREE_SLABS.slice();
  while (slabs.length < room * Slab.Size) slabs.push(0.5);
  return { slabs: room > 3 ? slabs.slice() : slabs, end: 0, facesEnd: 0 };
}

/** Makes `hull` a box along the axes, from its least x, y and z and then its greatest. */
export function setAlignedHull(hull: Hull, bounds: number[]): void {
  hull.end = 0;
  addWorldAxes(hull, bounds);
  hull.facesEnd = hull.end;
}

export function addWorldAxes(hull: Hull, bounds: number[]): void {
  const { slabs } = hull;
  // y comes first, as it soonest rules out the floor.
  for (let i = 1; i < 4; i++) {
    const axis = i % 3;
    const at = hull.end;
    slabs[at] = axis === 0 ? 1 : 0;
    slabs[at + 1] = axis === 1 ? 1 : 0;
    slabs[at + 2] = axis === 2 ? 1 : 0;
    slabs[at + Slab.Least] = bounds[axis];
    slabs[at + Slab.Greatest] = bounds[axis + 3];
    hull.end = at + Slab.Size;
  }
}

/** Adds the slab that holds `corners` along `axis`, which may have any length above 0. */
export function addSlab(hull: Hull, axis: Vec3, corners: readonly Vec3[]): void {
  const length = Math.sqrt(axis[0] * axis[0] + axis[1] * axis[1] + axis[2] * axis[2]);
  if (length === 0) return;
  const x = axis[0] / length;
  const y = axis[1] / length;
  const z = axis[2] / length;
  let least = Infinity;
  let greatest = -Infinity;
  for (let i = 0; i < corners.length; i++) {
    const corner = corners[i];
    const along = x * corner[0] + y * corner[1] + z * corner[2];
    if (along < least) least = along;
    if (along > greatest) greatest = along;
  }
  const { slabs, end } = hull;
  slabs[end] = x;
  slabs[end + 1] = y;
  slabs[end + 2] = z;
  slabs[end + Slab.Least] = least;
  slabs[end + Slab.Greatest] = greatest;
  hull.end = end + Slab.Size;
}

const bevel: Vec3 = [0.5, 0.5, 0.5];

/** Adds `edge` crossed with each of the world's axes, except where that is another of those, or the normal of the edge's `face`. */
export function addEdgeBevels(hull: Hull, edge: Vec3, corners: readonly Vec3[], face?: Vec3): void {
  for (let axis = 0; axis < 3; axis++) {
    const next = axis === 2 ? 0 : axis + 1;
    const last = 3 - axis - next;
    if (edge[next] === 0 || edge[last] === 0 || (face !== undefined && face[axis] === 0)) continue;
    bevel[axis] = 0;
    bevel[next] = edge[last];
    bevel[last] = -edge[next];
    addSlab(hull, bevel, corners);
  }
}

/** Writes the least x, y and z of `corners`, then the greatest. */
export function boundCorners(out: number[], corners: readonly Vec3[]): number[] {
  for (let axis = 0; axis < 3; axis++) {
    let least = Infinity;
    let greatest = -Infinity;
    for (let i = 0; i < corners.length; i++) {
      const along = corners[i][axis];
      if (along < least) least = along;
      if (along > greatest) greatest = along;
    }
    out[axis] = least;
    out[axis + 3] = greatest;
  }
  return out;
}
