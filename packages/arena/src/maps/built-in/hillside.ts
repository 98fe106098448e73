// A knoll with a ruined temple on it, in a ring of crags. Long views, and nothing to fall off.
import { atan2, cos, createRandom, nextFloat, sin, type Vec3 } from '@hillock/core';
import { clamp } from '@hillock/core/internal';
import { vec3 } from 'gl-matrix';
import { normalOf } from '../../stage/triangles';
import { above, groundDistance } from '../../vectors';
import { type Design, decor, lamp, mark, solid } from './design';
import { around, between, ORIGIN, shares, TURN } from './points';
import * as add from './shapes';

const SUMMIT = 5.5;
const TEMPLE: Vec3 = [0, 5.9, 0];
/** Metres from the middle: to the four glades, to the foot of the crags and to each ring of the terrain. */
const GLADE = 22;
const CRAGS = 33;
const RINGS = [7, 9, 11, 13, 15, 17, 19, 21.5, 24, 26, 28, 30, 32, 34, 36, 38, 40, 43, 46, 50, 55];
/** The cells of grass in a quarter of a ring. */
const CELLS = 18;
const PATH_WIDTH = 2.4;
/** The two rings between which a path goes round. */
const RING_PATH = [26, 28];

type Parts = ReturnType<typeof createParts>;

export function designHillside(): Design {
  const parts = createParts();
  const glades = shares(4, 0.5).map((turns) => around(ORIGIN, GLADE, turns));
  addTerrain(parts);
  addTemple(parts);
  addAqueduct(parts, 1 / 8, glades[0]);
  addStoneCircle(parts, glades[1]);
  addCottage(parts, glades[2]);
  addOrchard(parts, glades[3]);
  addWoods(parts, glades);

  const markers = mark({
    hill: [TEMPLE, ...glades],
    spawn: [0.25, 0.75, 0, 0.5, 0.28, 0.78, 0.03, 0.53].map((turns) => onGround(27, turns)),
    'power-up': shares(4, -0.2).map((turns) => onGround(17, turns)),
    site: [glades[2], glades[3]],
    attack: [onGround(26, 0.25)],
    defend: [onGround(27, 0.75)],
  });
  return { parts: Object.values(parts), markers, hillSize: 5 };
}

function createParts() {
  return {
    grass: solid('grass', 0x7cc04b),
    meadow: solid('meadow', 0x8fcb55),
    path: solid('path', 0xdcc38a),
    crags: solid('crags', 0x8d8f9f),
    heights: solid('heights', 0x5fa548),
    marble: solid('marble', 0xf6eedb),
    masonry: solid('masonry', 0xd9b48a),
    boulders: solid('boulders', 0xa7abb8),
    trunks: solid('trunks', 0x7a5236),
    tiles: solid('roof tiles', 0xd2573b),
    needles: decor('needles', 0x2e7d55),
    leaves: decor('autumn leaves', 0xf29b38),
    poppies: decor('poppies', 0xf0505a),
    flames: lamp('flames', 0xffc94a),
  };
}

function onGround(radius: number, turns: number): Vec3 {
  return groundAt(around(ORIGIN, radius, turns));
}

function groundAt([x, , z]: Vec3): Vec3 {
  const radius = Math.sqrt(x * x + z * z);
  const angle = atan2(z, x);
  const knoll = SUMMIT * ease((19.5 - radius) / 11.5);
  // The swells die away on the summit and in the glades, which lie on the diagonals.
  const swells =
    0.9 * ease((radius - 10) / 8) * ease(cos(4 * angle) + 0.3) * (0.7 + 0.3 * sin(radius * 0.5));
  const beyond = radius - CRAGS - sin(7 * angle) - 0.7 * sin(11 * angle + 1);
  const peaks = 7 + 2 * sin(3 * angle + 2) + 1.2 * sin(8 * angle) + sin(x * 0.4) * cos(z * 0.35);
  const crags = peaks * ease(beyond / 4.5) + Math.max(beyond - 4, 0) * 0.25;
  return [x, knoll + swells + crags, z];
}

function ease(share: number): number {
  const within = clamp(share, 0, 1);
  return within * within * (3 - 2 * within);
}

/** Rings of triangles. In each quarter of a ring the first cell is a path, of the same width all the way. */
function addTerrain(parts: Parts): void {
  const random = createRandom('hillside');
  const jitter = (): number => (nextFloat(random) - 0.5) * 0.5;
  const rings = RINGS.map((radius) => {
    const edge = PATH_WIDTH / 2 / radius / TURN;
    const cell = (0.25 - 2 * edge) / CELLS;
    const wander = (): number => (RING_PATH.includes(radius) ? 0 : 2 * jitter());
    return shares(4).flatMap((quarter) => [
      onGround(radius, quarter - edge),
      onGround(radius, quarter + edge),
      ...shares(CELLS - 1).map((_, i) =>
        onGround(radius + wander(), quarter + edge + (i + 1 + jitter()) * cell),
      ),
    ]);
  });
  const partFor = (corners: Vec3[], radius: number, isSpoke: boolean) => {
    const [[x, , z], normal] = [corners[0], normalOf(corners)];
    if (normal[1] < 0.72 * vec3.length(normal)) return parts.crags;
    if (radius > CRAGS) return parts.heights;
    if (radius === RING_PATH[0] || (isSpoke && radius < RING_PATH[0])) return parts.path;
    return sin(x * 0.3) + cos(z * 0.37) + nextFloat(random) > 0.6 ? parts.meadow : parts.grass;
  };
  for (const [ring, outer] of rings.slice(1).entries()) {
    const inner = rings[ring];
    for (let i = 0; i < inner.length; i++) {
      const next = (i + 1) % inner.length;
      const [a, b, c, d] = [inner[i], inner[next], outer[next], outer[i]];
      const addHalf = (...corners: Vec3[]): void =>
        add.face(partFor(corners, RINGS[ring], i % (CELLS + 1) === 0), corners);
      // The diagonals alternate, like the squares of a chessboard.
      const isOdd = (ring + i) % 2 === 1;
      addHalf(a, b, isOdd ? c : d);
      addHalf(isOdd ? a : b, c, d);
    }
  }
}

/** A round colonnade, half of which has fallen. */
function addTemple({ marble, masonry, flames }: Parts): void {
  add.column(masonry, above(TEMPLE, -2), { sides: 24, radius: 8.4, height: 1.8 });
  add.column(marble, above(TEMPLE, -2), { sides: 24, radius: 7.5, height: 2 });
  const heights = [5, 5, 1.2, 3.2, 5, 5, 5, 5, 5, 2.9, 0.9, 5];
  const feet = shares(12, 0.5).map((turns) => around(TEMPLE, 6.3, turns));
  for (const [i, foot] of feet.entries()) {
    const [height, next] = [heights[i], (i + 1) % 12];
    const radii = [0.62, 0.62, 0.48, ...(height === 5 ? [0.4, 0.62, 0.62] : [0.44])];
    const rises = [0, 0.2, 0.35, ...(height === 5 ? [4.6, 4.8, 5] : [height])];
    add.lathe(marble, foot, { sides: 8, radii, rises });
    if (height + heights[next] < 10) continue;
    add.beam(marble, above(foot, 5.6), above(feet[next], 5.6), { width: 1, thickness: 0.6 });
    add.block(masonry, above(foot, 5), [1.2, 0.9, 1.2], (i + 0.5) / 12);
  }
  for (const turns of shares(4, 0.5)) {
    const base = onGround(10, turns + 0.07);
    add.lathe(masonry, above(base, -0.5), {
      sides: 6,
      radii: [0.4, 0.25, 0.55],
      rises: [0, 1.6, 2],
    });
    add.lathe(flames, above(base, 1.5), { sides: 5, radii: [0.3, 0.4, 0], rises: [0, 0.25, 1] });
  }
}

/** Arches that carry a high road from the temple out over a glade, where it has broken off. */
function addAqueduct({ masonry, marble }: Parts, turns: number, glade: Vec3): void {
  const along = (radius: number): Vec3 => around([0, TEMPLE[1] - 0.2, 0], radius, turns);
  add.beam(masonry, along(8), along(19), { width: 2.8, thickness: 0.7 });
  for (const radius of [14, 18.3]) {
    add.block(masonry, above(along(radius), -6.5), [1.1, 5.8, 2.4], turns);
    add.block(marble, above(along(radius), -1.1), [1.7, 0.4, 2.6], turns);
  }
  add.block(masonry, around(glade, 6.5, turns, -0.5), [1.1, 5.4, 2.4], turns);
  add.block(masonry, around(glade, 5, turns + 0.25, -0.3), [2.6, 1.3, 1.4], 0.3);
  add.block(marble, around(glade, 5.2, turns - 0.22, -0.3), [1.4, 1.5, 1.4], 0.1);
}

function addStoneCircle({ boulders }: Parts, glade: Vec3): void {
  for (const turns of shares(4, 0.5)) {
    const [left, right] = [-0.045, 0.045].map((aside) =>
      around(glade, 5.4, turns + aside + 0.125, -0.5),
    );
    for (const foot of [left, right]) add.block(boulders, foot, [0.8, 4, 0.9], turns + 0.125);
    add.block(boulders, around(glade, 5.2, turns + 0.125, 3.5), [0.9, 0.6, 4.4], turns + 0.125);
  }
}

/** The corners of its walls are left, and a tower. */
function addCottage({ masonry, tiles }: Parts, glade: Vec3): void {
  for (const [i, turns] of shares(4).entries()) {
    const corner = around(glade, 6, turns + 0.125, -1);
    const height = [2.2, 4, 4.6, 2.4][i];
    add.block(masonry, around(corner, -1, turns), [2.6, height, 0.6], turns);
    add.block(masonry, around(corner, -1, turns + 0.25), [2.6, height - 0.7, 0.6], turns + 0.25);
  }
  const tower = around(glade, 8, 0.625, -1);
  add.column(masonry, tower, { sides: 8, radius: 2, height: 10 });
  add.lathe(tiles, above(tower, 10), { sides: 8, radii: [2.6, 0], rises: [0, 3.6] });
}

function addOrchard({ trunks, leaves }: Parts, glade: Vec3): void {
  for (const turns of shares(6, 0.25))
    add.roundTree(trunks, leaves, groundAt(around(glade, 6.2, turns)), 5 + sin(turns * 40));
}

function addWoods({ trunks, needles, leaves, boulders, poppies }: Parts, glades: Vec3[]): void {
  const random = createRandom('woods');
  for (const quarter of shares(4)) {
    add.lump(boulders, above(onGround(14, quarter + 0.05), -0.9), {
      radius: 1.4,
      height: 2.4,
      turns: quarter,
    });
    add.lump(boulders, above(onGround(21, quarter - 0.04), -0.4), {
      radius: 1.2,
      height: 1.8,
      turns: quarter,
    });
    add.pine(trunks, needles, onGround(21, quarter + 0.045), between(random, 6, 7.5));
    for (const aside of [-0.06, -0.035, 0.06])
      add.pine(trunks, needles, onGround(31, quarter + aside), between(random, 6, 8));
  }
  for (const turns of shares(70)) {
    const base = onGround(between(random, 40, 48), turns);
    if (nextFloat(random) < 0.8) add.pine(needles, needles, base, between(random, 5, 9));
    else add.roundTree(needles, leaves, base, between(random, 4, 6));
  }
  for (const turns of shares(160)) {
    const base = onGround(between(random, 11, 25), turns);
    const isInGrass =
      Math.min(Math.abs(base[0]), Math.abs(base[2])) > 2.5 &&
      glades.every((glade) => groundDistance(base, glade) > 5);
    if (isInGrass) add.lathe(poppies, base, { sides: 4, radii: [0, 0.16], rises: [0, 0.3] });
  }
}
