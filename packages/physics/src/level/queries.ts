import type { Vec3 } from '@hillock/core';
import {
  checkBoolean,
  checkNumber,
  checkObject,
  checkVector,
  reject,
} from '@hillock/core/internal';
import type { ReadonlyVec3 } from 'gl-matrix';
import { checkLayers, checkPoint } from '../limits';
import { type BodyShape, placeProbe } from '../shapes';
import { truncate, vector } from '../vectors';
import { type Box, type BoxId, type BoxShape, PLATFORM, rankOf, SENSOR, SOLID } from './box';
import { castThroughColumns } from './column-cast';
import { columnsOf } from './columns';
import { type Level, type LevelState, stateOf } from './level';
import { isInside, shapeProbe, writeHitNormal, writeHitPoint } from './probe';
import { collectBoxes } from './tree';
import { castThroughTree } from './tree-cast';

/** Which boxes a query sees. */
export interface BoxFilter {
  /** True by default. */
  readonly solids?: boolean;
  /** True by default. A query meets a platform from every side. */
  readonly platforms?: boolean;
  /** False by default. */
  readonly sensors?: boolean;
  /** Only boxes in one of these layers. All of them by default. */
  readonly mask?: number;
}

/** Where a ray or a cast box first meets the level. */
export interface RayHit {
  box: BoxId;
  /** Metres from the start. */
  distance: number;
  /** The point on the surface, or the centre of a cast box as it touches. */
  point: Vec3;
  normal: Vec3;
}

/** The nearest box along a ray, or null. A box that the ray starts inside is ignored. */
export function raycast(
  level: Level,
  origin: ReadonlyVec3,
  direction: ReadonlyVec3,
  maxDistance: number,
  filter?: BoxFilter | null,
  out?: RayHit,
): RayHit | null {
  const state = stateOf('raycast', level);
  checkPoint('raycast', 'origin', origin);
  shapeProbe(state.probe, origin);
  return cast('raycast', state, direction, maxDistance, filter, out);
}

/** As `raycast`, for a box or a body. It slides past whatever it only touches. */
export function castBox(
  level: Level,
  shape: BoxShape | BodyShape,
  direction: ReadonlyVec3,
  maxDistance: number,
  filter?: BoxFilter | null,
  out?: RayHit,
): RayHit | null {
  const state = stateOf('castBox', level);
  placeProbe('castBox', 'shape', state.probe, shape);
  return cast('castBox', state, direction, maxDistance, filter, out);
}

/** The boxes that a box or a body overlaps, in the order of `listBoxes`. They replace `out`'s. */
export function overlapBox(
  level: Level,
  shape: BoxShape | BodyShape,
  filter?: BoxFilter | null,
  out: BoxId[] = [],
): BoxId[] {
  const state = stateOf('overlapBox', level);
  placeProbe('overlapBox', 'shape', state.probe, shape);
  const found = findOverlaps(state, kindsOf('overlapBox', filter), maskOf('overlapBox', filter));
  truncate(out, 0);
  for (let i = 0; i < found.length; i++) out.push(found[i].id);
  return out;
}

/** The boxes that the level's probe is inside, by slot. The list is scratch. */
export function findOverlaps(state: LevelState, kinds: number, mask: number): Box[] {
  const { probe, region, found } = state;
  for (let axis = 0; axis < 3; axis++) {
    region[axis] = probe.at[axis] - probe.below[axis];
    region[axis + 3] = probe.at[axis] + probe.above[axis];
  }
  truncate(found, 0);
  collectBoxes(state.still, region, mask, found);
  collectBoxes(state.restless, region, mask, found);
  let kept = 0;
  for (let i = 0; i < found.length; i++) {
    if (found[i].kindBit & kinds && isInside(probe, found[i])) found[kept++] = found[i];
  }
  truncate(found, kept);
  return kept > 1 ? found.sort(bySlot) : found;
}

/** Runs the level's probe along its motion, and leaves the nearest box in `probe.hit`. */
export function castProbe(state: LevelState, kinds: number, mask: number): void {
  const { still, probe } = state;
  const columns = probe.skin[1] === 0 && columnsOf(still);
  if (columns) castThroughColumns(columns, probe, kinds, mask);
  else castThroughTree(still, probe, kinds, mask);
  if (state.restless.root >= 0) castThroughTree(state.restless, probe, kinds, mask);
}

function cast(
  fn: string,
  state: LevelState,
  direction: ReadonlyVec3,
  maxDistance: number,
  filter: BoxFilter | null | undefined,
  out: RayHit | undefined,
): RayHit | null {
  checkVector(fn, 'direction', direction, 3);
  checkNumber(fn, 'maxDistance', maxDistance, 0, Infinity);
  const { probe } = state;
  const { motion } = probe;
  // Scaled first, so that the squares of a very long or very short direction stay in range.
  const scale =
    Math.abs(direction[0]) / 4 + Math.abs(direction[1]) / 4 + Math.abs(direction[2]) / 4;
  if (scale === 0) reject(fn, "direction's length", 'above 0', 0);
  const x = direction[0] / scale;
  const y = direction[1] / scale;
  const z = direction[2] / scale;
  const length = Math.sqrt(x * x + y * y + z * z);
  motion[0] = x / length;
  motion[1] = y / length;
  motion[2] = z / length;
  probe.limit = maxDistance;
  castProbe(state, kindsOf(fn, filter), maskOf(fn, filter));
  if (!probe.hit) return null;

  const hit = out ?? { box: probe.hit.id, distance: 0, point: vector(), normal: vector() };
  hit.box = probe.hit.id;
  hit.distance = probe.hitTime;
  writeHitPoint(probe, hit.point);
  writeHitNormal(probe, hit.normal);
  return hit;
}

function kindsOf(fn: string, filter: BoxFilter | null | undefined): number {
  if (filter === undefined || filter === null) return SOLID | PLATFORM;
  checkObject(fn, 'filter', filter);
  const { solids = true, platforms = true, sensors = false } = filter;
  return (
    (checkBoolean(fn, 'solids', solids) ? SOLID : 0) |
    (checkBoolean(fn, 'platforms', platforms) ? PLATFORM : 0) |
    (checkBoolean(fn, 'sensors', sensors) ? SENSOR : 0)
  );
}

function maskOf(fn: string, filter: BoxFilter | null | undefined): number {
  return filter?.mask === undefined ? -1 : checkLayers(fn, 'mask', filter.mask);
}

function bySlot(a: Box, b: Box): number {
  return rankOf(a.id) - rankOf(b.id);
}
