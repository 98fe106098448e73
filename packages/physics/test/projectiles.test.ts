import {
  addProjectile,
  aimDirection,
  clearProjectiles,
  createProjectiles,
  drainEvents,
  fire,
  hasProjectile,
  muzzlePosition,
  removeProjectile,
  stepProjectiles,
} from '@hillock/physics';
import { expect, test } from 'vitest';
import { createStage, DT, rounded } from './stage';

function shoot(stage, bodies, gun, dt = DT) {
  const pool = createProjectiles();
  fire(pool, { body: bodies[0], yaw: 0, pitch: 0, gun }, 0);
  stepProjectiles(stage.level, pool, bodies, dt);
  return drainEvents(pool);
}

test('yaw turns left from −z, and pitch looks up', () => {
  expect(aimDirection({ yaw: 0, pitch: 0 })).toEqual([0, 0, -1]);
  expect(rounded(aimDirection({ yaw: Math.PI / 2, pitch: Math.PI / 6 }))).toEqual([
    -0.866025, 0.5, 0,
  ]);
  const body = createStage().body([1, 2, 3]);
  expect(muzzlePosition({ body, yaw: 0, pitch: 0, gun: { muzzle: 2 } })).toEqual([1, 2.5, 1]);
});

test('a fast shot hits the nearest body, and never its owner', () => {
  const stage = createStage();
  stage.box([0, 1, -30], [9, 9, 1]);
  const bodies = [stage.body(), stage.body([0, 0, -20]), null, stage.body([0, 0, -10])];
  expect(shoot(stage, bodies, { speed: 6000, damage: 7 })).toEqual([
    {
      type: 'projectile-hit',
      projectile: 1,
      owner: 0,
      damage: 7,
      box: null,
      body: 3,
      point: [0, 0.5, -9.5],
      normal: [0, 0, 1],
      velocity: [0, 0, -6000],
    },
  ]);
});

test('a gun poked through a wall or a rival hits them', () => {
  const stage = createStage();
  expect(shoot(stage, [stage.body(), stage.body([0, 0, -0.2])], {})).toMatchObject([{ body: 1 }]);
  const box = stage.box([0, 1, -0.6], [9, 9, 0.01]);
  expect(shoot(stage, [stage.body(), stage.body([0, 0, -1.5])], {})).toMatchObject([
    { box, body: null },
  ]);
});

test('a shot can pass platforms and other layers', () => {
  const stage = createStage();
  const platform = stage.box([0, 1, -3], [9, 9, 1], { kind: 'platform' });
  const glass = stage.box([0, 1, -6], [9, 9, 1], { layers: 2 });
  const bodies = [stage.body(), stage.body([0, 0, -8], { layers: 2 })];
  expect(shoot(stage, bodies, {}, 1)).toMatchObject([{ box: platform }]);
  expect(shoot(stage, bodies, { platforms: false }, 1)).toMatchObject([{ box: glass }]);
  expect(shoot(stage, bodies, { platforms: false, mask: 1 }, 1)).toEqual([]);
});

test.each([30, 144, 0.1])('a lifetime ends on time and in the same place at %f Hz', (rate) => {
  const { level } = createStage({ floor: false });
  const pool = createProjectiles();
  addProjectile(pool, { position: [0, 0, 0], velocity: [3, 0, 0], gravity: 10, lifetime: 2 });
  let steps = 0;
  for (; pool.list.length > 0; steps++) stepProjectiles(level, pool, [], 1 / rate);
  const [event] = drainEvents(pool);
  expect([steps, event.type, rounded(event.point)]).toEqual([
    Math.ceil(2 * rate),
    'projectile-expired',
    [6, -20, 0],
  ]);
});

test('a lob clears a wall even in one long step', () => {
  const stage = createStage();
  stage.box([5, 1, 0], [1, 2, 9]);
  const pool = createProjectiles();
  addProjectile(pool, { position: [0, 0.001, 0], velocity: [5, 10, 0], gravity: 10 });
  stepProjectiles(stage.level, pool, [], 3);
  expect(drainEvents(pool)).toMatchObject([
    { box: stage.floor, point: [expect.closeTo(10, 2), 0, 0] },
  ]);
});

test('a full pool refuses, and an id is never used again', () => {
  const pool = createProjectiles({ capacity: 1 });
  const options = { position: [0, 0, 0], velocity: [1, 0, 0] };
  const { id } = addProjectile(pool, options);
  expect(addProjectile(pool, options)).toEqual({ ok: false, reason: 'pool-full' });
  removeProjectile(pool, id);
  const next = addProjectile(pool, options).id;
  expect([hasProjectile(pool, id), hasProjectile(pool, next)]).toEqual([false, true]);
  expect(() => removeProjectile(pool, id)).toThrow(RangeError);
  clearProjectiles(pool);
  expect(() => addProjectile(pool, { ...options, damage: NaN })).toThrow(/addProjectile: damage/);
  expect(pool.list).toEqual([]);
});
