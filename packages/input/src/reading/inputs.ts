import { JUMP, MOVE, SHOOT, USE } from '../bindings/actions';
import { watchAxes } from '../devices/pad-axes';
import { BY_INPUTS } from '../devices/source';
import type { Seats } from '../seats/seats';
import { forgetDrags, readLook } from './look';
import { createInput, type PlayerInput } from './player-input';
import { beginReading, endReading, isDown, readStick, wasPressed } from './state';

/**
 * Each seat's input, up to the highest seat taken. An empty seat is idle. Call it once a tick: it
 * uses up taps and mouse movement. The objects already in `out` are reused.
 */
export function readInputs(seats: Seats, dt: number, out: PlayerInput[] = []): PlayerInput[] {
  beginReading('readInputs', seats, dt, out, createIdleInput);
  watchAxes(seats, dt, BY_INPUTS);
  const { scratch } = seats.internal;
  for (let seat = 0; seat < out.length; seat++) {
    const input = out[seat];
    const move = readStick(seats, seat, MOVE, BY_INPUTS, scratch);
    input.moveX = move[0];
    input.moveZ = 0 - move[1];
    input.jump = wasPressed(seats, seat, JUMP, BY_INPUTS);
    input.jumpHeld = isDown(seats, seat, JUMP);
    input.shoot = wasPressed(seats, seat, SHOOT, BY_INPUTS) || isDown(seats, seat, SHOOT);
    input.use = wasPressed(seats, seat, USE, BY_INPUTS) || isDown(seats, seat, USE);
    const look = readLook(seats, seat, dt, BY_INPUTS, scratch);
    input.yawDelta = look[0];
    input.pitchDelta = look[1];
  }
  endReading(seats, BY_INPUTS);
  forgetDrags(seats);
  return out;
}

function createIdleInput(): PlayerInput {
  return createInput();
}
