import { checkKeys, checkList } from '@hillock/core/internal';
import { type Character, leastNormalY, widthOf } from '../../character/character';
import { joinPieces } from '../../mesh/areas';
import type { NavMesh } from '../../mesh/nav-mesh';
import { boundsOf } from '../../shapes/bounds';
import { mergeOutlines } from '../../shapes/merge';
import { fanOf } from '../../shapes/outline';
import { finishNavMesh, refuseLevel } from '../finish';
import { createObstacles, type Obstacles, PLATFORM, solidKindOf } from '../obstacles';
import { LEVEL_KEYS, type NavLevelOptions, readLevelOptions } from '../options';
import type { NavBox } from './box';
import { findFloors } from './floors';
import { linkLadder } from './ladders';
import { trimLedges } from './ledges';
import { readSolid, type Solid } from './solid';

const FN = 'createNavMeshFromBoxes';
const MAX_BOXES = 100_000;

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
  const outlines = mergeOutlines(trimLedges(findFloors(solids, character), character, step));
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
