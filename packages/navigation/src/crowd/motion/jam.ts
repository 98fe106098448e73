// The last resort. Where two cannot pass, as in a corridor one agent wide, giving way may get nobody
// anywhere. Agents in such a jam shrink for each other, never for walls, until they have squeezed past.
import { clamp } from '@hillock/core/internal';
import { type Agent, isOnItsWay } from '../agents';
import { agreementOf, type Contact, type Contacts, SKIN, shareGoal } from './contacts';

/** A knot of agents is a jam once none of them has gained a radius for this many seconds. */
const PATIENCE = 2.5;

/** News that an agent has gained is this many seconds older at each agent that it passes. */
const RELAY_DELAY = 0.3;

/** An agent that has been driven back this many of its radii gives no more ground. */
const MAX_RETREAT = 15;

/** Being driven back counts in steps of this many radii, so that mere jostling is no gain. */
const SETBACK = 4;

/** The seconds in which an agent shrinks to nothing, and in which it grows back. */
const SHRINK_TIME = 1.5;
const GROW_TIME = 0.7;

/** Once it or an agent in its way has shrunk by this share, it goes on until nobody is in its way. */
const COMMITTED = 0.15;

export function watchForJam(agent: Agent, contacts: Contacts, dt: number): void {
  const count = isOnItsWay(agent) ? contacts.count : 0;
  let time = agent.jamTime;
  let shrunk = agent.squeeze;
  let isTouched = false;
  let isOpposed = false;
  for (let i = 0; i < count; i++) {
    const { other, gap } = contacts.list[i];
    if (gap > 2 * SKIN * (agent.radius + other.radius)) continue;
    isTouched = true;
    if (isOnItsWay(other) && other.maxSpeed > 0) time = Math.min(time, other.jamTime + RELAY_DELAY);
    if (!opposes(agent, contacts.list[i])) continue;
    isOpposed = true;
    shrunk = Math.max(shrunk, other.squeeze);
  }

  const gain = agent.lastRemaining - agent.remaining;
  const maxRetreat = MAX_RETREAT * agent.radius;
  agent.jamTime = gain > agent.radius || !isTouched ? 0 : time + dt;
  if (gain > agent.radius || -gain > SETBACK * agent.radius) {
    agent.lastRemaining = agent.remaining;
    agent.retreat = isTouched ? clamp(agent.retreat - gain, 0, 2 * maxRetreat) : 0;
  }

  const isCornered = shrunk > COMMITTED || agent.retreat > maxRetreat;
  const shrinks = agent.jamTime > PATIENCE || (isOpposed && isCornered);
  agent.squeeze = clamp(agent.squeeze + (shrinks ? dt / SHRINK_TIME : -dt / GROW_TIME), 0, 1);
}

/** Whether the other is in the agent's way, and is not going that way itself. */
function opposes(agent: Agent, { other, normalX, normalZ }: Contact): boolean {
  const isAhead = agent.preferredX * normalX + agent.preferredZ * normalZ < 0;
  return isAhead && agreementOf(agent, other) <= 0 && !shareGoal(agent, other);
}
