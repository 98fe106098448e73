import type { ReadonlyVec3, Vec3 } from '@hillock/core';
import {
  checkInteger,
  checkKeys,
  checkList,
  checkNumber,
  checkOneOf,
  checkSlips,
  checkVector,
  deepFreeze,
  type Keys,
  reject,
  reviveInfinity,
} from '@hillock/core/internal';
import { type HillBox, type HillObstacle, readPoint, readSize, sizeAround } from '../boxes';
import {
  MAX_AVOID,
  MAX_DISTANCE,
  MAX_SCORE,
  MAX_SPOTS,
  MAX_TIME,
  MIN_COORDINATE,
  MIN_TIME,
} from '../limits';
import { checkTime } from '../timers';

/** With rivals on the hill: nobody scores, the holder goes on, or everyone on it scores. */
export type HillContest = 'blocked' | 'holder' | 'shared';

/** A rectangle on the ground. */
export interface HillBounds {
  readonly minX: number;
  readonly maxX: number;
  readonly minZ: number;
  readonly maxZ: number;
}

/** What `createHill` needs. Only `players` is required. */
export interface HillOptions {
  /** 1 to 64. */
  players: number;
  /** Each player's team, 0 to 63, or `null` for an empty seat. Without it, player `i` is team `i`. */
  teams?: ArrayLike<number | null>;
  seed?: number | string;
  /** `Infinity` leaves the result to `timeLimit`. */
  winningScore?: number;
  /** Seconds on the hill for one point. */
  pointTime?: number;
  /** Seconds between moves. `Infinity` never moves. */
  moveEvery?: number;
  /** Seconds until the leader wins. A contested hill or a tie goes to overtime. */
  timeLimit?: number;
  contest?: HillContest;
  /** Where the hill starts. With `spots`, the default is the first of them. */
  center?: ReadonlyVec3;
  size?: ReadonlyVec3;
  /** The hill lands wholly inside these. */
  bounds?: HillBounds;
  /** Boxes that the hill must not land in. */
  avoid?: readonly HillObstacle[];
  /** Centres to visit, in place of random places. `bounds` and `avoid` do not apply to them. */
  spots?: readonly ReadonlyVec3[];
  /** `cycle` visits `spots` in order; `random` picks any but the present one. */
  spotOrder?: 'cycle' | 'random';
  /** How many undrained events are kept. By default, all that a step can make. */
  maxEvents?: number;
}

/** The options that a hill plays by, checked and copied. */
export interface HillRules {
  readonly hasTeams: boolean;
  readonly winningScore: number;
  readonly pointTime: number;
  readonly moveEvery: number;
  readonly timeLimit: number;
  readonly contest: HillContest;
  readonly center: Readonly<Vec3>;
  readonly size: Readonly<Vec3>;
  readonly bounds: HillBounds;
  readonly avoid: readonly HillBox[];
  readonly spots: readonly Readonly<Vec3>[];
  readonly spotOrder: 'cycle' | 'random';
}

/** A hill's own `rules` and `teams` can be options again. */
type HandedBack = HillOptions & { hasTeams?: boolean };

export const CONTESTS = ['blocked', 'holder', 'shared'] as const;
export const SPOT_ORDERS = ['cycle', 'random'] as const;

/** What `createHill` uses for an option that is left out. */
export const defaultHillOptions: Readonly<
  Required<Omit<HillOptions, 'players' | 'teams' | 'maxEvents'>>
> = /* @__PURE__ */ deepFreeze({
  seed: 0,
  winningScore: 10,
  pointTime: 1,
  moveEvery: 15,
  timeLimit: Infinity,
  contest: 'blocked',
  center: [0, 0.5, 0],
  size: [5, 0.5, 5],
  bounds: { minX: -25, maxX: 25, minZ: -20, maxZ: 20 },
  avoid: [],
  spots: [],
  spotOrder: 'cycle',
});

const FN = 'createHill';
const OBSTACLE_KEYS: Keys<HillObstacle> = { center: 0, size: 0, rotation: 0 };
const OTHER_NAMES = { position: 'center', places: 'spots', obstacles: 'avoid' };

export function checkHillKeys(options: HandedBack): void {
  const known = { ...defaultHillOptions, players: 0, teams: 0, maxEvents: 0, hasTeams: 0 };
  checkKeys(FN, 'options', options, known satisfies Keys<HillOptions & HillRules>, OTHER_NAMES);
}

export function readHillRules(options: HandedBack): HillRules {
  const defaults = defaultHillOptions;
  const { spots = defaults.spots, avoid = defaults.avoid } = options;
  checkList(FN, 'spots', spots, 0, MAX_SPOTS);
  checkList(FN, 'avoid', avoid, 0, MAX_AVOID);
  const places = Array.from(spots, (spot, i) => readPoint(FN, `spots[${i}]`, spot));
  const {
    winningScore: goal = defaults.winningScore,
    pointTime = defaults.pointTime,
    moveEvery = defaults.moveEvery,
    timeLimit = defaults.timeLimit,
    contest = defaults.contest,
    center = places[0] ?? defaults.center,
    size = defaults.size,
    bounds = defaults.bounds,
    spotOrder = defaults.spotOrder,
  } = options;
  const winningScore = reviveInfinity(goal);
  if (winningScore !== Infinity) checkInteger(FN, 'winningScore', winningScore, 1, MAX_SCORE);
  return Object.freeze({
    hasTeams: hasTeams(options),
    winningScore,
    pointTime: checkNumber(FN, 'pointTime', pointTime, MIN_TIME, MAX_TIME),
    moveEvery: checkTime(FN, 'moveEvery', moveEvery, MIN_TIME),
    timeLimit: checkTime(FN, 'timeLimit', timeLimit, MIN_TIME),
    contest: checkOneOf(FN, 'contest', contest, CONTESTS),
    center: readPoint(FN, 'center', center),
    size: readSize(FN, 'size', size),
    bounds: readBounds(bounds),
    avoid: Array.from(avoid, (box, i) => readBox(`avoid[${i}]`, box)),
    spots: places,
    spotOrder: checkOneOf(FN, 'spotOrder', spotOrder, SPOT_ORDERS),
  });
}

/** A hill without teams has a list of them too, in which each player is their own. */
function hasTeams({ hasTeams: said, teams }: HandedBack): boolean {
  if (!teams) return said ? reject(FN, 'teams', 'given with hasTeams', teams) : false;
  return said !== false || Array.from(teams).some((team, player) => (team ?? player) !== player);
}

function readBounds(bounds: HillBounds): HillBounds {
  checkSlips(FN, 'bounds', bounds, defaultHillOptions.bounds);
  const { minX, maxX, minZ, maxZ } = bounds;
  return {
    minX: checkNumber(FN, 'bounds.minX', minX, MIN_COORDINATE, MAX_DISTANCE),
    maxX: checkNumber(FN, 'bounds.maxX', maxX, minX, MAX_DISTANCE),
    minZ: checkNumber(FN, 'bounds.minZ', minZ, MIN_COORDINATE, MAX_DISTANCE),
    maxZ: checkNumber(FN, 'bounds.maxZ', maxZ, minZ, MAX_DISTANCE),
  };
}

function readBox(name: string, box: HillObstacle): HillBox {
  checkSlips(FN, name, box, OBSTACLE_KEYS, { quaternion: 'rotation' });
  const center = readPoint(FN, `${name}.center`, box.center);
  const size = readSize(FN, `${name}.size`, box.size);
  if (!box.rotation) return { center, size };
  checkVector(FN, `${name}.rotation`, box.rotation, 4);
  return { center, size: readSize(FN, `${name}.size`, sizeAround(size, box.rotation)) };
}
