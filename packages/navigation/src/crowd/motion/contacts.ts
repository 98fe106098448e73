// One agent's neighbours, measured from where they all stand at its turn.
import { resized } from '@hillock/core/internal';
import { scramble } from '../../scramble';
import { type Agents, FAR } from '../agents';
import { END, type Neighbours } from './neighbours';

export interface Contacts {
  count: number;
  others: Int32Array;
  /** The unit direction from the neighbour to this agent. */
  normalX: Float64Array;
  normalZ: Float64Array;
  /** The room between the two discs. It is negative where they overlap. */
  gaps: Float64Array;
}

/** The room that agents try to keep between them, as a share of their two radii. */
export const SKIN = 0.1;

/** Goals are one if they are within these many times two agents' radii: the second if both are contested. */
const SAME_GOAL = 0.8;
const SAME_AREA = 5;

export function createContacts(): Contacts {
  return {
    count: 0,
    others: new Int32Array(32),
    normalX: new Float64Array(32),
    normalZ: new Float64Array(32),
    gaps: new Float64Array(32),
  };
}

export function measureContacts(
  contacts: Contacts,
  { firsts, links }: Neighbours,
  { x, z, radius }: Agents,
  slot: number,
): void {
  let count = 0;
  for (let link = firsts[slot]; link !== END; link = links[link + 1], count++) {
    if (count === contacts.others.length) grow(contacts);
    const other = links[link];
    let dx = x[slot] - x[other];
    let dz = z[slot] - z[other];
    let distance = Math.sqrt(dx * dx + dz * dz);
    contacts.others[count] = other;
    contacts.gaps[count] = distance - radius[slot] - radius[other];
    if (distance === 0) {
      // Two on one spot part along a line that depends on who they are.
      const bits = scramble(Math.min(slot, other), Math.max(slot, other));
      dx = ((bits >> 16) + 0.5) * Math.sign(slot - other);
      dz = ((bits << 16) >> 16) * Math.sign(slot - other);
      distance = Math.sqrt(dx * dx + dz * dz);
    }
    contacts.normalX[count] = dx / distance;
    contacts.normalZ[count] = dz / distance;
  }
  contacts.count = count;
}

/** Whether two agents are bound for one huddle, since they cannot both stand on their goals. One with no way is not. */
export function areMates(agents: Agents, a: number, b: number): boolean {
  const { remaining, goalX, goalY, goalZ, radius, contested } = agents;
  if (remaining[a] === FAR || remaining[b] === FAR) return false;
  const dx = goalX[a] - goalX[b];
  const dy = goalY[a] - goalY[b];
  const dz = goalZ[a] - goalZ[b];
  const near = (radius[a] + radius[b]) * (contested[a] && contested[b] ? SAME_AREA : SAME_GOAL);
  return dx * dx + dy * dy + dz * dz < near * near;
}

function grow(contacts: Contacts): void {
  const capacity = contacts.others.length * 2;
  contacts.others = resized(contacts.others, capacity);
  contacts.normalX = resized(contacts.normalX, capacity);
  contacts.normalZ = resized(contacts.normalZ, capacity);
  contacts.gaps = resized(contacts.gaps, capacity);
}
