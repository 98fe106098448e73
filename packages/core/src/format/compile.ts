// From the description of a field to its codec.
import { checkOneOf, reject } from '../internal/checks';
import { checkKeys, type Keys } from '../internal/keys';
import type { Codec } from './codecs/codec';
import { constantCodec, fixedCodec } from './codecs/constant';
import { listCodec, nullableCodec, structCodec } from './codecs/containers';
import { lengthsOf } from './codecs/length';
import { type NestedFormat, nestedCodec } from './codecs/nested';
import { arrayCodec, NUMBER_TYPES, numberCodec, rangeOf, vectorCodec } from './codecs/numbers';
import { choiceCodec, MAX_CHOICES, stringCodec } from './codecs/words';
import type { Bounds, Field, Fields, LengthBounds, NumberType } from './fields';

/** Every key that the description of a field may have. */
interface Spec extends Bounds, LengthBounds {
  type?: string;
  array?: string;
  oneOf?: readonly unknown[];
  nullable?: Field;
  list?: Field;
  constant?: Field;
  fixed?: Field;
  fields?: Fields;
}

const SPEC_KEYS: Keys<Spec> = {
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

const OTHER_TYPES = ['bool', 'string', 'vec2', 'vec3'];

/** `path` is for messages about the description. */
export function compileFields(fields: Fields, path = ''): Codec {
  const keys = Object.keys(fields);
  const codecs = keys.map((key) => compile(fields[key], path ? `${path}.${key}` : key));
  return structCodec(keys, codecs);
}

function compile(field: Field, path: string): Codec {
  if (isFormat(field)) return nestedCodec(field);
  const spec = (typeof field === 'string' ? { type: field } : field) as Spec;
  checkKeys('defineFormat', path, spec, SPEC_KEYS);
  if (spec.fields) return compileFields(spec.fields, path);
  if (spec.constant) return constantCodec(compile(spec.constant, path));
  if (spec.fixed) return fixedCodec(constantCodec(compile(spec.fixed, path)));
  if (spec.nullable) return nullableCodec(compile(spec.nullable, path));
  if (spec.list) return listCodec(compile(spec.list, `${path}[]`), lengthsOf(spec));
  if (spec.array) return arrayCodec(rangeOf(checkType(path, spec.array), spec), lengthsOf(spec));
  if (spec.oneOf) return choiceCodec(checkChoices(path, spec.oneOf));
  if (spec.type === 'bool') return choiceCodec([false, true]);
  if (spec.type === 'string') return stringCodec(lengthsOf(spec));
  if (spec.type === 'vec2') return vectorCodec(rangeOf('f64', spec), 2);
  if (spec.type === 'vec3') return vectorCodec(rangeOf('f64', spec), 3);
  return numberCodec(rangeOf(checkType(path, spec.type, OTHER_TYPES), spec));
}

function isFormat(field: unknown): field is NestedFormat {
  const { save, load } = Object(field);
  return typeof save === 'function' && typeof load === 'function';
}

function checkType(path: string, type: unknown, otherTypes: string[] = []): NumberType {
  const types = [...Object.keys(NUMBER_TYPES), ...otherTypes];
  return checkOneOf('defineFormat', `the type of ${path}`, type, types) as NumberType;
}

function checkChoices(path: string, choices: readonly unknown[]): unknown[] {
  if (choices.length > MAX_CHOICES) {
    reject('defineFormat', path, `up to ${MAX_CHOICES} choices`, choices);
  }
  return [...choices];
}
