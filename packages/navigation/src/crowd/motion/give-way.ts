// Right of way. Agents are ranked, nearest to its goal first, and each makes room for those before
// it. So the first always gets on, and a doorway cannot lock. One who is pushed takes the rank of
// whoever pushes, so that it can clear its own way in turn: the priority inheritance of Okumura,
// Machida, Défago and Tamura, "Priority Inheritance with Backtracking" (2019).
import { type Agents, FAR, MOVING } from '../agents';
import { type Contacts, SKIN, TOUCHING } from './contacts';
import type { Limits } from './limits';

/** An agent closes the room before another in about this many seconds. */
const HEADWAY = 0.12;

/** The share of a push that is passed on, so that it dies away in a crowd. */
const PASSED_ON = 0.9;

/** How much of a push goes into stepping aside. */
const SIDESTEP = 0.8;

/** Less than this share of an agent's top speed pushes nobody. */
const LEAST_PUSH = 0.02;

/** The rank of one who is getting out from inside another, as after being placed there. */
const ESCAPING = 0;

/** Sets an agent's rank, and the velocity that it wants. */
export function giveWay(
  agents: Agents,
  contacts: Contacts,
  slot: number,
  dt: number,
  limits: Limits,
): void {
  const { rank, intentX, intentZ, radius } = agents;
  const { others, normalX, normalZ, gaps } = contacts;
  const maxSpeed = agents.maxSpeed[slot];
  const headway = Math.max(HEADWAY, dt);
  let x = agents.courseX[slot];
  let z = agents.courseZ[slot];

  let own = agents.status[slot] === MOVING ? agents.remaining[slot] : FAR;
  let pusher = -1;
  for (let i = 0; i < contacts.count; i++) {
    if (gaps[i] < TOUCHING) {
      breakOut(agents, contacts, slot, dt, limits);
      return;
    }
    const other = others[i];
    if (rank[other] + radius[slot] >= own) continue;
    const push = (intentX[other] * normalX[i] + intentZ[other] * normalZ[i]) * PASSED_ON;
    const needed = push - Math.max(0, gaps[i] - SKIN * (radius[slot] + radius[other])) / headway;
    if (needed <= LEAST_PUSH * maxSpeed || needed <= x * normalX[i] + z * normalZ[i]) continue;
    own = rank[other] + radius[slot];
    pusher = i;
  }
  rank[slot] = own;

  // The pusher comes once more at the end, so that nobody else undoes the room made for it.
  for (let turn = 0; own < FAR && turn < contacts.count + (pusher < 0 ? 0 : 1); turn++) {
    const i = turn < contacts.count ? turn : pusher;
    const other = others[i];
    if (rank[other] > own || (rank[other] === own && other > slot)) continue;
    const push = (intentX[other] * normalX[i] + intentZ[other] * normalZ[i]) * PASSED_ON;
    // One who means to walk off may be held up, so only its real velocity makes room.
    const leaving = Math.min(
      0,
      agents.velocityX[other] * normalX[i] + agents.velocityZ[other] * normalZ[i],
    );
    const room = gaps[i] - SKIN * (radius[slot] + radius[other]);
    const lacking =
      (push > 0 ? push : leaving) - room / headway - (x * normalX[i] + z * normalZ[i]);
    if (lacking <= 0) continue;
    x += normalX[i] * lacking;
    z += normalZ[i] * lacking;
    if (i !== pusher || turn !== i) continue;

    const side = intentX[other] * normalZ[i] - intentZ[other] * normalX[i] > 0 ? 1 : -1;
    const aside = side * SIDESTEP * Math.min(lacking, push);
    x -= normalZ[i] * aside;
    z += normalX[i] * aside;
  }

  const speed = Math.sqrt(x * x + z * z);
  limits.wantedX = speed > maxSpeed ? (x * maxSpeed) / speed : x;
  limits.wantedZ = speed > maxSpeed ? (z * maxSpeed) / speed : z;
}

/** Heads out of everyone that it overlaps, with the right of way over all who stand round them. */
function breakOut(
  agents: Agents,
  contacts: Contacts,
  slot: number,
  dt: number,
  limits: Limits,
): void {
  let x = 0;
  let z = 0;
  for (let i = 0; i < contacts.count; i++) {
    if (contacts.gaps[i] >= TOUCHING) continue;
    const depth = SKIN * agents.radius[slot] - contacts.gaps[i];
    x += (contacts.normalX[i] * depth) / (2 * dt);
    z += (contacts.normalZ[i] * depth) / (2 * dt);
  }
  const scale = Math.min(1, agents.maxSpeed[slot] / (Math.sqrt(x * x + z * z) || 1));
  agents.rank[slot] = ESCAPING;
  limits.wantedX = x * scale;
  limits.wantedZ = z * scale;
}
