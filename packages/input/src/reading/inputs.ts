import { JUMP, MOVE, SHOOT, USE } from '../bindings/actions';
import type { Seats } from '../seats/seats';
import { forgetDrags, readLook } from './look';
import { createInput, type PlayerInput } from './player-input';
import { advanceReader, fitToSeats, isDown, openReading, readStick, wasPressed } from './reading';

/**
 * Each seat's input, up to the highest seat taken. An empty seat is idle. Call it once a tick: it
 * uses up taps and mouse movement. The objects already in `out` are reused.
 */
export function readInputs(seats: Seats, dt: number, out: PlayerInput[] = []): PlayerInput[] {
  fitToSeats('readInputs', seats, dt, out, createInput);
  const lastRead = advanceReader(seats, 'inputs', dt);
  for (let seat = 0; seat < out.length; seat++) {
    const reading = openReading(seats, seat, lastRead);
    const move = readStick(reading, MOVE);
    const look = readLook(reading, seat, dt);
    const input = out[seat];
    input.moveX = move[0];
    input.moveZ = 0 - move[1];
    input.jump = wasPressed(reading, JUMP);
    input.jumpHeld = isDown(reading, JUMP);
    input.shoot = wasPressed(reading, SHOOT) || isDown(reading, SHOOT);
    input.use = wasPressed(reading, USE) || isDown(reading, USE);
    input.yawDelta = look[0];
    input.pitchDelta = look[1];
  }
  forgetDrags(seats);
  return out;
}
