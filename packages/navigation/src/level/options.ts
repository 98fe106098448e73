// The options that meshes from boxes and baked ones share.

import { checkBoolean, checkNumber, type Keys } from '@hillock/core/internal';
import {
  type Character,
  MAX_RATE,
  type NavCharacterOptions,
  readCharacter,
} from '../character/character';
import { type NavArea, type NavAreaOptions, reachOf, readAreas } from '../mesh/areas';
import { type CheckedLink, type NavLinkOptions, readLinks } from '../mesh/links';
import type { Bounds } from '../shapes/bounds';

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
  readonly landingTolerance: number;
  readonly links: CheckedLink[];
  readonly areas: readonly NavArea[];
  /** Where the character's feet are when it touches each area. */
  readonly areaBounds: readonly Bounds[];
}

export function readLevelOptions(fn: string, options: NavLevelOptions): LevelSettings {
  const { jumps = true, maxDrop = 20 } = options;
  const landingTolerance = options.tuning?.landingTolerance ?? 0.2;
  const character = readCharacter(fn, options);
  const areas = readAreas(fn, options.areas);
  return {
    fn,
    character,
    jumps: checkBoolean(fn, 'jumps', jumps),
    maxDrop: checkNumber(fn, 'maxDrop', maxDrop, 0, 1000),
    landingTolerance: checkNumber(fn, 'tuning.landingTolerance', landingTolerance, 0, MAX_RATE),
    links: readLinks(fn, options.links),
    areas,
    areaBounds: areas.map((area) => reachOf(area, character.size)),
  };
}
