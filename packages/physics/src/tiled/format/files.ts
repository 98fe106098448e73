import { show } from '@hillock/core/internal';
import { tiledLimits } from './budget';
import { type Element, isFields, refusal } from './element';
import { xmlToFields } from './xml';

/** Gives the text of a file, by its path from the map's folder. */
export type ReadFile = (path: string) => string | Promise<string>;

type FileType = 'map' | 'tileset' | 'template';

/** Parses a map, or the tileset or template in `file`, whether it is XML or JSON. */
export function parseFile(text: string, type: FileType, file?: string): Element {
  const source = describeFile(type, file);
  if (text.length > tiledLimits.characters) {
    const advice = 'In Map Properties, set Tile Layer Format to Base64 (zlib compressed)';
    throw refusal(source, 'too-large', `is over ${tiledLimits.characters} characters. ${advice}`);
  }
  // Trimming also drops a byte-order mark.
  const trimmed = text.trim();
  if (trimmed === '') throw refusal(source, 'truncated', 'is empty');
  const isXml = trimmed.startsWith('<');
  let fields: unknown;
  try {
    fields = isXml ? xmlToFields(trimmed) : JSON.parse(trimmed);
  } catch (error) {
    const { message, line } = error as Error & { line?: number };
    const problem = `is not ${isXml ? 'XML' : 'JSON'} as Tiled writes it: ${message.split('\n')[0]}`;
    throw Object.assign(refusal(source, 'invalid-value', problem), isXml && line ? { line } : {});
  }
  // Old JSON files have no type.
  if (isFields(fields) && (fields.type ?? type) === type) return { ...source, fields };
  const found = isFields(fields) ? `: its type is ${show(fields.type)}` : '';
  throw refusal(source, 'bad-magic', `is not a Tiled ${type}${found}`);
}

export async function loadFile(
  read: ReadFile | undefined,
  type: FileType,
  file: string,
): Promise<Element> {
  const missing = (why: string): Error => refusal(describeFile(type, file), 'missing-file', why);
  if (!read) throw missing('is a file of its own. Pass read(path), which gives the text of a file');
  let text: string;
  try {
    text = await read(file);
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message : show(cause);
    throw Object.assign(missing(`could not be read: ${reason}`), { cause });
  }
  if (typeof text !== 'string')
    throw missing(`must be read as a string, but read gave ${show(text)}`);
  return parseFile(text, type, file);
}

/** The path from the map's folder to a file that `element` names. */
export function resolvePath(element: Element, path: string): string {
  const { file } = element.place;
  if (file === undefined || /^(\/|[a-z]+:)/i.test(path)) return path;
  const parts = file.split('/').slice(0, -1);
  for (const part of path.split('/')) {
    if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') parts.pop();
    else if (part !== '.') parts.push(part);
  }
  return parts.join('/');
}

function describeFile(type: FileType, file?: string): Omit<Element, 'fields'> {
  if (file === undefined) return { label: `the ${type}`, place: {} };
  return { label: `${type} ${JSON.stringify(file)}`, place: { file } };
}
