import { checkBoolean, checkNumber, checkSlips, type Keys } from '@hillock/core/internal';
import { JUMP, MOVE, SHOOT, USE } from '../bindings/actions';
import type { Seats } from '../seats/seats';
import { forgetDrags, readLook } from './look';
import { advanceReader, fitToSeats, isDown, openReading, readStick, wasPressed } from './reading';

/** What one player asks for in one tick. */
export interface PlayerInput {
  /** −1 to 1. Right is positive. */
  moveX: number;
  /** −1 to 1. Forward is negative, as on a stick. */
  moveZ: number;
  /** Pressed since the last read, not held. */
  jump: boolean;
  jumpHeld: boolean;
  /** Held, or tapped since the last read. */
  shoot: boolean;
  /** Held, or tapped since the last read. */
  use: boolean;
  /** Radians this tick. Left is positive. */
  yawDelta: number;
  /** Radians this tick. Up is positive. */
  pitchDelta: number;
}

/** On/off controls, for `fromButtons`. */
export type ButtonStates = Partial<
  Record<'left' | 'right' | 'forward' | 'back' | 'jump' | 'jumpHeld' | 'shoot' | 'use', boolean>
>;

// biome-ignore format: lists of keys
const INPUT_KEYS: Keys<PlayerInput> = {
  moveX: 0, moveZ: 0, jump: 0, jumpHeld: 0, shoot: 0, use: 0, yawDelta: 0, pitchDelta: 0,
};
// biome-ignore format: likewise
const BUTTON_KEYS: Keys<ButtonStates> = {
  left: 0, right: 0, forward: 0, back: 0, jump: 0, jumpHeld: 0, shoot: 0, use: 0,
};
const OTHER_BUTTON_NAMES = { up: 'forward', down: 'back' };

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

/** An idle input, but for the fields given. */
export function createInput(partial: Readonly<Partial<PlayerInput>> = {}): PlayerInput {
  const fn = 'createInput';
  checkSlips(fn, 'partial', partial, INPUT_KEYS);
  const { moveX = 0, moveZ = 0, yawDelta = 0, pitchDelta = 0 } = partial;
  const { jump = false, jumpHeld = false, shoot = false, use = false } = partial;
  return {
    moveX: checkNumber(fn, 'moveX', moveX),
    moveZ: checkNumber(fn, 'moveZ', moveZ),
    jump: checkBoolean(fn, 'jump', jump),
    jumpHeld: checkBoolean(fn, 'jumpHeld', jumpHeld),
    shoot: checkBoolean(fn, 'shoot', shoot),
    use: checkBoolean(fn, 'use', use),
    yawDelta: checkNumber(fn, 'yawDelta', yawDelta),
    pitchDelta: checkNumber(fn, 'pitchDelta', pitchDelta),
  };
}

/** The input of on/off controls. Opposites cancel, and `jumpHeld` follows `jump` unless given. */
export function fromButtons(buttons: Readonly<ButtonStates> = {}): PlayerInput {
  checkSlips('fromButtons', 'buttons', buttons, BUTTON_KEYS, OTHER_BUTTON_NAMES);
  const { left, right, forward, back, jump, jumpHeld = jump, shoot, use } = buttons;
  const x = Number(!!right) - Number(!!left);
  const z = Number(!!back) - Number(!!forward);
  const scale = x && z ? 1 / Math.SQRT2 : 1;
  return {
    moveX: x * scale,
    moveZ: z * scale,
    jump: !!jump,
    jumpHeld: !!jumpHeld,
    shoot: !!shoot,
    use: !!use,
    yawDelta: 0,
    pitchDelta: 0,
  };
}
