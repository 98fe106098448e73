// The last resort. Where two cannot pass, as in a corridor one agent wide, giving way may get nobody
// anywhere. Agents in such a jam shrink for each other, never for walls, until they have squeezed past.
import { type Agents, isOnItsWay } from '../agents';
import { areMates, type Contacts, SKIN } from './contacts';

/** A knot of agents is a jam once none of them has gained a radius for this many seconds. */
const PATIENCE = 2.5;

/** News that an agent has gained is this many seconds older at each agent that it passes. */
const HEARSAY = 0.3;

/** An agent that has been driven back this many of its radii gives no more ground. */
const MOST_RETREAT = 15;

/** Being driven back counts in steps of this many radii, so that mere jostling is no gain. */
const SETBACK = 4;

/** The seconds in which an agent shrinks to nothing, and in which it grows back. */
const SHRINK_TIME = 1.5;
const GROW_TIME = 0.7;

/** Once it or an agent in its way has shrunk by this share, it goes on until nobody is in its way. */
const COMMITTED = 0.15;

export function watchForJam(agents: Agents, contacts: Contacts, slot: number, dt: number): void {
  const { radius, remaining, nearest, retreat, jamTime, squeeze, courseX, courseZ } = agents;
  let time = jamTime[slot];
  let shrunk = squeeze[slot];
  let isTouched = false;
  let isOpposed = false;
  for (let i = isOnItsWay(agents, slot) ? contacts.count : 0; i-- > 0; ) {
    const other = contacts.others[i];
    if (contacts.gaps[i] > 2 * SKIN * (radius[slot] + radius[other])) continue;
    isTouched = true;
    if (isOnItsWay(agents, other) && agents.maxSpeed[other] > 0)
      time = Math.min(time, jamTime[other] + HEARSAY);
    const opposes =
      courseX[slot] * courseX[other] + courseZ[slot] * courseZ[other] <= 0 &&
      courseX[slot] * contacts.normalX[i] + courseZ[slot] * contacts.normalZ[i] < 0 &&
      !areMates(agents, slot, other);
    isOpposed ||= opposes;
    if (opposes) shrunk = Math.max(shrunk, squeeze[other]);
  }
  const gain = nearest[slot] - remaining[slot];
  jamTime[slot] = gain > radius[slot] || !isTouched ? 0 : time + dt;
  if (Math.abs(gain) > (gain > 0 ? 1 : SETBACK) * radius[slot]) {
    nearest[slot] = remaining[slot];
    retreat[slot] = isTouched
      ? Math.min(Math.max(retreat[slot] - gain, 0), 2 * MOST_RETREAT * radius[slot])
      : 0;
  }

  const isCornered = shrunk > COMMITTED || retreat[slot] > MOST_RETREAT * radius[slot];
  const shrinks = jamTime[slot] > PATIENCE || (isOpposed && isCornered);
  squeeze[slot] = Math.min(
    Math.max(squeeze[slot] + (shrinks ? dt / SHRINK_TIME : -dt / GROW_TIME), 0),
    1,
  );
}
