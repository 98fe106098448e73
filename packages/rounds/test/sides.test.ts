import {
  buy,
  canRefund,
  createMatch,
  drainEvents,
  getPlayer,
  loadMatch,
  resetMatch,
  saveMatch,
  swapSides,
} from '@hillock/rounds';
import { expect, test } from 'vitest';
import { buying, endPhase, expectRefusal, kill, live, OK, planted, playRounds } from './scenes';

const players = [
  { id: 'a1', team: 0 },
  { id: 'd1', team: 1 },
];

test('team 1 can attack first, and half time hands the bomb to team 0', () => {
  const match = createMatch({ players, attackingTeam: 1, rules: { halfLength: 2 } });
  expect([match.attackingTeam, match.bomb.carrier]).toEqual([1, 'd1']);
  const later = playRounds(loadMatch(saveMatch(match)), '01');
  expect([later.attackingTeam, later.bomb.carrier]).toEqual([0, 'a1']);
});

test('a swap in the buy phase starts it again, with nothing bought and nothing to refund', () => {
  const match = buying();
  buy(match, 'd1', 'kit');
  drainEvents(match);
  expect(swapSides(match)).toEqual(OK);
  expect(drainEvents(match)).toEqual([
    { type: 'sides-swapped', attackingTeam: 1 },
    { type: 'round-started', round: 1, attackingTeam: 1 },
  ]);
  expect(getPlayer(match, 'd1')).toMatchObject({ side: 'attack', hasKit: false, money: 800 });
  expect(canRefund(match, 'd1', 'kit').ok).toBe(false);
});

test('after a knife round, a swap and a reset begin the match on the chosen sides', () => {
  const match = live({}, ['a1', 'd1']);
  kill(match, 'a1');
  swapSides(match);
  expect(match).toMatchObject({ phase: 'buy', round: 2, score: [0, 1], attackingTeam: 1 });
  resetMatch(match);
  expect(saveMatch(match)).toEqual(saveMatch(createMatch({ players, attackingTeam: 1 })));
});

test('a swap just before half time swaps once', () => {
  const match = endPhase(buying({ halfLength: 1, roundsToWin: 2 }, ['a1', 'd1']));
  kill(match, 'a1');
  swapSides(match);
  expect(match).toMatchObject({ round: 2, attackingTeam: 1 });
});

test('sides do not swap in a fight', () => {
  expectRefusal(live(), 'wrong-phase', swapSides);
  expectRefusal(planted(), 'wrong-phase', swapSides);
});
