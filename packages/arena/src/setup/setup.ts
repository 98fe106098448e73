import { checkInteger, checkOneOf, deepFreeze } from '@hillock/core/internal';
import { fitMap } from '../map/fit-map';
import type { ArenaMap, WholeMap } from '../map/map';
import { copyMap } from '../map/read-map';
import { FN } from './groups';
import { MAX_ENEMIES, MAX_PLAYERS } from './limits';
import { type ArenaRulesInForce, readRules } from './read-rules';
import type { ArenaRuleOptions } from './rules';

/** Which game an arena plays. */
export type ArenaMode = 'hill' | 'defuse';

/** What `createArena` needs. Only `players` is required. */
export interface ArenaOptions {
  /** How many people. With `bots` there are 1 to 8 seats, and at least 2 in Defuse. */
  readonly players: number;
  readonly bots?: number;
  readonly enemies?: number;
  readonly seed?: number | string;
  readonly mode?: ArenaMode;
  /** Laid over `defaultArenaMap`. A key replaces its whole value. */
  readonly map?: Partial<ArenaMap>;
  /** Laid over `defaultArenaRules`. */
  readonly rules?: ArenaRuleOptions;
  /** How many undrained events are kept. By default, all that a tick can make. */
  readonly maxEvents?: number;
}

/** All of an arena that never changes, checked and frozen. */
export interface Setup {
  readonly mode: ArenaMode;
  readonly people: number;
  readonly seats: number;
  readonly enemies: number;
  readonly map: WholeMap;
  readonly rules: ArenaRulesInForce;
}

export const MODES = ['hill', 'defuse'] as const;

/** The options that do not say who plays. */
export const GAME_KEYS = { enemies: 0, seed: 0, mode: 0, map: 0, rules: 0, maxEvents: 0 };

/** What `createArena` uses for an option that is left out. */
export const defaultArenaOptions: Required<
  Omit<ArenaOptions, 'players' | 'map' | 'rules' | 'maxEvents'>
> = /* @__PURE__ */ Object.freeze({ bots: 0, enemies: 0, seed: 0, mode: 'hill' });

export function readSetup(options: ArenaOptions): Setup {
  const defaults = defaultArenaOptions;
  const { players, bots = defaults.bots } = options;
  const { enemies = defaults.enemies, mode = defaults.mode } = options;
  const isDefuse = checkOneOf(FN, 'mode', mode, MODES) === 'defuse';
  checkInteger(FN, 'players', players, 0, MAX_PLAYERS);
  checkInteger(FN, 'bots', bots, 0, MAX_PLAYERS);
  checkInteger(FN, 'enemies', enemies, 0, MAX_ENEMIES);
  const seats = checkInteger(FN, 'players + bots', players + bots, isDefuse ? 2 : 1, MAX_PLAYERS);

  const whole = copyMap(options.map);
  const rules = readRules(options.rules, seats, isDefuse, whole.times);
  const inTeamOne = rules.teams?.filter((team) => team === 1).length ?? 0;
  const map = fitMap(whole, {
    hillPlayers: isDefuse ? 0 : seats,
    teamSize: isDefuse ? Math.max(inTeamOne, seats - inTeamOne) : 0,
    enemies,
    sites: options.map?.sites === undefined ? options.rules?.match?.sites : undefined,
  });
  return Object.freeze({ mode, people: players, seats, enemies, map, rules: deepFreeze(rules) });
}
