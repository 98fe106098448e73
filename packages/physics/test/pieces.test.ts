// Meshes that move or hold from above, spinning pieces, the ways out of a mesh, and the parts of 2D games.
import {
  addBox,
  addMesh,
  boxesFromTiles,
  createBody,
  createLevel,
  createMesh,
  createTuning,
  getBox,
  loadBody,
  loadLevel,
  moveBody,
  overlapBox,
  raycast,
  saveBody,
  saveLevel,
  separateBodies,
  setBox,
  setBoxSpin,
  setBoxVelocity,
  stepBody,
  stepCharacter,
  stepLevel,
  teleportBody,
} from '@hillock/physics';
import { describe, expect, test } from 'vitest';
import { cuboid, DEGREE, extrude, floor, meshOf, plus, quad, turn, yawOf } from './shapes';
import { createStage, DT, rounded, sides } from './stage';

const size = [0.6, 1.8, 0.6];
const still = createTuning({ gravity: 0 });
const SHAPES = {
  box: (level, center, size, more) => addBox(level, { center, size, ...more }),
  mesh: (level, position, size, more) =>
    addMesh(level, { mesh: meshOf(cuboid([0, 0, 0], [1, 1, 1])), position, scale: size, ...more }),
};

describe.each(Object.keys(SHAPES))('a %s', (shape) => {
  const add = SHAPES[shape];

  test.each(['solid', 'platform'])(
    'that is a spinning, sliding %s carries and turns its rider',
    (kind) => {
      const stage = createStage({ floor: false });
      const disc = add(stage.level, [0, -0.25, 0], [8, 0.5, 8], { kind });
      setBoxSpin(stage.level, disc, 1.5);
      setBoxVelocity(stage.level, disc, [1, -2, 0]);
      const body = stage.body([3, 0, 0], { size });
      let yaw = 0;
      const each = () => {
        yaw += body.turned;
        expect(body.grounded).toBe(true);
      };
      stage.play(body, {}, 120, { each });
      expect(rounded([yaw, ...body.position])).toEqual(
        rounded([3, ...plus(turn([3, 0, 0], 3), [2, -4, 0])]),
      );
      expect(rounded(getBox(stage.level, disc).rotation)).toEqual(rounded(yawOf(3)));
    },
  );

  test('that is tilted and spins keeps its rider', () => {
    const stage = createStage({ floor: false });
    const disc = add(stage.level, [0, 0, 0], [8, 0.5, 8], { rotation: [0.2, 0, 0, 1] });
    const body = stage.body([2, 1, 0], { size });
    stage.play(body, {}, 40);
    setBoxSpin(stage.level, disc, -4);
    stage.play(body, {}, 200, {
      each: () => expect([body.grounded, body.crushed]).toEqual([true, false]),
    });
    expect(Math.hypot(body.position[0], body.position[2])).toBeCloseTo(2, 3);
  });

  test.each([1, 12])(
    'that sweeps round at %i rad/s pushes a body and never passes through it',
    (spin) => {
      const stage = createStage();
      const blade = add(stage.level, [0, 1, 0], [12, 2, 0.02]);
      setBoxSpin(stage.level, blade, spin);
      const body = stage.body([2, 0, -1], { size });
      const each = (i) => {
        const [x, , z] = turn(body.position, -spin * (i + 1) * DT);
        if (Math.hypot(x, z) < 5.5) expect(z).toBeLessThan(-0.29);
        expect([overlapBox(stage.level, body), body.crushed]).toEqual([[], false]);
      };
      stage.play(body, {}, 100, { each });
      expect(Math.hypot(body.position[0] - 2, body.position[2] + 1)).toBeGreaterThan(1);
    },
  );

  test('that swings shut crushes a body', () => {
    const stage = createStage();
    stage.box([0, 1, -1.5], [20, 4, 1]);
    stage.box([3.5, 1, 0], [1, 4, 20]);
    setBoxSpin(stage.level, add(stage.level, [0, 1, 0], [12, 2, 0.2]), 0.3);
    const body = stage.body([2.6, 0, -0.6], { size });
    stage.play(body, {}, 45);
    expect([body.crushed, body.position[2] >= -0.7]).toEqual([true, true]);
  });

  test.each([3, 1000])('that is a thin wall at %i m/s pushes a body ahead of it', (speed) => {
    const stage = createStage();
    setBoxVelocity(stage.level, add(stage.level, [-0.605, 2, 0], [0.01, 4, 4]), [speed, 0, 0]);
    const body = stage.body();
    stage.play(body, {}, 6);
    expect(rounded(body.position)).toEqual(rounded([speed / 10 - 0.1, 0, 0]));
  });

  test('that comes down crushes a body, and lets it go', () => {
    const stage = createStage();
    const press = add(stage.level, [0, 2.05, 0], [4, 1, 4]);
    const body = stage.body();
    for (const [speed, crushed] of [
      [-1, true],
      [1, false],
    ]) {
      setBoxVelocity(stage.level, press, [0, speed, 0]);
      stage.play(body, {}, 60);
      expect([body.crushed, body.position]).toEqual([crushed, [0, 0, 0]]);
    }
  });

  describe.each([
    ['rises', [0, 3, 0], 0],
    ['sinks and slides', [4, -3, 1], 0],
    ['spins', [0, 1, 0], 2],
  ])('that %s keeps a rider that is', (_, velocity, spin) => {
    test.each([2, 17, 200])('stepped once in %i ticks, through saves', (ticks) => {
      let level = createLevel();
      const lift = add(level, [0, -0.1, 0], [3, 0.2, 3], { kind: 'platform' });
      let body = createBody({ position: [1, 0, 0], size });
      stepBody(level, body, DT);
      setBoxVelocity(level, lift, velocity);
      setBoxSpin(level, lift, spin);
      for (let round = 1; round <= 3; round++) {
        for (let i = 0; i < ticks; i++) stepLevel(level, DT);
        [level, body] = [loadLevel(saveLevel(level)), loadBody(saveBody(body))];
        stepBody(level, body, DT);
        const time = round * ticks * DT;
        expect(rounded(body.position)).toEqual(
          rounded(plus(turn([1, 0, 0], spin * time), velocity, time)),
        );
        expect([body.grounded, rounded([body.turned])]).toEqual([
          true,
          rounded([spin * ticks * DT]),
        ]);
      }
    });
  });

  test('that stopped while its rider was not stepped still has it', () => {
    const stage = createStage({ floor: false });
    const lift = add(stage.level, [0, -0.1, 0], [3, 0.2, 3]);
    const body = stage.body();
    stage.play(body, {}, 1);
    for (const speed of [3, 0, 0]) {
      setBoxVelocity(stage.level, lift, [0, speed, 0]);
      stepLevel(stage.level, 1);
    }
    stage.play(body, {}, 1);
    expect(rounded(body.position)).toEqual([0, 3, 0]);
  });

  test('that is a platform is jumped up through, stood on and dropped through', () => {
    const stage = createStage();
    add(stage.level, [0, 1.95, 0], [4, 0.1, 4], { kind: 'platform', rotation: yawOf(1) });
    const body = stage.body([0, 0, 0], { size });
    for (const [input, height] of [
      [{ jump: true }, 2],
      [{ drop: true }, 0],
    ]) {
      stage.play(body, input, 1);
      stage.play(body, {}, 80);
      expect([rounded(body.position), body.grounded]).toEqual([[0, height, 0], true]);
    }
  });

  test('with little grip is slow to start and stop on', () => {
    const stage = createStage({ floor: false });
    add(stage.level, [0, -0.5, 0], [99, 1, 99], { grip: 0.1 });
    const body = stage.body();
    stage.play(body, { moveX: 1 }, 60);
    expect(body.velocity[0]).toBeCloseTo(2, 9);
    stage.play(body, {}, 60);
    expect(body.velocity[0]).toBeCloseTo(1.5, 9);
  });

  test('that is a conveyor carries what stands on it, and stays put', () => {
    const stage = createStage({ floor: false });
    const belt = add(stage.level, [0, -0.5, 0], [99, 1, 99], { conveyor: [2, 0, -1] });
    const [stepped, moved] = [stage.body(), stage.body()];
    stage.play(stepped, {}, 60, { each: () => moveBody(stage.level, moved, [0, 0, 0]) });
    for (const body of [stepped, moved])
      expect([rounded(body.position), body.velocity]).toEqual([
        [2, 0, -1],
        [0, 0, 0],
      ]);
    expect(getBox(stage.level, belt).bounds.center).toEqual([0, -0.5, 0]);
  });
});

test('a rider walks about inside a moving, turning room', () => {
  const stage = createStage({ floor: false });
  const room = addMesh(stage.level, { mesh: meshOf(cuboid([0, 2, 0], [6, 4, 6])) });
  setBoxVelocity(stage.level, room, [30, 5, 0]);
  setBoxSpin(stage.level, room, 1);
  const body = stage.body([0, 0, 0], { size });
  const each = (i) => {
    const [x, y, z] = turn(plus(body.position, [30, 5, 0], -(i + 1) * DT), -(i + 1) * DT);
    expect([Math.max(Math.abs(x), Math.abs(z)) < 2.701, rounded([y]), body.crushed]).toEqual([
      true,
      [0],
      false,
    ]);
  };
  stage.play(body, { moveX: 1 }, 400, { each });
});

test('a rider that was left behind is not taken through a wall, or after a piece that was set elsewhere', () => {
  const stage = createStage({ floor: false });
  stage.box([3, 3, 0], [0.01, 5, 9]);
  const lift = stage.box([0, -0.5, 0], [2, 1, 2]);
  const [walled, left] = [stage.body(), stage.body()];
  for (const body of [walled, left]) stage.play(body, {}, 1);
  setBoxVelocity(stage.level, lift, [5, 0, 0]);
  for (let i = 0; i < 4; i++) stepLevel(stage.level, 0.5);
  stepBody(stage.level, walled, DT, still);
  setBox(stage.level, lift, { center: [0, 50, 0] });
  stepBody(stage.level, left, DT, still);
  expect([walled, left].map((body) => rounded(body.position))).toEqual([
    [2.495, 0, 0],
    [0, 0, 0],
  ]);
});

test('a sloping platform is walked up from its foot, passed from under it and dropped through', () => {
  const stage = createStage();
  addMesh(stage.level, {
    mesh: meshOf(
      extrude(
        [
          [0, 0],
          [3, 1.5],
          [6, 3],
        ],
        3,
        4,
      ),
    ),
    kind: 'platform',
    rotation: yawOf(0.2),
  });
  const [climber, passer] = [stage.body([-1, 0, 0], { size }), stage.body([7, 0, -1], { size })];
  stage.play(climber, { moveX: 1 }, 60, { each: () => expect(climber.grounded).toBe(true) });
  expect(climber.position[1]).toBeGreaterThan(1.5);
  climber.velocity = [0, 0, 0];
  stage.play(climber, { drop: true }, 1);
  stage.play(climber, {}, 60);
  stage.play(passer, { moveX: -1 }, 120);
  expect([climber.position[1], passer.position[1], passer.position[0] < -1]).toEqual([0, 0, true]);
});

describe('a body that starts across triangles leaves', () => {
  const wall = quad([0, -9, -9], [0, 9, -9], [0, 9, 9], [0, -9, 9]);
  const slant = wall.map((each) => each.map((point) => turn(point, 45 * DEGREE)));
  test.each([
    ['a floor upwards', floor(), [0, -0.3, 0], [0, 0, 0]],
    ['a floor upwards, even when down is shorter', floor(), [0, -1.7, 0], [0, 0, 0]],
    ['an upper storey upwards', [...floor(), ...floor(-5)], [0, -1.2, 0], [0, 0, 0]],
    ['a ceiling downwards', [...floor(4), ...floor()], [0, 2.4, 0], [0, 2.2, 0]],
    [
      'a slope straight up',
      extrude(
        [
          [-8, -4],
          [8, 4],
        ],
        9,
        30,
      ),
      [0, -0.5, 0],
      [0, 0.15, 0],
    ],
    ['a wall by its nearer side', [...floor(), ...wall], [-0.1, 0, 0], [-0.3, 0, 0]],
    ['a slanting wall at right angles', [...floor(), ...slant], [0.1, 0, 0], [0.35, 0, -0.25]],
    ['a corner both ways', [...floor(), ...wall], [0.2, -0.1, 0], [0.3, 0, 0]],
  ])('%s', (_, triangles, position, end) => {
    const body = createBody({ position, size });
    moveBody(createLevel({ scenery: [{ mesh: meshOf(triangles) }] }), body, [0, 0, 0]);
    expect(rounded(body.position)).toEqual(end);
  });
});

describe('2D games', () => {
  const groundOf = (depth, rows) =>
    createLevel({
      scenery: Array.from({ length: 12 * rows }, (_, i) => ({
        center: [(i % 12) + 0.5, -Math.floor(i / 12) - 0.5, 0],
        size: [1, 1, depth],
      })),
    });

  describe.each([
    ['with a great depth', 1000, null],
    ['with a plane', 1, 'xy'],
  ])('%s', (_, depth, plane) => {
    test.each([
      [2, 6.5],
      [3, 6.5],
      [9, 6.5],
      [3, 0.5],
    ])('a hero 2 m down in %i rows of tiles, at x = %f, ends on the surface', (rows, x) => {
      const level = groundOf(depth, rows);
      const hero = createBody({ position: [x, -2, 0], size: [0.5, 0.9, depth], plane });
      stepCharacter(level, hero, {}, DT);
      expect([hero.position, hero.grounded]).toEqual([[x, 0, 0], true]);
    });
  });

  test('a hero with a great depth runs up a slope of tiles to a wall', () => {
    const scenery = boxesFromTiles(['......#', '../####', '#######'], {
      '#': {},
      '/': { ramp: '+x' },
    });
    const level = createLevel({
      scenery: scenery.map((box) => ({ ...box, size: [box.size[0], box.size[1], 1000] })),
    });
    const hero = createBody({ position: [0.5, 1, 0], size: [0.5, 0.9, 1000] });
    for (let tick = 0; tick < 120; tick++) stepCharacter(level, hero, { moveX: 1 }, DT);
    expect(hero.position).toEqual([5.75, 2, 0]);
  });

  test('a unit under a new building leaves sideways, and counts as grounded', () => {
    const level = createLevel({ scenery: [{ center: [0, 0.5, 0], size: [6, 1, 6] }] });
    const unit = createBody({ position: [1, 0, 0], plane: 'xz' });
    stepCharacter(level, unit, { jump: true }, DT);
    expect([unit.position, unit.velocity, unit.grounded]).toEqual([[3.5, 0, 0], [0, 0, 0], true]);
  });

  test.each([
    ['xy', 2],
    ['xz', 1],
  ])('nothing moves a body off the plane %s', (plane, axis) => {
    const stage = createStage();
    stage.box([3, 1, 0], [1, 3, 9], { rotation: [0.2, 0.3, 0.1, 1] });
    setBoxVelocity(stage.level, stage.box([0, -0.4, 0], [2, 0.8, 2]), [0, 0.2, 0.3]);
    const bodies = [0, 0.1].map((x) => stage.body([x, 0, 0], { plane, velocity: [0, 3, 3] }));
    for (let i = 0; i < 120; i++) {
      stepLevel(stage.level, DT);
      for (const body of bodies)
        stepCharacter(stage.level, body, { moveX: 1, moveZ: 0.3, jump: true }, DT);
      separateBodies(stage.level, bodies);
      expect(bodies.map((body) => body.position[axis])).toEqual([0, 0]);
    }
    expect(Math.max(...bodies.map((body) => body.position[0]))).toBeGreaterThan(1);
  });

  test('a ladder blocks nothing, holds at its top, and is found only when asked for', () => {
    const stage = createStage();
    const ladder = stage.box([0, 1, 0], [1, 2, 1], { kind: 'ladder' });
    const body = stage.body([-2, 0, 0], { velocity: [2, 0, 0] });
    for (let i = 0; i < 60; i++) stepBody(stage.level, body, DT);
    expect([
      overlapBox(stage.level, body),
      overlapBox(stage.level, body, { ladders: true }),
    ]).toEqual([[], [ladder]]);
    expect(raycast(stage.level, [-2, 1, 0], [1, 0, 0], 9)).toBeNull();
    body.velocity[0] = 0;
    for (const [input, height] of [
      [{ jump: true }, 2],
      [{ drop: true }, 0],
    ]) {
      stage.play(body, input, 1);
      stage.play(body, {}, 80);
      expect([body.position[1], sides(body)]).toEqual([height, ['ground']]);
    }
  });
});

test('a rotated sensor reports only what is in it', () => {
  const stage = createStage();
  const sensor = stage.box([0, 1, 0], [10, 2, 0.1], {
    kind: 'sensor',
    rotation: yawOf(45 * DEGREE),
  });
  const bodies = [stage.body([2, 0, -2]), stage.body([2, 0, 2])];
  for (const body of bodies) stage.play(body, {}, 1);
  expect(bodies.map((body) => body.sensors)).toEqual([[sensor], []]);
});

test('a body is pushed by another as far as a wall of triangles, and no further', () => {
  const stage = createStage();
  addMesh(stage.level, {
    mesh: meshOf(quad([0.5, 0, -9], [0.5, 9, -9], [0.5, 9, 9], [0.5, 0, 9])),
  });
  const bodies = [stage.body([-0.6, 0, 0]), stage.body([-0.1, 0, 0])];
  separateBodies(stage.level, bodies);
  expect(bodies.map((body) => rounded(body.position))).toEqual([
    [-1, 0, 0],
    [0, 0, 0],
  ]);
});

test('on level ground of any shape, what a body remembers of its footing changes no bit', () => {
  const trace = (forgets) => {
    const slab = { center: [0, -0.5, 0], size: [9, 1, 7] };
    const level = createLevel({
      scenery: [
        { ...slab, rotation: [0, 0.3, 0, 1] },
        { ...slab, center: [8, -0.499, 0], kind: 'platform' },
        { center: [-2, 0.001, 1], size: [1, 0.002, 1] },
        { center: [2, 1.9, -1], size: [2, 2, 2], ramp: '-x' },
        { mesh: createMesh({ positions: [-20, -0.3, -20, 30, -0.3, -20, 0, -0.3, 25] }) },
      ],
    });
    const body = createBody({ size: [0.6, 1, 0.6] });
    return Array.from({ length: 2000 }, (_, tick) => {
      const heading = Math.floor(tick / 130) * 2.4;
      stepCharacter(level, body, { moveX: Math.cos(heading), moveZ: Math.sin(heading) }, DT);
      const seen = JSON.stringify([body.position, body.contacts]);
      if (body.position[1] < -1) teleportBody(body, [0, 0, 0]);
      if (forgets) loadBody(saveBody(body), body);
      return seen;
    });
  };
  const remembered = trace(false);
  expect(new Set(remembered.map((seen) => JSON.parse(seen)[1][0]?.box)).size).toBeGreaterThan(3);
  expect(remembered).toEqual(trace(true));
});
