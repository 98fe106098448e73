import { checkKeys, checkList } from '@hillock/core/internal';
import { type Character, leastNormalY, widthOf } from '../../character/character';
import { joinPieces } from '../../mesh/areas';
import { linkBetween, type PlacedLink } from '../../mesh/links';
import type { NavMesh } from '../../mesh/nav-mesh';
import { type MeshPoint, nearestIn } from '../../mesh/points';
import type { Polygons } from '../../mesh/polygons';
import { lengthOf } from '../../plane';
import { boundsOf, growBounds } from '../../shapes/bounds';
import { queryBvh } from '../../shapes/bvh';
import { mergeOutlines } from '../../shapes/merge';
import { fanOf } from '../../shapes/outline';
import { finishNavMesh, refuseLevel } from '../finish';
import { createObstacles, type Obstacles, PLATFORM, solidKindOf } from '../obstacles';
import { LEVEL_KEYS, type NavLevelOptions, readLevelOptions } from '../options';
import type { NavBox } from './box';
import { findFloors } from './floors';
import { readSolid, type Solid } from './solid';

const FN = 'createNavMeshFromBoxes';
const MAX_BOXES = 100_000;

/** A ladder may end this many metres short of a floor, or beyond it, and still serve it. */
const SHORT = 0.3;
/** A metre of climbing costs as much as this many of walking. */
const CLIMB_COST = 1.7;

/** Makes the mesh for a level of boxes and ramps, at once, and the same in every engine. */
export function createNavMeshFromBoxes(
  boxes: readonly NavBox[],
  options: NavLevelOptions = {},
): NavMesh {
  checkList(FN, 'boxes', boxes, 0, MAX_BOXES);
  checkKeys(FN, 'options', options, LEVEL_KEYS);
  const settings = readLevelOptions(FN, options);
  const { character } = settings;
  const all = Array.from(boxes, (box, index) => readSolid(FN, `boxes[${index}]`, box));
  const solids = all.filter(({ kind }) => kind === 'solid' || kind === 'platform');

  // Physics steps over a lip of a millimetre, whatever the tuning.
  const step = character.stepHeight + 0.002;
  const outlines = mergeOutlines(findFloors(solids, character, step));
  if (outlines.length === 0) refuseLevel(settings, boundsOf(all.flatMap(({ corners }) => corners)));
  const pieces = outlines.map((outline) => ({ outline }));
  const polygons = joinPieces(pieces, settings.areaBounds, step);
  const ladders = all.flatMap((box) =>
    box.kind === 'ladder' ? linkLadder(polygons, box, widthOf(character)) : [],
  );

  const work = finishNavMesh(settings, polygons, obstaclesOf(solids, character), ladders);
  for (let part = work.next(); ; part = work.next()) if (part.done) return part.value;
}

function obstaclesOf(solids: readonly Solid[], character: Character): Obstacles {
  const leastY = leastNormalY(character);
  const faces = solids.flatMap(({ kind, faces }) =>
    faces
      .filter(({ normal }) => kind === 'solid' || normal[1] >= leastY)
      .map(({ corners, normal }) => ({
        corners,
        kind: kind === 'solid' ? solidKindOf(normal[1], leastY) : PLATFORM,
      })),
  );
  return createObstacles(
    Float64Array.from(faces.flatMap(({ corners }) => fanOf(corners).flat(2))),
    Uint8Array.from(faces.flatMap(({ kind }) => [kind, kind])),
  );
}

/** A two-way link between each floor beside a ladder and the next one up. */
function linkLadder(polygons: Polygons, ladder: Solid, width: number): PlacedLink[] {
  const bounds = boundsOf(ladder.corners);
  const [[minX, minY, minZ], [maxX, maxY, maxZ]] = [bounds.min, bounds.max];
  const [x, z] = [(minX + maxX) / 2, (minZ + maxZ) / 2];
  const away = (point: MeshPoint): number => lengthOf(point.x - x, point.z - z);
  const gap = (point: MeshPoint): number =>
    Math.max(minX - point.x, point.x - maxX, minZ - point.z, point.z - maxZ);

  const beside = queryBvh(polygons.bvh, growBounds(bounds, width, SHORT))
    .map((polygon) => nearestIn(polygons, polygon, x, z))
    .filter((point) => gap(point) < width / 2 && point.y > minY - SHORT && point.y < maxY + SHORT)
    .sort((a, b) => away(a) - away(b));
  const stops: MeshPoint[] = [];
  for (const point of beside) {
    if (stops.every((stop) => Math.abs(stop.y - point.y) > 3 * SHORT)) stops.push(point);
  }
  stops.sort((a, b) => a.y - b.y);
  return stops.slice(1).map((top, below) => {
    const climb = (top.y - stops[below].y) * (CLIMB_COST - 1);
    return { ...linkBetween('ladder', stops[below], top, climb), twoWay: true };
  });
}
