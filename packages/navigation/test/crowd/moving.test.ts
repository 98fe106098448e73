import { createRandom, nextFloat } from '@hillock/core';
import {
  addAgent,
  createCrowd,
  createNavMesh,
  createNavMeshFromBoxes,
  getAgent,
  setAgent,
  setAgentGoal,
  setBlocked,
  setCost,
  setOneWay,
  setOpen,
  stepCrowd,
} from '@hillock/navigation';
import { describe, expect, test } from 'vitest';
import {
  addBlock,
  agentsOf,
  crowdOn,
  deepestInWall,
  deepestOverlap,
  GROUNDS,
  levelOf,
  playOut,
  twoRooms,
} from './scenes';

const THRONG = process.env.HILLOCK_FUZZ ? 500 : 80;

const twoSizes = (goal) => (i) => ({ radius: i % 2 ? 0.3 : 0.45, goal });
const offGoal = ({ position, goal }) => Math.hypot(position[0] - goal[0], position[2] - goal[2]);

/** Everyone has arrived and stands apart, and nobody was ever in a wall or too fast. */
function expectSettled(seen, mostOverlap = 0.2) {
  expect(seen.atRest).toBe(true);
  expect(seen.agents.filter(({ goal, arrived }) => goal && !arrived)).toEqual([]);
  expect(deepestOverlap(seen.agents)).toBe(0);
  expect(seen.overlap).toBeLessThan(mostOverlap);
  expect(seen.inWall).toBeLessThan(1e-4);
  expect(seen.tooFast).toBeLessThan(1e-6);
}

describe.each(['grid', 'mesh'])('on a %s', (kind) => {
  test('a throng of two sizes go through a doorway and gather round their goal', () => {
    const rows = twoRooms(4);
    const crowd = crowdOn(kind, rows);
    addBlock(
      crowd,
      { count: THRONG, columns: 20, corner: [15, 20 - THRONG / 36] },
      twoSizes([60, 0, 20]),
    );
    const seen = playOut(crowd, rows, { seconds: 70, every: 30 });
    expectSettled(seen);
    // The discs of 500 cover 230 m², which is half of a circle of radius 12.1 m.
    expect(Math.max(...seen.agents.map(offGoal))).toBeLessThan(12.1 * Math.sqrt(THRONG / 500) + 2);
  });

  test.each([1 / 144, 1 / 60, 0.25])(
    'one agent takes the short way round a wall, and stops on its goal (dt %f)',
    (dt) => {
      const rows = levelOf(20, 12, (x, z) => x === 10 && z < 8);
      const crowd = crowdOn(kind, rows);
      addAgent(crowd, { position: [2, 0, 2], radius: 0.4, maxSpeed: 2, goal: [18.3, 0, 2.1] });
      const seen = playOut(crowd, rows, { dt, every: 1 });
      expectSettled(seen);
      expect(offGoal(seen.agents[0])).toBeLessThan(1e-5);
      // By the wall's two corners it is 20.4 m.
      expect(seen.seconds).toBeLessThan((20.4 / 2) * 1.2);
    },
  );

  test.each([
    ['a doorway', twoRooms(2, 20)],
    ['a corridor', levelOf(40, 20, (_, z) => z < 8 || z > 11)],
  ])('two streams pass in %s', (_, rows) => {
    const crowd = crowdOn(kind, rows);
    addBlock(crowd, { count: 30, columns: 10, corner: [1, 8.8] }, twoSizes([36, 0, 10]));
    addBlock(crowd, { count: 30, columns: 10, corner: [29, 8.8] }, twoSizes([4, 0, 10]));
    const seen = playOut(crowd, rows, { seconds: 60 });
    expectSettled(seen);
    expect(Math.max(...seen.agents.map(offGoal))).toBeLessThan(6);
  });

  test('two who meet where neither can pass squeeze by', () => {
    const rows = levelOf(30, 1);
    const crowd = crowdOn(kind, rows);
    addAgent(crowd, { position: [1, 0, 0.5], radius: 0.5, goal: [29.5, 0, 0.5] });
    addAgent(crowd, { position: [29, 0, 0.5], radius: 0.5, goal: [0.5, 0, 0.5] });
    const seen = playOut(crowd, rows, { seconds: 40 });
    expectSettled(seen, Infinity);
    expect(Math.max(...seen.agents.map(offGoal))).toBeLessThan(0.5);
  });

  test('agents with goals of their own cross a field of pillars', () => {
    const rows = levelOf(30, 30, (x, z) => x % 4 === 2 && z % 3 === 1);
    const random = createRandom(1);
    const spots = rows.flatMap((row, z) =>
      row.flatMap((open, x) => (open ? [[x + 0.5, 0, z + 0.5]] : [])),
    );
    const pick = () => spots.splice(Math.floor(nextFloat(random) * spots.length), 1)[0];
    const crowd = crowdOn(kind, rows);
    for (let i = 0; i < 60; i++) addAgent(crowd, { position: pick(), goal: pick() });
    const seen = playOut(crowd, rows, { seconds: 60 });
    expectSettled(seen, Infinity);
    expect(Math.max(...seen.agents.map(offGoal))).toBeLessThan(1);
  });

  test.each([1, 6])(
    '%i wide agents go round by the gap that they fit, and the narrow go straight',
    (count) => {
      const rows = levelOf(40, 30, (x, z) => x === 20 && z !== 20 && (z < 2 || z > 4));
      const crowd = crowdOn(kind, rows);
      const goal = [32, 0, 20.5];
      addBlock(crowd, { count, columns: 3, corner: [8, 19], spacing: 2.6 }, () => ({
        radius: 1.2,
        goal,
      }));
      addAgent(crowd, { position: [18, 0, 20.5], radius: 0.5, goal });
      const crossings = new Set();
      const each = ({ agents }) => {
        for (const { position, radius } of agents) {
          if (Math.abs(position[0] - 20.5) < 0.5)
            crossings.add(`${radius} ${position[2] < 10 ? 'wide' : 'narrow'}`);
        }
      };
      expectSettled(playOut(crowd, rows, { each }));
      expect([...crossings].sort()).toEqual(['0.5 narrow', '1.2 wide']);
    },
  );

  test('one that fits no gap is stranded, and stays where it is', () => {
    const crowd = crowdOn(kind, twoRooms(1, 10));
    const id = addAgent(crowd, { position: [5, 0, 5], radius: 0.6, goal: [15, 0, 5] });
    stepCrowd(crowd, 3600);
    expect(getAgent(crowd, id)).toMatchObject({
      position: [5, 0, 5],
      stranded: true,
      arrived: false,
    });
    setAgent(crowd, id, { radius: 0.3 });
    stepCrowd(crowd, 3600);
    expect(getAgent(crowd, id)).toMatchObject({ stranded: false, arrived: true });
  });

  test('a stranded agent that plugs a door is got past, and a post is not', () => {
    const passes = (plug) => {
      const crowd = crowdOn(kind, twoRooms(1, 9));
      addAgent(crowd, { position: [8.2, 0, 4.5], radius: 0.9, goal: [15, 0, 4.5], ...plug });
      const id = addAgent(crowd, { position: [2, 0, 4.5], goal: [15, 0, 4.5] });
      stepCrowd(crowd, 20);
      return getAgent(crowd, id).arrived;
    };
    expect([passes({}), passes({ maxSpeed: 0 })]).toEqual([true, false]);
  });

  test('a goal beyond a corner of the level is gathered round from inside', () => {
    const rows = levelOf(20, 20);
    const crowd = crowdOn(kind, rows);
    addBlock(crowd, { count: 60, columns: 8, corner: [1, 9] }, twoSizes([21, 0, -1]));
    const seen = playOut(crowd, rows, { seconds: 40 });
    expectSettled(seen);
    expect(Math.min(...seen.agents.map(offGoal))).toBeLessThan(2.5);
  });

  test('agents that are added on one spot part and come to rest', () => {
    const rows = levelOf(20, 20);
    const crowd = crowdOn(kind, rows);
    addBlock(crowd, { count: 80, columns: 1, corner: [1, 1], spacing: 0 }, twoSizes(null));
    expectSettled(playOut(crowd, rows, { seconds: 20 }), Infinity);
  });

  test('an idle agent steps aside, one with no speed does not, and one that had arrived goes back', () => {
    const rows = levelOf(24, 3);
    const crowd = crowdOn(kind, rows);
    const idle = addAgent(crowd, { position: [6, 0, 1.5], radius: 0.7 });
    const post = addAgent(crowd, { position: [11, 0, 1.5], radius: 0.1, maxSpeed: 0 });
    const guard = addAgent(crowd, { position: [16, 0, 1.5], radius: 0.7, goal: [16, 0, 1.5] });
    addAgent(crowd, { position: [1, 0, 1.5], radius: 0.5, goal: [23, 0, 1.5] });
    expectSettled(playOut(crowd, rows, { seconds: 30 }));
    expect(Math.abs(getAgent(crowd, idle).position[2] - 1.5)).toBeGreaterThan(0.1);
    expect(getAgent(crowd, post).position).toEqual([11, 0, 1.5]);
    expect(offGoal(getAgent(crowd, guard))).toBeLessThanOrEqual(0.35);
  });

  test.each([1, 8])('%i agents chase a goal that moves in every step', (count) => {
    const crowd = crowdOn(kind, twoRooms(2, 12));
    const ids = addBlock(crowd, { count, columns: 3, corner: [1, 1] }, () => ({}));
    for (let step = 0; step <= 600; step++) {
      for (const id of ids) setAgentGoal(crowd, id, [14 + step / 100, 0, 2 + step / 100]);
      stepCrowd(crowd, 1 / 60);
    }
    expect(Math.max(...agentsOf(crowd).map(offGoal))).toBeLessThan(3);
  });

  test('velocity can drive a body that the agent then follows', () => {
    const crowd = crowdOn(kind, twoRooms(2, 12));
    const position = [2, 0, 2];
    const id = addAgent(crowd, { position, goal: [20, 0, 2] });
    for (let step = 0; step < 900; step++) {
      setAgent(crowd, id, { position });
      stepCrowd(crowd, 1 / 60);
      // This body is sluggish.
      for (const axis of [0, 2]) position[axis] += (getAgent(crowd, id).velocity[axis] * 0.7) / 60;
    }
    expect(Math.hypot(position[0] - 20, position[2] - 2)).toBeLessThan(0.05);
  });
});

describe.each([1, 12])('%i agents', (count) => {
  const start = (crowd, goal) =>
    addBlock(crowd, { count, columns: 3, corner: [2, 4] }, twoSizes(goal));

  test('wait at a door that is shut, are lifted out of a wall that is built on them, and go on', () => {
    const rows = twoRooms(1, 12);
    const crowd = crowdOn('grid', rows);
    const build = (x, z, blocked) => {
      setBlocked(crowd.ground, x, z, blocked);
      rows[z][x] = blocked ? 0 : 1;
    };
    start(crowd, [20, 0, 6]);
    stepCrowd(crowd, 1);
    build(12, 5, true);
    const [x, , z] = agentsOf(crowd)[0].position;
    build(Math.floor(x), Math.floor(z), true);
    stepCrowd(crowd, 1 / 60);
    expect(deepestInWall(agentsOf(crowd), rows)).toBeLessThan(1e-4);
    expect(playOut(crowd, rows).agents.every(({ stranded }) => stranded)).toBe(true);
    build(12, 10, false);
    expectSettled(playOut(crowd, rows));
  });

  test('follow the doors of a mesh', () => {
    const rows = twoRooms(2, 12);
    const ground = GROUNDS.mesh(rows, [{ name: 'door', center: [12.5, 0, 6], size: [1, 1, 2] }]);
    const crowd = createCrowd({ ground });
    start(crowd, [20, 0, 6]);
    stepCrowd(crowd, 1);
    setOpen(ground, 'door', false);
    expect(playOut(crowd, rows).agents.every(({ stranded }) => stranded)).toBe(true);
    setOpen(ground, 'door', true);
    expectSettled(playOut(crowd, rows));
  });

  test.each(['grid', 'mesh', 'one-way'])('go round what is dear or forbidden: %s', (kind) => {
    const rows = levelOf(24, 12, (x, z) => x === 12 && z !== 1 && z !== 5);
    const mud = { name: 'mud', center: [12.5, 0, 5.5], size: [1, 1, 1], cost: 50 };
    const ground = kind === 'mesh' ? GROUNDS.mesh(rows, [mud]) : GROUNDS.grid(rows);
    if (kind === 'grid') setCost(ground, 12, 5, 50);
    if (kind === 'one-way') setOneWay(ground, 12, 5, '-x');
    const crowd = createCrowd({ ground });
    start(crowd, [20, 0, 5.5]);
    const isInIt = ({ position: [x, , z] }) => Math.floor(x) === 12 && Math.floor(z) === 5;
    expectSettled(
      playOut(crowd, rows, { each: ({ agents }) => expect(agents.filter(isInIt)).toEqual([]) }),
    );
  });
});

test('agents climb a ramp, and pass over those on the storey below', () => {
  const quad = (x, toX, y, toY, z) => [x, y, z, toX, toY, z, toX, toY, z + 4, x, y, z + 4];
  const positions = [
    quad(0, 12, 0, 0, 0),
    quad(0, 2, 0, 0, 4),
    quad(2, 10, 0, 3, 4),
    quad(10, 12, 3, 3, 4),
    quad(4, 12, 3, 3, 0),
  ].flat();
  const polygons = [0, 1, 2, 3, 4].map((i) => [0, 1, 2, 3].map((corner) => i * 4 + corner));
  const crowd = createCrowd({ ground: createNavMesh({ positions, polygons }) });
  const below = addAgent(crowd, { position: [6, 0, 2] });
  const climber = addAgent(crowd, { position: [3, 0, 2], goal: [6, 3, 2] });
  expectSettled(playOut(crowd));
  expect(getAgent(crowd, below).position).toEqual([6, 0, 2]);
  expect(getAgent(crowd, climber).position.map((part) => Number(part.toFixed(4)))).toEqual([
    6, 3, 2,
  ]);
});

test('an agent that is wider than a mesh was made for keeps the difference from the walls', () => {
  const floor = { center: [0, -0.5, 0], size: [20, 1, 10] };
  const jambs = [-2.8, 2.8].map((z) => ({ center: [0, 1.5, z], size: [1, 3, 4.4] }));
  const ground = createNavMeshFromBoxes([floor, ...jambs], { size: [0.6, 1.8, 0.6], jumps: false });
  const passes = (radius) => {
    const crowd = createCrowd({ ground });
    addAgent(crowd, { position: [-5, 0, 3], radius, goal: [5, 0, 3] });
    return playOut(crowd).agents[0].arrived;
  };
  // The door is 1.2 m wide.
  expect([0.1, 0.3, 0.55, 0.65].map(passes)).toEqual([true, true, true, false]);
});
