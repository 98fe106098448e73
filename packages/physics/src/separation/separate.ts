import { type Body, type BodyList, checkBodies } from '../body/body';
import { type Tuning, tuningOf } from '../character/tuning';
import { type Level, stateOf } from '../level/state';
import { TOUCH } from '../limits';
import { crowdOf } from './crowd';
import { AXIS, FIRST, findPairs, PAIR, type Pairs, SECOND } from './pairs';
import { pushApart } from './pushes';
import { settleStacks } from './stacks';

/**
 * Pushes overlapping bodies apart and stands them on each other, never into a solid. Call it once
 * after stepping them. Gaps in the list are skipped, and its order does not matter.
 */
export function separateBodies(level: Level, bodies: BodyList, tuning?: Tuning): void {
  const state = stateOf('separateBodies', level);
  checkBodies('separateBodies', bodies);
  const { rules } = tuningOf('separateBodies', tuning).internal;
  const crowd = crowdOf(state, bodies.length);
  const pairs = findPairs(crowd.grid, bodies);
  if (pairs.end === 0) return;

  // From here on, only the places that are in a pair are read.
  const paired = bodies as Body[];
  if (orientPairs(pairs, paired)) settleStacks(crowd.stacks, pairs, paired, state, rules);
  pushApart(crowd.pushes, pairs, paired, state, rules);
}

/**
 * Finds the axis along which each pair met, and puts first the body that came from its negative
 * end. Returns whether any met from above.
 */
function orientPairs({ list, end }: Pairs, bodies: Body[]): boolean {
  let anyStacked = false;
  for (let pair = 0; pair < end; pair += PAIR) {
    const first = list[pair + FIRST];
    const second = list[pair + SECOND];
    const a = bodies[first];
    const b = bodies[second];
    list[pair + AXIS] = -1;
    if (a === b || !(a.layers & b.mask && b.layers & a.mask)) continue;
    let best = -Infinity;
    let isReversed = false;
    for (let axis = 0; axis < 3; axis++) {
      if (!canPartAlong(a, b, axis)) continue;
      const lift = axis === 1 ? (b.size[1] - a.size[1]) / 2 : 0;
      const before = b.internal.previous[axis] - a.internal.previous[axis] + lift;
      const after = b.position[axis] - a.position[axis] + lift;
      const side = before || after || a.velocity[axis] - b.velocity[axis];
      const gap = Math.abs(before) - (a.size[axis] + b.size[axis]) / 2;
      const closing = side < 0 ? after - before : before - after;
      // The last gap to close wins. Bodies that overlapped already part where they overlap least.
      let score = gap;
      if (gap >= -TOUCH) score = closing > 0 ? (gap + TOUCH) / closing : Infinity;
      else if (axis === 1 && Math.abs(before) <= TOUCH) continue;
      if (score <= best) continue;
      best = score;
      list[pair + AXIS] = axis;
      isReversed = side < 0;
    }
    if (isReversed) {
      list[pair + FIRST] = second;
      list[pair + SECOND] = first;
    }
    anyStacked ||= list[pair + AXIS] === 1;
  }
  return anyStacked;
}

function canPartAlong(a: Body, b: Body, axis: number): boolean {
  if (a.plane === null || a.plane !== b.plane) return true;
  return axis !== (a.plane === 'xy' ? 2 : 1);
}
