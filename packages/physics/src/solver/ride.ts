// Replays the last `stepLevel` around a body: what it stood on carries it, and what comes its way
// pushes it. Each piece is looked at from its own frame, in which it is still and the body moves.
import { wrapAngle } from '@hillock/core';
import { collectLeaves } from '../broad-phase/tree';
import { lastMotionOf, writeShiftAt } from '../level/motion';
import { comesBefore, copyPartHit, createPartHit } from '../level/parts';
import { BLOCKING, type Motion, type Piece, radiusOf, SENSOR, SOLID } from '../level/piece';
import { findPiece } from '../level/state';
import { LAST_TICK, TOUCH } from '../limits';
import { turnVector } from '../shapes/rotation';
import { boundSweep } from '../shapes/sweep';
import { add, copy, dot, scale, scaleAndAdd, subtract, truncate, vector } from '../vectors';
import { aimDown, type Filter, findBelow, findBlocker, isGround, sideOf, UPRIGHT } from './collide';
import { writePushDirection } from './depenetrate';
import { addContact, type Mover } from './mover';
import { senseCrossing } from './sensors';
import { displace } from './slide';

const MAX_PUSHES = 8;
/** A rider that has been left behind follows an arc in chords of this many radians. */
const CHORD_ANGLE = 0.1;

const STILL: Filter = { kinds: BLOCKING, only: null, stillOnly: true, except: null };
const onePiece: Filter = { kinds: BLOCKING, only: null, stillOnly: false, except: null };
const movers: Piece[] = [];
const carriers: Piece[] = [];
const start = /* @__PURE__ */ vector();
const here = /* @__PURE__ */ vector();
const shift = /* @__PURE__ */ vector();
const motion = /* @__PURE__ */ vector();
const pusher = /* @__PURE__ */ createPartHit();

/** Lets the pieces that have moved have their way. Returns whether a solid pinned the body. */
export function ride(mover: Mover): boolean {
  const { body, level, position, sweep } = mover;
  if (((level.tick - body.internal.tick) & LAST_TICK) > 1) catchUp(mover);
  copy(start, position);
  if (level.moving.length === 0 || !findMovers(mover)) return false;
  if (mover.velocity[1] <= 0) carry(mover);

  let kinds = BLOCKING;
  let pushes = 0;
  for (; pushes < MAX_PUSHES && findPusher(mover, kinds); pushes++) {
    addContact(mover, pusher, sideOf(mover, pusher));
    const depth = pusher.offset - dot(pusher.normal, position);
    writePushDirection(motion, pusher.normal, mover.lockedAxis);
    displace(mover, scale(motion, motion, depth / dot(motion, pusher.normal)), STILL);
    const isBlocked =
      pusher.offset - dot(pusher.normal, position) > Math.max(depth - sweep.skin, TOUCH);
    if (isBlocked && pusher.piece?.kindBit === SOLID) return true;
    // A platform never crushes: it passes through.
    if (isBlocked) kinds = SOLID;
  }
  senseMovers(mover);
  return pushes === MAX_PUSHES && findPusher(mover, SOLID);
}

/** Brings a rider that has missed some of the level's steps to where it was before the last one. */
function catchUp(mover: Mover): void {
  const { body, position } = mover;
  const { supportId, supportReading } = body.internal;
  const piece = findPiece(mover.level, supportId);
  if (!piece?.odometer) return;
  const last = lastMotionOf(piece);
  const angle = piece.odometer.turned - supportReading.turned - (last ? last.turn : 0);
  const travelled = subtract(vector(), piece.odometer.travelled, supportReading.travelled);
  const pivot = subtract(vector(), piece.center, travelled);
  const arm = subtract(vector(), position, pivot);
  // The piece, or the body, may have been put somewhere else since.
  const height = position[1] + travelled[1];
  const reach = radiusOf(piece) + body.size[0] + body.size[2];
  if (height < piece.bounds[1] - TOUCH || height > piece.bounds[4] + body.size[1]) return;
  if (arm[0] * arm[0] + arm[2] * arm[2] > reach * reach) return;

  if (last) subtract(travelled, travelled, last.shift);
  const arc = wrapAngle(angle);
  const chords = Math.ceil(Math.abs(arc) / CHORD_ANGLE) || 1;
  const others = { ...STILL, except: piece };
  for (let chord = 1; chord <= chords; chord++) {
    turnVector(copy(motion, arm), (arc * chord) / chords);
    scaleAndAdd(motion, add(motion, motion, pivot), travelled, chord / chords);
    displace(mover, subtract(motion, motion, position), others);
  }
  body.turned = angle;
}

/** Lists the pieces that have moved anywhere near the body's way from `start`. */
function findMovers(mover: Mover): boolean {
  const { sweep, region, body } = mover;
  subtract(sweep.motion, start, mover.position);
  sweep.limit = 1;
  truncate(movers, 0);
  collectLeaves(mover.level.restless, boundSweep(region, sweep), movers);
  let kept = 0;
  for (let i = 0; i < movers.length; i++) {
    if (movers[i].layers & body.mask && lastMotionOf(movers[i])) movers[kept++] = movers[i];
  }
  truncate(movers, kept);
  return kept > 0;
}

/** On several pieces, a body goes with those that rise most, and only as far as they all go. */
function carry(mover: Mover): void {
  truncate(carriers, 0);
  let rise = -Infinity;
  for (let i = 0; i < movers.length; i++) {
    if (!stoodOn(mover, movers[i])) continue;
    carriers.push(movers[i]);
    rise = Math.max(rise, (movers[i].motion as Motion).shift[1]);
  }
  if (carriers.length === 0) return;
  aimDown(mover, TOUCH);
  const isHeldBack = rise <= TOUCH && findBelow(mover, STILL) && isGround(mover, mover.hit);
  if (isHeldBack) return;

  let turn = Number.NaN;
  motion[0] = motion[2] = Number.NaN;
  motion[1] = rise;
  for (let i = 0; i < carriers.length; i++) {
    const last = carriers[i].motion as Motion;
    if (last.shift[1] < rise - TOUCH) continue;
    writeShiftAt(shift, carriers[i], last, start);
    motion[0] = commonPart(motion[0], shift[0]);
    motion[2] = commonPart(motion[2], shift[2]);
    turn = commonPart(turn, last.turn);
  }
  mover.body.turned += turn;
  displace(mover, motion, STILL);
}

/** As far as both go. `NaN` stands for no limit yet. */
export function commonPart(a: number, b: number): number {
  if (a * b <= 0) return 0;
  return Math.abs(a) < Math.abs(b) ? a : b;
}

function stoodOn(mover: Mover, piece: Piece): boolean {
  const { position, hit, body } = mover;
  const last = piece.motion as Motion;
  const wasSupport = piece.id === body.internal.supportId;
  const give =
    TOUCH +
    (wasSupport ? Math.min(Math.abs(body.turned) + Math.abs(last.turn), 1) * widthOf(mover) : 0);
  add(position, start, writeShiftAt(shift, piece, last, start))[1] += give;
  aimDown(mover, 2 * give);
  onePiece.only = piece;
  const isOn =
    findBelow(mover, onePiece) && (isGround(mover, hit) || (wasSupport && hit.normal[1] > UPRIGHT));
  copy(position, start);
  return isOn;
}

/** Whether a piece has come into the body's way from `start`. If so, `pusher` has the first. */
function findPusher(mover: Mover, kinds: number): boolean {
  const { position, sweep, hit } = mover;
  const { slack } = sweep;
  findMovers(mover);
  copy(here, position);
  pusher.piece = null;
  for (let i = 0; i < movers.length; i++) {
    const piece = movers[i];
    if (!(piece.kindBit & kinds)) continue;
    const last = piece.motion as Motion;
    add(position, start, writeShiftAt(shift, piece, last, start));
    // The body does not turn with the piece's frame, so there it may start with a corner inside.
    sweep.slack = slack + Math.min(Math.abs(last.turn), 0.5) * widthOf(mover);
    onePiece.only = piece;
    if (!findBlocker(mover, subtract(motion, here, position), onePiece)) continue;
    const canYield =
      dot(writePushDirection(motion, hit.normal, mover.lockedAxis), hit.normal) > UPRIGHT;
    if (canYield && hit.offset - dot(hit.normal, here) > TOUCH && comesBefore(hit, pusher))
      copyPartHit(pusher, hit);
  }
  sweep.slack = slack;
  copy(position, here);
  return pusher.piece !== null;
}

/** A sensor that passes right over the body in one step is noticed too. */
function senseMovers(mover: Mover): void {
  const { position, exactSweep } = mover;
  copy(here, position);
  for (let i = 0; i < movers.length; i++) {
    if (movers[i].kindBit !== SENSOR) continue;
    add(position, start, writeShiftAt(shift, movers[i], movers[i].motion as Motion, start));
    subtract(exactSweep.motion, here, position);
    exactSweep.limit = 1;
    senseCrossing(mover, movers[i]);
  }
  copy(position, here);
}

/** The most that a corner of the body moves against a piece that turns by a radian. */
function widthOf({ sweep }: Mover): number {
  return sweep.half[0] + sweep.half[2];
}
