// What is only drawn of the yard: caps on its walls, the hillock under it, pines, mountains and clouds.
import { createRandom, type Random, type Vec3 } from '@hillock/core';
import { defaultArenaMap } from '../../map/yard';
import { above } from '../../vectors';
import { type Design, decor, type OpenPart } from './design';
import { around, between, ORIGIN, shares } from './points';
import * as add from './shapes';

export function designYard(): Pick<Design, 'parts'> {
  const random = createRandom('landscape');
  const hillock = decor('hillock', 0x4d9a63);
  add.lathe(hillock, above(ORIGIN, -50.3), { sides: 14, radii: [150, 58], rises: [0, 50] });
  return { parts: [capWalls(), hillock, ...pines(random), ...mountains(random), clouds(random)] };
}

function capWalls(): OpenPart {
  const caps = decor('wall caps', 0xfff6e5);
  for (const { center, size, role } of defaultArenaMap.obstacles) {
    if (role !== 'wall') continue;
    // Longer walls have thicker caps, or two would flicker where they cross.
    const thickness = 0.3 + size[0] / 1000;
    const base = above(center, (size[1] - thickness) / 2);
    add.block(caps, base, [size[0] + 0.2, thickness, size[2] + 0.2]);
  }
  return caps;
}

function pines(random: Random): OpenPart[] {
  const [dark, light] = [decor('dark pines', 0x23805a), decor('light pines', 0x3d9c62)];
  for (const [i, share] of shares(64).entries()) {
    const base = around(ORIGIN, between(random, 45, 55), share + between(random, 0, 0.01));
    const height = between(random, 7, 14);
    const needles = i % 3 ? dark : light;
    addCone(needles, base, 6, height * 0.26, height * 0.7);
    addCone(needles, above(base, height * 0.445), 6, height * 0.19, height * 0.55);
  }
  return [dark, light];
}

function mountains(random: Random): OpenPart[] {
  const [rock, snow] = [decor('mountains', 0x6455a8), decor('snow', 0xffffff)];
  for (const share of shares(22)) {
    const base = around(ORIGIN, between(random, 200, 250), share + between(random, 0, 0.024), -58);
    const height = between(random, 78, 108);
    addCone(rock, base, 5, height * 0.8, height);
    addCone(snow, above(base, height * 0.845), 5, height * 0.14, height * 0.16);
  }
  return [rock, snow];
}

function clouds(random: Random): OpenPart {
  const puffs = decor('clouds', 0xffe9e4);
  for (const share of shares(12)) {
    const altitude = between(random, 48, 78);
    for (const along of [0, 0.01, 0.02]) {
      const size = between(random, 5, 9);
      const base = around(ORIGIN, 150, share + along, altitude + between(random, 0, 3));
      add.lump(puffs, base, { radius: size * 1.5, height: size, turns: share });
    }
  }
  return puffs;
}

/** It has no base, and is turned by its place, so that no two look alike. */
function addCone(part: OpenPart, base: Vec3, sides: number, radius: number, height: number): void {
  const tip = part.positions.length / 3;
  const rim = shares(sides).map((share) => around(base, radius, share + base[0] / 100));
  part.positions.push(...above(base, height), ...rim.flat());
  for (let i = 0; i < sides; i++) part.indices.push(tip, tip + 1 + ((i + 1) % sides), tip + 1 + i);
}
