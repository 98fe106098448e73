// Where an agent would go if nobody stopped it: at its target, turned aside from whoever it is
// about to walk into.
import { type Agents, isOnItsWay } from '../agents';
import { areMates, type Contacts } from './contacts';

/** The seconds in which an agent makes most of a change of course. */
const TURN_TIME = 0.1;

/** It slows for its goal from this many seconds away, down to this share of its top speed. */
const BRAKE_TIME = 0.2;
const CRAWL = 0.15;

/** It swerves for a collision that is at most this many seconds away. */
const HORIZON = 0.8;

/** The sharpest swerve, as a tangent. */
const MOST_SWERVE = 1.2;

/** One who is held up swerves only this share as much, or it would dither between its neighbours. */
const LEAST_SWERVE = 0.1;

/** Two who would pass within this share of head-on both go right. */
const HEAD_ON = 0.25;

/** Above this cosine an agent is ahead of another, or going its way. Below minus this, it is oncoming. */
const ALIGNED = 0.3;

/** An agent's lane reaches this far to its left and right, in its own and the other's radii. */
const LANE_LEFT = 0.9;
const LANE_RIGHT = 1.5;

/** Wariness is passed back down a stream at this share an agent, and fades in this many seconds. */
const RELAY = 0.9;
const FADE_TIME = 0.7;

/** Within this many radii of its goal, an agent leaves its lane. */
const HOME_STRETCH = 8;

export function setCourse(agents: Agents, contacts: Contacts, slot: number, dt: number): void {
  const { courseX, courseZ, velocityX, velocityZ, radius, wariness } = agents;
  const dx = agents.targetX[slot] - agents.x[slot];
  const dz = agents.targetZ[slot] - agents.z[slot];
  const distance = Math.sqrt(dx * dx + dz * dz);
  const maxSpeed = agents.maxSpeed[slot];
  if (!isOnItsWay(agents, slot) || distance === 0 || maxSpeed === 0) {
    courseX[slot] = courseZ[slot] = wariness[slot] = 0;
    return;
  }
  const aheadX = dx / distance;
  const aheadZ = dz / distance;
  const remaining = agents.remaining[slot];
  const speed = Math.min(maxSpeed, remaining / BRAKE_TIME + maxSpeed * CRAWL, remaining / dt);

  // Positive is to the right, which is (−aheadZ, aheadX).
  let swerve = 0;
  let wary = Math.max(0, wariness[slot] - dt / FADE_TIME);
  for (let i = 0; i < contacts.count; i++) {
    const normalX = contacts.normalX[i];
    const normalZ = contacts.normalZ[i];
    const facing = -(normalX * aheadX + normalZ * aheadZ);
    if (facing <= 0 || contacts.gaps[i] > remaining) continue;
    const other = contacts.others[i];
    const theirSpeed = agents.maxSpeed[other];
    const theirPace = courseX[other] * aheadX + courseZ[other] * aheadZ;
    if (theirPace > theirSpeed * ALIGNED && facing > ALIGNED)
      wary = Math.max(wary, wariness[other] * RELAY);
    // Whoever is going the same way is followed, not passed, unless they are slower by nature.
    if (theirPace > 0 && theirSpeed >= maxSpeed) continue;
    if (theirPace <= 0 && areMates(agents, slot, other)) continue;

    const touching = radius[slot] + radius[other];
    const gap = Math.max(0, contacts.gaps[i]);
    if (theirPace < -theirSpeed * ALIGNED) {
      const left = ((normalZ * aheadX - normalX * aheadZ) * (gap + touching)) / touching;
      if (left < LANE_LEFT && left > -LANE_RIGHT) wary = 1;
    }
    const closingX = aheadX * speed - velocityX[other];
    const closingZ = aheadZ * speed - velocityZ[other];
    const approach = -(closingX * normalX + closingZ * normalZ);
    if (gap >= approach * HORIZON) continue;
    // By how much this agent would pass to the right of the other, where 1 is just clear.
    const closing = Math.sqrt(closingX * closingX + closingZ * closingZ);
    const miss =
      ((normalZ * closingX - normalX * closingZ) * (gap + touching)) / (closing * touching);
    if (Math.abs(miss) >= 1) continue;
    const urgency = (1 - gap / (approach * HORIZON)) * (1 - miss * miss) * facing;
    swerve += miss > -HEAD_ON ? urgency : -urgency;
  }
  const pace = (velocityX[slot] * aheadX + velocityZ[slot] * aheadZ) / maxSpeed;
  const dodge =
    Math.min(Math.max(swerve, -MOST_SWERVE), MOST_SWERVE) *
    Math.min(Math.max(pace, LEAST_SWERVE), 1);
  // Keeping right, whoever is on which side, is what sorts two streams into lanes.
  const keepRight =
    Math.min(1, remaining / (HOME_STRETCH * radius[slot])) * (1 - agents.squeeze[slot]);
  const turn = dodge * (1 - wary) + keepRight * wary;
  wariness[slot] = wary;

  const scale = speed / Math.sqrt(1 + turn * turn);
  const share = remaining < maxSpeed * BRAKE_TIME ? 1 : dt / (dt + TURN_TIME);
  courseX[slot] += ((aheadX - aheadZ * turn) * scale - courseX[slot]) * share;
  courseZ[slot] += ((aheadZ + aheadX * turn) * scale - courseZ[slot]) * share;
}
