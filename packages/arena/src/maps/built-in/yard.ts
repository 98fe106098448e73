// What is only drawn of the yard: caps on its walls, the hillock under it, pines, mountains and clouds.
import { createRandom, nextFloat, type Vec3 } from '@hillock/core';
import { defaultArenaMap } from '../../map/yard';
import {
  above,
  addBlock,
  addLathe,
  addLump,
  around,
  createPart,
  type Design,
  type Sculpture,
  shares,
} from './shapes';

type Between = (low: number, high: number) => number;

const MIDDLE: Vec3 = [0, 0, 0];

export function designYard(): Pick<Design, 'parts'> {
  const random = createRandom('landscape');
  const between: Between = (low, high) => low + (high - low) * nextFloat(random);
  const hillock = decor('hillock', 0x4d9a63);
  addLathe(hillock, above(MIDDLE, -50.3), 14, [
    [150, 0],
    [58, 50],
  ]);
  return {
    parts: [capWalls(), hillock, ...pines(between), ...mountains(between), clouds(between)],
  };
}

function capWalls(): Sculpture {
  const caps = decor('wall caps', 0xfff6e5);
  for (const { center, size, role } of defaultArenaMap.obstacles) {
    if (role !== 'wall') continue;
    // Longer walls have thicker caps, or two would flicker where they cross.
    const thickness = 0.3 + size[0] / 1000;
    const base = above(center, (size[1] - thickness) / 2);
    addBlock(caps, base, [size[0] + 0.2, thickness, size[2] + 0.2]);
  }
  return caps;
}

function pines(between: Between): Sculpture[] {
  const [dark, light] = [decor('dark pines', 0x23805a), decor('light pines', 0x3d9c62)];
  for (const [i, share] of shares(64).entries()) {
    const base = around(MIDDLE, between(45, 55), share + between(0, 0.01));
    const height = between(7, 14);
    const needles = i % 3 ? dark : light;
    addCone(needles, base, 6, height * 0.26, height * 0.7);
    addCone(needles, above(base, height * 0.445), 6, height * 0.19, height * 0.55);
  }
  return [dark, light];
}

function mountains(between: Between): Sculpture[] {
  const [rock, snow] = [decor('mountains', 0x6455a8), decor('snow', 0xffffff)];
  for (const share of shares(22)) {
    const base = around(MIDDLE, between(200, 250), share + between(0, 0.024), -58);
    const height = between(78, 108);
    addCone(rock, base, 5, height * 0.8, height);
    addCone(snow, above(base, height * 0.845), 5, height * 0.14, height * 0.16);
  }
  return [rock, snow];
}

function clouds(between: Between): Sculpture {
  const puffs = decor('clouds', 0xffe9e4);
  for (const share of shares(12)) {
    const altitude = between(48, 78);
    for (const along of [0, 0.01, 0.02]) {
      const size = between(5, 9);
      const base = around(MIDDLE, 150, share + along, altitude + between(0, 3));
      addLump(puffs, base, size * 1.5, size, share);
    }
  }
  return puffs;
}

function decor(name: string, color: number): Sculpture {
  return createPart(name, color, { kind: 'decor' });
}

/** It has no base, and is turned by its place, so that no two look alike. */
function addCone(part: Sculpture, base: Vec3, sides: number, radius: number, height: number): void {
  const tip = part.positions.length / 3;
  const rim = shares(sides).map((share) => around(base, radius, share + base[0] / 100));
  part.positions.push(...above(base, height), ...rim.flat());
  for (let i = 0; i < sides; i++) part.indices.push(tip, tip + 1 + ((i + 1) % sides), tip + 1 + i);
}
