// Right of way, where the lowest rank goes first. Agents on their way are ranked by how far they have
// to go, so there is always one who waits for nobody. The others are ranked by how many steps they
// are from whatever disturbs them, so a push travels away from it, and they stand still without one.
import { type Agents, isOnItsWay } from '../agents';
import { type Contacts, SKIN } from './contacts';

const IMMOVABLE = -1e20;
const DISTURBED = 1e15;

/** Each agent that a push passes through adds this, which is more than any radius. */
const PASSED_ON = 2e4;

/** The rank of an agent that no push reaches through 30 others. */
const UNDISTURBED = DISTURBED + 30 * PASSED_ON;

/** Ranks an agent, and returns whether it has any reason to move. */
export function updateRank(agents: Agents, contacts: Contacts, slot: number): boolean {
  const { rank, radius } = agents;
  if (agents.maxSpeed[slot] === 0) {
    rank[slot] = IMMOVABLE;
    return false;
  }
  if (isOnItsWay(agents, slot)) {
    rank[slot] = agents.remaining[slot];
    return true;
  }
  let least = UNDISTURBED;
  for (let i = 0; i < contacts.count; i++) {
    const other = contacts.others[i];
    if (contacts.gaps[i] >= SKIN * (radius[slot] + radius[other])) continue;
    if (contacts.gaps[i] < 0) least = DISTURBED;
    if (rank[other] !== IMMOVABLE) least = Math.min(least, rank[other] + PASSED_ON);
  }
  rank[slot] = Math.max(least, DISTURBED);
  return least < UNDISTURBED;
}
