import type { ArenaMap } from '@hillock/arena';
import { arenaMaps, buildArenaMap } from '@hillock/arena/maps';
import { LEVEL_FILES, readLevelGeometry } from '../levels';
import { report } from '../report';

/** The built-in maps, and one of each level in `HILLOCK_DATA`. */
export async function listMaps(): Promise<[string, ArenaMap][]> {
  const maps = Object.entries(arenaMaps);
  for (const file of LEVEL_FILES) {
    const geometry = await readLevelGeometry(file);
    const start = performance.now();
    maps.push([file, await buildArenaMap(geometry)]);
    report(`Build a map of ${file}`, (performance.now() - start) / 1000, 's', { atMost: 10 });
  }
  return maps;
}
