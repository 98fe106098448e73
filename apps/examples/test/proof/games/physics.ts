// A crowd runs, jumps and shoots in a small yard of ramps, stairs, lifts and a crusher.
import { cos, defineFormat, sin } from '@hillock/core';
import * as physics from '@hillock/physics';
import { between, listOf, oneIn, pick } from './dice';

const DT = 1 / 60;
const CROWD = 24;
const GUN = { speed: 23, gravity: 4, lifetime: 0.7 };
const TUNING = physics.createTuning({
  airJumps: 1,
  coyoteTime: 0.1,
  jumpBuffer: 0.1,
  jumpCut: 0.5,
});

const SCENERY = [
  { center: [0, -0.5, 0], size: [26, 1, 26] },
  ...[-12.5, 12.5].flatMap((side) => [
    { center: [side, 20, 0], size: [1, 40, 26] },
    { center: [0, 20, side], size: [26, 40, 1] },
  ]),
  { center: [-7, 0.85, -8], size: [6.1, 1.7, 5], ramp: '+x' },
  { center: [7, 1.1, -7], size: [5, 2.2, 7.3], ramp: '-z' },
  { center: [-9, 2, 2], size: [2.3, 4, 4], ramp: '-x' },
  { center: [0, 1.9, -4], size: [4, 0.3, 3], kind: 'platform' },
  { center: [0, 1, 0], size: [3, 2, 3], kind: 'sensor' },
  ...listOf(5, (i) => ({
    center: [-8 + i * 0.9, 0.15 * (i + 1), 9],
    size: [0.9, 0.3 * (i + 1), 5],
  })),
];

/** Each goes at `velocity` for two seconds, then back. */
const MOVERS = [
  { center: [4, 0.1, 2], size: [4, 0.2, 4], kind: 'platform', velocity: [0, 1.3, 0] },
  { center: [-4, 0.2, 3], size: [3, 0.4, 3], velocity: [1.1, 0, -0.7] },
  { center: [8, 4.4, 9], size: [6, 2, 5], velocity: [0, -1.7, 0] },
];

const { save, load } = defineFormat({
  tag: 'YARD',
  version: 1,
  fields: {
    level: physics.levelFormat,
    bodies: { list: physics.bodyFormat, maxLength: CROWD },
    yaws: { list: 'f64', maxLength: CROWD },
    shots: physics.projectilesFormat,
  },
});

/** `tamper(yaw, tick)` may change the aim of the one shot that is fired on each tick. */
export function createCrowdGame(tamper = (yaw, _tick) => yaw) {
  return {
    ticks: 4800,
    create,
    step({ level, bodies, yaws, shots }, turn) {
      const movers = physics.listBoxes(level).slice(SCENERY.length);
      if (turn.tick % 120 === 0) turnMovers(level, movers, turn.tick % 240 ? -1 : 1);
      physics.stepLevel(level, DT);
      bodies.forEach((body, i) => {
        if (oneIn(turn.random, 60)) yaws[i] = between(turn.random, -4, 4);
        run(level, body, yaws[i], turn);
      });
      physics.separateBodies(level, bodies, TUNING);
      for (const body of bodies) countContacts(body, movers, turn);

      const owner = turn.tick % CROWD;
      const yaw = tamper(between(turn.random, -4, 4), turn.tick);
      physics.fire(shots, { body: bodies[owner], yaw, pitch: sin(yaw * 9) / 3, gun: GUN }, owner);
      physics.stepProjectiles(level, shots, bodies, DT);
      for (const { body, velocity } of turn.noteEvents(physics.drainEvents(shots))) {
        if (typeof body !== 'number') continue;
        physics.applyImpulse(bodies[body], [velocity[0] / 9, 1, velocity[2] / 9]);
        turn.count('knocked');
      }
      lookAround(level, pick(turn.random, bodies), turn);
    },
    save,
    load,
    atLeast: {
      'on-ramp': 2000,
      'on-steep-ramp': 30,
      'on-lift': 300,
      'on-body': 50,
      crushed: 100,
      sensed: 15,
      knocked: 200,
      'projectile-expired': 200,
      'ray-hit': 2000,
    },
  };
}

function create() {
  const level = physics.createLevel({ scenery: SCENERY });
  for (const { velocity, ...box } of MOVERS) physics.addBox(level, box);
  const bodies = listOf(CROWD, (i) =>
    physics.createBody({
      position: [(i % 5) * 0.7, 3 + i / 7, (i % 3) * 0.7],
      size: [0.6 + (i % 4) / 7, 0.9 + (i % 3) / 3, 0.8],
      mass: 1 + (i % 5) / 3,
    }),
  );
  return { level, bodies, yaws: listOf(CROWD, (i) => i), shots: physics.createProjectiles() };
}

function turnMovers(level, movers, sign) {
  MOVERS.forEach(({ velocity: [x, y, z] }, i) => {
    physics.setBoxVelocity(level, movers[i], [x * sign, y * sign, z * sign]);
  });
}

function run(level, body, yaw, { random }) {
  const input = {
    moveX: sin(yaw),
    moveZ: cos(yaw),
    jump: oneIn(random, 90),
    jumpHeld: !oneIn(random, 15),
    drop: oneIn(random, 200),
  };
  physics.stepCharacter(level, body, input, DT, TUNING);
}

function countContacts(body, movers, { note, count }) {
  for (const { side, box, normal } of body.contacts) {
    note(normal);
    if (normal[1] > 0 && normal[1] < 1) count(side === 'ground' ? 'on-ramp' : 'on-steep-ramp');
    if (side === 'ground' && movers.includes(box)) count('on-lift');
  }
  if (body.grounded && body.contacts.length === 0) count('on-body');
  if (body.crushed) count('crushed');
  if (body.entered.length > 0) count('sensed');
}

function lookAround(level, body, { random, note, count }) {
  const direction = listOf(3, () => between(random, -1, 1));
  count('ray-hit', note(physics.raycast(level, body.position, direction, 30)) !== null);
  note(physics.castBox(level, body, direction, 30));
  note(physics.overlapBox(level, { center: body.position, size: [5, 5, 5] }));
}
