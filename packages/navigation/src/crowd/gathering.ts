// Coming to rest. The first agent stops on its goal. Each later one stops when it touches one who has
// arrived and is inside the huddle that they make, or can get no nearer.
import { type Agents, ARRIVED, FAR, MOVING } from './agents';
import { type Groups, groupOf, joinGroup } from './groups';
import { type Contacts, SKIN } from './motion/contacts';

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
const PACKING = 0.6;

/** Slower than this share of its top speed toward its target, an agent is held up. */
const HELD_UP = 0.25;

/** After this many seconds of being held up by those who have arrived, it stops where it is. */
const PATIENCE = 1.5;

/** Pushed this many radii out from where it stopped, it walks back. That doubles each time. */
const LEASH = 1;

export function joinGathering(gatherings: Groups<Gathering>, agents: Agents, slot: number): void {
  const [x, y, z] = [agents.goalX, agents.goalY, agents.goalZ].map((goal) =>
    Math.round(goal[slot] / SAME_POINT),
  );
  joinGroup(gatherings, slot, `${x} ${y} ${z}`, () => ({
    count: 0,
    squaredRadii: 0,
    squaredDistances: 0,
  }));
}

export function countGatherings(gatherings: Groups<Gathering>, agents: Agents): void {
  const { status, radius, remaining } = agents;
  for (let slot = 0; slot < agents.slots.end; slot++) {
    if (status[slot] < MOVING) continue;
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
  const { status, radius, stall, goalX, goalZ } = agents;
  const remaining = agents.remaining[slot];
  if (status[slot] < MOVING || remaining === FAR || agents.stale[slot]) return;
  // Walls spread a huddle. In any wedge, its radius is √2 times the root mean square distance.
  const { count, squaredRadii, squaredDistances } = groupOf(gatherings, slot).shared;
  const huddle = Math.sqrt(
    Math.max(squaredRadii / PACKING, (1.7 * squaredDistances) / (count || 1)),
  );
  if (status[slot] === ARRIVED) {
    const reach =
      (count > 1 ? huddle * 1.25 : 0) + LEASH * radius[slot] * (1 << agents.returns[slot]);
    if (remaining <= Math.max(reach, agents.leash[slot])) return;
    status[slot] = MOVING;
    agents.returns[slot] = Math.min(agents.returns[slot] + 1, 20);
    return;
  }

  let touchesHuddle = false;
  let touchesStill = false;
  for (let i = 0; i < contacts.count; i++) {
    const other = contacts.others[i];
    const touching = radius[slot] + radius[other];
    if (contacts.gaps[i] > 3 * SKIN * touching) continue;
    if (status[other] !== MOVING || agents.maxSpeed[other] === 0) touchesStill = true;
    if (status[other] !== ARRIVED || agents.remaining[other] > remaining) continue;
    if (Math.abs(goalX[other] - goalX[slot]) + Math.abs(goalZ[other] - goalZ[slot]) < touching)
      touchesHuddle = true;
  }
  const dx = agents.targetX[slot] - agents.x[slot];
  const dz = agents.targetZ[slot] - agents.z[slot];
  const progress = agents.velocityX[slot] * dx + agents.velocityZ[slot] * dz;
  const isSlow = progress <= HELD_UP * agents.maxSpeed[slot] * Math.sqrt(dx * dx + dz * dz);
  const isKeptOut = touchesHuddle || (touchesStill && remaining < 4 * radius[slot]);
  stall[slot] = isKeptOut && isSlow ? stall[slot] + dt : Math.max(0, stall[slot] - dt);

  if (
    remaining < ON_GOAL ||
    stall[slot] > PATIENCE ||
    (touchesHuddle && remaining < huddle + radius[slot])
  ) {
    status[slot] = ARRIVED;
    stall[slot] = 0;
    agents.leash[slot] = remaining + LEASH * radius[slot] * (1 << agents.returns[slot]);
  }
}
