import type { JsonNode } from '@hillock/core/internal';
import { parseJson } from '../mod/config';
import type { ModFile } from '../mod/mod';
import { createFindings } from '../mod/problems';
import { openSection } from '../mod/section';
import { toText } from '../mod/text';

/** Sets one of the `properties` of a file that loads, and leaves the rest of its text as it is. */
export function setProperty(file: ModFile, key: string, value: string | number | boolean): ModFile {
  const text = toText(file.data);
  const root = parseJson(text);
  const find = (parent: JsonNode, name: string): JsonNode | undefined =>
    openSection({ file: file.name, findings: createFindings() }, parent, [name]).known.get(name);
  const splice = (start: number, length: number, added: string): ModFile => ({
    name: file.name,
    data: text.slice(0, start) + added + text.slice(start + length),
  });

  const path = ['properties', ...key.split('.')];
  const last = path.pop() as string;
  const parent = path.reduce((node, name) => find(node, name) as JsonNode, root);
  const node = find(parent, last);
  if (node) return splice(node.offset, node.source.length, JSON.stringify(value));
  const [indent] = /^\s*/.exec(text.slice(parent.offset + 1)) as string[];
  return splice(parent.offset + 1, 0, `${indent}"${last}": ${JSON.stringify(value)},`);
}
