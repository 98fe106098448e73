// Which of a list of boxes are the floor. The list may have none: its boxes then stand on open ground.
import type { ReadonlyVec2 } from '@hillock/core';
import { extentOf, type Rectangle } from './rectangle';

/** The boxes whose tops are at one height. Areas are shares of the grid's. */
interface Storey {
  top: number;
  /** That of its first box. */
  bottom: number;
  area: number;
  /** The part of `area` that is shaped like a floor, or lies under `minY`. */
  flatArea: number;
}

/** How high a body is taken to be, in metres. */
export const BODY_HEIGHT = 2;

/** Heights that differ by less than this are one. */
export const LEVEL = 1e-3;

/** A storey is a floor by size alone if slabs cover this share of the ground, or any boxes the second. */
const SLAB_SHARE = 1 / 3;
const WHOLE_SHARE = 0.9;

/** The height of the floor, or `null` when there is none. With a finite `minY` it is just below that. */
export function findFloor(
  rectangles: readonly Rectangle[],
  min: ReadonlyVec2,
  max: ReadonlyVec2,
  minY: number,
): number | null {
  const isBounded = minY > -Infinity;
  const candidates = rectangles.filter(
    ({ top }) => !isBounded || (top <= minY + LEVEL && top >= minY - BODY_HEIGHT),
  );
  const storeys: Storey[] = [];
  for (const rectangle of candidates.sort((a, b) => a.top - b.top)) {
    const area = shareCovered(rectangle, min, max);
    if (area === 0) continue;
    let storey = storeys.at(-1);
    if (!storey || rectangle.top - storey.top >= LEVEL) {
      storey = { top: rectangle.top, bottom: rectangle.bottom, area: 0, flatArea: 0 };
      storeys.push(storey);
    }
    storey.area += area;
    if (isBounded || isSlab(rectangle)) storey.flatArea += area;
  }

  // Above y = 0, only size tells a floor from a table. Below, whatever stands on nothing is one.
  const isSunken = ({ top, bottom }: Storey): boolean =>
    top < 0 && !storeys.some((under) => Math.abs(under.top - bottom) < LEVEL && under.top < top);
  const floors = storeys.filter(
    (storey) =>
      storey.flatArea >= SLAB_SHARE ||
      storey.area >= WHOLE_SHARE ||
      Math.abs(storey.top) < LEVEL ||
      isSunken(storey),
  );
  const widest = floors.reduce((most, { area }) => Math.max(most, area), 0);
  const feet = isBounded ? minY : 0;
  const [nearest] = floors
    .filter(({ area }) => area >= widest / 10)
    .sort((a, b) => Math.abs(a.top - feet) - Math.abs(b.top - feet));
  return nearest ? nearest.top : null;
}

function isSlab({ top, bottom, halfLength, halfWidth }: Rectangle): boolean {
  return top - bottom <= Math.min(1 + LEVEL, halfLength, halfWidth);
}

function shareCovered(rectangle: Rectangle, min: ReadonlyVec2, max: ReadonlyVec2): number {
  const extent = extentOf(rectangle);
  const [acrossX, acrossZ] = [rectangle.x, rectangle.z].map((middle, axis) => {
    const span =
      Math.min(max[axis], middle + extent[axis]) - Math.max(min[axis], middle - extent[axis]);
    return Math.max(0, span) / (max[axis] - min[axis]);
  });
  // A long wall at an angle fills little of its bounds.
  const own =
    (4 * rectangle.halfLength * rectangle.halfWidth) / ((max[0] - min[0]) * (max[1] - min[1]));
  return Math.min(own, acrossX * acrossZ);
}
