import type { Vec3 } from '@hillock/core';
import { cross, dot, vector } from '../vectors';
import type { Bounds, Corners } from './bounds';
import { addAxis, addBevels, addWorldAxes, fitSlabs, type Hull, setAlignedHull } from './hull';

/** The normal of a triangle that is thinner than this many metres is mostly rounding. */
const SLIVER = 1e-3;

/** The bounds of a triangle with no area, which is neither seen nor felt. */
const NOWHERE: Bounds = [Infinity, Infinity, Infinity, -Infinity, -Infinity, -Infinity];

const edges = [/* @__PURE__ */ vector(), /* @__PURE__ */ vector(), /* @__PURE__ */ vector()];
const normal = /* @__PURE__ */ vector();

/** Makes `hull` a triangle. */
export function setTriangleHull(hull: Hull, corners: Corners): Hull {
  let squaredLongest = 0;
  for (let i = 0; i < 3; i++) {
    const from = i * 3;
    const to = (from + 3) % 9;
    const edge = edges[i];
    for (let axis = 0; axis < 3; axis++) edge[axis] = corners[to + axis] - corners[from + axis];
    squaredLongest = Math.max(squaredLongest, dot(edge, edge));
  }
  // The normal's length is twice the area.
  cross(normal, edges[0], edges[1]);
  const squaredNormal = dot(normal, normal);
  if (squaredNormal === 0) return setAlignedHull(hull, NOWHERE);
  hull.end = 0;
  addAxis(hull, normal);
  // A sliver has no surface of its own, so whatever plane it is met on stands in for one.
  hull.facesEnd = squaredNormal > SLIVER * SLIVER * squaredLongest ? hull.end : 0;
  addWorldAxes(hull);
  for (const edge of edges) addBevels(hull, edge, normal);
  return fitSlabs(hull, corners);
}

/** A ray that misses by less than this share of a triangle hits it, so none slips between two. */
const EDGE = 1e-9;

/**
 * When a line meets the triangle whose nine numbers start `at`, from either side, or `Infinity`
 * (Möller and Trumbore, "Fast, Minimum Storage Ray/Triangle Intersection", 1997).
 */
export function intersectTriangle(
  origin: Vec3,
  motion: Vec3,
  vertices: ArrayLike<number>,
  at: number,
): number {
  const ux = vertices[at + 3] - vertices[at];
  const uy = vertices[at + 4] - vertices[at + 1];
  const uz = vertices[at + 5] - vertices[at + 2];
  const vx = vertices[at + 6] - vertices[at];
  const vy = vertices[at + 7] - vertices[at + 1];
  const vz = vertices[at + 8] - vertices[at + 2];
  const px = motion[1] * vz - motion[2] * vy;
  const py = motion[2] * vx - motion[0] * vz;
  const pz = motion[0] * vy - motion[1] * vx;
  const determinant = ux * px + uy * py + uz * pz;
  const ox = origin[0] - vertices[at];
  const oy = origin[1] - vertices[at + 1];
  const oz = origin[2] - vertices[at + 2];
  const u = (ox * px + oy * py + oz * pz) / determinant;
  if (!(u >= -EDGE && u <= 1 + EDGE)) return Infinity;
  const qx = oy * uz - oz * uy;
  const qy = oz * ux - ox * uz;
  const qz = ox * uy - oy * ux;
  const v = (motion[0] * qx + motion[1] * qy + motion[2] * qz) / determinant;
  if (!(v >= -EDGE && u + v <= 1 + EDGE)) return Infinity;
  // For a line in the triangle's own plane, or a triangle with no area, all of that was rounding.
  const noise = 1e-12 * (Math.abs(ux * px) + Math.abs(uy * py) + Math.abs(uz * pz));
  return Math.abs(determinant) > noise ? (vx * qx + vy * qy + vz * qz) / determinant : Infinity;
}
