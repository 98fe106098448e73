// Every round works out all pushes from the same positions, and a body takes the largest from each
// side. A sum would be rounded differently for each order of the list.
import { checkList } from '@hillock/core/internal';
import { type Level, type LevelState, stateOf } from '../level/level';
import { MAX_COUNT, MAX_SPEED, SKIN } from '../limits';
import { type CheckedTuning, type Tuning, tuningOf } from '../movement/tuning';
import { copyWithin } from '../vectors';
import { type Body, checkBody } from './body';
import { type BodyList, type Crowd, createCrowd, findPairs, STRIDE } from './pairs';
import { shove } from './shove';
import { overlapsOn, settleStacks } from './stacks';

const ROUNDS = 4;

// In `values`, at `axis` + one of these: the largest push and change of speed in each direction.
const FORWARD = 0;
const BACKWARD = 1;
const SPEED = 4;

/** In `cells`, beside a bit at `axis` + direction for each way that the body cannot go. Shifted by the round. */
const PUSHED = 16;

/**
 * Pushes overlapping bodies apart and stands them on each other, never into a solid. Call it once
 * after stepping them. Gaps in the list are skipped, and its order does not matter.
 */
export function separateBodies(level: Level, bodies: BodyList, tuning?: Tuning): void {
  const state = stateOf('separateBodies', level);
  checkBodies('separateBodies', bodies);
  const checked = tuningOf('separateBodies', tuning);
  state.crowd ??= createCrowd();
  const { crowd } = state;
  findPairs(crowd, bodies);
  if (crowd.pairCount === 0) return;

  // From here on, only the places that are in a pair are read.
  const paired = bodies as Body[];
  if (orientPairs(crowd, paired)) settleStacks(state, paired, checked);
  crowd.cells.fill(0, 0, bodies.length);
  for (let round = 0; round < ROUNDS && gatherPushes(crowd, paired, round); round++) {
    for (let i = 0; i < bodies.length; i++) {
      if (crowd.cells[i] & (PUSHED << round)) applyPush(state, paired[i], i, checked);
    }
  }
}

export function checkBodies(fn: string, bodies: BodyList): void {
  checkList(fn, 'bodies', bodies, 0, MAX_COUNT);
  for (let i = 0; i < bodies.length; i++) {
    const body = bodies[i];
    if (body !== null && body !== undefined) checkBody(fn, body);
  }
}

/**
 * Finds the axis along which each pair met, and puts first the body that came from its negative
 * end. Returns whether any met from above.
 */
function orientPairs({ pairs, pairCount }: Crowd, bodies: Body[]): boolean {
  let anyStacked = false;
  for (let pair = 0; pair < pairCount * 4; pair += 4) {
    const first = pairs[pair];
    const a = bodies[first];
    const b = bodies[pairs[pair + 1]];
    pairs[pair + 2] = -1;
    if (a === b || !(a.layers & b.mask && b.layers & a.mask)) continue;
    let best = -Infinity;
    let isReversed = false;
    for (let axis = 0; axis < 3; axis++) {
      const lift = axis === 1 ? (b.size[1] - a.size[1]) / 2 : 0;
      const before = b.internal.previous[axis] - a.internal.previous[axis] + lift;
      const after = b.position[axis] - a.position[axis] + lift;
      const side = before || after || a.velocity[axis] - b.velocity[axis];
      const gap = Math.abs(before) - (a.size[axis] + b.size[axis]) / 2;
      const closing = side < 0 ? after - before : before - after;
      // The last gap to close wins. Bodies that overlapped already part where they overlap least.
      let score = gap;
      if (gap >= -SKIN) score = closing > 0 ? (gap + SKIN) / closing : Infinity;
      else if (axis === 1 && Math.abs(before) <= SKIN) continue;
      if (score <= best) continue;
      best = score;
      pairs[pair + 2] = axis;
      isReversed = side < 0;
    }
    if (isReversed) {
      pairs[pair] = pairs[pair + 1];
      pairs[pair + 1] = first;
    }
    anyStacked ||= pairs[pair + 2] === 1;
  }
  return anyStacked;
}

/** Returns whether any pair still overlaps. */
function gatherPushes(crowd: Crowd, bodies: Body[], round: number): boolean {
  const { pairs, values, cells } = crowd;
  let found = false;
  for (let pair = 0; pair < crowd.pairCount * 4; pair += 4) {
    const axis = pairs[pair + 2];
    if (axis & 1) continue;
    const first = pairs[pair];
    const second = pairs[pair + 1];
    if (round > 0 && !((cells[first] | cells[second]) & (PUSHED << (round - 1)))) continue;
    const a = bodies[first];
    const b = bodies[second];
    const depth = (a.size[axis] + b.size[axis]) / 2 - (b.position[axis] - a.position[axis]);
    if (depth <= SKIN || !overlapsOn(a, b, 2 - axis)) continue;
    const rise = b.position[1] - a.position[1];
    if (rise >= a.size[1] - SKIN || -rise >= b.size[1] - SKIN) continue;

    const aIsStuck = (cells[first] >> (axis + BACKWARD)) & 1;
    const bIsStuck = (cells[second] >> (axis + FORWARD)) & 1;
    if (aIsStuck && bIsStuck) continue;
    const aShare = aIsStuck || bIsStuck ? bIsStuck : b.mass / (a.mass + b.mass);
    const bShare = aIsStuck || bIsStuck ? aIsStuck : a.mass / (a.mass + b.mass);
    const closing = round === 0 ? a.velocity[axis] - b.velocity[axis] : 0;
    const back = markPushed(crowd, first, PUSHED << round) + axis + BACKWARD;
    const forth = markPushed(crowd, second, PUSHED << round) + axis + FORWARD;
    values[back] = Math.max(values[back], depth * aShare);
    values[forth] = Math.max(values[forth], depth * bShare);
    values[back + SPEED] = Math.max(values[back + SPEED], closing * aShare);
    values[forth + SPEED] = Math.max(values[forth + SPEED], closing * bShare);
    found = true;
  }
  return found;
}

/** Returns where the body's values start. */
function markPushed({ cells, values }: Crowd, index: number, bit: number): number {
  if (!(cells[index] & bit)) for (let i = 0; i < STRIDE; i++) values[index * STRIDE + i] = 0;
  cells[index] |= bit;
  return index * STRIDE;
}

function applyPush(level: LevelState, body: Body, index: number, tuning: CheckedTuning): void {
  const { values, cells, motion } = level.crowd as Crowd;
  const { position, velocity } = body;
  motion[1] = 0;
  for (let axis = 0; axis < 3; axis += 2) {
    const at = index * STRIDE + axis;
    motion[axis] = values[at + FORWARD] - values[at + BACKWARD];
    velocity[axis] += values[at + SPEED + FORWARD] - values[at + SPEED + BACKWARD];
    values[at] = position[axis];
  }
  copyWithin(velocity, velocity, MAX_SPEED);
  shove(level, body, tuning);

  for (let axis = 0; axis < 3; axis += 2) {
    const moved = Math.abs(position[axis] - values[index * STRIDE + axis]);
    if (moved >= Math.abs(motion[axis]) - SKIN) continue;
    cells[index] |= 1 << (axis + (motion[axis] > 0 ? FORWARD : BACKWARD));
  }
}
