import type { Vec3 } from '@hillock/core';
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
  readonly geometry: InstancedBufferGeometry;
  readonly channels: readonly Channel[];
  /** Only when particles are stretched. */
  readonly velocities: Float32Array | undefined;
  readonly velocity: Vec3;
}

interface Channel {
  readonly source: Float32Array;
  /** Its array is `source` itself unless the particles are sorted. */
  readonly attribute: InstancedBufferAttribute;
  readonly range: { start: number; count: number };
}

export function createInstances(particles: Particles, { sort, stretch }: Settings): Instances {
  const geometry = new InstancedBufferGeometry();
  const corners = Float32Array.of(-0.5, -0.5, 0, 0.5, -0.5, 0, 0.5, 0.5, 0, -0.5, 0.5, 0);
  geometry.setAttribute('position', new BufferAttribute(corners, 3));
  geometry.setIndex([0, 1, 2, 0, 2, 3]);
  geometry.boundingSphere = new Sphere();
  geometry.instanceCount = 0;

  const velocities = stretch > 0 ? new Float32Array(particles.capacity * 3) : undefined;
  const sources = {
    particlePosition: particles.positions,
    particleColor: particles.colors,
    particleSize: particles.sizes,
    particleRotation: particles.rotations,
    particleFrame: particles.frames,
    ...(velocities && { particleVelocity: velocities }),
  };
  const channels = Object.entries(sources).map(([name, source]) => {
    const array = sort ? new Float32Array(source.length) : source;
    const attribute = new InstancedBufferAttribute(array, source.length / particles.capacity);
    geometry.setAttribute(name, attribute.setUsage(DynamicDrawUsage));
    return { source, attribute, range: { start: 0, count: 0 } };
  });
  return { geometry, channels, velocities, velocity: [0, 0, 0] };
}

/** Fills `velocities`, if there are any, and returns the greatest speed. */
export function readVelocities({ velocities, velocity }: Instances, particles: Particles): number {
  if (!velocities) return 0;
  let greatest = 0;
  for (let i = 0; i < particles.count; i++) {
    getParticleVelocity(particles, i, velocity);
    let squared = 0;
    for (let k = 0; k < 3; k++) {
      velocities[i * 3 + k] = velocity[k];
      squared += velocity[k] * velocity[k];
    }
    greatest = Math.max(greatest, squared);
  }
  return Math.sqrt(greatest);
}

/** The array of one attribute, in the order of drawing. */
export function arrayOf({ geometry }: Instances, name: string): Float32Array {
  return geometry.getAttribute(name).array as Float32Array;
}

/** Has three send the live particles to the GPU, in `order` when there is one. */
export function upload({ channels }: Instances, count: number, order?: Uint32Array): void {
  for (const { source, attribute, range } of channels) {
    const { array, itemSize } = attribute;
    for (let i = 0; order && i < count; i++) {
      for (let k = 0; k < itemSize; k++) array[i * itemSize + k] = source[order[i] * itemSize + k];
    }
    range.count = count * itemSize;
    attribute.updateRanges[0] = range;
    attribute.needsUpdate = true;
  }
}
