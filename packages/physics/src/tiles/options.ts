import { checkObject, checkOneOf, checkPositive } from '@hillock/core/internal';
import { type BoxOptions, readBoxOptions } from '../level/options';
import { MAX_COORDINATE } from '../limits';
import { getOrCreate } from '../lists';
import type { Mergeable } from './merge';

/** The options of a box, less its place and size, which the map gives. */
export type TileOptions = Omit<BoxOptions, 'center' | 'size' | 'velocity' | 'spin'>;

/** How a flat map stands in the world. */
export interface MapPlacement {
  /**
   * `'xy'` by default, a side view with the map's bottom left corner at the origin.
   * `'xz'` is a view from above, with its top left corner there.
   */
  readonly plane?: 'xy' | 'xz';
  /** How thick the boxes are, half on each side of the plane. 1,000 m by default. */
  readonly depth?: number;
}

export function readPlacement(fn: string, placement: MapPlacement): Required<MapPlacement> {
  const { plane = 'xy', depth = 1000 } = placement;
  return {
    plane: checkOneOf(fn, 'plane', plane, ['xy', 'xz'] as const),
    depth: checkPositive(fn, 'depth', depth, MAX_COORDINATE),
  };
}

/**
 * Gives a function that checks a tile's options, and returns one object for all that are equal, so
 * that tiles of different numbers can merge.
 */
export function createOptionsReader(
  fn: string,
): (name: string, options: TileOptions) => TileOptions {
  // A number for each value, so that users' own objects and functions are compared by identity.
  const ids = new Map<unknown, number>();
  const idOf = (value: unknown): number => getOrCreate(ids, value, () => ids.size);
  const known = new Map<string, TileOptions>();

  return (name, options) => {
    checkObject(fn, name, options);
    if ('center' in options || 'size' in options) {
      throw new TypeError(`${fn}: ${name} cannot have a center or a size, as the map gives them`);
    }
    readBoxOptions(`${fn}: ${name}`, { ...options, center: [0, 0, 0], size: [1, 1, 1] });
    const key = Object.entries({ kind: 'solid', ...options })
      .map(([key, value]) => `${key}=${Array.isArray(value) ? value.map(idOf) : idOf(value)}`)
      .sort()
      .join(';');
    return getOrCreate(known, key, () => options);
  };
}

/** The ways in which tiles can merge and still be what they were. */
export function allowedMerges(options: TileOptions, plane: 'xy' | 'xz'): Mergeable {
  const isPlain = !options.ramp && !options.rotation;
  // Each row of platforms has a top of its own to stand on.
  const isLedge = options.kind === 'platform' && plane === 'xy';
  return { mergesAcross: isPlain, mergesDown: isPlain && !isLedge };
}
