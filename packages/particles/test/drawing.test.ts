import {
  createParticles,
  getParticleBounds,
  getParticleVelocity,
  sortParticles,
  spawnParticle,
} from '@hillock/particles';
import fc from 'fast-check';
import { vec3 } from 'gl-matrix';
import { expect, test } from 'vitest';
import { expectNear } from './inspect';

function poolOf(positions, options = {}) {
  const particles = createParticles({ capacity: positions.length + 1 });
  for (const position of positions) spawnParticle(particles, { position, lifetime: 1, ...options });
  return particles;
}

test('the bounds hold every quad however it is turned', () => {
  const out = { min: [0, 0, 0], max: [0, 0, 0] };
  const particles = poolOf(
    [
      [1, 2, 3],
      [-4, 5, 3],
    ],
    { startSize: Math.SQRT2 },
  );
  expect(getParticleBounds(particles, out)).toBe(out);
  expectNear([...out.min, ...out.max], [-5, 1, 2, 2, 6, 4]);
});

test('an empty pool has empty bounds', () => {
  expect(getParticleBounds(poolOf([]))).toEqual({
    min: [Infinity, Infinity, Infinity],
    max: [-Infinity, -Infinity, -Infinity],
  });
});

test('the order runs from back to front, by distance or by depth, and leaves the pool alone', () => {
  const coordinate = fc.integer({ min: -4000, max: 4000 }).map((n) => n / 8);
  const point = fc.tuple(coordinate, coordinate, coordinate);
  const points = fc.array(point, { maxLength: 200, size: 'max' });
  const check = fc.property(
    points,
    point,
    fc.option(point, { nil: undefined, freq: 2 }),
    (positions, eye, forward) => {
      const depths = positions.map((position) => {
        const offset = vec3.subtract([], position, eye);
        return Math.fround(vec3.dot(offset, forward ?? offset));
      });
      const particles = poolOf(positions);
      const order = sortParticles(particles, eye, forward).subarray(0, particles.count);
      expect([...order]).toEqual([...positions.keys()].sort((a, b) => depths[b] - depths[a]));
      expect([...particles.positions.subarray(0, positions.length * 3)]).toEqual(positions.flat());
    },
  );
  fc.assert(check, { seed: 3 });
});

test('only a live particle has a velocity', () => {
  const particles = poolOf([[0, 0, 0]], { velocity: [1, 2, 3] });
  expect(getParticleVelocity(particles, 0, new Float32Array(3))).toEqual(Float32Array.of(1, 2, 3));
  expect(() => getParticleVelocity(particles, 1)).toThrow(RangeError);
});
