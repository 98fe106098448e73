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
const PACKING = +(process.env.PACK??0.6);
const RMS = +(process.env.RMS??1.3);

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
    Math.max(squaredRadii / PACKING, (RMS * squaredDistances) / (count || 1)),
  );
  if (status[slot] === ARRIVED) {
    const reach =
      (count > 1 ? Math.sqrt(3*squaredDistances/count) : 0) + LEASH * radius[slot] * (1 << agents.returns[slot]);
    if (count === 1 && agents.contested[slot] && !isWayClear(agents, contacts, slot)) return;
    const isAstray = count === 1 && !agents.contested[slot] && remaining > radius[slot] * 0.5 && agents.returns[slot] < 8 && isWayClear(agents, contacts, slot);
    if (!isAstray && remaining <= Math.max(reach, agents.leash[slot])) return;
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
    if (!agents.contested[slot] && status[other] >= MOVING && areMates(agents, slot, other)) agents.contested[slot] = agents.contested[other] = 1;
    if (status[other] !== ARRIVED || agents.remaining[other] > remaining) continue;
    if (areMates(agents, slot, other)) touchesHuddle = true;
  }
  const dx = agents.targetX[slot] - agents.x[slot];
  const dz = agents.targetZ[slot] - agents.z[slot];
  const progress = agents.velocityX[slot] * dx + agents.velocityZ[slot] * dz;
  const isSlow = progress <= HELD_UP * agents.maxSpeed[slot] * Math.sqrt(dx * dx + dz * dz);
  const isKeptOut = touchesHuddle || remaining < radius[slot] || (touchesStill && remaining < 4 * radius[slot]);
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

export function areMates({ goalX, goalY, goalZ, radius, contested }: Agents, a: number, b: number): boolean {
  const dx = goalX[a] - goalX[b];
  const dy = goalY[a] - goalY[b];
  const dz = goalZ[a] - goalZ[b];
  const near = (radius[a] + radius[b]) * (contested[a] && contested[b] ? 5 : 0.8);
  return dx * dx + dy * dy + dz * dz < near * near;
}
function isWayClear(agents: Agents, contacts: Contacts, slot: number): boolean {
  const dx = agents.targetX[slot] - agents.x[slot];
  const dz = agents.targetZ[slot] - agents.z[slot];
  for (let i = 0; i < contacts.count; i++) {
    if (agents.status[contacts.others[i]] === MOVING || contacts.normalX[i] * dx + contacts.normalZ[i] * dz < -0.5 * Math.sqrt(dx*dx+dz*dz)) return false;
  }
  return true;
}
