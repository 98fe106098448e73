// Bodies that stand on each other. Each is settled after all that are under it (Kahn's ordering),
// so a tower of any height takes one pass, whatever the order of the list.
import type { LevelState } from '../level/level';
import { SKIN } from '../limits';
import type { CheckedTuning } from '../movement/tuning';
import { zero } from '../vectors';
import { type Body, JUMPING, type Mutable, RIDING } from './body';
import { type Crowd, PREVIOUS, RECORD, RODE, record, SIZE, STRIDE, VELOCITY } from './crowd';
import { shove } from './shove';

// In `cells`: how many bodies under this one are unsettled, and the first pair in which it is lower.
const WAITING = 0;
const FIRST_PAIR = 1;

// In `values`: the level shift that carries it (0 and 2), the head it is on, and how fast that falls.
const HEAD = 1;
const FALL = 3;

export function settleStacks(level: LevelState, bodies: Body[], tuning: CheckedTuning): void {
  const crowd = level.crowd as Crowd;
  const { records, pairs, values, cells, heads: queue, motion } = crowd;
  for (let i = 0; i < bodies.length; i++) {
    cells[i * 2 + WAITING] = 0;
    cells[i * 2 + FIRST_PAIR] = -1;
    values[i * STRIDE + HEAD] = -Infinity;
  }
  for (let pair = 0; pair < crowd.pairCount * 4; pair += 4) {
    if (pairs[pair + 2] !== 1) continue;
    cells[pairs[pair + 1] * 2 + WAITING]++;
    pairs[pair + 3] = cells[pairs[pair] * 2 + FIRST_PAIR];
    cells[pairs[pair] * 2 + FIRST_PAIR] = pair;
  }
  let count = 0;
  for (let i = 0; i < bodies.length; i++) {
    if (cells[i * 2 + WAITING] === 0 && cells[i * 2 + FIRST_PAIR] >= 0) queue[count++] = i;
  }

  for (let next = 0; next < count; next++) {
    const lower = queue[next];
    if (values[lower * STRIDE + HEAD] > -Infinity) {
      mount(level, bodies[lower], lower, tuning);
      record(level, lower, bodies[lower], tuning);
    }
    for (let pair = cells[lower * 2 + FIRST_PAIR]; pair >= 0; pair = pairs[pair + 3]) {
      const upper = pairs[pair + 1];
      offerHead(crowd, lower, upper, tuning);
      if (--cells[upper * 2 + WAITING] === 0) queue[count++] = upper;
    }
  }

  // Where a ceiling kept a rider down, those under it bump their heads.
  while (count > 0) {
    const index = queue[--count];
    const a = index * RECORD;
    zero(motion);
    for (let pair = cells[index * 2 + FIRST_PAIR]; pair >= 0; pair = pairs[pair + 3]) {
      const b = pairs[pair + 1] * RECORD;
      if (!overlapsOn(records, a, b, 0) || !overlapsOn(records, a, b, 2)) continue;
      motion[1] = Math.min(motion[1], records[b + 1] - records[a + 1] - records[a + SIZE + 1]);
    }
    if (motion[1] > -SKIN) continue;
    const lower = bodies[index];
    lower.velocity[1] = Math.min(lower.velocity[1], 0);
    shove(level, lower, tuning);
    record(level, index, lower, tuning);
  }
}

/** Whether the bodies whose records start at `a` and `b` overlap along x or z. */
function overlapsOn(records: Float64Array, a: number, b: number, axis: number): boolean {
  const width = (records[a + SIZE + axis] + records[b + SIZE + axis]) / 2 - SKIN;
  return Math.abs(records[a + axis] - records[b + axis]) < width;
}

/** Notes `lower`'s head as what `upper` stands on, unless it has a higher one. */
function offerHead(
  { records, values }: Crowd,
  lower: number,
  upper: number,
  tuning: CheckedTuning,
): void {
  const a = lower * RECORD;
  const b = upper * RECORD;
  const at = upper * STRIDE;
  const height = records[a + SIZE + 1];
  const head = records[a + 1] + height;
  const wasOn =
    records[b + RODE] > 0 &&
    Math.abs(records[b + PREVIOUS + 1] - records[a + PREVIOUS + 1] - height) <= SKIN;
  const reach = wasOn && records[b + RODE] > 1 ? tuning.stepHeight : 0;
  if (records[b + 1] - head > reach + SKIN || head < values[at + HEAD]) return;
  const base = wasOn ? a + PREVIOUS : a;
  for (let axis = 0; axis < 3; axis += 2) {
    const width = (records[a + SIZE + axis] + records[b + SIZE + axis]) / 2 - SKIN;
    if (Math.abs(records[b + axis] - records[base + axis]) >= width) return;
  }

  // On two heads at once, it goes only as far as both of them do.
  const leads = head > values[at + HEAD];
  for (let axis = 0; axis < 3; axis += 2) {
    const shift = records[a + axis] - records[base + axis];
    if (!leads && shift * values[at + axis] <= 0) values[at + axis] = 0;
    else if (leads || Math.abs(shift) < Math.abs(values[at + axis])) values[at + axis] = shift;
  }
  const fall = Math.min(records[a + VELOCITY + 1], 0);
  values[at + FALL] = leads ? fall : Math.max(fall, values[at + FALL]);
  values[at + HEAD] = head;
}

function mount(level: LevelState, body: Mutable<Body>, index: number, tuning: CheckedTuning): void {
  const { values, motion } = level.crowd as Crowd;
  const { position, velocity, internal } = body;
  const at = index * STRIDE;
  motion[0] = values[at];
  motion[1] = values[at + HEAD] - position[1];
  motion[2] = values[at + 2];
  shove(level, body, tuning);
  const gap = position[1] - values[at + HEAD];
  if (Math.abs(gap) < SKIN / 8) position[1] = values[at + HEAD];
  if (velocity[1] > 0 || gap > SKIN) return;
  if (!body.grounded) velocity[1] = values[at + FALL];
  internal.flags = (internal.flags & ~JUMPING) | RIDING;
  body.grounded = true;
}
