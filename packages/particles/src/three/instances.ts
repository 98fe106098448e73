import type { Vec3 } from '@hillock/core';
import { vec3 } from 'gl-matrix';
import {
  BufferAttribute,
  DynamicDrawUsage,
  InstancedBufferAttribute,
  InstancedBufferGeometry,
  Sphere,
} from 'three';
import { getParticleVelocity } from '../pool/queries';
import type { Particles } from '../pool/state';
import type { Settings } from './settings';

/** One quad, and an attribute for each of the pool's arrays. */
export interface Instances {
  readonly settings: Settings;
  readonly geometry: InstancedBufferGeometry;
  /** What the attributes hold, in the order of drawing. */
  readonly drawn: Readonly<Record<ArrayName, Float32Array>>;
  /** Each attribute, and the array that it shows. Unless the particles are sorted, it holds that one. */
  readonly sources: ReadonlyMap<BufferAttribute, Float32Array>;
  /** In the pool's order. It is empty unless particles are stretched. */
  readonly velocities: Float32Array;
}

type ArrayName = 'positions' | 'colors' | 'sizes' | 'rotations' | 'frames' | 'velocities';

export function createInstances(particles: Particles, settings: Settings): Instances {
  const { sort, stretch } = settings;
  const geometry = new InstancedBufferGeometry();
  const corners = Float32Array.of(-0.5, -0.5, 0, 0.5, -0.5, 0, 0.5, 0.5, 0, -0.5, 0.5, 0);
  geometry.setAttribute('position', new BufferAttribute(corners, 3));
  geometry.setIndex([0, 1, 2, 0, 2, 3]);
  geometry.boundingSphere = new Sphere();
  geometry.instanceCount = 0;

  const sources = new Map<BufferAttribute, Float32Array>();
  function addChannel(name: string, source: Float32Array): Float32Array {
    const array = sort ? new Float32Array(source.length) : source;
    const attribute = new InstancedBufferAttribute(array, source.length / particles.capacity);
    geometry.setAttribute(name, attribute.setUsage(DynamicDrawUsage));
    sources.set(attribute, source);
    return array;
  }
  const velocities = new Float32Array(stretch > 0 ? particles.capacity * 3 : 0);
  const drawn = {
    positions: addChannel('particlePosition', particles.positions),
    colors: addChannel('particleColor', particles.colors),
    sizes: addChannel('particleSize', particles.sizes),
    rotations: addChannel('particleRotation', particles.rotations),
    frames: addChannel('particleFrame', particles.frames),
    velocities: stretch > 0 ? addChannel('particleVelocity', velocities) : velocities,
  };
  return { settings, geometry, drawn, sources, velocities };
}

/** Writes the velocity of every particle, and returns the greatest speed. */
export function readVelocities(particles: Particles, out: Float32Array): number {
  const velocity: Vec3 = [0, 0, 0];
  let greatest = 0;
  for (let i = 0; i < particles.count; i++) {
    getParticleVelocity(particles, i, velocity);
    for (let k = 0; k < 3; k++) out[i * 3 + k] = velocity[k];
    greatest = Math.max(greatest, vec3.squaredLength(velocity));
  }
  return Math.sqrt(greatest);
}

/** Has three send the live particles to the GPU, in `order` when there is one. */
export function upload({ sources }: Instances, count: number, order?: Uint32Array): void {
  for (const [attribute, source] of sources) {
    const { array, itemSize } = attribute;
    for (let i = 0; order && i < count; i++) {
      for (let k = 0; k < itemSize; k++) array[i * itemSize + k] = source[order[i] * itemSize + k];
    }
    markChanged(attribute, count);
  }
}

export function markChanged(attribute: BufferAttribute, count: number): void {
  attribute.updateRanges[0] = { start: 0, count: count * attribute.itemSize };
  attribute.needsUpdate = true;
}
