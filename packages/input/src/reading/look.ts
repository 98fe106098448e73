import type { Vec2 } from '@hillock/core';
import { checkNumber, MAX_DT } from '@hillock/core/internal';
import { LOOK } from '../bindings/actions';
import { checkSeat } from '../seats/arguments';
import type { Seats } from '../seats/seats';
import { readStick } from './state';

const NO_READER = 0;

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
  const look = readLook(seats, seat, elapsed, NO_READER, seats.internal.scratch);
  out[0] = look[0];
  out[1] = look[1];
  return out;
}

/** The yaw and pitch that a seat's stick turns in `seconds`, with what was dragged. */
export function readLook(
  seats: Seats,
  seat: number,
  seconds: number,
  reader: number,
  out: Vec2,
): Vec2 {
  const { sources, tuning } = seats.internal;
  const { sensitivity, invertX, invertY } = seats.settings.seats[seat];
  const tilt = readStick(seats, seat, LOOK, reader, out);
  let right = tilt[0] * tuning.lookSpeed * seconds;
  let down = -tilt[1] * tuning.lookSpeed * seconds;
  for (const source of sources) {
    if (source.seat !== seat) continue;
    right += source.dragX;
    down += source.dragY;
  }
  // Adding zero turns −0 into 0.
  out[0] = right * (invertX ? sensitivity : -sensitivity) + 0;
  out[1] = down * (invertY ? sensitivity : -sensitivity) + 0;
  return out;
}

export function forgetDrags(seats: Seats): void {
  for (const source of seats.internal.sources) source.dragX = source.dragY = 0;
}
