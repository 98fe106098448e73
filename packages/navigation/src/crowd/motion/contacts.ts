// What is near one agent, measured from where all stand at its turn.

import { NONE } from '../../none';
import { lengthOf } from '../../plane';
import { scramble } from '../../scramble';
import { type Agents, FAR } from '../agents';
import type { Neighbors } from './neighbors';

export interface Contact {
  /** The other agent's slot, or `NONE` for a wall. */
  other: number;
  /** The unit direction from the other to this agent. */
  normalX: number;
  normalZ: number;
  /** The room between the two, in metres. It is negative where they overlap. */
  gap: number;
}

/** A list whose entries past `count` are kept, to be used again. */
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

export function measureContacts(
  contacts: Contacts,
  neighbors: Neighbors,
  agents: Agents,
  slot: number,
): void {
  const { x, z, radius } = agents;
  contacts.count = 0;
  for (let link = neighbors.firstLink[slot]; link !== NONE; link = neighbors.nextLink[link]) {
    const other = neighbors.others[link];
    let dx = x[slot] - x[other];
    let dz = z[slot] - z[other];
    let distance = lengthOf(dx, dz);
    const gap = distance - radius[slot] - radius[other];
    if (distance === 0) {
      // Two on one spot part along a line that depends on who they are.
      const bits = scramble(Math.min(slot, other), Math.max(slot, other));
      dx = ((bits >> 16) + 0.5) * Math.sign(slot - other);
      dz = ((bits << 16) >> 16) * Math.sign(slot - other);
      distance = lengthOf(dx, dz);
    }
    addContact(contacts, other, dx / distance, dz / distance, gap);
  }
}

export function addContact(
  contacts: Contacts,
  other: number,
  normalX: number,
  normalZ: number,
  gap: number,
): void {
  const { list } = contacts;
  if (contacts.count === list.length) list.push({ other, normalX, normalZ, gap });
  const contact = list[contacts.count++];
  contact.other = other;
  contact.normalX = normalX;
  contact.normalZ = normalZ;
  contact.gap = gap;
}

/** Whether two agents' goals are too near for both to stand on. One with no way there shares none. */
export function shareGoal(agents: Agents, a: number, b: number): boolean {
  const { remaining, goalX, goalY, goalZ, radius, contested } = agents;
  if (remaining[a] === FAR || remaining[b] === FAR) return false;
  const dx = goalX[a] - goalX[b];
  const dy = goalY[a] - goalY[b];
  const dz = goalZ[a] - goalZ[b];
  const near = (radius[a] + radius[b]) * (contested[a] && contested[b] ? SAME_AREA : SAME_GOAL);
  return dx * dx + dy * dy + dz * dz < near * near;
}

/** The dot product of two agents' preferred velocities: above 0 when they go the same way. */
export function agreementOf({ preferredX, preferredZ }: Agents, a: number, b: number): number {
  return preferredX[a] * preferredX[b] + preferredZ[a] * preferredZ[b];
}
