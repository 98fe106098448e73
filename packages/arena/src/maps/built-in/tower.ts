// Three storeys in a walled court. Bridges lead in from four turrets, and only lifts reach the top.
import type { Vec3 } from '@hillock/core';
import { above } from '../../vectors';
import { type Design, decor, lamp, mark, type OpenPart, solid } from './design';
import { around, shares } from './points';
import * as add from './shapes';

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
  const markers = mark({
    hill: [GALLERY, ROOF, COURT, ...gardens],
    spawn: [
      ...[1, 5, 3, 7].map((eighth) => around(GALLERY, TURRET, eighth / 8)),
      ...[0, 0.5, 0.25, 0.75].map((turns) => around(COURT, 23, turns)),
    ],
    'power-up': shares(4, 0.5).map((turns) => around(COURT, 10.5, turns)),
    site: [[0, 6, -1], gardens[1]],
    attack: [around(COURT, 23, 0.25)],
    defend: [around(COURT, 10, 0.75)],
  });
  return { parts: [...Object.values(parts), ...lifts.flat()], markers, hillSize: 4 };
}

function createParts() {
  return {
    paving: solid('paving', 0xe3c9a0),
    walls: solid('walls', 0xf3e6d2),
    floors: solid('floors', 0xd98d62),
    stairs: solid('stairs', 0xc9a98a),
    timber: solid('timber', 0x8a5636),
    domes: solid('domes', 0x2aa5a0),
    inlay: decor('inlay', 0x3f74b8),
    lawns: decor('lawns', 0x6fb553),
    leaves: decor('leaves', 0x3f9650),
    banners: decor('banners', 0xd8404f),
    rails: decor('rails', 0x4a4660),
    cliff: decor('cliff', 0xa8795e),
    sea: decor('sea', 0x2f8fc4),
    lamps: lamp('lamps', 0xffd76a),
  };
}

function addCourt({ paving, walls, domes, lawns, inlay, timber, leaves, cliff, sea }: Parts): void {
  add.column(paving, above(COURT, -1), { sides: 32, radius: WALL + 1, height: 1 });
  add.lathe(cliff, COURT, {
    sides: 13,
    radii: [WALL + 7, WALL + 3, WALL + 2.4],
    rises: [-10, -5, -0.6],
  });
  add.column(sea, above(COURT, -10), { sides: 24, radius: 160, height: 1 });
  for (const turns of shares(9, 0.3)) {
    const stack = around(COURT, 41 + 30 * (turns % 0.2), turns, -10);
    add.lump(cliff, stack, { radius: 3.5, height: 4 + 9 * (turns % 0.33), turns });
  }
  for (const [i, turns] of shares(64).entries()) {
    const arc = [turns, turns + 1 / 64];
    const height = i % 2 ? 3 : 3.8;
    add.slice(walls, above(COURT, height), { radii: [WALL, WALL + 0.7], arc, thickness: height });
    add.slice(inlay, above(COURT, 0.02), { radii: [13, 13.5], arc, thickness: 0.1 });
    add.slice(lawns, above(COURT, 0.02), { radii: [25.4, WALL], arc, thickness: 0.1 });
  }
  for (const turns of shares(4)) {
    const foot = around(COURT, WALL + 0.6, turns, -4);
    add.column(walls, foot, { sides: 8, radius: 1.6, height: 10 });
    add.lathe(domes, above(foot, 10), { sides: 8, radii: [2, 1.7, 0.9, 0], rises: [0, 1, 1.9, 3] });
    for (const aside of [-0.04, 0.04])
      add.roundTree(timber, leaves, around(COURT, 26.3, turns + aside), 5);
  }
}

function addKeep({ walls, floors, domes, inlay, banners, lamps }: Parts): void {
  const pillar = {
    sides: 8,
    radii: [0.7, 0.7, 0.5, 0.5, 0.8],
    rises: [-6, -5.5, -5.3, -1.8, -1.1],
  };
  for (const floor of [GALLERY, ROOF]) {
    const radius = (floor === ROOF ? ROOF_SIDE : GALLERY_SIDE) * CORNER;
    add.column(floors, above(floor, -0.3), { sides: 8, radius, height: 0.3 });
    add.lathe(walls, floor, {
      sides: 8,
      radii: [radius - 1, radius, radius],
      rises: [-1.1, -0.7, -0.3],
    });
    for (const turns of shares(8, 0.5)) {
      add.lathe(walls, around(floor, radius - 1.1, turns), pillar);
      const arc = [turns, turns + 1 / 8];
      add.slice(inlay, above(floor, 0.02), { radii: [3.6, 4], arc, thickness: 0.1 });
      if (floor === ROOF) continue;
      add.block(walls, around(floor, radius - 0.5, turns), [0.7, 1.1, 0.7], turns);
      add.lump(lamps, around(floor, radius - 0.5, turns, 1.1), { radius: 0.3, height: 0.55 });
    }
  }
  for (const turns of shares(4, 0.5)) {
    add.block(walls, around(ROOF, ROOF_SIDE - 0.3, turns), [0.6, 1.1, 4.4], turns);
    add.column(walls, around(ROOF, ROOF_SIDE - 0.4, turns), { sides: 8, radius: 0.4, height: 5.5 });
    add.block(banners, around(ROOF, ROOF_SIDE + 0.1, turns, -2.6), [0.08, 3.2, 1.7], turns);
  }
  const dome = above(ROOF, 5.5);
  add.column(walls, dome, { sides: 16, radius: 6.4, height: 0.5 });
  add.lathe(domes, dome, {
    sides: 16,
    radii: [5.9, 5.6, 4.4, 2.4, 0.5, 0],
    rises: [0.5, 2, 3.7, 4.9, 5.6, 7.5],
  });
  add.lump(lamps, above(dome, 7.2), { radius: 0.6, height: 1.2 });
}

/** With a bridge to the gallery, and a stair that winds down round it, one way or the other. */
function addTurret(
  { walls, floors, stairs, timber, rails, banners }: Parts,
  turns: number,
  winding: number,
): void {
  const top = around(GALLERY, TURRET, turns);
  add.column(walls, above(top, -6), { sides: 16, radius: 3.6, height: 5.7 });
  add.column(floors, above(top, -0.3), { sides: 16, radius: 3.7, height: 0.3 });
  const steps = 20;
  for (let step = 0; step < steps; step++) {
    const from = turns + 0.5 + winding * (0.2 + step * 0.03);
    const height = 6 - step * 0.3;
    const arc = [from + winding * (step === 0 ? -0.08 : 0), from + winding * 0.03];
    add.slice(stairs, above(top, height - 6), { radii: [3.4, 6], arc, thickness: height });
  }

  const inner = around(GALLERY, GALLERY_SIDE - 0.2, turns, 0.03);
  const outer = around(top, -3.3, turns, 0.03);
  add.beam(timber, inner, outer, { width: 3, thickness: 0.4 });
  for (const side of [-0.25, 0.25]) {
    const ends = [inner, outer].map((end) => around(end, 1.45, turns + side, 0.9));
    add.beam(rails, ends[0], ends[1], { width: 0.08, thickness: 0.08 });
    for (const end of ends)
      add.column(rails, above(end, -0.9), { sides: 4, radius: 0.12, height: 1.1 });
  }
  const pole = around(top, 3, turns - winding * 0.2);
  add.column(rails, pole, { sides: 4, radius: 0.1, height: 5.5 });
  const pennant = [above(pole, 5.4), above(pole, 4.2), around(pole, 2.6, 0.1, 4.8)];
  add.face(banners, pennant);
  add.face(banners, [...pennant].reverse());
}

function createLift({ rails }: Parts, stop: Vec3, rise: number): OpenPart[] {
  const pivot = above(stop, 0.05);
  const motion = { pivot, travel: [0, rise, 0] as Vec3, travelTime: 1.7, waitTime: 1.8 };
  const deck = solid('lift', 0xf2a93b, motion);
  const light = lamp('lift light', 0x8ff0ff, motion);
  add.block(deck, above(pivot, -0.3), [LIFT_WIDTH, 0.3, LIFT_WIDTH]);
  for (const turns of shares(4)) {
    const edge = around(pivot, LIFT_WIDTH / 2 - 0.3, turns, -0.05);
    add.block(light, edge, [0.14, 0.07, LIFT_WIDTH - 1], turns);
    const post = around(stop, LIFT_WIDTH * Math.SQRT1_2, turns + 0.125, Math.min(rise, 0));
    add.column(rails, post, { sides: 4, radius: 0.1, height: Math.abs(rise) + 1.2 });
  }
  return [deck, light];
}
