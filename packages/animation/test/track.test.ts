import { createTrack, ease, sampleQuat, sampleScalar, sampleVec3 } from '@hillock/animation';
import { expectClose } from '@hillock/test-kit/expect-close';
import fc from 'fast-check';
import { Quaternion } from 'three';
import { describe, expect, test } from 'vitest';
import { yaw } from './clips';

const scalar = (options) =>
  createTrack({ type: 'scalar', times: [1, 2, 4], values: [10, 20, 0], ...options });
const samples = (track, times) => times.map((time) => sampleScalar(track, time));

describe('tracks', () => {
  test('run from 0 to the last key, holding the first value until the first key', () => {
    expect(scalar().duration).toBe(4);
    expect(samples(scalar(), [-1, 0.5, 1, 1.5, 2, 3.5, 4, 9])).toEqual([
      10, 10, 10, 15, 20, 5, 0, 0,
    ]);
  });

  test('repeat wraps both ways, and ping-pong mirrors', () => {
    expect(samples(scalar({ wrap: 'repeat' }), [4, 5.5, -1, -4, 4e9 + 3])).toEqual([
      10, 15, 10, 10, 10,
    ]);
    expect(samples(scalar({ wrap: 'ping-pong' }), [4, 4.5, 6.5, 8, -1.5])).toEqual([
      0, 5, 15, 10, 15,
    ]);
  });

  test('the instant of a step key belongs to it on every lap, despite rounding', () => {
    const track = scalar({
      times: [0, 0.1, 0.3],
      values: [0, 1, 2],
      interpolation: 'step',
      wrap: 'repeat',
    });
    for (let lap = -50; lap < 50; lap++) {
      expect(samples(track, [lap * 0.3, lap * 0.3 + 0.0999999, lap * 0.3 + 0.1])).toEqual([
        0, 0, 1,
      ]);
    }
  });

  test.each(['clamp', 'repeat', 'ping-pong'])('one key holds for ever under %s', (wrap) => {
    expect(samples(scalar({ times: [0], values: [7], wrap }), [-1, 0, 1e300])).toEqual([7, 7, 7]);
  });

  test('uneven keys are all found', () => {
    const times = Array.from({ length: 100 }, (_, i) => i * i);
    const track = scalar({ times, values: times.map(Math.sqrt) });
    for (let i = 0; i < 99; i++) expect(sampleScalar(track, i * i + i + 0.5)).toBe(i + 0.5);
  });

  test('cubic keys trace a cubic exactly, with tangents scaled by the interval', () => {
    const times = [0.5, 1, 4];
    const values = times.flatMap((t) => [3 * t * t, t ** 3, 3 * t * t]);
    const track = scalar({ times, values, interpolation: 'cubic' });
    expectClose(samples(track, [0, 0.7, 1, 2.2, 5]), [0.125, 0.343, 1, 10.648, 64]);
  });

  test('keys are copied, and `out` is filled and returned', () => {
    const values = [0, 0, 0, 2, 4, 6];
    const track = createTrack({ type: 'vec3', times: [0, 1], values });
    values.fill(9);
    const out = new Float32Array(3);
    expect(sampleVec3(track, 0.5, out)).toBe(out);
    expect([...out]).toEqual([1, 2, 3]);
  });

  test.each([
    [{ times: [], values: [] }, 'times.length'],
    [{ times: [-1, 2, 4] }, 'times[0]'],
    [{ times: [1, 1, 4] }, 'times[1]'],
    [{ times: [1, 2, Infinity] }, 'times[2]'],
    [{ values: [1, NaN, 3] }, 'values[1]'],
    [{ interpolation: 'cubic' }, 'values'],
    [{ type: 'vec2' }, 'type'],
    [{ wrap: 'loop' }, 'wrap'],
    [{ type: 'quat', times: [0], values: [0, 0, 0, 0] }, 'key 0'],
  ])('%j is refused', (options, message) => {
    expect(() => scalar(options)).toThrow(message);
  });

  test('sampling the wrong type, or at no time, is refused', () => {
    expect(() => sampleVec3(scalar(), 0)).toThrow(TypeError);
    expect(() => sampleScalar(scalar(), NaN)).toThrow('sampleScalar: time');
  });
});

describe('rotations', () => {
  const between = (values, interpolation) =>
    createTrack({ type: 'quat', times: [0, 1], values, interpolation });

  test('linear keys are normalised and follow the slerp of three.js', () => {
    const part = fc.integer({ min: -9, max: 9 });
    const key = fc.tuple(part, part, part, part).filter((q) => q.some(Boolean));
    const follows = (a, b, percent) => {
      const [from, to] = [a, b].map((q) => new Quaternion(...q).normalize());
      fc.pre(Math.abs(from.dot(to)) > 1e-9 && Math.abs(from.dot(to)) < 0.999);
      expectClose(
        sampleQuat(between([...a, ...b]), percent / 100),
        from.slerp(to, percent / 100).toArray(),
        1e-10,
      );
    };
    fc.assert(fc.property(key, key, fc.nat(99), follows), { seed: 1, numRuns: 1000 });
  });

  test('equal, opposite and nearly equal keys stay finite and of unit length', () => {
    const q = yaw(1);
    expectClose(sampleQuat(between([...q, ...q]), 0.3), q);
    expectClose(sampleQuat(between([...q, ...q.map((n) => -n)]), 0.5), q);
    expectClose(sampleQuat(between([...q, ...yaw(1 + 2e-8)]), 0.5), yaw(1 + 1e-8), 1e-14);
  });

  test('cubic keys go by component with no sign flip, even through zero', () => {
    const flat = [0, 0, 0, 0];
    const cubic = (a, b) => between([...flat, ...a, ...flat, ...flat, ...b, ...flat], 'cubic');
    expectClose(sampleQuat(cubic([0, 0, 0, 5], yaw(5)), 0.5), yaw(2.5));
    expectClose(sampleQuat(cubic([0, 0, 0, 1], [0, 0, 0, -1]), 0.5), [0, 0, 0, 1]);
  });
});

describe('easing', () => {
  test.each([
    ['quad', 0.25],
    ['cubic', 0.125],
    ['quart', 0.0625],
    ['quint', 0.03125],
    ['sine', 1 - Math.SQRT1_2],
    ['expo', 1 / 32],
    ['circ', 1 - Math.sqrt(0.75)],
    ['back', -0.0876975],
    ['elastic', -1 / 64],
    ['bounce', 0.234375],
  ])('%s has its known middle in all three forms, and exact ends', (family, middle) => {
    const forms = ['in', 'out', 'in-out'].map((form) => `${family}-${form}`);
    const values = [
      ease(forms[0], 0.5),
      ease(forms[1], 0.5),
      ease(forms[2], 0.25),
      ease(forms[2], 0.75),
    ];
    expectClose(values, [middle, 1 - middle, middle / 2, 1 - middle / 2]);
    for (const name of forms) expect([-1, 0, 1, 2].map((t) => ease(name, t))).toEqual([0, 0, 1, 1]);
  });

  test('control points give the Bézier curve of CSS', () => {
    expect(ease([1 / 3, 0, 2 / 3, 1], 0.2)).toBeCloseTo(0.104, 10);
    expect(ease('smooth-step', 0.2)).toBeCloseTo(0.104, 12);
    expect(ease([0.25, 0.1, 0.25, 1], 0.5)).toBeCloseTo(0.8024, 4);
  });

  test.each([['toString'], [[2, 0, 0, 1]], [null]])('%j is no easing', (easing) => {
    expect(() => ease(easing, 0.5)).toThrow('ease: easing');
  });
});
