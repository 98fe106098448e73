// Islands in the sky, round a turntable. A knock counts for more here than the damage.
import { createRandom, nextFloat, type Random, type Vec3 } from '@hillock/core';
import { above } from '../../vectors';
import { type Design, decor, lamp, mark, type OpenPart, solid } from './design';
import { around, between, ORIGIN, shares } from './points';
import * as add from './shapes';

/** The radii of the hub, of the turntable and of an island, and how far out the islands are. */
const HUB = 4.6;
const TURNTABLE = 10;
const ISLAND = 7.8;
const ORBIT = 23;
const ISLAND_HEIGHT = 1;

type Parts = ReturnType<typeof createParts>;

export function designIslands(): Design {
  const parts = createParts();
  const random = createRandom('islands');
  const islands = shares(4).map((turns) => around(ORIGIN, ORBIT, turns, ISLAND_HEIGHT));
  const islets = shares(4, 0.5).map((turns) => around(ORIGIN, ORBIT + 1, turns, 2.6));
  addHub(parts);
  const seasons = [parts.spring, parts.summer, parts.autumn, parts.winter];
  for (const [i, center] of islands.entries()) {
    addIsland(parts, random, seasons[i], center, ISLAND);
    addBridge(parts, i / 4);
    addSeason(parts, i, center);
  }
  for (const [i, center] of islets.entries()) {
    addIsland(parts, random, parts.moss, center, 3);
    addCrystals(parts, around(center, 2.1, (i + 0.5) / 4));
    for (const aside of [-0.045, 0.045]) {
      const stone = around(ORIGIN, ORBIT + 0.6, (i + 0.5) / 4 + aside, 1.8);
      addIsland(parts, random, parts.moss, stone, 1.5);
    }
  }
  addSky(parts, random);

  const outward = (island: number, distance: number, aside = 0): Vec3 =>
    around(around(islands[island], distance, island / 4), aside, island / 4 + 0.25);
  const markers = mark({
    hill: [above(ORIGIN, 0.35), ...[0, 1, 2, 3].map((island) => outward(island, -1))],
    spawn: [0, 2.2].flatMap((aside) => [1, 3, 0, 2].map((island) => outward(island, 3.6, aside))),
    'power-up': islets,
    site: [islands[0], islands[2]],
    attack: [outward(1, 1)],
    defend: [outward(3, -2)],
  });
  return { parts: [...Object.values(parts), ...createTurntable()], markers, hillSize: 5 };
}

function createParts() {
  return {
    spring: solid('spring grass', 0x86d465),
    summer: solid('summer sand', 0xf4dc94),
    autumn: solid('autumn grass', 0xc9b04a),
    winter: solid('snow', 0xeef5fb),
    moss: solid('moss', 0x62b985),
    stone: solid('stone', 0xe9e2f2),
    boulders: solid('boulders', 0x9a93b5),
    timber: solid('timber', 0xa66d42),
    earth: decor('earth', 0xa9714f),
    rock: decor('rock', 0x786a94),
    planks: decor('planks', 0xc68d56),
    blossom: decor('blossom', 0xffa9cb),
    leaves: decor('leaves', 0x3fae5c),
    redLeaves: decor('red leaves', 0xe8632f),
    needles: decor('needles', 0x3a8580),
    clouds: decor('clouds', 0xffffff),
    crystals: lamp('crystals', 0x7ff3f0),
  };
}

function addHub({ stone, rock, crystals }: Parts): void {
  add.column(stone, above(ORIGIN, -1), { sides: 24, radius: HUB, height: 1.35 });
  add.lathe(rock, ORIGIN, { sides: 8, radii: [0.8, 3, HUB - 0.2], rises: [-7, -4, -1] });
  add.lathe(crystals, ORIGIN, { sides: 6, radii: [0, 1.3, 0.7], rises: [-12, -8.5, -6.8] });
  for (const turns of shares(4, 0.5)) {
    const foot = around(ORIGIN, HUB - 0.5, turns, 0.35);
    add.lathe(stone, foot, { sides: 4, radii: [0.55, 0.35, 0], rises: [0, 3, 3.5], turns });
    const gem = above(foot, 3.8);
    add.lathe(crystals, gem, { sides: 4, radii: [0, 0.3, 0], rises: [0, 0.45, 0.9], turns });
  }
}

/** One disc to stand on, and stripes that show it turning. */
function createTurntable(): OpenPart[] {
  const motion = { pivot: ORIGIN, spin: 0.2 };
  const ring = solid('turntable', 0xfff3df, motion);
  const stripes = decor('turntable stripes', 0xf0645a, motion);
  const rim = decor('turntable rim', 0xf5b83d, motion);
  const underside = decor('turntable underside', 0x786a94, motion);
  const corners = shares(16).map((turns) => around(ORIGIN, TURNTABLE, -turns));
  add.face(ring, corners);
  for (const [i, turns] of shares(32).entries()) {
    const arc = [turns, turns + 1 / 32];
    const addRing = (part: OpenPart, top: number, radii: number[], thickness: number): void =>
      add.slice(part, above(ORIGIN, top), { radii, arc, thickness });
    addRing(underside, -0.05, [HUB - 0.3, TURNTABLE], 0.5);
    if (i % 4 < 2) addRing(stripes, 0.02, [HUB, TURNTABLE - 0.5], 0.1);
    addRing(rim, 0.03, [TURNTABLE - 0.5, TURNTABLE + (i % 2 ? 0.05 : 0.4)], 0.7);
  }
  return [ring, stripes, rim, underside];
}

/** Level ground with a ragged edge, on a root of earth and rock. */
function addIsland(
  { earth, rock }: Parts,
  random: Random,
  ground: OpenPart,
  center: Vec3,
  radius: number,
): void {
  const sides = radius > 5 ? 16 : 8;
  const outline = (width: number, rise: number, raggedness: number): Vec3[] =>
    shares(sides, 0.5).map((turns) =>
      around(center, radius * (width - raggedness * nextFloat(random)), turns, rise),
    );
  const edge = outline(1.02, 0, 0.04);
  const lip = edge.map((corner) => above(corner, -0.45));
  const waist = outline(0.92, -0.45 - radius * 0.25, 0.15);
  add.loft(ground, [lip, edge]);
  add.loft(earth, [waist, lip]);
  add.loft(rock, [
    outline(0.05, -1 - radius * 1.3, 0),
    outline(0.6, -0.7 - radius * 0.7, 0.25),
    waist,
  ]);
}

function addBridge({ timber, planks, crystals }: Parts, turns: number): void {
  const [near, far] = [TURNTABLE - 0.25, ORBIT - ISLAND + 0.2];
  const along = (share: number): Vec3 =>
    around(ORIGIN, near + (far - near) * share, turns, share * ISLAND_HEIGHT);
  add.beam(timber, along(0), along(1), { width: 3.6, thickness: 0.3 });
  add.beam(timber, along(1), around(along(1), 0.6, turns, 0.01), { width: 3.6, thickness: 0.3 });
  for (const share of shares(7)) {
    const [from, to] = [share + 0.02, share + 0.13].map((end) => above(along(end), 0.04));
    add.beam(planks, from, to, { width: 3.9, thickness: 0.12 });
  }
  for (const side of [-0.25, 0.25]) {
    const foot = around(around(along(1), 0.9, turns), 2.3, turns + side, -0.4);
    add.column(timber, foot, { sides: 4, radius: 0.2, height: 1.9 });
    add.lump(crystals, above(foot, 1.9), { radius: 0.25, height: 0.45 });
  }
}

/** Each island has the same cover, and the trees of its own season. */
function addSeason(parts: Parts, season: number, center: Vec3): void {
  const { timber, boulders, stone } = parts;
  const turns = season / 4;
  const leaves = [parts.blossom, parts.leaves, parts.redLeaves, parts.needles][season];
  for (const [i, aside] of [-0.13, 0.15, -0.3].entries()) {
    const height = [5.5, 4.6, 4][i];
    const base = around(center, 6.3, turns + aside);
    if (leaves === parts.needles) add.pine(timber, leaves, base, height + 1.5);
    else add.roundTree(timber, leaves, base, height);
  }
  add.lump(boulders, around(center, 6, turns + 0.33, -0.2), { radius: 1, height: 1.7, turns });
  add.block(stone, around(center, 6.7, turns), [0.6, 1.2, 3.2], turns);
}

function addCrystals({ crystals }: Parts, base: Vec3): void {
  for (const [i, height] of [1.9, 1.1, 0.8].entries()) {
    const foot = around(base, i === 0 ? 0 : 0.45, i / 3);
    add.lathe(crystals, foot, {
      sides: 5,
      radii: [0.18, 0.3, 0],
      rises: [0, height * 0.7, height],
    });
  }
}

function addSky(parts: Parts, random: Random): void {
  for (const turns of shares(22)) {
    const center = around(ORIGIN, between(random, 26, 75), turns, between(random, -26, -12));
    for (const puff of [-1, 0, 1]) {
      const radius = between(random, 3, 4.5) - Math.abs(puff);
      const base = around(center, puff * 3.6, turns * 3);
      add.lump(parts.clouds, base, { radius, height: radius * 0.9, turns });
    }
  }
  for (const turns of shares(7, 0.4)) {
    const center = around(ORIGIN, between(random, 52, 70), turns, between(random, -4, 9));
    addIsland(parts, random, parts.leaves, center, between(random, 2.5, 4.5));
    add.pine(parts.earth, parts.needles, center, between(random, 4, 6));
  }
}
