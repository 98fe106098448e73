// From the map's pixels, with y down, to the world's metres.
import type { Quat, Vec3 } from '@hillock/core';
import type { BoxOptions } from '../../level/options';
import { MAX_COORDINATE } from '../../limits';
import type { MapPlacement, TileOptions } from '../../tiles/options';
import { type Element, refusal } from '../format/element';
import type { Figure } from './figures';
import type { Point } from './outline';

export interface World extends Required<MapPlacement> {
  readonly pixelsPerMetre: number;
  /** Of the whole map, in pixels. */
  readonly height: number;
}

export function toWorld({ plane, pixelsPerMetre, height }: World, [x, y]: Point): Vec3 {
  return plane === 'xy'
    ? [x / pixelsPerMetre + 0, (height - y) / pixelsPerMetre, 0]
    : [x / pixelsPerMetre + 0, 0, y / pixelsPerMetre + 0];
}

/** The box or ramp of a figure. It has a rotation only where it must. */
export function toBox(
  world: World,
  figure: Figure,
  options: TileOptions,
  source: Element,
): BoxOptions {
  const { plane, depth, pixelsPerMetre } = world;
  const center = toWorld(world, figure.center);
  const [width, height] = [figure.width / pixelsPerMetre, figure.height / pixelsPerMetre];
  if (!(Math.max(width, height, ...center.map(Math.abs)) <= MAX_COORDINATE)) {
    throw refusal(source, 'too-large', `reaches past ${MAX_COORDINATE} m`);
  }
  const [x, y] = figure.axis;

  if (!figure.isTriangle) {
    const [across, down] = x === 0 ? [height, width] : [width, height];
    const size: Vec3 = plane === 'xy' ? [across, down, depth] : [across, depth, down];
    if (x === 0 || y === 0) return { center, size, ...options };
    const [s, c] = halfAngle(figure.axis);
    return { center, size, ...options, rotation: plane === 'xy' ? [0, 0, s, c] : [0, s, 0, c] };
  }
  if (plane === 'xy' && x === 1 && y === 0)
    return { center, size: [width, height, depth], ...options, ramp: '+x' };
  if (plane === 'xy' && x === 0 && y === 1)
    return { center, size: [height, width, depth], ...options, ramp: '-x' };

  const [s, c] = halfAngle(figure.axis);
  const half = Math.SQRT1_2;
  // Seen from above, a ramp is first turned as in a side view, and then laid on its back.
  const rotation: Quat = plane === 'xy' ? [0, 0, s, c] : [-half * c, half * s, half * s, half * c];
  return { center, size: [width, height, depth], ...options, ramp: '+x', rotation };
}

/** The sine and cosine of half the angle, anticlockwise on the screen, from the right to `axis`. */
function halfAngle([x, y]: Point): Point {
  // Of the two forms of the half angle's tangent, this takes the one that does not cancel.
  const [s, c] = x >= 0 ? [0 - y, 1 + x] : [1 - x, 0 - y];
  const length = Math.sqrt(s * s + c * c);
  return [s / length, c / length];
}
