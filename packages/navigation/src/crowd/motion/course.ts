// Where an agent would go if nobody stopped it: at its target, turned aside from whoever it is
// about to walk into.
import { type Agents, FAR, MOVING } from '../agents';
import { areMates } from '../gathering';
import type { Contacts } from './contacts';

/** The seconds in which an agent makes most of a change of course. */
const TURN_TIME = 0.1;

/** It slows for its goal from this many seconds away, down to this share of its top speed. */
const BRAKE_TIME = 0.2;
const CRAWL = 0.15;

/** It swerves for a collision that is at most this many seconds away. */
const HORIZON = 0.8;

/** The sharpest swerve, as a tangent. */
const MOST_SWERVE = 1.2;

/** Two who meet within this share of head-on both keep right, so that streams form lanes. */
const KEEP_RIGHT = 0.25;

const E=process.env, RELAY=+(E.RELAY??0.9),LEFT=+(E.LEFT??0.9),RIGHT=+(E.RIGHT??1.5),FADE=+(E.FADE??0.7),VEER=+(E.VEER??1),OVER=+(E.OVER??1);
const SW=+(process.env.SW??0.1);
export function setCourse(agents: Agents, contacts: Contacts, slot: number, dt: number): void {
  const { courseX, courseZ, velocityX, velocityZ, radius } = agents;
  const dx = agents.targetX[slot] - agents.x[slot];
  const dz = agents.targetZ[slot] - agents.z[slot];
  const distance = Math.sqrt(dx * dx + dz * dz);
  if (agents.status[slot] !== MOVING || agents.beyond[slot] === FAR || distance === 0) {
    courseX[slot] = 0;
    courseZ[slot] = 0;
    return;
  }
  const aheadX = dx / distance;
  const aheadZ = dz / distance;
  const maxSpeed = agents.maxSpeed[slot];
  const remaining = agents.remaining[slot];
  const isBraking = remaining < maxSpeed * BRAKE_TIME;
  const speed = Math.min(maxSpeed, remaining / BRAKE_TIME + maxSpeed * CRAWL, remaining / dt);

  // Positive is to the right, which is (−aheadZ, aheadX).
  let swerve = 0;
  let alarm = 0;
  for (let i = 0; i < contacts.count; i++) {
    const other = contacts.others[i];
    const normalX = contacts.normalX[i];
    const normalZ = contacts.normalZ[i];
    const facing = -(normalX * aheadX + normalZ * aheadZ);
    if (facing <= 0 || contacts.gaps[i] > remaining) continue;
    if (agents.status[other] > MOVING && agents.goalX[other] === agents.goalX[slot] && agents.goalZ[other] === agents.goalZ[slot]) continue;
    // Whoever is going the same way is followed, not passed, unless they are slower by nature.
    const theirPace = courseX[other] * aheadX + courseZ[other] * aheadZ;
    const theirSpeed = agents.maxSpeed[other];
    if (theirPace > theirSpeed * 0.3 && facing > 0.3) alarm = Math.max(alarm, agents.wariness[other] * RELAY);
    if (theirPace < -theirSpeed * 0.3 && agents.status[other] === MOVING && !areMates(agents, slot, other)) {
      const touching = radius[slot] + radius[other];
      const left = (normalZ * aheadX - normalX * aheadZ) * (contacts.gaps[i] + touching);
      if (left < touching * LEFT && left > -touching * RIGHT) alarm = 1;
    }
    if (theirPace > 0 && agents.maxSpeed[other] >= maxSpeed) continue;

    const closingX = aheadX * speed - velocityX[other];
    const closingZ = aheadZ * speed - velocityZ[other];
    const approach = -(closingX * normalX + closingZ * normalZ);
    const gap = Math.max(0, contacts.gaps[i]);
    if (gap >= approach * HORIZON) continue;
    // By how much this agent would pass to the right of the other, where 1 is just clear.
    const touching = radius[slot] + radius[other];
    const closing = Math.sqrt(closingX * closingX + closingZ * closingZ);
    const miss =
      ((normalZ * closingX - normalX * closingZ) * (gap + touching)) / (closing * touching);
    if (Math.abs(miss) >= 1) continue;
    const urgency = (1 - gap / (approach * HORIZON)) * (1 - miss * miss) * facing;
    swerve += miss > -KEEP_RIGHT ? urgency : -urgency;
  }
  const pace = (velocityX[slot] * aheadX + velocityZ[slot] * aheadZ) / maxSpeed;
  swerve = Math.min(Math.max(swerve, -MOST_SWERVE), MOST_SWERVE) * Math.max(SW, pace);

  const { wariness } = agents;
  wariness[slot] = Math.max(alarm, wariness[slot] - dt / FADE, 0);
  swerve = Math.min(MOST_SWERVE, swerve * (1 - wariness[slot]*OVER) + wariness[slot] * VEER * Math.min(1, remaining / 3) * Math.max(0, 1 - agents.strain[slot]));
  const scale = speed / Math.sqrt(1 + swerve * swerve);
  const share = isBraking ? 1 : dt / (dt + TURN_TIME);
  courseX[slot] += ((aheadX - aheadZ * swerve) * scale - courseX[slot]) * share;
  courseZ[slot] += ((aheadZ + aheadX * swerve) * scale - courseZ[slot]) * share;
}
