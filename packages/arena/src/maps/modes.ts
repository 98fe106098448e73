import type { ArenaOptions } from '../setup/setup';
import { arenaMaps } from './built-in/maps';

/**
 * Both modes on every built-in map, for the `modes` of `createArenaGame`. They are `hill` and
 * `defuse` in the yard, and `hill-tower` and so on elsewhere.
 */
export function listArenaModes(): Record<string, Required<Pick<ArenaOptions, 'mode' | 'map'>>> {
  const pairs = Object.entries(arenaMaps).flatMap(([name, map]) =>
    (['hill', 'defuse'] as const).map((mode) => [
      name === 'yard' ? mode : `${mode}-${name}`,
      { mode, map },
    ]),
  );
  return Object.fromEntries(pairs);
}
