import { checkOneOf } from '@hillock/core/internal';
import { type ArenaMode, type ArenaOptions, MODES } from '../setup/setup';
import { arenaMaps } from './built-in/maps';

/** The name of a built-in map. */
export type ArenaMapName = keyof typeof arenaMaps;

/** Both modes on every built-in map, by `nameArenaMode`, for the `modes` of `createArenaGame`. */
export function listArenaModes(): Record<string, Required<Pick<ArenaOptions, 'mode' | 'map'>>> {
  return Object.fromEntries(
    listPairs().map(([mode, map]) => [nameArenaMode(mode, map), { mode, map: arenaMaps[map] }]),
  );
}

/** What a room of that kind is called: `hill` or `defuse` in the yard, and `hill-tower` and so on elsewhere. */
export function nameArenaMode(mode: ArenaMode, map: ArenaMapName): string {
  checkOneOf('nameArenaMode', 'mode', mode, MODES);
  checkOneOf('nameArenaMode', 'map', map, Object.keys(arenaMaps));
  return map === 'yard' ? mode : `${mode}-${map}`;
}

/** The mode and map that `nameArenaMode` gave this name, or `null` for any other name. */
export function parseArenaMode(name: string): [mode: ArenaMode, map: ArenaMapName] | null {
  return listPairs().find((pair) => nameArenaMode(...pair) === name) ?? null;
}

function listPairs(): [ArenaMode, ArenaMapName][] {
  const maps = Object.keys(arenaMaps) as ArenaMapName[];
  return maps.flatMap((map) => MODES.map((mode): [ArenaMode, ArenaMapName] => [mode, map]));
}
