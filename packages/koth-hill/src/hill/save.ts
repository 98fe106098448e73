import {
  defineFormat,
  type Format,
  randomFormat,
  type SavedFields,
  type SourceFields,
  toFlicks,
} from '@hillock/core';
import { setVector } from '@hillock/core/internal';
import { POINT_FIELD, SIZE_FIELD } from '../boxes';
import {
  ABOVE_ZERO,
  MAX_AVOID,
  MAX_DISTANCE,
  MAX_PLAYERS,
  MAX_SCALE,
  MAX_SCORE,
  MAX_SPOTS,
  MAX_TIME,
  MIN_COORDINATE,
  MIN_TIME,
} from '../limits';
import { isCountdown, isTime } from '../timers';
import { CONTESTS, SPOT_ORDERS } from './rules';
import { checkHill, emptyHill, type Hill, type HillState, syncScale, syncTimers } from './state';

const COORDINATE = { type: 'f64', min: MIN_COORDINATE, max: MAX_DISTANCE } as const;
const TIME = { type: 'f64', min: 0, max: Infinity } as const;
const INDEX = { nullable: 'u8' } as const;

const FIELDS = {
  rules: {
    fixed: {
      fields: {
        hasTeams: 'bool',
        winningScore: { type: 'f64', min: 1, max: Infinity },
        pointTime: { type: 'f64', min: MIN_TIME, max: MAX_TIME },
        moveEvery: TIME,
        timeLimit: TIME,
        contest: { oneOf: CONTESTS },
        center: POINT_FIELD,
        size: SIZE_FIELD,
        bounds: {
          fields: { minX: COORDINATE, maxX: COORDINATE, minZ: COORDINATE, maxZ: COORDINATE },
        },
        avoid: {
          list: { fields: { center: POINT_FIELD, size: SIZE_FIELD } },
          maxLength: MAX_AVOID,
        },
        spots: { list: POINT_FIELD, maxLength: MAX_SPOTS },
        spotOrder: { oneOf: SPOT_ORDERS },
      },
    },
  },
  random: randomFormat,
  players: { type: 'u8', min: 1, max: MAX_PLAYERS },
  teams: { list: INDEX, maxLength: MAX_PLAYERS },
  scores: { list: { type: 'u32', max: MAX_SCORE }, minLength: 1, maxLength: MAX_PLAYERS },
  earned: { list: 'flicks', maxLength: MAX_PLAYERS },
  holder: INDEX,
  winner: INDEX,
  contested: 'bool',
  overtime: 'bool',
  center: POINT_FIELD,
  nextCenter: POINT_FIELD,
  nextSpot: INDEX,
  scale: { type: 'f64', min: ABOVE_ZERO, max: MAX_SCALE },
  untilMove: TIME,
  untilLimit: TIME,
} as const;

type SavedHill = SavedFields<typeof FIELDS>;

/** The format of a hill, to use as a field of `defineFormat`. `players` counts empty seats too. */
export const hillFormat: Format<Hill, { readonly players: number }> = /* @__PURE__ */ defineFormat({
  tag: 'HILL',
  version: 1,
  name: 'Hill',
  fields: FIELDS,
  capture,
  check: (saved) => checkRoster(saved) || checkTimers(saved),
  restore,
});

/** The hill as bytes: a view of `out` when it fits. */
export function saveHill(hill: Hill, out?: Uint8Array): Uint8Array<ArrayBuffer> {
  checkHill('saveHill', hill);
  return hillFormat.save(hill, out);
}

/** Reads a saved hill, in place when given `into`. Bad bytes throw a `FormatError`. */
export function loadHill(bytes: Uint8Array, into?: Hill): Hill {
  if (into !== undefined) checkHill('loadHill', into, 'into');
  return hillFormat.load(bytes, into);
}

function capture(hill: Hill): SourceFields<typeof FIELDS> {
  const { rules, teams, scores, holder, winner, contested, overtime, center, nextCenter } = hill;
  const { random, earned, nextSpot, scale, untilMove, untilLimit } = hill.internal;
  return {
    rules,
    random,
    players: teams.length,
    teams,
    scores,
    earned,
    holder,
    winner,
    contested,
    overtime,
    center,
    nextCenter,
    nextSpot,
    scale,
    untilMove,
    untilLimit,
  };
}

function checkRoster(saved: SavedHill): string | false {
  const { rules, players, teams, scores, earned, holder, winner } = saved;
  const count = scores.length;
  if (teams.length !== players || earned.length !== count) return 'the lists differ in length';
  if ((holder ?? 0) >= count || (winner ?? 0) >= count) return 'the holder or winner is no team';
  const isMisplaced = (team: number | null, player: number): boolean =>
    team !== null && (team >= count || (!rules.hasTeams && team !== player));
  return teams.some(isMisplaced) && 'a player is in no team';
}

function checkTimers(saved: SavedHill): string | false {
  const { rules, untilMove, untilLimit, overtime, nextSpot } = saved;
  if (!isTime(rules.moveEvery, MIN_TIME) || !isTime(rules.timeLimit, MIN_TIME)) {
    return 'a time in the rules is out of range';
  }
  if (nextSpot !== null && nextSpot >= rules.spots.length) return 'the next spot does not exist';
  const pointTime = toFlicks(rules.pointTime);
  if (saved.earned.some((flicks) => flicks >= pointTime)) return 'a point is overdue';
  if (overtime) return (untilLimit !== 0 || untilMove !== Infinity) && 'overtime has a clock';
  if (saved.winner === null && (untilMove === 0 || untilLimit === 0)) return 'a timer is overdue';
  const fit = isCountdown(untilMove, rules.moveEvery) && isCountdown(untilLimit, rules.timeLimit);
  return !fit && 'a timer does not fit its rule';
}

function restore(saved: SavedHill, into: Hill | undefined): Hill {
  const random = saved.random.restore(into?.internal.random);
  const hill = (into as HillState | undefined) ?? emptyHill(saved.rules, random);
  const { internal } = hill;
  if (hill.rules !== saved.rules) internal.ground = undefined;
  hill.rules = Object.freeze(saved.rules);
  setList(hill.teams, saved.teams);
  setList(hill.scores, saved.scores);
  setList(internal.earned, saved.earned);
  hill.progress.length = saved.scores.length;
  hill.holder = saved.holder;
  hill.winner = saved.winner;
  hill.contested = saved.contested;
  hill.overtime = saved.overtime;
  setVector(hill.center, saved.center);
  setVector(hill.nextCenter, saved.nextCenter);
  internal.nextSpot = saved.nextSpot;
  internal.scale = saved.scale;
  internal.untilMove = saved.untilMove;
  internal.untilLimit = saved.untilLimit;
  syncScale(hill);
  syncTimers(hill);
  return hill;
}

function setList<T>(target: T[], source: readonly T[]): void {
  for (let i = 0; i < source.length; i++) target[i] = source[i];
  if (target.length !== source.length) target.length = source.length;
}
