import { nextFloat, nextInt } from '@hillock/core';
import {
  addAgent,
  createCrowd,
  createGrid,
  getAgent,
  hasAgent,
  listAgents,
  loadAgents,
  loadCrowd,
  removeAgent,
  saveAgents,
  saveCrowd,
  setAgent,
  setAgentGoal,
  setBlocked,
  setOpen,
  stepCrowd,
} from '@hillock/navigation';
import { describeSaveContract } from '@hillock/test-kit/save-contract';
import { expect, test } from 'vitest';
import { addBlock, agentsOf, crowdOn, deepestInWall, GROUNDS, levelOf, twoRooms } from './scenes';

test('an agent is put on the nearest spot where it fits, and can be read back', () => {
  const crowd = crowdOn(
    'grid',
    levelOf(4, 4, (x) => x === 0),
  );
  const id = addAgent(crowd, { position: [-3, 9, 2.5], radius: 0.25, maxSpeed: 2 });
  const info = getAgent(crowd, id);
  expect(info).toEqual({
    position: [1.25, 0, 2.5],
    velocity: [0, 0, 0],
    radius: 0.25,
    maxSpeed: 2,
    goal: null,
    arrived: false,
    stranded: false,
  });
  expect(getAgent(crowd, addAgent(crowd, info), info)).toBe(info);
});

test('the same goal again leaves an agent arrived, and null stops it', () => {
  const crowd = crowdOn('grid', levelOf(9, 3));
  const id = addAgent(crowd, { position: [1, 0, 1], goal: [2, 0, 1] });
  stepCrowd(crowd, 2);
  setAgentGoal(crowd, id, [2, 0, 1]);
  expect(getAgent(crowd, id).arrived).toBe(true);
  setAgentGoal(crowd, id, [8, 0, 1]);
  stepCrowd(crowd, 0.5);
  setAgentGoal(crowd, id, null);
  const { position } = getAgent(crowd, id);
  stepCrowd(crowd, 1);
  expect(getAgent(crowd, id)).toMatchObject({ position, velocity: [0, 0, 0], arrived: false });
});

test('the id of a removed agent names no other', () => {
  const crowd = crowdOn('grid', levelOf(4, 4));
  const gone = addAgent(crowd, { position: [1, 0, 1], goal: [3, 0, 3] });
  removeAgent(crowd, gone);
  const next = addAgent(crowd, { position: [1, 0, 1] });
  expect([hasAgent(crowd, gone), listAgents(crowd)]).toEqual([false, [next]]);
  expect(() => getAgent(crowd, gone)).toThrow(RangeError);
});

test('an agent with nowhere to stand is stranded until there is somewhere', () => {
  const crowd = crowdOn(
    'grid',
    levelOf(2, 1, () => true),
  );
  const id = addAgent(crowd, { position: [0.5, 0, 0.5], goal: [1.5, 0, 0.5] });
  stepCrowd(crowd, 3600);
  expect(getAgent(crowd, id).stranded).toBe(true);
  setBlocked(crowd.ground, 1, 0, false);
  stepCrowd(crowd, 2);
  expect(getAgent(crowd, id).arrived).toBe(true);
});

test.each([
  [(crowd) => addAgent(crowd, { position: [1, 1] }), 'position'],
  [(crowd) => addAgent(crowd, {}), 'position'],
  [(crowd) => addAgent(crowd, { position: [1, 0, 1], radius: 0 }), 'radius'],
  [(crowd) => addAgent(crowd, { position: [1, 0, 1], speed: 1 }), 'maxSpeed'],
  [(crowd, id) => setAgent(crowd, id, { radius: 1, goal: [0, NaN, 0] }), 'goal[1]'],
  [(crowd, id) => setAgentGoal(crowd, id), 'goal'],
  [(crowd) => stepCrowd(crowd, -1), 'dt'],
  [() => createCrowd({ ground: {} }), 'ground'],
  [() => stepCrowd({}, 1), 'crowd'],
])('a mistake names its argument and changes nothing (%#)', (mistake, name) => {
  const crowd = crowdOn('grid', levelOf(4, 4));
  const id = addAgent(crowd, { position: [1, 0, 1] });
  const before = saveCrowd(crowd);
  expect(() => mistake(crowd, id)).toThrow(name);
  expect(saveCrowd(crowd)).toEqual(before);
});

test.each(['grid', 'mesh'])(
  'agents that are loaded onto another %s find their feet there',
  (kind) => {
    const crowd = crowdOn(kind, twoRooms(2, 12));
    addBlock(crowd, { count: 3, columns: 1, corner: [20, 2] }, () => ({ goal: [2, 0, 2] }));
    stepCrowd(crowd, 0.5);
    const rows = levelOf(6, 6);
    const other = loadAgents(saveAgents(crowd), crowdOn(kind, rows));
    stepCrowd(other, 10);
    expect(agentsOf(other).map(({ arrived }) => arrived)).toEqual([true, true, true]);
    expect(deepestInWall(agentsOf(other), rows)).toBeLessThan(1e-4);
  },
);

const DOOR = { name: 'door', center: [6.5, 0, 3], size: [1, 1, 2] };
const anyPoint = (random) => [nextFloat(random) * 12, 0, nextFloat(random) * 6];

function play(crowd, random) {
  const ids = listAgents(crowd);
  const id = ids[nextInt(random, Math.max(1, ids.length))];
  const action = nextInt(random, 24);
  if (ids.length < 7)
    addAgent(crowd, {
      position: anyPoint(random),
      radius: 0.2 + nextFloat(random) / 2,
      goal: [10, 0, 3],
    });
  else if (action === 0) removeAgent(crowd, id);
  else if (action === 1) setAgentGoal(crowd, id, anyPoint(random));
  else if (action === 2) setAgentGoal(crowd, id, null);
  stepCrowd(crowd, 1 / 20);
}

describeSaveContract({
  name: 'crowd',
  tag: 'CRWD',
  create: (seed) =>
    createCrowd({
      ground: seed % 2 ? GROUNDS.grid(twoRooms(2, 6)) : GROUNDS.mesh(twoRooms(2, 6), [DOOR]),
    }),
  step(crowd, random) {
    const { ground } = crowd;
    if (nextInt(random, 12) === 0) {
      const open = nextInt(random, 3) > 0;
      if (ground.areas?.length) setOpen(ground, ground.areas[0].name, open);
      if (ground.width)
        setBlocked(ground, nextInt(random, ground.width), nextInt(random, ground.height), !open);
    }
    play(crowd, random);
  },
  steps: 80,
  save: saveCrowd,
  load: loadCrowd,
  held: (crowd) => [crowd.ground],
  fixtures: new URL('../fixtures/', import.meta.url),
  nestsOtherFormats: true,
  fuzzRuns: 150,
});

const emptyCrowd = () => createCrowd({ ground: createGrid({ width: 12, height: 6 }) });

describeSaveContract({
  name: 'agents',
  tag: 'AGNT',
  create: emptyCrowd,
  step: play,
  steps: 40,
  fuzzRuns: 150,
  save: saveAgents,
  load: (bytes, into = emptyCrowd()) => loadAgents(bytes, into),
  fixtures: new URL('../fixtures/', import.meta.url),
});
