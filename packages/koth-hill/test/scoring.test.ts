import {
  createHill,
  drainEvents,
  isOnHill,
  resetHill,
  saveHill,
  setHillScale,
  stepHill,
} from '@hillock/koth-hill';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';

const still = (options = {}) => createHill({ players: 3, moveEvery: Infinity, ...options });

describe('holding the hill', () => {
  test.each([30, 60, 144])('alone at %i Hz wins after exactly ten seconds of steps', (rate) => {
    const hill = createHill({ players: 2 });
    for (let i = 1; i < 10 * rate; i++) stepHill(hill, [1], 1 / rate);
    expect(hill.winner).toBe(null);
    stepHill(hill, [1], 1 / rate);
    expect(hill).toMatchObject({ winner: 1, scores: [0, 10] });
  });

  test('stepping off loses the progress toward a point', () => {
    const hill = still();
    stepHill(hill, [0], 0.9);
    stepHill(hill, [], 1 / 60);
    stepHill(hill, [0], 0.9);
    expect(hill.scores).toEqual([0, 0, 0]);
  });

  test('a takeover starts from nothing', () => {
    const hill = still();
    stepHill(hill, [0], 0.9);
    stepHill(hill, [1], 0.25);
    expect(hill).toMatchObject({ holder: 1, scores: [0, 0, 0], progress: [0, 0.25, 0] });
  });

  test('a player listed twice is still alone', () => {
    const hill = still();
    stepHill(hill, [2, 2], 1);
    expect(hill).toMatchObject({ holder: 2, contested: false, scores: [0, 0, 1] });
  });

  test('play stops at the winning point, even inside a long step', () => {
    const hill = createHill({ players: 2 });
    stepHill(hill, [0], 3600);
    expect(hill).toMatchObject({ scores: [10, 0], center: [0, 0.5, 0], timeToMove: 5 });
    const bytes = saveHill(hill);
    stepHill(hill, [1], 20);
    expect(saveHill(hill)).toEqual(bytes);
  });

  test('events tell the story once, in order', () => {
    const hill = still({ winningScore: 2 });
    for (const occupants of [[0], [0, 2], [2, 0], [2], [2]]) stepHill(hill, occupants, 1);
    expect(drainEvents(hill)).toEqual([
      { type: 'captured', team: 0 },
      { type: 'scored', team: 0, score: 1 },
      { type: 'contested', teams: [0, 2], holder: 0 },
      { type: 'lost', team: 0 },
      { type: 'captured', team: 2 },
      { type: 'scored', team: 2, score: 1 },
      { type: 'scored', team: 2, score: 2 },
      { type: 'won', team: 2, score: 2, reason: 'score' },
    ]);
  });

  test('the queue keeps the latest events and counts the rest', () => {
    const hill = still({ winningScore: Infinity, maxEvents: 2 });
    stepHill(hill, [0], 9);
    expect(hill.events.dropped).toBe(8);
    expect(drainEvents(hill).map((event) => event.score)).toEqual([8, 9]);
  });
});

describe('with rivals on the hill', () => {
  test('blocked pauses progress and keeps it', () => {
    const hill = still();
    stepHill(hill, [0], 0.6);
    stepHill(hill, [0, 1], 5);
    expect(hill).toMatchObject({ holder: 0, contested: true, progress: [0.6, 0, 0] });
    stepHill(hill, [0], 0.4);
    expect(hill).toMatchObject({ contested: false, scores: [1, 0, 0] });
  });

  test('holder lets only the holder go on', () => {
    const hill = still({ contest: 'holder' });
    stepHill(hill, [1], 0.5);
    stepHill(hill, [0, 1, 2], 2.5);
    expect(hill.scores).toEqual([0, 3, 0]);
  });

  test.each(['blocked', 'holder'])(
    'under %s, rivals who arrive together hold nothing',
    (contest) => {
      const hill = still({ contest });
      stepHill(hill, [0, 1], 5);
      expect(hill).toMatchObject({ holder: null, scores: [0, 0, 0] });
    },
  );

  test('shared gives each their own progress, lost only by leaving', () => {
    const hill = still({ contest: 'shared' });
    stepHill(hill, [0], 0.5);
    stepHill(hill, [0, 1, 2], 0.75);
    stepHill(hill, [0, 1], 0.25);
    expect(hill).toMatchObject({ scores: [1, 1, 0], progress: [0.5, 0, 0] });
  });

  test('reaching the winning score together plays on until one leads', () => {
    const hill = still({ contest: 'shared' });
    stepHill(hill, [0, 1], 12);
    expect(hill).toMatchObject({ winner: null, scores: [12, 12, 0] });
    stepHill(hill, [1], 5);
    expect(hill).toMatchObject({ winner: 1, scores: [12, 13, 0] });
  });

  test('the one who gets there first inside a step wins', () => {
    const hill = still({ contest: 'shared' });
    stepHill(hill, [2], 0.001);
    stepHill(hill, [0, 2], 60);
    expect(hill).toMatchObject({ winner: 2, scores: [9, 0, 10] });
  });
});

describe('whatever happens on the hill', () => {
  const game = fc.record({
    contest: fc.constantFrom('blocked', 'holder', 'shared'),
    timeLimit: fc.constantFrom(Infinity, 6),
    turns: fc.array(fc.tuple(fc.subarray([0, 1, 2]), fc.integer({ min: 1, max: 40 }))),
  });

  test('player order gives no advantage', () => {
    const property = fc.property(game, ({ turns, ...rules }) => {
      const [hill, mirror] = [0, 1].map(() =>
        createHill({ players: 3, winningScore: 4, ...rules }),
      );
      for (const [occupants, tenths] of turns) {
        stepHill(hill, occupants, tenths / 10);
        stepHill(
          mirror,
          occupants.map((player) => 2 - player),
          tenths / 10,
        );
      }
      expect(mirror.scores).toEqual(hill.scores.toReversed());
      expect(mirror.winner).toBe(hill.winner === null ? null : 2 - hill.winner);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  test('one long step equals many short ones', () => {
    const property = fc.property(game, ({ turns, ...rules }) => {
      const options = { players: 3, winningScore: 4, moveEvery: Infinity, ...rules };
      const [long, short] = [createHill(options), createHill(options)];
      for (const [occupants, tenths] of turns) {
        stepHill(long, occupants, tenths / 10);
        for (let i = 0; i < tenths * 3; i++) stepHill(short, occupants, 1 / 30);
      }
      expect(saveHill(short)).toEqual(saveHill(long));
      expect(drainEvents(short)).toEqual(drainEvents(long));
    });
    fc.assert(property, { seed: 2, numRuns: 200 });
  });

  test('the longest step with the shortest timers counts every point and move', () => {
    const scoring = still({ pointTime: 0.01, winningScore: Infinity });
    stepHill(scoring, [0], 3600);
    expect(scoring.scores[0]).toBe(360_000);
    const moving = createHill({ players: 1, moveEvery: 0.01 });
    stepHill(moving, [], 3600);
    expect(moving.events.dropped + drainEvents(moving).length).toBe(360_000);
  });
});

describe('isOnHill', () => {
  test.each([
    [[0, 0.75, 0], true],
    [[2.99, 0.75, -2.99], true],
    [[3, 0.75, 0], false],
    [[0, 0.75, -3], false],
    [[0, 0.95, 0], true],
    [[0, 0.55, 0], true],
    [[0, 0.951, 0], false],
    [[0, 0, 0], false],
  ])('a 1 m cube with its feet at %j: %s', (position, expected) => {
    expect(isOnHill(still(), { position, size: Float32Array.of(1, 1, 1) })).toBe(expected);
  });

  test('follows the scale, which starts from the base size and leaves the height', () => {
    const hill = still();
    setHillScale(hill, 2);
    setHillScale(hill, 2);
    expect(hill.size).toEqual([10, 0.5, 10]);
    expect(isOnHill(hill, { position: [5, 0.75, 0], size: [1, 1, 1] })).toBe(true);
  });
});

describe('resetHill', () => {
  const options = { players: 2, seed: 5, moveEvery: 2, timeLimit: 3 };
  function playedOut() {
    const hill = createHill(options);
    setHillScale(hill, 2);
    for (const occupants of [[0], [0, 1], [0]]) stepHill(hill, occupants, 2);
    expect(hill).toMatchObject({ winner: 0, overtime: true });
    return hill;
  }

  test('with a seed leaves nothing of the last game', () => {
    const hill = playedOut();
    resetHill(hill, 5);
    expect(saveHill(hill)).toEqual(saveHill(createHill(options)));
    expect(hill).toMatchObject({ size: [5, 0.5, 5], timeLeft: 3, progress: [0, 0] });
    expect(drainEvents(hill)).toEqual([]);
  });

  test('without one moves the hill to new places', () => {
    const hill = playedOut();
    resetHill(hill);
    expect(hill.center).toEqual([0, 0.5, 0]);
    expect(hill.nextCenter).not.toEqual(createHill(options).nextCenter);
  });
});
