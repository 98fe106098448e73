// A description, compiled into nodes of one shape so that the reader and writer stay monomorphic.

import { describeChoices, describeRange, reject } from '../internal/checks';
import { checkKeys, type Keys } from '../internal/keys';
import { show } from '../internal/show';
import type { Cursor } from './cursor';
import type { Bounds, Field, Fields, LengthBounds, NumberType, Pending } from './fields';

export const NUMBER = 0;
export const VECTOR = 1;
export const CHOICE = 2;
export const STRING = 3;
export const NULLABLE = 4;
export const LIST = 5;
export const ARRAY = 6;
export const STRUCT = 7;
export const CONSTANT = 8;
export const FIXED = 9;
export const NESTED = 10;

/** The two phases of a format, through which an outer format shares its cursor. */
export interface Phases<State, Preview = unknown> {
  write(cursor: Cursor, state: State): void;
  read(cursor: Cursor, into: State | undefined): Pending<State, Preview>;
}

export interface NestedFormat {
  save(state: unknown): Uint8Array;
  load(bytes: Uint8Array, into?: unknown): unknown;
  internal?: Phases<unknown>;
}

export interface Node {
  kind: number;
  key: string;
  /** For messages, with `[]` where a list's index goes. */
  path: string;
  /** Bytes in one number. */
  width: number;
  signed: boolean;
  whole: boolean;
  min: number;
  max: number;
  minLength: number;
  maxLength: number;
  /** The fewest bytes a value takes, so that a lying count is caught before it allocates. */
  minBytes: number;
  /** Whether reading it looks at the value that it will replace: for a constant, it may be kept. */
  needsCurrent: boolean;
  choices: readonly unknown[];
  children: Node[];
  nested: NestedFormat | undefined;
  /** For a constant, the bytes of each object met so far. */
  encoded: WeakMap<object, Cursor> | undefined;
}

const NUMBER_TYPES: Record<NumberType, [width: number, min: number, max: number]> = {
  u8: [1, 0, 0xff],
  u16: [2, 0, 0xffff],
  u32: [4, 0, 0xffffffff],
  i32: [4, -0x80000000, 0x7fffffff],
  u53: [8, 0, 9007199254740991],
  flicks: [8, 0, 9007199254740991],
  f32: [4, -3.4028234663852886e38, 3.4028234663852886e38],
  f64: [8, -1.7976931348623157e308, 1.7976931348623157e308],
};

const OTHER_TYPES = ['bool', 'string', 'vec2', 'vec3'];

const SPEC_KEYS: Keys<Omit<Spec, keyof NestedFormat>> = {
  type: true,
  min: true,
  max: true,
  minLength: true,
  maxLength: true,
  array: true,
  oneOf: true,
  nullable: true,
  list: true,
  constant: true,
  fixed: true,
  fields: true,
};

export function compileFields(fields: Fields): Node {
  return compile({ fields }, '', '');
}

/** Words for what a number or a choice may be. */
export function describeValue(node: Node): string {
  return node.kind === CHOICE
    ? describeChoices(node.choices)
    : describeRange(node.min, node.max, node.whole);
}

export function describeLength(node: Node): string {
  return describeRange(node.minLength, node.maxLength, true);
}

function compile(field: Field, key: string, path: string): Node {
  const spec = (typeof field === 'string' ? { type: field } : { ...field }) as Spec;
  const node: Node = {
    kind: NUMBER,
    key,
    path,
    width: 0,
    signed: false,
    whole: false,
    min: -Infinity,
    max: Infinity,
    minLength: spec.minLength ?? 0,
    maxLength: spec.maxLength ?? 0xffffffff,
    minBytes: 4,
    needsCurrent: false,
    choices: [],
    children: [],
    nested: undefined,
    encoded: undefined,
  };
  const become = (kind: number, minBytes: number, ...children: Node[]): Node => {
    const needsCurrent = kind >= CONSTANT || children.some((child) => child.needsCurrent);
    return Object.assign(node, { kind, minBytes, needsCurrent, children });
  };

  if (spec.save && spec.load) {
    node.nested = field as NestedFormat;
    return become(NESTED, 4);
  }
  checkKeys('defineFormat', path, spec, SPEC_KEYS);
  if (spec.fields) {
    const children = Object.entries(spec.fields).map(([name, child]) =>
      compile(child, name, path ? `${path}.${name}` : name),
    );
    const minBytes = children.reduce((sum, child) => sum + child.minBytes, 0);
    return become(STRUCT, minBytes, ...children);
  }
  const unchanging = spec.constant ?? spec.fixed;
  if (unchanging) {
    const inner = compile(unchanging, key, path);
    node.encoded = new WeakMap();
    if (inner.kind < LIST) return inner;
    return spec.fixed ? become(FIXED, 0, inner) : become(CONSTANT, inner.minBytes, inner);
  }
  if (spec.nullable) return become(NULLABLE, 1, compile(spec.nullable, key, path));
  if (spec.list) return become(LIST, 4, compile(spec.list, key, `${path}[]`));
  if (spec.type === 'string') return become(STRING, 4);
  if (spec.oneOf || spec.type === 'bool') {
    node.choices = [...(spec.oneOf ?? [false, true])];
    if (node.choices.length > 256) reject('defineFormat', path, 'up to 256 choices', spec.oneOf);
    return become(CHOICE, 1);
  }

  const components = spec.type === 'vec2' ? 2 : spec.type === 'vec3' ? 3 : 0;
  const type = (components ? 'f64' : (spec.array ?? spec.type)) as NumberType;
  if (!Object.hasOwn(NUMBER_TYPES, type)) refuseType(path, type, spec.array ? [] : OTHER_TYPES);
  const [width, min, max] = NUMBER_TYPES[type];
  node.width = width;
  node.signed = min < 0;
  node.whole = type !== 'f64' && type !== 'f32';
  node.min = Math.max(spec.min ?? min, node.whole ? min : -Infinity);
  node.max = Math.min(spec.max ?? max, node.whole ? max : Infinity);
  if (type === 'f32') {
    // A value at a bound is rounded as it is stored, and must still load.
    node.min = Math.min(node.min, Math.fround(node.min));
    node.max = Math.max(node.max, Math.fround(node.max));
  }
  if (spec.array) return become(ARRAY, 4);
  if (!components) return become(NUMBER, width);
  node.minLength = node.maxLength = components;
  return become(VECTOR, components * 8);
}

function refuseType(path: string, type: unknown, otherTypes: string[]): never {
  const types = [...Object.keys(NUMBER_TYPES), ...otherTypes];
  const expected = describeChoices(types);
  throw new RangeError(`defineFormat: the type of ${path} must be ${expected}, got ${show(type)}`);
}

interface Spec extends Bounds, LengthBounds, Partial<NestedFormat> {
  type?: string;
  array?: string;
  oneOf?: readonly unknown[];
  nullable?: Field;
  list?: Field;
  constant?: Field;
  fixed?: Field;
  fields?: Fields;
}
