import { checkBytes, checkObject, reject } from '../internal/checks';
import { checkSlips, type PassedKeys } from '../internal/keys';
import { describeNearest } from '../internal/nearest';
import { clamp } from '../internal/scalars';
import { MAX_INPUT_BYTES } from './game';

/** The value of each kind of control. */
interface InputValues {
  /** −1 to 1. */
  axis: number;
  /** `[x, y]`, each −1 to 1, with right and up (forward) positive. */
  axis2: readonly [x: number, y: number];
  /** Radians, wrapped into −π to π. */
  angle: number;
  /** True on the one tick on which it was pressed. A prediction never repeats it. */
  press: boolean;
  hold: boolean;
}

/** A game's controls by name: `{ move: 'axis2', dash: 'press' }`. */
export type InputDescription = Readonly<Record<string, keyof InputValues>>;

/** What one seat does on one tick, for a description. */
export type InputOf<Description extends InputDescription> = {
  -readonly [Name in keyof Description]: InputValues[Description[Name]];
};

/** The parts of a session's options that follow from a description. */
export interface InputCodec<Input> {
  readonly idleInput: Input;
  /** Clamps and rounds. A control that is missing, or `NaN`, is at rest. */
  packInput(input: Partial<Input>): Uint8Array<ArrayBuffer>;
  /** Any bytes of the right length give a valid input. */
  unpackInput(bytes: Uint8Array): Input;
  predictInput(last: Input): Input;
}

interface Control {
  name: string;
  kind: keyof InputValues;
  /** Its first byte, and for a button its bit there. */
  offset: number;
  mask: number;
}

/** Buttons take no bytes of their own: they share those at the end, eight to each. */
const BYTES: Record<keyof InputValues, number> = { axis: 1, axis2: 2, angle: 2, press: 0, hold: 0 };
// Chosen so that halves, thirds, tenths and whole degrees survive packing.
const AXIS_STEPS = 120;
const HALF_TURN_STEPS = 32_400;

/** Describes a game's controls once, and gives their packing, their prediction and their rest. */
export function defineInput<const Description extends InputDescription>(
  description: Description,
): InputCodec<InputOf<Description>> {
  type Input = InputOf<Description>;
  const { controls, size } = layOut(description);
  const known = { ...description };
  const passed: PassedKeys = [];

  function packInput(input: Partial<Input>): Uint8Array<ArrayBuffer> {
    checkSlips('packInput', 'input', input, known, undefined, passed);
    const bytes = new Uint8Array(size);
    for (const control of controls) write(bytes, control, input[control.name]);
    return bytes;
  }

  function unpackInput(bytes: Uint8Array): Input {
    checkBytes('unpackInput', 'bytes', bytes);
    if (bytes.length !== size) reject('unpackInput', 'bytes.length', `${size}`, bytes.length);
    const input: Record<string, unknown> = {};
    for (const control of controls) input[control.name] = read(bytes, control);
    return input as Input;
  }

  function predictInput(last: Input): Input {
    const next: Record<string, unknown> = { ...last };
    for (const { name, kind } of controls) if (kind === 'press') next[name] = false;
    return next as Input;
  }

  return { idleInput: unpackInput(new Uint8Array(size)), packInput, unpackInput, predictInput };
}

function layOut(description: InputDescription): { controls: Control[]; size: number } {
  const fn = 'defineInput';
  checkObject(fn, 'description', description);
  let size = 0;
  const controls = Object.entries(description).map(([name, kind]): Control => {
    if (name === '__proto__') reject(fn, "a control's name", 'another word', name, 'string');
    if (typeof kind !== 'string' || !Object.hasOwn(BYTES, kind)) {
      const hint = describeNearest(String(kind), Object.keys(BYTES));
      throw new TypeError(`${fn}: ${name} has an unknown kind "${String(kind)}". ${hint}`);
    }
    const offset = size;
    size += BYTES[kind];
    return { name, kind, offset, mask: 0 };
  });

  const buttons = controls.filter(({ kind }) => BYTES[kind] === 0);
  for (const [i, button] of buttons.entries()) {
    Object.assign(button, { offset: size + (i >> 3), mask: 1 << (i & 7) });
  }
  size += Math.ceil(buttons.length / 8);
  if (size < 1 || size > MAX_INPUT_BYTES) {
    reject(fn, 'the packed size of the controls', `1 to ${MAX_INPUT_BYTES} bytes`, size);
  }
  return { controls, size };
}

function write(bytes: Uint8Array, { name, kind, offset, mask }: Control, value: unknown): void {
  if (value === undefined || value === null) return;
  if (kind === 'axis') {
    bytes[offset] = toAxisSteps(name, value);
  } else if (kind === 'axis2') {
    const pair = value as ArrayLike<unknown>;
    if (pair.length !== 2) reject('packInput', name, '[x, y]', value, 'list');
    bytes[offset] = toAxisSteps(name, pair[0]);
    bytes[offset + 1] = toAxisSteps(name, pair[1]);
  } else if (kind === 'angle') {
    const halfTurns = (checkIsNumber(name, value) / Math.PI) % 2;
    const steps = wrapSteps(Math.round(halfTurns * HALF_TURN_STEPS));
    bytes[offset] = steps;
    bytes[offset + 1] = steps >> 8;
  } else if (value) {
    bytes[offset] |= mask;
  }
}

function read(bytes: Uint8Array, { kind, offset, mask }: Control): unknown {
  if (kind === 'axis') return toAxis(bytes[offset]);
  if (kind === 'axis2') return [toAxis(bytes[offset]), toAxis(bytes[offset + 1])];
  if (kind !== 'angle') return (bytes[offset] & mask) !== 0;
  const steps = (toSigned(bytes[offset + 1]) << 8) | bytes[offset];
  return (wrapSteps(steps) / HALF_TURN_STEPS) * Math.PI;
}

function toAxisSteps(name: string, value: unknown): number {
  // Rounded away from zero, so that left and right are alike.
  const share = clamp(checkIsNumber(name, value), -1, 1);
  return Math.sign(share) * Math.round(Math.abs(share) * AXIS_STEPS);
}

function toAxis(byte: number): number {
  return clamp(toSigned(byte) / AXIS_STEPS, -1, 1);
}

function toSigned(byte: number): number {
  return (byte << 24) >> 24;
}

/** Brings up to a whole turn either way into (−π, π]. */
function wrapSteps(steps: number): number {
  if (steps > HALF_TURN_STEPS) return steps - 2 * HALF_TURN_STEPS;
  return steps <= -HALF_TURN_STEPS ? steps + 2 * HALF_TURN_STEPS : steps;
}

function checkIsNumber(name: string, value: unknown): number {
  return typeof value === 'number' ? value : reject('packInput', name, 'a number', value);
}
