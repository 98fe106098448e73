import { checkBoolean, checkKeys, type Keys } from '@hillock/core/internal';
import { LADDER, PLATFORM, SENSOR, SOLID } from '../level/piece';
import type { LevelState } from '../level/state';
import { checkLayers } from '../limits';

/** Which boxes and meshes a query sees. */
export interface BoxFilter {
  /** True by default. */
  readonly solids?: boolean;
  /** True by default. A query meets a platform from every side. */
  readonly platforms?: boolean;
  /** False by default. */
  readonly sensors?: boolean;
  /** False by default. */
  readonly ladders?: boolean;
  /** Only those in one of these layers. All of them by default. */
  readonly mask?: number;
}

const KEYS: Keys<BoxFilter> = { solids: 0, platforms: 0, sensors: 0, ladders: 0, mask: 0 };
const OTHER_NAMES = { layers: 'mask', layer: 'mask' };

/** Checks a filter, and returns the kind bits that it lets through. */
export function kindsOf(
  fn: string,
  level: LevelState,
  filter: BoxFilter | null | undefined,
): number {
  if (filter === undefined || filter === null) return SOLID | PLATFORM;
  checkKeys(fn, 'filter', filter, KEYS, OTHER_NAMES, level.passedKeys.filter);
  const { solids, platforms, sensors, ladders } = filter;
  return (
    (solids === undefined || checkBoolean(fn, 'solids', solids) ? SOLID : 0) |
    (platforms === undefined || checkBoolean(fn, 'platforms', platforms) ? PLATFORM : 0) |
    (sensors !== undefined && checkBoolean(fn, 'sensors', sensors) ? SENSOR : 0) |
    (ladders !== undefined && checkBoolean(fn, 'ladders', ladders) ? LADDER : 0)
  );
}

export function maskOf(fn: string, filter: BoxFilter | null | undefined): number {
  return filter?.mask === undefined ? -1 : checkLayers(fn, 'mask', filter.mask);
}
