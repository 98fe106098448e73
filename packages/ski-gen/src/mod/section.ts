// Reads the keys of one JSON object, and notes every one that is missing, wrong or unknown.
import { findNearest, type JsonNode, show } from '@hillock/core/internal';
import { type Findings, note, type Place } from './problems';

/** A JSON object whose keys have been matched to the known ones. */
export interface Section {
  readonly file: string;
  readonly findings: Findings;
  /** What goes before a key in messages, such as `hitbox.`. */
  readonly prefix: string;
  readonly line: number;
  readonly known: Map<string, JsonNode>;
  /** For a known key that is absent, the unknown one that was probably meant as it. */
  readonly slips: Map<string, JsonNode>;
}

const DECIMAL = /^[+-]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?$/i;
const THOUSANDS_OR_DECIMAL = /^[1-9]\d{0,2},\d{3}$/;

/** Matches the keys of `node` to `keys`, in any letter case. */
export function openSection(
  { file, findings }: Pick<Section, 'file' | 'findings'>,
  node: JsonNode,
  keys: readonly string[],
  prefix = '',
): Section {
  const { line } = node;
  const section: Section = { file, findings, prefix, line, known: new Map(), slips: new Map() };
  const others: JsonNode[] = [];
  for (const child of node.children ?? []) {
    const key = plainWord(child.key);
    const earlier = section.known.get(key);
    if (earlier) {
      const why = `${show(prefix + key)} is also on line ${earlier.line}. Keep one of the two.`;
      note(findings.problems, 'duplicate-key', { file, line: child.line, key: prefix + key }, why);
    } else if (keys.includes(key)) section.known.set(key, child);
    else others.push(child);
  }
  for (const child of others) placeUnknown(section, child, keys);
  return section;
}

/** Finds a key that must be there. `example` is a value that would do. */
export function need(section: Section, key: string, example: string): JsonNode | undefined {
  const node = section.known.get(key);
  if (node) return node;
  const slip = section.slips.get(key);
  const fix = slip ? `Change ${show(slip.key)} to "${key}".` : `Add "${key}": ${example}`;
  const place = { file: section.file, line: (slip ?? section).line, key: section.prefix + key };
  return note(section.findings.problems, 'missing-key', place, `"${place.key}" is missing. ${fix}`);
}

/** Finds a JSON object that must be there. */
export function needObject(section: Section, key: string, example: string): JsonNode | undefined {
  const node = need(section, key, example);
  return !node || node.source === '{' ? node : refuse(section, key, `like ${example}`);
}

/** A number from 0 to `max`, which may be in quotes. It gives 0 after noting a problem. */
export function readNumber(section: Section, key: string, example: number, max = Infinity): number {
  const node = need(section, key, String(example));
  if (!node) return 0;
  let value = node.scalar;
  if (typeof value === 'string') {
    const text = plainWord(value);
    if (THOUSANDS_OR_DECIMAL.test(text) && parseDecimal(text) <= max) {
      const readings = `${text.replace(',', '.')} or as ${text.replace(',', '')}`;
      return refuse(section, key, `written as ${readings}, whichever is meant`, 'ambiguous') ?? 0;
    }
    if (DECIMAL.test(text)) value = parseDecimal(text);
  }
  // Adding 0 turns −0 into 0.
  if (typeof value === 'number' && value >= 0 && value <= max && value < Infinity) return value + 0;
  const range = max === Infinity ? 'of 0 or more' : `from 0 to ${max}`;
  return refuse(section, key, `a number ${range}, such as ${example}`) ?? 0;
}

export function parseDecimal(typed: string): number {
  return Number(plainWord(typed).replace(',', '.'));
}

/** `true` or `false`, which may be in quotes. It is false when absent. */
export function readFlag(section: Section, key: string): boolean {
  const node = section.known.get(key);
  const word = node ? plainWord(node.scalar) : 'false';
  if (word !== 'true' && word !== 'false') refuse(section, key, 'true or false');
  return word === 'true';
}

/** Notes that the value of a key that is present is not what it `must` be. */
export function refuse(
  section: Section,
  key: string,
  must: string,
  code = 'invalid-value',
): undefined {
  const { source, scalar, children } = section.known.get(key) as JsonNode;
  const found = children ? (source === '[' ? '[ … ]' : '{ … }') : show(scalar);
  const place = placeOf(section, key);
  const why = `"${place.key}" is ${found}, but must be ${must}.`;
  return note(section.findings.problems, code, place, why);
}

/** Without capitals, outer spaces, or the full-width forms that an East Asian keyboard types. */
export function plainWord(typed: JsonNode['scalar']): string {
  const narrow = (wide: string): string => wide.normalize('NFKC');
  return String(typed)
    .replace(/[\uff01-\uff5e]/g, narrow)
    .trim()
    .toLowerCase();
}

export function placeOf(section: Section, key: string): Place {
  const line = (section.known.get(key) ?? section).line;
  return { file: section.file, line, key: section.prefix + key };
}

function placeUnknown(section: Section, node: JsonNode, keys: readonly string[]): void {
  const letters = (key: JsonNode['key']): string => plainWord(key).replace(/[\s_-]/g, '');
  const respelled = keys.find((key) => letters(key) === letters(node.key));
  if (respelled && !section.known.has(respelled)) {
    section.known.set(respelled, node);
    return;
  }
  const meant = respelled ?? findNearest(String(node.key), keys);
  if (meant) section.slips.set(meant, node);
  const hint = meant ? `Did you mean "${meant}"?` : `The keys here are ${keys.join(', ')}.`;
  const place = { file: section.file, line: node.line, key: section.prefix + node.key };
  const why = `${show(place.key)} is not a known key, and is ignored. ${hint}`;
  note(section.findings.warnings, 'unknown-key', place, why);
}
