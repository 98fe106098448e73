// The working state of one body on its way through one step.
import type { Vec3 } from '@hillock/core';
import {
  type Body,
  type Contact,
  type ContactSide,
  lockedAxisOf,
  type Mutable,
  RIDING,
  setGrounded,
} from '../body/body';
import { refreshNearby } from '../level/nearby';
import { createPartHit, numberOf, type PartHit, WHOLE } from '../level/parts';
import type { BoxId, Piece } from '../level/piece';
import type { LevelState } from '../level/state';
import { MAX_COORDINATE, MAX_SPEED, TOUCH } from '../limits';
import { createSweep, type Sweep } from '../shapes/sweep';
import { copy, copyWithin, createBounds, equal, scale, truncate, vector, zero } from '../vectors';
import { createPlanes, type Planes } from './planes';

/** What the solver needs to know of a tuning. */
export interface Rules {
  readonly gravity: number;
  readonly maxFallSpeed: number;
  readonly stepHeight: number;
  readonly landingTolerance: number;
  /** The steepest ground, as the y of its normal and as metres up for each metre along. */
  readonly minNormalY: number;
  readonly maxGradient: number;
  /** As a body does on a ladder. */
  readonly passesPlatforms: boolean;
}

/** What a body stands on. */
export interface Support {
  /** Null in the air. The piece gives the grip, and `writeVelocityAt` gives its velocity. */
  piece: Piece | null;
  triangle: number;
  /** Of the plane that a walk follows. It is never steeper than the rules allow. */
  normal: Vec3;
}

export interface Mover {
  level: LevelState;
  body: Mutable<Body>;
  rules: Rules;
  /** The axis that the body's `plane` keeps it from moving along, or −1. */
  lockedAxis: number;

  /** The feet. */
  position: Vec3;
  velocity: Vec3;
  /** The motion that is still to come, and the seconds that it takes. */
  rest: Vec3;
  restTime: number;
  /** The seconds left in the part of that motion which is being made. */
  legTime: number;
  /** The seconds that the level's latest step took, if the body had yet to feel it, or else 0. */
  levelTime: number;
  support: Support;
  planes: Planes;

  /** The body from `position`. It passes over lips. */
  sweep: Sweep;
  /** The same origin and motion, with no skin to speak of. */
  exactSweep: Sweep;
  /** The bounds of the latest sweep. */
  region: number[];
  /** What that sweep met, and the part that it was last trying. */
  hit: PartHit;
  trial: PartHit;
  /** A sweep has found the body in a solid, or has taken it into a lip. */
  mayOverlap: boolean;

  /** The sensors touched in this step, by slot. */
  touched: BoxId[];
  contactCount: number;
}

/** Lips up to this many metres high do not stop a body. It leaves room for 1 mm in 32-bit data. */
const SKIN = 1.5e-3;

/** Loads `body` into the level's mover. */
export function beginMove(level: LevelState, body: Body, rules: Rules): Mover {
  level.scratch.mover ??= createMover(level, body, rules);
  const mover = level.scratch.mover as Mover;
  const { sweep } = mover;
  mover.body = body;
  mover.rules = rules;
  mover.lockedAxis = lockedAxisOf(body);
  copy(mover.position, body.position);
  copy(mover.velocity, body.velocity);
  mover.restTime = mover.levelTime = 0;
  mover.support.piece = null;
  mover.mayOverlap = false;
  mover.contactCount = 0;
  truncate(mover.touched, 0);

  fitSweep(sweep, body.size as Vec3);
  mover.exactSweep.lift = sweep.lift;
  refreshNearby(body.internal.nearby, level, body.mask | 0);
  return mover;
}

/** Makes a sweep a body of `size`, whose origin is at the feet. */
export function fitSweep(sweep: Sweep, size: Vec3): void {
  scale(sweep.half, size, 0.5);
  sweep.lift = sweep.half[1];
  sweep.skin = Math.min(SKIN, size[0] / 8, size[1] / 8, size[2] / 8);
  sweep.slack = 2 * sweep.skin;
}

/** Writes the outcome back to the body. */
export function endMove(mover: Mover): void {
  const { body, position, velocity, support, lockedAxis } = mover;
  const { internal } = body;
  if (lockedAxis >= 0) {
    position[lockedAxis] = body.position[lockedAxis];
    velocity[lockedAxis] = 0;
  }
  copyWithin(body.position, position, MAX_COORDINATE);
  copyWithin(body.velocity, velocity, MAX_SPEED);
  setGrounded(body, support.piece !== null || (internal.flags & RIDING) !== 0 || lockedAxis === 1);
  addContact(mover, support, 'ground');
  truncate(body.contacts as Contact[], mover.contactCount);

  const odometer = support.piece?.odometer;
  internal.supportId = support.piece ? support.piece.id : 0;
  internal.supportReading.turned = odometer ? odometer.turned : 0;
  if (odometer) copy(internal.supportReading.travelled, odometer.travelled);
  else zero(internal.supportReading.travelled);
}

/** Reports a surface that the body has met, once in a step. */
export function addContact(
  mover: Mover,
  { piece, triangle, normal }: Support,
  side: ContactSide,
): void {
  if (!piece) return;
  const contacts = mover.body.contacts as Mutable<Contact>[];
  let i = 0;
  while (
    i < mover.contactCount &&
    !(contacts[i].box === piece.id && equal(contacts[i].normal, normal))
  )
    i++;
  const spares = mover.body.internal.spareContacts;
  if (i === spares.length)
    spares.push({ side, box: piece.id, triangle: undefined, normal: vector() });
  const contact = spares[i];
  contact.side = side;
  contact.box = piece.id;
  contact.triangle = numberOf(piece, triangle);
  copy(contact.normal, normal);
  if (i === contacts.length) contacts.push(contact);
  if (i === mover.contactCount) mover.contactCount++;
}

function createMover(level: LevelState, body: Body, rules: Rules): Mover {
  const sweep = createSweep();
  const { origin, motion, half } = sweep;
  return {
    level,
    body,
    rules,
    lockedAxis: -1,
    position: origin,
    velocity: vector(),
    rest: vector(),
    restTime: 0,
    legTime: 0,
    levelTime: 0,
    support: { piece: null, triangle: WHOLE, normal: vector() },
    planes: createPlanes(),
    sweep,
    exactSweep: Object.assign(createSweep(), { origin, motion, half, skin: TOUCH, slack: TOUCH }),
    region: createBounds(),
    hit: createPartHit(),
    trial: createPartHit(),
    mayOverlap: false,
    touched: [],
    contactCount: 0,
  };
}
