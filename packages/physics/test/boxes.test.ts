import {
  createTuning,
  removeBox,
  setBox,
  setBoxVelocity,
  stepBody,
  stepLevel,
} from '@hillock/physics';
import { describe, expect, test } from 'vitest';
import { createStage, DT, rounded, sides } from './stage';

const platform = { kind: 'platform' };

describe.each([0, 10_000])('%i m from the origin', (origin) => {
  test.each([DT, 0.3])('stairs are walked up and down without leaving them (dt %f)', (dt) => {
    const stage = createStage({ origin });
    for (let i = 0; i < 6; i++) stage.box([6, 0.2 + i * 0.4, 0], [8 - i * 0.8, 0.4, 4]);
    const body = stage.body();
    let highest = 0;
    const each = () => {
      expect(sides(body)).not.toContain('wall');
      expect(body.grounded).toBe(true);
      highest = Math.max(highest, body.position[1]);
    };
    stage.play(body, { moveX: 1 }, 3 / dt, { dt, each });
    expect(rounded([highest, body.position[1]])).toEqual([2.4, 0]);
  });

  test.each([
    ['a ledge of stepHeight', [[0.25, 0.5]], true],
    ['a higher ledge', [[0.255, 0.51]], false],
    [
      'two low boxes that make a high one',
      [
        [0.15, 0.3],
        [0.45, 0.3],
      ],
      false,
    ],
    [
      'a ledge with just enough headroom',
      [
        [0.15, 0.3],
        [1.8, 1],
      ],
      true,
    ],
    [
      'a ledge with too little',
      [
        [0.15, 0.3],
        [1.79, 1],
      ],
      false,
    ],
  ])('%s', (_, layers, climbs) => {
    const stage = createStage({ origin });
    for (const [y, height] of layers) stage.box([7, y, 0], [10, height, 4]);
    const body = stage.body();
    stage.play(body, { moveX: 1 }, 60);
    expect(stage.at(body)[0] > 1.6).toBe(climbs);
    expect(body.position[1] > 0).toBe(climbs);
  });

  test.each([
    ['x', DT, 0.5, 'solid'],
    ['z', DT, 0, 'solid'],
    ['x', 0.3, 0, 'solid'],
    ['z', 1 / 240, 0.5, 'platform'],
  ])(
    'ramps along %s are crossed at full speed (dt %f, step %f, %s)',
    (way, dt, stepHeight, kind) => {
      const stage = createStage({ origin });
      const turn = ([a, y, b]) => (way === 'x' ? [a, y, b] : [b, y, a]);
      stage.box(turn([2.55, 0.55, 0]), turn([1.1, 1.1, 4]), { ramp: `+${way}`, kind });
      stage.box(turn([3.65, 1.65, 0]), turn([1.1, 1.1, 4]), { ramp: `+${way}`, kind });
      stage.box(turn([5.2, 1.1, 0]), turn([2, 2.2, 4]), { kind });
      stage.box(turn([8.2, 1.1, 0]), turn([4, 2.2, 4]), { ramp: `-${way}`, kind });
      const body = stage.body([0, 0, 0], { velocity: turn([5, 0, 0]) });
      const tuning = createTuning({ stepHeight });
      for (let i = 1; i <= 3 / dt; i++) {
        stepBody(stage.level, body, dt, tuning);
        const along = 5 * i * dt;
        const height = Math.max(0, Math.min(along - 1.5, 2.2, (10.7 - along) * 0.55));
        expect(rounded(stage.at(body))).toEqual(rounded(turn([along, height, 0])));
        expect(body.grounded).toBe(true);
      }
    },
  );

  describe.each(['solid', 'platform'])('a %s lift', (kind) => {
    test.each([[[0, 3, 0]], [[0, -3, 0]], [[3, 0, 0]], [[-40, 90, 7]]])(
      'carries at %j and back',
      (velocity) => {
        const stage = createStage({ origin, floor: false });
        const lift = stage.box([0, -0.15, 0], [2, 0.3, 2], { kind });
        const body = stage.body([0.3, 0, 0]);
        for (let i = 0; i < 600; i++) {
          if (i === 0) setBoxVelocity(stage.level, lift, velocity);
          stepLevel(stage.level, DT);
          // The turn comes between the level's step and the body's.
          const sign = Math.floor((i + 1) / 50) % 2 ? -1 : 1;
          setBoxVelocity(
            stage.level,
            lift,
            velocity.map((part) => part * sign),
          );
          stepBody(stage.level, body, DT);
          expect(body.grounded).toBe(true);
        }
        expect(rounded(stage.at(body))).toEqual([0.3, 0, 0]);
      },
    );
  });

  test.each([
    [
      'sideways',
      [
        [
          [0, 2, 0],
          [4, 4, 4],
        ],
      ],
      [1.7, 1, 0],
      [2.5, 1, 0],
    ],
    [
      'from a corner',
      [
        [
          [2, 5, 0],
          [1, 10, 20],
        ],
      ],
      [1.1, -0.1, 0],
      [1, 0, 0],
    ],
    [
      'not down through a platform',
      [
        [
          [0, 6.9, 0],
          [4, 2, 9],
        ],
        [[0, 4.9, 0], [20, 0.2, 20], platform],
      ],
      [0.1, 5, 0],
      [2.5, 5, 0],
    ],
    [
      'not through a thin wall',
      [
        [
          [0, 5, 0],
          [4, 10, 20],
        ],
        [
          [2.1, 5, 0],
          [0.01, 10, 20],
        ],
      ],
      [1.4, 0, 0],
      [-2.5, 0, 0],
    ],
  ])('a body inside a solid leaves %s', (_, boxes, start, end) => {
    const stage = createStage({ origin });
    for (const box of boxes) stage.box(...box);
    const body = stage.body(start);
    stepBody(stage.level, body, DT, createTuning({ gravity: 0 }));
    expect(rounded(stage.at(body))).toEqual(end);
    expect(body.velocity).toEqual([0, 0, 0]);
  });
});

test('a body buried in a block of tiles comes out at the nearest face', () => {
  const stage = createStage({ floor: false });
  for (let i = 0; i < 729; i++)
    stage.box([i % 9, Math.floor(i / 9) % 9, Math.floor(i / 81)], [1, 1, 1]);
  const body = stage.body([4, 4, 2.2]);
  stepBody(stage.level, body, DT, createTuning({ gravity: 0 }));
  expect(body.position).toEqual([4, 4, -1]);
});

test('a steep ramp is a wall to walk into and a slide to land on', () => {
  const stage = createStage();
  stage.box([3, 2, 0], [2, 4, 4], { ramp: '+x' });
  const walker = stage.body();
  stage.play(walker, { moveX: 1 }, 120, { each: () => expect(walker.position[1]).toBe(0) });
  expect([rounded(walker.position), sides(walker)]).toEqual([
    [1.5, 0, 0],
    ['ground', 'wall'],
  ]);
  const faller = stage.body([3, 4, 0]);
  stage.play(faller, { moveX: 1 }, 180);
  expect(rounded(faller.position)).toEqual([1.5, 0, 0]);
  stage.play(walker, { moveX: 1 }, 35, { tuning: createTuning({ maxSlope: 1.2 }) });
  expect(walker.position[1]).toBe(4);
});

test('a body wedged between steep ramps can jump out', () => {
  const stage = createStage({ floor: false });
  stage.box([1, 2, 0], [2, 4, 4], { ramp: '+x' });
  stage.box([-1, 2, 0], [2, 4, 4], { ramp: '-x' });
  const body = stage.body([0.2, 3, 0]);
  stage.play(body, {}, 120);
  expect(body.position[1]).toBeCloseTo(1, 3);
  stage.play(body, { jump: true }, 1);
  expect(body.velocity[1]).toBeGreaterThan(9);
});

test('a body rests on a ramp, and a ceiling over one stops it', () => {
  const stage = createStage();
  stage.box([4, 1, 0], [4, 2, 4], { ramp: '+x' });
  stage.box([4, 2.5, 0], [9, 1, 4]);
  const body = stage.body([2.5, 0.9, 0]);
  stage.play(body, {}, 60);
  expect(rounded(body.position)).toEqual([2.5, 0.5, 0]);
  expect(rounded(body.contacts[0].normal)).toEqual(rounded([-1 / 5 ** 0.5, 2 / 5 ** 0.5, 0]));
  stage.play(body, { moveX: 1 }, 60);
  expect(rounded(body.position)).toEqual([3.5, 1, 0]);
});

test('a long frame does not carry a walker over a gap', () => {
  const stage = createStage({ floor: false });
  for (const x of [0, 5]) stage.box([x, -5, 0], [2, 10, 2]);
  const body = stage.body([0, 0, 0], { velocity: [5, 0, 0] });
  stepBody(stage.level, body, 1);
  expect(body.position[0]).toBe(3.5);
  expect(body.position[1]).toBeLessThan(-4);
});

test.each([
  [0.19, -1, true],
  [0.21, -1, false],
  [0.1, 1, false],
])('feet %f under a platform at %f m/s land on it: %s', (under, speed, lands) => {
  const stage = createStage();
  stage.box([0, 2.75, 0], [4, 0.5, 4], platform);
  const body = stage.body([0, 3 - under, 0], { velocity: [0, speed, 0] });
  stepBody(stage.level, body, DT);
  expect([body.grounded, body.position[1] === 3]).toEqual([lands, lands]);
});

test('a walker passes through the side of a low platform', () => {
  const stage = createStage();
  stage.box([3, 0.05, 0], [2, 0.1, 4], platform);
  const body = stage.body();
  stage.play(body, { moveX: 1 }, 90, { each: () => expect(body.position[1]).toBe(0) });
  expect(body.position[0]).toBeGreaterThan(6);
});

test.each([0, -3, 3])('drop goes through one platform moving at %i m/s, and no solid', (speed) => {
  const stage = createStage();
  setBoxVelocity(stage.level, stage.box([0, 20, 0], [4, 0.2, 4], platform), [0, speed, 0]);
  stage.box([0, 1.9, 0], [4, 0.2, 4], platform);
  const body = stage.body([0, 20.1, 0]);
  stage.play(body, { drop: true }, 1);
  stage.play(body, {}, 100);
  expect(body.position[1]).toBe(2);
  stage.play(body, { drop: true }, 100);
  expect([body.position[1], body.grounded]).toEqual([0, true]);
});

test.each([3, 1000])('a thin wall at %i m/s pushes a body ahead of it', (speed) => {
  const stage = createStage();
  setBoxVelocity(stage.level, stage.box([-0.605, 2, 0], [0.01, 4, 4]), [speed, 0, 0]);
  const body = stage.body();
  stage.play(body, {}, 6);
  expect(rounded(body.position)).toEqual(rounded([speed / 10 - 0.1, 0, 0]));
  expect([sides(body), body.crushed]).toEqual([['ground', 'wall'], false]);
});

test('a press crushes a body, holds it, and lets it go', () => {
  const stage = createStage();
  const press = stage.box([0, 2.05, 0], [4, 1, 4]);
  setBoxVelocity(stage.level, press, [0, -1, 0]);
  const body = stage.body();
  stage.play(body, {}, 30);
  expect(body.crushed).toBe(false);
  stage.play(body, {}, 30);
  expect([body.crushed, body.position]).toEqual([true, [0, 0, 0]]);
  setBoxVelocity(stage.level, press, [0, 1, 0]);
  stage.play(body, {}, 40);
  expect([body.crushed, body.position]).toEqual([false, [0, 0, 0]]);
});

test.each(['solid', 'platform'])('a %s lift that meets a ceiling', (kind) => {
  const stage = createStage({ floor: false });
  stage.box([0, 2.5, 0], [9, 1, 9]);
  setBoxVelocity(stage.level, stage.box([0, -0.5, 0], [4, 1, 4], { kind }), [0, 2, 0]);
  const body = stage.body();
  stage.play(body, {}, 45, { each: () => expect(body.position[1]).toBeLessThanOrEqual(1) });
  expect(body.crushed).toBe(kind === 'solid');
});

test('a box that is set somewhere else carries nothing', () => {
  const stage = createStage();
  const body = stage.body();
  stage.play(body, {}, 1);
  setBox(stage.level, stage.floor, { center: [5, -0.5, 0] });
  stage.play(body, {}, 1);
  expect(body.position).toEqual([0, 0, 0]);
});

test('a body meets only the layers in its mask', () => {
  const stage = createStage();
  stage.box([2, 2, 0], [1, 4, 4], { layers: 2 ** 31 });
  const body = stage.body();
  stage.play(body, { moveX: 1 }, 60);
  expect(body.position[0]).toBe(1);
  body.mask = 1;
  stage.play(body, { moveX: 1 }, 60);
  expect(body.position[0]).toBeGreaterThan(4);
});

test('sensors report entering, staying and leaving, at any speed', () => {
  const stage = createStage();
  const thin = stage.box([5, 1, 0], [0.01, 2, 2], { kind: 'sensor' });
  const wide = stage.box([20, 1, 0], [10, 2, 2], { kind: 'sensor' });
  const body = stage.body([0, 0, 0], { velocity: [1200, 0, 0] });
  const report = () => {
    stepBody(stage.level, body, DT);
    return [body.entered, body.sensors, body.exited];
  };
  expect(report()).toEqual([[thin, wide], [wide], [thin]]);
  body.velocity[0] = 0;
  expect(report()).toEqual([[], [wide], []]);
  removeBox(stage.level, wide);
  expect(report()).toEqual([[], [], [wide]]);
});
