// What is near one agent, measured from where all stand at its turn.
import { lengthOf } from '../../plane';
import { scramble } from '../../scramble';
import { type Agent, FAR } from '../agents';

export interface Contact {
  other: Agent;
  /** The unit direction from the other to this agent. */
  normalX: number;
  normalZ: number;
  /** The room between the two discs. It is negative where they overlap. */
  gap: number;
}

/** Entries past `count` are kept, to be used again. */
export interface Contacts {
  readonly list: Contact[];
  count: number;
}

/** The room that agents try to keep between them, as a share of their two radii. */
export const SKIN = 0.1;

/** Above this cosine, two directions are much the same. */
export const ALIGNED = 0.3;

/** Goals are one if they are within these many times two agents' radii: the second if both are contested. */
const SAME_GOAL = 0.8;
const SAME_AREA = 5;

export function measureContacts(agent: Agent, agents: readonly Agent[], contacts: Contacts): void {
  contacts.count = agent.neighborCount;
  for (let i = 0; i < contacts.count; i++) {
    const other = agents[agent.neighbors[contacts.count - 1 - i]];
    let dx = agent.x - other.x;
    let dz = agent.z - other.z;
    let distance = lengthOf(dx, dz);
    contacts.list[i] ??= { other, normalX: 0, normalZ: 0, gap: 0 };
    const contact = contacts.list[i];
    contact.other = other;
    contact.gap = distance - agent.radius - other.radius;
    if (distance === 0) {
      // Two on one spot part along a line that depends on who they are.
      const bits = scramble(Math.min(agent.slot, other.slot), Math.max(agent.slot, other.slot));
      dx = ((bits >> 16) + 0.5) * Math.sign(agent.slot - other.slot);
      dz = ((bits << 16) >> 16) * Math.sign(agent.slot - other.slot);
      distance = lengthOf(dx, dz);
    }
    contact.normalX = dx / distance;
    contact.normalZ = dz / distance;
  }
}

/** Whether two agents' goals are too near for both to stand on. One with no way there shares none. */
export function shareGoal(a: Agent, b: Agent): boolean {
  if (a.remaining === FAR || b.remaining === FAR) return false;
  const dx = a.goalX - b.goalX;
  const dy = a.goalY - b.goalY;
  const dz = a.goalZ - b.goalZ;
  const near = (a.radius + b.radius) * (a.contested && b.contested ? SAME_AREA : SAME_GOAL);
  return dx * dx + dy * dy + dz * dz < near * near;
}

/** The dot product of two agents' preferred velocities: above 0 when they go the same way. */
export function agreementOf(a: Agent, b: Agent): number {
  return a.preferredX * b.preferredX + a.preferredZ * b.preferredZ;
}
