// Halves, overtime and the end of the match, all of which follow from the round and the score.
import { MAX_ROUNDS } from '../limits';
import type { Team } from '../players/player';
import type { Rules } from '../rules/rules';

type Schedule = Pick<Rules, 'halfLength' | 'overtime'>;

/** 0 and 1 are regular time, 2 and 3 the first block of overtime, and so on. */
export function halfOf({ halfLength, overtime }: Schedule, round: number): number {
  if (halfLength === null || round <= halfLength) return 0;
  if (overtime === null || round <= 2 * halfLength) return 1;
  return 2 + Math.floor((round - 1 - 2 * halfLength) / overtime.halfLength);
}

/** Sides swap in the middle of a block and not between blocks: 0, 1, 1, 0, 0, 1… */
export function attackersIn(half: number, firstAttackers: Team): Team {
  return ((Math.ceil(half / 2) + firstAttackers) % 2) as Team;
}

export function blockOf(half: number): number {
  return Math.floor(half / 2);
}

/** Whether the match is over once `round` has been scored. */
export function isDecided(
  rules: Schedule & Pick<Rules, 'roundsToWin'>,
  round: number,
  score: readonly number[],
): boolean {
  const { halfLength, overtime } = rules;
  const top = Math.max(score[0], score[1]);
  const block = blockOf(halfOf(rules, round));
  if (round >= MAX_ROUNDS) return true;
  if (halfLength === null) return top >= rules.roundsToWin;
  if (overtime === null) return top >= rules.roundsToWin || round >= 2 * halfLength;

  const tiedAt = halfLength + (block - 1) * overtime.halfLength;
  const target = block === 0 ? rules.roundsToWin : tiedAt + overtime.roundsToWin;
  const endsBlock = blockOf(halfOf(rules, round + 1)) !== block;
  return top >= target || (endsBlock && score[0] !== score[1]);
}

export function leaderOf(score: readonly number[]): Team | null {
  if (score[0] === score[1]) return null;
  return score[0] > score[1] ? 0 : 1;
}
