// @hillock/physics beside Rapier, on a floor with a box of 1 to 4 m to every 40 m².
//
// Characters are 1 m cubes that run, turn and jump at 60 Hz. Rapier's are kinematic bodies moved by
// its character controller, with autostep and snapping off, followed by a world step. Rays start
// 1 m up and go 100 m in any level direction, tilted by up to 3°; both sides return a distance and
// a normal. Contenders take turns in one process, and each figure is a ratio of medians. A turn is
// the same number of steps for both, and enough that refilling the caches is a small part of it.
import assert from 'node:assert/strict';
import { createRandom, nextFloat, type Vec3 } from '@hillock/core';
import {
  addBox,
  addProjectile,
  type BoxId,
  createBody,
  createProjectiles,
  type RayHit,
  raycast,
  separateBodies,
  setBoxVelocity,
  stepBody,
  stepCharacter,
  stepLevel,
  stepProjectiles,
} from '@hillock/physics';
import { bytesPerCall, race, repeat } from '../measure';
import {
  createField,
  createWalkers,
  DT,
  direct,
  type Field,
  fence,
  findClearings,
} from '../physics/field';
import { addCharacters, createRay, createWorld, OFFSET } from '../physics/rapier';
import { duration, report, reportSpeedUp } from '../report';

/** Steps in a turn. Rapier's turn leaves nothing of ours in the caches, so that race has long ones. */
const TURN = 20;
const LONG_TURN = 60;

const field = createField(1000);
const parts = { characters, rays, largeLevel, crowds, allocation };
for (const [name, run] of Object.entries(parts)) {
  if (process.argv.length === 2 || process.argv.includes(name)) run();
}

function characters(): void {
  checkCharactersAgree();
  const ours = wander(field, 1000);
  const walkers = createWalkers(field, 1000);
  const peer = addCharacters(createWorld(field), findClearings(field, 1000));
  const velocities = walkers.map((): Vec3 => [0, 0, 0]);
  let tick = 0;
  function rapier(): void {
    for (const [i, walker] of walkers.entries()) {
      direct(walker, i, tick);
      velocities[i][0] = walker.input.moveX * 5;
      velocities[i][2] = walker.input.moveZ * 5;
      if (walker.input.jump && velocities[i][1] === 0) velocities[i][1] = 10;
    }
    peer.step(velocities);
    tick++;
  }
  repeat(ours, 600)();
  const times = race(
    { ours: repeat(ours, LONG_TURN), rapier: repeat(rapier, LONG_TURN) },
    { warmUp: 1, rounds: 11 },
  );
  reportSpeedUp(
    '1,000 characters among 1,000 boxes, a step',
    times.ours / LONG_TURN,
    times.rapier / LONG_TURN,
    45,
  );
}

/** Both push cubes along x for half a second, and nearly all must end in the same place. */
function checkCharactersAgree(): void {
  const places = findClearings(field, 200);
  const bodies = places.map((position) => createBody({ position, velocity: [5, 0, 0] }));
  const peer = addCharacters(createWorld(field), places);
  const velocities = places.map((): Vec3 => [5, 0, 0]);
  for (let tick = 0; tick < 30; tick++) {
    for (const body of bodies) stepBody(field.level, body, DT);
    peer.step(velocities);
  }
  const agreeing = bodies.filter(({ position }, i) => {
    const { x, y, z } = peer.bodies[i].translation();
    return Math.hypot(x - position[0], y - 0.5 - OFFSET - position[1], z - position[2]) < 0.2;
  });
  assert.ok(agreeing.length >= 180, `only ${agreeing.length} of 200 characters agree`);
  assert.ok(agreeing.some((body) => body.velocity[0] === 0));
}

function rays(): void {
  const random = createRandom('rays');
  const origins = findClearings(field, 10_000).map(([x, , z]): Vec3 => [x, 1, z]);
  const directions = origins.map((): Vec3 => {
    const yaw = nextFloat(random) * 2 * Math.PI;
    const pitch = (nextFloat(random) - 0.5) * 0.1;
    return [Math.cos(yaw) * Math.cos(pitch), Math.sin(pitch), Math.sin(yaw) * Math.cos(pitch)];
  });
  const world = createWorld(field);
  const peerRays = origins.map((origin, i) => createRay(origin, directions[i]));
  const out: RayHit = { box: 0 as BoxId, distance: 0, point: [0, 0, 0], normal: [0, 0, 0] };
  const [found, expected] = [new Float64Array(10_000), new Float64Array(10_000)];
  const times = race({
    ours() {
      for (let i = 0; i < origins.length; i++) {
        found[i] = raycast(field.level, origins[i], directions[i], 100, null, out)
          ? out.distance
          : -1;
      }
    },
    rapier() {
      for (let i = 0; i < origins.length; i++) {
        expected[i] = world.castRayAndGetNormal(peerRays[i], 100, true)?.timeOfImpact ?? -1;
      }
    },
  });
  // Rapier works in 32 bits, so a ray that grazes an edge may go either way.
  const differing = found.filter((distance, i) => Math.abs(distance - expected[i]) > 0.01);
  assert.ok(differing.length <= 3, `${differing.length} rays differ`);
  reportSpeedUp('10,000 rays of 100 m', times.ours, times.rapier, 4);
}

function largeLevel(): void {
  const small = repeat(wander(field, 1000), TURN);
  const large = repeat(wander(createField(100_000), 1000), TURN);
  const times = race({ small, large });
  const detail = `${duration(times.large / TURN)} vs ${duration(times.small / TURN)}`;
  const label = 'Cost of characters among 100,000 boxes, against 1,000';
  report(label, times.large / times.small, '×', { atMost: 2, detail });
}

/** One body to every 4 m², stepped and then separated. Fences keep that density as they wander. */
function crowds(): void {
  const small = repeat(wander(fence(createField(100)), 1000, true), TURN);
  const large = repeat(wander(fence(createField(1000)), 10_000, true), TURN);
  // As many bodies as the large crowd, so as much memory: what is left is the cost of being one crowd.
  const tenSmall = Array.from({ length: 10 }, () => wander(fence(createField(100)), 1000, true));
  const split = repeat(() => {
    for (const step of tenSmall) step();
  }, TURN);
  const times = race({ small, large, split }, { warmUp: 3, rounds: 11 });
  const detail = `${duration(times.large / TURN)} vs ${duration(times.small / TURN)}`;
  const label = 'Cost of 10,000 bodies pushing each other, against 1,000';
  report(label, times.large / times.small, '×', { atMost: 12, detail });
  report('The same, against ten crowds of 1,000 stepped in turn', times.large / times.split, '×');
}

/** Everything at once: lifts, ramps, sensors, a crowd and shots in flight. */
function allocation(): void {
  const busy = createField(25);
  const { level } = busy;
  addBox(level, { center: [0, 1, 0], size: [8, 2, 8], kind: 'sensor' });
  addBox(level, { center: [6, 1, 6], size: [6, 2, 6], ramp: '+x' });
  const lift = addBox(level, { center: [-6, 0, -6], size: [6, 0.5, 6], kind: 'platform' });
  const up: Vec3 = [0, 1.5, 0];
  const down: Vec3 = [0, -1.5, 0];
  const pool = createProjectiles();
  for (let i = 0; i < 20; i++) {
    addProjectile(pool, { position: [i, 50, 0], velocity: [0, 0, 1.5], lifetime: 1e5 });
  }
  const bystanders = [createBody()];
  const stepCrowd = wander(busy, 100, true);
  let tick = 0;
  function step(): void {
    // Set on every step, as a rare call stays in the interpreter, which boxes every fraction.
    setBoxVelocity(level, lift, tick++ % 120 < 60 ? up : down);
    stepLevel(level, DT);
    stepCrowd();
    stepProjectiles(level, pool, bystanders, DT);
  }
  // A body's lists grow the first time that it meets a sensor or a corner, and then never again.
  repeat(step, 20_000)();
  report('Allocated in a step of 100 characters', bytesPerCall(step, 200), 'B', { atMost: 0 });
}

/** Returns one step of `count` new walkers. */
function wander(place: Field, count: number, pushing = false): () => void {
  const walkers = createWalkers(place, count);
  const bodies = walkers.map(({ body }) => body);
  let tick = 0;
  return () => {
    for (let i = 0; i < count; i++) {
      direct(walkers[i], i, tick);
      stepCharacter(place.level, bodies[i], walkers[i].input, DT);
    }
    if (pushing) separateBodies(place.level, bodies);
    tick++;
  };
}
