// A crowd in a hall whose gate opens and shuts. On the mesh, a courier also takes route after route
// over a dais, with the real controller.
import { defineFormat, nextFloat, nextInt } from '@hillock/core';
import * as nav from '@hillock/navigation';
import * as physics from '@hillock/physics';
import { listOf, oneIn } from './dice';

const SIZE = [0.6, 1.8, 0.6];
const DT = 1 / 30;
const BOXES = [
  { center: [0, -0.5, 0], size: [30, 1, 18] },
  { center: [0.3, 1.5, -5.1], size: [1.1, 3, 7.8] },
  { center: [0.3, 1.5, 3.7], size: [1.1, 3, 4.6] },
  { center: [-7.3, 1.5, 2.9], size: [1.7, 3, 1.3] },
  { center: [8.1, 0.45, -4.7], size: [5.3, 0.9, 4.1] },
];
const GATE = { name: 'gate', center: [0.3, 1, 0], size: [1.1, 2, 2.6] };
const MUD = { name: 'mud', center: [-4, 0, -3], size: [3.3, 1, 4.1], cost: 3 };
const RALLIES = [
  [-11.3, 0, -4.1],
  [11.7, 0, 4.3],
];

const anyPoint = (random) => [nextFloat(random) * 28 - 14, 0, nextFloat(random) * 16 - 8];

export const gridCrowdGame = {
  ticks: 960,
  create: () =>
    nav.createCrowd({
      ground: nav.createGridFromBoxes(BOXES, { min: [-15, -9], max: [15, 9], cellSize: 0.6 }),
    }),
  step(crowd, turn) {
    const { random } = turn;
    const cell = () => [nextInt(random, crowd.ground.width), nextInt(random, crowd.ground.height)];
    if (oneIn(random, 20)) nav.setBlocked(crowd.ground, ...cell(), oneIn(random, 2));
    if (oneIn(random, 100)) nav.setOneWay(crowd.ground, ...cell(), '+x');
    herd(crowd, turn);
  },
  save: nav.saveCrowd,
  load: nav.loadCrowd,
  atLeast: { walking: 10_000, arrived: 2000 },
};

const { save, load } = defineFormat({
  tag: 'HALL',
  version: 1,
  fields: {
    crowd: nav.crowdFormat,
    body: physics.bodyFormat,
    follower: { nullable: nav.routeFollowerFormat },
  },
});

const level = physics.createLevel({ scenery: BOXES });

export const meshCrowdGame = {
  ticks: 960,
  create: () => ({
    crowd: nav.createCrowd({
      ground: nav.createNavMeshFromBoxes(BOXES, { size: SIZE, areas: [GATE, MUD] }),
    }),
    body: physics.createBody({ position: [3, 0, 3], size: SIZE }),
    follower: null,
  }),
  step(hall, turn) {
    if (turn.tick % 150 === 0) nav.setOpen(hall.crowd.ground, 'gate', turn.tick % 450 !== 150);
    herd(hall.crowd, turn);
    deliver(hall, turn);
  },
  save,
  load,
  atLeast: { walking: 10_000, arrived: 2000, routes: 500, jump: 20, delivered: 5 },
};

function herd(crowd, { random, count }) {
  const ids = nav.listAgents(crowd);
  if (ids.length < 60) {
    const radius = oneIn(random, 3) ? 0.45 : 0.3;
    nav.addAgent(crowd, {
      position: anyPoint(random),
      radius,
      maxSpeed: 2 + nextFloat(random) * 2,
      goal: RALLIES[ids.length % 2],
    });
  } else if (oneIn(random, 6)) {
    const id = ids[nextInt(random, ids.length)];
    if (oneIn(random, 8)) nav.removeAgent(crowd, id);
    else
      nav.setAgentGoal(
        crowd,
        id,
        oneIn(random, 3) ? anyPoint(random) : RALLIES[nextInt(random, 2)],
      );
  }
  nav.stepCrowd(crowd, DT);
  for (const id of nav.listAgents(crowd))
    count(nav.getAgent(crowd, id).arrived ? 'arrived' : 'walking');
}

function deliver(hall, { random, note, count }) {
  const navMesh = hall.crowd.ground;
  const [from, to] = listOf(2, () => nav.findRandomPoint(navMesh, random));
  const sample = note(nav.findRoute(navMesh, from, to));
  if (sample.ok) count('routes');
  if (sample.ok && sample.links.includes('jump')) count('jump');

  if (hall.follower?.status !== 'moving') {
    if (hall.follower?.status === 'arrived') count('delivered');
    const route = nav.findRoute(navMesh, hall.body.position, oneIn(random, 2) ? [8, 0.9, -5] : to);
    hall.follower = route.ok ? nav.createRouteFollower(route, { size: SIZE }) : null;
  }
  if (hall.follower)
    physics.stepCharacter(level, hall.body, nav.steerAlongRoute(hall.follower, hall.body, DT), DT);
}
