// Every round works out all pushes from the same positions, and a body takes the largest from each
// side. A sum would be rounded differently for each order of the list.
import { checkList } from '@hillock/core/internal';
import { type Level, type LevelState, stateOf } from '../level/level';
import { MAX_COUNT, SKIN } from '../limits';
import { MOST_SQUARED_STRIDE } from '../movement/travel';
import { type CheckedTuning, type Tuning, tuningOf } from '../movement/tuning';
import { type Body, checkBody } from './body';
import {
  type BodyList,
  type Crowd,
  createCrowd,
  LAYERS,
  MASK,
  MASS,
  PREVIOUS,
  RECORD,
  ROOM,
  record,
  SIZE,
  STRIDE,
  VELOCITY,
  writeBack,
} from './crowd';
import { linkIslands, startsIsland } from './islands';
import { findPairs } from './pairs';
import { shove } from './shove';
import { settleStacks } from './stacks';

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
  checkList('separateBodies', 'bodies', bodies, 0, MAX_COUNT);
  const checked = tuningOf('separateBodies', tuning);
  const capacity = 1 << (32 - Math.clz32(bodies.length));
  if (!state.crowd || state.crowd.heads.length < capacity * 4) state.crowd = createCrowd(capacity);
  const { crowd } = state;
  for (let i = 0; i < bodies.length; i++) {
    const body = bodies[i];
    if (body === null || body === undefined) continue;
    checkBody('separateBodies', body);
    record(state, i, body, checked);
  }
  findPairs(crowd, bodies);
  if (crowd.pairCount === 0) return;

  // From here on, only the places that are in a pair are read.
  const paired = bodies as Body[];
  if (orientPairs(crowd, paired)) settleStacks(state, paired, checked);
  crowd.cells.fill(0, 0, bodies.length);
  linkIslands(crowd, bodies.length);
  for (let pair = 0; pair < crowd.pairCount * 4; pair += 4) {
    if (!startsIsland(crowd, pair)) continue;
    for (let round = 0; round < ROUNDS && gatherPushes(crowd, pair, round); round++) {
      for (let i = 0; i < crowd.pushedCount; i++)
        applyPush(state, paired, crowd.pushed[i], checked);
    }
  }
  for (let i = 0; i < bodies.length; i++) if (crowd.cells[i]) writeBack(crowd, i, paired[i]);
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
function orientPairs({ records, pairs, pairCount }: Crowd, bodies: Body[]): boolean {
  let anyStacked = false;
  for (let pair = 0; pair < pairCount * 4; pair += 4) {
    const first = pairs[pair];
    const second = pairs[pair + 1];
    const a = first * RECORD;
    const b = second * RECORD;
    pairs[pair + 2] = -1;
    if (bodies[first] === bodies[second]) continue;
    if (!(records[a + LAYERS] & records[b + MASK] && records[b + LAYERS] & records[a + MASK]))
      continue;
    let best = -Infinity;
    let isReversed = false;
    for (let axis = 0; axis < 3; axis++) {
      const lift = axis === 1 ? (records[b + SIZE + 1] - records[a + SIZE + 1]) / 2 : 0;
      const before = records[b + PREVIOUS + axis] - records[a + PREVIOUS + axis] + lift;
      const after = records[b + axis] - records[a + axis] + lift;
      const side = before || after || records[a + VELOCITY + axis] - records[b + VELOCITY + axis];
      const gap = Math.abs(before) - (records[a + SIZE + axis] + records[b + SIZE + axis]) / 2;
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
      pairs[pair] = second;
      pairs[pair + 1] = first;
    }
    anyStacked ||= pairs[pair + 2] === 1;
  }
  return anyStacked;
}

/** Returns whether any pair of the island still overlaps. */
function gatherPushes(crowd: Crowd, island: number, round: number): boolean {
  const { records, pairs, values, cells } = crowd;
  crowd.pushedCount = 0;
  for (let pair = island; pair >= 0; pair = pairs[pair + 3]) {
    const axis = pairs[pair + 2];
    const first = pairs[pair];
    const second = pairs[pair + 1];
    if (round > 0 && !((cells[first] | cells[second]) & (PUSHED << (round - 1)))) continue;
    const a = first * RECORD;
    const b = second * RECORD;
    const across = 2 - axis;
    const length = (records[a + SIZE + axis] + records[b + SIZE + axis]) / 2;
    const width = (records[a + SIZE + across] + records[b + SIZE + across]) / 2;
    const depth = length - (records[b + axis] - records[a + axis]);
    if (depth <= SKIN || Math.abs(records[a + across] - records[b + across]) >= width - SKIN)
      continue;
    const rise = records[b + 1] - records[a + 1];
    if (rise >= records[a + SIZE + 1] - SKIN || -rise >= records[b + SIZE + 1] - SKIN) continue;

    const aIsStuck = (cells[first] >> (axis + BACKWARD)) & 1;
    const bIsStuck = (cells[second] >> (axis + FORWARD)) & 1;
    if (aIsStuck && bIsStuck) continue;
    const mass = records[a + MASS] + records[b + MASS];
    const aShare = aIsStuck || bIsStuck ? bIsStuck : records[b + MASS] / mass;
    const bShare = aIsStuck || bIsStuck ? aIsStuck : records[a + MASS] / mass;
    const closing = round === 0 ? records[a + VELOCITY + axis] - records[b + VELOCITY + axis] : 0;
    const back = markPushed(crowd, first, PUSHED << round) + axis + BACKWARD;
    const forth = markPushed(crowd, second, PUSHED << round) + axis + FORWARD;
    values[back] = Math.max(values[back], depth * aShare);
    values[forth] = Math.max(values[forth], depth * bShare);
    values[back + SPEED] = Math.max(values[back + SPEED], closing * aShare);
    values[forth + SPEED] = Math.max(values[forth + SPEED], closing * bShare);
  }
  return crowd.pushedCount > 0;
}

/** Returns where the body's values start. */
function markPushed(crowd: Crowd, index: number, bit: number): number {
  const { cells, values } = crowd;
  if (!(cells[index] & bit)) {
    for (let i = 0; i < STRIDE; i++) values[index * STRIDE + i] = 0;
    crowd.pushed[crowd.pushedCount++] = index;
  }
  cells[index] |= bit;
  return index * STRIDE;
}

function applyPush(level: LevelState, bodies: Body[], index: number, tuning: CheckedTuning): void {
  const crowd = level.crowd as Crowd;
  const { records, values, cells, motion } = crowd;
  const at = index * RECORD;
  let hasRoom = true;
  motion[1] = 0;
  for (let axis = 0; axis < 3; axis += 2) {
    const push = index * STRIDE + axis;
    motion[axis] = values[push + FORWARD] - values[push + BACKWARD];
    records[at + VELOCITY + axis] +=
      values[push + SPEED + FORWARD] - values[push + SPEED + BACKWARD];
    values[push] = records[at + axis];
    const reach = Math.abs(motion[axis]);
    hasRoom &&=
      values[push] - reach >= records[at + ROOM + axis] &&
      values[push] + reach <= records[at + ROOM + axis + 1];
  }
  if (hasRoom && motion[0] * motion[0] + motion[2] * motion[2] <= MOST_SQUARED_STRIDE) {
    records[at] += motion[0];
    records[at + 2] += motion[2];
    return;
  }

  const body = bodies[index];
  writeBack(crowd, index, body);
  shove(level, body, tuning);
  record(level, index, body, tuning);
  for (let axis = 0; axis < 3; axis += 2) {
    const moved = Math.abs(records[at + axis] - values[index * STRIDE + axis]);
    if (moved >= Math.abs(motion[axis]) - SKIN) continue;
    cells[index] |= 1 << (axis + (motion[axis] > 0 ? FORWARD : BACKWARD));
  }
}
