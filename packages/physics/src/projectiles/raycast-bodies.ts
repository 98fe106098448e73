import type { ReadonlyVec3, Vec3 } from '@hillock/core';
import { checkKeys, checkNumber, type Keys, reject } from '@hillock/core/internal';
import { type Body, type BodyList, checkBodies } from '../body/body';
import { checkLayers, checkPoint } from '../limits';
import { readDirection } from '../queries/queries';
import { createBounds } from '../shapes/bounds';
import { vector } from '../vectors';
import { findEntry, writeBodyBounds, writeEntry } from './slabs';

/** Which bodies a ray sees. */
export interface BodyFilter {
  /** Only bodies in one of these layers. All of them by default. */
  readonly mask?: number;
  /** A body or its place in the list, such as the shooter, or several. */
  readonly ignore?: Body | number | readonly (Body | number)[] | null;
}

/** Where a ray first meets a body. */
export interface BodyHit {
  /** Its place in the list. */
  body: number;
  /** Metres from the start. */
  distance: number;
  point: Vec3;
  normal: Vec3;
}

const FN = 'raycastBodies';
const FILTER_KEYS: Keys<BodyFilter> = { mask: 0, ignore: 0 };
const OTHER_NAMES = { exclude: 'ignore', owner: 'ignore', layers: 'mask' };
const NO_FILTER: BodyFilter = {};

/**
 * The nearest body along a ray, or null. One that the ray starts inside is ignored. It sees no
 * level: to stop at walls, pass the distance that `raycast` gives as `maxDistance`.
 */
export function raycastBodies(
  bodies: BodyList,
  origin: ReadonlyVec3,
  direction: ReadonlyVec3,
  maxDistance: number,
  filter?: BodyFilter | null,
  out?: BodyHit,
): BodyHit | null {
  checkBodies(FN, bodies);
  checkPoint(FN, 'origin', origin);
  const ray = { origin: vector(origin), motion: readDirection(FN, vector(), direction) };
  checkNumber(FN, 'maxDistance', maxDistance, 0, Infinity);
  checkKeys(FN, 'filter', filter ?? NO_FILTER, FILTER_KEYS, OTHER_NAMES);
  const { mask = -1, ignore = null } = filter ?? NO_FILTER;
  checkLayers(FN, 'mask', mask);
  const ignored = Array.isArray(ignore) ? ignore : [ignore];
  ignored.forEach(checkIgnored);

  const bounds = createBounds();
  let nearest = -1;
  let distance = Infinity;
  for (let place = 0; place < bodies.length; place++) {
    const body = bodies[place];
    if (!body || (body.layers & mask) === 0) continue;
    writeBodyBounds(body, bounds, 0);
    const entry = findEntry(ray, bounds, 0);
    if (entry < 0 || entry >= distance) continue;
    if (ignored.includes(place) || ignored.includes(body)) continue;
    nearest = place;
    distance = entry;
  }
  if (nearest < 0 || distance > maxDistance) return null;

  const hit = out ?? { body: 0, distance: 0, point: vector(), normal: vector() };
  hit.body = nearest;
  hit.distance = distance + 0;
  writeBodyBounds(bodies[nearest] as Body, bounds, 0);
  writeEntry(ray, bounds, 0, distance, hit);
  return hit;
}

function checkIgnored(item: Body | number | null): void {
  if (item === null || Number.isInteger(item) || (item as Body)?.internal) return;
  reject(FN, 'ignore', 'a body, its place in the list, or a list of those', item);
}
