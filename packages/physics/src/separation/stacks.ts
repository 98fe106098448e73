// Bodies that stand on each other. Each is settled after all that are under it (Kahn's ordering),
// so a tower of any height takes one pass, whatever the order of the list.
import { type Body, JUMPING, type Mutable, RIDING, setGrounded, WAS_RIDING } from '../body/body';
import type { LevelState } from '../level/state';
import { TOUCH } from '../limits';
import type { Rules } from '../solver/mover';
import { commonPart } from '../solver/ride';
import { set, vector, zero } from '../vectors';
import { AXIS, FIRST, NEXT, PAIR, type Pairs, SECOND } from './pairs';
import { overlapsOn } from './pushes';
import { shove } from './shove';

/** Each array has a number for each body. */
export interface Stacks {
  /** How many bodies under it are yet to be settled. */
  waiting: Int32Array;
  /** The first pair in which it is the lower, or −1. */
  firstPair: Int32Array;
  /** The bodies, each after those under it. */
  order: Int32Array;
  /** The highest head that it is on, how fast that falls, and how far it has gone along x and z. */
  head: Float64Array;
  fall: Float64Array;
  carryX: Float64Array;
  carryZ: Float64Array;
}

const motion = /* @__PURE__ */ vector();

export function createStacks(capacity: number): Stacks {
  return {
    waiting: new Int32Array(capacity),
    firstPair: new Int32Array(capacity),
    order: new Int32Array(capacity),
    head: new Float64Array(capacity),
    fall: new Float64Array(capacity),
    carryX: new Float64Array(capacity),
    carryZ: new Float64Array(capacity),
  };
}

export function settleStacks(
  stacks: Stacks,
  pairs: Pairs,
  bodies: Body[],
  level: LevelState,
  rules: Rules,
): void {
  const { waiting, firstPair, order, head } = stacks;
  const { list } = pairs;
  waiting.fill(0, 0, bodies.length);
  firstPair.fill(-1, 0, bodies.length);
  head.fill(-Infinity, 0, bodies.length);
  for (let pair = 0; pair < pairs.end; pair += PAIR) {
    if (list[pair + AXIS] !== 1) continue;
    waiting[list[pair + SECOND]]++;
    list[pair + NEXT] = firstPair[list[pair + FIRST]];
    firstPair[list[pair + FIRST]] = pair;
  }
  let count = 0;
  for (let i = 0; i < bodies.length; i++)
    if (waiting[i] === 0 && firstPair[i] >= 0) order[count++] = i;

  for (let next = 0; next < count; next++) {
    const lower = order[next];
    if (head[lower] > -Infinity) mount(stacks, lower, bodies[lower], level, rules);
    for (let pair = firstPair[lower]; pair >= 0; pair = list[pair + NEXT]) {
      const upper = list[pair + SECOND];
      offerHead(stacks, upper, bodies[lower], bodies[upper], rules);
      if (--waiting[upper] === 0) order[count++] = upper;
    }
  }

  // Where a ceiling kept a rider down, those under it bump their heads.
  while (count > 0) {
    const lower = bodies[order[--count]];
    zero(motion);
    for (let pair = firstPair[order[count]]; pair >= 0; pair = list[pair + NEXT]) {
      const upper = bodies[list[pair + SECOND]];
      if (!overlapsOn(lower, upper, 0) || !overlapsOn(lower, upper, 2)) continue;
      motion[1] = Math.min(motion[1], upper.position[1] - lower.position[1] - lower.size[1]);
    }
    if (motion[1] > -TOUCH) continue;
    lower.velocity[1] = Math.min(lower.velocity[1], 0);
    shove(level, lower, motion, rules);
  }
}

/** Notes the head of `lower` as what `upper`, at `index`, stands on, unless it has a higher one. */
function offerHead(stacks: Stacks, index: number, lower: Body, upper: Body, rules: Rules): void {
  const { fall, carryX, carryZ } = stacks;
  const head = lower.position[1] + lower.size[1];
  const wasOn =
    (upper.internal.flags & WAS_RIDING) !== 0 &&
    Math.abs(upper.internal.previous[1] - lower.internal.previous[1] - lower.size[1]) <= TOUCH;
  const reach = wasOn && !upper.grounded ? rules.stepHeight : 0;
  if (upper.position[1] - head > reach + TOUCH || head < stacks.head[index]) return;
  const base = wasOn ? lower.internal.previous : lower.position;
  for (let axis = 0; axis < 3; axis += 2) {
    const width = (lower.size[axis] + upper.size[axis]) / 2 - TOUCH;
    if (Math.abs(upper.position[axis] - base[axis]) >= width) return;
  }

  if (head > stacks.head[index]) {
    stacks.head[index] = head;
    carryX[index] = carryZ[index] = Number.NaN;
    fall[index] = -Infinity;
  }
  // On two heads at once, it goes only as far as both of them do.
  carryX[index] = commonPart(carryX[index], lower.position[0] - base[0]);
  carryZ[index] = commonPart(carryZ[index], lower.position[2] - base[2]);
  fall[index] = Math.max(fall[index], Math.min(lower.velocity[1], 0));
}

function mount(
  stacks: Stacks,
  index: number,
  body: Mutable<Body>,
  level: LevelState,
  rules: Rules,
): void {
  const { position, velocity, internal } = body;
  if (body.plane === 'xz') return;
  const head = stacks.head[index];
  shove(
    level,
    body,
    set(motion, stacks.carryX[index], head - position[1], stacks.carryZ[index]),
    rules,
  );
  const gap = position[1] - head;
  if (Math.abs(gap) < TOUCH / 8) position[1] = head;
  if (velocity[1] > 0 || gap > TOUCH) return;
  if (!body.grounded) velocity[1] = stacks.fall[index];
  internal.flags = (internal.flags & ~JUMPING) | RIDING;
  body.landed ||= !body.grounded && !(internal.flags & WAS_RIDING);
  setGrounded(body, true);
}
