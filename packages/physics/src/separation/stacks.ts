// Bodies that stand on each other. Each is settled after all that are under it (Kahn's ordering),
// so a tower of any height takes one pass, whatever the order of the list.
import { type Body, setGrounded, unlock } from '../body/body';
import { TOUCH } from '../limits';
import { commonPart } from '../solver/ride';
import { set } from '../vectors';
import { Pair, type Pairs } from './pairs';
import { overlapsOn } from './pushes';
import { type Scene, shove } from './shove';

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

export function settleStacks(stacks: Stacks, pairs: Pairs, scene: Scene): void {
  const { waiting, firstPair, order, head } = stacks;
  const { list } = pairs;
  let count = linkPairs(stacks, pairs, scene.bodies.length);
  head.fill(-Infinity, 0, scene.bodies.length);
  for (let next = 0; next < count; next++) {
    const lower = order[next];
    if (head[lower] > -Infinity) mount(stacks, lower, scene);
    for (let pair = firstPair[lower]; pair >= 0; pair = list[pair + Pair.Next]) {
      const upper = list[pair + Pair.Second];
      offerHead(stacks, upper, scene.bodies[lower], scene);
      if (--waiting[upper] === 0) order[count++] = upper;
    }
  }
  while (count > 0) bumpHead(stacks, pairs, order[--count], scene);
}

/** Lists each body's riders, and starts `order` with the bodies at the bottom. Returns how many those are. */
function linkPairs(
  { waiting, firstPair, order }: Stacks,
  { list, end }: Pairs,
  bodyCount: number,
): number {
  waiting.fill(0, 0, bodyCount);
  firstPair.fill(-1, 0, bodyCount);
  for (let pair = 0; pair < end; pair += Pair.Size) {
    if (list[pair + Pair.Axis] !== 1) continue;
    waiting[list[pair + Pair.Second]]++;
    list[pair + Pair.Next] = firstPair[list[pair + Pair.First]];
    firstPair[list[pair + Pair.First]] = pair;
  }
  let count = 0;
  for (let i = 0; i < bodyCount; i++) if (waiting[i] === 0 && firstPair[i] >= 0) order[count++] = i;
  return count;
}

/** Notes the head of `lower` as what the body at `index` stands on, unless it has a higher one. */
function offerHead(stacks: Stacks, index: number, lower: Body, { bodies, rules }: Scene): void {
  const { fall, carryX, carryZ } = stacks;
  const upper = bodies[index];
  const head = lower.position[1] + lower.size[1];
  const wasOn =
    upper.internal.wasRiding &&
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

function mount(stacks: Stacks, index: number, scene: Scene): void {
  const body = unlock(scene.bodies[index]);
  const { position, velocity, internal } = body;
  if (body.plane === 'xz') return;
  const head = stacks.head[index];
  const motion = set(scene.motion, stacks.carryX[index], head - position[1], stacks.carryZ[index]);
  shove(scene, body, motion);
  const gap = position[1] - head;
  if (Math.abs(gap) < TOUCH / 8) position[1] = head;
  if (velocity[1] > 0 || gap > TOUCH) return;
  if (!body.grounded) velocity[1] = stacks.fall[index];
  internal.isJumping = false;
  internal.isRiding = true;
  body.landed ||= !body.grounded && !internal.wasRiding;
  setGrounded(body, true);
}

/** Where a ceiling has kept a rider down, the body under it is pushed down too. */
function bumpHead({ firstPair }: Stacks, { list }: Pairs, index: number, scene: Scene): void {
  const lower = scene.bodies[index];
  let room = 0;
  for (let pair = firstPair[index]; pair >= 0; pair = list[pair + Pair.Next]) {
    const upper = scene.bodies[list[pair + Pair.Second]];
    if (!overlapsOn(lower, upper, 0) || !overlapsOn(lower, upper, 2)) continue;
    room = Math.min(room, upper.position[1] - lower.position[1] - lower.size[1]);
  }
  if (room > -TOUCH) return;
  lower.velocity[1] = Math.min(lower.velocity[1], 0);
  shove(scene, lower, set(scene.motion, 0, room, 0));
}
