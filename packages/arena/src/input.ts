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

// The byte at which each field is packed. A turn takes two, the low one first.
const MOVE_X = 0;
const MOVE_Z = 1;
const YAW = 2;
const PITCH = 4;
const COMMAND = 6;
const BUTTONS = 7;

// The bit of each button.
const JUMP = 1;
const JUMP_HELD = 2;
const SHOOT = 4;
const USE = 8;
const BOT = 16;

/** The input as `ARENA_INPUT_BYTES` bytes: in `out` when given. An idle input is all zeros. */
export function packArenaInput(
  input: Partial<ArenaInput> | null | undefined,
  out: Uint8Array = new Uint8Array(ARENA_INPUT_BYTES),
): Uint8Array {
  checkPacked('packArenaInput', 'out', out);
  out[MOVE_X] = moveSteps(input?.moveX);
  out[MOVE_Z] = moveSteps(input?.moveZ);
  writeInt16(out, YAW, turnSteps(input?.yawDelta));
  writeInt16(out, PITCH, turnSteps(input?.pitchDelta));
  out[COMMAND] = commandOf(input?.command);
  out[BUTTONS] =
    (input?.jump ? JUMP : 0) |
    (input?.jumpHeld ? JUMP_HELD : 0) |
    (input?.shoot ? SHOOT : 0) |
    (input?.use ? USE : 0) |
    (input?.bot ? BOT : 0);
  return out;
}

/** Reads the first `ARENA_INPUT_BYTES` bytes. Any values give a valid input. */
export function unpackArenaInput(bytes: Uint8Array, out: ArenaInput = idleInput()): ArenaInput {
  checkPacked('unpackArenaInput', 'bytes', bytes);
  out.moveX = toMove(readInt8(bytes, MOVE_X));
  out.moveZ = toMove(readInt8(bytes, MOVE_Z));
  out.yawDelta = toTurn(readInt16(bytes, YAW));
  out.pitchDelta = toTurn(readInt16(bytes, PITCH));
  out.command = bytes[COMMAND];
  const buttons = bytes[BUTTONS];
  out.jump = (buttons & JUMP) !== 0;
  out.jumpHeld = (buttons & JUMP_HELD) !== 0;
  out.shoot = (buttons & SHOOT) !== 0;
  out.use = (buttons & USE) !== 0;
  out.bot = (buttons & BOT) !== 0;
  return out;
}

/** A guess at the input after `last`: what is held goes on, but no press, command or turn. */
export function predictArenaInput(
  last: Partial<ArenaInput> | null | undefined,
  out: ArenaInput = idleInput(),
): ArenaInput {
  copyHeld(last, out);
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
  copyHeld(input, out);
  out.yawDelta = toTurn(turnSteps(input?.yawDelta));
  out.pitchDelta = toTurn(turnSteps(input?.pitchDelta));
  out.command = commandOf(input?.command);
  out.jump = !!input?.jump;
  return out;
}

function copyHeld(input: Partial<ArenaInput> | null | undefined, out: ArenaInput): void {
  out.moveX = toMove(moveSteps(input?.moveX));
  out.moveZ = toMove(moveSteps(input?.moveZ));
  out.jumpHeld = !!input?.jumpHeld;
  out.shoot = !!input?.shoot;
  out.use = !!input?.use;
  out.bot = !!input?.bot;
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
