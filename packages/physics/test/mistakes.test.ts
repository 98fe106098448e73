// What the package hands out means the same when it is handed back, and a slip is never ignored.
import {
  addBox,
  addMesh,
  addProjectile,
  applyAcceleration,
  applyFriction,
  castBox,
  createBody,
  createLevel,
  createMesh,
  createProjectiles,
  createTuning,
  drainEvents,
  getBox,
  getLevelGeometry,
  listBoxes,
  overlapBox,
  overlaps,
  platformerTuning,
  raycast,
  saveBody,
  saveLevel,
  setBox,
  setBoxSpin,
  setBoxVelocity,
  stepCharacter,
  stepLevel,
  stepProjectiles,
  sweepBox,
} from '@hillock/physics';
import { describe, expect, test } from 'vitest';
import { floor, meshOf, yawOf } from './shapes';
import { DT } from './stage';

const throughJson = (value) => JSON.parse(JSON.stringify(value));
const cube = { center: [0, 0, 0], size: [2, 2, 2] };

describe.each([
  ['box', addBox, { ...cube, ramp: '+x', rotation: yawOf(1), grip: 0.5 }, throughJson],
  ['mesh', addMesh, { mesh: meshOf(floor()), scale: 2, conveyor: [1, 0, 0] }, (got) => got],
])('a moving %s', (_, add, options, copy) => {
  function createMoving() {
    const level = createLevel();
    const id = add(level, options);
    setBoxVelocity(level, id, [1, 2, 3]);
    setBoxSpin(level, id, -0.5);
    return { level, id, got: copy(getBox(level, id)) };
  }

  test('goes on moving in the level that it is handed to', () => {
    const { level, got } = createMoving();
    const other = createLevel();
    add(other, got);
    for (const each of [level, other]) stepLevel(each, 1);
    expect(saveLevel(other)).toEqual(saveLevel(level));
  });

  test('takes a velocity and a spin from setBox, and keeps them otherwise', () => {
    const { level, id, got } = createMoving();
    setBox(level, id, { layers: 2 });
    expect(getBox(level, id)).toMatchObject({ velocity: [1, 2, 3], spin: -0.5 });
    setBox(level, id, { ...got, velocity: [0, 0, 0], spin: 2 });
    expect(getBox(level, id)).toMatchObject({ velocity: [0, 0, 0], spin: 2 });
    setBox(level, id, got);
    setBox(level, id, { velocity: null });
    expect(getBox(level, id)).toMatchObject({ velocity: [0, 0, 0], spin: -0.5 });
  });

  test('is refused as scenery', () => {
    const { got } = createMoving();
    expect(() => createLevel({ scenery: [{ ...got, spin: 0 }] })).toThrow(/velocity/);
    expect(() => createLevel({ scenery: [{ ...got, velocity: [0, 0, 0] }] })).toThrow(/spin/);
  });

  test('is neither added nor changed by a bad velocity or spin', () => {
    const { level, id, got } = createMoving();
    const before = saveLevel(level);
    expect(() => add(level, { ...got, velocity: [0, NaN, 0] })).toThrow(/velocity\[1\]/);
    expect(() => add(level, { ...options, angularVelocity: 1 })).toThrow(/"spin"/);
    expect(() => setBox(level, id, { layers: 4, spin: '1' })).toThrow(TypeError);
    expect(saveLevel(level)).toEqual(before);
  });
});

describe('a ramp from getBox', () => {
  const overFoot = { center: [-0.75, 0.75, 0], size: [0.5, 0.5, 0.5] };
  const level = createLevel({ scenery: [{ ...cube, ramp: '+x' }, overFoot] });
  const ids = listBoxes(level);
  const ramp = getBox(level, ids[0]);

  test('is a wedge to an upright box', () => {
    expect([overlaps(ramp, overFoot), overlaps(overFoot, ramp)]).toEqual([false, false]);
    expect(sweepBox(overFoot, [0, -2, 0], ramp).time).toBeCloseTo(0.5, 9);
  });

  test('is its whole box wherever else it is the shape', () => {
    expect(overlapBox(level, ramp)).toEqual(ids);
    const hit = castBox(level, { ...ramp, center: [5, 1.75, 0] }, [-1, 0, 0], 9);
    expect(hit.distance).toBeCloseTo(3, 9);
    expect(sweepBox({ ...ramp, center: [3.5, 0, 0] }, [-6, 0, 0], overFoot).time).toBe(0.5);
    for (const other of [{ ramp: '+x' }, { rotation: yawOf(1) }]) {
      const shape = { ...overFoot, ...other };
      expect([overlaps(ramp, shape), overlaps(shape, ramp)]).toEqual([true, true]);
    }
  });
});

test.each([[1.5], [[0, 1, 0]], [yawOf(1)]])('a body shape is upright at the yaw %j', (rotation) => {
  const hero = { position: [1.6, 0, 0], size: [1, 1, 1], rotation };
  expect(overlaps(hero, cube)).toBe(false);
  expect(castBox(createLevel({ scenery: [cube] }), hero, [-1, 0, 0], 1).distance).toBeCloseTo(
    0.1,
    9,
  );
});

test('a shot in flight is handed back with the time that it has left', () => {
  const [level, pool, other] = [createLevel(), createProjectiles(), createProjectiles()];
  addProjectile(pool, {
    position: [0, 0, 0],
    velocity: [1, 0, 0],
    lifetime: 1,
    gravity: 2,
    owner: 3,
  });
  stepProjectiles(level, pool, [], 0.25);
  expect(pool.list[0].lifetime).toBe(0.75);
  addProjectile(other, throughJson(pool.list[0]));
  for (const each of [pool, other]) stepProjectiles(level, each, [], 1);
  const events = drainEvents(pool);
  expect([events.length, drainEvents(other)]).toEqual([1, events]);
});

test("a body, a tuning and a level's geometry are handed back", () => {
  const body = createBody({
    position: [1, 2, 3],
    velocity: [4, 5, 0],
    mass: 2,
    mask: 6,
    plane: 'xy',
  });
  expect(saveBody(createBody(body))).toEqual(saveBody(body));
  expect(createTuning(throughJson(platformerTuning))).toEqual(platformerTuning);
  const mesh = createMesh(getLevelGeometry(createLevel({ scenery: [cube] })));
  expect(raycast(createLevel({ scenery: [{ mesh }] }), [0, 5, 0], [0, -1, 0], 9).distance).toBe(4);
});

describe.each([
  ['stepCharacter', (body, input) => stepCharacter(createLevel(), body, input, DT)],
  ['applyAcceleration', (body, input) => applyAcceleration(body, input, DT)],
  ['applyFriction', (body, input) => applyFriction(body, input, DT)],
])('%s', (_, use) => {
  test("takes a moveY beside moveZ for the game's own", () => {
    const [flier, walker] = [createBody(), createBody()];
    use(flier, { moveX: 1, moveY: 1, moveZ: 0 });
    use(walker, { moveX: 1 });
    expect(saveBody(flier)).toEqual(saveBody(walker));
  });

  test.each([
    ['movex', 'moveX'],
    ['moveY', 'moveZ'],
    ['jumping', 'jump'],
    ['jump_held', 'jumpHeld'],
  ])('refuses %s for %s, after inputs with fields of their own too', (slip, key) => {
    const body = createBody();
    use(body, { moveX: 1, fire: true, yaw: 2 });
    const before = saveBody(body);
    expect(() => use(body, { moveX: 1, [slip]: 1, yaw: 2 })).toThrow(new RegExp(`${slip}.*${key}`));
    expect(saveBody(body)).toEqual(before);
  });
});
