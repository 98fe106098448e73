// Reading `record[key]` in a loop that serves every layout costs an engine several times what
// `record.key` does. So a struct that is in heavy use gets a writer, reader and copier of its own,
// built as source text. They handle only values that are in range and fit. Anything else goes back
// to the general functions, which alone decide what is an error and which do all the work on a host
// that forbids `new Function`. The text is made from the layout, never from saved bytes or values.
import type { Cursor } from './cursor';
import { CHOICE, type Node, NULLABLE, NUMBER, VECTOR } from './layout';

export interface Unrolled {
  write(cursor: Cursor, record: unknown, general: unknown): void;
  read(cursor: Cursor, current: unknown, general: unknown): unknown;
  copy(saved: unknown, target: unknown, general: unknown): void;
}

export type Unroll = (node: Node) => Unrolled | undefined;

/** A program that saves now and then never gets this far. */
const HEAVY_USE = 200;

/**
 * Counts a use of a struct, and gives its own functions once it has them. A format asks for this
 * with a field `{ fields, unroll }`, so that only the bundles that need it carry it.
 */
export function unroll(node: Node): Unrolled | undefined {
  if (node.uses <= HEAVY_USE && node.uses++ === HEAVY_USE) node.unrolled = build(node.children);
  return node.unrolled;
}

// In the text: c is the cursor, a its offset, o the record, s what was read and g the general function.
function build(fields: Node[]): Unrolled | undefined {
  if (!fields.every(({ key }) => /^[a-z]\w*$/i.test(key))) return undefined;
  const names = fields.map((_, i) => `n${i}`);
  const each = (text: (field: Node, name: string) => string): string =>
    fields.map((field, i) => text(field, names[i])).join();
  try {
    return new Function(
      ...names,
      `"use strict";return{
write(c,o,g){let a,s,x0,x1,x2;${each((field, name) => `s=o.${field.key},${writeText(field, name)}`)}},
read(c,o,g){let a,x0,x1,x2;return{${each((field, name) => `${field.key}:${readText(field, name)}`)}}},
copy(s,o,g){${each(copyText)}}}`,
    )(...fields);
  } catch {
    return undefined;
  }
}

/** Writes the value in `s`. */
function writeText(field: Node, name: string): string {
  const { kind, minBytes } = field;
  const general = `g(c,${name},s)`;
  let tests = `(x0=${name}.choices.indexOf(s))>=0`;
  let stores = 'c.view.setUint8(a,x0)';
  let rest = '';
  if (kind === NULLABLE) {
    tests = '(x0=s===null?0:1)<2';
    rest = `,x0&&(${writeText(field.children[0], `${name}.children[0]`)})`;
  } else if (kind > CHOICE) {
    return general;
  } else if (kind !== CHOICE) {
    const source = (i: number): string => (kind === NUMBER ? 's' : `s[${i}]`);
    tests = parts(
      field,
      (i) => `typeof(x${i}=${source(i)})=="number"&&${fitsText(field, i)}`,
      '&&',
    );
    stores = parts(field, (i) => `c.view.set${typeOf(field)}(a+${i * 8},x${i}+0,true)`, ',');
    if (kind === VECTOR) tests = `s?.length===${field.minLength}&&${tests}`;
  }
  return `${roomText(field)}&&${tests}?(${stores},c.at=a+${minBytes}${rest}):${general}`;
}

function readText(field: Node, name: string): string {
  const { kind, key, minBytes } = field;
  const general = `g(c,${name},o?.${key})`;
  let tests = `(x0=c.view.getUint8(a))<${kind === NULLABLE ? 2 : field.choices.length}`;
  let value = `${name}.choices[x0]`;
  if (kind === NULLABLE) {
    value = `x0?${readText(field.children[0], `${name}.children[0]`)}:null`;
  } else if (kind > CHOICE) {
    return general;
  } else if (kind !== CHOICE) {
    const load = (i: number): string => `x${i}=c.view.get${typeOf(field)}(a+${i * 8},true)+0`;
    tests = parts(field, (i) => `(${load(i)},${fitsText(field, i)})`, '&&');
    value = kind === NUMBER ? 'x0' : `[${parts(field, (i) => `x${i}`, ',')}]`;
  }
  return `${roomText(field)}&&${tests}?(c.at=a+${minBytes},${value}):${general}`;
}

function copyText({ kind, key }: Node, name: string): string {
  const isPlain = kind !== VECTOR && kind < NULLABLE;
  return `o.${key}=${isPlain ? `s.${key}` : `g(${name},s.${key},o.${key})`}`;
}

function parts(field: Node, text: (i: number) => string, glue: string): string {
  return Array.from({ length: field.kind === VECTOR ? field.minLength : 1 }, (_, i) =>
    text(i),
  ).join(glue);
}

function roomText({ minBytes }: Node): string {
  return `(a=c.at)+${minBytes}<=c.end`;
}

function fitsText({ min, max, whole }: Node, i: number): string {
  return `x${i}>=${min}&&x${i}<=${max}${whole ? `&&Math.floor(x${i})===x${i}` : ''}`;
}

function typeOf({ width, signed }: Node): string {
  return width === 8 ? 'Float64' : `${signed ? 'Int' : 'Uint'}${width * 8}`;
}
