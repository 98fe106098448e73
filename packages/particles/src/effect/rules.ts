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

export function mustBe(key: string, expected: string, value: unknown, rightType: boolean): Fault {
  const message = `${key || 'the effect'} must be ${expected}, got ${show(value)}`;
  return { code: rightType ? 'bad-value' : 'wrong-type', key, message };
}

export function ofType(type: 'string' | 'boolean', expected: string): Rule {
  return (value, key, faults) => {
    if (typeof value !== type) faults.push(mustBe(key, expected, value, false));
    return value;
  };
}

export function number(min: number, max: number, whole = false): Rule {
  const expected = describeRange(min, max, whole);
  return numberThat(expected, (n) => n >= min && n <= max && (!whole || Number.isInteger(n)));
}

export function numberThat(expected: string, isRight: (value: number) => boolean): Rule {
  return (value, key, faults) => {
    const isNumber = typeof value === 'number';
    if (!(isNumber && isRight(value))) faults.push(mustBe(key, expected, value, isNumber));
    return value;
  };
}

/** A list with one rule for each place. */
export function tuple(expected: string, ...parts: Rule[]): Rule {
  return (value, key, faults) => {
    if (isList(value) && value.length === parts.length) {
      return parts.map((part, i) => part(value[i], `${key}[${i}]`, faults));
    }
    faults.push(mustBe(key, expected, value, isList(value)));
    return value;
  };
}

export function list(item: Rule, min: number, max: number): Rule {
  return (value, key, faults) => {
    if (Array.isArray(value) && value.length >= min && value.length <= max) {
      return Array.from(value, (each, i) => item(each, `${key}[${i}]`, faults));
    }
    faults.push(mustBe(key, `a list of ${min} to ${max} items`, value, Array.isArray(value)));
    return value;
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
    if (!isRecord(value)) {
      faults.push(mustBe(key, 'an object', value, false));
      return value;
    }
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
      .map((name) => [name, findSlip(name, fields, otherNames)] as const)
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
    faults.push({ ...fault, message: fault.message + hint });
    return value;
  };
}

/** An object whose `type` picks its rule. */
export function union(types: Record<string, Rule>, otherNames?: OtherNames): Rule {
  const names = Object.keys(types);
  return (value, key, faults) => {
    if (!isRecord(value)) {
      faults.push(mustBe(key, `an object such as { "type": "${names[0]}" }`, value, false));
      return value;
    }
    const { type } = value;
    if (typeof type === 'string' && names.includes(type)) return types[type](value, key, faults);
    if (type === undefined) faults.push(missing(child(key, 'type')));
    else oneOf(names, otherNames)(type, child(key, 'type'), faults);
    return value;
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

export function child(key: string, name: string): string {
  return key ? `${key}.${name}` : name;
}

export function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || ArrayBuffer.isView(value);
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !isList(value);
}
