// The few shapes that the built-in maps are made of. Their math is the same in every engine.
import { cos, sin, type Vec3 } from '@hillock/core';
import type { ArenaPartOptions } from '../../map/read-parts';
import type { ArenaMarker } from '../markers';

/** A built-in map before its routes are baked. */
export interface Design {
  readonly parts: ArenaPartOptions[];
  readonly markers: ArenaMarker[];
  readonly hillSize: number;
}

/** A part that shapes are added to. */
export interface Sculpture extends ArenaPartOptions {
  readonly positions: number[];
  readonly indices: number[];
}

export const TURN = 6.283185307179586;

/** `color` is written as in CSS, such as `0xffcc00`. */
export function createPart(
  name: string,
  color: number,
  options: Omit<ArenaPartOptions, 'positions' | 'indices'> = {},
): Sculpture {
  const channels = [16, 8, 0].map((shift) => ((color >> shift) & 255) / 255) as Vec3;
  return { name, color: channels, ...options, positions: [], indices: [] };
}

export function mark(name: string, positions: readonly Vec3[]): ArenaMarker[] {
  return positions.map((position) => ({ name, position }));
}

/** The point `radius` from `center`, `turns` of the way round from +x towards +z, and `rise` higher. */
export function around([x, y, z]: Readonly<Vec3>, radius: number, turns: number, rise = 0): Vec3 {
  return [x + radius * cos(turns * TURN), y + rise, z + radius * sin(turns * TURN)];
}

export function above([x, y, z]: Readonly<Vec3>, rise: number): Vec3 {
  return [x, y + rise, z];
}

/** `count` evenly spaced shares of a whole, from 0. */
export function shares(count: number, offset = 0): number[] {
  return Array.from({ length: count }, (_, i) => (i + offset) / count);
}

/** A convex face, whose corners run anticlockwise as seen from its front. */
export function addFace({ positions, indices }: Sculpture, corners: readonly Vec3[]): void {
  const first = positions.length / 3;
  positions.push(...corners.flat());
  indices.push(...triangulate(corners.length).map((corner) => first + corner));
}

/** Corners are cut off in turn. The long slivers of a fan would all have to be tried at each step. */
function triangulate(count: number): number[] {
  const corners: number[] = [];
  for (const left = Array.from({ length: count }, (_, i) => i); left.length > 2; ) {
    const [a, b] = left.splice(0, 2);
    corners.push(a, b, left[0]);
    left.push(a);
  }
  return corners;
}

/** A closed solid through level outlines, from the lowest up. Each runs round as `around` does. */
export function addLoft({ positions, indices }: Sculpture, outlines: readonly Vec3[][]): void {
  const first = positions.length / 3;
  const count = outlines[0].length;
  const at = (outline: number, corner: number): number =>
    first + outline * count + (corner % count);
  const last = outlines.length - 1;
  positions.push(...outlines.flat(2));
  for (let i = 0; i < count; i++) {
    for (let level = 0; level < last; level++) {
      indices.push(at(level, i), at(level + 1, i), at(level + 1, i + 1));
      indices.push(at(level, i), at(level + 1, i + 1), at(level, i + 1));
    }
  }
  const cap = triangulate(count);
  indices.push(
    ...cap.map((corner) => at(0, corner)),
    ...cap.reverse().map((corner) => at(last, corner)),
  );
}

/** A column, a cone or a dome, from `[radius, rise]` pairs. With no `turns`, a flat side faces +x. */
export function addLathe(
  part: Sculpture,
  base: Vec3,
  sides: number,
  profile: readonly number[][],
  turns = 0,
): void {
  const outline = ([radius, rise]: number[]): Vec3[] =>
    shares(sides, 0.5).map((share) => around(base, Math.max(radius, 0.01), share + turns, rise));
  addLoft(part, profile.map(outline));
}

export function addColumn(
  part: Sculpture,
  base: Vec3,
  sides: number,
  radius: number,
  height: number,
): void {
  addLathe(part, base, sides, [
    [radius, 0],
    [radius, height],
  ]);
}

/** A box that stands on `base`, with its x turned as in `around`. */
export function addBlock(
  part: Sculpture,
  base: Vec3,
  [length, height, width]: Vec3,
  turns = 0,
): void {
  addBeam(
    part,
    around(base, -length / 2, turns, height),
    around(base, length / 2, turns, height),
    width,
    height,
  );
}

/** A slab whose top runs from one point to another, level or sloping. */
export function addBeam(
  part: Sculpture,
  from: Vec3,
  to: Vec3,
  width: number,
  thickness: number,
): void {
  const [alongX, alongZ] = [to[0] - from[0], to[2] - from[2]];
  const scale = width / 2 / Math.sqrt(alongX * alongX + alongZ * alongZ);
  const beside = ([x, y, z]: Vec3, side: number): Vec3 => [
    x - alongZ * scale * side,
    y,
    z + alongX * scale * side,
  ];
  const top = [beside(from, -1), beside(to, -1), beside(to, 1), beside(from, 1)];
  addLoft(part, [top.map((corner) => above(corner, -thickness)), top]);
}

/** A slice of a ring about `center`, whose top is at the height of that. */
export function addSlice(
  part: Sculpture,
  center: Vec3,
  [inner, outer]: number[],
  turns: number[],
  thickness: number,
): void {
  const [from, to] = [Math.min(...turns), Math.max(...turns)];
  const top = [
    around(center, inner, from),
    around(center, outer, from),
    around(center, outer, to),
    around(center, inner, to),
  ];
  addLoft(part, [top.map((corner) => above(corner, -thickness)), top]);
}

/** A faceted ball that rests on `base`, for a boulder, a bush or a cloud. */
export function addLump(
  part: Sculpture,
  base: Vec3,
  radius: number,
  height: number,
  turns = 0,
): void {
  const profile = [
    [0.55, 0],
    [1, 0.35],
    [0.85, 0.75],
    [0.35, 1],
  ];
  addLathe(
    part,
    base,
    6,
    profile.map(([wide, high]) => [wide * radius, high * height]),
    turns,
  );
}

export function addPine(trunks: Sculpture, needles: Sculpture, base: Vec3, height: number): void {
  addColumn(trunks, above(base, -1), 5, 0.25, height * 0.7 + 1);
  for (const tier of [0, 1, 2]) {
    const radius = height * (0.27 - tier * 0.06);
    addLathe(
      needles,
      above(base, height * (0.33 + tier * 0.18)),
      7,
      [
        [radius, 0],
        [0, height * 0.36],
      ],
      tier / 14,
    );
  }
}

export function addRoundTree(
  trunks: Sculpture,
  leaves: Sculpture,
  base: Vec3,
  height: number,
): void {
  addColumn(trunks, above(base, -0.5), 5, 0.25, height * 0.7 + 0.5);
  addLump(leaves, above(base, height * 0.55), height * 0.36, height * 0.5, base[0]);
  addLump(leaves, around(base, height * 0.25, base[2], height * 0.5), height * 0.22, height * 0.3);
}
