import {
  aimEmitter,
  clearParticles,
  createEffect,
  createEmitter,
  createParticles,
  explosionPreset,
  getParticleBounds,
  moveEmitter,
  type ParticleOptions,
  setEmitterRate,
  snowSprayPreset,
  sortParticles,
  sparksPreset,
  spawnBurst,
  spawnParticle,
  stepEmitter,
  stepParticles,
} from '@hillock/particles';
import { bytesPerCall } from '../measure';
import { report } from '../report';
import { createFountain, DT } from './fountain';

/** Games mix whole numbers, fractions and typed arrays, and that is when engines start to box. */
const POINTS = [[1, 2, 3], [0.5, 1.5, 2.5], Float32Array.of(0.25, 0.5, 4)];
const COLORS = [[1, 1, 0, 1], [0.5, 0.25, 0.1, 0.9], Float32Array.of(0.2, 0.4, 0.6, 0.8)];

export function reportAllocation(): void {
  const works = {
    'a frame of a fountain': createFountain(500).frame,
    'a frame of a moving emitter with drag and a gradient': createSpray(),
    'a frame with turbulence and a floor': createFountain(500, {
      turbulence: { strength: 0.3 },
      planes: [{ normal: [0, 0, 1] }],
    }).frame,
    'a frame in local space': createFountain(500, { space: 'local' }).frame,
    spawnParticle: createSpawner({}),
    'spawnParticle with drag and spin': createSpawner({ drag: 0.5, spin: 1.5, rotation: 0.1 }),
    spawnBurst: createBurster(),
    'bounds and back-to-front order': createQueries(),
  };
  // The first measurement in a process also counts a little of its own warming up.
  bytesPerCall(() => {});
  for (const [label, work] of Object.entries(works)) {
    for (let i = 0; i < 20_000; i++) work();
    // A number that the engine boxes to pass it to spawnParticle is not a frame's garbage.
    const goal = label.startsWith('spawnParticle') ? {} : { atMost: 0 };
    report(`Allocated by ${label}`, bytesPerCall(work), 'B', goal);
  }
}

function createSpray(): () => void {
  const particles = createParticles({ capacity: 500 });
  const emitter = createEmitter(snowSprayPreset);
  let turn = 0;
  return () => {
    turn = (turn + 1) % 3;
    moveEmitter(emitter, POINTS[turn]);
    aimEmitter(emitter, POINTS[turn]);
    setEmitterRate(emitter, 100 + turn * 100);
    stepParticles(particles, DT);
    stepEmitter(emitter, particles, DT);
  };
}

function createSpawner(extras: Partial<ParticleOptions>): () => void {
  const particles = createParticles({ capacity: 1000 });
  const options: ParticleOptions = {
    position: POINTS[0],
    lifetime: 0.5,
    startSize: 0.5,
    ...extras,
  };
  let turn = 0;
  return () => {
    if (particles.dropped > 10) clearParticles(particles);
    turn = (turn + 1) % 3;
    options.position = options.velocity = POINTS[turn];
    options.startColor = COLORS[turn];
    options.lifetime = 0.5 + turn;
    spawnParticle(particles, options);
  };
}

function createBurster(): () => void {
  const particles = createParticles({ capacity: 1000 });
  const effects = [sparksPreset, explosionPreset, snowSprayPreset].map(createEffect);
  const options = { position: POINTS[0], direction: POINTS[0], tint: COLORS[0], scale: 0.5 };
  let turn = 0;
  return () => {
    if (particles.dropped > 0) clearParticles(particles);
    turn = (turn + 1) % 3;
    options.position = options.direction = POINTS[turn];
    options.tint = COLORS[turn];
    spawnBurst(particles, effects[turn], options);
  };
}

function createQueries(): () => void {
  const particles = createParticles({ capacity: 100 });
  spawnBurst(particles, createEffect(explosionPreset), {});
  const bounds = getParticleBounds(particles);
  let turn = 0;
  return () => {
    turn = (turn + 1) % 3;
    getParticleBounds(particles, bounds);
    sortParticles(particles, POINTS[turn], POINTS[turn]);
  };
}
