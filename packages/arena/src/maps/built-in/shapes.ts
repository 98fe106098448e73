// The few shapes that the built-in maps are made of. Each adds its triangles to a part.
import type { Vec3 } from '@hillock/core';
import { above } from '../../vectors';
import type { OpenPart } from './design';
import { around, shares } from './points';

/** A solid of revolution, by its radius at each rise. With no `turns`, a flat side faces +x. */
interface Profile {
  sides: number;
  radii: number[];
  rises: number[];
  turns?: number;
}

interface Round {
  radius: number;
  height: number;
}

/** A convex face, whose corners run anticlockwise as seen from its front. */
export function face({ positions, indices }: OpenPart, corners: readonly Vec3[]): void {
  const first = positions.length / 3;
  positions.push(...corners.flat());
  indices.push(...triangulate(corners.length).map((corner) => first + corner));
}

/** A closed solid through level outlines, from the lowest up. Each runs round as `around` does. */
export function loft({ positions, indices }: OpenPart, outlines: readonly Vec3[][]): void {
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
  indices.push(...cap.map((corner) => at(0, corner)));
  indices.push(...cap.reverse().map((corner) => at(last, corner)));
}

export function lathe(part: OpenPart, base: Vec3, profile: Profile): void {
  const { sides, radii, rises, turns = 0 } = profile;
  const outline = (radius: number, i: number): Vec3[] =>
    shares(sides, 0.5).map((share) =>
      around(base, Math.max(radius, 0.01), share + turns, rises[i]),
    );
  loft(part, radii.map(outline));
}

export function column(part: OpenPart, base: Vec3, size: Round & { sides: number }): void {
  const { sides, radius, height } = size;
  lathe(part, base, { sides, radii: [radius, radius], rises: [0, height] });
}

/** A faceted ball that rests on `base`, for a boulder, a bush or a cloud. */
export function lump(part: OpenPart, base: Vec3, size: Round & { turns?: number }): void {
  const radii = [0.55, 1, 0.85, 0.35].map((share) => share * size.radius);
  const rises = [0, 0.35, 0.75, 1].map((share) => share * size.height);
  lathe(part, base, { sides: 6, radii, rises, turns: size.turns });
}

/** A box that stands on `base`, with its x turned as in `around`. */
export function block(part: OpenPart, base: Vec3, [length, height, width]: Vec3, turns = 0): void {
  const [from, to] = [-length / 2, length / 2].map((along) => around(base, along, turns, height));
  beam(part, from, to, { width, thickness: height });
}

/** A slab whose top runs from one point to another, level or sloping. */
export function beam(
  part: OpenPart,
  from: Vec3,
  to: Vec3,
  size: { width: number; thickness: number },
): void {
  const [alongX, alongZ] = [to[0] - from[0], to[2] - from[2]];
  const scale = size.width / 2 / Math.sqrt(alongX * alongX + alongZ * alongZ);
  const [asideX, asideZ] = [-alongZ * scale, alongX * scale];
  const beside = ([x, y, z]: Vec3, side: number): Vec3 => [x + asideX * side, y, z + asideZ * side];
  slab(part, [beside(from, -1), beside(to, -1), beside(to, 1), beside(from, 1)], size.thickness);
}

/** A slice of a ring about `center`, whose top is at the height of that. */
export function slice(
  part: OpenPart,
  center: Vec3,
  size: { radii: number[]; arc: number[]; thickness: number },
): void {
  const [inner, outer] = size.radii;
  const [from, to] = [Math.min(...size.arc), Math.max(...size.arc)];
  const at = (radius: number, turns: number): Vec3 => around(center, radius, turns);
  slab(part, [at(inner, from), at(outer, from), at(outer, to), at(inner, to)], size.thickness);
}

export function pine(trunks: OpenPart, needles: OpenPart, base: Vec3, height: number): void {
  column(trunks, above(base, -1), { sides: 5, radius: 0.25, height: height * 0.7 + 1 });
  for (const tier of [0, 1, 2]) {
    const radii = [height * (0.27 - tier * 0.06), 0];
    const foot = above(base, height * (0.33 + tier * 0.18));
    lathe(needles, foot, { sides: 7, radii, rises: [0, height * 0.36], turns: tier / 14 });
  }
}

/** Its crown is turned by its place, so that no two look alike. */
export function roundTree(trunks: OpenPart, leaves: OpenPart, base: Vec3, height: number): void {
  column(trunks, above(base, -0.5), { sides: 5, radius: 0.25, height: height * 0.7 + 0.5 });
  const crown = above(base, height * 0.55);
  lump(leaves, crown, { radius: height * 0.36, height: height * 0.5, turns: base[0] });
  const bough = around(base, height * 0.25, base[2], height * 0.5);
  lump(leaves, bough, { radius: height * 0.22, height: height * 0.3 });
}

function slab(part: OpenPart, top: Vec3[], thickness: number): void {
  loft(part, [top.map((corner) => above(corner, -thickness)), top]);
}

/** Corners are cut off in turn. The long slivers of a fan would all have to be tried at each step. */
function triangulate(count: number): number[] {
  const corners: number[] = [];
  const left = Array.from({ length: count }, (_, i) => i);
  while (left.length > 2) {
    const [a, b] = left.splice(0, 2);
    corners.push(a, b, left[0]);
    left.push(a);
  }
  return corners;
}
