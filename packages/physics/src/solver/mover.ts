// The working state of one body on its way through one step.
import type { Vec3 } from '@hillock/core';
import { setVector, type Unlocked } from '@hillock/core/internal';
import { type Body, type ContactSide, lockedAxisOf, setGrounded, unlock } from '../body/body';
import { createSupport, type Support } from '../body/support';
import { type Nearby, refreshNearby } from '../level/nearby';
import { createPartHit, numberOf, type PartHit } from '../level/parts';
import { type BoxId, createOdometer, type Piece } from '../level/piece';
import type { LevelState } from '../level/state';
import { MAX_COORDINATE, MAX_SPEED } from '../limits';
import { type Arena, createArena, take, truncate } from '../lists';
import { createSweep, type Sweep } from '../shapes/sweep';
import { copy, copyWithin, equal, scale, vector } from '../vectors';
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

/** A motion that is still to be made, and the seconds that it takes. */
export interface Leg {
  motion: Vec3;
  time: number;
}

export interface Mover {
  level: LevelState;
  body: Unlocked<Body>;
  nearby: Nearby;
  rules: Rules;
  /** The axis that the body's `plane` keeps it from moving along, or −1. */
  lockedAxis: number;
  /** As in a `Sweep`. */
  skin: number;
  slack: number;
  /** The seconds that the level's latest step took, if the body had yet to feel it, or else 0. */
  levelTime: number;

  /** The feet. */
  position: Vec3;
  velocity: Vec3;
  support: Support;
  /** A sweep has found the body in a solid, or has taken it into a lip. */
  mayOverlap: boolean;
  /** The sensors touched in this step, by slot. */
  touched: BoxId[];
  contactCount: number;

  // Scratch. What is taken from an arena lasts until the next move begins.
  sweep: Sweep;
  /** The parts that the latest sweep could meet. */
  candidates: number[];
  vectors: Arena<Vec3>;
  hits: Arena<PartHit>;
  planes: Arena<Planes>;
  legs: Arena<Leg>;
  pieceLists: Arena<Piece[]>;
}

/** Lips up to this many metres high do not stop a body. It leaves room for 1 mm in 32-bit data. */
const SKIN = 1.5e-3;

/** Loads `body` into the level's mover. */
export function beginMove(level: LevelState, body: Body, rules: Rules): Mover {
  level.users.mover ??= createMover(level, body, rules);
  const mover = level.users.mover as Mover;
  mover.body = unlock(body);
  mover.nearby = body.internal.nearby;
  mover.rules = rules;
  mover.lockedAxis = lockedAxisOf(body);
  fitSweep(mover.sweep, mover.body.size);
  mover.skin = mover.sweep.skin;
  mover.slack = mover.sweep.slack;
  mover.levelTime = 0;

  copy(mover.position, body.position);
  copy(mover.velocity, body.velocity);
  mover.support.piece = null;
  mover.mayOverlap = false;
  mover.contactCount = 0;
  truncate(mover.touched, 0);
  mover.vectors.used = mover.hits.used = mover.planes.used = 0;
  mover.legs.used = mover.pieceLists.used = 0;
  refreshNearby(mover.nearby, level, body.mask | 0);
  return mover;
}

/** Makes a sweep a body of `size`, whose origin is at the feet. */
export function fitSweep(sweep: Sweep, size: Vec3): void {
  scale(sweep.half, size, 0.5);
  sweep.lift = sweep.half[1];
  sweep.skin = Math.min(SKIN, size[0] / 8, size[1] / 8, size[2] / 8);
  sweep.slack = 2 * sweep.skin;
}

export function createLeg(): Leg {
  return { motion: vector(), time: 0.5 };
}

/** A motion that takes no time. It lasts until the next move begins. */
export function instantLeg({ legs }: Mover, motion: ArrayLike<number>): Leg {
  const leg = take(legs);
  setVector(leg.motion, motion);
  leg.time = 0;
  return leg;
}

/** The height within which surfaces count as one, and a push out of them as leaving a lip. */
export function lipOf({ slack }: Mover): number {
  return 2 * slack;
}

/** The most that a corner of the body moves against a piece that turns by a radian. */
export function cornerReachOf({ sweep }: Mover): number {
  return sweep.half[0] + sweep.half[2];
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
  setGrounded(body, support.piece !== null || internal.isRiding || body.plane === 'xz');
  addContact(mover, support, 'ground');
  truncate(body.contacts, mover.contactCount);

  const odometer = support.piece?.odometer;
  internal.supportId = support.piece ? support.piece.id : 0;
  if (odometer) {
    internal.supportReading ??= createOdometer();
    internal.supportReading.turned = odometer.turned;
    copy(internal.supportReading.travelled, odometer.travelled);
  } else {
    internal.supportReading = null;
  }
}

/** Reports a surface that the body has met, once in a step. */
export function addContact(mover: Mover, surface: Support, side: ContactSide): void {
  const { piece, triangle, normal } = surface;
  if (!piece) return;
  const { contacts, internal } = mover.body;
  const spares = internal.spareContacts;
  let i = 0;
  while (i < mover.contactCount && !(spares[i].box === piece.id && equal(spares[i].normal, normal)))
    i++;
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
  return {
    level,
    body: unlock(body),
    nearby: body.internal.nearby,
    rules,
    lockedAxis: -1,
    skin: SKIN,
    slack: SKIN,
    levelTime: 0,
    position: vector(),
    velocity: vector(),
    support: createSupport(),
    mayOverlap: false,
    touched: [],
    contactCount: 0,
    sweep: createSweep(),
    candidates: [],
    vectors: createArena(vector),
    hits: createArena(createPartHit),
    planes: createArena(createPlanes),
    legs: createArena(createLeg),
    pieceLists: createArena(() => []),
  };
}
