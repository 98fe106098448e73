// Small checks that compose into a description of data. They report every fault, not only the first.
import {
  describeChoices,
  describeRange,
  findNearest,
  findSlip,
  type OtherNames,
  show,
} from '@hillock/core/internal';

/** Something wrong with the value at `key`, such as `bursts[0].count`. */
export interface Fault {
  readonly code: 'unknown-key' | 'missing-key' | 'wrong-type' | 'bad-value' | 'unsupported-version';
  readonly key: string;
  /** A sentence that opens with the key. */
  readonly message: string;
}

/** Adds what is wrong with `value` to `faults`. If nothing is, it returns a copy as plain data. */
export type Rule = (value: unknown, key: string, faults: Fault[]) => unknown;

/** A file may have no unknown key. An object in code may have any that is not a slip for ours. */
export type Source = 'code' | 'file';

/** Past this many unknown keys in one object, it is some other kind of data. */
const MAX_UNKNOWN_KEYS = 20;

/** What a rule returns for a value that it refuses. */
export function report(faults: Fault[], fault: Fault): undefined {
  faults.push(fault);
}

export function mustBe(key: string, expected: string, value: unknown, rightType: boolean): Fault {
  const message = `${key || 'the effect'} must be ${expected}, got ${show(value)}`;
  return { code: rightType ? 'bad-value' : 'wrong-type', key, message };
}

export function number(min: number, max: number, whole = false): Rule {
  const expected = describeRange(min, max, whole);
  return numberThat(expected, (n) => n >= min && n <= max && (!whole || Number.isInteger(n)));
}

export function numberThat(expected: string, isRight: (value: number) => boolean): Rule {
  return ofType('number', expected, isRight);
}

/** A string, a number or a boolean, which must also pass `isRight` if there is one. */
export function ofType<T>(type: string, expected: string, isRight?: (value: T) => boolean): Rule {
  return (value, key, faults) => {
    if (typeof value === type && isRight?.(value as T) !== false) return value;
    return report(faults, mustBe(key, expected, value, typeof value === type));
  };
}

/** A list with one rule for each place. */
export function tuple(expected: string, ...parts: Rule[]): Rule {
  return (value, key, faults) => {
    if (isList(value) && value.length === parts.length) {
      return parts.map((part, i) => part(value[i], child(key, i), faults));
    }
    return report(faults, mustBe(key, expected, value, isList(value)));
  };
}

export function list(item: Rule, min: number, max: number): Rule {
  const expected = `a list of ${min} to ${max} items`;
  return (value, key, faults) => {
    if (Array.isArray(value) && value.length >= min && value.length <= max) {
      return Array.from(value, (each, i) => item(each, child(key, i), faults));
    }
    return report(faults, mustBe(key, expected, value, Array.isArray(value)));
  };
}

/** The rule of an object with these fields. The copy has no others. */
export function object(
  source: Source,
  fields: Record<string, Rule>,
  required: readonly string[],
  otherNames?: OtherNames,
): Rule {
  return (value, key, faults) => {
    if (!isRecord(value)) return report(faults, mustBe(key, 'an object', value, false));
    const refused = findRefusedKeys(source, value, fields, otherNames);
    for (const [name, meant] of refused) {
      const message = `${show(child(key, name))} is not a known key${suggest(meant)}`;
      faults.push({ code: 'unknown-key', key: child(key, name), message });
    }
    const copy: Record<string, unknown> = {};
    for (const name in fields) {
      if (value[name] !== undefined)
        copy[name] = fields[name](value[name], child(key, name), faults);
      else if (required.includes(name) && !refused.some(([, meant]) => meant === name)) {
        faults.push(missing(child(key, name)));
      }
    }
    return copy;
  };
}

function findRefusedKeys(
  source: Source,
  value: Record<string, unknown>,
  fields: Record<string, Rule>,
  otherNames?: OtherNames,
): (readonly [name: string, meant: string | undefined])[] {
  const unknown = Object.keys(value).filter(
    (name) => !Object.hasOwn(fields, name) && value[name] !== undefined,
  );
  if (source === 'code') {
    return unknown
      .map((name) => [name, findSlip(name, Object.keys(fields), otherNames)] as const)
      .filter(([, meant]) => meant);
  }
  return unknown
    .slice(0, MAX_UNKNOWN_KEYS)
    .map((name) => [name, findNearest(name, Object.keys(fields), otherNames)]);
}

export function oneOf(choices: readonly string[], otherNames?: OtherNames): Rule {
  return (value, key, faults) => {
    const isText = typeof value === 'string';
    if (isText && choices.includes(value)) return value;
    const fault = mustBe(key, describeChoices(choices), value, isText);
    const hint = isText ? suggest(findNearest(value, choices, otherNames)) : '';
    return report(faults, { ...fault, message: fault.message + hint });
  };
}

/** An object whose `type` picks its rule. */
export function union(types: Record<string, Rule>, otherNames?: OtherNames): Rule {
  const names = Object.keys(types);
  const expected = `an object such as { "type": "${names[0]}" }`;
  return (value, key, faults) => {
    if (!isRecord(value)) return report(faults, mustBe(key, expected, value, false));
    if (value.type === undefined) return report(faults, missing(child(key, 'type')));
    const type = oneOf(names, otherNames)(value.type, child(key, 'type'), faults);
    return type && types[String(type)](value, key, faults);
  };
}

/** Runs `next` only on a value that passed `first`. */
export function refine<T>(first: Rule, next: (value: T, key: string) => Fault | undefined): Rule {
  return (value, key, faults) => {
    const before = faults.length;
    const copy = first(value, key, faults);
    const fault = faults.length === before && next(copy as T, key);
    if (fault) faults.push(fault);
    return copy;
  };
}

function suggest(meant: string | undefined): string {
  return meant ? `; did you mean "${meant}"?` : '';
}

export function missing(key: string, reason = ''): Fault {
  return { code: 'missing-key', key, message: `${key} is missing${reason}` };
}

export function child(key: string, step: string | number): string {
  if (typeof step === 'number') return `${key}[${step}]`;
  return key ? `${key}.${step}` : step;
}

export function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || ArrayBuffer.isView(value);
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !isList(value);
}
