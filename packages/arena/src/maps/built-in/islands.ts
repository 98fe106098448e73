// Islands in the sky, round a turntable. A knock counts for more here than the damage.
import { createRandom, nextFloat, type Random, type Vec3 } from '@hillock/core';
import {
  above,
  addBeam,
  addBlock,
  addColumn,
  addFace,
  addLathe,
  addLoft,
  addLump,
  addPine,
  addRoundTree,
  addSlice,
  around,
  createPart,
  type Design,
  mark,
  type Sculpture,
  shares,
} from './shapes';

const MIDDLE: Vec3 = [0, 0, 0];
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
  const islands = shares(4).map((turns) => around(MIDDLE, ORBIT, turns, ISLAND_HEIGHT));
  const islets = shares(4, 0.5).map((turns) => around(MIDDLE, ORBIT + 1, turns, 2.6));
  addHub(parts);
  for (const [i, center] of islands.entries()) {
    addIsland(
      parts,
      random,
      [parts.spring, parts.summer, parts.autumn, parts.winter][i],
      center,
      ISLAND,
    );
    addBridge(parts, i / 4);
    addSeason(parts, i, center);
  }
  for (const [i, center] of islets.entries()) {
    addIsland(parts, random, parts.moss, center, 3);
    addCrystals(parts, around(center, 2.1, (i + 0.5) / 4));
    for (const aside of [-0.045, 0.045]) {
      addIsland(
        parts,
        random,
        parts.moss,
        around(MIDDLE, ORBIT + 0.6, (i + 0.5) / 4 + aside, 1.8),
        1.5,
      );
    }
  }
  addSky(parts, random);

  const outward = (island: number, distance: number, aside = 0): Vec3 =>
    around(around(islands[island], distance, island / 4), aside, island / 4 + 0.25);
  const markers = [
    ...mark('hill', [above(MIDDLE, 0.35), ...[0, 1, 2, 3].map((island) => outward(island, -1))]),
    ...mark(
      'spawn',
      [0, 2.2].flatMap((aside) => [1, 3, 0, 2].map((island) => outward(island, 3.6, aside))),
    ),
    ...mark('power-up', islets),
    ...mark('site', [islands[0], islands[2]]),
    ...mark('attack', [outward(1, 1)]),
    ...mark('defend', [outward(3, -2)]),
  ];
  return { parts: [...Object.values(parts), ...createTurntable()], markers, hillSize: 5 };
}

function createParts() {
  const decor = { kind: 'decor' } as const;
  return {
    spring: createPart('spring grass', 0x86d465),
    summer: createPart('summer sand', 0xf4dc94),
    autumn: createPart('autumn grass', 0xc9b04a),
    winter: createPart('snow', 0xeef5fb),
    moss: createPart('moss', 0x62b985),
    stone: createPart('stone', 0xe9e2f2),
    boulders: createPart('boulders', 0x9a93b5),
    timber: createPart('timber', 0xa66d42),
    earth: createPart('earth', 0xa9714f, decor),
    rock: createPart('rock', 0x786a94, decor),
    planks: createPart('planks', 0xc68d56, decor),
    blossom: createPart('blossom', 0xffa9cb, decor),
    leaves: createPart('leaves', 0x3fae5c, decor),
    redLeaves: createPart('red leaves', 0xe8632f, decor),
    needles: createPart('needles', 0x3a8580, decor),
    clouds: createPart('clouds', 0xffffff, decor),
    crystals: createPart('crystals', 0x7ff3f0, { ...decor, glows: true }),
  };
}

function addHub({ stone, rock, crystals }: Parts): void {
  addColumn(stone, above(MIDDLE, -1), 24, HUB, 1.35);
  addLathe(rock, MIDDLE, 8, [
    [0.8, -7],
    [3, -4],
    [HUB - 0.2, -1],
  ]);
  addLathe(crystals, MIDDLE, 6, [
    [0, -12],
    [1.3, -8.5],
    [0.7, -6.8],
  ]);
  for (const turns of shares(4, 0.5)) {
    const foot = around(MIDDLE, HUB - 0.5, turns, 0.35);
    addLathe(
      stone,
      foot,
      4,
      [
        [0.55, 0],
        [0.35, 3],
        [0, 3.5],
      ],
      turns,
    );
    addLathe(
      crystals,
      above(foot, 3.8),
      4,
      [
        [0, 0],
        [0.3, 0.45],
        [0, 0.9],
      ],
      turns,
    );
  }
}

/** One disc to stand on, and stripes that show it turning. */
function createTurntable(): Sculpture[] {
  const motion = { pivot: MIDDLE, spin: 0.2 };
  const ring = createPart('turntable', 0xfff3df, { motion });
  const stripes = createPart('turntable stripes', 0xf0645a, { motion, kind: 'decor' });
  const rim = createPart('turntable rim', 0xf5b83d, { motion, kind: 'decor' });
  const underside = createPart('turntable underside', 0x786a94, { motion, kind: 'decor' });
  addFace(
    ring,
    shares(16).map((turns) => around(MIDDLE, TURNTABLE, -turns)),
  );
  for (const [i, turns] of shares(32).entries()) {
    const slice = [turns, turns + 1 / 32];
    addSlice(underside, above(MIDDLE, -0.05), [HUB - 0.3, TURNTABLE], slice, 0.5);
    if (i % 4 < 2) addSlice(stripes, above(MIDDLE, 0.02), [HUB, TURNTABLE - 0.5], slice, 0.1);
    addSlice(
      rim,
      above(MIDDLE, 0.03),
      [TURNTABLE - 0.5, TURNTABLE + (i % 2 ? 0.05 : 0.4)],
      slice,
      0.7,
    );
  }
  return [ring, stripes, rim, underside];
}

/** Level ground with a ragged edge, on a root of earth and rock. */
function addIsland(
  { earth, rock }: Parts,
  random: Random,
  ground: Sculpture,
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
  addLoft(ground, [lip, edge]);
  addLoft(earth, [waist, lip]);
  addLoft(rock, [
    outline(0.05, -1 - radius * 1.3, 0),
    outline(0.6, -0.7 - radius * 0.7, 0.25),
    waist,
  ]);
}

function addBridge({ timber, planks, crystals }: Parts, turns: number): void {
  const [near, far] = [TURNTABLE - 0.25, ORBIT - ISLAND + 0.2];
  const along = (share: number): Vec3 =>
    around(MIDDLE, near + (far - near) * share, turns, share * ISLAND_HEIGHT);
  addBeam(timber, along(0), along(1), 3.6, 0.3);
  addBeam(timber, along(1), around(along(1), 0.6, turns, 0.01), 3.6, 0.3);
  for (const share of shares(7))
    addBeam(planks, above(along(share + 0.02), 0.04), above(along(share + 0.13), 0.04), 3.9, 0.12);
  for (const side of [-0.25, 0.25]) {
    const foot = around(around(along(1), 0.9, turns), 2.3, turns + side, -0.4);
    addColumn(timber, foot, 4, 0.2, 1.9);
    addLump(crystals, above(foot, 1.9), 0.25, 0.45);
  }
}

/** Each island has the same cover, and the trees of its own season. */
function addSeason(parts: Parts, season: number, center: Vec3): void {
  const { timber, boulders, stone } = parts;
  const turns = season / 4;
  for (const [aside, height] of [
    [-0.13, 5.5],
    [0.15, 4.6],
    [-0.3, 4],
  ]) {
    const base = around(center, 6.3, turns + aside);
    if (season === 3) addPine(timber, parts.needles, base, height + 1.5);
    else addRoundTree(timber, [parts.blossom, parts.leaves, parts.redLeaves][season], base, height);
  }
  addLump(boulders, around(center, 6, turns + 0.33, -0.2), 1, 1.7, turns);
  addBlock(stone, around(center, 6.7, turns), [0.6, 1.2, 3.2], turns);
}

function addCrystals({ crystals }: Parts, base: Vec3): void {
  for (const [i, height] of [1.9, 1.1, 0.8].entries()) {
    addLathe(crystals, around(base, i && 0.45, i / 3), 5, [
      [0.18, 0],
      [0.3, height * 0.7],
      [0, height],
    ]);
  }
}

function addSky(parts: Parts, random: Random): void {
  const between = (least: number, most: number): number =>
    least + nextFloat(random) * (most - least);
  for (const turns of shares(22)) {
    const center = around(MIDDLE, between(26, 75), turns, between(-26, -12));
    for (const puff of [-1, 0, 1]) {
      const radius = between(3, 4.5) - Math.abs(puff);
      addLump(parts.clouds, around(center, puff * 3.6, turns * 3), radius, radius * 0.9, turns);
    }
  }
  for (const turns of shares(7, 0.4)) {
    const center = around(MIDDLE, between(52, 70), turns, between(-4, 9));
    addIsland(parts, random, parts.leaves, center, between(2.5, 4.5));
    addPine(parts.earth, parts.needles, center, between(4, 6));
  }
}
