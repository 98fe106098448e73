// A box as a grid sees it: a rectangle on the ground, between two heights.

import { vec3 } from 'gl-matrix';
import { AXES, type Box, rotate } from '../../level/boxes/box';
import { lengthOf } from '../../plane';

export interface Rectangle {
  readonly kind: Box['kind'];
  readonly x: number;
  readonly z: number;
  /** The unit direction of its length. */
  readonly alongX: number;
  readonly alongZ: number;
  readonly halfLength: number;
  readonly halfWidth: number;
  readonly bottom: number;
  readonly top: number;
}

/** A box that is tilted counts as the upright box round it. */
export function toRectangle({ center, size, kind, rotation }: Box): Rectangle {
  const axes = AXES.map((axis) => rotate(axis, rotation));
  const reach = (x: number, y: number, z: number): number =>
    axes.reduce((sum, axis, i) => sum + (Math.abs(vec3.dot(axis, [x, y, z])) * size[i]) / 2, 0);

  const level = axes.reduce((a, b) => (Math.abs(b[1]) < Math.abs(a[1]) ? b : a));
  const length = lengthOf(level[0], level[2]);
  const alongX = level[0] / length;
  const alongZ = level[2] / length;
  return {
    kind,
    x: center[0],
    z: center[2],
    alongX,
    alongZ,
    halfLength: reach(alongX, 0, alongZ),
    halfWidth: reach(-alongZ, 0, alongX),
    bottom: center[1] - reach(0, 1, 0),
    top: center[1] + reach(0, 1, 0),
  };
}

/** How far it reaches from its middle along the world's x and z. */
export function extentOf({ alongX, alongZ, halfLength, halfWidth }: Rectangle): [number, number] {
  return [
    Math.abs(alongX) * halfLength + Math.abs(alongZ) * halfWidth,
    Math.abs(alongZ) * halfLength + Math.abs(alongX) * halfWidth,
  ];
}

/**
 * Whether the square that reaches `half` from a point gets past the rectangle's own sides. With a
 * negative `half`, whether that square lies wholly within them.
 */
export function reaches(rectangle: Rectangle, x: number, z: number, half: number): boolean {
  const { alongX, alongZ } = rectangle;
  const grown = half * (Math.abs(alongX) + Math.abs(alongZ));
  const dx = x - rectangle.x;
  const dz = z - rectangle.z;
  return (
    Math.abs(dx * alongX + dz * alongZ) < rectangle.halfLength + grown &&
    Math.abs(dz * alongX - dx * alongZ) < rectangle.halfWidth + grown
  );
}
