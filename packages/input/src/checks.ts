import {
  checkObject,
  describeNearest,
  type OtherNames,
  reject,
  show,
} from '@hillock/core/internal';

/** An object that is not a list. */
export function checkRecord(fn: string, name: string, value: unknown): void {
  checkObject(fn, name, value);
  if (Array.isArray(value)) reject(fn, name, 'an object', value, 'record');
}

/** Throws for a name that is none of `choices`, and suggests the nearest. */
export function rejectName(
  fn: string,
  name: string,
  expected: string,
  value: unknown,
  choices: readonly string[],
  otherNames?: OtherNames,
): never {
  if (typeof value !== 'string') reject(fn, name, expected, value, 'string');
  const hint = describeNearest(value, choices, otherNames);
  throw new RangeError(`${fn}: ${name} must be ${expected}, got ${show(value)}. ${hint}`);
}
