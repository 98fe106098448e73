import { FLICKS_PER_SECOND } from '@hillock/core';
import {
  checkInteger,
  checkNumber,
  checkObject,
  checkPositive,
  checkVector,
} from '@hillock/core/internal';
import type { ReadonlyVec3, ReadonlyVec4 } from 'gl-matrix';
import {
  ACCELERATION,
  BIRTH,
  CURVES,
  DRAG,
  END_COLOR,
  END_SIZE,
  EXTRA_STRIDE,
  FRAME,
  FRAME_COUNT,
  FRAME_RATE,
  LIFETIME,
  LOOK_STRIDE,
  MOTION_STRIDE,
  POSITION,
  ROTATION,
  SPIN,
  START_COLOR,
  START_SIZE,
  VELOCITY,
} from './layout';
import { MAX_FRAMES, MAX_MAGNITUDE } from './limits';
import { admit, type Particles, type Pool } from './pool';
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
  /** RGBA from 0 to 1. Default: white. */
  startColor?: ReadonlyVec4;
  /** Default: `startColor`. */
  endColor?: ReadonlyVec4;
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

// The scratch array holds the three records end to end.
const LOOKS = 11;
const EXTRAS = 21;

/** Adds a particle, which shows in the arrays at once. A full pool counts it and returns false. */
export function spawnParticle(particles: Particles, options: ParticleOptions): boolean {
  const pool: Pool = particles;
  const { clock, scratch, motion, looks, hasExtras, extras } = pool.internal;
  checkObject(FN, 'options', options);
  stageMotion(scratch, options);
  stageLooks(scratch, options);
  const isPlain = !stageExtras(scratch, options);

  const i = pool.count;
  if (i === pool.capacity) {
    pool.dropped++;
    return false;
  }
  scratch[BIRTH] = clock;
  for (let k = 0; k < MOTION_STRIDE; k++) motion[i * MOTION_STRIDE + k] = scratch[k];
  for (let k = 0; k < LOOK_STRIDE; k++) looks[i * LOOK_STRIDE + k] = scratch[LOOKS + k];
  if (!isPlain) {
    hasExtras[i] = 1;
    for (let k = 0; k < EXTRA_STRIDE; k++) extras[i * EXTRA_STRIDE + k] = scratch[EXTRAS + k];
  }
  admit(pool);
  updateFrom(pool, i);
  return true;
}

// Scalars are tested in place, and core's checks only word the error: handing a fraction to a call
// that is not inlined would allocate.

function stageMotion(scratch: Float64Array, options: ParticleOptions): void {
  const { position, lifetime, velocity, acceleration } = options;
  stageVector(scratch, POSITION, 'position', position);
  if (!(Number.isFinite(lifetime) && lifetime > 0)) checkPositive(FN, 'lifetime', lifetime);
  scratch[LIFETIME] = Math.max(1, Math.round(lifetime * FLICKS_PER_SECOND));
  for (let k = 0; k < 3; k++) scratch[VELOCITY + k] = scratch[ACCELERATION + k] = 0;
  if (velocity !== undefined) stageVector(scratch, VELOCITY, 'velocity', velocity);
  if (acceleration !== undefined) stageVector(scratch, ACCELERATION, 'acceleration', acceleration);
}

function stageVector(scratch: Float64Array, at: number, name: string, value: ReadonlyVec3): void {
  checkVector(FN, name, value, 3, -MAX_MAGNITUDE, MAX_MAGNITUDE);
  for (let k = 0; k < 3; k++) scratch[at + k] = value[k];
}

function stageLooks(scratch: Float64Array, options: ParticleOptions): void {
  const { startColor, endColor = startColor, startSize, endSize } = options;
  stageColor(scratch, LOOKS + START_COLOR, 'startColor', startColor);
  stageColor(scratch, LOOKS + END_COLOR, 'endColor', endColor);
  scratch[LOOKS + START_SIZE] = 1;
  if (startSize !== undefined) stageNumber(scratch, LOOKS + START_SIZE, 'startSize', startSize, 0);
  scratch[LOOKS + END_SIZE] = scratch[LOOKS + START_SIZE];
  if (endSize !== undefined) stageNumber(scratch, LOOKS + END_SIZE, 'endSize', endSize, 0);
}

function stageColor(scratch: Float64Array, at: number, name: string, value?: ReadonlyVec4): void {
  if (value === undefined) {
    for (let k = 0; k < 4; k++) scratch[at + k] = 1;
    return;
  }
  checkVector(FN, name, value, 4, 0, 1);
  for (let k = 0; k < 4; k++) scratch[at + k] = value[k];
}

/** Returns whether the particle has any. */
function stageExtras(scratch: Float64Array, options: ParticleOptions): boolean {
  const { drag = 0, rotation = 0, spin = 0, frame = 0, frameCount = 1, frameRate = 0 } = options;
  const isStill = drag === 0 && rotation === 0 && spin === 0;
  if (isStill && frame === 0 && frameCount === 1 && frameRate === 0) return false;

  stageNumber(scratch, EXTRAS + DRAG, 'drag', drag, 0);
  stageNumber(scratch, EXTRAS + ROTATION, 'rotation', rotation, -MAX_MAGNITUDE);
  stageNumber(scratch, EXTRAS + SPIN, 'spin', spin, -MAX_MAGNITUDE);
  stageNumber(scratch, EXTRAS + FRAME_RATE, 'frameRate', frameRate, 0);
  scratch[EXTRAS + FRAME] = checkInteger(FN, 'frame', frame, 0, MAX_FRAMES);
  scratch[EXTRAS + FRAME_COUNT] = checkInteger(FN, 'frameCount', frameCount, 1, MAX_FRAMES);
  scratch[EXTRAS + CURVES] = -1;
  return true;
}

function stageNumber(to: Float64Array, at: number, name: string, value: number, min: number): void {
  if (!(Number.isFinite(value) && value >= min && value <= MAX_MAGNITUDE)) {
    checkNumber(FN, name, value, min, MAX_MAGNITUDE);
  }
  to[at] = value;
}
