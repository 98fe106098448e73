import type { ReadonlyVec3, Vec3 } from '@hillock/core';
import {
  checkBoolean,
  checkInteger,
  checkNumber,
  checkNumberList,
  checkOneOf,
  checkSlips,
  checkString,
  checkVector,
  deepFreeze,
  type Keys,
  reject,
} from '@hillock/core/internal';
import type { Geometry } from '@hillock/physics';
import { checkNumbers, FN, overlay, readList } from '../setup/groups';
import { MAX_EXTENT, MAX_MOVERS, MAX_PARTS, MAX_SECONDS, MAX_TRIANGLES } from '../setup/limits';
import { checkedParts } from './caches';
import { type ArenaMotion, type ArenaPart, PART_KINDS } from './map';

/** A part of a level. Only `positions` is required: the default is a grey solid that stays put. */
export interface ArenaPartOptions
  extends Geometry,
    Partial<Pick<ArenaPart, 'name' | 'color' | 'glows' | 'kind'>> {
  readonly motion?: (Pick<ArenaMotion, 'pivot'> & Partial<ArenaMotion>) | null;
}

export type MovingPart = ArenaPart & { readonly motion: ArenaMotion };

export const MAX_PART_NAME = 64;
/** In m/s and in radians a second. */
const MAX_TRAVEL_SPEED = 100;
const MAX_SPIN = 10;

const KEYS: Keys<ArenaPart> = {
  name: 0,
  color: 0,
  glows: 0,
  kind: 0,
  positions: 0,
  indices: 0,
  motion: 0,
};
const OTHER_NAMES = { type: 'kind', vertices: 'positions', index: 'indices', faces: 'indices' };

/** A frozen copy, with positions rounded to the 32 bits in which they are saved. */
export function readParts(name: string, given: readonly ArenaPartOptions[]): readonly ArenaPart[] {
  if (checkedParts.has(given)) return given as readonly ArenaPart[];
  checkPartSizes(name, given);
  const parts = Object.freeze(readList(name, given, 0, MAX_PARTS, readPart));
  checkInteger(FN, `the number of ${name} that move`, parts.filter(isMover).length, 0, MAX_MOVERS);
  checkedParts.add(parts);
  return parts;
}

/** Checks the keys and the lengths of lists, before any work that grows with them. */
export function checkPartSizes(name: string, given: readonly ArenaPartOptions[]): void {
  const counts = readList(name, given, 0, MAX_PARTS, countTriangles);
  const total = counts.reduce((sum, count) => sum + count, 0);
  checkInteger(FN, 'the number of triangles', total, 0, MAX_TRIANGLES);
}

/** Whether a part moves and can be stood on. */
export function isMover(part: ArenaPart): part is MovingPart {
  return part.motion !== null && part.kind !== 'decor';
}

export function readPoint(name: string, point: ReadonlyVec3): Vec3 {
  checkVector(FN, name, point, 3, -MAX_EXTENT, MAX_EXTENT);
  return copyToFreeze(point);
}

/** Not a literal: freezing one makes V8 box the numbers of every later list from the same place. */
export function copyToFreeze(vector: ReadonlyVec3): Vec3 {
  return Array.from(vector, (part) => part + 0) as Vec3;
}

/** Also checks the part's keys and the lengths of its lists. */
export function countTriangles(name: string, part: ArenaPartOptions): number {
  checkSlips(FN, name, part, KEYS, OTHER_NAMES);
  const { positions, indices } = part;
  checkLength(`${name}.positions`, positions, indices ? 3 : 9);
  if (indices) checkLength(`${name}.indices`, indices, 3);
  return indices ? indices.length / 3 : positions.length / 9;
}

function checkLength(name: string, list: ArrayLike<number>, multiple: number): void {
  checkNumberList(FN, name, list);
  if (list.length % multiple !== 0) {
    reject(FN, `${name}.length`, `a multiple of ${multiple}`, list.length);
  }
}

function readPart(name: string, part: ArenaPartOptions): ArenaPart {
  const motion = part.motion ? readMotion(`${name}.motion`, part.motion) : null;
  const { color = [0.6, 0.6, 0.6], glows = false, kind = motion ? 'platform' : 'solid' } = part;
  checkVector(FN, `${name}.color`, color, 3, 0, 1);
  // What stops a shot never moves, and nothing can be crushed.
  checkOneOf(FN, `${name}.kind`, kind, motion ? ['platform', 'decor'] : PART_KINDS);
  const positions = Array.from(part.positions, (value, i) => {
    const isFine = typeof value === 'number' && Math.abs(value) <= MAX_EXTENT;
    if (!isFine) checkNumber(FN, `${name}.positions[${i}]`, value, -MAX_EXTENT, MAX_EXTENT);
    return Math.fround(value) + 0;
  });
  const vertexCount = positions.length / 3;
  const indices = Array.from(part.indices ?? new Array(vertexCount).keys(), (vertex, i) => {
    const isFine = Number.isInteger(vertex) && vertex >= 0 && vertex < vertexCount;
    return isFine ? vertex : checkInteger(FN, `${name}.indices[${i}]`, vertex, 0, vertexCount - 1);
  });
  return Object.freeze({
    name: checkString(FN, `${name}.name`, part.name ?? 'level', MAX_PART_NAME),
    color: Object.freeze(copyToFreeze(color)),
    glows: checkBoolean(FN, `${name}.glows`, glows),
    kind,
    positions: Object.freeze(positions),
    indices: Object.freeze(indices),
    motion,
  });
}

function readMotion(name: string, given: NonNullable<ArenaPartOptions['motion']>): ArenaMotion {
  const still: ArenaMotion = {
    pivot: [0, 0, 0],
    travel: [0, 0, 0],
    travelTime: 2,
    waitTime: 2,
    spin: 0,
  };
  const motion = overlay(name, still, given);
  const pivot = readPoint(`${name}.pivot`, given.pivot);
  const travel = readPoint(`${name}.travel`, motion.travel);
  const quickest = Math.max(...travel.map(Math.abs), 1) / MAX_TRAVEL_SPEED;
  checkNumbers(name, motion, ['travelTime'], quickest, MAX_SECONDS);
  checkNumbers(name, motion, ['waitTime'], 0, MAX_SECONDS);
  checkNumbers(name, motion, ['spin'], -MAX_SPIN, MAX_SPIN);
  return deepFreeze({ ...motion, pivot, travel });
}
