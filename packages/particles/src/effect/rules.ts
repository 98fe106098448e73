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

export type Rule = (value: unknown, key: string, faults: Fault[]) => void;

/** Past this many unknown keys in one object, it is some other kind of data. */
const MAX_UNKNOWN_KEYS = 20;

export function mustBe(key: string, expected: string, value: unknown, rightType: boolean): Fault {
  const message = `${key || 'the effect'} must be ${expected}, got ${show(value)}`;
  return { code: rightType ? 'bad-value' : 'wrong-type', key, message };
}

export function ofType(type: 'string' | 'boolean', expected: string): Rule {
  return (value, key, faults) => {
    if (typeof value !== type) faults.push(mustBe(key, expected, value, false));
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
  };
}

/** A list with one rule for each place. */
export function tuple(expected: string, ...parts: Rule[]): Rule {
  return (value, key, faults) => {
    if (!isList(value) || value.length !== parts.length) {
      faults.push(mustBe(key, expected, value, isList(value)));
      return;
    }
    for (const [i, part] of parts.entries()) part(value[i], `${key}[${i}]`, faults);
  };
}

export function list(item: Rule, min: number, max: number): Rule {
  return (value, key, faults) => {
    if (!Array.isArray(value) || value.length < min || value.length > max) {
      faults.push(mustBe(key, `a list of ${min} to ${max} items`, value, Array.isArray(value)));
      return;
    }
    for (let i = 0; i < value.length; i++) item(value[i], `${key}[${i}]`, faults);
  };
}

/** With `allowsOthers`, an unknown key is a fault only where it looks like a slip for a known one. */
export function object(
  fields: Record<string, Rule>,
  required: readonly string[],
  allowsOthers: boolean,
  otherNames?: OtherNames,
): Rule {
  const names = Object.keys(fields);
  return (value, key, faults) => {
    if (!isRecord(value)) {
      faults.push(mustBe(key, 'an object', value, false));
      return;
    }
    const meant: (string | undefined)[] = [];
    const unknown = Object.keys(value).filter(
      (name) => !names.includes(name) && value[name] !== undefined,
    );
    for (const name of allowsOthers ? unknown : unknown.slice(0, MAX_UNKNOWN_KEYS)) {
      const near = allowsOthers
        ? findSlip(name, fields, otherNames)
        : findNearest(name, names, otherNames);
      if (allowsOthers && !near) continue;
      meant.push(near);
      const hint = near ? `; did you mean "${near}"?` : '';
      const message = `${show(child(key, name))} is not a known key${hint}`;
      faults.push({ code: 'unknown-key', key: child(key, name), message });
    }
    for (const name of names) {
      const inner = child(key, name);
      if (value[name] !== undefined) fields[name](value[name], inner, faults);
      else if (required.includes(name) && !meant.includes(name)) faults.push(missing(inner));
    }
  };
}

export function oneOf(choices: readonly string[], otherNames?: OtherNames): Rule {
  return (value, key, faults) => {
    const isText = typeof value === 'string';
    if (isText && choices.includes(value)) return;
    const fault = mustBe(key, describeChoices(choices), value, isText);
    const near = isText && findNearest(value, choices, otherNames);
    faults.push(near ? { ...fault, message: `${fault.message}; did you mean "${near}"?` } : fault);
  };
}

/** An object whose `type` picks its rule. */
export function union(types: Record<string, Rule>, otherNames?: OtherNames): Rule {
  const names = Object.keys(types);
  return (value, key, faults) => {
    if (!isRecord(value)) {
      faults.push(mustBe(key, `an object such as { "type": "${names[0]}" }`, value, false));
      return;
    }
    const { type } = value;
    if (typeof type === 'string' && names.includes(type)) types[type](value, key, faults);
    else if (type === undefined) faults.push(missing(child(key, 'type')));
    else oneOf(names, otherNames)(type, child(key, 'type'), faults);
  };
}

/** Runs `next` only on a value that passed `first`. */
export function refine<T>(first: Rule, next: (value: T, key: string) => Fault | undefined): Rule {
  return (value, key, faults) => {
    const before = faults.length;
    first(value, key, faults);
    const fault = faults.length === before && next(value as T, key);
    if (fault) faults.push(fault);
  };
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
