import { checkObject, reject } from '@hillock/core/internal';

/** An object that is not a list. */
export function checkRecord(fn: string, name: string, value: unknown): void {
  checkObject(fn, name, value);
  if (Array.isArray(value)) reject(fn, name, 'an object', value, 'record');
}
