// Tile maps and shots, each against itself at another size.
//
// A map is caves: smooth noise, cut at a level, with slopes on its steps, ledges and ladders. The
// large one holds the small one in its corner, and the same 200 characters run, jump and dash in
// both. Shots cross a field that has a body to every 25 m², or fly at bodies on one spot.
import assert from 'node:assert/strict';
import { deflateSync } from 'node:zlib';
import { createRandom, nextFloat, type Vec3 } from '@hillock/core';
import {
  addProjectile,
  clearProjectiles,
  createBody,
  createLevel,
  createProjectiles,
  drainEvents,
  platformerTuning,
  removeProjectile,
  stepCharacter,
  stepProjectiles,
} from '@hillock/physics';
import { readTiledMap } from '@hillock/physics/tiled';
import { bytesPerCall, percentile, race, repeat } from '../measure';
import { duration, report } from '../report';

const DT = 1 / 60;
const [SMALL, LARGE] = [100, 1000];
const [EMPTY, ROCK, SLOPE, LEDGE, LADDER] = [0, 1, 2, 3, 4];
const FLIPPED = 0x80000000;
const LAYERS = { Ground: 'solid', ledge: 'platform', ladder: 'ladder' } as const;

for (const [name, run] of Object.entries({ reading, stepping, shots, removal })) {
  if (process.argv.length === 2 || process.argv.includes(name)) await run();
}

async function reading(): Promise<void> {
  for (const encoding of ['csv', 'zlib'] as const) {
    const text = writeMap(LARGE, encoding);
    const times = [];
    const withLevel = [];
    let boxes = 0;
    for (let round = 0; round < 3; round++) {
      const start = performance.now();
      const { scenery } = await readTiledMap(text, { layers: LAYERS });
      times.push(performance.now() - start);
      createLevel({ scenery });
      withLevel.push(performance.now() - start);
      boxes = scenery.length;
    }
    const label = `Reading a 1,000 × 1,000 .tmx in ${encoding}`;
    const detail = `${duration(percentile(withLevel, 0.5))} with createLevel, for ${boxes} boxes`;
    report(label, percentile(times, 0.5), 'ms', { atMost: 2000, detail });
  }
}

async function stepping(): Promise<void> {
  const [small, large] = [await roam(SMALL), await roam(LARGE)];
  const times = race({ small: repeat(small, 60), large: repeat(large, 60) });
  const detail = `${duration(times.large / 60 / 200)} vs ${duration(times.small / 60 / 200)} a character`;
  report('A step in 1,000 × 1,000 tiles, against 100 × 100', times.large / times.small, '×', {
    atMost: 2,
    detail,
  });
  report('Allocated by a step with every move', bytesPerCall(large, 20) / 200, 'bytes');
}

function shots(): void {
  for (const [label, spacing] of [
    ['in a field', 5],
    ['on one spot', 0],
    ['in a heap', 0.02],
  ] as const) {
    // Ten volleys that differ, since a processor learns every branch of a small one that repeats.
    const few = Array.from({ length: 10 }, (_, seed) => volley(300, spacing, seed));
    const times = race(
      { few: () => few.map((fire) => fire()), many: volley(3000, spacing, 0) },
      { rounds: 41, warmUp: 20 },
    );
    reportGrowth(`3,000 shots and bodies ${label}, against 300`, times.many, times.few / 10);
  }
}

function removal(): void {
  const emptying = (count: number) => {
    const pool = createProjectiles({ capacity: count });
    return () => {
      for (let i = 0; i < count; i++)
        addProjectile(pool, { position: [0, 0, 0], velocity: [1, 0, 0] });
      for (const id of pool.list.map((shot) => shot.id)) removeProjectile(pool, id);
      assert.equal(pool.list.length, 0);
    };
  };
  const times = race({ few: emptying(5000), many: emptying(50_000) });
  reportGrowth(
    '50,000 shots added and removed, oldest first, against 5,000',
    times.many,
    times.few,
  );
}

function reportGrowth(label: string, many: number, few: number): void {
  report(label, many / few, '×', { atMost: 15, detail: `${duration(many)} vs ${duration(few)}` });
}

/** Gives a function that fires `count` shots among as many bodies, and steps them once. */
function volley(count: number, spacing: number, seed: number): () => void {
  const random = createRandom(seed);
  const side = spacing * Math.sqrt(count);
  const place = (reach: number, y: number): Vec3 => [
    (nextFloat(random) - 0.5) * reach,
    y,
    (nextFloat(random) - 0.5) * reach,
  ];
  const bodies = Array.from({ length: count }, () => createBody({ position: place(side, 0) }));
  const fired = bodies.map(() => ({ position: place(side + 4, 0.5), velocity: place(120, 0) }));
  const level = createLevel();
  const pool = createProjectiles({ capacity: count });
  return () => {
    for (const shot of fired) addProjectile(pool, shot);
    stepProjectiles(level, pool, bodies, DT);
    assert.ok(drainEvents(pool).length > 0);
    clearProjectiles(pool);
  };
}

/** Gives a function that steps 200 characters once. */
async function roam(size: number): Promise<() => void> {
  const level = createLevel({
    scenery: (await readTiledMap(writeMap(size, 'zlib'), { layers: LAYERS })).scenery,
  });
  const random = createRandom('roam');
  const bodies = Array.from({ length: 200 }, () => {
    for (;;) {
      const [x, y] = [0, 0].map(() => Math.floor(nextFloat(random) * SMALL));
      if (tileAt(x, y) === EMPTY)
        return createBody({ position: [x + 0.5, y, 0], size: [0.6, 0.9, 0.6], plane: 'xy' });
    }
  });
  const input = { moveX: 0, climb: 0, jump: false, jumpHeld: true, dash: false };
  let tick = 0;
  return () => {
    tick++;
    for (let i = 0; i < bodies.length; i++) {
      const beat = tick + i * 37;
      input.moveX = beat % 200 < 100 ? 1 : -1;
      input.climb = beat % 90 < 30 ? 1 : 0;
      input.jump = beat % 50 === 0;
      input.dash = beat % 130 === 0;
      stepCharacter(level, bodies[i], input, DT, platformerTuning);
    }
  };
}

function isRock(x: number, y: number): boolean {
  const isWall = [x, y].some((part) => part === 0 || part === SMALL - 1);
  return (
    isWall || Math.sin(x / 4 + 2 * Math.sin(y / 7)) + Math.sin(y / 3 + 2 * Math.sin(x / 9)) > 0.4
  );
}

/** With y up. */
function tileAt(x: number, y: number): number {
  if (isRock(x, y)) return ROCK;
  if (isRock(x, y - 1) && isRock(x + 1, y) !== isRock(x - 1, y))
    return isRock(x + 1, y) ? SLOPE : SLOPE + FLIPPED;
  if (x % 23 === 0) return LADDER;
  return y % 9 === 0 && x % 16 < 4 ? LEDGE : EMPTY;
}

function writeMap(size: number, encoding: 'csv' | 'zlib'): string {
  const tiles = new Uint32Array(size * size).map((_, i) =>
    tileAt(i % size, size - 1 - Math.floor(i / size)),
  );
  const data =
    encoding === 'csv'
      ? `<data encoding="csv">${tiles.join()}</data>`
      : `<data encoding="base64" compression="zlib">${deflateSync(tiles).toString('base64')}</data>`;
  return `<map orientation="orthogonal" width="${size}" height="${size}" tilewidth="16" tileheight="16">
    <tileset firstgid="1" tilewidth="16" tileheight="16">
      <tile id="1"><objectgroup><object><polygon points="0,16 16,0 16,16"/></object></objectgroup></tile>
      <tile id="2" type="ledge"/><tile id="3" type="ladder"/>
    </tileset>
    <layer name="Ground" width="${size}" height="${size}">${data}</layer>
  </map>`;
}
