// Where an agent would go if nobody stopped it: at its target, turned aside from whoever it is
// about to walk into.
import { clamp } from '@hillock/core/internal';
import { cross, lengthOf } from '../../plane';
import { type Agent, isOnItsWay } from '../agents';
import { ALIGNED, type Contact, type Contacts, shareGoal } from './contacts';

/** The seconds in which an agent makes most of a change of heading. */
const TURN_TIME = 0.1;

/** It slows for its goal from this many seconds away, down to this share of its top speed. */
const BRAKE_TIME = 0.2;
const CRAWL = 0.15;

/** It swerves for a collision that is at most this many seconds away. */
const HORIZON = 0.8;

/** The sharpest swerve, as a tangent. */
const MAX_SWERVE = 1.2;

/** One who is held up swerves only this share as much, or it would dither between its neighbours. */
const MIN_SWERVE = 0.1;

/** Two who would pass within this share of head-on both go right. */
const HEAD_ON = 0.25;

/** An agent's lane reaches this far to its left and right, in its own and the other's radii. */
const LANE_LEFT = 0.9;
const LANE_RIGHT = 1.5;

/** Keeping right is passed back down a stream at this share an agent, and fades in this many seconds. */
const RELAY = 0.9;
const FADE_TIME = 0.7;

/** Within this many radii of its goal, an agent leaves its lane. */
const HOME_STRETCH = 8;

export function setPreferredVelocity(agent: Agent, contacts: Contacts, dt: number): void {
  const dx = agent.targetX - agent.x;
  const dz = agent.targetZ - agent.z;
  const distance = lengthOf(dx, dz);
  const maxSpeed = agent.maxSpeed;
  if (!isOnItsWay(agent) || distance === 0 || maxSpeed === 0) {
    agent.preferredX = agent.preferredZ = agent.keepRight = 0;
    return;
  }
  const aheadX = dx / distance;
  const aheadZ = dz / distance;
  const remaining = agent.remaining;
  const speed = Math.min(maxSpeed, remaining / BRAKE_TIME + maxSpeed * CRAWL, remaining / dt);

  // Turns are tangents, and positive to the right, which is (−aheadZ, aheadX).
  let swerve = 0;
  let right = Math.max(0, agent.keepRight - dt / FADE_TIME);
  for (let i = 0; i < contacts.count; i++) {
    const contact = contacts.list[i];
    const { other } = contact;
    const facing = -(contact.normalX * aheadX + contact.normalZ * aheadZ);
    if (facing <= 0 || contact.gap > remaining) continue;
    const theirSpeed = other.maxSpeed;
    const theirPace = other.preferredX * aheadX + other.preferredZ * aheadZ;
    if (theirPace > theirSpeed * ALIGNED && facing > ALIGNED)
      right = Math.max(right, other.keepRight * RELAY);
    // Whoever is going the same way is followed, not passed, unless they are slower by nature.
    if (theirPace > 0 ? theirSpeed >= maxSpeed : shareGoal(agent, other)) continue;
    if (theirPace < -theirSpeed * ALIGNED && isInLane(agent, contact, aheadX, aheadZ)) right = 1;
    swerve += swerveFor(agent, contact, aheadX * speed, aheadZ * speed) * facing;
  }
  agent.keepRight = right;

  const pace = (agent.velocityX * aheadX + agent.velocityZ * aheadZ) / maxSpeed;
  const dodge = clamp(swerve, -MAX_SWERVE, MAX_SWERVE) * clamp(pace, MIN_SWERVE, 1);
  // Keeping right, whoever is on which side, is what sorts two streams into lanes.
  const toLane = Math.min(1, remaining / (HOME_STRETCH * agent.radius)) * (1 - agent.squeeze);
  const turn = dodge * (1 - right) + toLane * right;
  const scale = speed / Math.sqrt(1 + turn * turn);
  const share = remaining < maxSpeed * BRAKE_TIME ? 1 : dt / (dt + TURN_TIME);
  agent.preferredX += ((aheadX - aheadZ * turn) * scale - agent.preferredX) * share;
  agent.preferredZ += ((aheadZ + aheadX * turn) * scale - agent.preferredZ) * share;
}

function isInLane(agent: Agent, contact: Contact, aheadX: number, aheadZ: number): boolean {
  const touching = agent.radius + contact.other.radius;
  const distance = Math.max(0, contact.gap) + touching;
  const left = (cross(aheadX, aheadZ, contact.normalX, contact.normalZ) * distance) / touching;
  return left < LANE_LEFT && left > -LANE_RIGHT;
}

/** How urgently, from −1 to 1, an agent that walks at this velocity should turn to miss another. */
function swerveFor(agent: Agent, contact: Contact, walkX: number, walkZ: number): number {
  const { other, normalX, normalZ } = contact;
  const gap = Math.max(0, contact.gap);
  const closingX = walkX - other.velocityX;
  const closingZ = walkZ - other.velocityZ;
  const approach = -(closingX * normalX + closingZ * normalZ);
  if (gap >= approach * HORIZON) return 0;
  // By how much it would pass to the right of the other, where 1 is just clear.
  const touching = agent.radius + other.radius;
  const miss =
    (cross(closingX, closingZ, normalX, normalZ) * (gap + touching)) /
    (lengthOf(closingX, closingZ) * touching);
  if (Math.abs(miss) >= 1) return 0;
  const urgency = (1 - gap / (approach * HORIZON)) * (1 - miss * miss);
  return miss > -HEAD_ON ? urgency : -urgency;
}
