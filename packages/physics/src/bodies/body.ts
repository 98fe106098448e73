import type { Vec3 } from '@hillock/core';
import { checkNumber, checkObject, checkVector, reject } from '@hillock/core/internal';
import type { ReadonlyVec3, vec3 } from 'gl-matrix';
import type { Box, BoxId } from '../level/box';
import {
  checkLayers,
  checkPoint,
  checkVelocity,
  MAX_BODY_SIZE,
  MAX_COORDINATE,
  MAX_SPEED,
  MIN_BODY_SIZE,
} from '../limits';
import type { Nearby } from '../movement/nearby';
import { copy, copyWithin, createBounds, truncate, vector } from '../vectors';

/** What a box is to the body that met it. A ramp too steep to stand on is a wall. */
export type ContactSide = 'ground' | 'ceiling' | 'wall';

/** A box that a body met. The object is reused by the next step. */
export interface Contact {
  readonly side: ContactSide;
  readonly box: BoxId;
  /** Out of the box's surface. */
  readonly normal: Vec3;
}

/** An upright box that moves through a level. */
export interface Body {
  /** The centre of the feet. */
  position: Vec3;
  /** In m/s. It leaves out the motion of whatever carries or pushes the body. */
  velocity: Vec3;
  /** A bit for each layer that the body is in, for other bodies and for projectiles. */
  layers: number;
  /** The layers of the boxes and bodies that it meets. */
  mask: number;
  readonly size: Readonly<Vec3>;
  /** Impulses and pushes from other bodies move a heavier body less. */
  readonly mass: number;
  readonly grounded: boolean;
  /** A moving solid has pinned the body, which is held until the solid stops or moves clear. */
  readonly crushed: boolean;
  /** The boxes that it met in the last step. */
  readonly contacts: readonly Contact[];
  /** The sensors that it is in. */
  readonly sensors: readonly BoxId[];
  /** The sensors that it entered in the last step. One that it flew through is in `exited` too. */
  readonly entered: readonly BoxId[];
  readonly exited: readonly BoxId[];
  /** Not API: it may change in any release. */
  readonly internal: BodyState;
}

/** What `createBody` takes. */
export interface BodyOptions {
  /** The centre of the feet. The origin by default. */
  readonly position?: ReadonlyVec3;
  /** A 1 m cube by default. */
  readonly size?: ReadonlyVec3;
  readonly velocity?: ReadonlyVec3;
  /** 1 by default. */
  readonly mass?: number;
  /** 1 by default. */
  readonly layers?: number;
  /** Every layer by default. */
  readonly mask?: number;
}

export interface BodyState extends Nearby {
  /** The position before the last step. */
  previous: Vec3;
  /** The level's tick when the body last felt its moving boxes. */
  tick: number;
  /** Flicks left in which to jump after leaving the ground, and for an early press to count. */
  coyote: number;
  buffer: number;
  airJumpsUsed: number;
  flags: number;
  /** It has nothing to report from its last move, but for standing on the flat `calmGround`. */
  isCalm: boolean;
  calmGround: Box | null;
  /** Bounds within which a calm body's feet move freely. */
  clearing: number[];
  /** Every contact object made so far. */
  spareContacts: Mutable<Contact>[];
}

export type Mutable<T> = { -readonly [Key in keyof T]: T[Key] };

/** Rising from a jump that letting go can still cut short. */
export const JUMPING = 1;
/** On its way down through a platform. */
export const DROPPING = 2;
/** Held up by something other than ground: another body, or steep slopes on both sides. */
export const RIDING = 4;
/** It began its last step riding, and did not jump. */
export const WAS_RIDING = 8;

/** Creates a body. It belongs to no level: pass one to each step. */
export function createBody(options: BodyOptions = {}): Body {
  const fn = 'createBody';
  checkObject(fn, 'options', options);
  const { position = vector(), size = [1, 1, 1], velocity = vector() } = options;
  const { mass = 1, layers = 1, mask = -1 } = options;
  checkPoint(fn, 'position', position);
  checkVector(fn, 'size', size, 3, MIN_BODY_SIZE, MAX_BODY_SIZE);
  checkVelocity(fn, 'velocity', velocity);
  return {
    position: vector(position),
    velocity: vector(velocity),
    layers: checkLayers(fn, 'layers', layers),
    mask: checkLayers(fn, 'mask', mask),
    size: vector(size),
    mass: checkNumber(fn, 'mass', mass, 1e-6, 1e9),
    grounded: false,
    crushed: false,
    contacts: [],
    sensors: [],
    entered: [],
    exited: [],
    internal: {
      previous: vector(position),
      clearing: createBounds(),
      isCalm: false,
      calmGround: null,
      tick: -1,
      coyote: 0,
      buffer: 0,
      airJumpsUsed: 0,
      flags: 0,
      mask: 0,
      token: null,
      stillEdits: 0,
      restlessEdits: 0,
      stillCount: 0,
      spread: 1,
      region: createBounds(),
      boxes: [],
      spareContacts: [],
    },
  };
}

/** Puts a body somewhere else, through any walls. It keeps its velocity. */
export function teleportBody(body: Body, position: ReadonlyVec3): void {
  checkIsBody('teleportBody', body);
  checkPoint('teleportBody', 'position', position);
  const { internal } = body;
  body.position = copy(body.position, position);
  copy(internal.previous, position);
  internal.coyote = internal.buffer = internal.flags = 0;
  internal.isCalm = false;
  (body as Mutable<Body>).grounded = (body as Mutable<Body>).crushed = false;
  truncate(body.contacts as Contact[], 0);
}

/** Where to draw a body: from before its last step at `alpha` 0 to after it at 1. */
export function interpolateBody<Out extends vec3 = Vec3>(
  body: Body,
  alpha: number,
  out?: Out,
): Out {
  checkBody('interpolateBody', body);
  checkNumber('interpolateBody', 'alpha', alpha, 0, 1);
  const result: vec3 = out ?? vector();
  for (let axis = 0; axis < 3; axis++) {
    const from = body.internal.previous[axis];
    const to = body.position[axis];
    result[axis] = alpha === 1 ? to : from + (to - from) * alpha;
  }
  return result as Out;
}

/** Adds `impulse` divided by the body's mass to its velocity. */
export function applyImpulse(body: Body, impulse: ReadonlyVec3): void {
  checkBody('applyImpulse', body);
  checkVector('applyImpulse', 'impulse', impulse, 3);
  const { velocity, internal } = body;
  for (let axis = 0; axis < 3; axis++) velocity[axis] += impulse[axis] / body.mass;
  copyWithin(velocity, velocity, MAX_SPEED);
  if (impulse[1] > 0) {
    // A launch is not a jump: letting go must not cut it short, nor a late press replace it.
    internal.flags &= ~JUMPING;
    internal.coyote = 0;
  }
}

/** Checks the fields that the host may write. */
export function checkBody(fn: string, body: Body): void {
  checkIsBody(fn, body);
  if (!isWithin(body.position, MAX_COORDINATE)) checkPoint(fn, 'body.position', body.position);
  if (!isWithin(body.velocity, MAX_SPEED)) checkVelocity(fn, 'body.velocity', body.velocity);
  checkLayers(fn, 'body.layers', body.layers);
  checkLayers(fn, 'body.mask', body.mask);
}

export function checkIsBody(fn: string, body: Body): void {
  if (!body?.internal?.clearing) reject(fn, 'body', 'a body', body, 'body');
}

/** The quick way to pass a body's vector. The shared check sees every kind of array, and is slower. */
function isWithin(v: Vec3, limit: number): boolean {
  return (
    v?.length === 3 &&
    typeof v[0] === 'number' &&
    typeof v[1] === 'number' &&
    typeof v[2] === 'number' &&
    Math.abs(v[0]) + Math.abs(v[1]) + Math.abs(v[2]) <= limit
  );
}
