// The working state of one body on its way through one step. Numbers travel in here and not as
// arguments, because engines allocate for a fraction that is passed between functions.
import type { Vec3 } from '@hillock/core';
import {
  type Body,
  type Contact,
  type ContactSide,
  DROPPING,
  type Mutable,
  RIDING,
} from '../bodies/body';
import { type Box, type BoxId, PLATFORM, SENSOR, type Slope } from '../level/box';
import type { LevelState } from '../level/level';
import {
  createProbe,
  isOver,
  keepNearest,
  type Probe,
  shapeProbe,
  sweepAgainst,
} from '../level/probe';
import { MAX_COORDINATE, MAX_SPEED, SKIN } from '../limits';
import { copy, copyWithin, equal, truncate, vector, zero } from '../vectors';
import { boxesAlong, refreshNearby } from './nearby';
import type { CheckedTuning } from './tuning';

export interface Mover {
  level: LevelState;
  body: Mutable<Body>;
  tuning: CheckedTuning;
  /** Its `at` is the feet, and its `motion` is what is left of the current leg. */
  probe: Probe;
  velocity: Vec3;
  /** The motion still to come after the current leg, and the seconds that it takes. */
  rest: Vec3;
  restTime: number;
  /** The share of `rest` that the next leg takes, and the seconds left in the current one. */
  share: number;
  legTime: number;
  /** What the body stands on, and its slope there. */
  ground: Box | null;
  groundSlope: Slope | null;
  /** From `survey`: the body is inside a solid, and one such solid is moving. */
  buried: boolean;
  buriedInMoving: boolean;
  /** A sensor has been seen nearby in this step. */
  sensing: boolean;
  /** The sensors touched in this step, by slot. */
  touched: BoxId[];
  contactCount: number;
  normal: Vec3;
}

/** Loads `body` into the level's mover. */
export function beginMove(level: LevelState, body: Body, tuning: CheckedTuning): Mover {
  level.mover ??= {
    level,
    body,
    tuning,
    probe: createBodyProbe(),
    velocity: vector(),
    rest: vector(),
    restTime: 0,
    share: 0,
    legTime: 0,
    ground: null,
    groundSlope: null,
    buried: false,
    buriedInMoving: false,
    sensing: false,
    touched: [],
    contactCount: 0,
    normal: vector(),
  };
  const { mover } = level;
  const { probe } = mover;
  mover.body = body;
  mover.tuning = tuning;
  mover.contactCount = 0;
  mover.sensing = false;
  copy(probe.at, body.position);
  probe.below[0] = probe.above[0] = body.size[0] / 2;
  probe.below[2] = probe.above[2] = body.size[2] / 2;
  probe.above[1] = body.size[1];
  zero(probe.motion);
  copy(mover.velocity, body.velocity);
  truncate(mover.touched, 0);
  refreshNearby(body.internal, level, body.mask | 0);
  return mover;
}

/** A probe with a skin, whose `at` is the bottom of its shape. */
function createBodyProbe(): Probe {
  const probe = createProbe();
  shapeProbe(probe, vector(), vector());
  return probe;
}

/** Writes the outcome back to the body. */
export function endMove(mover: Mover): void {
  const { body, ground, groundSlope, normal } = mover;
  copyWithin(body.position, mover.probe.at, MAX_COORDINATE);
  copyWithin(body.velocity, mover.velocity, MAX_SPEED);
  body.grounded = ground !== null || (body.internal.flags & RIDING) !== 0;
  if (ground) {
    if (groundSlope) copy(normal, groundSlope.normal);
    else zero(normal)[1] = 1;
    addContact(mover, ground, 'ground');
  }
  truncate(body.contacts as Contact[], mover.contactCount);
  body.internal.clearing[0] = Infinity;
  body.internal.calmGround = ground;
  body.internal.isCalm =
    mover.contactCount === (ground && !groundSlope ? 1 : 0) &&
    !body.crushed &&
    body.sensors.length + body.exited.length === 0;
}

/** Every box that the current leg could meet. The list changes when this is next called. */
export function nearBoxes(mover: Mover): Box[] {
  return boxesAlong(mover.body.internal, mover.level, mover.probe);
}

/** The first box that blocks the current leg. The probe says where. */
export function findBlocker(mover: Mover): Box | null {
  const { probe } = mover;
  const boxes = nearBoxes(mover);
  const { at, motion, above } = probe;
  const x = at[0];
  const z = at[2];
  const reachX = above[0] + Math.abs(motion[0]) + SKIN;
  const reachZ = above[2] + Math.abs(motion[2]) + SKIN;
  const floor = motion[1] >= 0 ? at[1] : -Infinity;
  probe.hit = null;
  for (let i = 0; i < boxes.length; i++) {
    const box = boxes[i];
    const { bounds } = box;
    if (box.kindBit === SENSOR) {
      mover.sensing = true;
      continue;
    }
    // Most boxes are underfoot or out of reach, which is far quicker to see than to sweep.
    const isClear =
      bounds[4] <= floor ||
      bounds[0] > x + reachX ||
      bounds[3] < x - reachX ||
      bounds[2] > z + reachZ ||
      bounds[5] < z - reachZ;
    if (isClear && probe.lag === 0) continue;
    if (sweepAgainst(probe, box) && (box.kindBit !== PLATFORM || holds(mover, box))) {
      keepNearest(probe, box);
    }
  }
  return probe.hit;
}

export function isWalkable(mover: Mover, slope: Slope | null): boolean {
  return !slope || Math.abs(slope.gradient) <= mover.tuning.internal.maxGradient;
}

/** Reports `box` with `mover.normal`, once in a step. */
export function addContact(mover: Mover, box: Box, side: ContactSide): void {
  const { contacts, internal } = mover.body;
  const { normal, contactCount } = mover;
  for (let i = 0; i < contactCount; i++) {
    if (contacts[i].box === box.id && equal(contacts[i].normal, normal)) return;
  }
  const spares = internal.spareContacts;
  if (contactCount === spares.length) spares.push({ side, box: box.id, normal: vector() });
  const contact = spares[contactCount];
  contact.side = side;
  contact.box = box.id;
  copy(contact.normal, normal);
  if (contactCount === contacts.length) (contacts as Contact[]).push(contact);
  mover.contactCount++;
}

/** Whether the platform just swept is met from above, by a body that is not dropping through it. */
function holds({ probe, body }: Mover, platform: Box): boolean {
  if (!(probe.face & 1) || probe.heading > 0) return false;
  return !(body.internal.flags & DROPPING && isOver(probe, platform) && probe.depth >= -SKIN);
}
