// The built-in maps are laid out in rings. Angles are in turns, and the math is the same in every engine.
import { cos, nextFloat, type Random, sin, type Vec3 } from '@hillock/core';

export const ORIGIN: Vec3 = [0, 0, 0];
/** In radians. */
export const TURN = 6.283185307179586;

/** The point `radius` from `center`, `turns` of the way round from +x towards +z, and `rise` higher. */
export function around([x, y, z]: Readonly<Vec3>, radius: number, turns: number, rise = 0): Vec3 {
  return [x + radius * cos(turns * TURN), y + rise, z + radius * sin(turns * TURN)];
}

/** `count` evenly spaced shares of a whole, from 0. */
export function shares(count: number, offset = 0): number[] {
  return Array.from({ length: count }, (_, i) => (i + offset) / count);
}

export function between(random: Random, least: number, most: number): number {
  return least + nextFloat(random) * (most - least);
}
