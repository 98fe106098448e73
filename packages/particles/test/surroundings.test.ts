import { readFileSync } from 'node:fs';
import {
  aimEmitter,
  createEffect,
  createEmitter,
  createParticles,
  moveEmitter,
  parseEffect,
  spawnBurst,
  spawnParticle,
  stepEmitter,
  stepParticles,
  teleportEmitter,
} from '@hillock/particles';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { expectNear, list, play } from './inspect';

const one = { bursts: [{ count: 1 }], lifetime: 100 };
const positionsOf = (particles) => particles.flatMap(({ position }) => position);

/** Plays two seconds in `steps` while the emitter travels ten metres. */
function travel(options, steps) {
  const { emitter, run } = play(options);
  const [x, y, z] = emitter.position;
  let particles;
  for (let step = 1; step <= steps; step++) {
    moveEmitter(emitter, [x + (10 * step) / steps, y, z]);
    particles = run(2 / steps);
  }
  return particles.sort((a, b) => a.age - b.age || a.position[1] - b.position[1]);
}

describe('local space', () => {
  const jet = { ...one, space: 'local', shape: { type: 'cone', angle: 0 }, speed: 1 };

  test('particles move and turn with their emitter, while gravity and wind keep their way', () => {
    const { emitter, run } = play({ ...jet, acceleration: [0, -2, 0], velocity: [0, 0, 3] });
    expectNear(run(1)[0].position, [0, 0, 3]);
    moveEmitter(emitter, [10, 0, 0]);
    aimEmitter(emitter, [1, 0, 0]);
    const [{ position, velocity }] = run(1);
    expectNear(position, [12, -4, 6]);
    expectNear(velocity, [1, -4, 3]);
  });

  test('each follows its own emitter, even one moved after the pool was stepped', () => {
    const particles = createParticles({ capacity: 100 });
    const flame = { rate: 10, lifetime: [0.2, 0.6], space: 'local' };
    const emitters = [0, 1].map((seed) => createEmitter({ ...flame, seed, startSize: seed + 1 }));
    for (let frame = 1; frame <= 30; frame++) {
      stepParticles(particles, 0.1);
      for (const [i, emitter] of emitters.entries()) {
        teleportEmitter(emitter, [frame, i + 1, 0]);
        stepEmitter(emitter, particles, 0.1);
      }
      expect(particles.count).toBeGreaterThan(1);
      for (const { position, size } of list(particles)) expectNear(position, [frame, size, 0]);
    }
  });
});

describe('emission by distance', () => {
  const trail = { ratePerDistance: 2, lifetime: 100 };

  test.each([1, 7, 288])('leaves a particle every half metre, in %i steps', (steps) => {
    const expected = Array.from({ length: 20 }, (_, i) => [10 - i / 2, 0, 0]).flat();
    expectNear(positionsOf(travel(trail, steps)), expected);
  });

  test('gives nothing at rest or for a teleport, and keeps its progress', () => {
    const { emitter, run } = play(trail);
    moveEmitter(emitter, [0.3, 0, 0]);
    run(1);
    teleportEmitter(emitter, [50, 0, 0]);
    expect(run(10, 10)).toEqual([]);
    moveEmitter(emitter, [50.3, 0, 0]);
    expectNear(positionsOf(run(1)), [50.2, 0, 0], 4);
  });
});

describe('planes', () => {
  const drop = { ...one, position: [0, 5, 0], velocity: [1, 0, 0], acceleration: [0, -10, 0] };

  test('a bounce keeps the given shares of the speed', () => {
    // It lands after one second at 10 m/s, leaves at 5, and is at the top half a second later.
    const [{ position, velocity }] = play({
      ...drop,
      planes: [{ bounce: 0.5, friction: 0.2 }],
    }).run(1.5);
    expectNear(position, [1.4, 1.25, 0]);
    expectNear(velocity, [0.8, 0, 0]);
  });

  test('a particle comes to rest on the plane', () => {
    const { run } = play({ ...drop, planes: [{ point: [0, 1, 0], normal: [0, 3, 0] }] });
    const [rested] = run(10);
    expect(rested.position[1]).toBeCloseTo(1);
    expect(run(10)[0]).toMatchObject({ position: rested.position, velocity: [0, 0, 0] });
  });

  test('a particle dies on a plane with the looks of its age, and one behind it passes', () => {
    const planes = [{ onHit: 'die' }];
    const { run } = play({ ...drop, lifetime: 2, endSize: 3, planes });
    expect(run(0.99)[0].size).toBeCloseTo(1.99);
    expect(run(0.02)).toEqual([]);
    expect(play({ ...drop, position: [0, -1, 0], planes }).run(2)).toHaveLength(1);
    expect(play({ ...drop, position: [0, -1, 0], velocity: [0, 10, 0], planes }).run(2)).toEqual(
      [],
    );
  });

  test('nothing leaves a room, and the frame rate changes nothing', () => {
    const normal = fc
      .tuple(...Array(3).fill(fc.integer({ min: -3, max: 3 })))
      .filter((n) => n.some(Boolean));
    const room = fc.record({
      normals: fc.array(normal, { minLength: 1, maxLength: 8 }),
      bounce: fc.constantFrom(0, 0.4, 1),
      drag: fc.constantFrom(0, 0.001, 3),
    });
    const property = fc.property(room, ({ normals, bounce, drag }) => {
      const planes = normals.map((n) => ({ normal: n, point: n.map((x) => -x / 2), bounce }));
      const effect = createEffect({
        bursts: [{ count: 20 }],
        lifetime: 9,
        speed: [0, 20],
        acceleration: [0, -10, 0],
        turbulence: { strength: 0.5 },
        drag,
        planes,
      });
      const [coarse, fine] = [1, 120].map((steps) => {
        const particles = createParticles({ capacity: 20 });
        spawnBurst(particles, effect, { seed: 1 });
        for (let i = 0; i < steps; i++) stepParticles(particles, 4 / steps);
        return list(particles);
      });
      expect(fine).toEqual(coarse);
      for (const { position } of fine) {
        for (const { normal: n, point } of planes) {
          expect(n.reduce((sum, x, k) => sum + x * (position[k] - point[k]), 0)).toBeGreaterThan(
            -1e-3,
          );
        }
      }
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  });

  test('are refused in local space', () => {
    expect(() => createEffect({ ...one, space: 'local', planes: [{}] })).toThrow(/space.*planes/);
  });
});

test('turbulence starts at nothing, keeps within its strength, and is smooth', () => {
  const calm = { rate: 50, lifetime: 9, speed: 1 };
  const straight = play(calm).run(2);
  const { run } = play({ ...calm, turbulence: { strength: 0.5 } });
  const stirred = run(2);
  const gaps = (a, b) =>
    a.map(({ position }, i) => Math.hypot(...position.map((x, k) => x - b[i].position[k])));
  expect(gaps(straight, stirred).at(-1)).toBe(0);
  expect(Math.max(...gaps(straight, stirred))).toBeGreaterThan(0.2);
  expect(Math.max(...gaps(straight, stirred))).toBeLessThan(0.5);
  expect(Math.max(...gaps(stirred, run(0.001)))).toBeLessThan(0.01);
});

test('intensity takes a colour past 1, and leaves its alpha', () => {
  const looks = { startColor: [1, 0.5, 0, 0.5], intensity: 4 };
  expect(play({ ...one, ...looks }).run(1)[0].color).toEqual([4, 2, 0, 0.5]);
  const particles = createParticles({ capacity: 1 });
  spawnParticle(particles, { position: [0, 0, 0], lifetime: 1, ...looks });
  expect([...particles.colors]).toEqual([4, 2, 0, 0.5]);
});

test('a version 2 file reads, and plays the same at any frame rate', () => {
  const embers = parseEffect(readFileSync(new URL('fixtures/embers.v2.json', import.meta.url)));
  const [slow, quick] = [10, 288].map((steps) => travel(embers, steps));
  expect(slow).toHaveLength(2 * 20 + 10 * 5);
  expectNear(positionsOf(quick), positionsOf(slow), 3);
});
