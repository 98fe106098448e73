import { buy, competitiveRules, drainEvents, getPlayer, joinMatch } from '@hillock/rounds';
import { describe, expect, test } from 'vitest';
import { buying, endPhase, eventsOf, moneyOf, playRounds } from './scenes';

const after = (winners, rules = {}) =>
  playRounds(buying({ ...competitiveRules, ...rules }), winners);
const TIED = '01'.repeat(12);

describe('half time', () => {
  test('comes when the pause after round 12 ends, and resets money, gear and loss counts', () => {
    const match = after('1'.repeat(11));
    for (const item of ['m4a4', 'armor-helmet', 'kit']) buy(match, 'd1', item);
    endPhase(endPhase(match));
    expect(match).toMatchObject({ phase: 'post-round', round: 12, lossCounts: [4, 0] });
    expect(getPlayer(match, 'd1')).toMatchObject({ side: 'defend', weapons: ['m4a4'] });
    drainEvents(match);

    endPhase(match);
    expect(match).toMatchObject({ round: 13, score: [0, 12], lossCounts: [1, 1] });
    expect(match.bomb.carrier).toBe('d1');
    const bare = { money: 800, weapons: [], armor: 0, hasHelmet: false, hasKit: false };
    expect(getPlayer(match, 'd1')).toMatchObject({ side: 'attack', ...bare });
    expect(drainEvents(match)).toEqual([
      { type: 'sides-swapped', attackingTeam: 1 },
      { type: 'round-started', round: 13, attackingTeam: 1 },
    ]);
  });

  test('leaves the score with the team', () => {
    const match = endPhase(endPhase(after('1'.repeat(12))));
    expect(match.score).toEqual([1, 12]);
    expect(match.history.at(-1)).toEqual({ round: 13, team: 0, side: 'defend', reason: 'time' });
  });
});

describe('the end of regular time', () => {
  test.each([
    ['0'.repeat(13), 0, [13, 0]],
    [`${'01'.repeat(11)}11`, 1, [11, 13]],
  ])('after %s is a win for team %i', (winners, winner, score) => {
    expect(after(winners)).toMatchObject({ phase: 'finished', winner, score, overtime: 0 });
  });

  test('at 12–12 without overtime is a draw', () => {
    const match = after(TIED, { overtime: null });
    expect(match).toMatchObject({ phase: 'finished', winner: null, round: 24 });
    expect(drainEvents(match).at(-1)).toEqual({ type: 'match-drawn', score: [12, 12] });
  });

  test('goes to the leader when roundsToWin is out of reach', () => {
    expect(after('0010', { halfLength: 2 })).toMatchObject({ phase: 'finished', winner: 0 });
  });
});

describe('overtime', () => {
  test('swaps sides inside a block and not between blocks, with 10,000 each half', () => {
    const match = after(TIED);
    const halves = ['010', '101', '000', '111', '01'].map((winners) => {
      const half = [match.overtime, getPlayer(match, 'a1').side, ...moneyOf(match, 'a1')];
      expect(match.lossCounts).toEqual([1, 1]);
      playRounds(match, winners);
      return half;
    });
    expect(halves).toEqual([
      [1, 'defend', 10_000],
      [1, 'attack', 10_000],
      [2, 'attack', 10_000],
      [2, 'defend', 10_000],
      [3, 'defend', 10_000],
    ]);
    expect(eventsOf(match, 'overtime-started').map(({ overtime }) => overtime)).toEqual([1, 2, 3]);
  });

  test.each([
    ['000', null, [15, 12]],
    ['0000', 0, [16, 12]],
    ['010111', 1, [14, 16]],
    ['000111000', null, [18, 15]],
    ['00011100010', 0, [19, 16]],
  ])('after %s has the winner %s', (winners, winner, score) => {
    expect(after(TIED + winners)).toMatchObject({ winner, score });
  });

  test('gives a newcomer its money, and never more than the cap', () => {
    const match = after(TIED, { maxMoney: 9000 });
    joinMatch(match, { id: 'late', team: 0 });
    expect(moneyOf(match, 'a1', 'late')).toEqual([9000, 9000]);
  });
});
