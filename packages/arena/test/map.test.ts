import { createArena, drainEvents, raycastArena, saveArena, stepArena } from '@hillock/arena';
import { createRandom } from '@hillock/core';
import { grantPowerUp } from '@hillock/koth-hill';
import { overlaps } from '@hillock/physics';
import { expect, test } from 'vitest';
import { FLOOR, HILL, obstacle } from './levels';
import { aimAt, ofType, playOut, randomInput, run, SCALE, started } from './play';

const isInsideWalls = ([x, y, z]) => Math.abs(x) < 24.001 && y > -1e-6 && Math.abs(z) < 19.001;

test('the map has its 14 obstacles', () => {
  const { obstacles } = createArena({ players: 1 });
  const expected = [FLOOR, HILL];
  for (const sign of [-1, 1]) {
    expected.push(
      obstacle('high-platform', 'platform', [12 * sign, 3, 0], [6, 0.5, 4]),
      obstacle('side-ramp', 'platform', [18 * sign, 1.5, 0], [4, 0.5, 3]),
      obstacle('wall', 'solid', [0, 2, 20 * sign], [60, 4, 1]),
      obstacle('wall', 'solid', [25 * sign, 2, 0], [1, 4, 40]),
      obstacle('cover', 'solid', [8 * sign, 1.5, 8], [3, 3, 3]),
      obstacle('cover', 'solid', [8 * sign, 1.5, -8], [3, 3, 3]),
    );
  }
  expect(obstacles).toHaveLength(14);
  expect(obstacles).toEqual(expect.arrayContaining(expected));
});

test.each([
  [99, 8],
  [-99, 8],
  [8, 99],
  [8, -99],
  [99, 99],
])('a double jump from cover toward %i, %i stays inside', (x, z) => {
  const arena = started({ players: 1, rules: { tuning: { maxSpeed: 20, acceleration: 200 } } });
  const [player] = arena.players;
  player.body.position = [8 * Math.sign(x), 3, 8 * Math.sign(z)];
  grantPowerUp(arena.powerUps, 0, 'double-jump');
  let highestAtWall = 0;
  for (let tick = 0; tick < 180; tick++) {
    run(arena, 1, [{ ...aimAt(player, [x, 0, z]), moveZ: -1, jump: tick === 0 || tick === 30 }]);
    const { position, contacts } = player.body;
    if (contacts.some(({ side }) => side === 'wall'))
      highestAtWall = Math.max(highestAtWall, position[1]);
    expect(isInsideWalls(position)).toBe(true);
  }
  expect(highestAtWall).toBeGreaterThan(4);
  expect(player.body.position[1]).toBe(0);
});

test('the hill lands inside the walls, clear of solids and not under a platform', () => {
  const arena = started({ players: 1, rules: { hill: { moveEvery: 0.05 } } });
  const others = arena.obstacles.filter(({ role }) => role !== 'hill' && role !== 'floor');
  const moves = ofType(run(arena, 900), 'moved');
  expect(moves).toHaveLength(300);
  for (const { center } of moves) {
    expect(Math.abs(center[0]) <= 22 && Math.abs(center[2]) <= 17).toBe(true);
    expect(others.filter((other) => overlaps(other, { center, size: [5, 99, 5] }))).toEqual([]);
  }
});

test('a ray finds cover, walls and the floor, but no platform or barrier', () => {
  const arena = createArena({ players: 1 });
  expect(raycastArena(arena, [8, 1, 0], [0, 0, 1], 99)).toMatchObject({ distance: 6.5 });
  expect(raycastArena(arena, [0, 3, 0], [1, 0, 0], 99)).toMatchObject({ distance: 24.5 });
  expect(raycastArena(arena, [0, 9, 0], [0, -1, 0], 99)).toMatchObject({ distance: 9 });
  expect(raycastArena(arena, [0, 5, 0], [1, 0, 0], 99)).toBeNull();
});

test('fuzz: random inputs keep everyone inside, out of solids, and the state small', () => {
  const arena = started({ players: 2, enemies: 1, seed: 1, maxEvents: 128 });
  const solids = arena.obstacles.filter(({ role }) => role === 'cover');
  const isAstray = ({ body }) =>
    !isInsideWalls(body.position) || solids.some((solid) => overlaps(solid, body));
  const random = createRandom('an hour');
  const inputs = [];
  for (let tick = 0; tick < 2400 * SCALE; tick++) {
    stepArena(arena, inputs);
    if (tick % 10 !== 0) continue;
    inputs[(tick / 10) % 2] = randomInput(random);
    if (arena.players.some(isAstray) || arena.enemies.some(isAstray)) expect.fail(`tick ${tick}`);
    // A save refuses NaN anywhere in the state.
    if (tick % 600 === 0) expect(saveArena(arena).length).toBeLessThan(8000);
  }
  expect(drainEvents(arena)).toHaveLength(128);
});

test('a host can bring a map, which is copied, and a bot plays on it', () => {
  const map = {
    obstacles: [
      FLOOR,
      { ...HILL, center: [0, 1.5, -10] },
      obstacle('cover', 'solid', [0, 2, 0], [30, 4, 1]),
    ],
    spawns: [[0, 0, 10]],
    powerUps: [],
  };
  const arena = started({ players: 0, bots: 1, map, rules: { hill: { moveEvery: Infinity } } });
  map.obstacles[1].center[2] = 99;
  playOut(arena, [], 30);
  expect(arena.obstacles[1].center).toEqual([0, 1.5, -10]);
  expect(arena.players[0].body.position[1]).toBe(1.75);
});

test('a hill that is sunk into the floor still has room to move', () => {
  const map = { obstacles: [FLOOR, { ...HILL, center: [0, 0, 0] }] };
  expect(ofType(run(started({ players: 1, map }), 900), 'moved')).toHaveLength(1);
});

test('walking off a map without walls is a death, and a return', () => {
  const arena = started({ players: 1, map: { obstacles: [FLOOR, HILL] } });
  const events = run(arena, 660, [{ moveZ: 1 }]);
  expect(ofType(events, 'died')).toMatchObject([{ player: 0, killer: null }]);
  expect(ofType(events, 'respawned')).toHaveLength(1);
});
