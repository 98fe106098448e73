import { createRandom, nextFloat } from '@hillock/core';
import {
  loadBody,
  saveBody,
  separateBodies,
  setBoxVelocity,
  stepCharacter,
  stepLevel,
} from '@hillock/physics';
import { expect, test } from 'vitest';
import { createStage, DT, rounded, seeds } from './stage';

function play({ level }, bodies, inputs, steps, each) {
  for (let step = 0; step < steps; step++) {
    stepLevel(level, DT);
    for (const [i, body] of bodies.entries())
      if (body) stepCharacter(level, body, inputs[i] ?? {}, DT);
    separateBodies(level, bodies);
    each?.();
  }
}

test('overlapping bodies part by their masses, unless their layers differ', () => {
  const stage = createStage();
  const bodies = [
    stage.body(),
    null,
    stage.body([0.6, 0, 0], { mass: 3 }),
    stage.body([0.3, 0, 0], { layers: 2, mask: 2 }),
  ];
  separateBodies(stage.level, bodies);
  expect(rounded([0, 2, 3].map((i) => bodies[i].position[0]))).toEqual([-0.3, 0.7, 0.3]);
});

test('bodies in one place part sideways', () => {
  const stage = createStage();
  const bodies = [stage.body(), stage.body()];
  play(stage, bodies, [], 1);
  expect(bodies.map((body) => body.position)).toEqual([
    [-0.5, 0, 0],
    [0.5, 0, 0],
  ]);
});

test('a body is pushed as far as a wall and no further', () => {
  const stage = createStage();
  stage.box([5, 2, 0], [1, 4, 9]);
  const bodies = [stage.body(), stage.body([2, 0, 0])];
  play(stage, bodies, [{ moveX: 1 }], 180);
  expect(bodies.map((body) => rounded(body.position))).toEqual([
    [3, 0, 0],
    [4, 0, 0],
  ]);
});

test('fast bodies do not pass through each other', () => {
  const stage = createStage();
  const bodies = [stage.body([0, 0, 0], { velocity: [600, 0, 0] }), stage.body([3, 0, 0])];
  const faller = stage.body([50, 5, 0], { velocity: [0, -600, 0] });
  play(stage, [...bodies, faller, stage.body([50, 0, 0])], [], 1);
  expect(bodies[1].position[0] - bodies[0].position[0]).toBeCloseTo(1, 9);
  expect([faller.position[1], faller.grounded]).toEqual([1, true]);
});

test('a tower listed from the top rides a lift, and its top can jump', () => {
  const stage = createStage({ floor: false });
  const lift = stage.box([0, -0.5, 0], [4, 1, 4]);
  const tower = Array.from({ length: 20 }, (_, i) => stage.body([0, 19 - i, 0]));
  play(stage, tower, [], 2);
  setBoxVelocity(stage.level, lift, [2, -3, 0]);
  play(stage, tower, [], 60, () => expect(tower.every((body) => body.grounded)).toBe(true));
  expect(rounded(tower[0].position)).toEqual([2, 16, 0]);
  play(stage, tower, [{ jump: true }], 1);
  expect([tower[0].velocity[1] > 9, tower[0].grounded]).toEqual([true, false]);
});

test('a rider under a ceiling stops the jump of the body beneath', () => {
  const stage = createStage();
  stage.box([0, 2.55, 0], [9, 1, 9]);
  const bodies = [stage.body(), stage.body([0, 1, 0])];
  play(stage, bodies, [], 2);
  play(stage, bodies, [{ jump: true }], 1);
  expect(rounded(bodies.map((body) => body.position[1]))).toEqual([0.05, 1.05]);
  expect(bodies[0].velocity[1]).toBe(0);
});

test('a giant finds every small body that it overlaps', () => {
  const stage = createStage();
  const small = Array.from({ length: 40 }, (_, i) => stage.body([50.4, 0, i * 2 - 40]));
  separateBodies(stage.level, [
    ...small,
    stage.body([0, 0, 0], { size: [100, 9, 100], mass: 1e9 }),
  ]);
  for (const body of small) expect(body.position[0]).toBeCloseTo(50.5, 6);
});

test.each(seeds(1))('the order of the list changes no bit (seed %i)', (seed) => {
  const outcome = (order) => {
    const random = createRandom(seed);
    const next = (span) => (nextFloat(random) - 0.5) * span;
    const stage = createStage();
    for (const side of [-4, 4]) {
      stage.box([side, 10, 0], [1, 20, 9]);
      stage.box([0, 10, side], [9, 20, 1]);
    }
    const bodies = Array.from({ length: 40 }, () =>
      stage.body([next(5), 4 + next(8), next(5)], {
        size: [1 + next(1), 1 + next(1), 1],
        mass: 2 + next(2),
      }),
    );
    const inputs = bodies.map(() => ({ moveX: next(2), moveZ: next(2), jump: next(1) > 0.3 }));
    play(stage, order(bodies), order(inputs), 200);
    for (const { position, size } of bodies) {
      expect(Math.abs(position[0]) + size[0] / 2).toBeLessThan(3.500001);
      expect(position[1]).toBeGreaterThan(-1e-6);
    }
    return bodies.map((body) => [body.position, body.velocity, body.grounded]);
  };
  expect(outcome((list) => list.toReversed())).toEqual(outcome((list) => list));
});

test('a row of bodies as deep as those of a 2D game parts along the row', () => {
  const stage = createStage();
  const size = [1, 1, 1000];
  const places = Array.from({ length: 60 }, (_, i) => (i >> 1) * 5 + (i % 2) * 0.5);
  const bodies = places.map((x) => stage.body([x, 0, 0], { size }));
  separateBodies(stage.level, bodies);
  expect(bodies.map((body) => body.position)).toEqual(
    places.map((x, i) => [x + (i % 2 ? 0.25 : -0.25), 0, 0]),
  );
});

test.each(seeds(1))('a crowd in the open moves as one that remembers nothing (seed %i)', (seed) => {
  const outcome = (forgets) => {
    const random = createRandom(seed);
    const next = (span) => (nextFloat(random) - 0.5) * span;
    const stage = createStage({ floor: false });
    stage.box([0, -0.5, 0], [16, 1, 16]);
    const kinds = ['solid', 'platform', 'sensor'];
    for (let i = 0; i < 9; i++) {
      stage.box([next(16), 1 + next(2), next(16)], [2, 1, 2], { kind: kinds[i % 3] });
    }
    const bodies = Array.from({ length: 20 }, () => stage.body([next(12), 2 + next(4), next(12)]));
    const inputs = bodies.map(() => ({ moveX: next(1), moveZ: next(1), jump: next(1) > 0.3 }));
    const trace = [];
    play(stage, bodies, inputs, 200, () => {
      trace.push(
        JSON.stringify(bodies.map((b) => [b.position, b.velocity, b.contacts, b.entered])),
      );
      if (next(1) > 0.4) bodies[trace.length % 20].position[trace.length % 3] += next(1);
      if (forgets) for (const body of bodies) loadBody(saveBody(body), body);
    });
    return trace;
  };
  expect(outcome(true)).toEqual(outcome(false));
});

test('a lift that has stood still for a while carries its rider from its first step', () => {
  const stage = createStage({ floor: false });
  const lift = stage.box([0, -0.5, 0], [4, 1, 4]);
  const rider = stage.body();
  for (const speed of [3, 0, 0.5]) {
    setBoxVelocity(stage.level, lift, [speed, 0, 0]);
    play(stage, [rider], [], speed === 3 ? 1 : 6);
  }
  expect(rounded(rider.position)).toEqual([0.1, 0, 0]);
});
