// Right of way, where the lowest rank goes first. Agents on their way are ranked by how far they have
// to go, so there is always one who waits for nobody. The others are ranked by how many steps they
// are from whatever disturbs them, so a push travels away from it, and they stand still without one.
import { type Agents, isOnItsWay } from '../agents';
import { type Contacts, SKIN } from './contacts';

const IMMOVABLE = -1e20;

/** The best rank of one that is not on its way, which is more than any distance. */
const DISTURBED = 1e15;

/** Each agent that a push passes through adds this, which is more than any radius. */
const PASSED_ON = 2e4;

/** The rank of an agent that no push reaches through 30 others. */
const UNDISTURBED = DISTURBED + 30 * PASSED_ON;

export function updateRank(agents: Agents, contacts: Contacts, slot: number): void {
  if (agents.maxSpeed[slot] === 0) agents.rank[slot] = IMMOVABLE;
  else if (isOnItsWay(agents, slot)) agents.rank[slot] = agents.remaining[slot];
  else rankByDisturbance(agents, contacts, slot);
}

export function hasReasonToMove(agents: Agents, slot: number): boolean {
  const rank = agents.rank[slot];
  return rank !== IMMOVABLE && (rank < UNDISTURBED || isOnItsWay(agents, slot));
}

function rankByDisturbance({ rank, radius }: Agents, contacts: Contacts, slot: number): void {
  let least = UNDISTURBED;
  for (let i = 0; i < contacts.count; i++) {
    const { other, gap } = contacts.list[i];
    if (gap >= SKIN * (radius[slot] + radius[other])) continue;
    if (gap < 0) least = DISTURBED;
    if (rank[other] !== IMMOVABLE) least = Math.min(least, rank[other] + PASSED_ON);
  }
  rank[slot] = Math.max(least, DISTURBED);
}
