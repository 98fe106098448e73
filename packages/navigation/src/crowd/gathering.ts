// Coming to rest. The first agent stops on its goal. Each later one stops when it touches one who has
// arrived and is inside the huddle that they make, or can get no nearer.

import { lengthOf } from '../plane';
import { type Agents, ARRIVED, FAR, goalOf, hasGoal, isOnItsWay, MOVING } from './agents';
import { type Groups, groupOf, joinGroup } from './groups';
import { type Contacts, SKIN, shareGoal } from './motion/contacts';

/** Sums over those who have arrived at one point, counted afresh in each step. */
export interface Gathering {
  count: number;
  squaredRadii: number;
  squaredDistances: number;
}

/** Goals within about this many metres of each other are one point. */
const SAME_POINT = 1 / 8;

/** An agent this near to its goal, in metres, is on it. */
const ON_GOAL = 1e-6;

/** The share of a huddle's area that its discs cover. */
const PACKING = 0.55;

/**
 * Walls spread a huddle. Its squared radius is then twice its mean squared distance in a corner, and
 * three times in a corridor. Newcomers press in to well inside that, so that it stays compact.
 */
const INSIDE = 1.5;
const OUTSIDE = 3;

/** Slower than this share of its top speed toward its target, an agent is held up. */
const HELD_UP = 0.25;

/** After this many seconds of being held up by those who have arrived, it stops where it is. */
const PATIENCE = 1.5;

/** So does one that is held up within this many radii of its goal, by anyone who stands still. */
const NEAR_ENOUGH = 4;

/** An agent that is pushed off its goal walks back. Each time, up to this many, it bears twice as much. */
const MAX_RETURNS = 20;

/** For this many returns, one with a goal of its own goes back whenever its way is clear. */
const EAGER_RETURNS = 8;

/** While others pass, it waits to go back, unless they have taken it this many radii away. */
const LETS_PASS = 6;

export function joinGathering(gatherings: Groups<Gathering>, agents: Agents, slot: number): void {
  const point = goalOf(agents, slot).map((part) => Math.round(part / SAME_POINT));
  joinGroup(gatherings, slot, `${point}`, () => ({
    count: 0,
    squaredRadii: 0,
    squaredDistances: 0,
  }));
}

export function countGatherings(gatherings: Groups<Gathering>, agents: Agents): void {
  const { status, radius, remaining } = agents;
  for (let slot = 0; slot < agents.slots.end; slot++) {
    if (!hasGoal(agents, slot)) continue;
    const gathering = groupOf(gatherings, slot).shared;
    gathering.count = gathering.squaredRadii = gathering.squaredDistances = 0;
  }
  for (let slot = 0; slot < agents.slots.end; slot++) {
    if (status[slot] !== ARRIVED || remaining[slot] === FAR) continue;
    const gathering = groupOf(gatherings, slot).shared;
    gathering.count++;
    gathering.squaredRadii += radius[slot] * radius[slot];
    gathering.squaredDistances += remaining[slot] * remaining[slot];
  }
}

/** Stops an agent that is as near to its goal as it should get, and restarts one that is pushed off. */
export function settle(
  gatherings: Groups<Gathering>,
  agents: Agents,
  contacts: Contacts,
  slot: number,
  dt: number,
): void {
  const { status, remaining, returns } = agents;
  if (!hasGoal(agents, slot) || remaining[slot] === FAR || agents.needsRoute[slot]) return;
  const gathering = groupOf(gatherings, slot).shared;
  if (status[slot] === MOVING && comesToRest(gathering, agents, contacts, slot, dt)) {
    status[slot] = ARRIVED;
    agents.stallTime[slot] = 0;
    agents.leash[slot] = remaining[slot] + toleranceOf(agents, slot);
  } else if (status[slot] === ARRIVED && isAstray(gathering, agents, contacts, slot)) {
    status[slot] = MOVING;
    returns[slot] = Math.min(returns[slot] + 1, MAX_RETURNS);
  }
}

/** Also counts the time for which the agent is held up, and notes goals that overlap. */
function comesToRest(
  gathering: Gathering,
  agents: Agents,
  contacts: Contacts,
  slot: number,
  dt: number,
): boolean {
  const { status, stallTime, contested } = agents;
  const remaining = agents.remaining[slot];
  const radius = agents.radius[slot];
  let touchesHuddle = false;
  let touchesStill = false;
  for (let i = 0; i < contacts.count; i++) {
    const { other, gap } = contacts.list[i];
    if (gap > 3 * SKIN * (radius + agents.radius[other])) continue;
    touchesStill ||= status[other] !== MOVING || agents.maxSpeed[other] === 0;
    const isAhead = status[other] === ARRIVED && agents.remaining[other] <= remaining;
    if ((isAhead || !contested[slot]) && shareGoal(agents, slot, other)) {
      contested[slot] = contested[other] = 1;
      touchesHuddle ||= isAhead;
    }
  }
  const dx = agents.targetX[slot] - agents.x[slot];
  const dz = agents.targetZ[slot] - agents.z[slot];
  const progress = agents.velocityX[slot] * dx + agents.velocityZ[slot] * dz;
  // With a goal of its own among others', it has no huddle to measure itself against.
  const isSlow =
    (touchesHuddle && gathering.count === 0) ||
    progress <= HELD_UP * agents.maxSpeed[slot] * lengthOf(dx, dz);
  const isKeptOut = touchesHuddle || remaining < (touchesStill ? NEAR_ENOUGH : 1) * radius;
  stallTime[slot] = isKeptOut && isSlow ? stallTime[slot] + dt : Math.max(0, stallTime[slot] - dt);
  if (remaining < ON_GOAL || stallTime[slot] > PATIENCE) return true;
  if (!touchesHuddle) return false;

  const { count, squaredRadii, squaredDistances } = gathering;
  const huddle = Math.sqrt(
    Math.max(squaredRadii / PACKING, (INSIDE * squaredDistances) / (count || 1)),
  );
  return remaining < huddle + radius;
}

function isAstray(
  { count, squaredDistances }: Gathering,
  agents: Agents,
  contacts: Contacts,
  slot: number,
): boolean {
  const remaining = agents.remaining[slot];
  const radius = agents.radius[slot];
  const isOffLeash = remaining > agents.leash[slot];
  if (count > 1) {
    const huddle = Math.sqrt((OUTSIDE * squaredDistances) / count);
    return isOffLeash && remaining > huddle + toleranceOf(agents, slot);
  }
  // Where goals overlap, pushing back in would only push out another.
  if (agents.contested[slot]) return isOffLeash && isWayClear(agents, contacts, slot);
  const isEager = remaining > radius / 2 && agents.returns[slot] < EAGER_RETURNS;
  if (isOffLeash && (remaining > LETS_PASS * radius || !isBeingPassed(agents, contacts)))
    return true;
  return isEager && isWayClear(agents, contacts, slot);
}

/** How far an agent lets itself be pushed off: a radius, and twice as far after each return. */
function toleranceOf({ radius, returns }: Agents, slot: number): number {
  return radius[slot] * (1 << returns[slot]);
}

/** Whether nobody near is passing, or stands within 60° of the way to the agent's target. */
function isWayClear(agents: Agents, contacts: Contacts, slot: number): boolean {
  const dx = agents.targetX[slot] - agents.x[slot];
  const dz = agents.targetZ[slot] - agents.z[slot];
  const distance = lengthOf(dx, dz);
  for (let i = 0; i < contacts.count; i++) {
    const { normalX, normalZ } = contacts.list[i];
    if (normalX * dx + normalZ * dz < -distance / 2) return false;
  }
  return !isBeingPassed(agents, contacts);
}

function isBeingPassed(agents: Agents, { count, list }: Contacts): boolean {
  for (let i = 0; i < count; i++) if (isOnItsWay(agents, list[i].other)) return true;
  return false;
}
