import { checksum } from '@hillock/core';
import {
  createSlopeStream,
  defaultMod,
  generateSlope,
  getLaneCenter,
  nextSlopeRow,
  objectChance,
  tileChance,
} from '@hillock/ski-gen';
import { describe, expect, test } from 'vitest';
import { modOf, object, tile } from './mods';
import { growPlainly, measure } from './plain-rules';

const grow = (options) => generateSlope({ mod: defaultMod, seed: 'test', length: 200, ...options });

test('chances double beside their own kind, fall in a crowd, and stop at 1', () => {
  expect([0, 1, 3, 4, 8].map((n) => tileChance(0.3, n))).toEqual([0.3, 0.6, 0.6, 0.06, 0.06]);
  expect([0, 1, 2, 3, 20].map((n) => objectChance(0.375, n))).toEqual([
    0.375, 0.75, 0.75, 0.0625, 0.0625,
  ]);
  expect([tileChance(0.8, 1), objectChance(0.8, 1)]).toEqual([1, 1]);
  expect(() => tileChance(1.5, 0)).toThrow(/tileChance: distribution .*1.5/);
  expect(() => objectChance(0.5, -1)).toThrow(RangeError);
});

test('the first rows are bare ground, and objects sit at cell centres in row order', () => {
  const mod = modOf(tile('a', 0, 0, 0, { ground: true }), tile('b', 1), object('o', 1));
  const { width, length, tiles, objects } = grow({ mod });
  expect([width, length, tiles.length]).toEqual([7, 200, 1400]);
  expect(Math.floor(tiles.indexOf(1) / 7)).toBe(16);
  expect(objects[0]).toEqual({ kind: 0, x: 0.5, y: 16.5 });
  const cells = objects.map(({ x, y }) => (y - 0.5) * 7 + x - 0.5);
  expect(cells.every((cell, i) => Number.isInteger(cell) && cell > (cells[i - 1] ?? 0))).toBe(true);
  expect(grow({ mod, clearRows: 0 }).objects[0].y).toBe(0.5);
  expect(grow({ length: 0 })).toMatchObject({ tiles: new Uint16Array(), objects: [] });
});

test('a distribution of 0 never appears', () => {
  const slope = grow({ mod: modOf(tile('a', 0), tile('b', 0.4), object('o', 0)), length: 5000 });
  expect([slope.tiles.includes(0), slope.objects]).toEqual([false, []]);
});

test('one seed always gives this slope', () => {
  const { tiles, objects } = grow({ seed: 'hillock', length: 2000, clearLane: true });
  expect(checksum(Buffer.from(JSON.stringify([[...tiles], objects])))).toBe(3701725896);
});

test('7 and "7" are one seed, and 8 is another', () => {
  expect(grow({ seed: 7 })).toEqual(grow({ seed: '7' }));
  expect(grow({ seed: 7 }).tiles).not.toEqual(grow({ seed: 8 }).tiles);
});

test.each([false, true])(
  'a shorter slope and a stream start a longer one (lane %s)',
  (clearLane) => {
    const long = grow({ length: 300, width: 9, clearLane });
    const short = grow({ length: 50, width: 9, clearLane });
    expect(short.tiles).toEqual(long.tiles.slice(0, 450));
    expect(short.objects).toEqual(long.objects.filter(({ y }) => y < 50));

    const stream = createSlopeStream({ mod: defaultMod, seed: 'test', width: 9, clearLane });
    const out = { tiles: new Uint16Array(9), objects: [] };
    for (let y = 0; y < 300; y++) {
      expect(nextSlopeRow(stream, y % 3 ? out : undefined)).toEqual({
        tiles: long.tiles.slice(y * 9, y * 9 + 9),
        objects: long.objects.filter((found) => found.y === y + 0.5),
      });
    }
  },
);

test('with hundreds of kinds, each is likelier beside its own', () => {
  const mod = modOf(...Array.from({ length: 256 }, (_, i) => tile(`t${i}`, 0.4)));
  const { tiles } = grow({ mod, width: 100, length: 400, clearRows: 0 });
  const share = (differs) =>
    tiles.filter((kind, i) => (kind ^ tiles[i + 1]) === differs).length / tiles.length;
  // Twice the 1 in 256 of any other kind, less a little for the neighbours that also draw.
  expect(share(0) * 256).toBeCloseTo(1.95, 0);
  expect(share(128) * 256).toBeCloseTo(1, 0);
});

test('changing the objects moves no tile', () => {
  expect(grow({ mod: { ...defaultMod, objects: [] } }).tiles).toEqual(
    grow({ clearLane: true }).tiles,
  );
});

test.each([
  ['the default mod', defaultMod, 7],
  ['a crowded mod', modOf(tile('a', 0.7), tile('b', 1), object('o', 0.6)), 20],
  ['a narrow slope', modOf(tile('a', 0.2), tile('b', 0.3), object('o', 0.3), object('p', 0.1)), 2],
  [
    'many kinds',
    modOf(
      ...[1, 2, 3, 4, 5, 6, 7].flatMap((i) => [tile(`t${i}`, i / 20), object(`o${i}`, i / 80)]),
    ),
    11,
  ],
])('shares and clustering of %s match the rules played out try by try', (_, mod, width) => {
  const cells = 40_000 * Math.min(Number(process.env.HILLOCK_FUZZ ?? 1), 10);
  const length = Math.round(cells / width);
  const actual = measure(grow({ mod, width, length, clearRows: 0 }), mod);
  const expected = measure(growPlainly(mod, width, length), mod);
  // About four standard errors of the difference between two such samples.
  for (const [name, share] of Object.entries(expected)) {
    const tolerance = 4.5 * Math.sqrt((2 * share * (1 - share)) / cells) + 20 / cells;
    expect(Math.abs(actual[name] - share), name).toBeLessThan(tolerance);
  }
});

describe('the clear lane', () => {
  const dense = modOf(tile('snow'), object('post', 1, 0.1, 0.1), object('wall', 1, 3, 9));

  test.each([1, 2, 3, 7, 8, 60])('is untouched and on the slope at width %i', (width) => {
    const options = { mod: dense, seed: width, width, clearLane: true };
    const lane = createSlopeStream(options);
    const { objects } = grow({ ...options, length: 2000 });
    let narrowest = Infinity;
    for (const { kind, x, y } of objects) {
      const box = dense.objects[kind].hitbox;
      for (let part = -0.5; part <= 0.5; part += 0.125) {
        const gap = Math.abs(getLaneCenter(lane, y + part * box.height) - x) - box.width / 2;
        narrowest = Math.min(narrowest, gap);
      }
    }
    expect(narrowest).toBeGreaterThan(0.5);
    expect(objects.length > 0).toBe(width > 1);

    const middles = Array.from({ length: 20_000 }, (_, y) => getLaneCenter(lane, y));
    expect(middles[16]).toBe(width / 2);
    expect(Math.min(...middles)).toBeGreaterThanOrEqual(0.5);
    expect(Math.max(...middles)).toBeLessThanOrEqual(width - 0.5);
    expect(Math.max(...middles) - Math.min(...middles)).toBeGreaterThanOrEqual((width - 1) / 2);
  });
});

test.each([
  [{ width: 0 }, /width.*1024.*0/],
  [{ width: 1025 }, /width/],
  [{ length: 1.5 }, /length/],
  [{ length: undefined }, /length/],
  [{ width: 1000, length: 100_001 }, /length.* 100000\b/],
  [{ mod: modOf(tile('a'), object('o', 1), object('p', 1)), width: 100, length: 1e6 }, /20000000/],
  [{ seed: undefined }, /generateSlope: seed/],
  [{ seed: NaN }, /generateSlope: seed/],
  [{ clearRows: -1 }, /clearRows/],
  [{ clearLane: 1 }, /clearLane/],
  [{ mod: undefined }, /mod /],
  [{ mod: { ...defaultMod, object: [] } }, /"object".*"objects"/],
  [{ mod: { ...defaultMod, player: { ...defaultMod.player, gravty: 9 } } }, /"gravty".*"gravity"/],
  [
    { mod: { ...defaultMod, tiles: defaultMod.tiles.map((t) => ({ ...t, forward_friction: 1 })) } },
    /"forward_friction".*"forwardFriction"/,
  ],
  [{ mod: { ...defaultMod, objects: [{ distribution: 2 }] } }, /mod\.objects\[0\]\.distribution/],
])('mistake %# names its argument', (options, message) => {
  expect(() => grow(options)).toThrow(message);
});
