import {
  addProjectile,
  createBody,
  createLevel,
  createProjectiles,
  drainEvents,
  hasProjectile,
  loadProjectiles,
  raycastBodies,
  removeProjectile,
  saveProjectiles,
  stepProjectiles,
} from '@hillock/physics';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';

describe('raycastBodies', () => {
  const bodies = [
    createBody(),
    createBody({ position: [9, 0, 0] }),
    null,
    createBody({ position: [4, 0, 0], layers: 2 }),
  ];
  const cast = (maxDistance, filter) =>
    raycastBodies(bodies, [0, 0.5, 0], [3, 0, 0], maxDistance, filter);

  test('gives the nearest body, and not one that it starts in', () => {
    expect(cast(Infinity)).toEqual({
      body: 3,
      distance: 3.5,
      point: [3.5, 0.5, 0],
      normal: [-1, 0, 0],
    });
    expect([cast(3.5)?.body, cast(3.49)]).toEqual([3, null]);
    expect(raycastBodies(bodies, [0, 2, 0], [1, 0, 0], Infinity)).toBe(null);
  });

  test.each([{ mask: 1 }, { ignore: 3 }, { ignore: bodies[3] }, { ignore: [0, bodies[3]] }])(
    'passes what filter %# leaves out',
    (filter) => {
      expect(cast(99, filter).body).toBe(1);
    },
  );

  test('writes into `out`, which may hold its origin', () => {
    const out = { body: 0, distance: 0, point: [4, 5, 0], normal: [0, 0, 0] };
    expect(raycastBodies(bodies, out.point, [0, -1, 0], 9, null, out)).toBe(out);
    expect(out).toEqual({ body: 3, distance: 4, point: [4, 1, 0], normal: [0, 1, 0] });
  });

  test('refuses a ray with no direction, and what is no body to ignore', () => {
    expect(() => raycastBodies(bodies, [0, 0, 0], [0, 0, 0], 1)).toThrow(RangeError);
    expect(() => cast(1, { ignore: 'me' })).toThrow(TypeError);
  });
});

test('a volley hits the bodies that testing each in turn would, in piles and at ties too', () => {
  const point = fc.tuple(
    ...[6, 1, 6].map((reach) => fc.integer({ min: -reach, max: reach }).map((n) => n / 2)),
  );
  const layers = fc.integer({ min: 1, max: 3 });
  const crowds = fc.array(fc.option(fc.record({ position: point, layers })), {
    minLength: 30,
    maxLength: 150,
    size: 'max',
  });
  const shot = fc.record({
    position: point,
    velocity: point,
    mask: layers,
    owner: fc.integer({ min: -1, max: 5 }),
  });

  function firstHit(bodies, { position, velocity, mask, owner }) {
    const targets = bodies.map((body, i) => (i !== owner && body?.layers & mask ? body : null));
    const isAround = (body) =>
      position.every(
        (part, axis) => Math.abs(part - body.position[axis] - (axis === 1 ? 0.5 : 0)) < 0.5,
      );
    const around = targets.findIndex((body) => body && isAround(body));
    if (around >= 0) return around;
    // Every number is a half, so these times are exact at each tie.
    const times = targets.map((body) => {
      if (!body) return Infinity;
      const spans = position.map((part, axis) => {
        const low = body.position[axis] - (axis === 1 ? 0 : 0.5) - part;
        if (velocity[axis] !== 0)
          return [low / velocity[axis], (low + 1) / velocity[axis]].sort((a, b) => a - b);
        return low <= 0 && low >= -1 ? [-Infinity, Infinity] : [Infinity, -Infinity];
      });
      const entry = Math.max(...spans.map((span) => span[0]));
      return entry >= 0 && entry <= Math.min(1, ...spans.map((span) => span[1])) ? entry : Infinity;
    });
    return Math.min(...times) <= 1 ? times.indexOf(Math.min(...times)) : undefined;
  }

  const volleys = fc.property(
    crowds,
    fc.array(shot, { minLength: 1, maxLength: 60, size: 'max' }),
    (crowd, shots) => {
      const bodies = crowd.map((options) => options && createBody(options));
      const pool = createProjectiles();
      const ids = shots.map((options) => addProjectile(pool, options).id);
      stepProjectiles(createLevel(), pool, bodies, 1);
      const hits = new Map(drainEvents(pool).map((event) => [event.projectile, event.body]));
      expect(ids.map((id) => hits.get(id))).toEqual(
        shots.map((options) => firstHit(bodies, options)),
      );
    },
  );
  fc.assert(volleys, { seed: 1, numRuns: 60 });
});

test('a long list loses its removed shots, and keeps its order', () => {
  const pool = createProjectiles({ capacity: 3000 });
  const add = () => addProjectile(pool, { position: [0, 0, 0], velocity: [1, 0, 0] });
  const ids = Array.from({ length: 3000 }, () => add().id);
  for (const id of ids) if (id % 3 === 0) removeProjectile(pool, id);
  expect([hasProjectile(pool, 3), hasProjectile(pool, 4)]).toEqual([false, true]);
  expect(() => removeProjectile(pool, 3)).toThrow(RangeError);

  const later = Array.from({ length: 1000 }, () => add().id);
  expect(add().ok).toBe(false);
  const expected = [...ids.filter((id) => id % 3 !== 0), ...later];
  expect(loadProjectiles(saveProjectiles(pool)).list.map((shot) => shot.id)).toEqual(expected);
  expect(pool.list.map((shot) => shot.id)).toEqual(expected);
});

test('a pool that a load has made larger loses no events', () => {
  const large = createProjectiles({ capacity: 500 });
  for (let i = 0; i < 500; i++)
    addProjectile(large, { position: [0, 0, 0], velocity: [1, 0, 0], lifetime: 0 });
  const pool = loadProjectiles(saveProjectiles(large), createProjectiles({ capacity: 1 }));
  stepProjectiles(createLevel(), pool, [], 1);
  expect(drainEvents(pool)).toHaveLength(500);
});
