// Reading `record[key]` in a loop that serves every layout costs an engine ten times what
// `record.key` does. So this writes out, as source text, a writer and a reader for one format alone.
//
// They know only the good case, and throw at anything else. The general functions then start again,
// and alone decide what the error is. The text comes from the layout, never from bytes or values.
import {
  ARRAY,
  CHOICE,
  CONSTANT,
  LIST,
  NESTED,
  type Node,
  NULLABLE,
  NUMBER,
  type Phases,
  STRUCT,
  VECTOR,
} from './layout';
import { readValue } from './read';
import { writeValue } from './write';

export type Generated = Pick<Phases<unknown>, 'write' | 'read'>;

/** The text of one function, and the values that it names. */
interface Program {
  lines: string[];
  values: unknown[];
  variables: number;
}

/** Throws where the host forbids `new Function`. */
export function generate(phases: Phases<unknown>): Generated {
  const { tagWord, version, layout, capture, check, restore } = phases.parts();
  const isOurs = `view.getUint32(at) === ${tagWord} && view.getUint16(at + 4, true) === ${version}`;

  const write = build<Generated['write']>((program) => {
    say(
      program,
      `view.setUint32(at, ${tagWord}); view.setUint16(at + 4, ${version}, true); at += 6;`,
    );
    emitWrite(program, layout, capture ? `${name(program, capture)}(state)` : 'state');
    say(program, 'cursor.at = at;');
  });
  const read = build<Generated['read']>((program) => {
    const captured = capture ? `state && ${name(program, capture)}(state)` : 'state';
    say(program, `${insist(isOurs)} at += 6;`);
    const saved = emitRead(program, layout, needsCurrent(layout) ? declare(program, captured) : '');
    const isSound = check ? `!${name(program, check)}(${saved})` : 'true';
    const restoring = `${name(program, restore)}(${saved}, into, ${name(program, layout)})`;
    say(program, `${insist(`at === cursor.end && ${isSound}`)} cursor.at = at;`);
    say(program, `return { saved: ${saved}, restore: (into) => ${restoring} };`);
  });
  return { write, read };
}

function emitWrite(program: Program, node: Node, source: string): void {
  const value = declare(program, source);
  const [inner] = node.children;
  const nested = node.nested?.internal;
  if (node.kind === NUMBER) {
    say(program, insist(`typeof ${value} === 'number' && ${fits(node, value)}`));
    say(program, `view.set${typeOf(node)}(at, ${value} + 0, true); at += ${node.width};`);
  } else if (node.kind === VECTOR) {
    say(program, insist(`${value}.length === ${node.minLength}`));
    for (let i = 0; i < node.minLength; i++) emitWrite(program, numberOf(node), `${value}[${i}]`);
  } else if (node.kind === CHOICE) {
    const choices = node.choices.map(
      (choice, i) => `${value} === ${JSON.stringify(choice)} ? ${i} : `,
    );
    const index = declare(program, `${choices.join('')} -1`);
    say(program, `${insist(`${index} >= 0`)} view.setUint8(at++, ${index});`);
  } else if (node.kind === STRUCT) {
    for (const child of node.children)
      emitWrite(program, child, `${value}[${JSON.stringify(child.key)}]`);
  } else if (node.kind === NULLABLE) {
    say(program, `view.setUint8(at++, ${value} === null ? 0 : 1); if (${value} !== null) {`);
    emitWrite(program, inner, value);
    say(program, '}');
  } else if (node.kind === LIST || node.kind === ARRAY) {
    if (inner) say(program, insist(`Array.isArray(${value})`));
    say(program, insist(fitsLength(node, `${value}.length`)));
    say(program, `view.setUint32(at, ${value}.length, true); at += 4;`);
    say(program, `for (let i = 0; i < ${value}.length; i++) {`);
    emitWrite(program, inner ?? numberOf(node), `${value}[i]`);
    say(program, '}');
  } else if (nested) {
    say(program, `cursor.at = at + 4; ${name(program, generate(nested).write)}(cursor, ${value});`);
    say(
      program,
      'view = cursor.view; view.setUint32(at, cursor.at - at - 4, true); at = cursor.at;',
    );
  } else {
    say(
      program,
      `cursor.at = at; ${name(program, writeValue)}(cursor, ${name(program, node)}, ${value});`,
    );
    say(program, 'view = cursor.view; at = cursor.at;');
  }
}

/** Returns the variable that holds what was read. `current` is the value that it will replace. */
function emitRead(program: Program, node: Node, current: string): string {
  const [inner] = node.children;
  const nested = node.nested?.internal;
  const within = (child: Node, key: string): string =>
    needsCurrent(child) ? declare(program, `${current}?.[${key}]`) : '';
  if (node.kind === NUMBER) {
    const value = declare(program, `view.get${typeOf(node)}(at, true) + 0`);
    say(program, `${insist(fits(node, value))} at += ${node.width};`);
    return value;
  }
  if (node.kind === VECTOR) {
    const part = (): string => emitRead(program, numberOf(node), '');
    return declare(program, `[${Array.from({ length: node.minLength }, part)}]`);
  }
  if (node.kind === CHOICE) {
    say(program, insist(`view.getUint8(at) < ${node.choices.length}`));
    return declare(program, `${name(program, node.choices)}[view.getUint8(at++)]`);
  }
  if (node.kind === STRUCT) {
    const entries = node.children.map((child) => {
      const key = JSON.stringify(child.key);
      return `${key}: ${emitRead(program, child, within(child, key))}`;
    });
    return declare(program, `{ ${entries} }`);
  }
  if (node.kind === NULLABLE) {
    const value = declare(program, 'null');
    say(program, `${insist('view.getUint8(at) < 2')} if (view.getUint8(at++)) {`);
    say(program, `${value} = ${emitRead(program, inner, current)}; }`);
    return value;
  }
  if (node.kind !== LIST && node.kind !== ARRAY && !nested) {
    say(program, 'cursor.at = at;');
    const value = declare(
      program,
      `${name(program, readValue)}(cursor, ${name(program, node)}, ${current})`,
    );
    say(program, 'at = cursor.at;');
    return value;
  }

  const length = declare(program, 'view.getUint32(at, true)');
  say(program, `at += 4; ${insist(`${fitsLength(node, length)} && ${length} <= cursor.end - at`)}`);
  if (nested) {
    const end = declare(program, 'cursor.end');
    say(program, `cursor.at = at; cursor.end = at += ${length};`);
    const value = declare(
      program,
      `${name(program, generate(nested).read)}(cursor, ${current || 'null'} ?? undefined)`,
    );
    say(program, `cursor.end = ${end};`);
    return value;
  }
  const list = declare(program, inner ? '[]' : `new ${typeOf(node)}Array(${length})`);
  const item = inner ?? numberOf(node);
  say(program, `for (let i = 0; i < ${length}; i++) {`);
  say(program, `${list}[i] = ${emitRead(program, item, within(item, 'i'))}; }`);
  return list;
}

/** One of the numbers of a vector or an array. */
function numberOf(node: Node): Node {
  return { ...node, kind: NUMBER };
}

/** Only a constant looks at the value that it will replace. */
function needsCurrent(node: Node): boolean {
  const inside = node.kind === NESTED ? node.nested?.internal?.parts().layout : undefined;
  return node.kind === CONSTANT || (inside ? [inside] : node.children).some(needsCurrent);
}

function build<Made>(writeBody: (program: Program) => void): Made {
  const program: Program = { lines: [], values: [], variables: 0 };
  writeBody(program);
  const body = `let { view, at } = cursor;\n${program.lines.join('\n')}`;
  const names = program.values.map((_, i) => `given${i}`);
  const make = new Function(...names, `'use strict'; return (cursor, state) => { ${body} }`);
  return make(...program.values);
}

function say(program: Program, line: string): void {
  program.lines.push(line);
}

function declare(program: Program, expression: string): string {
  const variable = `value${program.variables++}`;
  say(program, `let ${variable} = ${expression};`);
  return variable;
}

function name(program: Program, value: unknown): string {
  return `given${program.values.push(value) - 1}`;
}

function insist(condition: string): string {
  return `if (!(${condition})) throw null;`;
}

function fits({ min, max, whole }: Node, value: string): string {
  return `${value} >= ${min} && ${value} <= ${max}${whole ? ` && Math.floor(${value}) === ${value}` : ''}`;
}

function fitsLength({ minLength, maxLength }: Node, length: string): string {
  return `${length} >= ${minLength} && ${length} <= ${maxLength}`;
}

function typeOf({ width, signed }: Node): string {
  return width === 8 ? 'Float64' : `${signed ? 'Int' : 'Uint'}${width * 8}`;
}
