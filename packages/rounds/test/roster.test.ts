import {
  applyDamage,
  buy,
  competitiveRules,
  disconnectPlayer,
  drainEvents,
  getPlayer,
  hasPlayer,
  joinMatch,
  leaveMatch,
  reconnectPlayer,
  setPosition,
  startDefuse,
  stepMatch,
} from '@hillock/rounds';
import { describe, expect, test } from 'vitest';
import {
  buying,
  endPhase,
  eventsOf,
  expectRefusal,
  kill,
  live,
  moneyOf,
  OK,
  planted,
  playRounds,
} from './scenes';

const NEW = { id: 'new', team: 1 };

describe('joining', () => {
  test('in the buy phase plays at once', () => {
    const match = buying();
    expect(joinMatch(match, NEW)).toEqual(OK);
    expect(getPlayer(match, 'new')).toMatchObject({ alive: true, money: 800, side: 'defend' });
  });

  test('in a fight waits for the next round, and does not keep this one going', () => {
    const match = live({}, ['a1', 'd1']);
    joinMatch(match, NEW);
    kill(match, 'd1');
    expect(match.phase).toBe('post-round');
    expect(getPlayer(endPhase(match), 'new')).toMatchObject({ alive: true, health: 100 });
  });

  test('is refused for a taken id, a full match and a finished one', () => {
    expectRefusal(buying(), 'already-joined', joinMatch, { id: 'a1', team: 1 });
    const ids = Array.from({ length: 64 }, (_, i) => `${i % 2 ? 'a' : 'd'}${i}`);
    expectRefusal(buying({}, ids), 'match-full', joinMatch, NEW);
    expectRefusal(playRounds(buying({ roundsToWin: 1 }), '0'), 'wrong-phase', joinMatch, NEW);
  });
});

describe.each([leaveMatch, disconnectPlayer])('%o', (exit) => {
  test('by the carrier drops the bomb', () => {
    const match = live();
    setPosition(match, 'a1', [3, 0, 4]);
    exit(match, 'a1');
    expect(match.bomb).toMatchObject({ state: 'dropped', carrier: null, position: [3, 0, 4] });
    expect(endPhase(endPhase(match)).bomb.carrier).toBe('a2');
  });

  test('by the defuser frees the bomb for another', () => {
    const match = planted();
    startDefuse(match, 'd1');
    exit(match, 'd1');
    expect(eventsOf(match, 'action-cancelled')).toMatchObject([{ reason: 'left' }]);
    expect(startDefuse(match, 'd2')).toEqual(OK);
  });

  test.each([
    ['a', 1],
    ['d', 0],
  ])('by all of %s loses each round as it goes live', (prefix, winner) => {
    const match = live(competitiveRules);
    for (const id of [`${prefix}1`, `${prefix}2`]) exit(match, id);
    expect(match.phase).toBe('post-round');
    stepMatch(match, 12 * 13);
    expect(match).toMatchObject({ phase: 'finished', winner, round: 13 });
  });

  test('by everyone ends the match as it stands', () => {
    const match = playRounds(buying(competitiveRules), '1');
    for (const { id } of [...match.players]) exit(match, id);
    stepMatch(match, 10);
    expect(match).toMatchObject({ phase: 'finished', winner: 1, score: [0, 1] });
  });

  test('by a stranger is refused', () => {
    expectRefusal(live(), 'unknown-player', exit, 'nobody');
  });
});

describe('leaving', () => {
  test('frees the id, and whoever takes it inherits nothing', () => {
    const match = live();
    applyDamage(match, { attacker: 'a2', victim: 'd1', amount: 90 });
    leaveMatch(match, 'a2');
    expect(hasPlayer(match, 'a2')).toBe(false);
    joinMatch(match, { id: 'a2', team: 0 });
    kill(match, 'd1', 'a1');
    expect(getPlayer(match, 'a2').assists).toBe(0);
  });

  test('by the last attacker leaves the bomb for the next who joins', () => {
    const match = buying({}, ['a1', 'd1']);
    leaveMatch(match, 'a1');
    joinMatch(match, { id: 'a2', team: 0 });
    expect(match.bomb).toMatchObject({ state: 'carried', carrier: 'a2' });
  });
});

describe('reconnecting', () => {
  test('in the buy phase brings back everything', () => {
    const match = buying();
    buy(match, 'd1', 'kit');
    drainEvents(match);
    for (const call of [disconnectPlayer, disconnectPlayer, reconnectPlayer, reconnectPlayer]) {
      expect(call(match, 'd1')).toEqual(OK);
    }
    expect(getPlayer(match, 'd1')).toMatchObject({ alive: true, hasKit: true, money: 400 });
    expect(drainEvents(match)).toEqual([
      { type: 'player-disconnected', player: 'd1' },
      { type: 'player-reconnected', player: 'd1' },
    ]);
  });

  test('in a fight keeps money and tallies, but neither heals nor saves gear', () => {
    const match = buying();
    buy(match, 'd1', 'kit');
    kill(endPhase(match), 'a2', 'd1');
    disconnectPlayer(match, 'd1');
    reconnectPlayer(match, 'd1');
    const kept = { connected: true, money: 700, kills: 1, deaths: 0 };
    expect(getPlayer(match, 'd1')).toMatchObject({ ...kept, alive: false, hasKit: false });
  });

  test('brings no pay for the rounds that were missed', () => {
    const match = live();
    disconnectPlayer(match, 'd1');
    endPhase(endPhase(match));
    expect(getPlayer(match, 'd1').alive).toBe(false);
    reconnectPlayer(match, 'd1');
    expect(moneyOf(match, 'd1', 'd2')).toEqual([800, 4050]);
  });
});
