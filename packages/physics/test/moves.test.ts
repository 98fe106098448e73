import { createRandom, nextFloat, nextInt } from '@hillock/core';
import {
  addBox,
  applyImpulse,
  boxesFromTiles,
  createBody,
  createLevel,
  createTuning,
  defaultTuning,
  loadBody,
  overlapBox,
  platformerTuning,
  resizeBody,
  saveBody,
  separateBodies,
  setBoxVelocity,
  shooterTuning,
  stepBody,
  stepCharacter,
  stepLevel,
  teleportBody,
  topDownTuning,
} from '@hillock/physics';
import { describe, expect, test } from 'vitest';
import { DT, RUNS } from './stage';

const box = (left, right, bottom, top, rest = {}) => ({
  center: [(left + right) / 2, (bottom + top) / 2, 0],
  size: [right - left, top - bottom, 4],
  ...rest,
});
const FLOOR = box(-100, 100, -1, 0);
const near = (...values) =>
  values.map((value) => (typeof value === 'number' ? expect.closeTo(value, 5) : value));

/** A 1 m cube in a side view. `play` steps it with one input, and returns it. */
function stage(boxes, [x, y], overrides = {}, dt = DT) {
  const level = createLevel();
  const ids = boxes.map((options) => addBox(level, options));
  const body = createBody({ position: [x, y, 0], plane: 'xy' });
  const tuning = createTuning(overrides);
  function play(input, steps = 1) {
    for (let i = 0; i < steps; i++) {
      stepLevel(level, dt);
      stepCharacter(level, body, input, dt, tuning);
    }
    return body;
  }
  return { level, ids, body, play };
}

describe('in the air', () => {
  test('a fall gets no faster than `maxFallSpeed`, for a crate too', () => {
    expect(stage([], [0, 0], { maxFallSpeed: 7 }).play({}, 60).velocity[1]).toBe(-7);
    const crate = createBody();
    stepBody(createLevel(), crate, 2, createTuning({ maxFallSpeed: 10 }));
    // Half a second to reach the limit, in 2.5 m, and then 15 m at it.
    expect([crate.position[1], crate.velocity[1]]).toEqual(near(-17.5, -10));
  });

  test('`airControl` scales acceleration and friction, and not on the ground', () => {
    const { play } = stage([], [0, 0], { airControl: 0.25 });
    expect(play({ moveX: 1 }, 30).velocity[0]).toBeCloseTo(2.5);
    expect(play({}, 60).velocity[0]).toBeCloseTo(1.25);
    expect(stage([FLOOR], [0, 0], { airControl: 0 }).play({ moveX: 1 }, 6).velocity[0]).toBeCloseTo(
      2,
    );
  });

  test('`jumped` and `landed` are each true for one step', () => {
    const { play } = stage([FLOOR], [0, 0]);
    const story = [];
    for (let i = 0; i < 90; i++) {
      const { mode, jumped, landed } = play({ jump: i === 3 });
      const line = `${mode}${jumped ? ' jumped' : ''}${landed ? ' landed' : ''}`;
      if (line !== story.at(-1) || jumped || landed) story.push(line);
    }
    expect(story).toEqual(['ground', 'air jumped', 'air', 'ground landed', 'ground']);
  });
});

describe('leaving a lift', () => {
  const ride = (liftMomentum, velocity) => {
    const ridden = stage([box(-9, 9, -1, 0)], [0, 0], { liftMomentum, airControl: 0 });
    setBoxVelocity(ridden.level, ridden.ids[0], velocity);
    ridden.play({}, 5);
    return ridden;
  };

  test.each([0, 0.5, 1])('a jump keeps %f of its velocity', (share) => {
    expect(ride(share, [4, 2, 0]).play({ jump: true }).velocity).toEqual(
      near(4 * share, 10 + 2 * share - 20 * DT, 0),
    );
  });

  test('hopping on it gathers no speed', () => {
    const { play, body } = ride(1, [4, 0, 0]);
    for (let hop = 0; hop < 3; hop++) {
      play({ jump: true });
      while (!play({}).grounded);
      expect(body.velocity[0]).toBeCloseTo(0);
    }
  });

  test('the end of a conveyor throws a rider, and a crate', () => {
    const { level, play, body } = stage([box(-1, 1, -1, 0, { conveyor: [3, 0, 0] })], [0, 0], {
      liftMomentum: 1,
      airControl: 0,
    });
    const crate = createBody();
    for (let i = 0; i < 50; i++) stepBody(level, crate, DT, createTuning({ liftMomentum: 1 }));
    play({}, 50);
    expect([body.mode, body.velocity[0], crate.velocity[0]]).toEqual(['air', 3, 3]);
  });
});

describe('walls', () => {
  const WALL = box(0.5, 2, -100, 100);
  const WALLS = { wallSlideSpeed: 2, wallJumpSpeed: 6 };

  test('a body slides only while it presses against one', () => {
    const { play } = stage([WALL], [0, 0], WALLS);
    expect(play({ moveX: 1 }, 60)).toMatchObject({ mode: 'wall', velocity: [0, -2, 0] });
    expect(play({}, 30)).toMatchObject({ mode: 'air', velocity: near(0, -12, 0) });
    expect(play({ moveX: 1 }, 2).velocity[1]).toBe(-2);
  });

  test('by default they do nothing', () => {
    const { play } = stage([WALL], [0, 0]);
    play({ moveX: 1 }, 29);
    expect(play({ moveX: 1, jump: true })).toMatchObject({
      mode: 'air',
      velocity: near(0, -10, 0),
    });
  });

  test('a jump leaves at `wallJumpSpeed`, which input cannot turn for `wallJumpLock`', () => {
    const { play } = stage([WALL], [0, 0], { ...WALLS, wallJumpLock: 0.2 });
    play({ moveX: 1 }, 10);
    expect(play({ moveX: 1, jump: true })).toMatchObject({
      jumped: true,
      velocity: near(-6, 10 - 20 * DT, 0),
    });
    expect(play({ moveX: 1 }, 11).velocity[0]).toBe(-6);
    expect(play({ moveX: 1 }).velocity[0]).toBeGreaterThan(-6);
  });

  test('a jump needs only to touch one, and uses no air jump', () => {
    const { play } = stage([WALL], [0, 0], { ...WALLS, airJumps: 1 });
    play({}, 10);
    expect(play({ jump: true }).velocity[0]).toBe(-6);
    play({}, 20);
    expect(play({ jump: true }).jumped).toBe(true);
  });

  test('a jump from the ground beside one goes straight up', () => {
    const { play } = stage([WALL, FLOOR], [0, 0], WALLS);
    play({ moveX: 1 }, 5);
    expect(play({ moveX: 1, jump: true })).toMatchObject({
      jumped: true,
      velocity: [0, expect.any(Number), 0],
    });
  });

  test.each([
    [5, true],
    [12, false],
  ])('coyote time: a jump %i steps after letting go', (steps, jumps) => {
    const { play } = stage([WALL], [0, 0], { ...WALLS, coyoteTime: 0.1 });
    play({ moveX: 1 }, 5);
    play({ moveX: -1 }, steps);
    expect(play({ moveX: -1, jump: true }).jumped).toBe(jumps);
  });

  test('coyote time runs out during a dash away from one', () => {
    const { play } = stage([WALL], [0, 0], { ...WALLS, coyoteTime: 0.1, dashSpeed: 20 });
    play({ moveX: 1 }, 5);
    play({ moveX: -1, dash: true }, 9);
    expect(play({ jump: true }).jumped).toBe(false);
  });

  test('an early press is kept for the wall, and letting go cuts the jump', () => {
    const { play, body } = stage([WALL], [-0.3, 0], { ...WALLS, jumpBuffer: 0.3, jumpCut: 0.5 });
    play({ moveX: 1, jump: true });
    for (let i = 0; i < 15 && !body.jumped; i++) play({ moveX: 1, jumpHeld: true });
    expect(body.velocity[0]).toBe(-6);
    expect(play({}).velocity[1]).toBeCloseTo((10 - 20 * DT) / 2 - 20 * DT);
  });

  test('a steep slope is no wall to jump from', () => {
    const { play } = stage([box(0.5, 10.5, -10, 10, { ramp: '+x' })], [5, 0.1], WALLS);
    for (let i = 0; i < 30; i++)
      expect(play({ moveX: 1, jump: true })).toMatchObject({ jumped: false, mode: 'air' });
  });

  test('in 3D, a jump leaves along the normal and keeps the speed along the wall', () => {
    const level = createLevel({ scenery: [{ center: [0, 0, -1], size: [99, 99, 1] }] });
    const body = createBody({ velocity: [3, 0, 0] });
    stepCharacter(level, body, { jump: true }, DT, createTuning(WALLS));
    expect([body.velocity[0], body.velocity[2]]).toEqual([3, 6]);
  });
});

describe('ladders', () => {
  const ladder = (bottom, top) => box(-0.5, 0.5, bottom, top, { kind: 'ladder' });

  test.each([
    ['one box', [ladder(0, 6)]],
    ['stacked boxes', [0, 1, 2, 3, 4, 5].map((y) => ladder(y, y + 1))],
    [
      'past platforms',
      [
        ladder(0, 6),
        box(-3, 3, 2.5, 3, { kind: 'platform' }),
        box(-3, 3, 5.5, 6, { kind: 'platform' }),
      ],
    ],
  ])('%s: climbed, hung on, stood on and climbed down', (_, pieces) => {
    const { play } = stage([FLOOR, ...pieces], [0, 0]);
    expect(play({ climb: -1 }, 5).mode).toBe('ground');
    expect(play({ climb: 1 }, 60)).toMatchObject({
      mode: 'ladder',
      grounded: false,
      position: near(0, 3, 0),
    });
    expect(play({}, 30)).toMatchObject({ mode: 'ladder', position: near(0, 3, 0) });
    for (let i = 0; i < 90; i++) expect(play({ climb: 1 }).position[1]).toBeLessThanOrEqual(6);
    expect(play({ climb: 1 })).toMatchObject({
      mode: 'ground',
      grounded: true,
      position: [0, 6, 0],
    });
    expect(play({ climb: -0.5 }, 180)).toMatchObject({ mode: 'ladder', position: near(0, 1.5, 0) });
    expect(play({ climb: -1 }, 40)).toMatchObject({ mode: 'ground', position: [0, 0, 0] });
  });

  test('one blocks nothing, and is not held without `climb`', () => {
    expect(
      stage([FLOOR, ladder(0, 6)], [-3, 0]).play({ moveX: 1 }, 90).position[0],
    ).toBeGreaterThan(3);
    expect(stage([FLOOR, ladder(0, 6)], [0, 4]).play({}, 60).position[1]).toBe(0);
  });

  test('a climb ends on a platform at its foot, or falls off a foot in the air', () => {
    const onPlatform = stage([ladder(2, 6), box(-3, 3, 1, 2, { kind: 'platform' })], [0, 4]);
    expect(onPlatform.play({ climb: -1 }, 90)).toMatchObject({
      mode: 'ground',
      position: [0, 2, 0],
    });
    expect(stage([ladder(2, 6)], [0, 4]).play({ climb: -1 }, 90).mode).toBe('air');
  });

  test('a falling body catches one, and a jump from it is whole though up is held', () => {
    const { play } = stage([ladder(-50, 50)], [0, 0]);
    play({}, 30);
    const from = play({ climb: 1 }).position[1];
    expect(play({ climb: 1, jump: true })).toMatchObject({ mode: 'air', jumped: true });
    expect(play({ climb: 1 }, 29).position[1]).toBeCloseTo(from + 2.5);
    expect(play({ climb: 1 }, 2).mode).toBe('ladder');
  });

  test('stepping off the side falls, with coyote time', () => {
    const { play } = stage([ladder(-50, 50)], [0, 0], { coyoteTime: 0.1 });
    play({ climb: 1 });
    while (play({ moveX: 1 }).mode === 'ladder');
    play({}, 3);
    expect(play({ jump: true }).jumped).toBe(true);
  });

  test('a moving one carries its climber', () => {
    const { level, ids, play } = stage([ladder(-5, 5)], [0, 0]);
    const [, y] = play({ climb: 1 }).position;
    setBoxVelocity(level, ids[0], [2, 1, 0]);
    expect(play({}, 60)).toMatchObject({ mode: 'ladder', position: near(2, y + 1, 0) });
  });

  test.each([
    ['a blow', (body) => applyImpulse(body, [3, 0, 0])],
    ['a teleport', (body) => teleportBody(body, [0, 2, 0])],
  ])('%s takes a climber off', (_, act) => {
    const { play } = stage([ladder(-5, 5)], [0, 0]);
    act(play({ climb: 1 }));
    expect(play({}).mode).toBe('air');
  });
});

describe('dashes', () => {
  const DASH = { dashSpeed: 20 };

  test.each([24, 60, 144])(
    'one goes `dashSpeed` × `dashTime`, with no gravity, at %i Hz',
    (rate) => {
      const { play, body } = stage([], [0, 0], DASH, 1 / rate);
      expect(play({ moveX: -0.3, dash: true }).mode).toBe('dash');
      play({}, Math.ceil(0.15 * rate) - 1);
      expect(body.position).toEqual(near(-3, 0, 0));
      expect(play({})).toMatchObject({
        mode: 'air',
        position: [expect.closeTo(-3), expect.any(Number), 0],
      });
    },
  );

  test('it is off by default', () => {
    expect(stage([FLOOR], [0, 0]).play({ dash: true })).toMatchObject({
      mode: 'ground',
      position: [0, 0, 0],
    });
  });

  test('with no input it goes the way last moved, and it ends at running speed', () => {
    const { play } = stage([FLOOR], [0, 0], DASH);
    play({ moveX: -1 }, 3);
    play({}, 60);
    expect(play({ dash: true }).velocity[0]).toBe(-20);
    expect(play({ moveX: -1 }, 9)).toMatchObject({ mode: 'ground', velocity: [-5, 0, 0] });
  });

  test('the next waits for `dashCooldown` after it', () => {
    const { play } = stage([FLOOR], [0, 0], DASH);
    const modes = Array.from({ length: 30 }, () => play({ dash: true }).mode[0]).join('');
    expect(modes).toBe(`${'d'.repeat(9)}${'g'.repeat(18)}ddd`);
  });

  test.each([0, 1, 2])('%i in the air, until it lands', (airDashes) => {
    const { play, body } = stage([FLOOR], [0, 30], { ...DASH, airDashes });
    while (!play({ dash: true }).grounded);
    expect(body.position[0]).toBeCloseTo(3 * airDashes);
    play({}, 30);
    play({ jump: true });
    expect(play({ dash: true }).mode).toBe(airDashes > 0 ? 'dash' : 'air');
  });

  test('it follows the ground down a slope, and a jump waits for its end', () => {
    const { play } = stage([box(0, 9, -9, 0, { ramp: '-x' })], [0.5, 0], DASH);
    play({});
    expect(play({ moveX: 1, dash: true, jump: true }).grounded).toBe(true);
    expect(play({}, 8)).toMatchObject({ grounded: true, position: near(3.5, -3, 0) });
    expect(play({ jumpHeld: true }).jumped).toBe(true);
  });

  test('it works from above', () => {
    const body = createBody({ plane: 'xz' });
    const tuning = createTuning({ ...DASH, airDashes: 0 });
    for (let i = 0; i < 9; i++)
      stepCharacter(createLevel(), body, { moveX: 3, moveZ: -4, dash: true }, DT, tuning);
    expect(body.position).toEqual(near(1.8, 0, -2.4));
  });
});

describe('resizeBody', () => {
  test('a crouching body passes a low gap, and cannot stand up in it', () => {
    const { level, body, play } = stage([FLOOR, box(2, 6, 0.6, 3)], [0, 0]);
    expect(resizeBody(level, body, [1, 0.5, 1])).toEqual({ ok: true });
    play({ moveX: 1 }, 50);
    expect(resizeBody(level, body, [1, 1, 1])).toEqual({ ok: false, reason: 'no-room' });
    expect([body.size, body.position[1]]).toEqual([[1, 0.5, 1], 0]);
    expect(resizeBody(level, body, [1, 0.6, 1]).ok).toBe(true);
    play({ moveX: 1 }, 60);
    expect(resizeBody(level, body, [1, 4, 1]).ok).toBe(true);
    expect(play({ moveX: -1 }, 120).position[0]).toBe(6.5);
  });

  test('only solids that it meets take room, and it may always shrink', () => {
    const above = [{ kind: 'platform' }, { kind: 'sensor' }, { kind: 'ladder' }, { layers: 2 }].map(
      (rest) => box(-1, 1, 1.2, 2, rest),
    );
    const { level, body } = stage([FLOOR, ...above], [0, 0]);
    body.mask = 1;
    expect(resizeBody(level, body, [1, 3, 1]).ok).toBe(true);
    body.mask = -1;
    expect(resizeBody(level, body, [1, 2, 1]).ok).toBe(true);
    expect(() => resizeBody(level, body, [1, 0, 1])).toThrow(RangeError);
  });
});

test.each([defaultTuning, platformerTuning, topDownTuning, shooterTuning])(
  'tuning %# survives JSON',
  (tuning) => {
    expect(createTuning(JSON.parse(JSON.stringify(tuning)))).toEqual(tuning);
  },
);

test('a save at any step of any move plays on the same', () => {
  const walls = [-6, 5].map((x) => box(x, x + 1, 0, 40));
  const { level, body } = stage(
    [
      FLOOR,
      ...walls,
      box(-1, 1, 0, 9, { kind: 'ladder' }),
      box(2, 4, 2, 3, { conveyor: [2, 0, 0] }),
    ],
    [0, 0],
  );
  const tuning = createTuning({ ...platformerTuning, airJumps: 1 });
  const modes = new Set();
  for (let tick = 0; tick < 3000; tick++) {
    const input = {
      moveX: [1, 0, -1, -1, 1][Math.floor(tick / 47) % 5],
      climb: [1, 0, -1][Math.floor(tick / 31) % 3],
      jump: tick % 53 === 0,
      jumpHeld: tick % 7 > 0,
      dash: tick % 71 === 0,
    };
    const twin = loadBody(saveBody(body));
    expect([twin.mode, twin.jumped, twin.landed]).toEqual([body.mode, body.jumped, body.landed]);
    for (const each of [body, twin]) stepCharacter(level, each, input, DT, tuning);
    expect(saveBody(twin).join()).toBe(saveBody(body).join());
    modes.add(body.mode);
  }
  expect([...modes].sort()).toEqual(['air', 'dash', 'ground', 'ladder', 'wall']);
});

test('a body that lands on another says so once', () => {
  const { level, body } = stage([FLOOR], [0, 3]);
  const bodies = [body, createBody({ plane: 'xy' })];
  let landings = 0;
  for (let i = 0; i < 90; i++) {
    for (const each of bodies) stepCharacter(level, each, {}, DT);
    separateBodies(level, bodies);
    landings += body.landed;
  }
  expect([landings, body.mode, body.position[1]]).toEqual([1, 'ground', 1]);
});

test('a climber who is caught on the rim of a hatch is eased through it', () => {
  const rims = [box(-9, -0.6, 3, 4), box(0.6, 9, 3, 4)];
  const { body, play } = stage(
    [FLOOR, ...rims, box(-0.6, 0.6, 0, 4, { kind: 'ladder' })],
    [0.5, 0],
  );
  expect(play({ climb: 1 }, 100).position).toEqual(near(0.1, 4, 0));
  teleportBody(body, [-0.8, 4, 0]);
  expect(play({ climb: -1 }, 120).position).toEqual(near(-0.1, 0, 0));
});

describe('in tiles', () => {
  const hill = Array.from({ length: 6 }, () => '#'.repeat(20));

  test.each([
    ['with a plane', boxesFromTiles(hill, { '#': {} }), { size: [0.5, 0.9, 0.5], plane: 'xy' }],
    [
      'very deep, with none',
      Array.from({ length: 120 }, (_, i) => ({
        center: [(i % 20) + 0.5, Math.floor(i / 20) + 0.5, 0],
        size: [1, 1, 1000],
      })),
      { size: [0.5, 0.9, 1000] },
    ],
  ])('a hero %s who starts 2 m down ends on the surface', (_, scenery, options) => {
    const level = createLevel({ scenery });
    const hero = createBody({ position: [10.3, 4, 0], ...options });
    for (let i = 0; i < 30; i++) stepCharacter(level, hero, {}, DT);
    expect(hero.position).toEqual([10.3, 6, 0]);
  });

  test('from above, a unit under a new building leaves it sideways', () => {
    const level = createLevel({ scenery: [{ center: [0, 0.5, 0], size: [8, 1, 12] }] });
    const unit = createBody({ position: [1, 0, 0], plane: 'xz' });
    stepCharacter(level, unit, {}, DT, topDownTuning);
    expect(unit).toMatchObject({ position: [4.5, 0, 0], mode: 'ground', grounded: true });
  });

  test('no mashing of buttons, at any step rate, takes a hero into a solid or out of its room', () => {
    const legend = {
      '#': {},
      '/': { ramp: '+x' },
      '`': { ramp: '-x' },
      '=': { kind: 'platform' },
      H: { kind: 'ladder' },
      '>': { conveyor: [5, 0, 0] },
    };
    const random = createRandom('mash');
    const pick = (list) => list[nextInt(random, list.length)];
    for (let room = 0; room < 8 * RUNS; room++) {
      const row = () =>
        `#${Array.from({ length: 10 }, () => pick('..........##/`==HHH>')).join('')}#`;
      const rows = [
        '#'.repeat(12),
        `#${'.'.repeat(10)}#`,
        ...Array.from({ length: 9 }, row),
        '#'.repeat(12),
      ];
      const level = createLevel({ scenery: boxesFromTiles(rows, legend) });
      const hero = createBody({ position: [6, 10, 0], size: [0.6, 0.9, 0.6], plane: 'xy' });
      const dt = pick([1 / 144, DT, DT, 0.1]);
      let stick = {};
      for (let i = 0; i < 400; i++) {
        if (i % 12 === 0) stick = { moveX: pick([-1, 0, 0, 0.4, 1]), climb: pick([-1, -1, 0, 1]) };
        const [jump, dash, drop] = [0.04, 0.03, 0.03].map((odds) => nextFloat(random) < odds);
        stepCharacter(
          level,
          hero,
          { ...stick, jump, jumpHeld: true, dash, drop },
          dt,
          platformerTuning,
        );
        const [x, y] = hero.position;
        const core = { center: [x, y + 0.45, 0], size: [0.59, 0.89, 1] };
        const isFree =
          Math.max(Math.abs(x - 6), Math.abs(y - 6)) < 5.01 &&
          overlapBox(level, core, { platforms: false }).length === 0;
        if (!isFree) expect.fail(`At ${hero.position} in\n${rows.join('\n')}`);
      }
    }
  });
});
