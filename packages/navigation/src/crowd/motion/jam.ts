// The last resort. Where two cannot pass, as in a corridor one agent wide, giving way may get nobody
// anywhere. Agents in such a jam shrink for each other, never for walls, until they have squeezed past.

import { clamp } from '@hillock/core/internal';
import { type Agents, isOnItsWay } from '../agents';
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

export function watchForJam(agents: Agents, contacts: Contacts, slot: number, dt: number): void {
  const { radius, remaining, lastRemaining, retreat, jamTime, squeeze } = agents;
  const count = isOnItsWay(agents, slot) ? contacts.count : 0;
  let time = jamTime[slot];
  let shrunk = squeeze[slot];
  let isTouched = false;
  let isOpposed = false;
  for (let i = 0; i < count; i++) {
    const { other, gap } = contacts.list[i];
    if (gap > 2 * SKIN * (radius[slot] + radius[other])) continue;
    isTouched = true;
    if (isOnItsWay(agents, other) && agents.maxSpeed[other] > 0)
      time = Math.min(time, jamTime[other] + RELAY_DELAY);
    if (!opposes(agents, slot, contacts.list[i])) continue;
    isOpposed = true;
    shrunk = Math.max(shrunk, squeeze[other]);
  }

  const gain = lastRemaining[slot] - remaining[slot];
  const maxRetreat = MAX_RETREAT * radius[slot];
  jamTime[slot] = gain > radius[slot] || !isTouched ? 0 : time + dt;
  if (gain > radius[slot] || -gain > SETBACK * radius[slot]) {
    lastRemaining[slot] = remaining[slot];
    retreat[slot] = isTouched ? clamp(retreat[slot] - gain, 0, 2 * maxRetreat) : 0;
  }

  const isCornered = shrunk > COMMITTED || retreat[slot] > maxRetreat;
  const shrinks = jamTime[slot] > PATIENCE || (isOpposed && isCornered);
  squeeze[slot] = clamp(squeeze[slot] + (shrinks ? dt / SHRINK_TIME : -dt / GROW_TIME), 0, 1);
}

/** Whether the other is in the agent's way, and is not going that way itself. */
function opposes(agents: Agents, slot: number, { other, normalX, normalZ }: Contact): boolean {
  const isAhead = agents.preferredX[slot] * normalX + agents.preferredZ[slot] * normalZ < 0;
  return isAhead && agreementOf(agents, slot, other) <= 0 && !shareGoal(agents, slot, other);
}
