// Argument checks. Each throws before anything changes and names function, argument and value.
// Messages are built only on failure, so a check is cheap enough for a step.
import { findNearest, type OtherNames } from './nearest';
import { show, showList } from './show';

/** The longest step, in seconds. */
export const MAX_DT = 3600;

/** The most events that any queue keeps. */
export const MAX_EVENTS = 1_000_000;

/** Throws `fn: name must be expected, got value`: a `TypeError` unless the value has `type`. */
export function reject(
  fn: string,
  name: string,
  expected: string,
  value: unknown,
  type = 'number',
): never {
  const message = `${fn}: ${name} must be ${expected}, got ${show(value)}`;
  throw typeof value === type && value !== null ? new RangeError(message) : new TypeError(message);
}

/** Words for the numbers from `min` to `max`. */
export function describeRange(min: number, max: number, whole = false): string {
  const noun = whole ? 'a whole number' : max === Infinity ? 'a number' : 'a finite number';
  if (max < Number.MAX_VALUE) return `${whole ? noun : 'a number'} from ${min} to ${max}`;
  return min > -Number.MAX_VALUE ? `${noun} of at least ${min}` : noun;
}

/** A number from `min` to `max`. It must be finite unless a bound is infinite. */
export function checkNumber(
  fn: string,
  name: string,
  value: number,
  min = -Number.MAX_VALUE,
  max = Number.MAX_VALUE,
): number {
  if (!(typeof value === 'number' && value >= min && value <= max)) {
    reject(fn, name, describeRange(min, max), value);
  }
  return value;
}

/** A number above 0, up to `max`. */
export function checkPositive(
  fn: string,
  name: string,
  value: number,
  max = Number.MAX_VALUE,
): number {
  if (!(typeof value === 'number' && value > 0)) reject(fn, name, 'above 0', value);
  if (value > max) reject(fn, name, max < Number.MAX_VALUE ? `at most ${max}` : 'finite', value);
  return value;
}

/** A whole number from `min` to `max`. */
export function checkInteger(
  fn: string,
  name: string,
  value: number,
  min: number,
  max: number,
): number {
  if (!(Number.isInteger(value) && value >= min && value <= max)) {
    reject(fn, name, describeRange(min, max, true), value);
  }
  return value;
}

/** A step's length in seconds. */
export function checkDt(fn: string, dt: number): void {
  if (!(typeof dt === 'number' && dt >= 0 && dt <= MAX_DT)) {
    reject(fn, 'dt', describeRange(0, MAX_DT), dt);
  }
}

/** A seed: any string, or a finite number. */
export function checkSeed(fn: string, seed: number | string): number | string {
  if (typeof seed === 'number') return checkNumber(fn, 'seed', seed);
  return typeof seed === 'string' ? seed : reject(fn, 'seed', 'a number or a string', seed);
}

/** The size of an event queue, or `undefined` for the default. */
export function checkMaxEvents(fn: string, maxEvents: number | undefined): void {
  if (maxEvents !== undefined) checkInteger(fn, 'maxEvents', maxEvents, 1, MAX_EVENTS);
}

/** An array or typed array of exactly `length` numbers, each from `min` to `max`. */
export function checkVector(
  fn: string,
  name: string,
  value: ArrayLike<number>,
  length: number,
  min = -Number.MAX_VALUE,
  max = Number.MAX_VALUE,
): void {
  if (value?.length !== length) reject(fn, name, `${length} numbers`, value, 'object');
  for (let i = 0; i < length; i++) {
    const part = value[i];
    if (!(typeof part === 'number' && part >= min && part <= max)) {
      reject(fn, `${name}[${i}]`, describeRange(min, max), part);
    }
  }
}

/** Three extents, each above 0 and up to `max`. */
export function checkSize(fn: string, name: string, value: ArrayLike<number>, max: number): void {
  if (value?.length !== 3) reject(fn, name, '3 numbers', value, 'object');
  for (let i = 0; i < 3; i++) {
    const part = value[i];
    if (!(typeof part === 'number' && part > 0 && part <= max)) {
      checkPositive(fn, `${name}[${i}]`, part, max);
    }
  }
}

/** One of a fixed set of values. For a near miss, the message suggests the word that was meant. */
export function checkOneOf<T>(
  fn: string,
  name: string,
  value: T,
  choices: readonly T[],
  otherNames?: OtherNames,
): T {
  if (choices.includes(value)) return value;
  const expected = describeChoices(choices);
  const meant = typeof value === 'string' && findNearest(value, choices.map(String), otherNames);
  if (!meant) reject(fn, name, expected, value, 'string');
  throw new RangeError(
    `${fn}: ${name} must be ${expected}, got ${show(value)}. Did you mean ${show(meant)}?`,
  );
}

/** Words for a fixed set of values. */
export function describeChoices(choices: readonly unknown[]): string {
  return `one of ${showList(choices)}`;
}

/** Exactly `true` or `false`. */
export function checkBoolean(fn: string, name: string, value: boolean): boolean {
  if (typeof value !== 'boolean') reject(fn, name, 'true or false', value, 'boolean');
  return value;
}

/** A string of at most `maxLength` code units. */
export function checkString(fn: string, name: string, value: string, maxLength = Infinity): string {
  if (typeof value !== 'string') reject(fn, name, 'a string', value, 'string');
  if (value.length > maxLength) reject(fn, `${name}.length`, `at most ${maxLength}`, value.length);
  return value;
}

/** An array of `min` to `max` items. */
export function checkList(
  fn: string,
  name: string,
  value: readonly unknown[],
  min = 0,
  max = 0xffffffff,
): void {
  if (!Array.isArray(value)) reject(fn, name, 'a list', value, 'list');
  if (value.length < min || value.length > max) {
    reject(fn, `${name}.length`, describeRange(min, max, true), value.length);
  }
}

/** An array or a typed array. Its items are the caller's to check. */
export function checkNumberList(fn: string, name: string, value: ArrayLike<number>): void {
  if (Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value)) return;
  reject(fn, name, 'a list', value, 'list');
}

/** An object, such as options, and not `null`. */
export function checkObject(fn: string, name: string, value: unknown): void {
  if (typeof value !== 'object' || value === null) reject(fn, name, 'an object', value, 'object');
}

/** A function, such as a callback. */
export function checkFunction(fn: string, name: string, value: unknown): void {
  if (typeof value !== 'function') reject(fn, name, 'a function', value, '');
}

/** A `Uint8Array` from any realm. */
export function checkBytes(fn: string, name: string, value: Uint8Array): void {
  if (!ArrayBuffer.isView(value) || value.BYTES_PER_ELEMENT !== 1 || value instanceof Int8Array) {
    reject(fn, name, 'a Uint8Array', value, 'bytes');
  }
}
