// Every convex shape is described to the rest of the package in one way: as slabs, one for each
// axis that could separate it from an upright box (the separating axis theorem). Those are its face
// normals, the world's axes, and each of its edges crossed with each of the world's axes. The last
// two kinds are the "bevels" of Quake's brushes: they make a box's sweep exact around the edges.
import type { Vec3 } from '@hillock/core';
import { UP, vector } from '../vectors';
import { Bound, type Bounds, type Corners } from './bounds';

/** A slab is its unit axis, then the least and greatest that the shape reaches along it. */
export enum Slab {
  X,
  Y,
  Z,
  Least,
  Greatest,
  Size,
}

/** To make one, add its axes from `end = 0` on, and then call `fitSlabs`. */
export interface Hull {
  slabs: number[];
  /** How many numbers of `slabs` are in use. */
  end: number;
  /** The slabs before this are the shape's own faces. The rest are bevels. */
  facesEnd: number;
}

/** y comes first, as it soonest rules out the floor. */
const WORLD_AXES = [UP, /* @__PURE__ */ vector([0, 0, 1]), /* @__PURE__ */ vector([1, 0, 0])];
const bevel = /* @__PURE__ */ vector();

/** It has room for a box along the axes, and grows. The fraction has engines store all hulls alike. */
export function createHull(): Hull {
  const slabs = [0.5, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
  return { slabs, end: 0, facesEnd: 0 };
}

/** Makes `hull` a box along the axes. */
export function setAlignedHull(hull: Hull, bounds: Bounds): Hull {
  const { slabs } = hull;
  hull.end = 0;
  addWorldAxes(hull);
  hull.facesEnd = hull.end;
  for (let i = 0; i < 3; i++) {
    const axis = (i + 1) % 3;
    slabs[i * Slab.Size + Slab.Least] = bounds[Bound.MinX + axis];
    slabs[i * Slab.Size + Slab.Greatest] = bounds[Bound.MaxX + axis];
  }
  return hull;
}

export function addWorldAxes(hull: Hull): void {
  for (const axis of WORLD_AXES) addAxis(hull, axis);
}

/** It may have any length above 0. */
export function addAxis(hull: Hull, axis: Vec3): void {
  const { slabs, end } = hull;
  while (slabs.length < end + Slab.Size) slabs.push(0);
  slabs[end + Slab.X] = axis[0];
  slabs[end + Slab.Y] = axis[1];
  slabs[end + Slab.Z] = axis[2];
  hull.end = end + Slab.Size;
}

/** Adds `edge` crossed with each of the world's axes, except where that is another of those, or the normal of the edge's `face`. */
export function addBevels(hull: Hull, edge: Vec3, face?: Vec3): void {
  for (let axis = 0; axis < 3; axis++) {
    const next = (axis + 1) % 3;
    const last = (axis + 2) % 3;
    if (edge[next] * edge[last] === 0 || (face && face[axis] === 0)) continue;
    bevel[axis] = 0;
    bevel[next] = edge[last];
    bevel[last] = -edge[next];
    addAxis(hull, bevel);
  }
}

/** Gives each axis a length of 1, and makes its slab hold `corners`. */
export function fitSlabs(hull: Hull, corners: Corners): Hull {
  const { slabs, end } = hull;
  for (let at = 0; at < end; at += Slab.Size) {
    let x = slabs[at + Slab.X];
    let y = slabs[at + Slab.Y];
    let z = slabs[at + Slab.Z];
    const length = Math.sqrt(x * x + y * y + z * z);
    slabs[at + Slab.X] = x /= length;
    slabs[at + Slab.Y] = y /= length;
    slabs[at + Slab.Z] = z /= length;
    let least = Infinity;
    let greatest = -Infinity;
    for (let i = 0; i < corners.length; i += 3) {
      const along = x * corners[i] + y * corners[i + 1] + z * corners[i + 2];
      if (along < least) least = along;
      if (along > greatest) greatest = along;
    }
    slabs[at + Slab.Least] = least;
    slabs[at + Slab.Greatest] = greatest;
  }
  return hull;
}

/** The dot product of `vector` and the axis of the slab that starts `at`. */
export function alongAxis({ slabs }: Hull, at: number, vector: Vec3): number {
  return (
    slabs[at + Slab.X] * vector[0] + slabs[at + Slab.Y] * vector[1] + slabs[at + Slab.Z] * vector[2]
  );
}
