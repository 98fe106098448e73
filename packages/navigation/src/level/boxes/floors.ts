// Where a body can stand among solids. Each solid is grown by the body, which leaves the body a point:
// it stands on the top of one grown solid wherever it is inside no other.

import type { Vec3 } from '@hillock/core';
import { type Character, leastNormalY, widthOf } from '../../character/character';
import { type Bounds, boundsOf, boundsTouch, growBounds } from '../../shapes/bounds';
import { createBvh, queryBvh } from '../../shapes/bvh';
import { carve, clip, type HalfSpace } from '../../shapes/clip';
import type { Outline } from '../../shapes/outline';
import { growSide, listGrownNormals, type Solid } from './solid';

/** A convex part of space to be cut out of the floors. */
export interface Cutter {
  readonly spaces: readonly HalfSpace[];
  readonly bounds: Bounds;
}

/** One flat top of a grown solid, and what other solids leave of it. */
export interface Floor {
  readonly outline: Outline;
  readonly parts: Outline[];
}

interface GrownSolid {
  readonly bounds: Bounds;
  /** The least y of the normal of a side that is a top: infinite if the solid has none to stand on. */
  readonly topY: number;
  /** Where feet are held up by it, or are in it. */
  readonly support: readonly HalfSpace[];
  readonly tops: readonly Outline[];
  /** Where it keeps feet off, being too high to step onto. A platform has none. */
  readonly wall: readonly HalfSpace[] | null;
}

/** Routes keep this share of the body's width away from walls and ledges. */
export const CLEARANCE = 0.08;
/** A body stands on a top with no more than this share of its half width beyond the edge. */
export const OVERHANG = 0.9;
/** Tops this near in height are level with each other, and the earlier solid keeps what they share. */
const LEVEL = 1e-3;
/** A body walks through a platform, but onto a platform ramp where that is as low as this. */
const PLATFORM_LIP = 0.03;

export function findFloors(solids: readonly Solid[], character: Character): Floor[] {
  const grown = solids.map((solid) => grow(solid, character));
  const bvh = createBvh(grown.map(({ bounds }) => bounds));
  return grown.flatMap(({ tops }, index) =>
    tops.map((outline) => {
      const others = queryBvh(bvh, growBounds(boundsOf(outline), LEVEL)).filter(
        (other) => other !== index,
      );
      const cutters = others.flatMap((other) => listCutters(grown[other], other < index));
      return { outline, parts: subtract(outline, cutters) };
    }),
  );
}

/** Convex parts that make up what is left of `outline`. */
export function subtract(outline: Outline, cutters: readonly Cutter[]): Outline[] {
  const bounds = boundsOf(outline);
  const near = cutters.filter((cutter) => boundsTouch(cutter.bounds, bounds));
  while (near.length > 0) {
    // Lists of boxes are often in rows, and a cut in the middle of one halves the work.
    const [{ spaces }] = near.splice(near.length >> 1, 1);
    const { inside, outside } = carve(outline, spaces);
    if (inside) return outside.flatMap((part) => subtract(part, near));
  }
  return [outline];
}

function grow(solid: Solid, character: Character): GrownSolid {
  const { size, stepHeight } = character;
  const clearance = widthOf(character) * CLEARANCE;
  const [halfX, halfZ] = [size[0] / 2, size[2] / 2];
  const [growX, growZ] = [halfX + clearance, halfZ + clearance];
  const normals = listGrownNormals(solid);
  const sidesOf = (x: number, z: number): HalfSpace[] =>
    normals.map((normal) => growSide(solid, normal, x, size[1] - LEVEL, z));
  const leastY = leastNormalY(character);
  const topY = solid.faces.some(({ normal }) => normal[1] >= leastY) ? leastY : Infinity;

  const { min, max } = boundsOf(solid.corners);
  const bounds: Bounds = {
    min: [min[0] - growX, min[1] - size[1], min[2] - growZ],
    max: [max[0] + growX, max[1] + LEVEL, max[2] + growZ],
  };
  const support = sidesOf(halfX * OVERHANG, halfZ * OVERHANG);
  const tops = support
    .filter((side) => side.y >= topY)
    .map((side) => clip(coverWith(side, bounds), support))
    .filter((top) => top !== null);
  const wall =
    solid.kind === 'solid' ? lowerTops(sidesOf(growX, growZ), topY, stepHeight + LEVEL) : null;
  return { bounds, topY, support, tops, wall };
}

/** What a solid cuts from another's top. What is low enough to step onto takes that floor's place. */
function listCutters({ bounds, topY, support, wall }: GrownSolid, winsTies: boolean): Cutter[] {
  const under = lowerTops(support, topY, winsTies ? -LEVEL : LEVEL);
  if (wall) return [wall, under].map((spaces) => ({ spaces, bounds }));
  // A platform takes only what is just under its top.
  const topSides = support.filter((side) => side.y >= topY);
  const lip = topSides.length > 1 ? PLATFORM_LIP : 2 * LEVEL;
  return lowerTops(topSides, topY, lip).map(({ x, y, z, offset }) => ({
    spaces: [...under, { x: -x, y: -y, z: -z, offset: -offset }],
    bounds,
  }));
}

function lowerTops(sides: readonly HalfSpace[], topY: number, drop: number): HalfSpace[] {
  return sides.map((side) =>
    side.y >= topY ? { ...side, offset: side.offset - drop * side.y } : side,
  );
}

/** The rectangle of a plane that is over or under a box. */
function coverWith({ x, y, z, offset }: HalfSpace, { min, max }: Bounds): Outline {
  const at = (atX: number, atZ: number): Vec3 => [atX, (offset - x * atX - z * atZ) / y, atZ];
  return [at(min[0], min[2]), at(max[0], min[2]), at(max[0], max[2]), at(min[0], max[2])];
}
