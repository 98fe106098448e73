import {
  createEmitter,
  createParticles,
  getParticleVelocity,
  stepEmitter,
  stepParticles,
} from '@hillock/particles';
import { expect } from 'vitest';

/** The live particles as objects, in the order they were spawned. */
export function list(particles) {
  return Array.from({ length: particles.count }, (_, i) => ({
    id: particles.ids[i],
    age: particles.ages[i],
    position: [...particles.positions.subarray(i * 3, i * 3 + 3)],
    velocity: getParticleVelocity(particles, i),
    color: [...particles.colors.subarray(i * 4, i * 4 + 4)],
    size: particles.sizes[i],
    rotation: particles.rotations[i],
    frame: particles.frames[i],
  })).sort((a, b) => a.id - b.id);
}

/** An emitter and its pool, with `run(seconds, steps)` to step both. */
export function play(options, capacity = 1000) {
  const particles = createParticles({ capacity });
  const emitter = createEmitter(options);
  function run(seconds, steps = 1) {
    for (let i = 0; i < steps; i++) {
      stepParticles(particles, seconds / steps);
      stepEmitter(emitter, particles, seconds / steps);
    }
    return list(particles);
  }
  return { particles, emitter, run };
}

export function expectNear(actual, expected, digits = 5) {
  expect(actual).toEqual(expected.map((value) => expect.closeTo(value, digits)));
}

export function mean(values) {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
