import { checkInteger, checkVector } from '@hillock/core/internal';

export const MAX_COORDINATE = 1e8;
export const MAX_SPEED = 1e9;
export const MAX_COUNT = 1e6;
export const MIN_BODY_SIZE = 1e-3;
export const MAX_BODY_SIZE = 1e4;
export const MAX_TRIANGLES = 5e6;
export const MAX_SPIN = 1e4;

/** A level's ticks count up to this, and then start again from 0. */
export const LAST_TICK = 0x3fffffff;

/** Shapes that overlap by less than this many metres only touch, so rounding never catches a body. */
export const TOUCH = 5e-7;

/** Arguments past these are refused. What reaches one while it moves is held at it. */
export const physicsLimits: {
  /** Metres from the origin on each axis, and the largest size of a box. */
  readonly coordinate: number;
  /** m/s on each axis. */
  readonly speed: number;
  /** Boxes in a level, and as many again in its scenery. */
  readonly boxes: number;
  /** In one mesh. */
  readonly triangles: number;
  /** Radians a second. */
  readonly spin: number;
  /** The most that a pool can be made to hold. */
  readonly projectiles: number;
  readonly minBodySize: number;
  readonly maxBodySize: number;
} = /* @__PURE__ */ Object.freeze({
  coordinate: MAX_COORDINATE,
  speed: MAX_SPEED,
  boxes: MAX_COUNT,
  triangles: MAX_TRIANGLES,
  spin: MAX_SPIN,
  projectiles: MAX_COUNT,
  minBodySize: MIN_BODY_SIZE,
  maxBodySize: MAX_BODY_SIZE,
});

// Written out, because a bundler keeps any top-level object that it has to compute.
export const POINT_FIELD = { type: 'vec3', min: -1e8, max: 1e8 } as const;
export const VELOCITY_FIELD = { type: 'vec3', min: -1e9, max: 1e9 } as const;

export function checkPoint(fn: string, name: string, point: ArrayLike<number>): void {
  if (!isWithin(point, MAX_COORDINATE))
    checkVector(fn, name, point, 3, -MAX_COORDINATE, MAX_COORDINATE);
}

export function checkVelocity(fn: string, name: string, velocity: ArrayLike<number>): void {
  if (!isWithin(velocity, MAX_SPEED)) checkVector(fn, name, velocity, 3, -MAX_SPEED, MAX_SPEED);
}

/** A set of 32 layers, signed or not, as the signed number that JavaScript's bit operators give. */
export function checkLayers(fn: string, name: string, bits: number): number {
  if (typeof bits === 'number' && (bits | 0) === bits) return bits | 0;
  return checkInteger(fn, name, bits, -0x80000000, 0xffffffff) | 0;
}

/** The quick way to pass a vector. The shared check sees every kind of array, and is slower. */
export function isWithin(v: ArrayLike<number>, limit: number): boolean {
  return (
    v?.length === 3 &&
    typeof v[0] === 'number' &&
    typeof v[1] === 'number' &&
    typeof v[2] === 'number' &&
    Math.abs(v[0]) + Math.abs(v[1]) + Math.abs(v[2]) <= limit
  );
}
