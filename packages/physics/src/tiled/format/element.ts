// One part of a map, tileset or template, in the layout of Tiled's JSON, and checked access to it.
// A file that came as XML has every number and flag as text, so both spellings are taken.
import { createFormatError, type FormatError } from '@hillock/core';
import { describeRange, show } from '@hillock/core/internal';

export type Fields = { readonly [key: string]: unknown };

export interface Element {
  readonly fields: Fields;
  /** What a message calls it, such as `object 7 of layer "Ground"`. */
  readonly label: string;
  /** For an error: the layer or tileset that it is in, and its file unless that is the map. */
  readonly place: { readonly key?: string; readonly file?: string };
}

const MAX_NUMBER = 1e9;

export function refusal(
  { label, place }: Omit<Element, 'fields'>,
  code: string,
  problem: string,
): FormatError {
  return createFormatError(code, `readTiledMap: ${label} ${problem}`, place);
}

/** A number within bounds. Without `absent`, it must be there. */
export function numberOf(
  element: Element,
  key: string,
  absent?: number,
  min = -MAX_NUMBER,
  max = MAX_NUMBER,
): number {
  const value = element.fields[key] ?? absent;
  const number = typeof value === 'string' && value.trim() !== '' ? Number(value) : value;
  if (typeof number === 'number' && number >= min && number <= max) return number;
  throw refuseField(element, key, describeRange(min, max));
}

export function wholeOf(
  element: Element,
  key: string,
  absent?: number,
  min = 0,
  max = MAX_NUMBER,
): number {
  const number = numberOf(element, key, absent, min, max);
  if (Number.isInteger(number)) return number;
  throw refuseField(element, key, describeRange(min, max, true));
}

export function textOf(element: Element, key: string): string {
  const value = element.fields[key] ?? '';
  if (typeof value === 'string') return value;
  throw refuseField(element, key, 'text');
}

/** Tiled 1.9 calls it `class`, and every other version `type`. Layers use `type` for something else. */
export function classOf(element: Element): string {
  return textOf(element, 'class') || textOf(element, 'type');
}

/** The object under `key`, or an empty one. */
export function childOf(parent: Element, key: string): Element {
  return { ...parent, fields: asFields(parent, key, parent.fields[key] ?? {}) };
}

/** The objects listed under `key`. */
export function childrenOf(parent: Element, key: string): Element[] {
  const list = parent.fields[key] ?? [];
  if (!Array.isArray(list)) throw refuseField(parent, key, 'a list');
  return list.map((item) => ({ ...parent, fields: asFields(parent, key, item) }));
}

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function asFields(parent: Element, key: string, value: unknown): Fields {
  if (isFields(value)) return value;
  throw refusal(parent, 'invalid-value', `has ${show(value)} in "${key}", where an object belongs`);
}

function refuseField(element: Element, key: string, expected: string): FormatError {
  const value = element.fields[key];
  const found = value === undefined ? `has no "${key}"` : `has ${show(value)} as its "${key}"`;
  return refusal(element, 'invalid-value', `${found}, which must be ${expected}`);
}
