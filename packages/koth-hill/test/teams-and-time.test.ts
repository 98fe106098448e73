import { createHill, drainEvents, joinHill, leaveHill, stepHill } from '@hillock/koth-hill';
import { describe, expect, test } from 'vitest';

describe('teams', () => {
  const twoOnTwo = () => createHill({ players: 4, teams: [0, 1, 0, 1] });

  test('team-mates do not contest each other, or score faster', () => {
    const hill = twoOnTwo();
    stepHill(hill, [1, 3], 2);
    expect(hill).toMatchObject({ holder: 1, contested: false, scores: [0, 2] });
  });

  test('one team-mate can relieve another without losing progress', () => {
    const hill = twoOnTwo();
    stepHill(hill, [0], 0.5);
    stepHill(hill, [2], 0.5);
    expect(hill.scores).toEqual([1, 0]);
  });

  test('one rival blocks two', () => {
    const hill = twoOnTwo();
    stepHill(hill, [0], 0.5);
    stepHill(hill, [0, 2, 3], 5);
    expect(hill.scores).toEqual([0, 0]);
  });

  test('a team keeps its score when players leave or change sides', () => {
    const hill = twoOnTwo();
    stepHill(hill, [0, 2], 2.5);
    leaveHill(hill, 0);
    expect(hill).toMatchObject({ holder: 0, progress: [0.5, 0] });
    leaveHill(hill, 2);
    expect(hill).toMatchObject({ holder: null, progress: [0, 0] });
    joinHill(hill, 2, 2);
    stepHill(hill, [2], 1);
    expect(hill).toMatchObject({ teams: [null, 1, 2, 1], scores: [2, 0, 1] });
  });
});

describe('joining and leaving', () => {
  test('a newcomer takes a new seat and can score', () => {
    const hill = createHill({ players: 1 });
    expect(joinHill(hill, 2)).toEqual({ ok: true });
    stepHill(hill, [2], 1);
    expect(hill).toMatchObject({ teams: [0, null, 2], scores: [0, 0, 1] });
  });

  test('a leaver gives up the hill, and the next in that seat inherits nothing', () => {
    const hill = createHill({ players: 2 });
    stepHill(hill, [0], 3.5);
    leaveHill(hill, 0);
    expect(drainEvents(hill).at(-1)).toEqual({ type: 'lost', team: 0 });
    joinHill(hill, 0);
    stepHill(hill, [0], 0.5);
    expect(hill.scores).toEqual([0, 0]);
  });

  test('an empty seat neither scores nor contests', () => {
    const hill = createHill({ players: 2 });
    leaveHill(hill, 0);
    stepHill(hill, [0, 1], 1);
    expect(hill.scores).toEqual([0, 1]);
  });

  test('a tie at the winning score is settled when one of the two leaves', () => {
    const hill = createHill({ players: 2, contest: 'shared' });
    stepHill(hill, [0, 1], 10);
    leaveHill(hill, 0);
    stepHill(hill, [], 0);
    expect(hill.winner).toBe(1);
  });

  test('the final scores stand when the winner leaves', () => {
    const hill = createHill({ players: 2 });
    stepHill(hill, [0], 10);
    leaveHill(hill, 0);
    expect(hill).toMatchObject({ winner: 0, scores: [10, 0] });
  });

  test('a taken seat and an empty one are refused', () => {
    const hill = createHill({ players: 2 });
    expect(joinHill(hill, 1)).toEqual({ ok: false, reason: 'already-joined' });
    expect(leaveHill(hill, 2)).toEqual({ ok: false, reason: 'unknown-player' });
  });
});

describe('a time limit', () => {
  const timed = (options = {}) => createHill({ players: 2, timeLimit: 5, ...options });

  test('gives the game to the leader', () => {
    const hill = timed();
    stepHill(hill, [1], 2);
    expect(hill.timeLeft).toBe(3);
    stepHill(hill, [], 60);
    expect(hill).toMatchObject({ winner: 1, timeLeft: 0, overtime: false });
    expect(drainEvents(hill).at(-1)).toEqual({ type: 'won', team: 1, score: 2, reason: 'time' });
  });

  test('counts a point due at the last instant', () => {
    const hill = timed();
    stepHill(hill, [], 4);
    stepHill(hill, [1], 1);
    expect(hill).toMatchObject({ winner: 1, overtime: false });
  });

  test('runs over while the hill is contested, and the hill stays put', () => {
    const hill = timed({ moveEvery: 5 });
    stepHill(hill, [0], 1);
    stepHill(hill, [0, 1], 60);
    expect(hill).toMatchObject({ winner: null, overtime: true, timeToMove: Infinity });
    expect(hill).toMatchObject({ center: [0, 0.5, 0], nextCenter: [0, 0.5, 0] });
    expect(drainEvents(hill).filter(({ type }) => type === 'overtime')).toHaveLength(1);
    stepHill(hill, [1], 60);
    expect(hill).toMatchObject({ winner: 0, scores: [1, 0] });
  });

  test('lets the one behind catch up in overtime, where the rules allow', () => {
    const hill = timed({ contest: 'holder' });
    stepHill(hill, [0], 4);
    stepHill(hill, [1], 0.5);
    stepHill(hill, [0, 1], 4.5);
    stepHill(hill, [1], 0.1);
    expect(hill).toMatchObject({ winner: 1, scores: [4, 5] });
  });

  test('settles a tie by the next point', () => {
    const hill = timed();
    stepHill(hill, [], 30);
    expect(hill).toMatchObject({ winner: null, overtime: true });
    stepHill(hill, [1], 30);
    expect(hill).toMatchObject({ winner: 1, scores: [0, 1] });
  });
});

test('a hill without teams, handed back with its rules and seats, still has none', () => {
  const hill = createHill({ players: 3 });
  leaveHill(hill, 1);
  const again = createHill({ ...hill.rules, players: 3, teams: hill.teams });
  expect([again.rules.hasTeams, again.teams]).toEqual([false, [0, null, 2]]);
  expect(joinHill(again, 1).ok).toBe(true);
  expect(createHill({ ...hill.rules, players: 3, teams: [0, 0, 1] }).rules.hasTeams).toBe(true);
});
