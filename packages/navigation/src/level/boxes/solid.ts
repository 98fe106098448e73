// A box or a ramp as a convex solid, and the room that it takes from a body.

import type { Vec3 } from '@hillock/core';
import { checkOneOf, checkSize } from '@hillock/core/internal';
import { vec3 } from 'gl-matrix';
import { checkPosition, MAX_COORDINATE } from '../../mesh/limits';
import type { HalfSpace } from '../../shapes/clip';
import { difference, edgesOf } from '../../shapes/outline';
import { AXES, type Box, KINDS, type NavBox, readBox, rotate } from './box';

export interface Solid {
  readonly kind: Box['kind'];
  readonly corners: readonly Vec3[];
  /** The corners of each face, in order round it, and its outward unit normal. */
  readonly faces: readonly { corners: Vec3[]; normal: Vec3 }[];
}

const RAMPS = [null, '+x', '-x', '+z', '-z'] as const;
const UPHILL = { '+x': [1, 0, 0], '-x': [-1, 0, 0], '+z': [0, 0, 1], '-z': [0, 0, -1] };

/** Bits 0, 1 and 2 of a corner's number choose the greater x, y and z. Each face runs anticlockwise. */
const FACES = [
  [0, 4, 6, 2],
  [1, 3, 7, 5],
  [0, 1, 5, 4],
  [2, 6, 7, 3],
  [0, 2, 3, 1],
  [4, 5, 7, 6],
];

export function readSolid(fn: string, path: string, box: NavBox): Solid {
  const { center, size, kind, rotation } = readBox(fn, path, box);
  checkOneOf(fn, `${path}.kind`, box.kind ?? kind, KINDS);
  const ramp = checkOneOf(fn, `${path}.ramp`, box.ramp ?? null, RAMPS);
  checkPosition(fn, `${path}.center`, center);
  checkSize(fn, `${path}.size`, size, MAX_COORDINATE);

  const corners = [0, 1, 2, 3, 4, 5, 6, 7].map((corner) => {
    const offset = [0, 1, 2].map((axis) => (((corner >> axis) & 1) - 0.5) * size[axis]) as Vec3;
    // A ramp is a box whose top corners are let down to the ground at its foot.
    if (ramp && vec3.dot(offset, UPHILL[ramp]) < 0) offset[1] = -size[1] / 2;
    return vec3.add(offset, center, rotate(offset, rotation)) as Vec3;
  });
  const faces = FACES.flatMap((numbers) => {
    const [a, b, c, d] = numbers.map((number) => corners[number]);
    const normal = crossOf(difference(c, a), difference(d, b));
    return normal ? { corners: [a, b, c, d], normal } : [];
  });
  return { kind, corners, faces };
}

/**
 * The normals of a solid once it is grown by an upright box: its own, the box's, and those of the
 * bevels that its edges sweep out. They are the axes of the separating axis test.
 */
export function listGrownNormals({ faces }: Solid): Vec3[] {
  const axes = [AXES[0], AXES[2], AXES[1]];
  const edges = faces.flatMap(({ corners }) =>
    edgesOf(corners).map(([from, to]) => difference(from, to)),
  );
  const bevels = edges.flatMap((edge) => axes.map((axis) => crossOf(edge, axis)));
  const normals: Vec3[] = [];
  for (const normal of [...axes, ...faces.map((face) => face.normal), ...bevels]) {
    if (!normal || normals.some((known) => vec3.squaredDistance(known, normal) < 1e-14)) continue;
    normals.push(normal, vec3.negate([0, 0, 0], normal) as Vec3);
  }
  return normals;
}

/** The side, with this normal, of where a body's feet cannot be. The body is twice `halfX` wide. */
export function growSide(
  { corners }: Solid,
  normal: Vec3,
  halfX: number,
  height: number,
  halfZ: number,
): HalfSpace {
  const [x, y, z] = normal;
  const farthest = Math.max(...corners.map((corner) => vec3.dot(corner, normal)));
  const grown = Math.abs(x) * halfX + Math.abs(z) * halfZ + Math.max(-y, 0) * height;
  return { x, y, z, offset: farthest + grown };
}

/** The unit vector at right angles to two others, or null if they are in line. */
function crossOf(a: Vec3, b: Vec3): Vec3 | null {
  const product = vec3.cross([0, 0, 0], a, b);
  const isInLine = vec3.length(product) <= 1e-9 * vec3.length(a) * vec3.length(b);
  return isInLine ? null : (vec3.normalize(product, product) as Vec3);
}
