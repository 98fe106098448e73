// Bodies that push each other sideways. Every round works out all pushes from the same positions,
// and a body takes the largest from each side. A sum would be rounded differently for each order.
import type { Body } from '../body/body';
import { MAX_SPEED, TOUCH } from '../limits';
import { copyWithin, set } from '../vectors';
import { Pair, type Pairs } from './pairs';
import { type Scene, shove } from './shove';

export interface Pushes {
  /** For each of a body's `SIDES`: how far it is pushed that way, and how much faster. */
  distances: Float64Array;
  speeds: Float64Array;
  /** For each body, a bit for each side towards which the level has kept it from going. */
  stuck: Uint8Array;
  /** For each body, the last round in which it was pushed, counting from 1. */
  rounds: Uint8Array;
}

const ROUNDS = 4;

// A side is an axis, 0 for x or 2 for z, plus one of these.
const FORWARD = 0;
const BACKWARD = 1;
const SIDES = 4;

export function createPushes(capacity: number): Pushes {
  return {
    distances: new Float64Array(capacity * SIDES),
    speeds: new Float64Array(capacity * SIDES),
    stuck: new Uint8Array(capacity),
    rounds: new Uint8Array(capacity),
  };
}

export function pushApart(pushes: Pushes, pairs: Pairs, scene: Scene): void {
  const { bodies } = scene;
  pushes.stuck.fill(0, 0, bodies.length);
  pushes.rounds.fill(0, 0, bodies.length);
  for (let round = 1; round <= ROUNDS && gatherPushes(pushes, pairs, bodies, round); round++) {
    // In the order of the list, which is most likely that of the bodies in memory.
    for (let i = 0; i < bodies.length; i++)
      if (pushes.rounds[i] === round) applyPush(pushes, i, scene);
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
  let anyPushed = false;
  for (let pair = 0; pair < end; pair += Pair.Size) {
    const axis = list[pair + Pair.Axis];
    const first = list[pair + Pair.First];
    const second = list[pair + Pair.Second];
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
    anyPushed = true;
  }
  return anyPushed;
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
    pushes.rounds[index] = round;
  }
  return index * SIDES;
}

function applyPush({ distances, speeds, stuck }: Pushes, index: number, scene: Scene): void {
  const body = scene.bodies[index];
  const { position, velocity } = body;
  const alongX = index * SIDES;
  const alongZ = index * SIDES + 2;
  velocity[0] += speeds[alongX + FORWARD] - speeds[alongX + BACKWARD];
  velocity[2] += speeds[alongZ + FORWARD] - speeds[alongZ + BACKWARD];
  copyWithin(velocity, velocity, MAX_SPEED);

  const pushX = distances[alongX + FORWARD] - distances[alongX + BACKWARD];
  const pushZ = distances[alongZ + FORWARD] - distances[alongZ + BACKWARD];
  const fromX = position[0];
  const fromZ = position[2];
  shove(scene, body, set(scene.motion, pushX, 0, pushZ));
  stuck[index] |= stuckBit(0, pushX, position[0] - fromX) | stuckBit(2, pushZ, position[2] - fromZ);
}

function stuckBit(axis: number, pushed: number, moved: number): number {
  if (Math.abs(moved) >= Math.abs(pushed) - TOUCH) return 0;
  return 1 << (axis + (pushed > 0 ? FORWARD : BACKWARD));
}
