import {
  applyAcceleration,
  applyFriction,
  applyGravity,
  applyImpulse,
  applyJump,
  createBody,
  createTuning,
  defaultTuning,
  interpolateBody,
  limitSpeed,
  moveBody,
  removeBox,
  saveBody,
  stepBody,
  stepCharacter,
  teleportBody,
} from '@hillock/physics';
import { describe, expect, test } from 'vitest';
import { createStage, DT, rounded, sides } from './stage';

const speedOf = ({ velocity }) => Math.hypot(velocity[0], velocity[2]);

describe.each([0, 10_000])('%i m from the origin', (origin) => {
  test.each([30, 60, 144, 240])('a jump at %i Hz peaks at 2.5 m and lasts 1 s', (rate) => {
    const stage = createStage({ origin });
    const body = stage.body();
    let [apex, steps] = [0, 0];
    do {
      stepCharacter(stage.level, body, { jump: steps++ === 0 }, 1 / rate);
      apex = Math.max(apex, body.position[1]);
    } while (!body.grounded);
    expect(apex).toBeCloseTo(2.5, 6);
    expect(Math.abs(steps - rate)).toBeLessThanOrEqual(1);
  });

  test.each([
    [{ moveX: 1 }, 5],
    [{ moveX: 1, moveZ: -1 }, 5],
    [{ moveX: 1e300, moveZ: 1e300 }, 5],
    [{ moveZ: 0.5 }, 2.5],
  ])('%o reaches %f m/s', (input, speed) => {
    const stage = createStage({ origin });
    const body = stage.body();
    stage.play(body, input, 60);
    expect(speedOf(body)).toBeCloseTo(speed, 9);
  });

  test('letting go stops in 1 s and 2.5 m', () => {
    const stage = createStage({ origin });
    const body = stage.body([0, 0, 0], { velocity: [5, 0, 0] });
    stage.play(body, {}, 60, { each: () => expect(body.velocity[0]).toBeGreaterThanOrEqual(0) });
    expect(body.velocity).toEqual([0, 0, 0]);
    expect(stage.at(body)[0]).toBeCloseTo(2.5, 6);
  });

  test.each([1, 0.1, 0.3, 0.7])('seams between %f m tiles catch nothing', (tile) => {
    const stage = createStage({ origin, floor: false });
    for (let i = -3; i < 12 / tile; i++) {
      stage.box([i * tile, 0.3 - (i & 1 ? 0.1 : 0.35), 0], [tile, i & 1 ? 0.2 : 0.7, 4]);
      stage.box([i * tile, 1, 0.5 + tile / 2], [tile, 4, tile]);
    }
    const body = stage.body([0, 0.3, 0]);
    const tuning = createTuning({ stepHeight: 0 });
    const each = () => {
      expect([body.grounded, body.velocity[0]]).toEqual([true, 3]);
      body.velocity[2] = 3;
    };
    body.velocity = [3, 0, 3];
    for (let i = 0; i < 200; i++) each(stepBody(stage.level, body, DT, tuning));
    expect(rounded(stage.at(body))).toEqual([10, 0.3, 0]);
  });

  test('1,000 m/s is stopped by a 1 cm wall and a 1 cm platform', () => {
    const stage = createStage({ origin, floor: false });
    const wall = stage.box([5, 0, 0], [0.01, 100, 100]);
    const platform = stage.box([0, -10, 0], [100, 0.01, 100], { kind: 'platform' });
    const body = stage.body([0, 0, 0], { velocity: [1000, -1000, 6] });
    stepBody(stage.level, body, DT);
    expect(rounded(stage.at(body))).toEqual([4.495, -9.995, 0.1]);
    expect(body.velocity).toEqual([0, 0, 6]);
    expect(body.contacts).toEqual([
      { side: 'wall', box: wall, normal: [-1, 0, 0] },
      { side: 'ground', box: platform, normal: [0, 1, 0] },
    ]);
  });

  test.each([DT, 0.3, 1])('a jump passes up through a platform and stands on it (dt %f)', (dt) => {
    const stage = createStage({ origin });
    stage.box([0, 1.75, 0], [4, 0.5, 4], { kind: 'platform' });
    const body = stage.body();
    stage.play(body, { jump: true }, 1, { dt });
    stage.play(body, {}, 90, { dt });
    expect([body.position[1], body.grounded]).toEqual([2, true]);
  });

  test('a body falls on the step after its box is removed', () => {
    const stage = createStage({ origin });
    const body = stage.body();
    stage.play(body, {}, 2);
    removeBox(stage.level, stage.floor);
    stage.play(body, {}, 1);
    expect(body.grounded).toBe(false);
    expect(body.position[1]).toBeCloseTo(-10 * DT * DT, 12);
  });
});

test('a head bump loses only the upward speed', () => {
  const stage = createStage();
  stage.box([0, 1.6, 0], [9, 1, 9]);
  const body = stage.body([0, 0, 0], { velocity: [2, 10, 0] });
  stepBody(stage.level, body, DT);
  expect([sides(body), body.velocity]).toEqual([['ceiling'], [2, 0, 0]]);
});

test.each([{}, { moveX: 1 }, { moveZ: 1 }, { moveX: -0.01 }])(
  'knockback fades under %o',
  (input) => {
    const stage = createStage();
    const body = stage.body([0, 0, 0], { mass: 2 });
    applyImpulse(body, [40, 0, 0]);
    stage.play(body, input, 60);
    expect(speedOf(body)).toBeCloseTo(15, 6);
  },
);

test('air jumps are counted, and restored on landing', () => {
  const stage = createStage();
  const body = stage.body();
  const tuning = createTuning({ airJumps: 1 });
  for (let round = 0; round < 2; round++) {
    const heights = [0, 1, 2].map(() => {
      stage.play(body, { jump: true }, 1, { tuning });
      stage.play(body, {}, 29, { tuning });
      return body.position[1];
    });
    expect(rounded(heights)).toEqual([2.5, 5, 2.5]);
    stage.play(body, {}, 60, { tuning });
  }
});

test.each([
  [0, 0, false],
  [0.1, 5, true],
  [0.1, 6, false],
])('with coyoteTime %f, a jump %i steps after the ledge works: %s', (coyoteTime, late, works) => {
  const stage = createStage();
  const body = stage.body();
  const tuning = createTuning({ coyoteTime });
  stage.play(body, {}, 1, { tuning });
  removeBox(stage.level, stage.floor);
  stage.play(body, {}, late, { tuning });
  stage.play(body, { jump: true }, 1, { tuning });
  expect(body.velocity[1] > 0).toBe(works);
});

test.each([
  [0, false],
  [0.05, false],
  [0.15, true],
])('with jumpBuffer %f, a press 0.1 s before landing works: %s', (jumpBuffer, works) => {
  const stage = createStage();
  const body = stage.body([0, 0.1, 0]);
  const tuning = createTuning({ jumpBuffer });
  stage.play(body, { jump: true }, 1, { tuning });
  stage.play(body, {}, 12, { tuning });
  expect(body.velocity[1] > 0).toBe(works);
});

test('letting go cuts a jump once, and never a launch', () => {
  const stage = createStage();
  const tuning = createTuning({ jumpCut: 0.5 });
  const [held, tapped, launched] = [stage.body(), stage.body(), stage.body()];
  for (const body of [held, tapped, launched])
    stage.play(body, { jump: true }, 1, { dt: 0.1, tuning });
  applyImpulse(launched, [0, 1, 0]);
  stage.play(held, { jumpHeld: true }, 2, { dt: 0.05, tuning });
  for (const body of [tapped, launched]) stage.play(body, {}, 2, { dt: 0.05, tuning });
  expect([held, tapped, launched].map((body) => body.velocity[1])).toEqual([6, 2, 7]);
});

test('a step of no time changes nothing', () => {
  const stage = createStage();
  const body = stage.body([0, -0.2, 0], { velocity: [1, 2, 3] });
  const before = saveBody(body);
  stage.play(body, { jump: true, moveX: 1 }, 1, { dt: 0 });
  expect(saveBody(body)).toEqual(before);
});

test('drawing blends the last two steps, and never a teleport', () => {
  const stage = createStage();
  const body = stage.body([0, 0, 0], { velocity: [4, 0, 0] });
  stepBody(stage.level, body, 0.5);
  expect(interpolateBody(body, 0.25)).toEqual([0.5, 0, 0]);
  teleportBody(body, [9, 9, 9]);
  expect(interpolateBody(body, 0.25, new Float32Array(3))).toEqual(Float32Array.of(9, 9, 9));
});

test('the parts make a controller', () => {
  const stage = createStage();
  stage.box([2, 5, 0], [1, 10, 9]);
  const body = createBody({ velocity: [0, 0, 3] });
  applyJump(body);
  applyGravity(body, 0.1);
  applyFriction(body, {}, 0.2);
  applyAcceleration(body, { moveX: 1 }, 0.1);
  expect(rounded(body.velocity)).toEqual([2, 8, 2]);
  limitSpeed(body, Math.SQRT2);
  moveBody(stage.level, body, [4, 2, 1]);
  expect(rounded(body.position)).toEqual([1, 2, 1]);
  expect(rounded(body.velocity)).toEqual([0, 8, 1]);
});

test('a mistake throws, names itself and changes nothing', () => {
  const { level, body: make } = createStage();
  const body = make();
  const before = saveBody(body);
  expect(() => stepCharacter(level, body, { moveX: NaN }, DT)).toThrow(/stepCharacter: moveX.*NaN/);
  expect(() => stepCharacter(level, body, { jump: 1 }, DT)).toThrow(TypeError);
  expect(() => stepBody(level, body, -1)).toThrow(RangeError);
  expect(() => stepBody(body, level, DT)).toThrow(/stepBody: level/);
  expect(() => stepBody(level, body, DT, { ...defaultTuning, gravity: NaN })).toThrow(/gravity/);
  expect(() => createTuning({ airJumps: 0.5 })).toThrow(/createTuning: airJumps/);
  expect(() => createBody({ size: [1, 0, 1] })).toThrow(/createBody: size\[1\]/);
  expect(saveBody(body)).toEqual(before);
  body.velocity[2] = Infinity;
  expect(() => stepBody(level, body, DT)).toThrow(/body.velocity\[2\]/);
});

test('a body that falls for ever is held at the limits', () => {
  const stage = createStage({ floor: false });
  const body = stage.body();
  stage.play(body, {}, 5, { dt: 3600, tuning: createTuning({ gravity: 1e9 }) });
  expect([body.position[1], body.velocity[1]]).toEqual([-1e8, -1e9]);
});

test('an object that is no tuning never puts NaN into a body', () => {
  const stage = createStage();
  const body = stage.body([0, 5, 0]);
  expect(() => stepBody(stage.level, body, 0.5, stage.level)).toThrow(TypeError);
  expect(body.position).toEqual([0, 5, 0]);
});
