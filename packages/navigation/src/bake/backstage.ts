// A model is hollow, and its triangles block from both sides. So there is floor inside each large
// crate, and on top of each ceiling. Nobody means those to be walked on. They are told by the way
// that faces point, which some models get wrong, so each rule asks for more evidence than that.

import type { Character } from '../jumps/character';
import { normalOf, type Obstacles, SOLID } from '../jumps/obstacles';
import { locate } from '../mesh/locate';
import type { MeshState, NavMesh } from '../mesh/nav-mesh';
import { createPlace, middleOf, type Place } from '../mesh/polygons';
import { keepIslands, measureRegions } from '../mesh/region';
import { costOfWalk } from '../mesh/walk';
import { cross } from '../plane';
import { queryBvh } from '../shapes/bvh';

interface Survey {
  readonly mesh: MeshState;
  readonly obstacles: Obstacles;
  readonly height: number;
  /** A few places on each island. */
  readonly samples: readonly Place[][];
}

interface Hit {
  readonly distance: number;
  /** 1 if the ray meets the back of the face, as on leaving a solid, and −1 if its front. */
  readonly exit: number;
}

type Ray = readonly [axis: number, sign: number];

const DOWN: Ray = [1, -1];
const UP_AND_ROUND: readonly Ray[] = [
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
export function dropBackstage(
  navMesh: NavMesh,
  obstacles: Obstacles,
  { size }: Character,
): NavMesh {
  const mesh = navMesh.internal;
  const { ofPolygon, exits, region } = mesh.islands;
  const members = exits.map((): number[] => []);
  for (const [polygon, island] of ofPolygon.entries()) members[island].push(polygon);
  const samples = members.map((polygons) =>
    polygons
      .filter((_, index) => index % Math.ceil(polygons.length / SAMPLES) === 0)
      .map((polygon) => middleOf(mesh.polygons, polygon)),
  );
  const survey = { mesh, obstacles, height: size[1], samples };

  const isBackstage = samples.map(
    (_, island) => isInSolid(survey, island) || isOnCeiling(survey, island),
  );
  const areas = measureRegions(mesh);
  const backstage = measureRegions(mesh, (island) => isBackstage[island]);
  const isKept = areas.map((area, each) => (area > 2 * backstage[each] ? 1 : 0));
  exits.forEach((list, from) => {
    for (const to of list)
      if (areas[region[from]] > areas[region[to]]) isKept[region[to]] ||= isKept[region[from]];
  });
  if (region.every((each) => isKept[each] === isKept[region[0]])) return navMesh;
  return keepIslands(navMesh, (island) => isKept[region[island]] === 1);
}

/** Rooms whose faces all point outwards look like a solid too, but they have storeys. */
function isInSolid(survey: Survey, island: number): boolean {
  const places = survey.samples[island];
  const isInside = (place: Place, ray: Ray): boolean =>
    cast(survey, place, ray).reduce((winding, { exit }) => winding + exit, 0) > 0;
  return places.every(
    (place) =>
      Math.abs(place.y - places[0].y) <= survey.height &&
      UP_AND_ROUND.every((ray) => isInside(place, ray)),
  );
}

/** A solid whose faces all point inwards looks like a room too, but one with nothing in it. */
function isOnCeiling(survey: Survey, island: number): boolean {
  const { mesh, height, samples } = survey;
  let isOverRoom = false;
  for (const place of samples[island]) {
    const hits = cast(survey, place, DOWN);
    const floor = hits.find(({ exit }) => exit < 0);
    if (hits.length === 0 || (floor && floor.distance < hits[0].distance + SKEW)) return false;
    if (!floor || floor.distance < 2 * height) continue;
    const under = createPlace();
    const floorY = place.y + height / 2 - floor.distance;
    isOverRoom ||=
      locate(mesh.polygons, null, place.x, floorY, place.z, 2 * height, under) &&
      under.y < place.y - height &&
      samples[mesh.islands.ofPolygon[under.polygon]].some(
        (other) => costOfWalk(mesh, under, other, createPlace()) === Infinity,
      );
  }
  return isOverRoom;
}

/** The solid triangles along an axis from the middle of a body, nearest first. */
function cast({ obstacles, height }: Survey, { x, y, z }: Place, [axis, sign]: Ray): Hit[] {
  const { bvh, triangles, kinds } = obstacles;
  const point = [x + SKEW, y + height / 2 + 2 * SKEW, z + 3 * SKEW];
  const [min, max] = [[...point], [...point]];
  (sign > 0 ? max : min)[axis] = sign * Infinity;
  const count = queryBvh(bvh, min[0], min[1], min[2], max[0], max[1], max[2]);
  const [u, v] = [(axis + 1) % 3, (axis + 2) % 3];
  const hits: Hit[] = [];
  for (const triangle of bvh.found.subarray(0, count)) {
    const offset = (corner: number, along: number): number =>
      triangles[triangle * 9 + (corner % 3) * 3 + along] - point[along];
    const facing = Math.sign(normalOf(triangles, triangle, axis));
    // The weight of each corner in the point at which the ray meets the triangle's plane.
    const [a, b, c] = [0, 1, 2].map(
      (corner) =>
        facing *
        cross(
          offset(corner + 1, u),
          offset(corner + 1, v),
          offset(corner + 2, u),
          offset(corner + 2, v),
        ),
    );
    if (!(kinds[triangle] & SOLID) || Math.min(a, b, c) <= 0) continue;
    const distance =
      (sign * (a * offset(0, axis) + b * offset(1, axis) + c * offset(2, axis))) / (a + b + c);
    if (distance > 0) hits.push({ distance, exit: facing * sign });
  }
  return hits.sort((first, second) => first.distance - second.distance);
}
