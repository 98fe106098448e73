import type { ArenaMap } from '../../map/map';
import { copyMap } from '../../map/read-map';
import hillside from './baked/hillside.json';
import islands from './baked/islands.json';
import tower from './baked/tower.json';
import type { Design } from './design';
import { designHillside } from './hillside';
import { designIslands } from './islands';
import { designTower } from './tower';
import { designYard } from './yard';

/** All are 17 m out, as on the default map, but off the diagonals, where cover hides the hill. */
const YARD = {
  spawns: [
    [-15, 0, -8],
    [15, 0, 8],
    [15, 0, -8],
    [-15, 0, 8],
    [0, 0, -17],
    [0, 0, 17],
    [-17, 0, 0],
    [17, 0, 0],
  ],
};

const assembled = /* @__PURE__ */ new WeakMap<object, ArenaMap>();

/** The built-in maps, with their routes baked. Each is put together when it is first asked for. */
export const arenaMaps: {
  /** `defaultArenaMap`, with spawns that see the hill, and a landscape that is only drawn. */
  readonly yard: ArenaMap;
  /** A knoll with a ruined temple on it, in a ring of crags. */
  readonly hillside: ArenaMap;
  /** Three storeys, with bridges, stairs and lifts. */
  readonly tower: ArenaMap;
  /** Islands in the sky, round a turntable. */
  readonly islands: ArenaMap;
} = /* @__PURE__ */ Object.freeze({
  get yard() {
    return assemble(YARD, designYard);
  },
  get hillside() {
    return assemble(hillside, designHillside);
  },
  get tower() {
    return assemble(tower, designTower);
  },
  get islands() {
    return assemble(islands, designIslands);
  },
});

/** `baked` is all of a map but its parts, as scripts/bake-maps.ts wrote it. */
function assemble(baked: object, design: () => Pick<Design, 'parts'>): ArenaMap {
  const map = assembled.get(baked) ?? copyMap({ ...baked, parts: design().parts });
  assembled.set(baked, map);
  return map;
}
