import {
  createEmitter,
  createParticles,
  type EffectOptions,
  spawnParticle,
  stepEmitter,
  stepParticles,
} from '@hillock/particles';
import { MeshBasicMaterial, Scene } from 'three';
import * as quarks from 'three.quarks';

export const DT = 1 / 60;
const LIFETIME = [0.5, 1.5] as const;
const SPEED = [4, 8] as const;
const ANGLE = 0.4;
const RADIUS = 0.5;
const GRAVITY = 9.8;

/** The arrays that a renderer would upload. */
export interface Drawn {
  count: number;
  positions: ArrayLike<number>;
  colors: ArrayLike<number>;
  sizes: ArrayLike<number>;
  sizeStride: number;
}

export interface Fountain {
  frame(): void;
  drawn(): Drawn;
}

/** A fountain along z that keeps `live` particles in the air. */
export function createFountain(live: number, extras: Partial<EffectOptions> = {}): Fountain {
  const particles = createParticles({ capacity: Math.ceil(live * 1.05) });
  const emitter = createEmitter({
    rate: live,
    lifetime: LIFETIME,
    speed: SPEED,
    shape: { type: 'cone', angle: ANGLE, radius: RADIUS },
    direction: [0, 0, 1],
    acceleration: [0, 0, -GRAVITY],
    startColor: [1, 0.8, 0.2, 1],
    endColor: [1, 0.1, 0, 0],
    startSize: 1,
    endSize: 0.25,
    ...extras,
  });
  return settle({
    frame() {
      stepParticles(particles, DT);
      stepEmitter(emitter, particles, DT);
    },
    drawn: () => ({ ...particles, sizeStride: 1 }),
  });
}

/** The same fountain, with each particle worked out here and given to `spawnParticle`. */
export function createSpawnedFountain(live: number): Fountain {
  const particles = createParticles({ capacity: Math.ceil(live * 1.05) });
  const between = ([min, max]: readonly [number, number]): number =>
    min + Math.random() * (max - min);
  let due = 0;
  return settle({
    frame() {
      stepParticles(particles, DT);
      for (due += live * DT; due >= 1; due--) {
        const turn = Math.random() * 2 * Math.PI;
        const out = Math.sqrt(Math.random());
        const speed = between(SPEED);
        const [x, y, lean] = [Math.cos(turn), Math.sin(turn), Math.sin(ANGLE * out)];
        spawnParticle(particles, {
          position: [x * out * RADIUS, y * out * RADIUS, 0],
          velocity: [x * lean * speed, y * lean * speed, Math.cos(ANGLE * out) * speed],
          acceleration: [0, 0, -GRAVITY],
          lifetime: between(LIFETIME),
          startColor: [1, 0.8, 0.2, 1],
          endColor: [1, 0.1, 0, 0],
          startSize: 1,
          endSize: 0.25,
        });
      }
    },
    drawn: () => ({ ...particles, sizeStride: 1 }),
  });
}

/** The same fountain in three.quarks, in world space, which is its faster mode. */
export function createQuarksFountain(live: number): Fountain {
  const { ConstantValue, IntervalValue, Vector3 } = quarks;
  const gradient = new quarks.Gradient(
    [
      [new Vector3(1, 0.8, 0.2), 0],
      [new Vector3(1, 0.1, 0), 1],
    ],
    [
      [1, 0],
      [0, 1],
    ],
  );
  const system = new quarks.ParticleSystem({
    looping: true,
    worldSpace: true,
    emissionOverTime: new ConstantValue(live),
    startLife: new IntervalValue(...LIFETIME),
    startSpeed: new IntervalValue(...SPEED),
    startSize: new ConstantValue(1),
    shape: new quarks.ConeEmitter({ angle: ANGLE, radius: RADIUS }),
    material: new MeshBasicMaterial(),
    behaviors: [
      new quarks.ApplyForce(new Vector3(0, 0, -1), new ConstantValue(GRAVITY)),
      new quarks.ColorOverLife(gradient),
      new quarks.SizeOverLife(
        new quarks.PiecewiseBezier([[new quarks.Bezier(1, 0.75, 0.5, 0.25), 0]]),
      ),
    ],
  });
  const renderer = new quarks.BatchedRenderer();
  new Scene().add(renderer, system.emitter);
  renderer.addSystem(system);
  return settle({
    frame: () => renderer.update(DT),
    drawn() {
      const { offset, color, size } = renderer.batches[0].geometry.attributes;
      const arrays = { positions: offset.array, colors: color.array, sizes: size.array };
      return { count: system.particleNum, ...arrays, sizeStride: size.itemSize };
    },
  });
}

/** Runs until as many die as are born. */
function settle(fountain: Fountain): Fountain {
  for (let time = 0; time < LIFETIME[1]; time += DT) fountain.frame();
  return fountain;
}
