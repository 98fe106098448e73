// Bodies that push each other sideways. Every round works out all pushes from the same positions,
// and a body takes the largest from each side. A sum would be rounded differently for each order.
import type { Body } from '../body/body';
import type { LevelState } from '../level/state';
import { MAX_SPEED, TOUCH } from '../limits';
import type { Rules } from '../solver/mover';
import { copy, copyWithin, vector } from '../vectors';
import { AXIS, FIRST, PAIR, type Pairs, SECOND } from './pairs';
import { shove } from './shove';

export interface Pushes {
  /** For each of a body's `SIDES`: how far it is pushed that way, and how much faster. */
  distances: Float64Array;
  speeds: Float64Array;
  /** For each body, a bit for each side towards which the level has kept it from going. */
  stuck: Uint8Array;
  /** For each body, the last round in which it was pushed, counting from 1. */
  rounds: Uint8Array;
  /** The bodies to push in this round. */
  pushed: Int32Array;
  pushedCount: number;
}

const ROUNDS = 4;

// A side is an axis, 0 for x or 2 for z, plus one of these.
const FORWARD = 0;
const BACKWARD = 1;
const SIDES = 4;

const motion = /* @__PURE__ */ vector();
const before = /* @__PURE__ */ vector();

export function createPushes(capacity: number): Pushes {
  return {
    distances: new Float64Array(capacity * SIDES),
    speeds: new Float64Array(capacity * SIDES),
    stuck: new Uint8Array(capacity),
    rounds: new Uint8Array(capacity),
    pushed: new Int32Array(capacity),
    pushedCount: 0,
  };
}

export function pushApart(
  pushes: Pushes,
  pairs: Pairs,
  bodies: Body[],
  level: LevelState,
  rules: Rules,
): void {
  pushes.stuck.fill(0, 0, bodies.length);
  pushes.rounds.fill(0, 0, bodies.length);
  for (let round = 1; round <= ROUNDS && gatherPushes(pushes, pairs, bodies, round); round++) {
    for (let i = 0; i < pushes.pushedCount; i++) {
      applyPush(pushes, pushes.pushed[i], bodies[pushes.pushed[i]], level, rules);
    }
  }
}

/** Returns whether any pair still overlaps. */
function gatherPushes(
  pushes: Pushes,
  { list, end }: Pairs,
  bodies: Body[],
  round: number,
): boolean {
  const { distances, speeds, stuck, rounds } = pushes;
  pushes.pushedCount = 0;
  for (let pair = 0; pair < end; pair += PAIR) {
    const axis = list[pair + AXIS];
    const first = list[pair + FIRST];
    const second = list[pair + SECOND];
    if ((axis !== 0 && axis !== 2) || Math.max(rounds[first], rounds[second]) < round - 1) continue;
    const a = bodies[first];
    const b = bodies[second];
    const depth = (a.size[axis] + b.size[axis]) / 2 - (b.position[axis] - a.position[axis]);
    if (depth <= TOUCH || !overlapsOn(a, b, 2 - axis)) continue;
    const rise = b.position[1] - a.position[1];
    if (rise >= a.size[1] - TOUCH || -rise >= b.size[1] - TOUCH) continue;

    const aIsStuck = (stuck[first] >> (axis + BACKWARD)) & 1;
    const bIsStuck = (stuck[second] >> (axis + FORWARD)) & 1;
    if (aIsStuck && bIsStuck) continue;
    const aShare = aIsStuck || bIsStuck ? bIsStuck : b.mass / (a.mass + b.mass);
    const bShare = aIsStuck || bIsStuck ? aIsStuck : a.mass / (a.mass + b.mass);
    const closing = round === 1 ? a.velocity[axis] - b.velocity[axis] : 0;
    const back = markPushed(pushes, first, round) + axis + BACKWARD;
    const forth = markPushed(pushes, second, round) + axis + FORWARD;
    distances[back] = Math.max(distances[back], depth * aShare);
    distances[forth] = Math.max(distances[forth], depth * bShare);
    speeds[back] = Math.max(speeds[back], closing * aShare);
    speeds[forth] = Math.max(speeds[forth], closing * bShare);
  }
  return pushes.pushedCount > 0;
}

/** Whether two bodies overlap along x or z. */
export function overlapsOn(a: Body, b: Body, axis: number): boolean {
  return Math.abs(a.position[axis] - b.position[axis]) < (a.size[axis] + b.size[axis]) / 2 - TOUCH;
}

/** Returns where the body's sides start. */
function markPushed(pushes: Pushes, index: number, round: number): number {
  if (pushes.rounds[index] !== round) {
    for (let side = index * SIDES; side < (index + 1) * SIDES; side++) {
      pushes.distances[side] = pushes.speeds[side] = 0;
    }
    pushes.pushed[pushes.pushedCount++] = index;
    pushes.rounds[index] = round;
  }
  return index * SIDES;
}

function applyPush(
  pushes: Pushes,
  index: number,
  body: Body,
  level: LevelState,
  rules: Rules,
): void {
  const { distances, speeds, stuck } = pushes;
  const { position, velocity } = body;
  for (let axis = 0; axis < 3; axis += 2) {
    const side = index * SIDES + axis;
    motion[axis] = distances[side + FORWARD] - distances[side + BACKWARD];
    velocity[axis] += speeds[side + FORWARD] - speeds[side + BACKWARD];
  }
  copyWithin(velocity, velocity, MAX_SPEED);
  copy(before, position);
  shove(level, body, motion, rules);
  for (let axis = 0; axis < 3; axis += 2) {
    if (Math.abs(position[axis] - before[axis]) >= Math.abs(motion[axis]) - TOUCH) continue;
    stuck[index] |= 1 << (axis + (motion[axis] > 0 ? FORWARD : BACKWARD));
  }
}
