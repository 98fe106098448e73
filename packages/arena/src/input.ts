import { checkBytes, clamp, reject } from '@hillock/core/internal';

/** What one seat does on one tick. A `PlayerInput` of `@hillock/input` is one, in part. */
export interface ArenaInput {
  /** −1 to 1, to the player's right. */
  moveX: number;
  /** −1 to 1; forward is negative, as on a stick. */
  moveZ: number;
  /** Pressed on this tick. */
  jump: boolean;
  jumpHeld: boolean;
  /** Held. */
  shoot: boolean;
  /** Held. It plants, defuses and picks up the bomb. */
  use: boolean;
  /** Radians this tick, from −π to π; left is positive. */
  yawDelta: number;
  /** Radians this tick; up is positive. */
  pitchDelta: number;
  /** 0 for none, one of `arenaCommands`, or the `command` of a shop offer. */
  command: number;
  /** Held. A bot plays the seat on every tick that has it, and the rest of the input is ignored. */
  bot: boolean;
}

/** The size of a packed input. */
export const ARENA_INPUT_BYTES = 8;

// Chosen so that halves, thirds, tenths and whole degrees survive packing.
const MOVE_STEPS = 120;
const TURN_STEPS = 32400;

// Where each field is packed. A turn takes two bytes, the low one first.
const BYTE = { moveX: 0, moveZ: 1, yaw: 2, pitch: 4, command: 6, buttons: 7 };
const BIT = { jump: 1, jumpHeld: 2, shoot: 4, use: 8, bot: 16 };

/** The input as `ARENA_INPUT_BYTES` bytes: in `out` when given. An idle input is all zeros. */
export function packArenaInput(
  input: Partial<ArenaInput> | null | undefined,
  out: Uint8Array = new Uint8Array(ARENA_INPUT_BYTES),
): Uint8Array {
  checkPacked('packArenaInput', 'out', out);
  out[BYTE.moveX] = moveSteps(input?.moveX);
  out[BYTE.moveZ] = moveSteps(input?.moveZ);
  writeInt16(out, BYTE.yaw, turnSteps(input?.yawDelta));
  writeInt16(out, BYTE.pitch, turnSteps(input?.pitchDelta));
  out[BYTE.command] = commandOf(input?.command);
  out[BYTE.buttons] =
    (input?.jump ? BIT.jump : 0) |
    (input?.jumpHeld ? BIT.jumpHeld : 0) |
    (input?.shoot ? BIT.shoot : 0) |
    (input?.use ? BIT.use : 0) |
    (input?.bot ? BIT.bot : 0);
  return out;
}

/** Reads the first `ARENA_INPUT_BYTES` bytes. Any values give a valid input. */
export function unpackArenaInput(bytes: Uint8Array, out: ArenaInput = idleInput()): ArenaInput {
  checkPacked('unpackArenaInput', 'bytes', bytes);
  out.moveX = toMove(readInt8(bytes, BYTE.moveX));
  out.moveZ = toMove(readInt8(bytes, BYTE.moveZ));
  out.yawDelta = toTurn(readInt16(bytes, BYTE.yaw));
  out.pitchDelta = toTurn(readInt16(bytes, BYTE.pitch));
  out.command = bytes[BYTE.command];
  const buttons = bytes[BYTE.buttons];
  out.jump = (buttons & BIT.jump) !== 0;
  out.jumpHeld = (buttons & BIT.jumpHeld) !== 0;
  out.shoot = (buttons & BIT.shoot) !== 0;
  out.use = (buttons & BIT.use) !== 0;
  out.bot = (buttons & BIT.bot) !== 0;
  return out;
}

/** A guess at the input after `last`: what is held goes on, but no press, command or turn. */
export function predictArenaInput(
  last: Partial<ArenaInput> | null | undefined,
  out: ArenaInput = idleInput(),
): ArenaInput {
  cleanInput(last, out);
  out.jump = false;
  out.yawDelta = out.pitchDelta = out.command = 0;
  return out;
}

export function idleInput(): ArenaInput {
  return {
    moveX: 0,
    moveZ: 0,
    jump: false,
    jumpHeld: false,
    shoot: false,
    use: false,
    yawDelta: 0,
    pitchDelta: 0,
    command: 0,
    bot: false,
  };
}

/** What packing and unpacking `input` would give. `out` may be `input`. */
export function cleanInput(
  input: Partial<ArenaInput> | null | undefined,
  out: ArenaInput = idleInput(),
): ArenaInput {
  out.moveX = toMove(moveSteps(input?.moveX));
  out.moveZ = toMove(moveSteps(input?.moveZ));
  out.yawDelta = toTurn(turnSteps(input?.yawDelta));
  out.pitchDelta = toTurn(turnSteps(input?.pitchDelta));
  out.command = commandOf(input?.command);
  out.jump = !!input?.jump;
  out.jumpHeld = !!input?.jumpHeld;
  out.shoot = !!input?.shoot;
  out.use = !!input?.use;
  out.bot = !!input?.bot;
  return out;
}

// In these three, `| 0` makes 0 of NaN.
function moveSteps(value: unknown): number {
  return typeof value === 'number' ? Math.round(clamp(value, -1, 1) * MOVE_STEPS) | 0 : 0;
}

function turnSteps(value: unknown): number {
  return typeof value === 'number' ? Math.round(clamp(value / Math.PI, -1, 1) * TURN_STEPS) | 0 : 0;
}

function commandOf(value: unknown): number {
  return typeof value === 'number' ? Math.round(clamp(value, 0, 255)) | 0 : 0;
}

function toMove(steps: number): number {
  return clamp(steps / MOVE_STEPS, -1, 1);
}

function toTurn(steps: number): number {
  return clamp(steps / TURN_STEPS, -1, 1) * Math.PI;
}

// Making a `DataView` would cost more than the rest of a packing.
function writeInt16(bytes: Uint8Array, at: number, value: number): void {
  bytes[at] = value;
  bytes[at + 1] = value >> 8;
}

function readInt8(bytes: Uint8Array, at: number): number {
  return (bytes[at] << 24) >> 24;
}

function readInt16(bytes: Uint8Array, at: number): number {
  return (readInt8(bytes, at + 1) << 8) | bytes[at];
}

function checkPacked(fn: string, name: string, bytes: Uint8Array): void {
  checkBytes(fn, name, bytes);
  if (bytes.length < ARENA_INPUT_BYTES) {
    reject(fn, `${name}.length`, `at least ${ARENA_INPUT_BYTES}`, bytes.length);
  }
}
