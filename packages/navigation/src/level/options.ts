// The options that meshes from boxes and baked ones share.
import { checkBoolean, checkNumber, type Keys } from '@hillock/core/internal';
import { type Character, type NavCharacterOptions, readCharacter } from '../character/character';
import { type NavArea, type NavAreaOptions, readAreas } from '../mesh/areas';
import { checkLinks, type NavLinkOptions } from '../mesh/links';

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
