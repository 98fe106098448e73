// Replays the last `stepLevel` around a body: what it stood on carries it, and what comes its way
// pushes it. Each piece is looked at from its own frame, in which it is still and the body moves.
import { type Vec3, wrapAngle } from '@hillock/core';
import { collectItems } from '../broad-phase/tree';
import { lastMotionOf, writeShiftAt } from '../level/motion';
import { comesBefore, type PartHit } from '../level/parts';
import { BLOCKING, createOdometer, type Piece, radiusOf, SENSOR, SOLID } from '../level/piece';
import { findPiece } from '../level/state';
import { LAST_TICK, TOUCH } from '../limits';
import { take, truncate } from '../lists';
import { Bound } from '../shapes/bounds';
import { turnVector } from '../shapes/rotation';
import { boundSweep, STOPS } from '../shapes/sweep';
import { add, copy, DOWN, dot, scale, scaleAndAdd, set, subtract, vector } from '../vectors';
import { bodySweep, exactSweep, findBelow, findFirst, findGround } from './collide';
import { writePushDirection } from './depenetrate';
import { addContact, cornerReachOf, type Mover } from './mover';
import { senseCrossing } from './sensors';
import { displace } from './slide';
import { isGround, sideOf, UPRIGHT } from './surfaces';

const MAX_PUSHES = 8;
/** A rider that has been left behind follows an arc in chords of this many radians. */
const CHORD_ANGLE = 0.1;

/** Lets the pieces that have moved have their way. Returns whether a solid pinned the body. */
export function ride(mover: Mover): boolean {
  const { body, level, position } = mover;
  if (((level.tick - body.internal.tick) & LAST_TICK) > 1) catchUp(mover);
  if (level.moving.length === 0) return false;
  const start = copy(take(mover.vectors), position);
  let moved = findMoved(mover, start);
  if (moved.length === 0) return false;
  if (mover.velocity[1] <= 0) carry(mover, moved);

  let kinds = BLOCKING;
  let pushes = 0;
  for (; pushes < MAX_PUSHES; pushes++) {
    moved = findMoved(mover, start);
    const pusher = findPusher(mover, start, moved, kinds);
    if (!pusher) break;
    if (giveWay(mover, pusher)) continue;
    if (pusher.piece.kindBit === SOLID) return true;
    // A platform never crushes: it passes through.
    kinds = SOLID;
  }
  senseMoved(mover, start, moved);
  return pushes === MAX_PUSHES && findPusher(mover, start, findMoved(mover, start), SOLID) !== null;
}

/** As far as both go. `NaN` stands for no limit yet. */
export function commonPart(a: number, b: number): number {
  if (a * b <= 0) return 0;
  return Math.abs(a) < Math.abs(b) ? a : b;
}

/** Brings a rider that has missed some of the level's steps to where it was before the last one. */
function catchUp(mover: Mover): void {
  const { body, position } = mover;
  const piece = findPiece(mover.level, body.internal.supportId);
  if (!piece?.odometer) return;
  const reading = body.internal.supportReading ?? createOdometer();
  const last = lastMotionOf(piece);
  const angle = piece.odometer.turned - reading.turned - (last ? last.turn : 0);
  const travelled = subtract(vector(), piece.odometer.travelled, reading.travelled);
  const pivot = subtract(vector(), piece.center, travelled);
  const arm = subtract(vector(), position, pivot);
  // The piece, or the body, may have been put somewhere else since.
  const height = position[1] + travelled[1];
  const reach = radiusOf(piece) + body.size[0] + body.size[2];
  if (height < piece.bounds[Bound.MinY] - TOUCH) return;
  if (height > piece.bounds[Bound.MaxY] + body.size[1]) return;
  if (arm[0] * arm[0] + arm[2] * arm[2] > reach * reach) return;

  if (last) subtract(travelled, travelled, last.shift);
  const arc = wrapAngle(angle);
  const chords = Math.ceil(Math.abs(arc) / CHORD_ANGLE) || 1;
  for (let chord = 1; chord <= chords; chord++) {
    const end = turnVector(vector(arm), (arc * chord) / chords);
    scaleAndAdd(end, add(end, end, pivot), travelled, chord / chords);
    displace(mover, subtract(end, end, position), (other) => other !== piece && isStill(other));
  }
  body.turned = angle;
}

/** The pieces that have moved anywhere near the body's way from `start`. */
function findMoved(mover: Mover, start: Vec3): Piece[] {
  const { level, position, body } = mover;
  const sweep = bodySweep(mover, position, subtract(take(mover.vectors), start, position));
  const moved = take(mover.pieceLists);
  truncate(moved, 0);
  collectItems(moved, level.moved, boundSweep(level.scratch.region, sweep));
  let kept = 0;
  for (const piece of moved) if (piece.layers & body.mask && !isStill(piece)) moved[kept++] = piece;
  truncate(moved, kept);
  return moved;
}

/** On several pieces, a body goes with those that rise most, and only as far as they all go. */
function carry(mover: Mover, moved: Piece[]): void {
  const { position, vectors } = mover;
  const carriers = take(mover.pieceLists);
  truncate(carriers, 0);
  let rise = -Infinity;
  for (const piece of moved) {
    if (!stoodOn(mover, piece)) continue;
    carriers.push(piece);
    rise = Math.max(rise, piece.motion?.shift[1] ?? 0);
  }
  if (carriers.length === 0) return;
  const still = rise <= TOUCH && findBelow(mover, position, TOUCH, isStill);
  if (still && isGround(mover.rules, still)) return;

  const motion = set(take(vectors), Number.NaN, rise, Number.NaN);
  let turn = Number.NaN;
  for (const piece of carriers) {
    const shift = writeShiftAt(take(vectors), piece, position);
    if (shift[1] < rise - TOUCH) continue;
    motion[0] = commonPart(motion[0], shift[0]);
    motion[2] = commonPart(motion[2], shift[2]);
    turn = commonPart(turn, turnOf(piece));
  }
  mover.body.turned += turn;
  displace(mover, motion, isStill);
}

function stoodOn(mover: Mover, piece: Piece): boolean {
  const { body } = mover;
  const wasSupport = piece.id === body.internal.supportId;
  // The body does not turn with its support, so its corners rise and sink a little against it.
  const turn = wasSupport ? Math.min(Math.abs(body.turned) + Math.abs(turnOf(piece)), 1) : 0;
  const play = TOUCH + turn * cornerReachOf(mover);
  const sweep = bodySweep(mover, movedWith(mover, piece, mover.position), DOWN);
  sweep.origin[1] += play;
  sweep.limit = 2 * play;
  const hit = findGround(mover, sweep, piece);
  return hit !== null && (isGround(mover.rules, hit) || (wasSupport && hit.normal[1] > UPRIGHT));
}

/** The first piece of the given kinds to have come into the body's way from `start`. */
function findPusher(mover: Mover, start: Vec3, moved: Piece[], kinds: number): PartHit | null {
  const { position, vectors } = mover;
  let first: PartHit | null = null;
  for (const piece of moved) {
    if (!(piece.kindBit & kinds)) continue;
    const from = movedWith(mover, piece, start);
    const sweep = bodySweep(mover, from, subtract(take(vectors), position, from));
    // The body does not turn with the piece's frame, so there it may start with a corner inside.
    sweep.slack += Math.min(Math.abs(turnOf(piece)), 0.5) * cornerReachOf(mover);
    const hit = findFirst(mover, sweep, piece, STOPS);
    if (!hit) continue;
    const push = writePushDirection(take(vectors), hit.normal, mover.lockedAxis);
    const canPush = dot(push, hit.normal) > UPRIGHT && depthBehind(hit, position) > TOUCH;
    if (canPush && comesBefore(hit, first)) first = hit;
  }
  return first;
}

/** Pushes the body out from behind a piece's plane. False if what is still has kept it from moving. */
function giveWay(mover: Mover, pusher: PartHit): boolean {
  addContact(mover, pusher, sideOf(mover.rules, pusher));
  const depth = depthBehind(pusher, mover.position);
  const push = writePushDirection(take(mover.vectors), pusher.normal, mover.lockedAxis);
  displace(mover, scale(push, push, depth / dot(push, pusher.normal)), isStill);
  return depthBehind(pusher, mover.position) <= Math.max(depth - mover.skin, TOUCH);
}

/** A sensor that passes right over the body in one step is noticed too. */
function senseMoved(mover: Mover, start: Vec3, moved: Piece[]): void {
  for (const piece of moved) {
    if (piece.kindBit !== SENSOR) continue;
    const from = movedWith(mover, piece, start);
    const motion = subtract(take(mover.vectors), mover.position, from);
    senseCrossing(mover, exactSweep(mover, from, motion), piece);
  }
}

/** Where `point` would be if it had moved with the piece. */
function movedWith({ vectors }: Mover, piece: Piece, point: Vec3): Vec3 {
  const shift = writeShiftAt(take(vectors), piece, point);
  return add(shift, point, shift);
}

function depthBehind({ normal, offset }: PartHit, point: Vec3): number {
  return offset - dot(normal, point);
}

function isStill(piece: Piece): boolean {
  return !lastMotionOf(piece);
}

function turnOf({ motion }: Piece): number {
  return motion ? motion.turn : 0;
}
