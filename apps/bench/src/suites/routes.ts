// Routes and bakes on the three levels in HILLOCK_DATA, for a body of 0.6 × 1.8 m in cells of 0.15 m.
//
// Routes join 500 pairs of random points that can be walked between. Each call starts from two bare
// points and ends with a list of turns. Ours is timed on Detour's very polygons, where each route is
// first checked to be no longer than Detour's, and then on a mesh of our own bake. navcat bakes its
// own, with Recast's settings. A bake is timed from triangles to a mesh that is ready to search.
import assert from 'node:assert/strict';
import {
  createNavMesh,
  createRandom,
  findRandomPoint,
  findRoute,
  type NavMesh,
  type Vec3,
} from '@hillock/navigation';
import { bakeNavMesh } from '@hillock/navigation/bake';
import { init } from 'recast-navigation';
import { LEVEL_FILES, readLevelGeometry } from '../levels';
import { percentile, race } from '../measure';
import { duration, report, reportSpeedUp } from '../report';
import {
  BODY,
  bakeWithRecast,
  CELL_SIZE,
  createDetour,
  createNavcat,
  prepareForRecast,
  type Router,
  type Triangles,
} from '../routes/rivals';

type Pair = [start: Vec3, goal: Vec3];

const PAIRS = 500;
const BAKES = 7;
const OPTIONS = { size: BODY, cellSize: CELL_SIZE };

if (LEVEL_FILES.length > 0) {
  await init();
  for (const file of LEVEL_FILES) {
    const geometry = prepareForRecast(await readLevelGeometry(file));
    await measureRoutes(file, geometry);
    await measureBake(file, geometry);
  }
} else {
  console.log('Skipped: set HILLOCK_DATA to a folder that holds the levels in levels/.');
}

async function measureRoutes(file: string, geometry: Triangles): Promise<void> {
  const detour = createDetour(geometry);
  const navcat = createNavcat(geometry);
  const same = createNavMesh(detour.polygons);
  const own = await bakeNavMesh(geometry, { ...OPTIONS, jumps: false });
  const withJumps = await bakeNavMesh(geometry, OPTIONS);
  const pairs = pickPairs([same, own]);
  checkLengths(file, pairs, routerOf(same), detour.route);

  const run = (route: Router) => () => {
    for (const [start, goal] of pairs) route(start, goal);
  };
  const times = race({
    same: run(routerOf(same)),
    own: run(routerOf(own)),
    withJumps: run(routerOf(withJumps)),
    detour: run(detour.route),
    navcat: run(navcat),
  });
  const each = (total: number): number => total / PAIRS;
  reportSpeedUp(
    `${file}: a route, against Detour, on its polygons`,
    each(times.same),
    each(times.detour),
    1.5,
  );
  reportSpeedUp(`${file}: the same on our own bake`, each(times.own), each(times.detour), 1.5);
  reportSpeedUp(`${file}: against navcat`, each(times.own), each(times.navcat), 1);
  report(`${file}: a route that may jump`, each(times.withJumps) * 1000, 'µs', {
    detail: `${withJumps.polygonCount} polygons, ${withJumps.links.length} links`,
  });
}

function routerOf(navMesh: NavMesh): Router {
  return (start, goal) => {
    const route = findRoute(navMesh, start, goal);
    return route.ok ? route.points : null;
  };
}

function pickPairs(meshes: NavMesh[]): Pair[] {
  const random = createRandom('routes');
  const pairs: Pair[] = [];
  while (pairs.length < PAIRS) {
    const [start, goal] = [0, 1].map(() => findRandomPoint(meshes[0], random) as Vec3);
    if (meshes.every((mesh) => findRoute(mesh, start, goal).ok)) pairs.push([start, goal]);
  }
  return pairs;
}

function checkLengths(file: string, pairs: Pair[], ours: Router, detour: Router): void {
  const measure = (points: Vec3[]): number =>
    points
      .slice(1)
      .reduce((sum, [x, , z], i) => sum + Math.hypot(x - points[i][0], z - points[i][2]), 0);
  const excesses = pairs.flatMap(([start, goal]) => {
    const [theirs, shortest] = [detour(start, goal), ours(start, goal)];
    const end = theirs?.at(-1);
    if (!theirs || !end || Math.hypot(end[0] - goal[0], end[2] - goal[2]) > 0.001) return [];
    assert(shortest && measure(shortest) <= measure(theirs) + 0.001, `${start} to ${goal}`);
    return (measure(theirs) / measure(shortest) - 1) * 100;
  });
  report(`${file}: Detour's longest detour`, Math.max(...excesses), '%', {
    detail: `none of ${excesses.length} routes of ours is longer`,
  });
}

async function measureBake(file: string, geometry: Triangles): Promise<void> {
  const [ours, recast]: number[][] = [[], []];
  for (let round = 0; round < BAKES; round++) {
    const start = performance.now();
    await bakeNavMesh(geometry, OPTIONS);
    const middle = performance.now();
    bakeWithRecast(geometry);
    ours.push(middle - start);
    recast.push(performance.now() - middle);
  }
  const [our, their] = [percentile(ours, 0.5), percentile(recast, 0.5)];
  report(`${file}: a bake with jumps, in Recast's times`, our / their, '×', {
    atMost: 3,
    detail: `${duration(our)} vs ${duration(their)}`,
  });
}
