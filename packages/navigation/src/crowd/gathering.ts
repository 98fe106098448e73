// Coming to rest. The first agent stops on its goal. Each later one stops when it touches one who has
// arrived and is inside the huddle that they make, or can get no nearer.
import { lengthOf } from '../plane';
import { type Agent, ARRIVED, FAR, hasGoal, isOnItsWay, MOVING } from './agents';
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

export function joinGathering(gatherings: Groups<Gathering>, agent: Agent): void {
  const round = (part: number): number => Math.round(part / SAME_POINT);
  const key = `${round(agent.goalX)} ${round(agent.goalY)} ${round(agent.goalZ)}`;
  joinGroup(gatherings, agent, key, () => ({ count: 0, squaredRadii: 0, squaredDistances: 0 }));
}

export function countGatherings(gatherings: Groups<Gathering>, agents: readonly Agent[]): void {
  for (const agent of agents) {
    if (!hasGoal(agent)) continue;
    const gathering = groupOf(gatherings, agent).shared;
    gathering.count = gathering.squaredRadii = gathering.squaredDistances = 0;
  }
  for (const agent of agents) {
    if (agent.status !== ARRIVED || agent.remaining === FAR) continue;
    const gathering = groupOf(gatherings, agent).shared;
    gathering.count++;
    gathering.squaredRadii += agent.radius * agent.radius;
    gathering.squaredDistances += agent.remaining * agent.remaining;
  }
}

/** Stops an agent that is as near to its goal as it should get, and restarts one that is pushed off. */
export function settle(gathering: Gathering, agent: Agent, contacts: Contacts, dt: number): void {
  if (agent.remaining === FAR || agent.needsRoute) return;
  if (agent.status === MOVING && comesToRest(gathering, agent, contacts, dt)) {
    agent.status = ARRIVED;
    agent.stallTime = 0;
    agent.leash = agent.remaining + toleranceOf(agent);
  } else if (agent.status === ARRIVED && isAstray(gathering, agent, contacts)) {
    agent.status = MOVING;
    agent.returns = Math.min(agent.returns + 1, MAX_RETURNS);
  }
}

/** Also counts the time for which the agent is held up, and notes goals that overlap. */
function comesToRest(gathering: Gathering, agent: Agent, contacts: Contacts, dt: number): boolean {
  const { remaining, radius } = agent;
  let touchesHuddle = false;
  let touchesStill = false;
  for (let i = 0; i < contacts.count; i++) {
    const { other, gap } = contacts.list[i];
    if (gap > 3 * SKIN * (radius + other.radius)) continue;
    touchesStill ||= other.status !== MOVING || other.maxSpeed === 0;
    const isAhead = other.status === ARRIVED && other.remaining <= remaining;
    if ((isAhead || !agent.contested) && shareGoal(agent, other)) {
      agent.contested = other.contested = true;
      touchesHuddle ||= isAhead;
    }
  }
  const dx = agent.targetX - agent.x;
  const dz = agent.targetZ - agent.z;
  const progress = agent.velocityX * dx + agent.velocityZ * dz;
  // With a goal of its own among others', it has no huddle to measure itself against.
  const isSlow =
    (touchesHuddle && gathering.count === 0) ||
    progress <= HELD_UP * agent.maxSpeed * lengthOf(dx, dz);
  const isKeptOut = touchesHuddle || remaining < (touchesStill ? NEAR_ENOUGH : 1) * radius;
  agent.stallTime = isKeptOut && isSlow ? agent.stallTime + dt : Math.max(0, agent.stallTime - dt);
  if (remaining < ON_GOAL || agent.stallTime > PATIENCE) return true;
  if (!touchesHuddle) return false;

  const { count, squaredRadii, squaredDistances } = gathering;
  const huddle = Math.sqrt(
    Math.max(squaredRadii / PACKING, (INSIDE * squaredDistances) / (count || 1)),
  );
  return remaining < huddle + radius;
}

function isAstray(gathering: Gathering, agent: Agent, contacts: Contacts): boolean {
  const { count, squaredDistances } = gathering;
  const { remaining, radius } = agent;
  const isOffLeash = remaining > agent.leash;
  if (count > 1) {
    const huddle = Math.sqrt((OUTSIDE * squaredDistances) / count);
    return isOffLeash && remaining > huddle + toleranceOf(agent);
  }
  // Where goals overlap, pushing back in would only push out another.
  if (agent.contested) return isOffLeash && isWayClear(agent, contacts);
  const isEager = remaining > radius / 2 && agent.returns < EAGER_RETURNS;
  if (isOffLeash && (remaining > LETS_PASS * radius || !isBeingPassed(contacts))) return true;
  return isEager && isWayClear(agent, contacts);
}

/** How far an agent lets itself be pushed off: a radius, and twice as far after each return. */
function toleranceOf(agent: Agent): number {
  return agent.radius * (1 << agent.returns);
}

/** Whether nobody near is passing, or stands within 60° of the way to the agent's target. */
function isWayClear(agent: Agent, contacts: Contacts): boolean {
  const dx = agent.targetX - agent.x;
  const dz = agent.targetZ - agent.z;
  const distance = lengthOf(dx, dz);
  for (let i = 0; i < contacts.count; i++) {
    const { normalX, normalZ } = contacts.list[i];
    if (normalX * dx + normalZ * dz < -distance / 2) return false;
  }
  return !isBeingPassed(contacts);
}

function isBeingPassed({ count, list }: Contacts): boolean {
  for (let i = 0; i < count; i++) if (isOnItsWay(list[i].other)) return true;
  return false;
}
