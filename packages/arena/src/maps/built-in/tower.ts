// Three storeys in a walled court. Bridges lead in from four turrets, and only lifts reach the top.
import type { Vec3 } from '@hillock/core';
import {
  above,
  addBeam,
  addBlock,
  addColumn,
  addFace,
  addLathe,
  addLump,
  addRoundTree,
  addSlice,
  around,
  createPart,
  type Design,
  mark,
  type Sculpture,
  shares,
} from './shapes';

const COURT: Vec3 = [0, 0, 0];
const GALLERY: Vec3 = [0, 6, 0];
const ROOF: Vec3 = [0, 12, 0];
/** Metres from the middle to the flat sides of those two, to the turrets and to the wall. */
const GALLERY_SIDE = 9;
const ROOF_SIDE = 6;
const TURRET = 18.5;
const WALL = 28;
/** From the middle of an octagon, a corner is this much farther than a side. */
const CORNER = 1.0824;
const LIFT_WIDTH = 3.4;

type Parts = ReturnType<typeof createParts>;

export function designTower(): Design {
  const parts = createParts();
  addCourt(parts);
  addKeep(parts);
  for (const [i, turns] of shares(4, 0.5).entries()) addTurret(parts, turns, i % 2 ? -1 : 1);
  // Of each pair, one is up while the other is down.
  const lifts = [
    createLift(parts, around(COURT, GALLERY_SIDE + LIFT_WIDTH / 2, 0), 6),
    createLift(parts, around(GALLERY, GALLERY_SIDE + LIFT_WIDTH / 2, 0.5), -6),
    createLift(parts, around(GALLERY, ROOF_SIDE + LIFT_WIDTH / 2, 0.25), 6),
    createLift(parts, around(ROOF, ROOF_SIDE + LIFT_WIDTH / 2, 0.75), -6),
  ];

  const gardens = [0.25, 0.75].map((turns) => around(COURT, 17, turns));
  const markers = [
    ...mark('hill', [GALLERY, ROOF, COURT, ...gardens]),
    ...mark(
      'spawn',
      [1, 5, 3, 7].map((eighth) => around(GALLERY, TURRET, eighth / 8)),
    ),
    ...mark(
      'spawn',
      [0, 0.5, 0.25, 0.75].map((turns) => around(COURT, 23, turns)),
    ),
    ...mark(
      'power-up',
      shares(4, 0.5).map((turns) => around(COURT, 10.5, turns)),
    ),
    ...mark('site', [[0, 6, -1], gardens[1]]),
    ...mark('attack', [around(COURT, 23, 0.25)]),
    ...mark('defend', [around(COURT, 10, 0.75)]),
  ];
  return { parts: [...Object.values(parts), ...lifts.flat()], markers, hillSize: 4 };
}

function createParts() {
  return {
    paving: createPart('paving', 0xe3c9a0),
    walls: createPart('walls', 0xf3e6d2),
    floors: createPart('floors', 0xd98d62),
    stairs: createPart('stairs', 0xc9a98a),
    timber: createPart('timber', 0x8a5636),
    domes: createPart('domes', 0x2aa5a0),
    inlay: createPart('inlay', 0x3f74b8, { kind: 'decor' }),
    lawns: createPart('lawns', 0x6fb553, { kind: 'decor' }),
    leaves: createPart('leaves', 0x3f9650, { kind: 'decor' }),
    banners: createPart('banners', 0xd8404f, { kind: 'decor' }),
    rails: createPart('rails', 0x4a4660, { kind: 'decor' }),
    cliff: createPart('cliff', 0xa8795e, { kind: 'decor' }),
    sea: createPart('sea', 0x2f8fc4, { kind: 'decor' }),
    lamps: createPart('lamps', 0xffd76a, { kind: 'decor', glows: true }),
  };
}

function addCourt({ paving, walls, domes, lawns, inlay, timber, leaves, cliff, sea }: Parts): void {
  addColumn(paving, above(COURT, -1), 32, WALL + 1, 1);
  addLathe(cliff, COURT, 13, [
    [WALL + 7, -10],
    [WALL + 3, -5],
    [WALL + 2.4, -0.6],
  ]);
  addColumn(sea, above(COURT, -10), 24, 160, 1);
  for (const turns of shares(9, 0.3))
    addLump(
      cliff,
      around(COURT, 41 + 30 * (turns % 0.2), turns, -10),
      3.5,
      4 + 9 * (turns % 0.33),
      turns,
    );
  for (const [i, turns] of shares(64).entries()) {
    const slice = [turns, turns + 1 / 64];
    addSlice(walls, above(COURT, i % 2 ? 3 : 3.8), [WALL, WALL + 0.7], slice, i % 2 ? 3 : 3.8);
    addSlice(inlay, above(COURT, 0.02), [13, 13.5], slice, 0.1);
    addSlice(lawns, above(COURT, 0.02), [25.4, WALL], slice, 0.1);
  }
  for (const turns of shares(4)) {
    addColumn(walls, around(COURT, WALL + 0.6, turns, -4), 8, 1.6, 10);
    addLathe(domes, around(COURT, WALL + 0.6, turns, 6), 8, [
      [2, 0],
      [1.7, 1],
      [0.9, 1.9],
      [0, 3],
    ]);
    for (const aside of [-0.04, 0.04])
      addRoundTree(timber, leaves, around(COURT, 26.3, turns + aside), 5);
  }
}

function addKeep({ walls, floors, domes, inlay, banners, lamps }: Parts): void {
  for (const [floor, side] of [
    [GALLERY, GALLERY_SIDE],
    [ROOF, ROOF_SIDE],
  ] as const) {
    const radius = side * CORNER;
    addColumn(floors, above(floor, -0.3), 8, radius, 0.3);
    addLathe(walls, floor, 8, [
      [radius - 1, -1.1],
      [radius, -0.7],
      [radius, -0.3],
    ]);
    for (const turns of shares(8, 0.5)) {
      const pillar = [
        [0.7, -6],
        [0.7, -5.5],
        [0.5, -5.3],
        [0.5, -1.8],
        [0.8, -1.1],
      ];
      addLathe(walls, around(floor, radius - 1.1, turns), 8, pillar);
      addSlice(inlay, above(floor, 0.02), [3.6, 4], [turns, turns + 1 / 8], 0.1);
      if (floor === ROOF) continue;
      addBlock(walls, around(floor, radius - 0.5, turns), [0.7, 1.1, 0.7], turns);
      addLump(lamps, around(floor, radius - 0.5, turns, 1.1), 0.3, 0.55);
    }
  }
  for (const turns of shares(4, 0.5)) {
    addBlock(walls, around(ROOF, ROOF_SIDE - 0.3, turns), [0.6, 1.1, 4.4], turns);
    addColumn(walls, around(ROOF, ROOF_SIDE - 0.4, turns), 8, 0.4, 5.5);
    addBlock(banners, around(ROOF, ROOF_SIDE + 0.1, turns, -2.6), [0.08, 3.2, 1.7], turns);
  }
  const dome = above(ROOF, 5.5);
  addColumn(walls, dome, 16, 6.4, 0.5);
  addLathe(domes, dome, 16, [
    [5.9, 0.5],
    [5.6, 2],
    [4.4, 3.7],
    [2.4, 4.9],
    [0.5, 5.6],
    [0, 7.5],
  ]);
  addLump(lamps, above(dome, 7.2), 0.6, 1.2);
}

/** With a bridge to the gallery, and a stair that winds down round it, one way or the other. */
function addTurret(
  { walls, floors, stairs, timber, rails, banners }: Parts,
  turns: number,
  winding: number,
): void {
  const top = around(GALLERY, TURRET, turns);
  addColumn(walls, above(top, -6), 16, 3.6, 5.7);
  addColumn(floors, above(top, -0.3), 16, 3.7, 0.3);
  const steps = 20;
  for (let step = 0; step < steps; step++) {
    const from = turns + 0.5 + winding * (0.2 + step * 0.03);
    const height = 6 - step * 0.3;
    const reach = step === 0 ? -0.08 : 0;
    addSlice(
      stairs,
      above(top, height - 6),
      [3.4, 6],
      [from + winding * reach, from + winding * 0.03],
      height,
    );
  }

  const [inner, outer] = [
    around(GALLERY, GALLERY_SIDE - 0.2, turns, 0.03),
    around(top, -3.3, turns, 0.03),
  ];
  addBeam(timber, inner, outer, 3, 0.4);
  for (const side of [-0.25, 0.25]) {
    const ends = [inner, outer].map((end) => around(end, 1.45, turns + side, 0.9));
    addBeam(rails, ends[0], ends[1], 0.08, 0.08);
    for (const end of ends) addColumn(rails, above(end, -0.9), 4, 0.12, 1.1);
  }
  const pole = around(top, 3, turns - winding * 0.2);
  addColumn(rails, pole, 4, 0.1, 5.5);
  const pennant = [above(pole, 5.4), above(pole, 4.2), around(pole, 2.6, 0.1, 4.8)];
  addFace(banners, pennant);
  addFace(banners, [...pennant].reverse());
}

function createLift({ rails }: Parts, stop: Vec3, rise: number): Sculpture[] {
  const pivot = above(stop, 0.05);
  const motion = { pivot, travel: [0, rise, 0] as Vec3, travelTime: 1.7, waitTime: 1.8 };
  const deck = createPart('lift', 0xf2a93b, { motion });
  const light = createPart('lift light', 0x8ff0ff, { motion, kind: 'decor', glows: true });
  addBlock(deck, above(pivot, -0.3), [LIFT_WIDTH, 0.3, LIFT_WIDTH]);
  for (const turns of shares(4)) {
    addBlock(
      light,
      around(pivot, LIFT_WIDTH / 2 - 0.3, turns, -0.05),
      [0.14, 0.07, LIFT_WIDTH - 1],
      turns,
    );
    const post = around(stop, LIFT_WIDTH * Math.SQRT1_2, turns + 0.125, Math.min(rise, 0));
    addColumn(rails, post, 4, 0.1, Math.abs(rise) + 1.2);
  }
  return [deck, light];
}
