// A step of a crowd, beside Detour's in `recast-navigation`, with that library's default agent. Both
// get the same triangles, agents and goals, and bake the level for the same body. They take turns of
// ten steps at 60 Hz through the first seven seconds, while the agents are on their way, and the
// median turn counts.
import { createRandom, nextInt, type Vec3 } from '@hillock/core';
import {
  addAgent,
  type Crowd,
  createCrowd,
  createGridFromBoxes,
  createNavMeshFromBoxes,
  extractRegion,
  findRandomPoint,
  type Grid,
  getAgent,
  listAgents,
  type NavMesh,
  stepCrowd,
} from '@hillock/navigation';
import { bakeNavMesh } from '@hillock/navigation/bake';
import { createLevel, getLevelGeometry } from '@hillock/physics';
import { Crowd as DetourCrowd, init } from 'recast-navigation';
import { generateSoloNavMesh } from 'recast-navigation/generators';
import { LEVEL_FILES, readLevelGeometry } from '../levels';
import { bytesPerCall, race, repeat } from '../measure';
import { duration, report, reportSpeedUp } from '../report';

interface Walker {
  position: Vec3;
  goal: Vec3;
}

interface Triangles {
  positions: ArrayLike<number>;
  indices: ArrayLike<number>;
}

const RADIUS = 0.3;
const SIZE: Vec3 = [0.6, 1.8, 0.6];
const MAX_SPEED = 3.5;
const DT = 1 / 60;
const STEPS = 10;
const TURNS = { warmUp: 12, rounds: 30 };

await init();
const yard = createYard(500);
const yardGeometry = getLevelGeometry(createLevel({ scenery: yard.boxes }));
const yardMesh = await bakeNavMesh(yardGeometry, { size: SIZE, jumps: false });
compare('a yard of pillars, on its mesh', yardGeometry, yardMesh, yard.walkers);
compare('the same, on a grid', yardGeometry, yard.grid, yard.walkers);

for (const file of LEVEL_FILES.filter((name) => name.endsWith('.obj'))) {
  const geometry = await readLevelGeometry(file);
  const navMesh = extractRegion(await bakeNavMesh(geometry, { size: SIZE, jumps: false }));
  const random = createRandom(file);
  const anyPoint = (): Vec3 => findRandomPoint(navMesh, random) as Vec3;
  const goals = Array.from({ length: 4 }, anyPoint);
  const sharing = Array.from({ length: 500 }, () => ({
    position: anyPoint(),
    goal: goals[nextInt(random, 4)],
  }));
  compare(`${file}, four goals`, geometry, navMesh, sharing);
  compare(
    `${file}, a goal each`,
    geometry,
    navMesh,
    sharing.map(({ position }) => ({ position, goal: anyPoint() })),
  );
}

const large = createYard(5000);
for (const kind of ['grid', 'mesh']) {
  const [few, many] = [yard, large].map(({ grid, boxes, walkers }) =>
    stepper(
      createOurs(
        kind === 'grid' ? grid : createNavMeshFromBoxes(boxes, { size: SIZE, jumps: false }),
        walkers,
      ),
    ),
  );
  const times = race({ few, many }, TURNS);
  report(`5,000 agents against 500, on a ${kind}`, times.many / times.few, '×', {
    atMost: 12,
    detail: duration(times.many / STEPS),
  });
}

function compare(
  label: string,
  geometry: Triangles,
  ground: Grid | NavMesh,
  walkers: Walker[],
): void {
  const ours = createOurs(ground, walkers);
  const detour = createDetour(geometry, walkers);
  const times = race(
    { ours: stepper(ours), detour: repeat(() => detour.update(DT), STEPS) },
    TURNS,
  );
  reportSpeedUp(`A step of 500 agents: ${label}`, times.ours / STEPS, times.detour / STEPS, 3);
  const walking = listAgents(ours).filter((id) => !getAgent(ours, id).arrived).length;
  const theirs = detour
    .getAgents()
    .filter((agent) => Math.hypot(agent.velocity().x, agent.velocity().z) > 0.1).length;
  report(
    '  allocated, for each agent',
    bytesPerCall(() => stepCrowd(ours, DT), 4) / walkers.length,
    'B',
    {
      detail: `${walking} of ours were still on their way, and ${theirs} of Detour's moving`,
    },
  );
  detour.destroy();
}

function stepper(crowd: Crowd): () => void {
  return repeat(() => stepCrowd(crowd, DT), STEPS);
}

function createOurs(ground: Grid | NavMesh, walkers: Walker[]): Crowd {
  const crowd = createCrowd({ ground });
  for (const walker of walkers) addAgent(crowd, { ...walker, radius: RADIUS, maxSpeed: MAX_SPEED });
  return crowd;
}

function createDetour({ positions, indices }: Triangles, walkers: Walker[]): DetourCrowd {
  const voxels = {
    cs: 0.15,
    ch: 0.1,
    walkableRadius: 2,
    walkableHeight: 18,
    walkableClimb: 5,
    walkableSlopeAngle: 45,
  };
  const { navMesh } = generateSoloNavMesh(positions, indices, voxels);
  if (!navMesh) throw new Error('Recast could not bake the level');
  const crowd = new DetourCrowd(navMesh, { maxAgents: walkers.length, maxAgentRadius: RADIUS });
  const point = ([x, y, z]: Vec3) => ({ x, y, z });
  for (const { position, goal } of walkers) {
    crowd
      .addAgent(point(position), { radius: RADIUS, height: SIZE[1], maxSpeed: MAX_SPEED })
      .requestMoveTarget(point(goal));
  }
  return crowd;
}

/** A square of agents 1 m apart among pillars 8 m apart, all sent to one point 60 m past its edge. */
function createYard(count: number) {
  const columns = Math.ceil(Math.sqrt(count * 1.07));
  const [width, depth] = [columns + 70, columns + 8];
  const boxes: { center: Vec3; size: Vec3 }[] = [
    { center: [width / 2, -0.5, depth / 2], size: [width, 1, depth] },
  ];
  for (let x = 7; x < width - 1; x += 8) {
    for (let z = 7; z < depth - 1; z += 8) boxes.push({ center: [x, 1.5, z], size: [2, 3, 2] });
  }
  const walkers: Walker[] = [];
  for (let i = 0; walkers.length < count; i++) {
    const [x, z] = [2 + (i % columns), 4 + Math.floor(i / columns)];
    if (x % 8 < 6 || z % 8 < 6)
      walkers.push({
        position: [x + 0.5, 0, z + 0.5],
        goal: [columns + 62, 0, 8 * Math.round(depth / 16) + 3],
      });
  }
  return { boxes, walkers, grid: createGridFromBoxes(boxes, { min: [0, 0], max: [width, depth] }) };
}
