import type { ReadonlyVec3, Vec3 } from '@hillock/core';
import {
  checkList,
  checkNumber,
  checkOneOf,
  checkSlips,
  checkVector,
  type Keys,
  type PassedKeys,
  reject,
  setVector,
  type Unlocked,
} from '@hillock/core/internal';
import { createNearby, type Nearby } from '../level/nearby';
import type { BoxId, Odometer } from '../level/piece';
import {
  checkLayers,
  checkPoint,
  checkVelocity,
  MAX_BODY_SIZE,
  MAX_COUNT,
  MAX_SPEED,
  MIN_BODY_SIZE,
} from '../limits';
import { truncate } from '../lists';
import { copyWithin, isZero, vector, type WritableVec3, ZERO, zero } from '../vectors';
import { type BodyMode, createMoves, type Moves } from './moves';
import { createFooting, type Footing } from './support';

/** What a surface is to the body that met it. A slope too steep to stand on is a wall. */
export type ContactSide = 'ground' | 'ceiling' | 'wall';

/** The plane that a body of a 2D game keeps to: seen from the side, or from above. */
export type BodyPlane = 'xy' | 'xz';

/** A surface that a body met. The object is reused by the next step. */
export interface Contact {
  readonly side: ContactSide;
  readonly box: BoxId;
  /** On a mesh, the triangle's number in the geometry as given. */
  readonly triangle?: number | undefined;
  /** Out of the surface. */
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
  readonly plane: BodyPlane | null;
  readonly grounded: boolean;
  /** What it was doing at the end of its last step. */
  readonly mode: BodyMode;
  /** It jumped in the last step. */
  readonly jumped: boolean;
  /** It came down on something in the last step. */
  readonly landed: boolean;
  /** Radians by which what it stands on turned it in the last step. Add them to its yaw. */
  readonly turned: number;
  /** A moving solid has pinned the body, which is held until the solid stops or moves clear. */
  readonly crushed: boolean;
  /** The surfaces that it met in the last step. */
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
  /** Nothing ever moves it off this plane. On `'xz'` it counts as grounded. None by default. */
  readonly plane?: BodyPlane | null;
}

export interface BodyState {
  nearby: Nearby;
  footing: Footing;
  /** The position before the last step. */
  previous: Vec3;
  /** The level's tick when the body last felt its moving pieces. */
  tick: number;
  moves: Moves;
  /** Rising from a jump that letting go can still cut short. */
  isJumping: boolean;
  /** On its way down through a platform. */
  isDropping: boolean;
  /** Standing on another body. */
  isRiding: boolean;
  /** It began its last step riding, and did not jump. */
  wasRiding: boolean;
  /** The normal of the wall or steep slope that stopped it in its last step, or zeros. */
  wall: Vec3;
  /** The piece that it last stood on, or 0, and that piece's odometer at the time. */
  supportId: number;
  supportReading: Odometer | null;
  /** Every contact object made so far. */
  spareContacts: Unlocked<Contact>[];
  inputKeys: PassedKeys;
}

export const PLANES = [null, 'xy', 'xz'] as const;

const KEYS: Keys<BodyOptions> = {
  position: true,
  size: true,
  velocity: true,
  mass: true,
  layers: true,
  mask: true,
  plane: true,
};
const OTHER_NAMES = {
  center: 'position',
  translation: 'position',
  halfextents: 'size',
  linvel: 'velocity',
};

/** Creates a body. It belongs to no level: pass one to each step. */
export function createBody(options: BodyOptions = {}): Body {
  const fn = 'createBody';
  checkSlips(fn, 'options', options, KEYS, OTHER_NAMES);
  const { position = ZERO, size = [1, 1, 1], velocity = ZERO } = options;
  const { mass = 1, layers = 1, mask = -1, plane = null } = options;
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
    plane: checkOneOf(fn, 'plane', plane, PLANES),
    grounded: false,
    mode: plane === 'xz' ? 'ground' : 'air',
    jumped: false,
    landed: false,
    turned: 0,
    crushed: false,
    contacts: [],
    sensors: [],
    entered: [],
    exited: [],
    internal: {
      previous: vector(position),
      nearby: createNearby(),
      footing: createFooting(),
      wall: vector(),
      supportId: 0,
      supportReading: null,
      tick: -1,
      moves: createMoves(),
      isJumping: false,
      isDropping: false,
      isRiding: false,
      wasRiding: false,
      spareContacts: [],
      inputKeys: [],
    },
  };
}

/** Puts a body somewhere else, through any walls. It keeps its velocity. */
export function teleportBody(body: Body, position: ReadonlyVec3): void {
  checkIsBody('teleportBody', body);
  checkPoint('teleportBody', 'position', position);
  const { internal } = body;
  setVector(body.position, position);
  setVector(internal.previous, position);
  internal.moves.coyote = internal.moves.wallCoyote = internal.moves.buffer = 0;
  internal.isJumping = internal.isDropping = internal.isRiding = internal.wasRiding = false;
  internal.supportId = 0;
  zero(internal.wall);
  setGrounded(body, false);
  interruptMoves(body);
  unlock(body).crushed = false;
  truncate(unlock(body).contacts, 0);
}

/** Where to draw a body: from before its last step at `alpha` 0 to after it at 1. */
export function interpolateBody<Out extends WritableVec3 = Vec3>(
  body: Body,
  alpha: number,
  out?: Out,
): Out {
  checkBody('interpolateBody', body);
  checkNumber('interpolateBody', 'alpha', alpha, 0, 1);
  const result: WritableVec3 = out ?? vector();
  for (let axis = 0; axis < 3; axis++) {
    const from = body.internal.previous[axis];
    const to = body.position[axis];
    result[axis] = alpha === 1 ? to : from + (to - from) * alpha;
  }
  return result as Out;
}

/** Adds `impulse` divided by the body's mass to its velocity. It ends a dash or a climb. */
export function applyImpulse(body: Body, impulse: ReadonlyVec3): void {
  checkBody('applyImpulse', body);
  checkVector('applyImpulse', 'impulse', impulse, 3);
  const { velocity, internal } = body;
  for (let axis = 0; axis < 3; axis++) velocity[axis] += impulse[axis] / body.mass;
  copyWithin(velocity, velocity, MAX_SPEED);
  if (impulse[1] > 0) {
    // A launch is not a jump: letting go must not cut it short, nor a late press replace it.
    internal.isJumping = false;
    internal.moves.coyote = 0;
  }
  if (!isZero(impulse)) interruptMoves(body);
}

/** A body as this package sees it. */
export function unlock(body: Body): Unlocked<Body> {
  return body as Unlocked<Body>;
}

/** Keeps `mode` in step with `grounded`. A dash or a climb goes on either way. */
export function setGrounded(body: Body, grounded: boolean): void {
  unlock(body).grounded = grounded;
  if (body.mode === 'dash' || body.mode === 'ladder') return;
  if (grounded || body.mode === 'ground') unlock(body).mode = grounded ? 'ground' : 'air';
}

/** Ends a dash, a climb or a wall jump's lock, for a body that something else now moves. */
export function interruptMoves(body: Body): void {
  const { moves } = body.internal;
  moves.dash = moves.ladder = moves.wallLock = 0;
  unlock(body).mode = body.grounded ? 'ground' : 'air';
}

/** The axis that a body's plane keeps it from moving along, or −1. */
export function lockedAxisOf({ plane }: Body): number {
  return plane === null ? -1 : plane === 'xy' ? 2 : 1;
}

/** Checks the fields that the host may write. */
export function checkBody(fn: string, body: Body): void {
  checkIsBody(fn, body);
  checkPoint(fn, 'body.position', body.position);
  checkVelocity(fn, 'body.velocity', body.velocity);
  checkLayers(fn, 'body.layers', body.layers);
  checkLayers(fn, 'body.mask', body.mask);
}

export function checkIsBody(fn: string, body: Body): void {
  if (!body?.internal?.nearby) reject(fn, 'body', 'a body', body, 'body');
}

/** Bodies in any order. A gap stands for one that is out of play. */
export type BodyList = readonly (Body | null | undefined)[];

export function checkBodies(fn: string, bodies: BodyList): void {
  checkList(fn, 'bodies', bodies, 0, MAX_COUNT);
  for (const body of bodies) if (body !== null && body !== undefined) checkBody(fn, body);
}
