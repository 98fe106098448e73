import * as api from '@hillock/particles';
import { vec3 } from 'gl-matrix';
import { describe, expect, test } from 'vitest';
import { expectNear, list, mean, play } from './inspect';

const { createEffect, createEmitter, createParticles, spawnBurst, sparksPreset } = api;

function burst(effect, options = {}, count = 4000) {
  const particles = createParticles({ capacity: count });
  spawnBurst(particles, createEffect({ lifetime: 1, bursts: [{ count }], ...effect }), options);
  return list(particles);
}

const share = (values, isIn) => values.filter(isIn).length / values.length;
const centre = (vectors) => [0, 1, 2].map((k) => mean(vectors.map((v) => v[k])));
const greatest = (values) => Math.max(...values);

describe('shapes', () => {
  test('a point sends particles evenly in all directions', () => {
    const seen = burst({ speed: 2, position: [1, 2, 3] });
    expect(new Set(seen.map(({ position }) => `${position}`))).toEqual(new Set(['1,2,3']));
    expect(greatest(seen.map(({ velocity }) => Math.abs(vec3.length(velocity) - 2)))).toBeLessThan(
      1e-9,
    );
    for (const k of [0, 1, 2])
      expect(share(seen, ({ velocity }) => velocity[k] > 1)).toBeCloseTo(0.25, 1);
  });

  test('a box is filled to its edges, and sends particles along its axis', () => {
    const seen = burst({ speed: 3, shape: { type: 'box', size: [2, 4, 8] } });
    const reach = [0, 1, 2].map((k) => greatest(seen.map(({ position }) => Math.abs(position[k]))));
    expectNear(reach, [1, 2, 4], 1);
    expect(share(seen, ({ position }) => position.every((x) => x > 0))).toBeCloseTo(1 / 8, 1);
    expectNear(centre(seen.map(({ velocity }) => velocity)), [0, 3, 0]);
  });

  test('a sphere is filled evenly, or only on its surface, and sends particles outwards', () => {
    const solid = burst({ speed: 1, shape: { type: 'sphere', radius: 2 } });
    expect(share(solid, ({ position }) => vec3.length(position) < 1)).toBeCloseTo(1 / 8, 1);
    for (const { position, velocity } of burst(
      { speed: 2, shape: { type: 'sphere', radius: 2, surface: true } },
      {},
      50,
    )) {
      expectNear(position, velocity);
    }
  });

  test.each([
    [[0, 1, 0]],
    [[0, -1, 0]],
    [[1e-9, -1, 0]],
    [[3, 0, 0]],
    [[1, -2, 3]],
    [[0, 0, 1e-300]],
  ])('a cone along %j fills its angle and its disc evenly', (direction) => {
    const axis = direction.map((x) => x / Math.hypot(...direction));
    const seen = burst({ speed: 1, shape: { type: 'cone', angle: 0.5, radius: 2 } }, { direction });
    const cosines = seen.map(({ velocity }) => vec3.dot(velocity, axis));
    expect(Math.min(...cosines)).toBeCloseTo(Math.cos(0.5), 3);
    expect(mean(cosines)).toBeCloseTo((1 + Math.cos(0.5)) / 2, 2);
    expect(greatest(seen.map(({ position }) => Math.abs(vec3.dot(position, axis))))).toBeLessThan(
      1e-6,
    );
    expect(greatest(seen.map(({ position }) => vec3.length(position)))).toBeCloseTo(2, 2);
    expect(share(seen, ({ position }) => vec3.length(position) < 1)).toBeCloseTo(1 / 4, 1);
  });

  test.each([undefined, 1])('a ring sends particles outwards at an angle of %s', (angle) => {
    const [out, up] = angle ? [Math.sin(angle), Math.cos(angle)] : [1, 0];
    for (const { position, velocity } of burst(
      { speed: 1, shape: { type: 'ring', radius: 3, angle } },
      {},
      50,
    )) {
      expectNear([vec3.length(position), position[1]], [3, 0]);
      expectNear(velocity, [(position[0] / 3) * out, up, (position[2] / 3) * out]);
    }
  });
});

describe('looks', () => {
  test('ranges are even, and independent of each other', () => {
    const seen = burst({ startSize: [1, 3], rotation: [-1, 1], frame: [2, 5] });
    expect(share(seen, ({ size }) => size >= 1 && size <= 3)).toBe(1);
    expect(share(seen, ({ size, rotation }) => size < 2 && rotation < 0)).toBeCloseTo(0.25, 1);
    for (const cell of [2, 3, 4, 5])
      expect(share(seen, ({ frame }) => frame === cell)).toBeCloseTo(0.25, 1);
  });

  test('a particle keeps the size it drew when there is no end size', () => {
    const { run } = play({ bursts: [{ count: 9 }], lifetime: 2, startSize: [1, 5] });
    const sizes = run(0).map(({ size }) => size);
    expectNear(
      run(1).map(({ size }) => size),
      sizes,
    );
  });

  test('gradients and curves multiply, hold their ends, and may jump', () => {
    const { run } = play({
      bursts: [{ count: 1 }],
      lifetime: 8,
      startColor: [1, 1, 0.5],
      startSize: 2,
      gradient: [
        [0.25, '#f00'],
        [0.5, [0, 0, 1, 0]],
        [0.5, '#0f0'],
      ],
      sizeCurve: [
        [0, 0],
        [0.5, 2],
        [1, 1],
      ],
    });
    expect([1, 2, 1, 2].map((dt) => run(dt)[0])).toMatchObject([
      { color: [1, 0, 0, 1], size: 1 },
      { color: [0.5, 0, 0.25, 0.5], size: 3 },
      { color: [0, 1, 0, 1], size: 4 },
      { color: [0, 1, 0, 1], size: 3 },
    ]);
  });

  test.each(['#f306', '#FF330066'])('%s is a colour', (startColor) => {
    expectNear(burst({ startColor }, {}, 1)[0].color, [1, 0.2, 0, 0.4]);
  });

  test('each particle takes one colour of the palette, times the tint', () => {
    const seen = burst({ palette: ['#f00', '#0f0', '#00f'] }, { tint: [1, 0.5, 1, 0.5] }, 99);
    expect(new Set(seen.map(({ color }) => `${color}`))).toEqual(
      new Set(['1,0,0,0.5', '0,0.5,0,0.5', '0,0,1,0.5']),
    );
  });
});

describe('a one-shot burst', () => {
  test('goes off where it is told, scaled, with the velocity of its source', () => {
    const effect = {
      speed: 1,
      startSize: 0.5,
      velocity: [0, 0, 1],
      shape: { type: 'cone', angle: 0 },
    };
    const [seen] = burst(
      effect,
      { position: [5, 6, 7], direction: [1, 0, 0], scale: 4, velocity: [0, 1, 0] },
      1,
    );
    expectNear([...seen.position, ...seen.velocity, seen.size], [5, 6, 7, 4, 1, 4, 2]);
  });

  test('differs each time unless it has a seed', () => {
    const particles = createParticles({ capacity: 4 });
    const effect = createEffect(sparksPreset);
    for (const seed of [undefined, undefined, 7, 7])
      spawnBurst(particles, effect, { count: 1, seed });
    const [a, b, c, d] = list(particles).map(({ velocity }) => velocity);
    expect(a).not.toEqual(b);
    expect(c).toEqual(d);
  });

  test('spawns what fits and counts the rest', () => {
    const particles = createParticles({ capacity: 5 });
    const effect = createEffect({ lifetime: 1, bursts: [{ count: 1 }, { time: 9, count: 2 }] });
    expect([{}, { count: 1e9 }].map((options) => spawnBurst(particles, effect, options))).toEqual([
      3, 2,
    ]);
    expect(particles.dropped).toBe(1e9 - 2);
  });

  test("needs no options, and with a direction of zero takes the effect's", () => {
    const jet = { shape: { type: 'cone', angle: 0 }, direction: [1, 0, 0], speed: 2 };
    expectNear(burst(jet, { direction: [0, 0, 0] }, 1)[0].velocity, [2, 0, 0]);
    expect(spawnBurst(createParticles({ capacity: 99 }), createEffect(sparksPreset))).toBe(36);
  });

  test('of a steady effect is a lifetime of it', () => {
    expect(createEffect({ rate: 10, lifetime: [1, 3] }).count).toBe(20);
    const counts = [1.1, 0.07, 0.015, 0.001].map(
      (lifetime) => createEffect({ rate: 100, lifetime }).count,
    );
    expect(counts).toEqual([110, 7, 2, 1]);
  });

  test.each([
    { position: [0, 0] },
    { direction: [0, NaN, 0] },
    { tint: '#fff' },
    { scale: -1 },
    { velocity: null },
    { count: 1.5 },
    { seed: -1 },
  ])('with %o throws and spawns nothing', (options) => {
    const particles = createParticles({ capacity: 5 });
    expect(() => spawnBurst(particles, createEffect(sparksPreset), options)).toThrow(
      `spawnBurst: ${Object.keys(options)[0]}`,
    );
    expect(particles).toMatchObject({ count: 0, dropped: 0 });
  });

  test('says so when given a preset in place of an effect', () => {
    expect(() => spawnBurst(createParticles({ capacity: 1 }), sparksPreset, {})).toThrow(
      'createEffect',
    );
  });
});

describe('options', () => {
  test('are copied', () => {
    const options = { rate: 1, lifetime: [5, 5], position: [1, 0, 0], sizeCurve: [[0, 2]] };
    const { run } = play(options);
    options.lifetime[0] = options.position[0] = options.sizeCurve[0][1] = 0.1;
    expect(run(1.5)).toMatchObject([{ position: [1, 0, 0], size: 2 }]);
  });

  test('that spell out the defaults change nothing', () => {
    const options = { rate: 5, lifetime: [1, 2] };
    expect(play({ ...api.defaultEffectOptions, ...options }).run(2)).toEqual(play(options).run(2));
  });

  test("may hold the host's own keys, which a file may not", () => {
    const options = { rate: 5, lifetime: 2, startSize: 3 };
    const own = { ...options, id: 7, texture: 'smoke.png', bytes: 'large', gravity: undefined };
    expect(play(own).run(1)).toEqual(play(options).run(1));
    expect(() => api.createEffect({ ...api.sparksPreset, gravity: 9.8 })).toThrow('"acceleration"');
    expect(() => createEmitter({ ...own, sped: 1 })).toThrow(/"sped".*"speed"/);
    expect(() => api.parseEffect(JSON.stringify(own))).toThrow('"id"');
  });

  test('that take a colour a little past its range keep it to the range', () => {
    const [over, kept] = [
      [1.1, -0.1, 0.5],
      [1, 0, 0.5, 1],
    ];
    const particles = createParticles({ capacity: 1 });
    api.spawnParticle(particles, { position: [0, 0, 0], lifetime: 1, startColor: over });
    expect([...particles.colors]).toEqual(kept);
    expect(burst({ startColor: over }, {}, 1)[0].color).toEqual(kept);
    expect(burst({}, { tint: over }, 1)[0].color).toEqual(kept);
  });

  test('that are wrong throw, naming the function, the key and the value', () => {
    const notANumber = () => createEmitter({ rate: NaN, lifetime: 1 });
    expect(notANumber).toThrow(RangeError);
    expect(notANumber).toThrow(/createEmitter.*rate.*NaN/);
    const misspelt = () => createEffect({ rate: 1, lifeTime: 1 });
    expect(misspelt).toThrow(TypeError);
    expect(misspelt).toThrow(/createEffect.*"lifeTime".*"lifetime"/);
    expect(() => createEmitter()).toThrow(TypeError);
  });
});

describe('an effect that is handed back', () => {
  const options = { ...sparksPreset, position: Float32Array.of(1, 2, 3), planes: [{}], seed: 'a' };
  const effect = createEffect({ ...options, owner: globalThis });
  const expected = burst(options);

  test.each([
    ['as it is', effect],
    ['spread', { ...effect }],
    ['as a file', api.parseEffect(JSON.stringify(effect))],
  ])('%s means the same', (_, given) => {
    expect(createEffect(given).count).toBe(36);
    expect(burst(createEffect(given))).toEqual(expected);
    expect(play(given).run(0.2)).toEqual(play(options).run(0.2));
  });

  test('takes a change', () => {
    expect(burst({ ...effect, speed: 1 })).toEqual(burst({ ...options, speed: 1 }));
  });

  test('cannot be changed in a way that a burst would miss', () => {
    const particles = createParticles({ capacity: 1 });
    expect(() => spawnBurst(particles, { ...effect, speed: 1 })).toThrow('createEffect');
    expect(() => effect.position.fill(0)).toThrow(TypeError);
    expect(Object.isFrozen(options.planes)).toBe(false);
  });
});

const presets = Object.entries(api).filter(([name]) => name.endsWith('Preset'));

test.each(presets)('%s is a frozen effect file that shows and then clears', (_, preset) => {
  expect(api.parseEffect(JSON.stringify(preset))).toEqual(preset);
  expect(Object.isFrozen(preset.lifetime)).toBe(true);
  const { emitter, run } = play(preset);
  expect(run(0.05).length).toBeGreaterThan(0);
  api.stopEmitter(emitter);
  expect(run(4)).toEqual([]);
  expect(emitter.finished).toBe(true);
});

test("turbulence refuses other engines' words for its size and speed", () => {
  const create = (more) => createEffect({ lifetime: 1, turbulence: { strength: 1, ...more } });
  expect(() => create({ scale: 4 })).toThrow(/scale.*wavelength/);
  expect(() => create({ speed: 4 })).toThrow(/speed.*frequency/);
});
