// Making, placing, asking about and saving meshes.
import { defineFormat } from '@hillock/core';
import {
  addBox,
  addMesh,
  addProjectile,
  boxMax,
  boxMin,
  castBox,
  createBody,
  createLevel,
  createMesh,
  createProjectiles,
  createTerrain,
  createTuning,
  drainEvents,
  getBox,
  getLevelGeometry,
  hasBox,
  levelChangesFormat,
  listBoxes,
  loadLevel,
  loadLevelChanges,
  overlapBox,
  overlaps,
  raycast,
  removeBox,
  saveLevel,
  saveLevelChanges,
  setBox,
  setBoxSpin,
  setBoxVelocity,
  stepBody,
  stepCharacter,
  stepLevel,
  stepProjectiles,
  sweepBox,
} from '@hillock/physics';
import { describe, expect, test } from 'vitest';
import {
  centerOf,
  createDice,
  cuboid,
  cutsBox,
  DEGREE,
  dot,
  floor,
  meshOf,
  plus,
  trianglesIn,
  yawOf,
} from './shapes';
import { DT, rounded, seeds } from './stage';

const cube = meshOf(cuboid([0, 0, 0], [1, 1, 1]));
const hills = (seed = 0) =>
  createTerrain({
    heights: Float32Array.from({ length: 900 }, (_, i) => Math.sin(i + seed)),
    columns: 30,
    rows: 30,
    cellSize: 1,
  });
const formatError = (code) => expect.objectContaining({ name: 'FormatError', code });

describe('making a mesh', () => {
  test.each([
    [{ positions: [0, 0, 0, 1, 0, 0, 0, Number.NaN, 1] }, /positions\[7\]/],
    [{ positions: [0, 0, 0, 1, 0, 0, 0, 0, 1], indices: [0, 1, 3] }, /indices\[2\]/],
    [{ positions: [0, 0, 0, 1, 0, 0, 0, 0, 1], indices: [0, 1.5, 2] }, /indices\[1\]/],
    [{ positions: [0, 0, 0, 1, 0, 0] }, /positions.length/],
    [{ positions: [0, 0, 0], indices: [0, 0] }, /indices.length/],
    [{ positions: [0, 0, 0], indices: new Uint8Array(15_000_003) }, /5000000/],
    [{ vertices: [] }, /positions/],
  ])('bad geometry %# is refused by its place', (geometry, place) => {
    expect(() => createMesh(geometry)).toThrow(place);
  });

  test('it is a copy, and keeps all 64 bits', () => {
    const positions = floor(0.1).flat(2);
    const level = createLevel({ scenery: [{ mesh: createMesh({ positions }) }] });
    positions.fill(0);
    expect(raycast(level, [1, 5, 2], [0, -1, 0], 9).point).toEqual([1, 0.1, 2]);
  });

  test('one with no triangles, or with all in one place, is as good as any', () => {
    const heap = meshOf(Array.from({ length: 5000 }, () => floor()[0]));
    const level = loadLevel(
      saveLevel(createLevel({ scenery: [{ mesh: meshOf([]) }, { mesh: heap }] })),
    );
    expect(raycast(level, [-1, 5, 2], [0, -1, 0], 9).distance).toBe(5);
  });

  test('terrain has x by column and z by row', () => {
    const mesh = createTerrain({
      heights: [0, 1, 2, 10, 11, 12],
      columns: 3,
      rows: 2,
      cellSize: 2,
    });
    const level = createLevel({ scenery: [{ mesh }] });
    const hit = raycast(level, [3, 50, 0.5], [0, -1, 0], 99);
    expect([rounded(hit.point), hit.triangle, mesh.triangleCount]).toEqual([[3, 4, 0.5], 2, 4]);
    expect(() => createTerrain({ heights: [0, 1, 2], columns: 2, rows: 2 })).toThrow(/heights/);
    expect(() => createTerrain({ heights: [0, 1, Infinity, 2], columns: 2, rows: 2 })).toThrow(
      /heights\[2\]/,
    );
    expect(() => createTerrain({ heights: [], columns: 5000, rows: 5000 })).toThrow(/5000000/);
  });
});

describe('a placed mesh', () => {
  test('gives its own options and its bounds, which can be handed back', () => {
    const level = createLevel();
    const options = {
      mesh: cube,
      position: [1, 2, 3],
      scale: [2, -4, 6],
      kind: 'platform',
      layers: 6,
    };
    const id = addMesh(level, { ...options, rotation: yawOf(90 * DEGREE) });
    const info = getBox(level, id);
    expect(info).toMatchObject({ ...options, bounds: { center: [1, 2, 3], size: [6, 4, 2] } });
    setBox(level, id, info);
    const copies = [
      getBox(level, addMesh(level, info)),
      getBox(createLevel({ scenery: [info] }), 1),
    ];
    for (const copy of copies) expect({ ...copy, id, fixed: false }).toEqual(getBox(level, id));
    setBox(level, id, { position: [0, 0, 0], rotation: null, scale: 3 });
    expect(getBox(level, id).bounds).toEqual({ center: [0, 0, 0], size: [3, 3, 3] });
  });

  test('refuses what it would have to ignore', () => {
    const level = createLevel();
    const [mesh, box] = [
      addMesh(level, { mesh: cube }),
      addBox(level, { center: [0, 0, 0], size: [1, 1, 1] }),
    ];
    expect(() => setBox(level, mesh, { center: [1, 1, 1] })).toThrow(/position/);
    expect(() => setBox(level, mesh, { ...getBox(level, mesh), center: [2, 2, 2] })).toThrow(
      /position/,
    );
    expect(() => setBox(level, mesh, { ramp: '+x' })).toThrow(/ramp/);
    expect(() => setBox(level, box, { position: [1, 1, 1] })).toThrow(/center/);
    expect(() => setBox(level, box, { mesh: cube })).toThrow(/addMesh/);
    expect(() => addMesh(level, { mesh: cube, kind: 'sensor' })).toThrow(/kind/);
    expect(() => addMesh(level, { mesh: cube, scale: [1, 0, 1] })).toThrow(/scale/);
    expect(() => addMesh(level, { mesh: { positions: [] } })).toThrow(/createMesh/);
    expect(() =>
      addBox(level, { center: [0, 0, 0], size: [1, 1, 1], rotation: [0, 1, 0] }),
    ).toThrow(/rotation/);
    expect(() => addBox(level, { center: [0, 0, 0], size: [1, 1, 1], type: 'sensor' })).toThrow(
      /kind/,
    );
    expect(listBoxes(level)).toEqual([mesh, box]);
  });

  test('a box may have a drawn mesh and other fields hung on it', () => {
    const crate = {
      center: [0, 0, 0],
      size: [1, 1, 1],
      mesh: { isMesh: true },
      color: 'red',
      name: 'crate',
    };
    expect(getBox(createLevel({ scenery: [crate] }), 1).mesh).toBeUndefined();
  });

  test('rays, casts, contacts and shots name the triangle as it was given', () => {
    const tiles = Array.from({ length: 50 }, (_, i) => [
      [(i * 7) % 50, 0, 0],
      [((i * 7) % 50) + 1, 0, 0],
      [(i * 7) % 50, 0, 1],
    ]);
    const level = createLevel();
    const box = addMesh(level, {
      mesh: meshOf([
        [
          [0, 0, 0],
          [0, 0, 0],
          [0, 0, 0],
        ],
        ...tiles,
      ]),
    });
    const body = createBody({ position: [21.2, 1, 0.2], size: [0.1, 0.1, 0.1] });
    const pool = createProjectiles();
    addProjectile(pool, { position: body.position, velocity: [0, -1000, 0] });
    stepProjectiles(level, pool, [], DT);
    const hits = [
      raycast(level, body.position, [0, -1, 0], 9),
      castBox(level, body, [0, -1, 0], 9),
      ...drainEvents(pool),
    ];
    stepBody(level, body, 1);
    expect([...hits, ...body.contacts]).toMatchObject(
      Array(4).fill({ box, triangle: 4, normal: [0, 1, 0] }),
    );
  });

  test('a ray from the feet meets the floor going down, and not going up', () => {
    const level = createLevel({ scenery: [{ mesh: meshOf(floor()) }] });
    expect([-1, 1].map((y) => raycast(level, [1, 0, 2], [0, y, 0], 9)?.distance)).toEqual([
      0,
      undefined,
    ]);
  });

  test('no ray slips through an edge or a corner that triangles share', () => {
    const level = createLevel({
      scenery: [{ mesh: hills(), rotation: yawOf(90 * DEGREE), scale: 0.1 }],
    });
    const { vector } = createDice(1);
    for (const [a, b] of trianglesIn(getLevelGeometry(level)).slice(200, 900)) {
      for (const target of [a, plus(a, plus(b, a, -1), 0.3)]) {
        const way = plus([0, -1, 0], vector(0.1));
        const isInner = [target[0], -target[2]].every((part) => part > 0.05 && part < 2.85);
        if (isInner) expect(raycast(level, plus(target, way, -5), way, 9)).not.toBeNull();
      }
    }
  });
});

describe('functions of plain boxes', () => {
  const plank = { center: [0, 0, 0], size: [10, 1, 0.2], rotation: yawOf(45 * DEGREE) };
  const at = (x, z) => ({ center: [x, 0, z], size: [1, 1, 1] });

  test('honour a rotation', () => {
    expect([
      overlaps(plank, at(3, -3)),
      overlaps(at(3, -3), plank),
      overlaps(plank, at(3, 0)),
    ]).toEqual([true, true, false]);
    expect(rounded([boxMax(plank)[2], boxMin(plank)[0]])).toEqual(
      rounded([5.1 * Math.SQRT1_2, -5.1 * Math.SQRT1_2]),
    );
    const { time, normal, side } = sweepBox(at(4, 0), [-4, 0, 0], plank);
    expect([rounded([time * 4, ...normal]), side]).toEqual([
      rounded([3 - 0.1 * Math.SQRT2, Math.SQRT1_2, 0, Math.SQRT1_2]),
      'wall',
    ]);
  });

  test('or refuse it', () => {
    const level = createLevel({ scenery: [{ mesh: cube }] });
    expect(() => overlaps(plank, plank)).toThrow(/rotation/);
    expect(() => sweepBox(plank, [1, 0, 0], at(0, 0))).toThrow(/rotation/);
    expect(() => castBox(level, plank, [1, 0, 0], 1)).toThrow(/rotation/);
    expect(() => overlapBox(level, plank)).toThrow(/rotation/);
    expect(() => overlaps(getBox(level, 1), at(0, 0))).toThrow(/mesh/);
  });
});

test('a level as triangles is closed, faces outwards and flags its platforms', () => {
  const rotation = [0.1, 0.5, 0.2, 0.7];
  const level = createLevel({
    scenery: [
      { center: [9, 0, 0], size: [1, 2, 3], rotation },
      ...['+x', '-x', '+z', '-z'].map((ramp) => ({
        center: [0, 9, 0],
        size: [2, 2, 5],
        ramp,
        kind: 'platform',
      })),
      { mesh: cube, scale: [-2, 3, 4], rotation, layers: 2 },
      { center: [0, 0, 0], size: [9, 9, 9], kind: 'sensor' },
    ],
  });
  const volumeOf = (filter) =>
    trianglesIn(getLevelGeometry(level, filter)).reduce(
      (sum, [a, b, c]) =>
        sum +
        dot(a, [b[1] * c[2] - b[2] * c[1], b[2] * c[0] - b[0] * c[2], b[0] * c[1] - b[1] * c[0]]) /
          6,
      0,
    );
  expect(rounded([undefined, { platforms: false }, { mask: 2 }].map(volumeOf))).toEqual([
    70, 30, 24,
  ]);
  expect([...getLevelGeometry(level).platforms]).toEqual([
    ...Array(12).fill(0),
    ...Array(32).fill(1),
    ...Array(12).fill(0),
  ]);
});

describe('against slow geometry', () => {
  /** Loose triangles, needles among them, and rotated boxes and ramps. */
  function createClutter({ between, pick, vector }) {
    const rotation = () => [...vector(1), between(-1, 1)];
    const triangle = (center) =>
      [0, 1, 2].map((i) => plus(center, vector(i === 2 ? 2 : pick(2, 2, 0.001))));
    const level = createLevel();
    addMesh(level, {
      mesh: meshOf(Array.from({ length: 30 }, () => triangle(vector(4)))),
      rotation: rotation(),
      scale: [1, -0.8, 1.2],
    });
    for (let i = 0; i < 4; i++) {
      addBox(level, {
        center: vector(4),
        size: plus([2, 2, 2], vector(1.9)),
        rotation: rotation(),
        ramp: pick(null, '+x', '-z'),
      });
    }
    return level;
  }

  test.each(seeds(2))(
    'a cast box stops just as it would first cut a triangle (seed %i)',
    (seed) => {
      const dice = createDice(seed);
      const level = createClutter(dice);
      const triangles = trianglesIn(getLevelGeometry(level));
      let hits = 0;
      for (let run = 0; run < 25; run++) {
        const half = plus([0.4, 0.4, 0.4], dice.vector(0.35));
        const aim = dice.vector(1);
        const way = aim.map((part) => part / Math.hypot(...aim));
        const from = plus(dice.vector(3), way, -16);
        const shapeAt = (distance) => ({
          center: plus(from, way, distance),
          size: half.map((part) => part * 2),
        });
        const cutsAt = (distance) =>
          triangles.some((each) => cutsBox(each, shapeAt(distance).center, half));
        const distance = castBox(level, shapeAt(0), way, 24)?.distance ?? 24;
        for (let clear = distance - 1e-5; clear > 8; clear -= 0.4) {
          expect([cutsAt(clear), overlapBox(level, shapeAt(clear))]).toEqual([false, []]);
        }
        if (distance === 24) continue;
        expect([
          cutsAt(distance + 1e-4),
          overlapBox(level, shapeAt(distance + 1e-4)).length > 0,
        ]).toEqual([true, true]);
        hits++;
      }
      expect(hits).toBeGreaterThan(10);
    },
  );

  test.each(seeds(6))(
    'at any speed and step, a body cuts no triangle and stays in a room of them (seed %i)',
    (seed) => {
      const dice = createDice(seed);
      const { between, pick, vector } = dice;
      const level = createClutter(dice);
      const rotation = seed % 2 ? [0.3, 0.2, 0.1, 1] : null;
      const room = addMesh(level, { mesh: cube, scale: 14, rotation });
      const triangles = trianglesIn(getLevelGeometry(level));
      const body = createBody({ position: vector(2), size: plus([0.8, 1, 0.8], vector(0.6)) });
      const tuning = createTuning({ stepHeight: pick(0, 0.5), maxSlope: pick(0.5, 0.8, 1.3) });
      let input;
      for (let step = 0; step < 150; step++) {
        if (step % 15 === 0)
          input = { moveX: between(-1, 1), moveZ: between(-1, 1), jump: pick(true, false) };
        if (step % 20 === 19) body.velocity = vector(pick(10, 100, 1e5));
        stepCharacter(level, body, input, pick(DT, DT, 1 / 240, 0.1, 2), tuning);
        const [center, half] = [centerOf(body), body.size.map((part) => part / 2 - 0.003)];
        const isNear = (each) =>
          [0, 1, 2].every(
            (axis) =>
              each.some((p) => p[axis] < center[axis] + 1) &&
              each.some((p) => p[axis] > center[axis] - 1),
          );
        expect(triangles.filter((each) => isNear(each) && cutsBox(each, center, half))).toEqual([]);
      }
      for (const id of listBoxes(level)) if (id !== room) removeBox(level, id);
      for (const y of [1, -1]) expect(raycast(level, centerOf(body), [0, y, 0], 99)).not.toBeNull();
    },
  );
});

describe('saves', () => {
  test('a level stores each mesh once, and loads to the same hits', () => {
    const level = createLevel({ scenery: [{ mesh: hills() }] });
    const once = saveLevel(level).length;
    addMesh(level, {
      mesh: hills(),
      position: [0, 5, 0],
      rotation: yawOf(0.1),
      scale: [1, 2, 1],
      grip: 0.5,
    });
    expect(saveLevel(level).length - once).toBeLessThan(200);
    const copy = loadLevel(saveLevel(level));
    expect(raycast(copy, [9, 20, 9], [0.1, -1, 0], 99)).toEqual(
      raycast(level, [9, 20, 9], [0.1, -1, 0], 99),
    );
    expect(saveLevel(copy)).toEqual(saveLevel(level));
  });

  test('changes name a moving mesh, and need a level that has it', () => {
    const level = createLevel();
    const id = addMesh(level, { mesh: hills() });
    setBoxVelocity(level, id, [1, 0, 0]);
    setBoxSpin(level, id, 1);
    stepLevel(level, DT);
    const bytes = saveLevelChanges(level);
    expect(bytes.length).toBeLessThan(300);
    const other = createLevel();
    const stranger = addMesh(other, { mesh: hills(1) });
    const before = saveLevel(other);
    expect(() => loadLevelChanges(bytes, other)).toThrow(formatError('missing-mesh'));
    expect(saveLevel(other)).toEqual(before);
    setBox(other, stranger, { mesh: hills() });
    expect(saveLevel(loadLevelChanges(bytes, other))).toEqual(saveLevel(level));
  });

  test('a missing mesh is found before any part of an outer save is restored', () => {
    const format = defineFormat({
      tag: 'GAME',
      version: 1,
      fields: { score: 'u8', level: levelChangesFormat },
    });
    const level = createLevel();
    addMesh(level, { mesh: cube });
    const into = { score: 1, level: createLevel() };
    expect(() => format.load(format.save({ score: 2, level }), into)).toThrow(
      formatError('missing-mesh'),
    );
    expect(into.score).toBe(1);
  });

  test('a removed mesh is kept for 256 steps, however often they are played again', () => {
    const level = createLevel();
    const id = addMesh(level, { mesh: cube });
    const before = saveLevelChanges(level);
    removeBox(level, id);
    const after = saveLevelChanges(level);
    const play = (steps) => Array.from({ length: steps }, () => stepLevel(level, DT));
    for (let round = 0; round < 3; round++) {
      loadLevelChanges(after, level);
      play(256);
    }
    expect(hasBox(loadLevelChanges(before, level), id)).toBe(true);
    removeBox(level, id);
    play(257);
    expect(() => loadLevelChanges(before, level)).toThrow(formatError('missing-mesh'));
  });

  test('scenery with another mesh is other scenery', () => {
    const [level, same, other] = [0, 0, 1].map((seed) =>
      createLevel({ scenery: [{ mesh: hills(seed) }] }),
    );
    expect(loadLevelChanges(saveLevelChanges(level), same)).toBe(same);
    expect(() => loadLevelChanges(saveLevelChanges(level), other)).toThrow(
      formatError('wrong-scenery'),
    );
  });
});
