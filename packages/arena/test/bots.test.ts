import { createArena, defaultArenaMap, drainEvents, startArena, stepArena } from '@hillock/arena';
import { createRandom, nextFloat } from '@hillock/core';
import { describe, expect, test } from 'vitest';
import {
  aimAt,
  BRIEF,
  distance,
  ofType,
  playOut,
  run,
  runUntil,
  SCALE,
  seeds,
  started,
  takeHill,
  watchBots,
} from './play';

function finish(arena, inputs = () => [], seconds = 600) {
  while (arena.phase === 'playing' && arena.tick < seconds * 60) stepArena(arena, inputs());
  return arena;
}

test.each(['easy', 'normal', 'hard'])(
  'fuzz: one %s bot beats an idle player within 60 s',
  (botSkill) => {
    for (const seed of seeds(SCALE)) {
      const arena = started({ players: 1, bots: 1, seed, rules: { botSkill } });
      expect(finish(arena, undefined, 60).winner).toBe(1);
    }
  },
);

test.each([
  ['normal', 'easy'],
  ['hard', 'normal'],
])('fuzz: the %s level usually beats the %s, from either seat', (better, worse) => {
  const wins = seeds(4 * SCALE).filter((seed) => {
    const skills = seed % 2 ? [worse, better] : [better, worse];
    const rules = { players: skills.map((botSkill) => ({ botSkill })), hill: { winningScore: 5 } };
    return finish(started({ players: 0, bots: 2, seed, rules })).winner === seed % 2;
  });
  expect(wins.length).toBeGreaterThanOrEqual(3 * SCALE);
});

test('fuzz: a slow, inaccurate player usually beats three easy bots', () => {
  const wins = seeds(SCALE).filter((seed) => {
    const arena = started({ players: 1, bots: 3, seed, rules: { botSkill: 'easy' } });
    const [me, ...bots] = arena.players;
    const random = createRandom(seed);
    const pending = Array(15).fill(null);
    // A quarter of a second late with the feet, and up to 11° off with the gun, twice a second.
    const newcomer = () => {
      const away = ({ body, alive }) => (alive ? distance(body.position, me.body.position) : 99);
      const [rival] = bots.toSorted((a, b) => away(a) - away(b));
      const aim = aimAt(me, rival.body.position);
      aim.yawDelta += (nextFloat(random) - 0.5) * 0.4;
      pending.push(takeHill(arena, 0));
      return [{ ...pending.shift(), ...(arena.tick % 30 === 0 && aim), shoot: true }];
    };
    return finish(arena, newcomer).winner === 0;
  });
  expect(wins.length).toBeGreaterThanOrEqual(SCALE / 2);
});

test('a bot reaches the hill from against every side of cover, from on top, and from corners', () => {
  const starts = [
    [8, 3, 8],
    [12, 3.25, 0],
    [18, 1.75, 0],
    [24, 0, 19],
    [-24, 0, -19],
    [0, 0, 0],
  ];
  for (const along of [-2, -1, 0, 1, 2]) {
    starts.push([10, 0, 8 + along], [8 + along, 0, 10], [6, 0, 8 + along], [8 + along, 0, 6]);
  }
  for (const start of starts) {
    const arena = started({ players: 0, bots: 1, rules: { hill: { moveEvery: Infinity } } });
    arena.players[0].body.position = start;
    runUntil(arena, () => arena.hill.holder === 0, [], 8);
    expect(arena.players[0].body.position[1]).toBeGreaterThan(0.5);
  }
});

test('a bot shoots a rival off the hill', () => {
  const arena = started({ players: 1, bots: 1, rules: { hill: { moveEvery: Infinity } } });
  arena.players[0].body.position = [0, 0.75, 0];
  const events = playOut(arena);
  expect(ofType(events, 'hit')[0]).toMatchObject({ player: 0, attacker: 1 });
  expect(arena.winner).toBe(1);
});

test('a bot goes out of its way for a power-up', () => {
  const map = { spawns: [[0, 0, 18]], powerUps: [[4, 0.5, 4]] };
  const arena = started({ players: 0, bots: 1, map });
  const events = runUntil(arena, () => arena.hill.holder === 0);
  expect(ofType(events, 'collected')).toMatchObject([{ player: 0 }]);
});

test('a bot that cannot score in time leaves early for the next hill', () => {
  const rules = { botSkill: 'hard', hill: { moveEvery: 9, pointTime: 8 } };
  const arena = started({ players: 0, bots: 1, rules, map: { powerUps: [] } });
  const next = [...arena.hill.nextCenter];
  expect(ofType(run(arena, 539), 'captured')).toEqual([]);
  expect(distance(arena.players[0].body.position, next)).toBeLessThan(2.5);
});

test('a bot takes over a seat while its input asks, and hands it back', () => {
  const arena = createArena({ players: 2 });
  startArena(arena);
  drainEvents(arena);
  const away = runUntil(arena, () => arena.hill.scores[1] === 1, [null, { bot: true, moveZ: 1 }]);
  expect(away[0]).toEqual({ type: 'seat-changed', tick: 1, player: 1, bot: true });
  expect(arena.players.map(({ bot }) => bot)).toEqual([false, true]);

  const back = run(arena, 120, [null, { moveZ: 1 }]);
  expect(back[0]).toMatchObject({ type: 'seat-changed', player: 1, bot: false });
  expect([arena.players[1].bot, arena.hill.holder]).toEqual([false, null]);
});

describe('on a map of boxes', () => {
  const walls = defaultArenaMap.obstacles.filter(({ role }) => role === 'wall');
  const hill = { role: 'hill', kind: 'platform', center: [0, 0.5, 12], size: [5, 0.5, 5] };
  const floor = (x, z, width, depth) => ({
    role: 'floor',
    kind: 'platform',
    center: [x, -0.25, z],
    size: [width, 0.5, depth],
  });
  const wall = (x) => ({ role: 'wall', kind: 'solid', center: [x, 2, 0], size: [24.5, 4, 1] });
  // The pit is x ±15, from z −8 to 6.
  const pit = {
    obstacles: [
      hill,
      ...walls,
      floor(0, -14, 50, 12),
      floor(0, 13, 50, 14),
      floor(-20, 0, 10, 20),
      floor(20, 0, 10, 20),
    ],
    spawns: [
      [-20, 0, -15],
      [20, 0, -15],
      [-20, 0, 15],
      [20, 0, 15],
    ],
  };
  const doorway = { obstacles: [hill, ...walls, floor(0, 0, 60, 60), wall(-13), wall(13)] };

  test.each([
    ['round a pit', pit],
    ['through a doorway of 1.5 m', doorway],
  ])('bots carry the bomb %s', (_, map) => {
    const rules = {
      ...BRIEF,
      gun: { damage: 0, knockback: 0 },
      match: { ...BRIEF.match, shop: {} },
    };
    const events = watchBots({ map, rules, mode: 'defuse' });
    expect(ofType(events, 'planted')).toHaveLength(ofType(events, 'round-won').length);
  });

  test('the hill does not land over a pit', () => {
    const arena = started({ players: 1, map: pit, rules: { hill: { moveEvery: 0.05 } } });
    const moves = ofType(run(arena, 600), 'moved');
    expect(moves).toHaveLength(200);
    expect(
      moves.filter(({ center: [x, , z] }) => Math.abs(x) < 16.9 && z > -9.9 && z < 7.9),
    ).toEqual([]);
  });

  test('a bot climbs by ledges to a hill that no one jump reaches', () => {
    const ledge = (x, top) => ({
      role: 'cover',
      kind: 'solid',
      center: [x, top / 2, 0],
      size: [6, top, 6],
    });
    const obstacles = [
      floor(0, 0, 60, 60),
      ledge(-7, 2),
      ledge(0, 4),
      ledge(7, 6),
      { ...hill, center: [7, 6.5, 0] },
    ];
    const map = { obstacles, spawns: [[20, 0, 0]], hills: [[7, 6.5, 0]] };
    const arena = started({ players: 0, bots: 1, map });
    runUntil(arena, () => arena.hill.holder === 0, [], 20);
    expect(arena.players[0].body.position[1]).toBeGreaterThan(6.5);
  });
});
