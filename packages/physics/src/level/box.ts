import type { Vec3 } from '@hillock/core';
import { checkObject, checkOneOf, checkSize, type Id, MAX_SLOTS } from '@hillock/core/internal';
import type { ReadonlyVec3 } from 'gl-matrix';
import { checkLayers, checkPoint, MAX_COORDINATE } from '../limits';
import { createBounds, vector } from '../vectors';

/** Names a box for as long as it is in its level. */
export type BoxId = Id<'box'>;

/** A solid blocks from every side, a platform only from above, and a sensor not at all. */
export type BoxKind = 'solid' | 'platform' | 'sensor';

/** The way in which a ramp climbs. */
export type RampDirection = '+x' | '-x' | '+z' | '-z';

/** An axis-aligned box. */
export interface BoxShape {
  readonly center: ReadonlyVec3;
  readonly size: ReadonlyVec3;
}

/** What `addBox` takes. */
export interface BoxOptions extends BoxShape {
  /** `'solid'` by default. */
  readonly kind?: BoxKind;
  /** Cuts the box to a wedge that climbs from its bottom to its top in this direction. */
  readonly ramp?: RampDirection | null;
  /** A bit for each layer that the box is in. 1 by default. */
  readonly layers?: number;
}

/** A box's options, checked and complete. */
export interface BoxSettings {
  center: Vec3;
  size: Vec3;
  kind: BoxKind;
  ramp: RampDirection | null;
  layers: number;
}

/** What stands in a level. */
export interface Box extends BoxSettings {
  id: BoxId;
  bounds: number[];
  /** `SOLID`, `PLATFORM` or `SENSOR`. */
  kindBit: number;
  /** Null unless the box is a ramp. */
  slope: Slope | null;
  /** Null unless the box has a velocity, or had one in the last step. */
  motion: BoxMotion | null;
  /** Its node in the index, or −1. */
  leaf: number;
  /** It has moved, so it is indexed apart from the boxes that never do. */
  restless: boolean;
}

export interface Slope {
  axis: number;
  /** Metres up for each metre along `axis`. */
  gradient: number;
  normal: Vec3;
}

export interface BoxMotion {
  velocity: Vec3;
  /** How far the last `stepLevel` moved it. */
  shift: Vec3;
}

export const SOLID = 1;
export const PLATFORM = 2;
export const SENSOR = 4;

export const KINDS = ['solid', 'platform', 'sensor'] as const;
export const RAMPS = [null, '+x', '-x', '+z', '-z'] as const;

/** Checks and copies `options`. What they leave out comes from `base`, then from the defaults. */
export function readBoxOptions(
  fn: string,
  options: Partial<BoxOptions>,
  base?: BoxSettings,
): BoxSettings {
  checkObject(fn, 'box', options);
  const {
    center = base?.center as Vec3,
    size = base?.size as Vec3,
    kind = base?.kind ?? 'solid',
    ramp = base?.ramp ?? null,
    layers = base?.layers ?? 1,
  } = options;
  checkPoint(fn, 'center', center);
  checkSize(fn, 'size', size, MAX_COORDINATE);
  return {
    center: vector(center),
    size: vector(size),
    kind: checkOneOf(fn, 'kind', kind, KINDS),
    ramp: checkOneOf(fn, 'ramp', ramp, RAMPS),
    layers: checkLayers(fn, 'layers', layers),
  };
}

/** Builds a box that keeps the vectors of `settings`. */
export function createBox(id: number, { center, size, kind, ramp, layers }: BoxSettings): Box {
  const box: Box = {
    bounds: createBounds(),
    kindBit: 1 << KINDS.indexOf(kind),
    slope: ramp && createSlope(ramp, size),
    motion: null,
    id: id as BoxId,
    layers,
    center,
    size,
    kind,
    ramp,
    leaf: -1,
    restless: false,
  };
  updateBounds(box);
  return box;
}

export function updateBounds({ bounds, center, size }: Box): void {
  for (let axis = 0; axis < 3; axis++) {
    bounds[axis] = center[axis] - size[axis] / 2;
    bounds[axis + 3] = center[axis] + size[axis] / 2;
  }
}

/** Sorts ids by slot, scenery first. Scenery is numbered from 1 and has no generation. */
export function rankOf(id: number): number {
  return id < MAX_SLOTS ? id : MAX_SLOTS + (id & (MAX_SLOTS - 1));
}

function createSlope(ramp: RampDirection, size: Vec3): Slope {
  const axis = ramp[1] === 'x' ? 0 : 2;
  // A sliver is as good as a wall, and the square of its gradient must stay finite.
  const gradient = Math.min(size[1] / size[axis], 1e12) * (ramp[0] === '+' ? 1 : -1);
  const normal = vector();
  normal[1] = 1 / Math.sqrt(1 + gradient * gradient);
  normal[axis] = -gradient * normal[1];
  return { axis, gradient, normal };
}
