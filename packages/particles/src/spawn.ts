import { FLICKS_PER_SECOND } from '@hillock/core';
import { checkInteger, checkNumber, checkObject, checkPositive } from '@hillock/core/internal';
import type { ReadonlyVec3, ReadonlyVec4 } from 'gl-matrix';
import { writeColor } from './color';
import { checkPoint } from './launch';
import { Extra, Look, Motion } from './layout';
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
  /** RGBA from 0 to 1, or RGB (opaque). Default: white. */
  startColor?: ReadonlyVec4 | ReadonlyVec3;
  /** Default: `startColor`. */
  endColor?: ReadonlyVec4 | ReadonlyVec3;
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
const WHITE: ReadonlyVec4 = [1, 1, 1, 1];

/** The scratch array holds the three records end to end. */
enum Staged {
  Looks = 11,
  Extras = 21,
}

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
  scratch[Motion.Birth] = clock;
  for (let k = 0; k < Motion.Stride; k++) motion[i * Motion.Stride + k] = scratch[k];
  for (let k = 0; k < Look.Stride; k++) looks[i * Look.Stride + k] = scratch[Staged.Looks + k];
  if (!isPlain) {
    hasExtras[i] = 1;
    for (let k = 0; k < Extra.Stride; k++) {
      extras[i * Extra.Stride + k] = scratch[Staged.Extras + k];
    }
  }
  admit(pool);
  updateFrom(pool, i);
  return true;
}

// Engines put a fraction on the heap to hand it to a call that is not inlined, or to read it from a
// field that some callers leave out. So scalars are found with `in` and tested in place, and core's
// checks only word the error.

function stageMotion(scratch: Float64Array, options: ParticleOptions): void {
  const { position, lifetime, velocity, acceleration } = options;
  stageVector(scratch, Motion.Position, 'position', position);
  if (!(Number.isFinite(lifetime) && lifetime > 0)) checkPositive(FN, 'lifetime', lifetime);
  scratch[Motion.Lifetime] = Math.max(1, Math.round(lifetime * FLICKS_PER_SECOND));
  for (let k = 0; k < 3; k++) scratch[Motion.Velocity + k] = scratch[Motion.Acceleration + k] = 0;
  if (velocity !== undefined) stageVector(scratch, Motion.Velocity, 'velocity', velocity);
  if (acceleration !== undefined) {
    stageVector(scratch, Motion.Acceleration, 'acceleration', acceleration);
  }
}

function stageVector(scratch: Float64Array, at: number, name: string, value: ReadonlyVec3): void {
  checkPoint(FN, name, value);
  for (let k = 0; k < 3; k++) scratch[at + k] = value[k];
}

function stageLooks(scratch: Float64Array, options: ParticleOptions): void {
  const { startColor = WHITE, endColor = startColor } = options;
  const startSize =
    'startSize' in options && options.startSize !== undefined ? options.startSize : 1;
  const endSize =
    'endSize' in options && options.endSize !== undefined ? options.endSize : startSize;
  writeColor(FN, 'startColor', startColor, scratch, Staged.Looks + Look.StartColor);
  writeColor(FN, 'endColor', endColor, scratch, Staged.Looks + Look.EndColor);
  const isSound =
    Number.isFinite(startSize) &&
    Number.isFinite(endSize) &&
    Math.min(startSize, endSize) >= 0 &&
    Math.max(startSize, endSize) <= MAX_MAGNITUDE;
  if (!isSound) rejectSizes(options);
  scratch[Staged.Looks + Look.StartSize] = startSize;
  scratch[Staged.Looks + Look.EndSize] = endSize;
}

/** Returns whether the particle has any. */
function stageExtras(scratch: Float64Array, options: ParticleOptions): boolean {
  const { frame = 0, frameCount = 1 } = options;
  const drag = 'drag' in options && options.drag !== undefined ? options.drag : 0;
  const rotation = 'rotation' in options && options.rotation !== undefined ? options.rotation : 0;
  const spin = 'spin' in options && options.spin !== undefined ? options.spin : 0;
  const frameRate =
    'frameRate' in options && options.frameRate !== undefined ? options.frameRate : 0;
  const isStill = drag === 0 && rotation === 0 && spin === 0;
  if (isStill && frame === 0 && frameCount === 1 && frameRate === 0) return false;

  const isSound =
    Number.isFinite(drag) &&
    Number.isFinite(frameRate) &&
    Number.isFinite(rotation) &&
    Number.isFinite(spin) &&
    Math.min(drag, frameRate) >= 0 &&
    Math.max(drag, frameRate, Math.abs(rotation), Math.abs(spin)) <= MAX_MAGNITUDE;
  if (!isSound) rejectExtras(options);
  checkInteger(FN, 'frame', frame, 0, MAX_FRAMES);
  checkInteger(FN, 'frameCount', frameCount, 1, MAX_FRAMES);
  scratch[Staged.Extras + Extra.Drag] = drag;
  scratch[Staged.Extras + Extra.Rotation] = rotation;
  scratch[Staged.Extras + Extra.Spin] = spin;
  scratch[Staged.Extras + Extra.FrameRate] = frameRate;
  scratch[Staged.Extras + Extra.Frame] = frame;
  scratch[Staged.Extras + Extra.FrameCount] = frameCount;
  scratch[Staged.Extras + Extra.Curves] = -1;
  return true;
}

function rejectSizes({ startSize = 1, endSize = startSize }: ParticleOptions): void {
  rejectAmount('startSize', startSize);
  rejectAmount('endSize', endSize);
}

function rejectExtras({ drag = 0, frameRate = 0, rotation = 0, spin = 0 }: ParticleOptions): void {
  rejectAmount('drag', drag);
  rejectAmount('frameRate', frameRate);
  checkNumber(FN, 'rotation', rotation, -MAX_MAGNITUDE, MAX_MAGNITUDE);
  checkNumber(FN, 'spin', spin, -MAX_MAGNITUDE, MAX_MAGNITUDE);
}

function rejectAmount(name: string, value: number): void {
  checkNumber(FN, name, value, 0, MAX_MAGNITUDE);
}
