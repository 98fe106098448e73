// Convex polygons as loose lists of corners.
import type { ReadonlyVec3, Vec3 } from '@hillock/core';
import { vec3 } from 'gl-matrix';
import { cross, lengthOf } from '../plane';

/** Seen from above, the inside is on the left of each edge. */
export type Outline = readonly Vec3[];

/** Points within this many metres of each other, seen from above, are one point. */
export const WELD = 1e-4;

export function edgesOf(outline: Outline): [from: Vec3, to: Vec3][] {
  return outline.map((corner, at) => [corner, outline[(at + 1) % outline.length]]);
}

/** The distance between two points, seen from above. */
export function levelDistance(a: ReadonlyVec3, b: ReadonlyVec3): number {
  return lengthOf(b[0] - a[0], b[2] - a[2]);
}

/** How far `point` is to the left of the line between two others, times the distance between those. */
export function sideOf(from: ReadonlyVec3, to: ReadonlyVec3, point: ReadonlyVec3): number {
  return cross(to[0] - from[0], to[2] - from[2], point[0] - from[0], point[2] - from[2]);
}

export function difference(a: Vec3, b: Vec3): Vec3 {
  return vec3.subtract([0, 0, 0], a, b) as Vec3;
}

export function pointBetween(from: ReadonlyVec3, to: ReadonlyVec3, share: number): Vec3 {
  return vec3.lerp([0, 0, 0], from, to, share) as Vec3;
}

/** The area seen from above: negative if the corners run the other way round. */
export function areaOf(outline: Outline): number {
  let twice = 0;
  for (let at = 2; at < outline.length; at++)
    twice += sideOf(outline[0], outline[at - 1], outline[at]);
  return twice / 2;
}

/** Whether an outline is too thin to keep. What lies on either side joins across it. */
export function isSliver(outline: Outline): boolean {
  let perimeter = 0;
  let edges = 0;
  for (const [from, to] of edgesOf(outline)) {
    const length = levelDistance(from, to);
    perimeter += length;
    if (length > WELD) edges++;
  }
  return edges < 3 || Math.abs(areaOf(outline)) <= (perimeter * WELD) / 4;
}

/** The same polygon, with its corners running the way that `Outline` asks. */
export function orient(outline: Outline): Outline {
  return areaOf(outline) >= 0 ? outline : [...outline].reverse();
}

/** Triangles that cover an outline. */
export function fanOf(outline: Outline): Outline[] {
  return outline.slice(2).map((corner, at) => [outline[0], outline[at + 1], corner]);
}
