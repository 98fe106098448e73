import {
  aimEmitter,
  drainEvents,
  moveEmitter,
  restartEmitter,
  setEmitterRate,
  smokePreset,
  stepEmitter,
  stopEmitter,
  teleportEmitter,
  tintEmitter,
} from '@hillock/particles';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { expectNear, play } from './inspect';

const ages = (seen) => seen.map(({ age }) => age);
const xs = (seen) => seen.map(({ position }) => position[0]);
const byAge = (seen) =>
  seen.map((p) => ({ ...p, id: 0 })).sort((a, b) => a.age - b.age || a.size - b.size);

describe('a steady rate', () => {
  test.each([1, 240, 600, 1440, 2400])('of 10 gives 100 in ten seconds of %i steps', (steps) => {
    const seen = play({ rate: 10, lifetime: 20 }).run(10, steps);
    expectNear(
      ages(seen),
      Array.from({ length: 100 }, (_, i) => 10 - (i + 1) / 10),
    );
  });

  test('gives particle n at n / rate, and not a flick sooner', () => {
    const check = fc.property(
      fc.double({ min: 0.1, max: 500, noNaN: true }),
      fc.integer({ min: 1, max: 50 }),
      (rate, n) => {
        const { run } = play({ rate, lifetime: 1000 });
        expect(run(n / rate - 2e-9)).toHaveLength(n - 1);
        expect(run(3e-9)).toHaveLength(n);
      },
    );
    fc.assert(check, { seed: 2 });
  });

  test('moves each particle on from its own birth, with the options of a single spawn', () => {
    const seen = play({
      rate: 2,
      lifetime: 2,
      position: [1, 0, 0],
      velocity: [2, 0, 0],
      acceleration: [0, -8, 0],
      startColor: [1, 0, 0, 1],
      endColor: [0, 0, 0, 1],
      startSize: 2,
      endSize: 6,
    }).run(1);
    expect(seen).toMatchObject([
      { position: [2, -1, 0], color: [0.75, 0, 0, 1], size: 3 },
      { position: [1, 0, 0], color: [1, 0, 0, 1], size: 2 },
    ]);
  });

  test('can change without losing the progress towards the next particle', () => {
    const { emitter, run } = play({ rate: 1, lifetime: 99 });
    run(0.5);
    setEmitterRate(emitter, 0);
    expect(run(5)).toEqual([]);
    setEmitterRate(emitter, 2);
    expectNear(ages(run(1)), [0.75, 0.25]);
    expect(emitter.rate).toBe(2);
  });

  test('that changes every frame gives the sum of its parts', () => {
    const { emitter, particles, run } = play({ rate: 0, lifetime: 99 });
    for (let frame = 0; frame < 600; frame++) {
      setEmitterRate(emitter, frame % 2 ? 3 : 17);
      run(1 / 60);
    }
    expect(particles.count).toBe(100);
  });
});

describe('a seed', () => {
  const effect = { ...smokePreset, bursts: [{ time: 0.3, count: 9 }], duration: 0.7, loop: true };

  test('gives the same effect however the time is cut into steps', () => {
    const expected = byAge(play(effect).run(7));
    expect(expected.length).toBeGreaterThan(60);
    for (const steps of [2, 168, 420]) expect(byAge(play(effect).run(7, steps))).toEqual(expected);
  });

  test('is 0 unless given, and another gives another effect', () => {
    const [unseeded, zero, one] = [undefined, 0, 1].map((seed) => play({ ...effect, seed }).run(1));
    expect(unseeded).toEqual(zero);
    expect(xs(one).filter((x) => xs(zero).includes(x))).toEqual([]);
  });
});

describe('an emitter that moves', () => {
  test('leaves an even trail, and none when teleported', () => {
    const { emitter, run } = play({ rate: 4, lifetime: 9 });
    moveEmitter(emitter, [8, 0, 0]);
    run(1);
    teleportEmitter(emitter, [100, 0, 0]);
    run(0.5);
    teleportEmitter(emitter, [200, 0, 0]);
    moveEmitter(emitter, [202, 0, 0]);
    run(0);
    run(0.5);
    expect(xs(run(0.25))).toEqual([2, 4, 6, 8, 100, 100, 201, 202, 202]);
  });

  test('hands on a share of its velocity, but not of a teleport', () => {
    const { emitter, run } = play({ rate: 2, lifetime: 9, inheritVelocity: 0.5 });
    moveEmitter(emitter, [3, 0, 0]);
    run(0.5);
    teleportEmitter(emitter, [50, 0, 0]);
    expect(run(0.5).map(({ velocity }) => velocity[0])).toEqual([3, 0]);
  });

  test('aims and tints only the particles still to come', () => {
    const { emitter, run } = play({
      rate: 1,
      lifetime: 9,
      speed: 2,
      shape: { type: 'cone', angle: 0 },
    });
    run(1);
    aimEmitter(emitter, [0, 0, -7]);
    tintEmitter(emitter, [1, 0, 0]);
    const [first, second] = run(1);
    expectNear([...first.velocity, ...first.color], [0, 2, 0, 1, 1, 1, 1]);
    expectNear([...second.velocity, ...second.color], [0, 0, -2, 1, 0, 0, 1]);
  });
});

describe('timing', () => {
  test('bursts go off at their times, and again in each loop', () => {
    const bursts = [{ count: 1 }, { time: 0.5, count: 2 }, { count: 0 }];
    expect(ages(play({ bursts, lifetime: 9 }).run(0))).toEqual([0]);
    expect(ages(play({ bursts, lifetime: 9 }).run(3))).toEqual([3, 2.5, 2.5]);
    const looped = play({ bursts, lifetime: 9, duration: 2, loop: true }).run(3);
    expect(ages(byAge(looped))).toEqual([0.5, 0.5, 1, 2.5, 2.5, 3]);
  });

  test('pre-warming starts an effect as if it had been running', () => {
    expect(byAge(play({ ...smokePreset, prewarm: 5 }).run(0))).toEqual(
      byAge(play(smokePreset).run(5, 50)),
    );
  });

  test('an effect finishes once, on the step when its last particle dies', () => {
    const { emitter, particles, run } = play({ rate: 20, duration: 1, lifetime: [0.2, 2] });
    run(1);
    while (particles.count > 0) {
      expect(emitter.finished).toBe(false);
      run(0.01);
    }
    expect(emitter.finished).toBe(true);
    expect(run(5, 5)).toEqual([]);
    expect(drainEvents(emitter)).toEqual([{ type: 'finished' }]);
  });

  test('an endless effect finishes only after it is stopped', () => {
    const { emitter, run } = play({ rate: 1, lifetime: 0.5 });
    run(100.25);
    stopEmitter(emitter);
    expect(run(0.2)).toHaveLength(1);
    expect(drainEvents(emitter)).toEqual([]);
    expect(run(0.8)).toEqual([]);
    expect(drainEvents(emitter)).toEqual([{ type: 'finished' }]);
  });

  test('an effect stopped before its first step gives nothing until it is restarted', () => {
    const { emitter, run } = play({ bursts: [{ count: 3 }], lifetime: 2 });
    stopEmitter(emitter);
    expect(run(1)).toEqual([]);
    restartEmitter(emitter);
    expect(emitter.finished).toBe(false);
    expect(ages(run(1))).toEqual([1, 1, 1]);
  });

  test('a restart plays the same particles again', () => {
    const { emitter, run } = play({ ...smokePreset, duration: 1 });
    const first = byAge(run(1));
    run(10);
    restartEmitter(emitter);
    expect(byAge(run(1))).toEqual(first);
  });
});

describe('too much to hold', () => {
  test('fills the pool with the oldest and counts the rest', () => {
    const { particles, run } = play({ rate: 10, lifetime: 9 }, 3);
    expectNear(ages(run(1)), [0.9, 0.8, 0.7]);
    expect(particles.dropped).toBe(7);
  });

  test('does not count those that came and went within a long step', () => {
    const { particles, run } = play({ rate: 10, lifetime: 1 }, 10);
    expect(run(3600)).toHaveLength(10);
    expect(particles.dropped).toBe(0);
  });

  // Each would take days if the work grew with the number of births.
  test.each([
    { rate: 1e12, lifetime: 7200 },
    { rate: 1e15, lifetime: 1 },
    { rate: 1e15, lifetime: [1e-9, 3600], prewarm: 1e6 },
    { bursts: [{ count: 1e9 }], lifetime: [0.001, 10], duration: 1e-6, loop: true },
  ])('costs only the capacity: %o', (options) => {
    const { particles, run } = play(options, 100);
    const seen = run(3600);
    expect(particles.dropped).toBeGreaterThan(1e14);
    expect(Number.isFinite(particles.dropped)).toBe(true);
    expect(seen).toHaveLength(100);
  });

  test('leaves a slow rate exact afterwards', () => {
    const { emitter, run } = play({ rate: 1e15, lifetime: 1 }, 100);
    run(3600);
    setEmitterRate(emitter, 10);
    expect(run(5)).toHaveLength(10);
  });
});

test.each([
  ['moveEmitter: position[0]', (emitter) => moveEmitter(emitter, [NaN, 0, 0])],
  ['teleportEmitter: position[2]', (emitter) => teleportEmitter(emitter, [5, 5, Infinity])],
  ['aimEmitter: direction[1]', (emitter) => aimEmitter(emitter, [0, NaN, 0])],
  ['tintEmitter: tint[1]', (emitter) => tintEmitter(emitter, [0, 2, 0])],
  ['setEmitterRate: rate', (emitter) => setEmitterRate(emitter, -1)],
  ['stepEmitter: dt', (emitter, particles) => stepEmitter(emitter, particles, -1)],
])('%s is a mistake that changes nothing', (message, mistake) => {
  const { emitter, particles, run } = play(smokePreset);
  expect(() => mistake(emitter, particles)).toThrow(message);
  expect(run(1)).toEqual(play(smokePreset).run(1));
});

test('aiming along the velocity of something that has stopped keeps the aim', () => {
  const { emitter, run } = play({
    rate: 1,
    lifetime: 9,
    speed: 2,
    shape: { type: 'cone', angle: 0 },
  });
  aimEmitter(emitter, [3, 0, 0]);
  aimEmitter(emitter, [0, 0, 0]);
  expectNear(run(1)[0].velocity, [2, 0, 0]);
});
