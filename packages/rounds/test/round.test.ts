import {
  applyDamage,
  buy,
  competitiveRules,
  createMatch,
  drainEvents,
  getPlayer,
  pauseMatch,
  resetMatch,
  resumeMatch,
  saveMatch,
  setPosition,
  startDefuse,
  startPlant,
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
  OK,
  plant,
  planted,
  playRounds,
  SITE,
} from './scenes';

describe.each([30, 64, 144])('at %i Hz', (rate) => {
  function wait(match, seconds, moreSteps = 0) {
    for (let i = 0; i < seconds * rate + moreSteps; i++) stepMatch(match, 1 / rate);
  }
  function stepsInPhase(match) {
    let steps = 0;
    for (const { phase } = match; match.phase === phase; steps++) stepMatch(match, 1 / rate);
    return steps;
  }

  test('buying takes 10 s, the round 115 s and the pause after it 3 s', () => {
    const match = buying();
    expect([0, 1, 2].map(() => stepsInPhase(match) / rate)).toEqual([10, 115, 3]);
    expect(match).toMatchObject({ phase: 'buy', round: 2, score: [0, 1] });
  });

  test('a plant takes 3 s and the fuse 40 s', () => {
    const match = live();
    setPosition(match, 'a1', SITE);
    startPlant(match, 'a1');
    expect([0, 1].map(() => stepsInPhase(match) / rate)).toEqual([3, 40]);
    expect(match.bomb).toMatchObject({ state: 'exploded', remaining: 0 });
  });

  test.each([
    ['d1', 5],
    ['d2', 10],
  ])('with the kit bought by d1, %s defuses in %i s', (id, seconds) => {
    const match = buying();
    buy(match, 'd1', 'kit');
    startDefuse(plant(endPhase(match)), id);
    expect(stepsInPhase(match)).toBe(seconds * rate);
    expect(match.bomb).toMatchObject({ state: 'defused', remaining: 40 - seconds });
  });

  test.each([
    ['an exact tie', 0, 'explosion'],
    ['a step earlier', -1, 'defused'],
  ])('a defuse against the fuse, %s', (_, steps, reason) => {
    const match = planted();
    wait(match, 30, steps);
    startDefuse(match, 'd1');
    wait(match, 10);
    expect(eventsOf(match, 'round-won')).toMatchObject([{ reason }]);
  });

  test.each([
    ['an exact tie', 0, 'planted'],
    ['a step later', 1, 'post-round'],
  ])('a plant against the round clock, %s', (_, steps, phase) => {
    const match = live();
    wait(match, 112, steps);
    setPosition(match, 'a1', SITE);
    startPlant(match, 'a1');
    wait(match, 3);
    expect(match).toMatchObject({ phase, action: null });
  });
});

describe('a round ends', () => {
  test.each([
    ['d', { team: 0, side: 'attack' }],
    ['a', { team: 1, side: 'defend' }],
  ])('when all of %s are dead', (prefix, winner) => {
    const match = live();
    kill(match, `${prefix}1`);
    expect(match.phase).toBe('live');
    kill(match, `${prefix}2`);
    expect(match.history).toEqual([{ round: 1, ...winner, reason: 'elimination' }]);
    expect(eventsOf(match, 'round-won')).toEqual([{ type: 'round-won', ...match.history[0] }]);
  });

  test('after a plant, not by dead attackers or by the round clock', () => {
    const match = planted({ roundTime: 5 });
    kill(match, 'a1');
    kill(match, 'a2');
    stepMatch(match, 39);
    expect(match).toMatchObject({ phase: 'planted', timeLeft: 1, bomb: { remaining: 1 } });
    stepMatch(match, 1);
    expect(match.score).toEqual([1, 0]);
  });

  test('after a plant, by dead defenders, which stops the fuse', () => {
    const match = planted();
    kill(match, 'd1');
    kill(match, 'd2');
    stepMatch(match, 1);
    expect(match.history).toMatchObject([{ team: 0, reason: 'elimination' }]);
    expect(match.bomb).toMatchObject({ state: 'planted', remaining: 40 });
  });
});

test('the dead return with nothing, survivors keep their gear and heal, and nobody is moved', () => {
  const match = buying({ startMoney: 4000 });
  for (const id of ['d1', 'd2'])
    for (const item of ['pistol', 'armor', 'kit']) buy(match, id, item);
  setPosition(endPhase(match), 'd1', [1, 2, 3]);
  kill(match, 'd1');
  applyDamage(match, { attacker: 'a1', victim: 'd2', amount: 40 });
  endPhase(endPhase(match));
  expect(match.players.slice(2)).toMatchObject([
    { alive: true, health: 100, armor: 0, hasKit: false, weapons: [], position: [1, 2, 3] },
    { alive: true, health: 100, armor: 80, hasKit: true, weapons: ['pistol'] },
  ]);
});

describe('the match', () => {
  test('goes straight to finished at 13, with no change of sides', () => {
    const match = playRounds(buying(), '01'.repeat(12));
    kill(endPhase(match), 'a1');
    kill(match, 'a2');
    expect(match).toMatchObject({ phase: 'finished', winner: 1, score: [12, 13], round: 25 });
    expect(getPlayer(match, 'a1').side).toBe('attack');
    expect(drainEvents(match).at(-1)).toEqual({ type: 'match-won', team: 1, score: [12, 13] });
    const bytes = saveMatch(match);
    stepMatch(match, 100);
    expect(saveMatch(match)).toEqual(bytes);
  });

  test('is cut at every deadline inside one step', () => {
    const match = live();
    setPosition(match, 'a1', SITE);
    startPlant(match, 'a1');
    drainEvents(match);
    stepMatch(match, 3 + 40 + 3 + 10 + 15);
    const types = drainEvents(match).map(({ type }) => type);
    expect(types).toEqual(['planted', 'exploded', 'round-won', 'round-started', 'round-live']);
    expect(match.timeLeft).toBe(100);
  });

  test('with no buy time is live from the start', () => {
    expect(buying({ buyTime: 0 })).toMatchObject({ phase: 'live', timeLeft: 115 });
  });

  test('ends after 100,000 rounds even when tiny timers would tie it forever', () => {
    const match = buying({ ...competitiveRules, buyTime: 0, roundTime: 1e-12, postRoundTime: 0 });
    stepMatch(match, 3600);
    expect(match).toMatchObject({ phase: 'finished', round: 100_000 });
    expect(match.history).toHaveLength(256);
    expect(match.history.at(-1).round).toBe(100_000);
  });

  test('keeps the latest `maxEvents` and counts the rest', () => {
    const players = [0, 1].map((team) => ({ id: `${team}`, team }));
    const match = endPhase(createMatch({ players, maxEvents: 128 }));
    for (let i = 0; i < 200; i++) applyDamage(match, { attacker: '0', victim: '1', amount: 0.25 });
    expect(match.events.dropped).toBe(74);
    const events = drainEvents(match);
    expect([events.length, events.at(-1).health]).toEqual([128, 50]);
  });

  test('leaves nothing behind when it is reset', () => {
    const match = playRounds(buying(competitiveRules), '01'.repeat(7));
    buy(match, 'a1', 'm4a4');
    startDefuse(plant(endPhase(match)), 'a1');
    applyDamage(match, { attacker: 'a1', victim: 'd1', amount: 50 });
    pauseMatch(match);
    resetMatch(match);
    const fresh = buying(competitiveRules);
    expect(saveMatch(match)).toEqual(saveMatch(fresh));
    expect(drainEvents(match)).toEqual(drainEvents(fresh));
  });
});

describe('a pause', () => {
  test('stops the fuse and a defuse, which then go on', () => {
    const match = planted();
    startDefuse(match, 'd1');
    stepMatch(match, 4);
    pauseMatch(match);
    pauseMatch(match);
    stepMatch(match, 600);
    expect(match).toMatchObject({ paused: true, timeLeft: 36, action: { remaining: 6 } });
    resumeMatch(match);
    stepMatch(match, 6);
    const types = eventsOf(match, 'paused', 'resumed', 'defused').map(({ type }) => type);
    expect(types).toEqual(['paused', 'resumed', 'defused']);
  });

  test('allows buying, but no fighting or planting', () => {
    const match = buying();
    pauseMatch(match);
    expect(buy(match, 'a1', 'pistol')).toEqual(OK);
    resumeMatch(match);
    pauseMatch(endPhase(match));
    expectRefusal(match, 'paused', applyDamage, { attacker: 'a1', victim: 'd1', amount: 1 });
    expectRefusal(match, 'paused', startPlant, 'a1');
  });

  test('is refused once the match is over', () => {
    expectRefusal(playRounds(buying({ roundsToWin: 1 }), '0'), 'wrong-phase', pauseMatch);
  });
});
