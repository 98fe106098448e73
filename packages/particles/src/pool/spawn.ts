import { FLICKS_PER_SECOND } from '@hillock/core';
import {
  checkInteger,
  checkKeys,
  checkNumber,
  checkPositive,
  type Keys,
} from '@hillock/core/internal';
import type { ReadonlyVec3, ReadonlyVec4 } from 'gl-matrix';
import { OTHER_NAMES } from '../effect/check';
import { writeColor } from '../effect/color';
import { checkPoint, MAX_MAGNITUDE, MIN_COORDINATE, particlesLimits } from '../limits';
import { Extra, Look, Motion } from './layout';
import { commitParticle, type Particles, type Pool } from './state';
import { NONE } from './traits';
import { updateFrom } from './update';

/** One particle. Nothing here is kept, so one object can serve every spawn. */
export interface ParticleOptions {
  position: ReadonlyVec3;
  /** Seconds, above 0. */
  lifetime: number;
  /** Default: zero. */
  velocity?: ReadonlyVec3;
  /** Default: zero. */
  acceleration?: ReadonlyVec3;
  /** RGBA from 0 to 1, or RGB (opaque). Default: white. */
  startColor?: ReadonlyVec4 | ReadonlyVec3;
  /** Default: `startColor`. */
  endColor?: ReadonlyVec4 | ReadonlyVec3;
  /** Multiplies red, green and blue, past 1 for bloom. Default: 1. */
  intensity?: number;
  /** Default: 1. */
  startSize?: number;
  /** Default: `startSize`. */
  endSize?: number;
  /** Air resistance: left alone, speed falls by a factor of e every 1 / `drag` seconds. Default: 0. */
  drag?: number;
  /** Radians at birth, anticlockwise on screen. Default: 0. */
  rotation?: number;
  /** Radians a second. Default: 0. */
  spin?: number;
  /** The first sprite-sheet cell. Default: 0. */
  frame?: number;
  /** How many cells it plays through. Default: 1. */
  frameCount?: number;
  /** Cells a second, looping. The default, 0, plays them once over the lifetime. */
  frameRate?: number;
}

const FN = 'spawnParticle';
const ZERO: ReadonlyVec3 = [0, 0, 0];
const WHITE: ReadonlyVec4 = [1, 1, 1, 1];

const OPTION_KEYS: Keys<ParticleOptions> = {
  position: true,
  lifetime: true,
  velocity: true,
  acceleration: true,
  startColor: true,
  endColor: true,
  intensity: true,
  startSize: true,
  endSize: true,
  drag: true,
  rotation: true,
  spin: true,
  frame: true,
  frameCount: true,
  frameRate: true,
};

/** Adds a particle, which shows in the arrays at once. A full pool counts it and returns false. */
export function spawnParticle(particles: Particles, options: ParticleOptions): boolean {
  const pool: Pool = particles;
  const i = pool.count;
  checkKeys(FN, 'options', options, OPTION_KEYS, OTHER_NAMES, pool.internal.passedKeys.particle);
  // These write past the last live particle, so a bad value changes nothing that shows.
  writeMotion(pool, i, options);
  writeLooks(pool, i, options);
  const hasExtras = writeExtras(pool, i, options);
  if (i === pool.capacity) {
    pool.dropped++;
    return false;
  }
  if (hasExtras) pool.internal.hasExtras[i] = 1;
  commitParticle(pool);
  updateFrom(pool, i);
  return true;
}

function writeMotion({ internal }: Pool, i: number, options: ParticleOptions): void {
  const { motion } = internal;
  const m = i * Motion.Stride;
  writePoint('position', options.position, motion, m + Motion.Position);
  const lifetime = checkPositive(FN, 'lifetime', options.lifetime);
  motion[m + Motion.Birth] = internal.clock;
  motion[m + Motion.Lifetime] = Math.max(1, Math.round(lifetime * FLICKS_PER_SECOND));
  const { velocity = ZERO, acceleration = ZERO } = options;
  writePoint('velocity', velocity, motion, m + Motion.Velocity);
  writePoint('acceleration', acceleration, motion, m + Motion.Acceleration);
}

function writePoint(name: string, point: ReadonlyVec3, out: Float64Array, at: number): void {
  checkPoint(FN, name, point);
  for (let k = 0; k < 3; k++) out[at + k] = point[k];
}

function writeLooks({ internal }: Pool, i: number, options: ParticleOptions): void {
  const { looks } = internal;
  const l = i * Look.Stride;
  const { startColor = WHITE, endColor = startColor, intensity } = options;
  const { startSize = 1, endSize = startSize } = options;
  writeColor(FN, 'startColor', startColor, looks, l + Look.StartColor);
  writeColor(FN, 'endColor', endColor, looks, l + Look.EndColor);
  looks[l + Look.StartSize] = checkNumber(FN, 'startSize', startSize, 0, MAX_MAGNITUDE);
  looks[l + Look.EndSize] = checkNumber(FN, 'endSize', endSize, 0, MAX_MAGNITUDE);
  if (intensity === undefined) return;
  checkNumber(FN, 'intensity', intensity, 0, MAX_MAGNITUDE);
  for (let k = 0; k < 3; k++) {
    looks[l + Look.StartColor + k] *= intensity;
    looks[l + Look.EndColor + k] *= intensity;
  }
}

/** Returns whether the particle has any. */
function writeExtras({ internal }: Pool, i: number, options: ParticleOptions): boolean {
  const { drag = 0, rotation = 0, spin = 0, frame = 0, frameCount = 1, frameRate = 0 } = options;
  const isStill = drag === 0 && rotation === 0 && spin === 0;
  if (isStill && frame === 0 && frameCount === 1 && frameRate === 0) return false;

  const { extras } = internal;
  const { frames } = particlesLimits;
  const e = i * Extra.Stride;
  extras[e + Extra.Drag] = checkNumber(FN, 'drag', drag, 0, MAX_MAGNITUDE);
  extras[e + Extra.Rotation] = checkNumber(FN, 'rotation', rotation, MIN_COORDINATE, MAX_MAGNITUDE);
  extras[e + Extra.Spin] = checkNumber(FN, 'spin', spin, MIN_COORDINATE, MAX_MAGNITUDE);
  extras[e + Extra.Frame] = checkInteger(FN, 'frame', frame, 0, frames);
  extras[e + Extra.FrameCount] = checkInteger(FN, 'frameCount', frameCount, 1, frames);
  extras[e + Extra.FrameRate] = checkNumber(FN, 'frameRate', frameRate, 0, MAX_MAGNITUDE);
  extras[e + Extra.Traits] = NONE;
  extras[e + Extra.PathStart] = 0;
  return true;
}
