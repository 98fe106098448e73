import {
  createArena,
  drainEvents,
  listStandings,
  loadArena,
  saveArena,
  startArena,
  stepArena,
} from '@hillock/arena';
import { activePowerUp } from '@hillock/koth-hill';
import { interpolateBody } from '@hillock/physics';
import { describe, expect, test } from 'vitest';
import { aimAt, goTo, ofType, playOut, run, runUntil, speedOf, started, takeHill } from './play';

const ENDLESS = { hill: { winningScore: Infinity, moveEvery: Infinity } };
const hillBoxes = (arena) => arena.obstacles.filter(({ role }) => role === 'hill');

test('the menu waits for a person to jump', () => {
  const arena = createArena({ players: 2, bots: 1 });
  const before = structuredClone(arena.players.map(({ body }) => body.position));
  expect(
    run(arena, 200, [{ moveZ: -1, shoot: true }, { jump: true, bot: true }, { jump: true }]),
  ).toEqual([{ type: 'seat-changed', tick: 1, player: 1, bot: true }]);
  expect(arena).toMatchObject({ phase: 'menu', tick: 200, winner: null });
  expect(arena.players.map(({ body }) => body.position)).toEqual(before);
  expect(arena.hill.timeToMove).toBe(15);

  expect(run(arena, 1, [{ jump: true }, { bot: true }])).toEqual([{ type: 'started', tick: 201 }]);
  expect(arena.phase).toBe('playing');
});

test('a whole game: take the hill, lose it to a shot, follow it, win, play again', () => {
  const arena = started({ players: 2, seed: 3 });
  const [hero, rival] = arena.players;
  const { hill } = arena;

  const climb = runUntil(
    arena,
    () => hill.scores[0] === 2,
    () => [takeHill(arena, 0)],
  );
  expect(climb.map(({ type }) => type).filter((type) => type !== 'spawned')).toEqual([
    'jumped',
    'captured',
    'landed',
    'scored',
    'scored',
  ]);
  expect(hero.body.position[1]).toBe(0.75);

  goTo(arena, 1, [12, 0, 4]);
  const shot = runUntil(
    arena,
    () => hill.holder === null,
    () => [null, { ...aimAt(rival, hero.body.position), shoot: true }],
  );
  expect(ofType(shot, 'hit')[0]).toMatchObject({ player: 0, attacker: 1, damage: 10 });
  expect(ofType(shot, 'lost')).toHaveLength(1);

  const rest = playOut(arena, () => [takeHill(arena, 0)]);
  expect(ofType(rest, 'moved').length).toBeGreaterThan(0);
  expect(rest.slice(-2)).toMatchObject([{ type: 'won' }, { type: 'game-over', winner: 0 }]);
  expect(arena).toMatchObject({ winner: 0, hill: { scores: [10, 0] } });
  expect(hillBoxes(arena)).toMatchObject([{ center: hill.center, size: hill.size }]);

  const end = [...hero.body.position];
  expect(run(arena, 60, [{ moveX: 1, shoot: true }])).toEqual([]);
  expect(interpolateBody(hero.body, 0)).toEqual(end);
  run(arena, 1, [null, { jump: true }]);
  expect(arena).toMatchObject({ phase: 'playing', winner: null, hill: { scores: [0, 0] } });
});

test('a new game leaves nothing of the last', () => {
  const options = {
    players: 0,
    bots: 3,
    enemies: 3,
    seed: 2,
    rules: { hill: { winningScore: 6 } },
  };
  const view = ({ players, enemies, projectiles, obstacles, hill, powerUps }) => ({
    players: players.map(({ internal, body, ...rest }, i) => ({
      ...rest,
      position: body.position,
      velocity: body.velocity,
      effect: activePowerUp(powerUps, i),
    })),
    enemies: enemies.map(({ body, health }) => [body.position, health]),
    hill: [hill.center, hill.size, hill.scores, hill.holder, hill.timeToMove],
    spots: powerUps.spots,
    projectiles,
    obstacles,
  });
  const arena = started(options);
  const ids = arena.enemies.map(({ id }) => id);
  playOut(arena);
  startArena(arena);
  expect(view(arena)).toEqual(view(started(options)));
  expect(arena.enemies.filter(({ id }) => ids.includes(id))).toEqual([]);
});

test('starting a game that is under way does nothing', () => {
  const arena = started({ players: 1 });
  run(arena, 60);
  startArena(arena);
  expect([arena.hill.timeToMove, drainEvents(arena)]).toEqual([14, []]);
});

test('a restart delay keeps a stray jump from skipping the result', () => {
  const arena = started({ players: 1, rules: { restartDelay: 1, hill: { winningScore: 1 } } });
  playOut(arena, [{ bot: true }]);
  run(arena, 60, [{ jump: true }]);
  expect(arena.phase).toBe('game-over');
  run(arena, 1, [{ jump: true }]);
  expect(arena.phase).toBe('playing');
});

test('every event carries the tick that it happened on', () => {
  const arena = started({ players: 0, bots: 2 });
  const types = new Set();
  while (arena.phase === 'playing') {
    stepArena(arena, []);
    for (const { type, tick } of drainEvents(arena)) {
      expect(tick).toBe(arena.tick);
      types.add(type);
    }
  }
  expect([...types]).toEqual(expect.arrayContaining(['fired', 'captured', 'spawned', 'won']));
});

test('team-mates share the hill and the win', () => {
  const arena = started({ players: 3, rules: { teams: [1, 1, 0], hill: { winningScore: 5 } } });
  const events = playOut(arena, () => [takeHill(arena, 0), takeHill(arena, 1)]);
  expect(ofType(events, 'contested')).toEqual([]);
  expect([arena.winner, arena.hill.scores]).toEqual([1, [0, 5]]);
});

test('the leader wins at the time limit', () => {
  const arena = started({ players: 2, rules: { hill: { timeLimit: 9 } } });
  playOut(arena, () => [null, takeHill(arena, 1)]);
  expect([arena.winner, arena.tick]).toEqual([1, 540]);
});

describe('a power-up that a player walks into', () => {
  function collect(spot, kind, players = 1) {
    const arena = started({ players, rules: ENDLESS });
    const { center } = arena.powerUps.spots[spot];
    goTo(arena, 0, [center[0], 0, center[2] + 3]);
    runUntil(arena, () => arena.powerUps.spots[spot].kind === kind);
    goTo(arena, 0, center);
    expect(activePowerUp(arena.powerUps, 0).kind).toBe(kind);
    return arena;
  }

  test('doubles the top speed, for a while', () => {
    const arena = collect(0, 'speed-boost');
    const east = () => [{ ...aimAt(arena.players[0], [99, 0, -15]), moveZ: -1 }];
    run(arena, 60, east);
    expect(speedOf(arena.players[0])).toBeCloseTo(10);
    runUntil(arena, () => !activePowerUp(arena.powerUps, 0));
    run(arena, 60, [{ moveX: 1 }]);
    expect(speedOf(arena.players[0])).toBeCloseTo(5);
  });

  test('gives one jump in the air', () => {
    const arena = collect(1, 'double-jump');
    const jump = () => [...run(arena, 1, [{ jump: true }]), ...run(arena, 29)];
    const events = [...jump(), ...jump()];
    expect(arena.players[0].body.position[1]).toBeCloseTo(5);
    expect(ofType([...events, ...jump()], 'jumped').map(({ inAir }) => inAir)).toEqual([
      false,
      true,
    ]);
  });

  test('doubles the hill and its one platform, for a while', () => {
    const arena = collect(2, 'bigger-hill');
    expect(hillBoxes(arena)).toMatchObject([{ size: [10, 0.5, 10] }]);
    arena.players[0].body.position = [4.5, 2, 0];
    run(arena, 30);
    expect([arena.players[0].body.position[1], arena.hill.holder]).toEqual([0.75, 0]);
    run(arena, 480);
    expect(hillBoxes(arena)).toMatchObject([{ size: [5, 0.5, 5] }]);
    expect([arena.players[0].body.position[1], arena.hill.holder]).toEqual([0, null]);
  });

  test('absorbs the damage and knockback of one hit', () => {
    const arena = collect(3, 'shield', 2);
    const [hero, rival] = arena.players;
    const shoot = () => {
      run(arena, 1, [null, { ...aimAt(rival, hero.body.position), shoot: true }]);
      return runUntil(arena, (events) => ofType(events, 'hit').length > 0);
    };
    expect(ofType(shoot(), 'hit')).toMatchObject([{ absorbed: true, damage: 0 }]);
    expect([hero.health, speedOf(hero)]).toEqual([100, 0]);
    expect(ofType(shoot(), 'hit')).toMatchObject([{ absorbed: false, damage: 10 }]);
    expect(hero.health).toBe(90);
  });
});

test('in a countdown players can only look, and the hill waits', () => {
  const arena = createArena({ players: 1, bots: 1, rules: { countdown: 3 } });
  startArena(arena);
  const events = drainEvents(arena);
  const before = structuredClone(arena.players.map(({ body }) => body.position));
  events.push(...run(arena, 90, [{ moveZ: -1, shoot: true, pitchDelta: 0.01 }]));
  expect(loadArena(saveArena(arena)).countdown).toBe(1.5);
  events.push(...run(arena, 90));
  expect(events.map(({ type, secondsLeft }) => secondsLeft ?? type)).toEqual([
    'started',
    3,
    2,
    1,
    0,
  ]);
  expect(arena.players.map(({ body }) => body.position)).toEqual(before);
  expect([arena.players[0].pitch, arena.hill.timeToMove]).toEqual([expect.closeTo(0.9), 15]);
  stepArena(arena, [{ moveZ: -1 }]);
  expect(arena.players[0].body.position).not.toEqual(before[0]);
});

test('standings give each team a place, and equal scores share one', () => {
  const arena = started({
    players: 5,
    rules: { teams: [0, 1, 2, 2, 3], hill: { winningScore: 3 } },
  });
  arena.players[1].body.position = [0, 0.75, 0];
  run(arena, 70);
  arena.players[1].body.position = [0, 0, 9];
  arena.players[3].body.position = [0, 0.75, 0];
  expect(ofType(playOut(arena), 'game-over')).toMatchObject([{ winner: 2 }]);
  expect(listStandings(arena).map(({ player, place, score }) => [player, place, score])).toEqual([
    [2, 1, 3],
    [3, 1, 3],
    [1, 2, 1],
    [0, 3, 0],
    [4, 3, 0],
  ]);
});
