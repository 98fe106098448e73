// Whole kinds of fault, over seeded levels. Even seeds put everything on a 10 cm grid, where exact
// ties and seams are common. The geometry here shares no code with the package.
import { createRandom, nextFloat, nextInt } from '@hillock/core';
import {
  addBox,
  castBox,
  createBody,
  createLevel,
  createTuning,
  getBox,
  listBoxes,
  loadBody,
  moveBody,
  overlapBox,
  raycast,
  removeBox,
  saveBody,
  setBox,
  setBoxVelocity,
  stepCharacter,
  stepLevel,
} from '@hillock/physics';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RUNS } from './stage';

const forSeeds = (runs, check) =>
  fc.assert(fc.property(fc.noShrink(fc.noBias(fc.nat())), check), {
    seed: 1,
    numRuns: runs * RUNS,
  });

function createDice(seed) {
  const random = createRandom(seed);
  const snap = (value) => (seed % 2 ? value : Math.round(value * 10) / 10);
  const between = (low, high) => snap(low + (high - low) * nextFloat(random));
  const pick = (...choices) => choices[nextInt(random, choices.length)];
  const vector = (low, high) => [0, 1, 2].map(() => between(low, high));
  const box = () => ({
    center: [between(-6, 6), between(-0.5, 3), between(-6, 6)],
    size: vector(0.1, pick(1, 4)),
    kind: pick('solid', 'solid', 'solid', 'platform', 'sensor'),
    ramp: pick(null, null, null, null, '+x', '-x', '+z', '-z'),
  });
  return { between, pick, vector, box };
}

/** The half-spaces `normal · point < offset` of a box, grown by `half` on each axis. */
function planesOf({ center, size, ramp }, half) {
  const planes = [0, 1, 2].flatMap((axis) =>
    [1, -1].map((sign) => [[0, 0, 0].with(axis, sign), size[axis] / 2]),
  );
  if (ramp) {
    const axis = ramp[1] === 'x' ? 0 : 2;
    const length = Math.hypot(size[axis], size[1]);
    const normal = [0, size[axis] / length, 0].with(
      axis,
      (ramp[0] === '+' ? -size[1] : size[1]) / length,
    );
    planes.push([normal, 0]);
  }
  return planes.map(([n, reach]) => [n, reach + dot(n, center) + dot(n.map(Math.abs), half)]);
}

const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const depthIn = (planes, point) => Math.min(...planes.map(([n, offset]) => offset - dot(n, point)));
const centerOf = ({ position, size }) => position.with(1, position[1] + size[1] / 2);
const halfOf = ({ size }) => size.map((part) => part / 2);

/** When a line enters the planes, each moved in by `inset`. Infinity if never, or before it starts. */
function entryOf(planes, from, way, inset = 0) {
  let [enter, exit] = [-Infinity, Infinity];
  for (const [n, offset] of planes) {
    const [gap, rate] = [dot(n, from) - offset + inset, dot(n, way)];
    if (rate < 0) enter = Math.max(enter, gap / -rate);
    else if (rate > 0) exit = Math.min(exit, gap / -rate);
    else if (gap > 0) return Infinity;
  }
  return enter >= 0 && enter <= exit ? enter : Infinity;
}

/** Plays a random character in a random closed room. `view` can mirror it or reorder its boxes. */
function playRoom(seed, { moving = false, mirror = -1, order = (boxes) => boxes, each } = {}) {
  const { between, pick, vector, box } = createDice(seed);
  const flip = (v) => v.map((part, axis) => (axis === mirror ? 0 - part : part));
  const flipRamp = (ramp) =>
    ramp?.[1] === 'x.z'[mirror] && ramp ? (ramp[0] === '+' ? '-' : '+') + ramp[1] : ramp;
  const shell = [0, 1, 2].flatMap((axis) =>
    [-8, 8].map((side) => ({
      center: [0, 8, 0].with(axis, side + (axis === 1 ? 8 : 0)),
      size: [17, 17, 17].with(axis, 0.01),
    })),
  );
  const contents = Array.from({ length: 40 }, () => ({
    ...box(),
    velocity: moving && pick(0, 0, 1) ? vector(-3, 3) : [0, 0, 0],
  }));
  const level = createLevel();
  for (const { center, ramp, velocity = [0, 0, 0], ...rest } of order([...shell, ...contents])) {
    setBoxVelocity(
      level,
      addBox(level, { ...rest, center: flip(center), ramp: flipRamp(ramp) }),
      flip(velocity),
    );
  }
  const body = createBody({
    position: flip([between(-5, 5), 6, between(-5, 5)]),
    size: vector(0.3, 1.5),
  });
  const tuning = createTuning({
    stepHeight: pick(0, 0.5),
    airJumps: 1,
    maxSlope: pick(0.5, Math.PI / 4, 1.3),
  });
  const path = [];
  let move = [0, 0, 0];
  for (let step = 0; step < 150; step++) {
    if (step % 15 === 0) move = flip([pick(-1, 0, 1), 0, pick(-1, 0, 1)]);
    if (step % 40 === 39)
      body.velocity = flip(vector(-1, 1).map((part) => part * pick(10, 30, 1000)));
    const dt = pick(1 / 60, 1 / 60, 1 / 60, 1 / 240, 0.1, 0.3);
    const input = {
      moveX: move[0],
      moveZ: move[2],
      jump: between(0, 9) > 8.5,
      drop: between(0, 9) > 8,
    };
    stepLevel(level, dt);
    stepCharacter(level, body, input, dt, tuning);
    each?.(level, body);
    path.push([...flip(body.position), body.grounded]);
  }
  return path;
}

test('a body never ends inside a solid, or outside a room with 1 cm walls', () => {
  forSeeds(16, (seed) => {
    let solids;
    playRoom(seed, {
      each(level, body) {
        solids ??= listBoxes(level)
          .map((id) => getBox(level, id))
          .filter((box) => box.kind === 'solid')
          .map((box) => planesOf(box, halfOf(body)));
        const center = centerOf(body);
        expect(Math.max(...solids.map((planes) => depthIn(planes, center)))).toBeLessThan(1e-6);
        expect(
          Math.max(Math.abs(center[0]), Math.abs(center[1] - 8), Math.abs(center[2])),
        ).toBeLessThan(8);
      },
    });
  });
});

test('among moving solids, a body is inside one only while it is crushed', () => {
  forSeeds(6, (seed) => {
    playRoom(seed, {
      moving: true,
      each(level, body) {
        const center = centerOf(body);
        const around = listBoxes(level)
          .map((id) => getBox(level, id))
          .filter(
            (box) =>
              box.kind === 'solid' &&
              Math.abs(box.center[0] - center[0]) < box.size[0] / 2 + 1 &&
              depthIn(planesOf(box, halfOf(body)), center) > 1e-6,
          );
        expect(around.filter((box) => !body.crushed || !box.velocity.some(Boolean))).toEqual([]);
        expect(
          Math.max(Math.abs(center[0]), Math.abs(center[1] - 8), Math.abs(center[2])),
        ).toBeLessThan(8);
      },
    });
  });
});

test('a move is blocked exactly when a solid is in its way', () => {
  forSeeds(500, (seed) => {
    const { vector, box } = createDice(seed);
    const solid = { ...box(), kind: 'solid' };
    const body = createBody({ position: vector(-7, 7) });
    const planes = planesOf(solid, halfOf(body));
    const from = centerOf(body);
    const motion = vector(-2, 2).map((part, axis) => (solid.center[axis] + part - from[axis]) * 50);
    fc.pre(depthIn(planes, from) < -1e-3);
    moveBody(createLevel({ scenery: [solid] }), body, motion);
    const unhindered = centerOf(body).every(
      (part, axis) => Math.abs(part - from[axis] - motion[axis]) < 1e-9,
    );
    if (entryOf(planes, from, motion, 1e-5) < 1) expect(unhindered).toBe(false);
    else if (entryOf(planes, from, motion, -1e-5) > 1) expect(unhindered).toBe(true);
  });
});

test.each([false, true])(
  'mirroring a level mirrors every bit of the path (moving: %s)',
  (moving) => {
    forSeeds(8, (seed) => {
      expect(playRoom(seed, { moving, mirror: seed & 2 })).toEqual(playRoom(seed, { moving }));
    });
  },
);

test.each([false, true])(
  'the order of the boxes changes no bit of the path (moving: %s)',
  (moving) => {
    forSeeds(8, (seed) => {
      expect(playRoom(seed, { moving, order: (boxes) => boxes.toReversed() })).toEqual(
        playRoom(seed, { moving }),
      );
    });
  },
);

test('rays, casts and overlaps equal brute force while the level is edited', () => {
  forSeeds(8, (half) => {
    const { between, pick, vector, box } = createDice(half * 2 + 1);
    const level = createLevel({ scenery: [{ center: [0, -1, 0], size: [1e6, 1, 1e6] }] });
    const ids = Array.from({ length: 60 }, () =>
      addBox(level, { ...box(), layers: pick(1, 2, 3) }),
    );
    for (let round = 0; round < 30; round++) {
      removeBox(level, ids.shift());
      ids.push(addBox(level, box()));
      setBox(level, pick(...ids), box());
      setBoxVelocity(level, pick(...ids), vector(-5, 5));
      stepLevel(level, 0.1);

      const filter = {
        platforms: pick(true, false),
        sensors: pick(true, false),
        mask: pick(1, 2, -1),
      };
      const boxes = listBoxes(level)
        .map((id) => getBox(level, id))
        .filter(({ kind, layers }) => layers & filter.mask && filter[`${kind}s`] !== false);
      const shape = { center: vector(-4, 4), size: vector(0.1, 3) };
      const direction = vector(-1, 1).with(pick(0, 1, 2), pick(0, 1));
      const way = direction.map((part) => part / Math.hypot(...direction));
      const reach = pick(between(0, 9), Infinity);
      for (const [hit, grown] of [
        [raycast(level, shape.center, direction, reach, filter), [0, 0, 0]],
        [castBox(level, shape, direction, reach, filter), halfOf(shape)],
      ]) {
        const entries = boxes.map((each) => entryOf(planesOf(each, grown), shape.center, way));
        const nearest = Math.min(...entries);
        if (nearest === Infinity || nearest > reach) expect(hit).toBeNull();
        else
          expect(hit).toMatchObject({
            box: boxes[entries.indexOf(nearest)].id,
            distance: expect.closeTo(nearest, 7),
          });
      }
      const inside = boxes.filter(
        (each) => depthIn(planesOf(each, halfOf(shape)), shape.center) > 0,
      );
      expect(overlapBox(level, shape, filter)).toEqual(inside.map((each) => each.id));
    }
  });
});

test('what a body remembers of the level changes no bit', () => {
  forSeeds(8, (seed) => {
    const traces = [false, true].map((forgets) => {
      const trace = [];
      playRoom(seed, {
        moving: seed % 3 === 0,
        each(_, body) {
          const { contacts, sensors, entered, exited } = body;
          trace.push(JSON.stringify([contacts, sensors, entered, exited, saveBody(body).join()]));
          // A step in another level leaves it nothing to remember of this one.
          const bytes = saveBody(body);
          if (forgets) moveBody(createLevel(), body, [0, 0, 0]);
          if (forgets) loadBody(bytes, body);
        },
      });
      return trace;
    });
    expect(traces[1]).toEqual(traces[0]);
  });
});

test('many rays through a wide, still level equal brute force', () => {
  forSeeds(2, (seed) => {
    const { between, pick, vector, box } = createDice(seed);
    const scenery = Array.from({ length: 150 }, () => ({
      ...box(),
      kind: 'solid',
      center: vector(-30, 30).with(1, between(0, 2)),
    }));
    scenery.push({ center: [0, -1, 0], size: [1e6, 1, 1e6] });
    const level = createLevel({ scenery });
    const shapes = scenery.map((each) => planesOf(each, [0, 0, 0]));
    for (let ray = 0; ray < 400; ray++) {
      const from = vector(-50, 50)
        .with(1, between(0, 4))
        .map((part) => part + 0.013);
      const direction = pick(
        [between(-1, 1), between(-0.1, 0.1), 0.37],
        [-0.61, 0, between(-1, 1)],
        [1, 0, 0],
        [0, -1, 0],
        [-0, 0, -1],
      );
      const way = direction.map((part) => part / Math.hypot(...direction));
      const inset = (by) => Math.min(...shapes.map((planes) => entryOf(planes, from, way, by)));
      const distance = raycast(level, from, direction, Infinity)?.distance ?? Infinity;
      expect(distance >= inset(-1e-9) && distance <= inset(1e-9), `ray ${ray}`).toBe(true);
    }
  });
});
