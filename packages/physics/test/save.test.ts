import { readFileSync } from 'node:fs';
import { checksum, createRandom, defineFormat, nextFloat, nextInt } from '@hillock/core';
import {
  addBox,
  addMesh,
  addProjectile,
  bodyFormat,
  createBody,
  createLevel,
  createProjectiles,
  createTerrain,
  createTuning,
  fire,
  getBox,
  levelFormat,
  listBoxes,
  loadBody,
  loadLevel,
  loadLevelChanges,
  loadProjectiles,
  projectilesFormat,
  raycast,
  removeBox,
  saveBody,
  saveLevel,
  saveLevelChanges,
  saveProjectiles,
  separateBodies,
  setBox,
  setBoxSpin,
  setBoxVelocity,
  stepCharacter,
  stepLevel,
  stepProjectiles,
} from '@hillock/physics';
import { describeSaveContract } from '@hillock/test-kit/save-contract';
import { expect, test } from 'vitest';
import { DT } from './stage';

const shared = { fixtures: new URL('fixtures/', import.meta.url), steps: 40, fuzzRuns: 150 };
const tuning = createTuning({ airJumps: 1, coyoteTime: 0.1, jumpBuffer: 0.1, jumpCut: 0.5 });
const spread = (random, span) => [0, 1, 2].map(() => (nextFloat(random) - 0.5) * span);
const floor = { center: [0, -1, 0], size: [99, 2, 99] };

function randomBox(random) {
  const kind = ['solid', 'platform', 'sensor'][nextInt(random, 3)];
  const ramp = [null, null, '+x', '-z'][nextInt(random, 4)];
  return { center: spread(random, 6), size: spread(random, 2).map((part) => part + 2), kind, ramp };
}

const mound = (height) =>
  createTerrain({ heights: [0, 0, 0, 0, height, 0, 0, 0, 0], columns: 3, rows: 3 });

function createPlace(seed) {
  const random = createRandom(seed);
  const level = createLevel({
    scenery: seed % 2 ? [floor, { mesh: mound(0.5) }] : [floor, randomBox(random)],
  });
  addMesh(level, { mesh: mound(seed / 10), scale: [2, 1, -2], grip: 0.5, conveyor: [1, 0, 0] });
  for (let i = 0; i < 5 + seed; i++) addBox(level, randomBox(random));
  return level;
}

function editLevel(level, random) {
  const ids = listBoxes(level).filter((id) => !getBox(level, id).fixed);
  const id = ids[nextInt(random, ids.length || 1)];
  const edit = nextInt(random, 12);
  if (edit === 0 || !id) addBox(level, randomBox(random));
  else if (edit === 5) setBoxSpin(level, id, nextInt(random, 3) - 1);
  else if (edit < 3 && getBox(level, id).mesh) setBox(level, id, { position: spread(random, 4) });
  else if (edit === 1) removeBox(level, id);
  else if (edit === 2) setBox(level, id, randomBox(random));
  else if (edit < 5) setBoxVelocity(level, id, edit === 3 ? spread(random, 8) : [0, 0, 0]);
  stepLevel(level, DT);
}

function control(level, body, random) {
  const [moveX, press, moveZ] = spread(random, 2);
  stepCharacter(
    level,
    body,
    { moveX, moveZ, jump: press > 0.9, jumpHeld: press > -0.5, drop: press < -0.9 },
    DT,
    tuning,
  );
}

const place = createPlace(7);

describeSaveContract({
  ...shared,
  name: 'level',
  tag: 'LEVL',
  create: createPlace,
  step: editLevel,
  save: saveLevel,
  load: loadLevel,
});

describeSaveContract({
  ...shared,
  name: 'body',
  tag: 'BODY',
  create: (seed) => createBody({ position: [0, seed, 0], size: [1, seed, 1], mass: seed }),
  step: (body, random) => control(place, body, random),
  save: saveBody,
  load: loadBody,
  held: (body) => [body.position, body.velocity, body.size, body.contacts, body.sensors],
});

describeSaveContract({
  ...shared,
  name: 'projectiles',
  tag: 'SHOT',
  create: (seed) => createProjectiles({ capacity: 5 * seed }),
  step(pool, random) {
    addProjectile(pool, {
      position: spread(random, 12),
      velocity: spread(random, 40),
      gravity: 5,
      lifetime: nextFloat(random),
    });
    stepProjectiles(place, pool, [], DT);
  },
  save: saveProjectiles,
  load: loadProjectiles,
  held: (pool) => [pool.list],
});

const gameFormat = defineFormat({
  tag: 'GAME',
  version: 1,
  fields: {
    level: levelFormat,
    bodies: { list: bodyFormat, maxLength: 8 },
    shots: projectilesFormat,
  },
});

function createGame(seed) {
  const bodies = [0, 1, 2, 3].map((i) => createBody({ position: [i / 3, i * seed, 0] }));
  return { level: createPlace(seed), bodies, shots: createProjectiles({ capacity: 4 }) };
}

function stepGame({ level, bodies, shots }, random) {
  editLevel(level, random);
  for (const body of bodies) control(level, body, random);
  separateBodies(level, bodies, tuning);
  if (bodies[0])
    fire(
      shots,
      { body: bodies[0], yaw: nextFloat(random) * 6, pitch: 0, gun: { lifetime: 0.3 } },
      0,
    );
  stepProjectiles(level, shots, bodies, DT);
}

describeSaveContract({
  ...shared,
  name: 'game',
  nestsOtherFormats: true,
  tag: 'GAME',
  create: createGame,
  step: stepGame,
  save: gameFormat.save,
  load: gameFormat.load,
});

// A change to this number changes what players' replays do, and needs a changeset that says so.
test('a long game ends on the same bits', () => {
  const game = createGame(1);
  const random = createRandom('pinned');
  for (let i = 0; i < 2000; i++) stepGame(game, random);
  expect(checksum(gameFormat.save(game))).toMatchInlineSnapshot(`1989229083`);
});

test('changes are saved without the scenery, and load only over the same scenery', () => {
  const scenery = Array.from({ length: 500 }, (_, i) => ({ center: [i, -9, 0], size: [1, 1, 1] }));
  const level = createLevel({ scenery });
  const door = addBox(level, { center: [5, 0, 0], size: [2, 2, 2] });
  const bytes = saveLevelChanges(level);
  expect(bytes.length).toBeLessThan(100);
  removeBox(level, door);
  for (const into of [level, createLevel({ scenery })]) {
    expect(raycast(loadLevelChanges(bytes, into), [0, 0, 0], [1, 0, 0], 9)).toMatchObject({
      box: door,
      distance: 4,
    });
  }
  const other = createLevel({ scenery: scenery.with(7, floor) });
  expect(() => loadLevelChanges(bytes, other)).toThrow(
    expect.objectContaining({ name: 'FormatError', code: 'wrong-scenery' }),
  );
  expect(listBoxes(other)).toHaveLength(500);
});

test('changes that were saved as version 1 load over the same scenery', () => {
  const bytes = readFileSync(new URL('level-changes.v1.bin', shared.fixtures));
  const level = loadLevelChanges(
    bytes,
    createLevel({ scenery: [{ center: [0, -1, 0], size: [9, 2, 9], ramp: '+x' }] }),
  );
  expect(getBox(level, listBoxes(level)[1])).toMatchObject({
    center: [2, 2, 3],
    kind: 'platform',
    velocity: [2, 0, 0],
  });
});
