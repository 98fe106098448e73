import { checksum, nextFloat } from '@hillock/core';
import {
  createRun,
  defaultMod,
  drainEvents,
  generateSlope,
  getLaneCenter,
  getRow,
  loadMod,
  loadRun,
  saveRun,
  steerToward,
  stepRun,
} from '@hillock/ski-gen';
import { describeSaveContract } from '@hillock/test-kit/save-contract';
import { describe, expect, test } from 'vitest';
import { modOf, object, player, ride, tile } from './mods';
import { createSightedPilot } from './sighted-pilot';

const onlyTile = (forward, sideway, width = 1024) =>
  createRun({ mod: modOf(tile('only', 1, forward, sideway)), seed: 1, width });

function steerByLane(run) {
  const { position, heading, turnRate } = run.skier;
  return 8 * ((getLaneCenter(run, position[1] + 5) - position[0]) / 5 - heading) - turnRate;
}

function rideTo(run, distance, pilot = steerByLane) {
  while (!run.crashed && run.distance < distance) stepRun(run, { steer: pilot(run) }, 1 / 60);
  return run;
}

test('a run starts at rest, top centre, facing downhill', () => {
  expect(createRun({ mod: defaultMod, seed: 1 })).toMatchObject({
    skier: { position: [3.5, 0], velocity: [0, 0], heading: 0 },
    distance: 0,
    crashed: false,
  });
});

describe('motion', () => {
  test.each([0.1, 30, 60, 144])('straight down snow at %d Hz is 9.48 m/s after 10 s', (rate) => {
    const run = ride(onlyTile(0.1, 5), 10, 0, rate);
    expect(run.skier.velocity[1]).toBeCloseTo(15 * (1 - Math.exp(-1)), 9);
    expect(run.distance).toBeCloseTo(150 * Math.exp(-1), 4);
    expect(run.skier.position[0]).toBe(512.5);
  });

  test('speed nears 15 m/s on snow, and grows freely on ice', () => {
    expect(ride(onlyTile(0.1, 5), 200, 0, 1).skier.velocity[1]).toBeCloseTo(15, 6);
    expect(ride(onlyTile(0, 0.3), 10).skier.velocity[1]).toBeCloseTo(15, 9);
  });

  test('steering adds 15 rad/s², damped at half the sideways friction plus 0.2', () => {
    const { skier } = ride(onlyTile(0.1, 5), 0.2, 1);
    expect(skier.turnRate).toBeCloseTo((15 / 2.7) * (1 - Math.exp(-2.7 * 0.2)), 9);
    expect(skier.heading).toBeGreaterThan(0);
    expect(skier.position[0]).toBeGreaterThan(512);
    expect(ride(onlyTile(0.1, 5), 0.2, -7).skier.heading).toBe(-skier.heading);
  });

  test.each([0.3, 1.2, 2.5, -2, 40])(
    'at heading %d, each friction damps its own part',
    (heading) => {
      const run = onlyTile(0.4, 3);
      ride(run, 5);
      Object.assign(run.skier, { heading });
      const parts = ([x, y]) => [
        x * Math.sin(heading) + y * Math.cos(heading),
        x * Math.cos(heading) - y * Math.sin(heading),
      ];
      const [before, pull] = [parts(run.skier.velocity), parts([0, 1.5])];
      const after = parts(ride(run, 1).skier.velocity);
      for (const [i, rate] of [0.4, 3.4].entries()) {
        const settled = pull[i] / rate;
        expect(after[i]).toBeCloseTo(settled + (before[i] - settled) * Math.exp(-rate), 9);
      }
    },
  );

  test.each([0, 1e-300, 1e3, 1e9, Number.MAX_VALUE])(
    'a friction of %d never beats free fall',
    (friction) => {
      for (const run of [onlyTile(friction, friction), onlyTile(0, friction)]) {
        ride(run, 4, 0.4, 2);
        expect(Math.hypot(...run.skier.velocity)).toBeLessThanOrEqual(6 + 1e-9);
        expect(loadRun(saveRun(run)).distance).toBe(run.distance);
      }
    },
  );

  test('the tile underfoot is the one that counts', () => {
    const mod = modOf(tile('ice', 0, 0, 0, { ground: true }), tile('glue', 1, 50, 0));
    const run = createRun({ mod, seed: 1 });
    const glued = generateSlope({ mod, seed: 1, length: 60 }).tiles.findIndex(
      (kind, i) => kind === 0 && i % 7 === 3,
    );
    while (run.skier.velocity[1] > 1 || run.distance < 1) stepRun(run, {}, 1 / 60);
    expect(Math.floor(run.distance)).toBe(Math.floor(glued / 7));
  });

  test.each([
    [0.3, 20],
    [5, 60],
    [30, 144],
  ])('steerToward settles on a heading, the short way round (grip %d, %i Hz)', (grip, rate) => {
    const run = onlyTile(0.1, grip);
    run.skier.heading = 2 * Math.PI;
    for (let i = 0; i < rate * 2; i++) {
      stepRun(run, { steer: steerToward(run, 0.5) }, 1 / rate);
      expect(run.skier.heading).toBeLessThan(2 * Math.PI + 0.51);
    }
    expect(run.skier.heading).toBeCloseTo(2 * Math.PI + 0.5, 3);
  });

  test('the player file tunes the skier', () => {
    const mod = loadMod([
      tile('ice', 1, 0, 0),
      player({ gravity: 4, steering: 2, turn_friction: 0 }),
    ]);
    const { skier } = ride(createRun({ mod, seed: 1 }), 1, 1);
    expect([skier.velocity[1], skier.turnRate]).toEqual([
      expect.closeTo(4, 9),
      expect.closeTo(2, 9),
    ]);
  });

  test('distance is the greatest y reached, and a climb stops 256 m above it', () => {
    const run = ride(onlyTile(0, 0, 7), 60);
    run.skier.velocity[1] = -100;
    ride(run, 3);
    expect(run.distance).toBeCloseTo(2700, 6);
    expect(run.skier.position[1]).toBeCloseTo(2700 - 256, 0);
    expect(getRow(loadRun(saveRun(run)), 2400).tiles).toHaveLength(7);
  });
});

describe('crashes', () => {
  test.each([-1, 1])('leaving by side %i ends the run, once', (side) => {
    const run = onlyTile(0, 0, 7);
    run.skier.velocity[0] = side * 7;
    const edge = side < 0 ? 0 : 7;
    const position = [expect.closeTo(edge, 9), expect.closeTo(0.1875, 3)];
    expect(drainEvents(ride(run, 1))).toMatchObject([
      { type: 'crashed', cause: 'edge', kind: null, position },
    ]);
    const bytes = saveRun(run);
    expect(drainEvents(ride(run, 1, 1))).toEqual([]);
    expect(saveRun(run)).toEqual(bytes);
    expect([run.crashed, run.skier.velocity]).toEqual([true, [0, 0]]);
  });

  test.each([0, 300, 9000])(
    'from %i m/s, the skier stops at the first hitbox, however thin',
    (speed) => {
      const mod = modOf(tile('ice', 1, 0, 0), object('wire', 0.3, 0.1, 0.002));
      const { objects } = generateSlope({ mod, seed: 2, length: 900, clearLane: true });
      const run = createRun({ mod, seed: 2 });
      run.skier.velocity[1] = speed;
      stepRun(run, {}, 3600);
      expect(run.distance).toBeCloseTo(objects.find(({ x }) => x === 3.5).y - 0.001, 9);
      expect(drainEvents(run)).toMatchObject([
        { cause: 'object', kind: 0, distance: run.distance },
      ]);
    },
  );

  test.each([2, 6, 7, 8, 10, 16])(
    'a skier who never steers crashes on a slope %i wide',
    (width) => {
      for (let seed = 0; seed < 20; seed++) {
        const run = createRun({ mod: defaultMod, seed, width });
        stepRun(run, {}, 300);
        expect(drainEvents(run)).toMatchObject([{ cause: 'object' }]);
      }
    },
  );

  test('a slanting line stops where a walk in millimetres first finds a hitbox', () => {
    const files = [
      tile('ice', 1, 0, 0),
      object('log', 0.02, 2.5, 0.3),
      object('wall', 0.01, 0.4, 5),
    ];
    const mod = loadMod([...files, player({ gravity: 0 })]);
    for (let seed = 0; seed < 20; seed++) {
      const { objects } = generateSlope({ mod, seed, width: 60, length: 99, clearLane: true });
      const slant = (seed - 9.5) / 12;
      const path = objects.filter(({ x, y }) => Math.abs(30.5 + slant * y - x) < 4);
      const blocks = (y) =>
        path.some((found) => {
          const { width, height } = mod.objects[found.kind].hitbox;
          return (
            Math.abs(30.5 + slant * y - found.x) <= width / 2 && Math.abs(y - found.y) <= height / 2
          );
        });
      let y = 13;
      while (y < 90 && Math.abs(0.5 + slant * y) < 30 && !blocks(y)) y += 0.001;
      const run = createRun({ mod, seed, width: 60 });
      Object.assign(run.skier.velocity, [slant * 90, 90]);
      expect(ride(run, 1).distance).toBeCloseTo(y, 2);
    }
  });

  test('an object with no area is scenery', () => {
    const mod = modOf(tile('snow'), object('flag', 1, 0, 1));
    expect(ride(createRun({ mod, seed: 1 }), 60).crashed).toBe(false);
  });
});

describe('the way down', () => {
  test('a pilot who knows the lane rides 2 km of every slope', () => {
    for (let seed = 0; seed < 20; seed++) {
      expect(rideTo(createRun({ mod: defaultMod, seed }), 2000).crashed).toBe(false);
    }
  });

  test.each([1, 2, 3])('so does one who only looks ahead (seed %i)', (seed) => {
    const run = rideTo(createRun({ mod: defaultMod, seed }), 2000, createSightedPilot());
    expect(run.distance).toBeGreaterThanOrEqual(2000);
  });

  test('one ride always ends in the same bits', () => {
    expect(checksum(saveRun(rideTo(createRun({ mod: defaultMod, seed: 'hillock' }), 1000)))).toBe(
      2859208017,
    );
  });

  test('rows are those of generateSlope with clearLane, across saves and long rollbacks', () => {
    const source = { mod: defaultMod, seed: 'rows' };
    const slope = generateSlope({ ...source, length: 3300, clearLane: true });
    const expectRows = (run) => {
      const [first, last] = [
        Math.max(0, Math.floor(run.distance) - 320),
        Math.floor(run.distance) + 256,
      ];
      const rows = Array.from({ length: last - first + 1 }, (_, i) => getRow(run, first + i));
      expect(rows.map(({ tiles }) => tiles.join()).join()).toBe(
        slope.tiles.slice(first * 7, last * 7 + 7).join(),
      );
      expect(rows.flatMap(({ objects }) => objects)).toEqual(
        slope.objects.filter(({ y }) => y > first && y < last + 1),
      );
      for (const y of [first - 1, last + 1, first + 0.5])
        expect(() => getRow(run, y)).toThrow(RangeError);
    };
    const run = createRun(source);
    const saves = [0, 321, 322, 330, 339, 700, 1150, 3000].map((distance) => {
      expectRows(rideTo(run, distance));
      return saveRun(run);
    });
    for (const bytes of [...saves.toReversed(), ...saves]) {
      expectRows(loadRun(bytes));
      expectRows(loadRun(bytes, run));
      expect(bytes.length).toBeLessThan(300);
    }
  });
});

test('a mistake names its argument and changes nothing', () => {
  const run = ride(createRun({ mod: defaultMod, seed: 1 }), 1);
  const bytes = saveRun(run);
  expect(() => stepRun(run, { steer: NaN }, 0.1)).toThrow(/stepRun: steer .*NaN/);
  expect(() => stepRun(run, { steer: '1' }, 0.1)).toThrow(TypeError);
  expect(() => stepRun(run, undefined, 0.1)).toThrow(/input/);
  for (const dt of [-1, 3601, NaN]) expect(() => stepRun(run, {}, dt)).toThrow(/stepRun: dt/);
  expect(() => getRow(run, 0, { tiles: [], objects: [] })).toThrow(/out\.tiles\.length/);
  stepRun(run, { steer: 1 }, 0);
  expect(saveRun(run)).toEqual(bytes);
  run.skier.velocity[1] = NaN;
  expect(() => stepRun(run, {}, 0.1)).toThrow(/skier\.velocity\[1\]/);
  expect(() => createRun({ mod: defaultMod })).toThrow(/createRun: seed/);
});

const fast = loadMod([
  tile('a', 0.5, 1, 9),
  tile('b', 0.2, 0.5, 20),
  object('o', 0.2, 0, 0),
  player({ gravity: 40 }),
]);

describeSaveContract({
  name: 'run',
  tag: 'SKIR',
  create: (seed) =>
    createRun(seed % 2 ? { mod: fast, seed, width: 40 } : { mod: defaultMod, seed }),
  step: (run, random) =>
    stepRun(run, { steer: steerByLane(run) / 4 + nextFloat(random) - 0.5 }, 1 / 20),
  save: saveRun,
  load: loadRun,
  held: (run) => [run.skier, run.skier.position, run.skier.velocity],
  fixtures: new URL('fixtures/', import.meta.url),
});
