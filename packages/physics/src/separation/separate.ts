import { type Body, type BodyList, checkBodies, lockedAxisOf } from '../body/body';
import { type Tuning, tuningOf } from '../character/tuning';
import { type Level, type LevelState, stateOf } from '../level/state';
import { TOUCH } from '../limits';
import type { Rules } from '../solver/mover';
import { vector } from '../vectors';
import { createGrid, findPairs, type Grid, Pair, type Pairs } from './pairs';
import { createPushes, type Pushes, pushApart } from './pushes';
import type { Scene } from './shove';
import { createStacks, type Stacks, settleStacks } from './stacks';

/** The working memory, which the level keeps. Bodies go by their place in the list. */
interface Crowd extends Scene {
  capacity: number;
  grid: Grid;
  stacks: Stacks;
  pushes: Pushes;
}

/**
 * Pushes overlapping bodies apart and stands them on each other, never into a solid. Call it once
 * after stepping them. Gaps in the list are skipped, and its order does not matter.
 */
export function separateBodies(level: Level, bodies: BodyList, tuning?: Tuning): void {
  const state = stateOf('separateBodies', level);
  checkBodies('separateBodies', bodies);
  const { rules } = tuningOf('separateBodies', tuning).internal;
  const crowd = crowdOf(state, bodies as Body[], rules);
  const pairs = findPairs(crowd.grid, bodies);
  if (pairs.end === 0) return;

  if (orientPairs(pairs, crowd.bodies)) settleStacks(crowd.stacks, pairs, crowd);
  pushApart(crowd.pushes, pairs, crowd);
}

function crowdOf(level: LevelState, bodies: Body[], rules: Rules): Crowd {
  let crowd = level.users.crowd as Crowd | null;
  if (!crowd || crowd.capacity <= bodies.length) {
    const capacity = 1 << (32 - Math.clz32(bodies.length));
    const grid = createGrid(capacity);
    const stacks = createStacks(capacity);
    const pushes = createPushes(capacity);
    crowd = { level, bodies, rules, motion: vector(), capacity, grid, stacks, pushes };
    level.users.crowd = crowd;
  }
  crowd.bodies = bodies;
  crowd.rules = rules;
  return crowd;
}

/**
 * Finds the axis along which each pair met, and puts first the body that came from its negative
 * end. Returns whether any met from above.
 */
function orientPairs({ list, end }: Pairs, bodies: Body[]): boolean {
  let anyStacked = false;
  for (let pair = 0; pair < end; pair += Pair.Size) {
    const first = list[pair + Pair.First];
    const second = list[pair + Pair.Second];
    const a = bodies[first];
    const b = bodies[second];
    const canMeet = a !== b && a.layers & b.mask && b.layers & a.mask;
    const axis = canMeet ? findAxis(a, b) : -1;
    list[pair + Pair.Axis] = axis;
    if (axis >= 0 && isReversed(a, b, axis)) {
      list[pair + Pair.First] = second;
      list[pair + Pair.Second] = first;
    }
    anyStacked ||= axis === 1;
  }
  return anyStacked;
}

/** The last gap to close wins. Bodies that overlapped already part where they overlap least. */
function findAxis(a: Body, b: Body): number {
  let best = -1;
  let bestScore = -Infinity;
  for (let axis = 0; axis < 3; axis++) {
    if (a.plane === b.plane && axis === lockedAxisOf(a)) continue;
    const before = b.internal.previous[axis] - a.internal.previous[axis] + liftOf(a, b, axis);
    const after = b.position[axis] - a.position[axis] + liftOf(a, b, axis);
    const gap = Math.abs(before) - (a.size[axis] + b.size[axis]) / 2;
    const closing = isReversed(a, b, axis) ? after - before : before - after;
    let score = gap;
    if (gap >= -TOUCH) score = closing > 0 ? (gap + TOUCH) / closing : Infinity;
    else if (axis === 1 && Math.abs(before) <= TOUCH) continue;
    if (score <= bestScore) continue;
    best = axis;
    bestScore = score;
  }
  return best;
}

/** Whether `b` came from the negative end of an axis. */
function isReversed(a: Body, b: Body, axis: number): boolean {
  const lift = liftOf(a, b, axis);
  const lead =
    b.internal.previous[axis] - a.internal.previous[axis] + lift ||
    b.position[axis] - a.position[axis] + lift ||
    a.velocity[axis] - b.velocity[axis];
  return lead < 0;
}

/** What turns the way from the feet of `a` to those of `b` into that between their centres. */
function liftOf(a: Body, b: Body, axis: number): number {
  return axis === 1 ? (b.size[1] - a.size[1]) / 2 : 0;
}
