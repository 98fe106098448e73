import type { Vec2 } from '@hillock/core';
import { checkNumber, MAX_DT } from '@hillock/core/internal';
import { LOOK } from '../bindings/actions';
import { checkSeat } from '../seats/arguments';
import type { Seats } from '../seats/seats';
import { openReading, type Reading, readStick } from './reading';

/**
 * `[yaw, pitch]` that a seat has turned in the `elapsed` seconds since the last read. Add it to
 * the camera, and the view is smooth between ticks. It uses nothing up.
 */
export function peekLook<Out extends { [index: number]: number } = Vec2>(
  seats: Seats,
  seat: number,
  elapsed: number,
  out = [0, 0] as { [index: number]: number } as Out,
): Out {
  checkSeat('peekLook', seats, seat);
  checkNumber('peekLook', 'elapsed', elapsed, 0, MAX_DT);
  [out[0], out[1]] = readLook(openReading(seats, seat), seat, elapsed);
  return out;
}

/** The yaw and pitch that a seat's stick turns in `seconds`, with what was dragged. */
export function readLook(reading: Reading, seat: number, seconds: number): Vec2 {
  const { internal, settings } = reading.seats;
  const { lookSpeed } = internal.tuning;
  const { sensitivity, invertX, invertY } = settings.seats[seat];
  const { source } = internal.states[seat];
  const tilt = readStick(reading, LOOK);
  const right = tilt[0] * lookSpeed * seconds + (source?.dragX ?? 0);
  const down = -tilt[1] * lookSpeed * seconds + (source?.dragY ?? 0);
  // Adding zero turns −0 into 0.
  return [
    right * (invertX ? sensitivity : -sensitivity) + 0,
    down * (invertY ? sensitivity : -sensitivity) + 0,
  ];
}

export function forgetDrags({ internal: { keyboard, touch } }: Seats): void {
  keyboard.dragX = keyboard.dragY = touch.dragX = touch.dragY = 0;
}
