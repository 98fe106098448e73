// Pieces that slide and spin.
import type { ReadonlyVec3, Vec3 } from '@hillock/core';
import { checkDt, checkNumber, clamp, setVector } from '@hillock/core/internal';
import { checkVelocity, LAST_TICK, MAX_COORDINATE, MAX_SPIN } from '../limits';
import { truncate } from '../lists';
import { turnQuat, turnVector } from '../shapes/rotation';
import { add, copy, copyWithin, isZero, set, subtract, vector, ZERO, zero } from '../vectors';
import { forgetOldMeshes } from './mesh-store';
import type { SurfaceOptions } from './options';
import { type BoxId, createOdometer, type Motion, type Piece, updateShape } from './piece';
import { changeablePiece, type Level, type LevelState, reindex, stateOf } from './state';

const MAX_ODOMETER = 1e15;

/** Sets the velocity at which `stepLevel` moves a box or a mesh. It carries and pushes bodies as it goes. */
export function setBoxVelocity(level: Level, id: BoxId, velocity: ReadonlyVec3): void {
  const state = stateOf('setBoxVelocity', level);
  const piece = changeablePiece('setBoxVelocity', state, id);
  checkVelocity('setBoxVelocity', 'velocity', velocity);
  setMotion(state, piece, { velocity });
}

/** Sets how fast `stepLevel` turns a box about its centre, or a mesh about its position. Positive turns left. */
export function setBoxSpin(level: Level, id: BoxId, radiansPerSecond: number): void {
  const state = stateOf('setBoxSpin', level);
  const piece = changeablePiece('setBoxSpin', state, id);
  checkNumber('setBoxSpin', 'radiansPerSecond', radiansPerSecond, -MAX_SPIN, MAX_SPIN);
  setMotion(state, piece, { spin: radiansPerSecond });
}

/** Moves whatever has a velocity or a spin. Call it once before each round of body steps. */
export function stepLevel(level: Level, dt: number): void {
  const state = stateOf('stepLevel', level);
  checkDt('stepLevel', dt);
  if (dt === 0) return;
  state.tick = (state.tick + 1) & LAST_TICK;
  state.lastDt = dt;
  const { moving } = state;
  let kept = 0;
  for (const piece of moving) {
    if (!isMoving(piece)) piece.motion = null;
    if (!piece.motion) continue;
    movePiece(piece, piece.motion, dt);
    updateShape(piece, state.hulls.frame);
    reindex(state, piece);
    moving[kept++] = piece;
  }
  truncate(moving, kept);
  forgetOldMeshes(state.meshes, state.tick);
}

/** Sets whichever of the two is given. Both have been checked. */
export function setMotion(state: LevelState, piece: Piece, options: SurfaceOptions): void {
  const { velocity, spin } = options;
  if (!piece.motion) {
    if (!spin && (!velocity || isZero(velocity))) return;
    piece.motion = { velocity: vector(), spin: 0, shift: vector(), turn: 0 };
    state.moving.push(piece);
  }
  if (velocity !== undefined) setVector(piece.motion.velocity, velocity ?? ZERO);
  if (spin !== undefined) piece.motion.spin = spin;
}

/** Whether the next step will move a piece. */
export function isMoving({ motion }: Piece): boolean {
  return motion !== null && (motion.spin !== 0 || !isZero(motion.velocity));
}

/** The motion that a piece made in the last step, if it made any. */
export function lastMotionOf({ motion }: Piece): Motion | null {
  return motion && (motion.turn !== 0 || !isZero(motion.shift)) ? motion : null;
}

/** Writes how far the last step moved the point of a piece that was at `point`. */
export function writeShiftAt(out: Vec3, { center, motion }: Piece, point: Vec3): Vec3 {
  if (!motion) return zero(out);
  const { shift, turn } = motion;
  if (turn === 0) return copy(out, shift);
  const x = point[0] - (center[0] - shift[0]);
  const z = point[2] - (center[2] - shift[2]);
  turnVector(set(out, x, 0, z), turn);
  out[0] -= x;
  out[2] -= z;
  return add(out, out, shift);
}

/** Writes how fast the surface of a piece moves at `point`, by sliding, spinning or as a conveyor. */
export function writeVelocityAt(out: Vec3, { center, motion, conveyor }: Piece, point: Vec3): Vec3 {
  copy(out, motion?.velocity ?? ZERO);
  out[0] += conveyor?.[0] ?? 0;
  out[2] += conveyor?.[2] ?? 0;
  if (!motion) return out;
  out[0] += motion.spin * (point[2] - center[2]);
  out[2] -= motion.spin * (point[0] - center[0]);
  return out;
}

function movePiece(piece: Piece, motion: Motion, dt: number): void {
  const { center } = piece;
  const { velocity, shift } = motion;
  copy(shift, center);
  for (let axis = 0; axis < 3; axis++) center[axis] += velocity[axis] * dt;
  copyWithin(center, center, MAX_COORDINATE);
  subtract(shift, center, shift);
  motion.turn = motion.spin * dt;
  if (motion.turn !== 0) {
    piece.rotation ??= [0, 0, 0, 1];
    turnQuat(piece.rotation, motion.turn);
  }

  piece.odometer ??= createOdometer();
  const { odometer } = piece;
  copyWithin(odometer.travelled, add(odometer.travelled, odometer.travelled, shift), MAX_ODOMETER);
  odometer.turned = clamp(odometer.turned + motion.turn, -MAX_ODOMETER, MAX_ODOMETER);
}
