// A misspelt option would be ignored in silence, so every object of options has its keys checked.
import { checkObject } from './checks';
import { describeNearest, findSlip, type OtherNames } from './nearest';
import { show } from './show';

/** The keys of `Options`, as an object's own: the compiler then insists that none is left out. */
export type Keys<Options> = { readonly [Key in keyof Options]-?: unknown };

/**
 * The keys that last passed a check, by their place in the object. A call in a hot loop keeps one
 * list for each check in its state: comparing a key is five times quicker than looking it up.
 */
export type PassedKeys = string[];

/** For settings: an object that has no key but those of `known`, which may be its defaults. */
export function checkKeys(
  fn: string,
  name: string,
  value: unknown,
  known: object,
  otherNames?: OtherNames,
  passed?: PassedKeys,
): void {
  checkObject(fn, name, value);
  let place = 0;
  for (const key in value as object) {
    if (passed !== undefined && passed[place] === key) place++;
    else if (Object.hasOwn(known, key)) place = remember(passed, place, key);
    else if (!isLeftOut(value, key)) {
      refuseKey(fn, name, key, describeNearest(key, Object.keys(known), otherNames));
    }
  }
}

/**
 * For things on which people hang fields of their own: refuses a slip for a key of `known`, or
 * another engine's word for one, and lets the rest pass.
 */
export function checkSlips(
  fn: string,
  name: string,
  value: unknown,
  known: object,
  otherNames?: OtherNames,
  passed?: PassedKeys,
): void {
  checkObject(fn, name, value);
  let place = 0;
  for (const key in value as object) {
    if (passed !== undefined && passed[place] === key) {
      place++;
      continue;
    }
    const meant = Object.hasOwn(known, key)
      ? undefined
      : findSlip(key, Object.keys(known), otherNames);
    if (meant === undefined) place = remember(passed, place, key);
    else if (!isLeftOut(value, key)) refuseKey(fn, name, key, `Did you mean ${show(meant)}?`);
  }
}

/** Returns the next place. */
function remember(passed: PassedKeys | undefined, place: number, key: string): number {
  if (passed !== undefined) passed[place] = key;
  return place + 1;
}

/** `undefined` is the same as a missing key, whatever the key. */
function isLeftOut(value: unknown, key: string): boolean {
  return (value as Record<string, unknown>)[key] === undefined;
}

function refuseKey(fn: string, name: string, key: string, hint: string): never {
  throw new TypeError(`${fn}: ${name} has an unknown key ${show(key)}. ${hint}`);
}
