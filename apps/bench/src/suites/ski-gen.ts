// ski-gen has no rival library, so its goals are absolute. All workloads use the default mod.
// - Generation: `generateSlope` of a million tiles, objects included, at the default width of 7 and
//   at 1,000. Linearity is the time for each tile of a slope ten times as long, over that: 1 if
//   linear and 10 if quadratic. Only the long slope's objects outgrow the young heap.
// - A run: a bot rides 1,000 km down the clear lane at 60 Hz and reads each new row, as a game
//   would. Memory is what is still in use after a full collection, at the end against 100 km in.
// - A step, a save and a load are those of that run.
import assert from 'node:assert/strict';
import {
  createRun,
  createSlopeStream,
  defaultMod,
  generateSlope,
  getLaneCenter,
  getRow,
  loadRun,
  nextSlopeRow,
  type Run,
  saveRun,
  stepRun,
} from '@hillock/ski-gen';
import { bytesPerCall, race, repeat, retainedBytes } from '../measure';
import { duration, report } from '../report';

const SOURCE = { mod: defaultMod, seed: 'bench' };
const TILES = 1_001_000;
const DT = 1 / 60;

benchGeneration();
benchRun();

function benchGeneration(): void {
  const length = TILES / 7;
  const slope = generateSlope({ ...SOURCE, length });
  assert.deepEqual(streamRows(length).tiles, slope.tiles.subarray(-7));

  const times = race(
    {
      narrow: () => generateSlope({ ...SOURCE, length }),
      wide: () => generateSlope({ ...SOURCE, width: 1000, length: TILES / 1000 }),
      streamed: () => streamRows(length),
    },
    { rounds: 9, warmUp: 3 },
  );
  const rate = (label: string, milliseconds: number): void =>
    report(label, TILES / milliseconds / 1000, 'M tiles/s', { atLeast: 10 });
  rate('generateSlope, 7 wide', times.narrow);
  rate('generateSlope, 1,000 wide', times.wide);
  rate('nextSlopeRow, 7 wide', times.streamed);

  const long = race(
    {
      narrow: () => generateSlope({ ...SOURCE, length: length * 10 }),
      streamed: () => streamRows(length * 10),
    },
    { rounds: 3, warmUp: 0 },
  );
  rate('generateSlope, 7 wide, ten times as long', long.narrow / 10);
  for (const [name, key] of [
    ['generateSlope', 'narrow'],
    ['nextSlopeRow', 'streamed'],
  ] as const) {
    const detail = `${duration(long[key])} and ${duration(times[key])}`;
    const ratio = long[key] / 10 / times[key];
    report(`${name}: time for each tile, ten times as long`, ratio, '×', { atMost: 2, detail });
  }
}

function streamRows(length: number): { tiles: Uint16Array } {
  const stream = createSlopeStream(SOURCE);
  const row = nextSlopeRow(stream);
  for (let y = 1; y < length; y++) nextSlopeRow(stream, row);
  return row;
}

function benchRun(): void {
  const run = createRun(SOURCE);
  rideTo(run, 100_000);
  const early = retainedBytes();
  const start = performance.now();
  const steps = rideTo(run, 1_000_000);
  const elapsed = performance.now() - start;
  const growth = Math.max(0, retainedBytes() - early);
  report('Memory gained from 100 km to 1,000 km', growth / 1024, 'KiB', { atMost: 256 });
  report('A step, with the bot and its rows', (elapsed / steps) * 1000, 'µs');

  const buffer = new Uint8Array(1024);
  const bytes = saveRun(run);
  assert.deepEqual(getRow(loadRun(bytes), 1_000_100), getRow(run, 1_000_100));
  const times = race({
    save: repeat(() => saveRun(run, buffer), 1000),
    load: repeat(() => loadRun(bytes, run), 1000),
  });
  report('saveRun at 1,000 km', times.save, 'µs', { detail: `${bytes.length} bytes` });
  report('loadRun in place', times.load, 'µs');

  // With nothing to hit, a skier can weave without the bot, whose own garbage would count.
  const open = createRun({ ...SOURCE, mod: { ...defaultMod, objects: [] } });
  const input = { steer: 0.5 };
  const allocated = bytesPerCall(() => {
    const { position, heading, turnRate } = open.skier;
    input.steer =
      (3.5 - position[0]) / 5 + (position[1] % 40 < 20 ? 0.2 : -0.2) - heading * 4 - turnRate;
    stepRun(open, input, DT);
  });
  assert.ok(!open.crashed);
  report('Allocated by a step', allocated, 'bytes');
}

/** Returns the number of steps taken. */
function rideTo(run: Run, distance: number): number {
  const input = { steer: 0 };
  const row = getRow(run, Math.floor(run.distance));
  const { skier } = run;
  let steps = 0;
  for (let seen = Math.floor(run.distance); run.distance < distance; steps++) {
    const [x, y] = skier.position;
    const aim = (getLaneCenter(run, y + 5) - x) / 5;
    input.steer = 8 * (aim - skier.heading) - skier.turnRate;
    stepRun(run, input, DT);
    if (run.crashed) assert.fail(`The bot crashed at ${run.distance} m.`);
    while (seen < run.distance + 16) getRow(run, seen++, row);
  }
  return steps;
}
