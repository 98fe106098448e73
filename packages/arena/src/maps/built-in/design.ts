import type { Vec3 } from '@hillock/core';
import type { ArenaPartOptions } from '../../map/read-parts';
import type { ArenaMarker } from '../markers';

/** A built-in map before its routes are baked. */
export interface Design {
  readonly parts: ArenaPartOptions[];
  readonly markers: ArenaMarker[];
  readonly hillSize: number;
}

/** A part that shapes are still being added to. */
export interface OpenPart extends ArenaPartOptions {
  readonly positions: number[];
  readonly indices: number[];
}

type Motion = ArenaPartOptions['motion'];

/** `color` is written as in CSS, such as `0xffcc00`. With a `motion` it is a platform. */
export function solid(name: string, color: number, motion?: Motion): OpenPart {
  const [red, green, blue] = [16, 8, 0].map((shift) => ((color >> shift) & 255) / 255);
  return { name, color: [red, green, blue], motion, positions: [], indices: [] };
}

export function decor(name: string, color: number, motion?: Motion): OpenPart {
  return { ...solid(name, color, motion), kind: 'decor' };
}

export function lamp(name: string, color: number, motion?: Motion): OpenPart {
  return { ...decor(name, color, motion), glows: true };
}

/** Markers, from the positions of each name. */
export function mark(places: Record<string, readonly Vec3[]>): ArenaMarker[] {
  return Object.entries(places).flatMap(([name, positions]) =>
    positions.map((position) => ({ name, position })),
  );
}
