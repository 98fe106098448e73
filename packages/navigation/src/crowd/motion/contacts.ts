// What is near one agent, measured from where all stand at its turn.
import { lengthOf } from '../../plane';
import { scramble } from '../../scramble';
import { type Agent, FAR } from '../agents';

/** Something that an agent may not walk into. */
export interface Surface {
  /** The unit direction from it to the agent. */
  normalX: number;
  normalZ: number;
  /** The room between the two, in metres. It is negative where they overlap. */
  gap: number;
}

export interface Contact extends Surface {
  other: Agent;
}

/** A list whose entries past `count` are kept, to be used again. */
export interface Pool<Item> {
  readonly list: Item[];
  count: number;
}

export type Contacts = Pool<Contact>;
export type Walls = Pool<Surface>;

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

export function addWall(walls: Walls, normalX: number, normalZ: number, gap: number): void {
  walls.list[walls.count] ??= { normalX, normalZ, gap };
  const wall = walls.list[walls.count++];
  wall.normalX = normalX;
  wall.normalZ = normalZ;
  wall.gap = gap;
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
