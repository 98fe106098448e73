// Right of way, where the lowest rank goes first. Agents on their way are ranked by how far they have
// to go, so there is always one who waits for nobody. The others are ranked by how many steps they
// are from whatever disturbs them, so a push travels away from it, and they stand still without one.
import { type Agent, isOnItsWay } from '../agents';
import { type Contacts, SKIN } from './contacts';

const IMMOVABLE = -1e20;

/** The best rank of one that is not on its way, which is more than any distance. */
const DISTURBED = 1e15;

/** Each agent that a push passes through adds this, which is more than any radius. */
const PASSED_ON = 2e4;

/** The rank of an agent that no push reaches through 30 others. */
const UNDISTURBED = DISTURBED + 30 * PASSED_ON;

export function updateRank(agent: Agent, contacts: Contacts): void {
  if (agent.maxSpeed === 0) agent.rank = IMMOVABLE;
  else if (isOnItsWay(agent)) agent.rank = agent.remaining;
  else rankByDisturbance(agent, contacts);
}

export function hasReasonToMove(agent: Agent): boolean {
  const rank = agent.rank;
  return rank !== IMMOVABLE && (rank < UNDISTURBED || isOnItsWay(agent));
}

function rankByDisturbance(agent: Agent, contacts: Contacts): void {
  let least = UNDISTURBED;
  for (let i = 0; i < contacts.count; i++) {
    const { other, gap } = contacts.list[i];
    if (gap >= SKIN * (agent.radius + other.radius)) continue;
    if (gap < 0) least = DISTURBED;
    if (other.rank !== IMMOVABLE) least = Math.min(least, other.rank + PASSED_ON);
  }
  agent.rank = Math.max(least, DISTURBED);
}
