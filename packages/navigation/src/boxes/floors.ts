// Where a body can stand among solids. Each solid is grown by the body, which leaves the body a point:
// it stands on the top of one grown solid wherever it is inside no other.
import { type Character, leastNormalY, widthOf } from '../jumps/character';
import { type Bounds, boundsOf, boundsTouch, createBvh, listNear } from '../shapes/bvh';
import { carve, clip, type HalfSpace, type Outline } from '../shapes/outline';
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
  const bvh = createBvh(grown.flatMap(({ bounds }) => bounds));
  return grown.flatMap(({ tops }, index) =>
    tops.map((outline) => {
      const others = listNear(bvh, boundsOf(outline), LEVEL).filter((other) => other !== index);
      const cutters = others.flatMap((other) => grown[other].cuttersFor(other < index));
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

interface GrownSolid {
  readonly bounds: Bounds;
  readonly tops: Outline[];
  /** What it cuts from another solid's top. */
  cuttersFor(winsTies: boolean): Cutter[];
}

function grow(solid: Solid, character: Character): GrownSolid {
  const { size, stepHeight } = character;
  const clearance = widthOf(character) * CLEARANCE;
  const [halfX, halfZ] = [size[0] / 2, size[2] / 2];
  const normals = listGrownNormals(solid);
  const leastY = leastNormalY(character);
  const hasTop = solid.faces.some(({ normal }) => normal[1] >= leastY);
  const isTop = (side: HalfSpace): boolean => hasTop && side.y >= leastY;
  const lower = (sides: HalfSpace[], drop: number): HalfSpace[] =>
    sides.map((side) => (isTop(side) ? { ...side, offset: side.offset - drop * side.y } : side));

  const support = normals.map((normal) =>
    growSide(solid, normal, halfX * OVERHANG, size[1] - LEVEL, halfZ * OVERHANG),
  );
  const wall = normals.map((normal) =>
    growSide(solid, normal, halfX + clearance, size[1] - LEVEL, halfZ + clearance),
  );
  const [minX, minY, minZ, maxX, maxY, maxZ] = boundsOf(solid.corners.flat());
  const [growX, growZ] = [halfX + clearance, halfZ + clearance];
  const bounds: Bounds = [
    minX - growX,
    minY - size[1],
    minZ - growZ,
    maxX + growX,
    maxY + LEVEL,
    maxZ + growZ,
  ];

  const topSides = support.filter(isTop);
  const tops = topSides
    .map((side) => clip(coverWith(side, bounds), support))
    .filter((top) => top !== null);

  function cuttersFor(winsTies: boolean): Cutter[] {
    // What is low enough to step onto takes the floor's place. The rest keeps the body off.
    const under = lower(support, winsTies ? -LEVEL : LEVEL);
    if (solid.kind === 'solid') {
      const tall = lower(wall, stepHeight + LEVEL);
      return [tall, under].map((spaces) => ({ spaces, bounds }));
    }
    const lip = topSides.length > 1 ? PLATFORM_LIP : 2 * LEVEL;
    return lower(topSides, lip).map(({ x, y, z, offset }) => {
      return { spaces: [...under, { x: -x, y: -y, z: -z, offset: -offset }], bounds };
    });
  }
  return { bounds, tops, cuttersFor };
}

/** The rectangle of a plane that is over or under `bounds`. */
function coverWith({ x, y, z, offset }: HalfSpace, [minX, , minZ, maxX, , maxZ]: Bounds): Outline {
  const corners = [
    [minX, minZ],
    [maxX, minZ],
    [maxX, maxZ],
    [minX, maxZ],
  ];
  return corners.flatMap(([atX, atZ]) => [atX, (offset - x * atX - z * atZ) / y, atZ]);
}
