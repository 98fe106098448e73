import { emit, toFlicks } from '@hillock/core';
import {
  checkDt,
  checkInteger,
  checkNumberList,
  copyOf,
  reserveEvents,
  setVector,
} from '@hillock/core/internal';
import { MAX_SCORE } from '../limits';
import { planMove } from './placement';
import { dropHolder } from './roster';
import { checkHill, type Hill, type HillState, syncTimers } from './state';

const NOBODY: readonly number[] = [];

/** The most events at one instant, apart from a `scored` for each team. */
const EVENTS_BESIDE_SCORES = 4;

/** Plays `dt` seconds with `occupants` on the hill. Their order and any repeats do not matter. */
export function stepHill(hill: Hill, occupants: ArrayLike<number>, dt: number): void {
  checkHill('stepHill', hill);
  checkOccupants(hill, occupants);
  checkDt('stepHill', dt);
  if (hill.winner !== null) return;

  const state = hill as HillState;
  occupy(state, occupants);
  lookForWinner(state);
  let left = toFlicks(dt);
  for (let deadlines = 1; left > 0 && state.winner === null; deadlines++) {
    const due = untilNextDeadline(state);
    passTime(state, Math.min(left, due));
    if (due <= left) meetDeadline(state, deadlines);
    left -= due;
  }
  syncTimers(state);
}

function checkOccupants(hill: Hill, occupants: ArrayLike<number>): void {
  checkNumberList('stepHill', 'occupants', occupants);
  const last = hill.teams.length - 1;
  for (let i = 0; i < occupants.length; i++) {
    const player = occupants[i];
    if (!(Number.isInteger(player) && player >= 0 && player <= last)) {
      checkInteger('stepHill', `occupants[${i}]`, player, 0, last);
    }
  }
}

function occupy(hill: HillState, occupants: ArrayLike<number>): void {
  const { present, earned } = hill.internal;
  for (let team = 0; team < earned.length; team++) present[team] = 0;
  for (let i = 0; i < occupants.length; i++) {
    const team = hill.teams[occupants[i]];
    if (team !== null) present[team] = 1;
  }
  let count = 0;
  for (let team = 0; team < earned.length; team++) {
    if (present[team]) count++;
    else earned[team] = 0;
  }

  if (hill.holder !== null && !present[hill.holder]) dropHolder(hill);
  if (hill.holder === null && count === 1) {
    hill.holder = present.indexOf(1);
    emit(hill, { type: 'captured', team: hill.holder });
  }
  if (count > 1 && !hill.contested) announceContest(hill);
  hill.contested = count > 1;
}

function announceContest(hill: HillState): void {
  const teams = [...hill.scores.keys()].filter((team) => hill.internal.present[team]);
  emit(hill, { type: 'contested', teams, holder: hill.holder });
}

/** Flicks until a point, the move or the time limit falls due. */
function untilNextDeadline(hill: HillState): number {
  const { earned, untilMove, untilLimit } = hill.internal;
  const pointTime = toFlicks(hill.rules.pointTime);
  let soonest = hill.overtime ? untilMove : Math.min(untilMove, untilLimit);
  for (let team = 0; team < earned.length; team++) {
    if (isEarning(hill, team)) soonest = Math.min(soonest, pointTime - earned[team]);
  }
  return soonest;
}

function passTime(hill: HillState, flicks: number): void {
  const { internal } = hill;
  internal.untilMove -= flicks;
  if (!hill.overtime) internal.untilLimit -= flicks;
  for (let team = 0; team < internal.earned.length; team++) {
    if (isEarning(hill, team)) internal.earned[team] += flicks;
  }
}

/** What falls due together is settled in this order: points, the time limit, the move. */
function meetDeadline(hill: HillState, deadlines: number): void {
  const { internal, scores } = hill;
  // Events come at the start of a step, and at each deadline in it.
  reserveEvents(hill, (1 + deadlines) * (scores.length + EVENTS_BESIDE_SCORES));
  const pointTime = toFlicks(hill.rules.pointTime);
  for (let team = 0; team < scores.length; team++) {
    if (internal.earned[team] === pointTime) score(hill, team);
  }
  lookForWinner(hill);
  if (hill.winner !== null) return;
  if (internal.untilLimit === 0 && !hill.overtime) startOvertime(hill);
  if (internal.untilMove === 0) move(hill);
}

function isEarning(hill: HillState, team: number): boolean {
  if (!hill.internal.present[team]) return false;
  const { contest } = hill.rules;
  return (
    contest === 'shared' || (hill.holder === team && (contest === 'holder' || !hill.contested))
  );
}

function score(hill: HillState, team: number): void {
  hill.internal.earned[team] = 0;
  if (hill.scores[team] < MAX_SCORE) hill.scores[team]++;
  emit(hill, { type: 'scored', team, score: hill.scores[team] });
}

function lookForWinner(hill: HillState): void {
  const { scores } = hill;
  let leader = 0;
  let isTied = false;
  for (let team = 1; team < scores.length; team++) {
    if (scores[team] < scores[leader]) continue;
    isTied = scores[team] === scores[leader];
    leader = team;
  }
  const hasScore = scores[leader] >= hill.rules.winningScore;
  const isTimeUp = hill.internal.untilLimit === 0 && !hill.contested;
  if (isTied || !(hasScore || isTimeUp)) return;
  hill.winner = leader;
  const reason = hasScore ? 'score' : 'time';
  emit(hill, { type: 'won', team: leader, score: scores[leader], reason });
}

function startOvertime(hill: HillState): void {
  hill.overtime = true;
  // A move would end the very contest that overtime is there to settle.
  hill.internal.untilMove = Infinity;
  setVector(hill.nextCenter, hill.center);
  emit(hill, { type: 'overtime' });
}

function move(hill: HillState): void {
  const from = copyOf(hill.center);
  const center = copyOf(hill.nextCenter);
  setVector(hill.center, hill.nextCenter);
  planMove(hill);
  hill.internal.untilMove = toFlicks(hill.rules.moveEvery);
  emit(hill, { type: 'moved', from, center, nextCenter: copyOf(hill.nextCenter) });
  occupy(hill, NOBODY);
}
