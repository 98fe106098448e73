import { createArena } from '@hillock/arena';
import { expect, test } from 'vitest';
import { aimAt, distance, ofType, run, runUntil, speedOf, started } from './play';

const HARMLESS = { enemy: { gun: { damage: 0, knockback: 0 } } };

function facing(position, rules, enemies = 1) {
  const arena = started({ players: 1, enemies, rules, map: { enemySpawns: [[-15, 0, 15]] } });
  arena.players[0].body.position = position;
  return arena;
}

test('there are none by default, and any number start apart with 50 health', () => {
  expect(createArena({ players: 1 }).enemies).toEqual([]);
  const { enemies } = createArena({ players: 1, enemies: 64 });
  expect(new Set(enemies.map(({ id }) => id)).size).toBe(64);
  expect(new Set(enemies.map(({ body }) => String(body.position))).size).toBe(64);
  expect(enemies.every(({ health }) => health === 50)).toBe(true);
});

test('an enemy ignores a player beyond 20 m, and closes on a nearer one at 3 m/s', () => {
  const arena = facing([5.1, 0, 15], HARMLESS);
  run(arena, 60);
  expect(arena.enemies[0].body.position).toEqual([-15, 0, 15]);
  arena.players[0].body.position[0] = 5;
  run(arena, 60);
  expect(arena.enemies[0].body.velocity[0]).toBeCloseTo(3);
});

test('it strafes about 2 m from its target', () => {
  const arena = facing([-10, 0, 15], HARMLESS);
  const [enemy] = arena.enemies;
  run(arena, 300);
  let travelled = 0;
  for (let tick = 0; tick < 300; tick++) {
    run(arena, 1);
    travelled += speedOf(enemy) / 60;
    expect(distance(enemy.body.position, arena.players[0].body.position)).toBeLessThan(3.5);
  }
  expect(travelled).toBeGreaterThan(5);
});

test('it fires every 2 s within 12 m, at 12 m/s, for 10 damage', () => {
  const arena = facing([4, 0, 15], { enemy: { gun: { knockback: 0 } } });
  const [enemy] = arena.enemies;
  runUntil(arena, () => arena.projectiles.length > 0);
  const first = arena.tick;
  expect(distance(enemy.body.position, [4, 0, 15])).toBeCloseTo(11.9, 0);
  expect(Math.hypot(...arena.projectiles[0].velocity)).toBeCloseTo(12);
  expect(arena.projectiles[0].owner).toBeLessThan(0);
  const events = run(arena, 120);
  expect(ofType(events, 'hit')).toMatchObject([{ player: 0, attacker: null, damage: 10 }]);
  expect(ofType(events, 'fired')).toMatchObject([{ tick: first + 120, enemy: enemy.id }]);
});

test('it jumps at 8 m/s for a target more than 1 m above it', () => {
  const highestAgainst = (position) => {
    const arena = facing(position, HARMLESS);
    const heights = Array.from(
      { length: 40 },
      () => run(arena, 1) && arena.enemies[0].body.position[1],
    );
    return Math.max(...heights);
  };
  expect(highestAgainst([-8, 3, 8])).toBeCloseTo(1.6);
  expect(highestAgainst([-2, 0.75, 2])).toBe(0);
});

test('five hits kill one, it is gone a tick later, and the others keep their ids', () => {
  const arena = started({ players: 1, enemies: 2, rules: { ...HARMLESS, gun: { knockback: 0 } } });
  const [player] = arena.players;
  const [first, second] = arena.enemies;
  const { id } = second;
  player.body.position = [0, 0, -16];
  const events = runUntil(
    arena,
    () => first.health === 0,
    () => [{ ...aimAt(player, first.body.position), shoot: true }],
  );
  expect(ofType(events, 'hit').filter(({ enemy }) => enemy === first.id)).toHaveLength(5);
  expect(events.at(-1)).toMatchObject({ type: 'enemy-died', enemy: first.id, killer: 0 });
  run(arena, 1);
  expect(arena.enemies.map((enemy) => enemy.id)).toEqual([id]);
});
