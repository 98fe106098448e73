// `findPath`, with its full list of cells, on the Moving AI maps in HILLOCK_DATA. The maps and their
// scenarios are from Nathan Sturtevant, "Benchmarks for Grid-Based Pathfinding", IEEE TCIAIG 4(2),
// 2012, by way of nathansttt/hog2. arena, den520d and brc202d are BioWare's, given for research.
//
// Every scenario is first checked against its published length, prepared and not. Then each rival
// is timed on scenarios spread evenly from short to long, and ours on the very same ones. A figure
// is the mean time of a query. The slow rivals make one pass after a warm-up, which takes seconds;
// ours and l1-path-finder make several, and the median counts. The goals are for the geometric mean
// over the six large maps.
//
// l1-path-finder solves the 4-way problem, and is checked against our 4-way search. `pathfinding`
// has no costs, so for the weighted search one cell is made dearer where that changes no answer:
// ours must then use its weighted A*, and both solve the same problem.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { findPath, type Grid, parseMovingAiMap, prepareGrid, setCost } from '@hillock/navigation';
import { geometricMean, race, retainedBytes } from '../measure';
import { reportEdits } from '../navigation/edits';
import { reportEverydayWork } from '../navigation/everyday';
import {
  type BenchMap,
  blockedRows,
  LARGE_MAPS,
  matchesPublished,
  readMap,
  type Scenario,
  SMALL_MAP,
  spread,
} from '../navigation/maps';
import {
  createEasyStar,
  createL1,
  createNgraph,
  createPathfinding,
  type Rival,
} from '../navigation/rivals';
import { duration, report, reportSpeedUp } from '../report';

const SAMPLES = { easyStar: 50, ngraph: 8, pathfinding: 20, l1: 400, l1Checked: 12 };

const GOALS = {
  'Unprepared against EasyStar': 30,
  'Unprepared against ngraph.path': undefined,
  'Prepared against EasyStar': 150,
  'Prepared against l1-path-finder': 1.5,
  'Weighted against pathfinding': 6,
};

/** Milliseconds a query. */
type Times = Record<keyof typeof GOALS, [ours: number, rival: number]>;

interface RivalRun {
  sample: Scenario[];
  total: number;
}

const folder = join(process.env.HILLOCK_DATA ?? '', 'movingai');
if (process.env.HILLOCK_DATA && existsSync(folder)) {
  const small = readMap(folder, SMALL_MAP);
  const grid = parseMovingAiMap(small.text);
  checkLengths(grid, small.scenarios);
  prepareGrid(grid);
  checkLengths(grid, small.scenarios);
  reportMeans(LARGE_MAPS.map((name) => measureMap(readMap(folder, name))));
  reportEverydayWork();
  reportEdits();
} else {
  console.log('Skipped: set HILLOCK_DATA to a folder that holds the Moving AI maps in movingai/.');
}

function measureMap(map: BenchMap): Times {
  console.log(`\n${map.name}: ${map.scenarios.length} scenarios`);
  const before = retainedBytes();
  const plain = parseMovingAiMap(map.text);
  checkLengths(plain, map.scenarios);
  const plainBytes = retainedBytes() - before;
  report(
    'Unprepared grid, after every search',
    plainBytes / (plain.width * plain.height),
    'B/cell',
    {
      atMost: 32,
    },
  );

  const prepared = parseMovingAiMap(map.text);
  const [, ourSetUp] = timed(() => prepareGrid(prepared));
  checkLengths(prepared, map.scenarios);
  const preparedBytes = retainedBytes() - before - plainBytes;
  report('Prepared grid, after every search', preparedBytes / 1e6, 'MB', { atMost: 32 });
  const rows = blockedRows(map);
  const [l1, l1SetUp] = timed(() => createL1(rows));
  report('Preparing', ourSetUp, 'ms', { atMost: 5000, detail: `l1 takes ${duration(l1SetUp)}` });

  // One dearer cell changes no length: that is checked for every query timed.
  const weighted = parseMovingAiMap(map.text);
  setCost(weighted, ...map.scenarios[0].start, 2);
  const easyStar = timeRival(createEasyStar(rows), map, SAMPLES.easyStar, false);
  const ngraph = timeRival(createNgraph(rows), map, SAMPLES.ngraph, true);
  const pathfinding = timeRival(createPathfinding(rows), map, SAMPLES.pathfinding, true);
  const times: Times = {
    'Unprepared against EasyStar': against(easyStar, plain),
    'Unprepared against ngraph.path': against(ngraph, plain),
    'Prepared against EasyStar': against(easyStar, prepared),
    'Prepared against l1-path-finder': raceL1(l1, prepared, map),
    'Weighted against pathfinding': against(pathfinding, weighted),
  };
  for (const [label, [ours, rival]] of Object.entries(times)) reportSpeedUp(label, ours, rival);
  return times;
}

function checkLengths(grid: Grid, scenarios: readonly Scenario[]): void {
  for (const scenario of scenarios) {
    const path = findPath(grid, scenario.start, scenario.goal);
    if (!path.ok || !matchesPublished(path.cost, scenario)) assert.fail(JSON.stringify(scenario));
  }
}

function timeRival(rival: Rival, map: BenchMap, count: number, isExact: boolean): RivalRun {
  for (const scenario of spread(map.scenarios, 3)) rival(scenario);
  const sample = spread(map.scenarios, count);
  let total = 0;
  for (const scenario of sample) {
    const { length, milliseconds } = rival(scenario);
    assert(matchesPublished(length, scenario) || (!isExact && length > scenario.length));
    total += milliseconds;
  }
  return { sample, total };
}

function against({ sample, total }: RivalRun, grid: Grid): [number, number] {
  const { ours } = race({ ours: () => checkLengths(grid, sample) }, { rounds: 5, warmUp: 1 });
  return [ours / sample.length, total / sample.length];
}

function raceL1(l1: (scenario: Scenario) => number, grid: Grid, map: BenchMap): [number, number] {
  for (const scenario of spread(map.scenarios, SAMPLES.l1Checked)) {
    const path = findPath(grid, scenario.start, scenario.goal, { neighbors: 4 });
    assert.equal(l1(scenario), path.ok && path.cost);
  }
  const sample = spread(map.scenarios, SAMPLES.l1);
  const { ours, rival } = race(
    {
      ours() {
        for (const { start, goal } of sample) findPath(grid, start, goal);
      },
      rival() {
        for (const scenario of sample) l1(scenario);
      },
    },
    { rounds: 7, warmUp: 2 },
  );
  return [ours / sample.length, rival / sample.length];
}

function reportMeans(maps: Times[]): void {
  console.log('\nGeometric mean of the six maps');
  for (const label of Object.keys(GOALS) as (keyof Times)[]) {
    const [ours, rival] = [0, 1].map((i) => geometricMean(maps.map((times) => times[label][i])));
    reportSpeedUp(label, ours, rival, GOALS[label]);
  }
}

function timed<T>(work: () => T): [result: T, milliseconds: number] {
  const start = performance.now();
  return [work(), performance.now() - start];
}
