import { createArena, raycastArena, saveArena, stepArena, traceAim } from '@hillock/arena';
import { arenaMaps } from '@hillock/arena/maps';
import { activePowerUp, grantPowerUp } from '@hillock/koth-hill';
import { describe, expect, test } from 'vitest';
import { distance, ofType, run, runUntil, speedOf, started } from './play';

/** Players at the given places, all facing −Z. */
function placed(positions, rules) {
  const arena = started({ players: positions.length, rules });
  run(
    arena,
    1,
    arena.players.map(({ yaw }) => ({ yawDelta: -yaw })),
  );
  for (const [i, position] of positions.entries()) arena.players[i].body.position = [...position];
  run(arena, 1);
  return arena;
}

const near = (vector) => vector.map((part) => expect.closeTo(part, 3));
const SHOOT = [{ shoot: true }];

test('in the yard, players spawn 17 m out, with the hill in full view', () => {
  const arena = createArena({ players: 3, bots: 5, map: arenaMaps.yard });
  const { players } = arena;
  expect(players.map(({ bot }) => bot)).toEqual([...Array(3).fill(false), ...Array(5).fill(true)]);
  expect(new Set(players.map(({ body }) => String(body.position))).size).toBe(8);
  for (const { body, yaw, health, alive } of players) {
    expect(body.position).toEqual(near([17 * Math.sin(yaw), 0, 17 * Math.cos(yaw)]));
    expect([health, alive, body.size, body.grounded]).toEqual([100, true, [1, 1, 1], true]);
    const [x, , z] = body.position;
    expect(raycastArena(arena, [x, 0.5, z], [-x, 0, -z], 17)).toBeNull();
  }
});

test('a player who spawns behind cover looks past it', () => {
  const arena = createArena({ players: 1 });
  const { yaw } = arena.players[0];
  expect(raycastArena(arena, [-12, 0.5, -12], [-Math.sin(yaw), 0, -Math.cos(yaw)], 10)).toBeNull();
  expect(Math.abs(yaw + (3 * Math.PI) / 4)).toBeLessThan(0.7);
});

test('movement is relative to the yaw', () => {
  const arena = placed([[0, 0, 12]]);
  const [player] = arena.players;
  run(arena, 20, [{ moveZ: -1 }]);
  expect(player.body.velocity).toEqual(near([0, 0, -5]));
  run(arena, 1, [{ yawDelta: Math.PI / 2 }]);
  run(arena, 70, [{ moveX: -0.5 }]);
  expect(player.body.velocity).toEqual(near([0, 0, 2.5]));
});

test('pitch stays within 1.2 and yaw wraps', () => {
  const arena = placed([[0, 0, 12]]);
  run(arena, 3, [{ yawDelta: Math.PI / 2, pitchDelta: 1 }]);
  expect(arena.players[0]).toMatchObject({ yaw: expect.closeTo(-Math.PI / 2), pitch: 1.2 });
  run(arena, 1, [{ pitchDelta: -3 }]);
  expect(arena.players[0]).toMatchObject({ pitch: -1.2, previousPitch: 1.2 });
});

test('rules change health and tuning for all or for one', () => {
  const rules = {
    health: 30,
    tuning: { maxSpeed: 2 },
    players: [null, { tuning: { gravity: 5 } }, { health: 200 }],
  };
  const arena = started({ players: 3, rules });
  run(arena, 1, Array(3).fill({ jump: true }));
  run(arena, 29, Array(3).fill({ moveX: 1 }));
  expect(arena.players.map(({ health }) => health)).toEqual([30, 30, 200]);
  expect(arena.players.map(speedOf)).toEqual(near([2, 2, 2]));
  expect(arena.players.map(({ body }) => body.position[1])).toEqual(near([2.5, 4.375, 2.5]));
});

test('players push each other', () => {
  const arena = placed([
    [0, 0, 14],
    [0, 0, 12],
  ]);
  run(arena, 60, [{ moveZ: -1 }]);
  const [back, front] = arena.players.map(({ body }) => body.position);
  expect(front[2]).toBeLessThan(11.5);
  expect(distance(back, front)).toBeGreaterThan(0.99);
});

test('a body that the host has spoilt is a mistake that changes nothing', () => {
  const arena = started({ players: 2 });
  const before = saveArena(arena);
  arena.players[1].body.velocity[0] = NaN;
  expect(() => stepArena(arena, [{ moveX: 1 }])).toThrow(/stepArena: body.velocity\[0\].*NaN/);
  arena.players[1].body.velocity[0] = 0;
  expect(saveArena(arena)).toEqual(before);
});

describe('a shot', () => {
  test('leaves 1.5 m along the aim from mid-height at 15 m/s, and keeps its id', () => {
    const arena = placed([[0, 0, 12]]);
    const [fired] = run(arena, 1, SHOOT);
    expect(fired).toMatchObject({ type: 'fired', player: 0, enemy: null, weapon: 'blaster' });
    expect([fired.position, fired.direction]).toEqual([near([0, 0.5, 10.5]), near([0, 0, -1])]);
    run(arena, 59);
    expect(arena.projectiles).toMatchObject([
      {
        id: fired.projectile,
        owner: 0,
        position: near([0, 0.5, -4.5]),
        previousPosition: near([0, 0.5, -4.25]),
      },
    ]);
  });

  test('repeats every 0.4 s while fire is held', () => {
    const ticks = ofType(run(placed([[0, 0, 12]]), 60, SHOOT), 'fired').map(({ tick }) => tick);
    expect(ticks.map((tick) => tick - ticks[0])).toEqual([0, 24, 48]);
  });

  test('passes through the hill and stops at a wall, or at the floor', () => {
    const arena = placed([[0, 0, 12]]);
    run(arena, 1, SHOOT);
    expect(ofType(run(arena, 130), 'impact')).toMatchObject([
      { point: near([0, 0.5, -19.5]), normal: [0, 0, 1] },
    ]);
    expect(ofType(run(arena, 5, [{ pitchDelta: -1, shoot: true }]), 'impact')).toMatchObject([
      { normal: [0, 1, 0] },
    ]);
    expect([arena.projectiles, arena.players[0].health]).toEqual([[], 100]);
  });

  test('stops at cover that the muzzle is poked into, and spares whoever is behind', () => {
    const arena = placed([
      [8, 0, 10],
      [8, 0, 6],
    ]);
    expect(run(arena, 20, SHOOT)).toMatchObject([
      { type: 'fired' },
      { type: 'impact', point: near([8, 0.5, 9.5]), normal: [0, 0, 1] },
    ]);
  });

  test('flies over a wall, and is gone in the end', () => {
    const arena = placed([[0, 0, -12]]);
    const events = [...run(arena, 1, [{ pitchDelta: 1, shoot: true }]), ...run(arena, 300)];
    expect([ofType(events, 'impact'), arena.projectiles]).toEqual([[], []]);
  });

  test('does 10 damage and knocks its victim back level at 8 m/s, even point-blank', () => {
    const arena = placed([
      [0, 0, 12],
      [0, 0, 11],
    ]);
    expect(ofType(run(arena, 1, SHOOT), 'hit')).toMatchObject([{ player: 1, attacker: 0 }]);
    expect(arena.players[1]).toMatchObject({ health: 90, body: { velocity: near([0, 0, -8]) } });
  });

  test('passes through a team-mate', () => {
    const arena = placed(
      [
        [0, 0, 12],
        [0, 0, 9],
        [0, 0, 6],
      ],
      { teams: [0, 0, 1] },
    );
    run(arena, 23, SHOOT);
    expect(arena.players.map(({ health }) => health)).toEqual([100, 100, 90]);
  });

  test('lands where the aim was traced', () => {
    const arena = placed([
      [0, 0, 12],
      [0, 0, 6],
      [8, 0, 14],
    ]);
    expect(traceAim(arena, 0)).toEqual({
      point: near([0, 0.5, 6.5]),
      distance: expect.closeTo(5.5),
      player: 1,
      enemy: null,
    });
    const { point, player } = traceAim(arena, 2);
    expect([point, player]).toEqual([near([8, 0.5, 9.5]), null]);
    const events = run(arena, 23, [null, null, { shoot: true }]);
    expect(ofType(events, 'impact')).toMatchObject([{ point: near(point) }]);
  });
});

test('the dead lose their power-up, neither score nor contest, and return after 3 s', () => {
  const arena = placed(
    [
      [0, 0.75, 2],
      [0, 0.75, -1],
    ],
    { health: 10 },
  );
  const [killer, victim] = arena.players;
  grantPowerUp(arena.powerUps, 1, 'speed-boost');
  expect(arena.hill.contested).toBe(true);
  const [died] = ofType(
    runUntil(arena, () => !victim.alive, SHOOT),
    'died',
  );
  expect(died).toMatchObject({ player: 1, killer: 0 });
  expect([victim.health, victim.respawnIn, victim.deaths, killer.kills]).toEqual([0, 3, 1, 1]);

  const events = run(arena, 179, [{ shoot: true }, { shoot: true, moveX: 1 }]);
  expect(ofType(events, 'hit')).toEqual([]);
  expect(ofType(events, 'fired').filter(({ player }) => player === 1)).toEqual([]);
  expect([victim.alive, arena.hill.scores, activePowerUp(arena.powerUps, 1)]).toEqual([
    false,
    [2, 0],
    null,
  ]);
  expect(ofType(run(arena, 1), 'respawned')).toMatchObject([{ player: 1, tick: died.tick + 180 }]);
  expect(victim).toMatchObject({
    alive: true,
    health: 10,
    respawnIn: 0,
    body: { velocity: [0, 0, 0] },
  });
  expect(distance(victim.body.position, [0, 0, 0])).toBeCloseTo(17);
});
