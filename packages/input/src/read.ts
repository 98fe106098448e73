import type { Vec2 } from '@hillock/core';
import { checkDt, checkNumber, MAX_DT } from '@hillock/core/internal';
import { checkSeat, checkSeats, fitReading } from './arguments';
import { JUMP, LOOK, MOVE, SHOOT, USE } from './bindings';
import { createInput, type PlayerInput } from './player-input';
import type { Seats } from './seats';
import { BY_TICK, isDown, strongest, takeUnread } from './sources';

/** Just under 1, so that rounding never makes a diagonal longer than 1. */
const FULL_DIAGONAL = 0.9999999999999996;

/**
 * Each seat's input, up to the highest seat taken. An empty seat is idle. Call it once a tick: it
 * uses up taps and mouse movement. The objects already in `out` are reused.
 */
export function readInputs(seats: Seats, dt: number, out: PlayerInput[] = []): PlayerInput[] {
  checkSeats('readInputs', seats);
  checkDt('readInputs', dt);
  fitReading('readInputs', seats, out, createInput);
  const { scratch } = seats.internal;
  for (let seat = 0; seat < out.length; seat++) {
    const input = out[seat];
    readStick(seats, seat, MOVE);
    input.moveX = scratch[0];
    input.moveZ = scratch[1];
    input.jump = takeUnread(seats, seat, JUMP, BY_TICK);
    input.jumpHeld = isDown(seats, seat, JUMP);
    input.shoot = takeUnread(seats, seat, SHOOT, BY_TICK) || isDown(seats, seat, SHOOT);
    input.use = takeUnread(seats, seat, USE, BY_TICK) || isDown(seats, seat, USE);
    readLook(seats, seat, dt);
    input.yawDelta = scratch[0];
    input.pitchDelta = scratch[1];
  }
  for (const source of seats.internal.sources) source.dragX = source.dragY = 0;
  return out;
}

/**
 * `[yaw, pitch]` that a seat has turned in the `elapsed` seconds since the last read. Add it to
 * the camera, and the view is smooth between ticks. It uses nothing up.
 */
export function peekLook(seats: Seats, seat: number, elapsed: number): Vec2;
export function peekLook<Out extends { [index: number]: number }>(
  seats: Seats,
  seat: number,
  elapsed: number,
  out: Out,
): Out;
export function peekLook(
  seats: Seats,
  seat: number,
  elapsed: number,
  out: { [index: number]: number } = [0, 0],
): { [index: number]: number } {
  checkSeat('peekLook', seats, seat);
  checkNumber('peekLook', 'elapsed', elapsed, 0, MAX_DT);
  readLook(seats, seat, elapsed);
  out[0] = seats.internal.scratch[0];
  out[1] = seats.internal.scratch[1];
  return out;
}

/** Puts yaw and pitch in the scratch vector. */
function readLook(seats: Seats, seat: number, seconds: number): void {
  const { scratch, sources, tuning } = seats.internal;
  const { sensitivity, invertX, invertY } = seats.settings.seats[seat];
  readStick(seats, seat, LOOK);
  let right = scratch[0] * tuning.lookSpeed * seconds;
  let down = scratch[1] * tuning.lookSpeed * seconds;
  for (const source of sources) {
    if (source.seat !== seat) continue;
    right += source.dragX;
    down += source.dragY;
  }
  // Adding zero turns −0 into 0.
  scratch[0] = right * (invertX ? sensitivity : -sensitivity) + 0;
  scratch[1] = down * (invertY ? sensitivity : -sensitivity) + 0;
}

/** Puts the four actions from `first` in the scratch vector, as a stick with its dead zone out. */
function readStick(seats: Seats, seat: number, first: number): void {
  const { scratch, tuning } = seats.internal;
  for (let axis = 0; axis < 2; axis++) {
    const less = strongest(seats, seat, first + axis * 2);
    const more = strongest(seats, seat, first + axis * 2 + 1);
    scratch[axis] = 0;
    if (more) scratch[axis] += more.value;
    if (less) scratch[axis] -= less.value;
  }
  const x = scratch[0];
  const y = scratch[1];
  const length = Math.sqrt(x * x + y * y);
  const full = x !== 0 && y !== 0 ? FULL_DIAGONAL : 1;
  const tilt = Math.min((length - tuning.deadZone) / (1 - tuning.deadZone), full);
  scratch[0] = tilt > 0 ? (x / length) * tilt : 0;
  scratch[1] = tilt > 0 ? (y / length) * tilt : 0;
}
