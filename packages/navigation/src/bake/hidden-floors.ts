// A model is hollow, and its triangles block from both sides. So there is floor inside each large
// crate, and on top of each ceiling. Nobody means those to be walked on. They are told by the way
// that faces point, which some models get wrong, so each rule asks for more evidence than that.

import type { Vec3 } from '@hillock/core';
import { type Obstacles, SOLID } from '../level/obstacles';
import type { MeshState, NavMesh } from '../mesh/nav-mesh';
import { locate, type MeshPoint, middleOf } from '../mesh/points';
import { keepIslands, measureRegions } from '../mesh/region';
import { costOfWalk } from '../mesh/walk';
import { cross } from '../plane';
import { boundsOf } from '../shapes/bounds';
import { queryBvh } from '../shapes/bvh';

interface Survey {
  readonly mesh: MeshState;
  readonly obstacles: Obstacles;
  readonly height: number;
  /** A few points on each island. */
  readonly samples: readonly MeshPoint[][];
}

interface Hit {
  readonly distance: number;
  /** 1 if the ray meets the back of the face, as on leaving a solid, and −1 if its front. */
  readonly exit: number;
}

type Direction = readonly [axis: number, sign: number];

const DOWN: Direction = [1, -1];
const UP_AND_ROUND: readonly Direction[] = [
  [1, 1],
  [0, 1],
  [0, -1],
  [2, 1],
  [2, -1],
];
const SAMPLES = 8;
/** Off any round number, so that no ray runs along the edge between two triangles. */
const SKEW = 1.37e-3;

/** Leaves out each region that is mostly in solids or on ceilings, unless a larger one leads there. */
export function dropHiddenFloors(navMesh: NavMesh, obstacles: Obstacles, height: number): NavMesh {
  const mesh = navMesh.internal;
  const { ofPolygon, exits, region } = mesh.islands;
  const members = exits.map((): number[] => []);
  for (const [polygon, island] of ofPolygon.entries()) members[island].push(polygon);
  const samples = members.map((polygons) =>
    polygons
      .filter((_, index) => index % Math.ceil(polygons.length / SAMPLES) === 0)
      .map((polygon) => middleOf(mesh.polygons, polygon)),
  );
  const survey = { mesh, obstacles, height, samples };

  const isHidden = samples.map(
    (_, island) => isInSolid(survey, island) || isOnCeiling(survey, island),
  );
  const areas = measureRegions(mesh);
  const hidden = measureRegions(mesh, (island) => isHidden[island]);
  const isKept = areas.map((area, each) => (area > 2 * hidden[each] ? 1 : 0));
  for (const [island, list] of exits.entries()) {
    const from = region[island];
    for (const to of list.map((exit) => region[exit]))
      if (areas[from] > areas[to]) isKept[to] ||= isKept[from];
  }
  if (region.every((each) => isKept[each] === isKept[region[0]])) return navMesh;
  return keepIslands(navMesh, (island) => isKept[region[island]] === 1);
}

/** Rooms whose faces all point outwards look like a solid too, but they have storeys. */
function isInSolid(survey: Survey, island: number): boolean {
  const points = survey.samples[island];
  const isInside = (point: MeshPoint, ray: Direction): boolean =>
    cast(survey, point, ray).reduce((winding, { exit }) => winding + exit, 0) > 0;
  return points.every(
    (point) =>
      Math.abs(point.y - points[0].y) <= survey.height &&
      UP_AND_ROUND.every((ray) => isInside(point, ray)),
  );
}

/** A solid whose faces all point inwards looks like a room too, but one with nothing in it. */
function isOnCeiling(survey: Survey, island: number): boolean {
  const { mesh, height, samples } = survey;
  let isOverRoom = false;
  for (const point of samples[island]) {
    const hits = cast(survey, point, DOWN);
    const floor = hits.find(({ exit }) => exit < 0);
    if (hits.length === 0 || (floor && floor.distance < hits[0].distance + SKEW)) return false;
    if (!floor || floor.distance < 2 * height) continue;
    const floorY = point.y + height / 2 - floor.distance;
    const under = locate(mesh.polygons, [point.x, floorY, point.z], 2 * height);
    if (!under || under.y >= point.y - height) continue;
    const others = samples[mesh.islands.ofPolygon[under.polygon]];
    isOverRoom ||= others.some((other) => costOfWalk(mesh, under, other) === Infinity);
  }
  return isOverRoom;
}

/** The solid triangles along an axis from the middle of a body, nearest first. */
function cast(survey: Survey, { x, y, z }: MeshPoint, [axis, sign]: Direction): Hit[] {
  const { obstacles, height } = survey;
  const { bvh, triangles, normals, kinds } = obstacles;
  const origin: Vec3 = [x + SKEW, y + height / 2 + 2 * SKEW, z + 3 * SKEW];
  const line = boundsOf([origin]);
  (sign > 0 ? line.max : line.min)[axis] = sign * Infinity;
  const [u, v] = [(axis + 1) % 3, (axis + 2) % 3];
  const hits: Hit[] = [];
  for (const triangle of queryBvh(bvh, line)) {
    const offset = (corner: number, along: number): number =>
      triangles[triangle * 9 + (corner % 3) * 3 + along] - origin[along];
    const facing = Math.sign(normals[triangle * 3 + axis]);
    // The weight of each corner in the point at which the ray meets the triangle's plane.
    const [a, b, c] = [1, 2, 3].map(
      (from) =>
        facing * cross(offset(from, u), offset(from, v), offset(from + 1, u), offset(from + 1, v)),
    );
    if (!(kinds[triangle] & SOLID) || Math.min(a, b, c) <= 0) continue;
    const distance =
      (sign * (a * offset(0, axis) + b * offset(1, axis) + c * offset(2, axis))) / (a + b + c);
    if (distance > 0) hits.push({ distance, exit: facing * sign });
  }
  return hits.sort((first, second) => first.distance - second.distance);
}
