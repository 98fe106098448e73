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

/** The input as `ARENA_INPUT_BYTES` bytes: in `out` when given. An idle input is all zeros. */
export function packArenaInput(
  input: Partial<ArenaInput> | null | undefined,
  out: Uint8Array = new Uint8Array(ARENA_INPUT_BYTES),
): Uint8Array {
  checkPacked('packArenaInput', 'out', out);
  const yaw = turnSteps(input?.yawDelta);
  const pitch = turnSteps(input?.pitchDelta);
  out[0] = moveSteps(input?.moveX);
  out[1] = moveSteps(input?.moveZ);
  out[2] = yaw;
  out[3] = yaw >> 8;
  out[4] = pitch;
  out[5] = pitch >> 8;
  out[6] = commandOf(input?.command);
  out[7] =
    (input?.jump ? 1 : 0) |
    (input?.jumpHeld ? 2 : 0) |
    (input?.shoot ? 4 : 0) |
    (input?.use ? 8 : 0) |
    (input?.bot ? 16 : 0);
  return out;
}

/** Reads the first `ARENA_INPUT_BYTES` bytes. Any values give a valid input. */
export function unpackArenaInput(bytes: Uint8Array, out: ArenaInput = idleInput()): ArenaInput {
  checkPacked('unpackArenaInput', 'bytes', bytes);
  out.moveX = clamp(((bytes[0] << 24) >> 24) / MOVE_STEPS, -1, 1);
  out.moveZ = clamp(((bytes[1] << 24) >> 24) / MOVE_STEPS, -1, 1);
  out.yawDelta = readTurn(bytes, 2);
  out.pitchDelta = readTurn(bytes, 4);
  out.command = bytes[6] & 0xff;
  out.jump = (bytes[7] & 1) !== 0;
  out.jumpHeld = (bytes[7] & 2) !== 0;
  out.shoot = (bytes[7] & 4) !== 0;
  out.use = (bytes[7] & 8) !== 0;
  out.bot = (bytes[7] & 16) !== 0;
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

/** Writes what packing and unpacking `input` would give. `out` may be `input`. */
export function cleanInput(input: Partial<ArenaInput> | null | undefined, out: ArenaInput): void {
  if (!input) {
    out.moveX = out.moveZ = out.yawDelta = out.pitchDelta = out.command = 0;
    out.jump = out.jumpHeld = out.shoot = out.use = out.bot = false;
    return;
  }
  const { moveX, moveZ, yawDelta, pitchDelta } = input;
  out.moveX = typeof moveX === 'number' ? moveX : 0;
  out.moveZ = typeof moveZ === 'number' ? moveZ : 0;
  out.yawDelta = typeof yawDelta === 'number' ? yawDelta : 0;
  out.pitchDelta = typeof pitchDelta === 'number' ? pitchDelta : 0;
  out.command = commandOf(input.command);
  out.jump = !!input.jump;
  out.jumpHeld = !!input.jumpHeld;
  out.shoot = !!input.shoot;
  out.use = !!input.use;
  out.bot = !!input.bot;
  roundInput(out);
}

/** Clamps and rounds the stick and the turns as packing does. */
export function roundInput(input: ArenaInput): void {
  input.moveX = toSteps(input.moveX, MOVE_STEPS) / MOVE_STEPS;
  input.moveZ = toSteps(input.moveZ, MOVE_STEPS) / MOVE_STEPS;
  input.yawDelta = (toSteps(input.yawDelta / Math.PI, TURN_STEPS) / TURN_STEPS) * Math.PI;
  input.pitchDelta = (toSteps(input.pitchDelta / Math.PI, TURN_STEPS) / TURN_STEPS) * Math.PI;
}

/** NaN gives 0. */
function toSteps(share: number, steps: number): number {
  return Math.round(Math.min(Math.max(share, -1), 1) * steps) | 0;
}

function moveSteps(value: unknown): number {
  return typeof value === 'number' ? toSteps(value, MOVE_STEPS) : 0;
}

function turnSteps(value: unknown): number {
  return typeof value === 'number' ? toSteps(value / Math.PI, TURN_STEPS) : 0;
}

function commandOf(value: unknown): number {
  return typeof value === 'number' ? Math.round(clamp(value, 0, 255)) | 0 : 0;
}

function readTurn(bytes: Uint8Array, at: number): number {
  const steps = ((bytes[at + 1] << 24) >> 16) | (bytes[at] & 0xff);
  return clamp(steps / TURN_STEPS, -1, 1) * Math.PI;
}

function checkPacked(fn: string, name: string, bytes: Uint8Array): void {
  checkBytes(fn, name, bytes);
  if (bytes.length < ARENA_INPUT_BYTES) {
    reject(fn, `${name}.length`, `at least ${ARENA_INPUT_BYTES}`, bytes.length);
  }
}
