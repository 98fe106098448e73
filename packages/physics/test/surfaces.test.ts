// How a body moves over triangles: walls, slopes, stairs and creases, at any heading and far from the origin.
import {
  addBox,
  createBody,
  createLevel,
  createTerrain,
  createTuning,
  overlapBox,
  stepBody,
  stepCharacter,
} from '@hillock/physics';
import { describe, expect, test } from 'vitest';
import {
  createDice,
  createScene,
  cuboid,
  DEGREE,
  dot,
  extrude,
  floor,
  plus,
  quad,
  turn,
  yawOf,
} from './shapes';
import { DT, RUNS, sides } from './stage';

const size = [0.6, 1.8, 0.6];
const FAR = [3900, 1000, -3900];
const PLACES = (RUNS > 1 ? [0, 10, 45, 77, 180, 233] : [0, 233]).map((degrees, i) => ({
  degrees,
  yaw: degrees * DEGREE,
  origin: i % 2 ? FAR : [0, 0, 0],
}));

/** Drops a body at `start`, and lets it come to rest. */
function stand(scene, start, tuning) {
  const body = createBody({ position: scene.place(start), size });
  for (let i = 0; i < 90 && !body.grounded; i++) stepBody(scene.level, body, DT, tuning);
  expect(body.grounded).toBe(true);
  return body;
}

/** Walks at 5 m/s. Returns the worst shortfall of any step in metres, and how many were in the air. */
function pace(scene, body, heading, steps, tuning) {
  const { moveX, moveZ } = scene.input(...heading);
  body.velocity = [moveX * 5, 0, moveZ * 5];
  let [error, airborne] = [0, 0];
  for (let i = 0; i < steps; i++) {
    const expected = plus(body.position, [moveX, 0, moveZ], 5 * DT);
    stepCharacter(scene.level, body, { moveX, moveZ }, DT, tuning);
    error = Math.max(
      error,
      Math.hypot(body.position[0] - expected[0], body.position[2] - expected[2]),
    );
    if (!body.grounded) airborne++;
  }
  return { error, airborne };
}

const slopeOf = (degrees, length = 30, cuts = 1) =>
  Array.from({ length: cuts + 1 }, (_, i) => [
    (length * i) / cuts,
    ((length * i) / cuts) * Math.tan(degrees * DEGREE),
  ]);

describe.each(PLACES)('turned by $degrees° at $origin', (place) => {
  test.each([5, 40])(
    'a wall is slid along at the speed that the input asks for (friction %i)',
    (friction) => {
      const scene = createScene(
        [
          ...floor(),
          ...extrude(
            [
              [1, 0],
              [1, 1],
              [1, 3],
            ],
            40,
            57,
          ),
        ],
        place,
      );
      for (const degrees of [5, 45, 80]) {
        const tuning = createTuning({ friction });
        const body = stand(scene, [0.4, 0.1, -20]);
        const input = scene.input(Math.sin(degrees * DEGREE), Math.cos(degrees * DEGREE));
        for (let i = 0; i < 90; i++) stepCharacter(scene.level, body, input, DT, tuning);
        const from = scene.at(body)[2];
        for (let i = 0; i < 120; i++) stepCharacter(scene.level, body, input, DT, tuning);
        expect((scene.at(body)[2] - from) / 2).toBeCloseTo(5 * Math.cos(degrees * DEGREE), 1.5);
        expect(body.grounded).toBe(true);
      }
    },
  );

  test.each([5, 30, 44.9])(
    'a slope of %f° is walked at full pace in any direction, and rested on',
    (degrees) => {
      const scene = createScene(extrude(slopeOf(degrees, 30, 11), 15, 9), place);
      const body = stand(scene, [15, 15 * Math.tan(degrees * DEGREE) + 1, 0]);
      for (const stepHeight of [0.5, 0]) {
        for (let heading = 0; heading < 360; heading += 40) {
          const way = [Math.cos(heading * DEGREE), Math.sin(heading * DEGREE)];
          const { error, airborne } = pace(scene, body, way, 30, createTuning({ stepHeight }));
          expect([error < 1e-6, airborne]).toEqual([true, 0]);
        }
      }
      body.velocity = [0, 0, 0];
      const rest = [...body.position];
      for (let i = 0; i < 60; i++) stepCharacter(scene.level, body, {}, DT);
      expect(body.position).toEqual(rest);
    },
  );

  test('the crest and the foot of a hill are crossed on the ground, with no step', () => {
    const scene = createScene(
      extrude([
        [-9, 0],
        [0, 0],
        [2, 1.9],
        [4, 0],
        [6, 1.9],
        [9, 1.9],
      ]),
      place,
    );
    const body = stand(scene, [-2, 0.1, 0]);
    for (const way of [1, -1]) {
      const { error, airborne } = pace(
        scene,
        body,
        [way * 0.96, 0.28],
        120,
        createTuning({ stepHeight: 0 }),
      );
      expect([error < 1e-6, airborne]).toEqual([true, 0]);
    }
  });

  test.each([
    [
      'plain',
      (x, y) => [
        [x, y],
        [x, y + 0.2],
      ],
    ],
    [
      'tall',
      (x, y) => [
        [x, y],
        [x, y + 0.49],
      ],
    ],
    [
      'leaning',
      (x, y) => [
        [x, y],
        [x + 0.1, y + 0.25],
      ],
    ],
    [
      'overhung',
      (x, y) => [
        [x, y],
        [x, y + 0.15],
        [x - 0.04, y + 0.15],
        [x - 0.04, y + 0.2],
      ],
    ],
    [
      'rounded',
      (x, y) => [
        [x, y],
        [x + 0.01, y + 0.12],
        [x + 0.04, y + 0.18],
        [x + 0.1, y + 0.21],
      ],
    ],
  ])('%s stairs are walked up and down with no loss of pace', (_, riser) => {
    const points = [[-20, 0]];
    for (let i = 0; i < 10; i++) points.push(...riser(i * 0.35, points.at(-1)[1]));
    const top = points.at(-1)[1];
    const scene = createScene(extrude([...points, [20, top]]), place);
    for (const degrees of [0, 35, 70]) {
      const body = stand(scene, [-1.5, 0.1, -8]);
      const way = [Math.cos(degrees * DEGREE), Math.sin(degrees * DEGREE)];
      for (const sign of [1, -1]) {
        const { error, airborne } = pace(
          scene,
          body,
          way.map((part) => part * sign),
          75 / way[0],
        );
        expect([error < 0.005, airborne]).toEqual([true, 0]);
        expect(scene.at(body)[1]).toBeCloseTo(sign > 0 ? top : 0, 3);
      }
    }
  });

  test.each([0, 0.1])(
    'stairs are walked while pressing on a wall beside them that leans by %f',
    (lean) => {
      const points = Array.from({ length: 20 }, (_, i) => [(i >> 1) * 0.3, ((i + 1) >> 1) * 0.2]);
      const wall = quad(
        [-20, -1, 1 - lean],
        [20, -1, 1 - lean],
        [20, 9, 1 + 9 * lean],
        [-20, 9, 1 + 9 * lean],
      );
      const scene = createScene([...extrude([[-20, 0], ...points, [20, 2]]), ...wall], place);
      const body = stand(scene, [-2, 0.1, 0.5]);
      for (const sign of [1, -1]) {
        for (let i = 0; i < 160 - 30 * sign; i++) {
          stepCharacter(scene.level, body, scene.input(sign * 0.8, 0.6), DT);
          expect(body.grounded).toBe(true);
        }
        expect(scene.at(body)[1]).toBeCloseTo(sign > 0 ? 2 : 0, 3);
      }
    },
  );

  test('a creeping body gets up a step', () => {
    const scene = createScene(
      extrude([
        [-9, 0],
        [0, 0],
        [0, 0.3],
        [9, 0.3],
      ]),
      place,
    );
    const body = stand(scene, [-0.45, 0.1, 0]);
    for (let i = 0; i < 600; i++) stepCharacter(scene.level, body, scene.input(0.005), DT);
    expect(scene.at(body)[1]).toBeCloseTo(0.3, 3);
  });

  test.each([46, 56, 80])(
    'a slope of %i° is never climbed, and is slid down whatever the friction',
    (degrees) => {
      const length = 20 / Math.tan(degrees * DEGREE);
      const scene = createScene(
        extrude([[-30, 0], ...slopeOf(degrees, length, 37)], 40, 23),
        place,
      );
      const tuning = createTuning({ friction: 40, acceleration: 100 });
      for (const [jump, across] of [
        [false, 0],
        [false, 0.7],
        [true, 0],
        [true, 0.7],
      ]) {
        const body = stand(scene, [-1, 0.1, -15]);
        let highest = 0;
        for (let i = 0; i < 200; i++) {
          stepCharacter(scene.level, body, { ...scene.input(0.7, across), jump }, DT, tuning);
          highest = Math.max(highest, scene.at(body)[1]);
        }
        expect(highest).toBeLessThan(jump ? 2.51 : 0.01);
      }
      for (const push of [0, 1]) {
        const body = createBody({ position: scene.place([length / 2 - 0.45, 10, 0]), size });
        let steps = 0;
        for (; !body.grounded && steps < 600; steps++)
          stepCharacter(scene.level, body, scene.input(push), DT, tuning);
        // With no friction at all, 10 m take 1 / sin(slope) seconds.
        expect(steps * DT).toBeLessThan(1.15 / Math.sin(degrees * DEGREE));
        expect(scene.at(body)[1]).toBeCloseTo(0, 2);
      }
    },
  );

  test.each([0, 0.3])('a crease that climbs by %f is walked along and jumped out of', (climb) => {
    const valley = extrude(
      [
        [-2, 4],
        [-1, 2],
        [0, 0],
        [3, 4],
      ],
      20,
      7,
    ).map((each) => each.map(([x, y, z]) => [x, y + z * climb, z]));
    const scene = createScene(valley, place);
    const body = stand(scene, [0.3, 3, 0]);
    for (const way of [1, -1]) {
      const { error, airborne } = pace(scene, body, [0, way], 100);
      expect([error < 0.005, airborne]).toEqual([true, 0]);
    }
    const height = body.position[1];
    for (let i = 0; i < 20; i++) stepCharacter(scene.level, body, { jump: i === 0 }, DT);
    expect(body.position[1] - height).toBeGreaterThan(2);
  });

  test('a crease that is itself too steep is slid down', () => {
    const gully = extrude(
      [
        [-2, 4],
        [0, 0],
        [2, 4],
      ],
      20,
    ).map((each) => each.map(([x, y, z]) => [x, y + z * 1.5, z]));
    const scene = createScene(gully, place);
    const body = createBody({ position: scene.place([0, 3, 0]), size });
    const tuning = createTuning({ friction: 40 });
    for (let i = 0; i < 90; i++)
      stepCharacter(scene.level, body, { ...scene.input(0, 1), jump: true }, DT, tuning);
    expect(scene.at(body)[1]).toBeLessThan(-8);
  });

  test('a body rests at the bottom of a pit, and can jump', () => {
    const rim = [0, 1, 2].map((i) => turn([3, 6, 0], i * 120 * DEGREE));
    const scene = createScene(
      rim.map((point, i) => [[0, 0, 0], point, rim[(i + 1) % 3]]),
      place,
    );
    const body = stand(scene, [0.2, 5, 0.1]);
    stepCharacter(scene.level, body, { jump: true }, DT);
    expect(body.velocity[1]).toBeGreaterThan(9);
  });

  test.each([1, 2, 3])('lips and cracks of 1 mm cost nothing, with no step (seed %i)', (seed) => {
    const { pick } = createDice(seed);
    const tiles = Array.from({ length: 30 }, (_, i) => [
      ...cuboid([0, pick(0, 0.001) - 0.5, i], [6, 1, pick(1, 0.999)]),
      ...cuboid([1.5 - pick(0, 0.001), 1, i], [1, 4, pick(1, 0.999)]),
    ]);
    const scene = createScene(tiles.flat(), place);
    const tuning = createTuning({ stepHeight: 0 });
    const body = stand(scene, [0.55, 0.1, 0], tuning);
    const press = [0.02, 0.5, 0.9][seed - 1];
    const along = Math.sqrt(1 - press * press);
    for (let i = 0; i < 280; i++) {
      const from = scene.at(body)[2];
      stepCharacter(scene.level, body, scene.input(press, along), DT, tuning);
      expect(body.grounded).toBe(true);
      if (i > 60) expect(Math.abs((scene.at(body)[2] - from) / DT - 5 * along)).toBeLessThan(0.1);
    }
  });

  test('a lip in a wall is no ledge to land or jump on', () => {
    const courses = Array.from({ length: 30 }, (_, i) =>
      cuboid([1.5 - (i % 2) * 0.001, i * 0.3, 0], [1, 0.3, 9]),
    );
    const scene = createScene([...floor(), ...courses.flat()], place);
    const body = stand(scene, [0, 0.1, 0]);
    for (let i = 0; i < 240; i++) {
      stepCharacter(scene.level, body, { ...scene.input(1), jump: true }, DT);
      expect(scene.at(body)[1]).toBeLessThan(body.grounded ? 0.01 : 2.51);
      if (i === 90) expect(scene.at(body)[1]).toBeGreaterThan(2.4);
    }
  });

  test('a body stands on the very edge of a slope without sliding off', () => {
    const scene = createScene(extrude(slopeOf(30, 6), 1), place);
    const body = stand(scene, [3, 3, 1.29]);
    const rest = [...body.position];
    for (let i = 0; i < 60; i++) stepCharacter(scene.level, body, {}, DT);
    expect([body.position, body.grounded]).toEqual([rest, true]);
  });

  test('a ramp is stepped onto from the side, and a thin kerb is stepped over', () => {
    const ramp = extrude(slopeOf(20, 6), 1);
    const scene = createScene(
      [...floor(), ...ramp, ...quad([-9, 0, 4], [9, 0, 4], [9, 0.3, 4], [-9, 0.3, 4])],
      place,
    );
    const { error, airborne } = pace(scene, stand(scene, [0.6, 0.1, -3]), [0, 1], 120);
    expect([error < 0.005, airborne]).toEqual([true, 0]);
  });

  test('a corner of any angle stops a body dead', () => {
    for (const half of [15, 45, 75]) {
      const ends = [1, -1].map((side) => turn([-9, 0, 0], side * half * DEGREE));
      const walls = ends.flatMap((end) => quad([0, 0, 0], end, end.with(1, 3), [0, 3, 0]));
      const scene = createScene([...floor(), ...walls], place);
      const body = stand(scene, [-4, 0.1, 0.1]);
      for (let i = 0; i < 400; i++) stepCharacter(scene.level, body, scene.input(1, 0.05), DT);
      const rest = [...body.position];
      for (let i = 0; i < 20; i++) {
        stepCharacter(scene.level, body, scene.input(1, 0.05), DT);
        expect(Math.hypot(...plus(body.position, rest, -1))).toBeLessThan(1e-6);
      }
    }
  });
});

test.each([1, 2, 3, 4])('a flush wall of 32-bit boxes catches nothing (seed %i)', (seed) => {
  const { between } = createDice(seed);
  for (let run = 0; run < 15; run++) {
    const [x, z, tile] = [between(-4000, 4000), between(-4000, 4000), between(0.3, 2)];
    const level = createLevel();
    for (let i = 0; i < 30; i++) {
      const depth = between(0.2, 3);
      addBox(level, {
        center: Float32Array.of(x + i * tile, 1, z + depth / 2),
        size: Float32Array.of(tile, 4, depth),
      });
      addBox(level, {
        center: Float32Array.of(x + i * tile, 70 - depth / 2, z),
        size: Float32Array.of(tile, depth, 9),
      });
    }
    const tuning = createTuning({ stepHeight: 0, gravity: run % 2 ? 20 : 0 });
    const body = createBody({
      position: [x, run % 2 ? 70 : 0, z - 0.301],
      size,
      velocity: [4, 0, 0],
    });
    for (let i = 0; i < 100; i++) {
      body.velocity[2] = 1;
      stepBody(level, body, DT, tuning);
      expect(body.velocity[0]).toBe(4);
    }
  }
});

test.each([1, -1])('spiral stairs are walked round a pillar, way %i', (way) => {
  const STEP = 15 * DEGREE;
  const at = (radius, i, y) => turn([radius, y, 0], i * STEP);
  const steps = Array.from({ length: 60 }, (_, i) => [
    ...quad(
      at(0.4, i, i * 0.18),
      at(3, i, i * 0.18),
      at(3, i + 1, i * 0.18),
      at(0.4, i + 1, i * 0.18),
    ),
    ...quad(
      at(0.4, i, i * 0.18),
      at(3, i, i * 0.18),
      at(3, i, i * 0.18 - 0.18),
      at(0.4, i, i * 0.18 - 0.18),
    ),
    ...(i < 24
      ? [0.4, 3].flatMap((r) =>
          quad(at(r, i, -1), at(r, i + 1, -1), at(r, i + 1, 15), at(r, i, 15)),
        )
      : []),
  ]);
  const scene = createScene(steps.flat(), { origin: FAR });
  const tuning = createTuning({ acceleration: 100, friction: 100 });
  // Round the middle, then pressed against the pillar, then against the outer wall.
  for (const radius of [1.7, 0.5, 3]) {
    const first = way > 0 ? 4 : 54;
    const body = stand(scene, at(1.7, first + 0.5, first * 0.18 + 0.5));
    let steps = 0;
    for (; Math.abs(scene.at(body)[1] - first * 0.18) < 8 && steps < 900; steps++) {
      const [x, , z] = scene.at(body);
      const outwards = Math.max(Math.min(radius - Math.hypot(x, z), 0.4), -0.4);
      const before = [...body.position];
      stepCharacter(
        scene.level,
        body,
        scene.input(z * way * 9 + x * outwards * 9, z * outwards * 9 - x * way * 9),
        DT,
        tuning,
      );
      expect(body.grounded).toBe(true);
      const speed = Math.hypot(body.position[0] - before[0], body.position[2] - before[2]) / DT;
      if (steps > 10) expect(speed).toBeGreaterThan(radius === 1.7 ? 4.9 : 3);
    }
    expect(steps).toBeLessThan(900);
  }
});

test('an export with every kind of flaw is walked like a clean one', () => {
  const { between, pick } = createDice(1);
  const height = (x) => x * 0.3;
  const point = (x, z) => [x, height(x), z];
  const triangles = Array.from({ length: 20 }, (_, x) => {
    // Each strip is cut in its own places, which leaves T-junctions.
    const cuts = [-9, ...[0, 1, 2].map(() => between(-3, 3)).sort((a, b) => a - b), 9];
    const strip = cuts
      .slice(1)
      .flatMap((z, i) =>
        quad(point(x, cuts[i]), point(x, z), point(x + 1, z), point(x + 1, cuts[i])),
      );
    const needle = [point(x, -9), point(x, 9), plus(point(x, 0), [0, 1e-6, 1e-7])];
    const noArea = [point(x, 0), point(x, 0), [x, 9, 0]];
    return [...strip.map((each) => pick(each, each.toReversed())), strip[0], needle, noArea];
  }).flat();
  for (const place of PLACES) {
    const scene = createScene(triangles, place);
    const body = stand(scene, [1, 1, 0]);
    for (const way of [1, -1]) {
      const { error, airborne } = pace(scene, body, [way, 0], 200, createTuning({ stepHeight: 0 }));
      expect([error < 1e-6, airborne]).toEqual([true, 0]);
    }
  }
});

test('rolling terrain is walked at full pace, and never entered', () => {
  const heights = Array.from(
    { length: 81 * 61 },
    (_, i) => Math.sin((i % 81) / 3) * 0.7 + Math.cos(Math.floor(i / 81) / 2) * 0.5,
  );
  const level = createLevel({
    scenery: [{ mesh: createTerrain({ heights, columns: 81, rows: 61, cellSize: 0.5 }) }],
  });
  const scene = { level, place: (point) => point, input: (moveX, moveZ) => ({ moveX, moveZ }) };
  const body = stand(scene, [18, 2, 6]);
  for (let heading = 0; heading < 360; heading += 30) {
    const { error, airborne } = pace(
      scene,
      body,
      [Math.cos(heading * DEGREE), Math.sin(heading * DEGREE)],
      50,
    );
    expect([error < 1e-6, airborne, overlapBox(level, body)]).toEqual([true, 0, []]);
  }
});

test('rough ground that is steep everywhere is never climbed', () => {
  const { between } = createDice(2);
  const heights = Array.from({ length: 41 * 41 }, (_, i) => (i % 41) * 1.6 + between(-0.2, 0.2));
  const terrain = createTerrain({ heights, columns: 41, rows: 41, cellSize: 0.8 });
  const level = createLevel({
    scenery: [{ mesh: terrain }, { center: [0, -0.5, 16], size: [40, 1, 40] }],
  });
  for (let z = 8; z < 24; z += 2) {
    const body = createBody({ position: [-1, 0, z], size });
    for (let i = 0; i < 300; i++) {
      stepCharacter(level, body, { moveX: 1, moveZ: Math.sin(i / 30), jump: true }, DT);
      expect(body.position[1]).toBeLessThan(3.1);
    }
  }
});

describe('rotated boxes', () => {
  test.each([5, 40])('a box at 45° is slid along at 3.54 m/s (friction %i)', (friction) => {
    const level = createLevel({ scenery: [{ center: [0, -0.5, 0], size: [99, 1, 99] }] });
    const wall = addBox(level, {
      center: [2, 1, 0],
      size: [1, 4, 90],
      rotation: yawOf(45 * DEGREE),
    });
    const body = createBody({ size });
    for (let i = 0; i < 120; i++)
      stepCharacter(level, body, { moveX: 1 }, DT, createTuning({ friction }));
    expect(dot(body.velocity, [Math.SQRT1_2, 0, Math.SQRT1_2])).toBeCloseTo(5 * Math.SQRT1_2, 9);
    expect(body.contacts.map(({ box }) => box)).toContain(wall);
  });

  test.each([
    ['a turned ramp', { center: [0, 1, 0], size: [6, 2, 4], ramp: '+x', rotation: yawOf(0.6) }],
    [
      'a turned platform ramp',
      { center: [0, 1, 0], size: [6, 2, 4], ramp: '+x', rotation: yawOf(0.6), kind: 'platform' },
    ],
  ])('%s is walked up at full pace', (_, ramp) => {
    const level = createLevel({ scenery: [{ center: [0, -0.5, 0], size: [99, 1, 99] }, ramp] });
    const scene = { ...createScene([], { yaw: 0.6 }), level };
    const body = stand(scene, [-5, 0.1, 0]);
    const { error, airborne } = pace(scene, body, [1, 0], 95, createTuning({ stepHeight: 0 }));
    expect([error < 1e-6, airborne, sides(body)]).toEqual([true, 0, ['ground']]);
    expect(body.position[1]).toBeCloseTo(2, 9);
  });

  test.each([
    [30, true],
    [56, false],
  ])('a plank that is tilted by %i° is stood on: %s', (degrees, holds) => {
    const rotation = [0, 0, Math.sin((degrees * DEGREE) / 2), Math.cos((degrees * DEGREE) / 2)];
    const level = createLevel({ scenery: [{ center: [0, 0, 0], size: [40, 0.2, 4], rotation }] });
    const body = createBody({ position: [0, 1, 0], size });
    for (let i = 0; i < 60; i++) stepCharacter(level, body, {}, DT, createTuning({ friction: 40 }));
    expect([body.grounded, body.position[1] > 0, body.position[1] < -4]).toEqual([
      holds,
      holds,
      !holds,
    ]);
  });
});
