import {
  clearParticles,
  createEffect,
  createParticles,
  spawnBurst,
  spawnParticle,
  stepParticles,
} from '@hillock/particles';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { expectNear, list } from './inspect';

const position = [0, 0, 0];

function spawnOne(options) {
  const particles = createParticles({ capacity: 4 });
  spawnParticle(particles, { position, lifetime: 10, ...options });
  return particles;
}

function after(particles, seconds, steps = 1) {
  for (let i = 0; i < steps; i++) stepParticles(particles, seconds / steps);
  return list(particles)[0];
}

describe('a particle', () => {
  test('shows in the arrays at once: still, white and of size 1', () => {
    expect(list(spawnOne({ position: [1, 2, 3] }))).toEqual([
      {
        id: 1,
        age: 0,
        position: [1, 2, 3],
        velocity: [0, 0, 0],
        color: [1, 1, 1, 1],
        size: 1,
        rotation: 0,
        frame: 0,
      },
    ]);
  });

  test.each([1, 7, 60, 1440])('follows p + vt + at²/2 in %i steps', (steps) => {
    const particles = spawnOne({
      position: [1, 2, 3],
      velocity: [4, 10, 0],
      acceleration: [0, -10, 1],
    });
    expect(after(particles, 2, steps)).toMatchObject({
      position: [9, 2, 5],
      velocity: [4, -10, 2],
      age: 2,
    });
  });

  test('goes from its start colour and size to its end ones', () => {
    const particles = spawnOne({
      startColor: [1, 0, 0, 1],
      endColor: [0, 0, 1, 0],
      startSize: 4,
      endSize: 0,
    });
    expect(after(particles, 2.5)).toMatchObject({ color: [0.75, 0, 0.25, 0.75], size: 3 });
  });

  test('keeps its start colour and size when no end is given', () => {
    const particles = spawnOne({ startColor: [0.5, 0.25, 0, 1], startSize: 3, endSize: undefined });
    expect(after(particles, 7)).toMatchObject({ color: [0.5, 0.25, 0, 1], size: 3 });
  });

  test.each([24, 30, 60, 144])('dies on the very step that ends its life at %i Hz', (hertz) => {
    const particles = spawnOne({});
    for (let i = 1; i < 10 * hertz; i++) stepParticles(particles, 1 / hertz);
    expect(particles.count).toBe(1);
    stepParticles(particles, 1 / hertz);
    expect(particles.count).toBe(0);
  });

  test('with the shortest lifetime is seen once, and with the longest stays finite', () => {
    const brief = spawnOne({ lifetime: 1e-300 });
    expect(after(brief, 0).size).toBe(1);
    expect(after(brief, 1e-6)).toBeUndefined();
    expect(after(spawnOne({ lifetime: Number.MAX_VALUE, endSize: 0 }), 3600).size).toBe(1);
  });

  test('ages exactly in a pool that has run for a year', () => {
    const particles = spawnOne({ lifetime: 8760 * 3600 + 1 });
    after(particles, 8760 * 3600, 8760);
    spawnParticle(particles, { position, lifetime: 0.3 });
    stepParticles(particles, 0.1);
    expect(particles.count).toBe(2);
    stepParticles(particles, 0.2);
    expect(list(particles).map(({ id }) => id)).toEqual([1]);
  });

  test.each([1e-9, 0.0049, 0.0051, 1, 40])(
    'under a drag of %d moves as small steps say',
    (drag) => {
      const dt = 1e-5;
      let [x, v] = [0, 5];
      for (let i = 0; i < 2 / dt; i++) {
        const halfway = v + ((-10 - drag * v) * dt) / 2;
        x += halfway * dt;
        v += (-10 - drag * halfway) * dt;
      }
      const seen = after(
        spawnOne({ velocity: [5, 0, 5], acceleration: [-10, 0, -10], drag }),
        2,
        3,
      );
      expectNear([...seen.position, ...seen.velocity], [x, 0, x, v, 0, v]);
    },
  );

  test('spins from its first rotation', () => {
    expect(after(spawnOne({ rotation: 1, spin: -0.5 }), 4).rotation).toBe(-1);
  });

  test('plays its frames once over its life, or in a loop at a rate', () => {
    const once = spawnOne({ frame: 8, frameCount: 4 });
    expect([0, 2.4, 0.1, 7.49].map((dt) => after(once, dt).frame)).toEqual([8, 8, 9, 11]);
    const looping = spawnOne({ frame: 2, frameCount: 3, frameRate: 10 });
    expect([0.1, 0.1, 0.1, 0.1].map((dt) => after(looping, dt).frame)).toEqual([3, 4, 2, 3]);
  });
});

describe('a pool', () => {
  test('refuses newcomers when full, counts them, and has room as soon as one dies', () => {
    const particles = createParticles({ capacity: 2 });
    const { positions } = particles;
    const spawn = (lifetime) => spawnParticle(particles, { position, lifetime });
    expect([1, 2, 3, 4].map(spawn)).toEqual([true, true, false, false]);
    stepParticles(particles, 1);
    expect(spawn(5)).toBe(true);
    expect(list(particles).map(({ id }) => id)).toEqual([2, 3]);
    expect(particles.dropped).toBe(2);
    expect(particles.positions).toBe(positions);
  });

  test('keeps nothing of the options', () => {
    const velocity = Float32Array.of(1, 0, 0);
    const particles = spawnOne({ velocity });
    velocity[0] = 99;
    expect(after(particles, 1).position).toEqual([1, 0, 0]);
  });

  test('when cleared forgets its particles and its drops, and issues new ids', () => {
    const particles = createParticles({ capacity: 1 });
    for (const spin of [1, 2])
      spawnParticle(particles, { position, lifetime: 9, rotation: 1, frame: 3, spin });
    clearParticles(particles);
    expect(particles).toMatchObject({ count: 0, dropped: 0 });
    spawnParticle(particles, { position, lifetime: 9 });
    expect(after(particles, 1)).toMatchObject({ id: 2, rotation: 0, frame: 0 });
  });

  test('gives each particle its own values through any mix of births and deaths', () => {
    const kinds = fc.constantFrom('plain', 'spinning', 'curved');
    const action = fc.oneof(fc.tuple(kinds, fc.integer({ min: 1, max: 8 })), fc.nat(3));
    const check = fc.property(fc.array(action, { maxLength: 60, size: 'max' }), (actions) => {
      const particles = createParticles({ capacity: 6 });
      let expected = [];
      let id = 0;
      for (const step of actions) {
        if (typeof step === 'number') {
          stepParticles(particles, step);
          for (const particle of expected) particle.age += step;
          expected = expected.filter(({ age, lifetime }) => age < lifetime);
        } else {
          const [kind, lifetime] = step;
          const options = { position, lifetime, velocity: [id + 1, 0, 0] };
          if (kind === 'curved') {
            spawnBurst(
              particles,
              createEffect({ ...options, bursts: [{ count: 1 }], sizeCurve: [[0, id + 1]] }),
              {},
            );
          } else {
            spawnParticle(
              particles,
              kind === 'plain' ? options : { ...options, spin: id + 1, frame: 5 },
            );
          }
          if (expected.length < 6) expected.push({ id: ++id, kind, lifetime, age: 0 });
        }
        expect(list(particles)).toMatchObject(
          expected.map(({ id, kind, age }) => ({
            id,
            age,
            position: [id * age, 0, 0],
            size: kind === 'curved' ? id : 1,
            rotation: kind === 'spinning' ? id * age : 0,
            frame: kind === 'spinning' ? 5 : 0,
          })),
        );
      }
    });
    fc.assert(check, { seed: 1, numRuns: 60 });
  });
});

describe('a mistake', () => {
  test.each([0, -1, 1.5, NaN, 4_000_001, '8', undefined])(
    'such as capacity %s throws',
    (capacity) => {
      expect(() => createParticles({ capacity })).toThrow(/createParticles.*capacity/);
    },
  );

  test.each([
    [{ position: undefined }, TypeError, 'position'],
    [{ position: [0, NaN, 0] }, RangeError, 'position[1]'],
    [{ velocity: [1, 2] }, RangeError, 'velocity'],
    [{ acceleration: [0, 0, 1e39] }, RangeError, 'acceleration[2]'],
    [{ lifetime: 0 }, RangeError, 'lifetime'],
    [{ lifetime: Infinity }, RangeError, 'lifetime'],
    [{ lifetime: '1' }, TypeError, 'lifetime'],
    [{ startColor: [255, 0, 0, 1] }, RangeError, 'startColor[0]'],
    [{ endColor: null }, TypeError, 'endColor'],
    [{ startSize: -1 }, RangeError, 'startSize'],
    [{ endSize: null }, TypeError, 'endSize'],
    [{ drag: -1 }, RangeError, 'drag'],
    [{ spin: NaN }, RangeError, 'spin'],
    [{ rotation: '1' }, TypeError, 'rotation'],
    [{ frame: 0.5 }, RangeError, 'frame'],
    [{ frameCount: 0 }, RangeError, 'frameCount'],
    [{ frameRate: -1 }, RangeError, 'frameRate'],
  ])('such as %o throws and changes nothing, even in a full pool', (bad, type, text) => {
    const particles = createParticles({ capacity: 1 });
    const spawn = () => spawnParticle(particles, { position, lifetime: 1, ...bad });
    expect(spawn).toThrow(type);
    expect(spawnParticle(particles, { position, lifetime: 1 })).toBe(true);
    expect(spawn).toThrow(`spawnParticle: ${text}`);
    expect(particles).toMatchObject({ count: 1, dropped: 0 });
  });

  test.each([-1, NaN, 3601, undefined])('such as a dt of %s throws', (dt) => {
    const particles = spawnOne({});
    expect(() => stepParticles(particles, dt)).toThrow(/^stepParticles: dt/);
    expect(after(particles, 1).age).toBe(1);
  });
});
