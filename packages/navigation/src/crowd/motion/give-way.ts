// Of two agents that meet, the one with the better rank leads. A follower never presses on its
// leader, so no pressure builds up behind a door, and a leader shoulders its followers aside. They
// touch through a springy skin, which keeps the discs themselves all but apart.
import { type Agents, MOVING } from '../agents';
import { areMates, type Contacts, SKIN } from './contacts';
import { addLimit, type Limits, solveLimits } from './limits';

/** An agent closes the room before another in about this many seconds. */
const HEADWAY = 0.15;

/** The share of another's pace at which it is followed. Below 1, a ripple dies away down a queue. */
const FOLLOW = 0.9;

/** The lead passes from one agent to another as their ranks cross, over this many radii. */
const HANDOVER = 0.5;

/** Above this cosine between their courses, two agents go the same way. */
const ALIGNED = 0.3;

/** The share of its top speed at which a leader walks into a follower's skin. */
const SHOVE = 0.5;

/** How many times a second a dent in the skin is undone, and the most that one step undoes. */
const STIFFNESS = 40;
const MOST_UNDONE = 0.7;

/** The leader's share of that. It grows to a half over the last `CORE` of the skin, so nobody is crushed. */
const RECOIL = 0.15;
const CORE = 0.2;

/** How much of a push from an oncoming agent goes into stepping aside. */
const SIDESTEP = 0.7;

/** An agent with nowhere to go stands still rather than move this many of its radii in a second. */
const CREEP = 0.005;

/** Sets an agent's velocity. `limits` holds those of its walls. */
export function giveWay(
  agents: Agents,
  contacts: Contacts,
  slot: number,
  dt: number,
  limits: Limits,
): void {
  const { radius, rank, squeeze, status, courseX, courseZ, velocityX, velocityZ } = agents;
  const maxSpeed = agents.maxSpeed[slot];
  const stiffness = Math.min(STIFFNESS, MOST_UNDONE / dt);
  const hasCourse = courseX[slot] !== 0 || courseZ[slot] !== 0;
  const walls = limits.count;
  let pushX = 0;
  let pushZ = 0;
  for (let i = 0; i < contacts.count; i++) {
    const other = contacts.others[i];
    const touching = radius[slot] + radius[other];
    const skin = SKIN * touching;
    let room = contacts.gaps[i] - skin;
    if (room > (hasCourse ? maxSpeed * HEADWAY : 0)) continue;

    const normalX = contacts.normalX[i];
    const normalZ = contacts.normalZ[i];
    const isMate = areMates(agents, slot, other);
    const agreement = courseX[slot] * courseX[other] + courseZ[slot] * courseZ[other];
    const goesAlong = agreement > ALIGNED * maxSpeed * agents.maxSpeed[other];
    let advantage = (rank[other] - rank[slot]) / (HANDOVER * radius[slot]);
    if (goesAlong && !isMate) {
      // Of two strangers in one stream, the one in front leads, whoever has farther to go.
      advantage =
        (normalX * (courseX[slot] + courseX[other]) + normalZ * (courseZ[slot] + courseZ[other])) /
        maxSpeed;
    }
    const lead = Math.min(Math.max(0.5 + advantage, 0), 1);
    // Those who have no need to pass each other only lose their skins, and only while both walk.
    // Nobody squeezes through a post.
    const squeezed = agents.maxSpeed[other] > 0 ? Math.max(squeeze[slot], squeeze[other]) : 0;
    if (!isMate && !goesAlong) room += squeezed * (touching + skin);
    else if (status[slot] === MOVING && status[other] === MOVING) room += squeezed * skin;
    // The share of the skin that is left.
    const slack = Math.min(Math.max(1 + room / skin, 0), 1);
    if (hasCourse) {
      const leaving = Math.max(0, -(velocityX[other] * normalX + velocityZ[other] * normalZ));
      const following = Math.max(0, room / HEADWAY + leaving * FOLLOW);
      addLimit(limits, normalX, normalZ, following + lead * slack * SHOVE * maxSpeed);
    }
    if (room >= 0) continue;

    const recoil = 0.5 - (0.5 - RECOIL) * Math.min(1, slack / CORE);
    const push = -room * stiffness * (lead * recoil + (1 - lead) * (1 - recoil));
    pushX += normalX * push;
    pushZ += normalZ * push;
    const onward = courseX[other] * normalX + courseZ[other] * normalZ;
    if (onward <= 0 || agreement > 0 || isMate) continue;
    const side = courseX[other] * normalZ > courseZ[other] * normalX ? 1 : -1;
    const aside =
      side * push * SIDESTEP * (1 - lead) * Math.min(1, onward / agents.maxSpeed[other]);
    pushX -= normalZ * aside;
    pushZ += normalX * aside;
  }

  // Its own walk keeps to every limit. Being pushed, it keeps only to the walls.
  limits.wantedX = courseX[slot];
  limits.wantedZ = courseZ[slot];
  solveLimits(limits);
  const x = limits.allowedX + pushX;
  const z = limits.allowedZ + pushZ;
  const scale = Math.min(1, maxSpeed / Math.sqrt(x * x + z * z));
  limits.wantedX = x * scale;
  limits.wantedZ = z * scale;
  limits.count = walls;
  limits.solved = 0;
  solveLimits(limits);
  const stands =
    !hasCourse && Math.abs(limits.allowedX) + Math.abs(limits.allowedZ) < CREEP * radius[slot];
  velocityX[slot] = stands ? 0 : limits.allowedX;
  velocityZ[slot] = stands ? 0 : limits.allowedZ;
}
