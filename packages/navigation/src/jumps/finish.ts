// The options, and the last steps, that meshes from boxes and baked ones share.
import { checkBoolean, checkNumber, type Keys } from '@hillock/core/internal';
import { cutAlong, type NavArea, type NavAreaOptions, reachOf, readAreas } from '../mesh/areas';
import { checkLinks, type NavLinkOptions, type PlacedLink, placeLinks } from '../mesh/links';
import { assembleNavMesh, type NavMesh } from '../mesh/nav-mesh';
import { indexPolygons, type Polygons } from '../mesh/polygons';
import { type Piece, stitch } from '../mesh/stitch';
import type { Bounds } from '../shapes/bvh';
import { type Character, type NavCharacterOptions, readCharacter } from './character';
import { findJumps } from './find-jumps';
import type { Obstacles } from './obstacles';
import { createTrial } from './trials';

/** What `createNavMeshFromBoxes` takes. `bakeNavMesh` takes these and more. */
export interface NavLevelOptions extends NavCharacterOptions {
  /** Find the jumps and drops that the character can make. True by default. */
  readonly jumps?: boolean;
  /** No link that is found falls farther, in metres. 20 by default. */
  readonly maxDrop?: number;
  readonly links?: readonly NavLinkOptions[];
  readonly areas?: readonly NavAreaOptions[];
}

export const LEVEL_KEYS: Keys<NavLevelOptions> = {
  size: 0,
  tuning: 0,
  jumps: 0,
  maxDrop: 0,
  links: 0,
  areas: 0,
};

export interface LevelSettings {
  readonly fn: string;
  readonly character: Character;
  readonly jumps: boolean;
  readonly maxDrop: number;
  readonly links: readonly NavLinkOptions[];
  readonly areas: readonly NavArea[];
}

export function readLevelOptions(fn: string, options: NavLevelOptions): LevelSettings {
  const { jumps = true, maxDrop = 20, links = [] } = options;
  checkLinks(fn, links);
  return {
    fn,
    character: readCharacter(fn, options),
    jumps: checkBoolean(fn, 'jumps', jumps),
    maxDrop: checkNumber(fn, 'maxDrop', maxDrop, 0, 1000),
    links: links.map((link) => ({ ...link, from: [...link.from], to: [...link.to] })),
    areas: readAreas(fn, options.areas),
  };
}

/** Cuts the pieces along the areas, and joins them across steps of up to `step`. */
export function joinPieces(
  settings: LevelSettings,
  pieces: readonly Piece[],
  step: number,
): Polygons {
  const boxes = settings.areas.map((area) => reachOf(area, settings.character.size));
  return indexPolygons(stitch(cutAlong(pieces, boxes), step));
}

/** Adds the user's links, `ladders` and the jumps. It yields the share of the work that is done. */
export function* finishNavMesh(
  settings: LevelSettings,
  polygons: Polygons,
  obstacles: Obstacles,
  ladders: readonly PlacedLink[] = [],
): Generator<number, NavMesh> {
  const { fn, character, areas } = settings;
  const links = [...placeLinks(fn, polygons, settings.links), ...ladders];
  if (!settings.jumps) return assembleNavMesh(polygons, links, areas, character.size);
  const bare = assembleNavMesh(polygons, [], [], character.size).internal;
  const jumps = yield* findJumps(createTrial(bare, obstacles, character, settings.maxDrop));
  return assembleNavMesh(polygons, [...links, ...jumps], areas, character.size);
}

/** The error for a level with no ground, which is nearly always one of scale or of axes. */
export function describeNoGround({ fn, character }: LevelSettings, bounds: Bounds): RangeError {
  return new RangeError(
    `${fn}: there is nowhere to stand. The level measures ${describeSize(sizeOf(bounds))}, and ` +
      `the character ${describeSize(character.size)}. Check that the level is in metres, with y up.`,
  );
}

export function sizeOf(bounds: Bounds): number[] {
  return [0, 1, 2].map((axis) => Math.max(bounds[axis + 3] - bounds[axis], 0));
}

export function describeSize(size: readonly number[]): string {
  return `${size.map((extent) => Number(extent.toPrecision(4))).join(' × ')} m`;
}
