// Where a body can stand among solids. Each solid is grown by the body, which leaves the body a point:
// it stands on the top of one grown solid wherever it is inside no other.
import type { Vec3 } from '@hillock/core';
import { vec3 } from 'gl-matrix';
import { type Character, leastNormalY, widthOf } from '../../character/character';
import { outlineOf } from '../../mesh/polygons';
import { stitch } from '../../mesh/stitch';
import { NONE } from '../../none';
import { type Bounds, boundsOf, boundsTouch, growBounds } from '../../shapes/bounds';
import { createBvh, queryBvh } from '../../shapes/bvh';
import { carve, clip, columnSpaces, type HalfSpace } from '../../shapes/clip';
import {
  edgesOf,
  levelDistance,
  type Outline,
  pointBetween,
  sideOf,
  WELD,
} from '../../shapes/outline';
import { growSide, listGrownNormals, type Solid } from './solid';

/** A convex part of space to be cut out of the floors. */
interface Cutter {
  readonly spaces: readonly HalfSpace[];
  readonly bounds: Bounds;
}

/** One flat top of a grown solid, and what other solids leave of it. */
interface Floor {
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
const CLEARANCE = 0.08;
/** A body stands on a top with no more than this share of its half width beyond the edge. */
const OVERHANG = 0.9;
/** Tops this near in height are level with each other, and the earlier solid keeps what they share. */
const LEVEL = 1e-3;
/** A body walks through a platform, but onto a platform ramp where that is as low as this. */
const PLATFORM_LIP = 0.03;

/** The ground to stand on. Floors join across steps of `step`. */
export function findFloors(
  solids: readonly Solid[],
  character: Character,
  step: number,
): Outline[] {
  const grown = solids.map((solid) => grow(solid, character));
  const bvh = createBvh(grown.map(({ bounds }) => bounds));
  const floors = grown.flatMap(({ tops }, index) =>
    tops.map((outline) => {
      const others = queryBvh(bvh, growBounds(boundsOf(outline), LEVEL)).filter(
        (other) => other !== index,
      );
      const cutters = others.flatMap((other) => listCutters(grown[other], other < index));
      return { outline, parts: subtract(outline, cutters) };
    }),
  );
  return trimLedges(floors, character, step);
}

/** Convex parts that make up what is left of `outline`. */
function subtract(outline: Outline, cutters: readonly Cutter[]): Outline[] {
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

/** A grown top reaches out over thin air. Where no floor joins it, it is cut back to just inside the real edge. */
function trimLedges(floors: readonly Floor[], character: Character, step: number): Outline[] {
  const parts = floors.flatMap((floor) => floor.parts.map((outline) => ({ outline, floor })));
  const polygons = stitch(parts, step);
  const cutters = parts.flatMap(({ floor }, polygon) =>
    edgesOf(outlineOf(polygons, polygon))
      .filter((_, at) => polygons.twin[polygons.firstEdge[polygon] + at] === NONE)
      // An open edge that is not on the top's own outline was cut by a wall.
      .filter(([from, to]) => isOnRim(floor.outline, pointBetween(from, to, 0.5)))
      .map(([from, to]) => sweep(from, to, character)),
  );

  const bvh = createBvh(cutters.map(({ bounds }) => bounds));
  return parts.flatMap(({ outline }) => {
    const near = queryBvh(bvh, boundsOf(outline)).map((index) => cutters[index]);
    return subtract(outline, near);
  });
}

function isOnRim(outline: Outline, point: Vec3): boolean {
  return edgesOf(outline).some(
    ([from, to]) => sideOf(from, to, point) < 2 * WELD * levelDistance(from, to),
  );
}

/** The room that the overhang sweeps along a ledge. It spares the floor that the ledge looks down on. */
function sweep(from: Vec3, to: Vec3, character: Character): Cutter {
  const { size, stepHeight } = character;
  const halfX = (size[0] / 2) * OVERHANG + widthOf(character) * CLEARANCE;
  const halfZ = (size[2] / 2) * OVERHANG + widthOf(character) * CLEARANCE;
  const length = levelDistance(from, to);
  const [unitX, gradient, unitZ] = to.map((part, axis) => (part - from[axis]) / length);
  const below = stepHeight / 2 + 0.01;
  const above = Math.min(stepHeight + halfX + halfZ, size[1] * 0.9);

  const bounds = boundsOf([from, to]);
  vec3.subtract(bounds.min, bounds.min, [halfX, below, halfZ]);
  vec3.add(bounds.max, bounds.max, [halfX, above, halfZ]);
  const side = unitZ * from[0] - unitX * from[2];
  const thickness = Math.abs(unitZ) * halfX + Math.abs(unitX) * halfZ;
  const level = from[1] - gradient * (unitX * from[0] + unitZ * from[2]);
  const spaces = [
    { x: -unitZ, y: 0, z: unitX, offset: thickness - side },
    { x: unitZ, y: 0, z: -unitX, offset: thickness + side },
    ...columnSpaces(bounds),
    { x: 0, y: -1, z: 0, offset: -bounds.min[1] },
    { x: 0, y: 1, z: 0, offset: bounds.max[1] },
    { x: gradient * unitX, y: -1, z: gradient * unitZ, offset: below - level },
    { x: -gradient * unitX, y: 1, z: -gradient * unitZ, offset: above + level },
  ];
  return { spaces, bounds };
}
