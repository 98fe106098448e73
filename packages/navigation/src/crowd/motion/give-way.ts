// Of two agents that meet, the one with the better rank leads. A follower never presses on its
// leader, so no pressure builds up behind a door, and a leader shoulders its followers aside. They
// touch through a springy skin, which keeps the discs themselves all but apart.

import type { Vec2 } from '@hillock/core';
import { clamp } from '@hillock/core/internal';
import { cross, lengthOf } from '../../plane';
import { type Agent, MOVING } from '../agents';
import { addConstraint, type Constraints, constrain } from './constraints';
import { ALIGNED, agreementOf, type Contact, type Contacts, SKIN, shareGoal } from './contacts';

/** What is near the agent whose turn it is, and room to work out its velocity. */
export interface Surroundings {
  readonly contacts: Contacts;
  readonly constraints: Constraints;
  /** The sum of the pushes on it. */
  readonly push: Vec2;
  readonly velocity: Vec2;
}

/** Two agents share a goal or, failing that, go the same way or do not. */
type Relation = 'same-goal' | 'same-way' | 'crossing';

/** An agent closes the room before another in about this many seconds. */
const HEADWAY = 0.15;

/** The share of another's pace at which it is followed. Below 1, a ripple dies away down a queue. */
const FOLLOW = 0.9;

/** The lead passes from one agent to another as their ranks cross, over this many radii. */
const HANDOVER = 0.5;

/** The share of its top speed at which a leader walks into a follower's skin. */
const SHOVE = 0.5;

/** How many times a second a dent in the skin is undone, and the most that one step undoes. */
const STIFFNESS = 40;
const MAX_UNDONE = 0.7;

/** The leader's share of that. It grows to a half over the last `CORE` of the skin, so nobody is crushed. */
const RECOIL = 0.15;
const CORE = 0.2;

/** How much of a push from an oncoming agent goes into stepping aside. */
const SIDESTEP = 0.7;

/** An agent with nowhere to go stands still rather than move this many of its radii in a second. */
const CREEP = 0.005;

export function createSurroundings(): Surroundings {
  return {
    contacts: { list: [], count: 0 },
    constraints: { list: [], count: 0 },
    push: [0, 0],
    velocity: [0, 0],
  };
}

/**
 * Sets an agent's velocity, given the walls' constraints on its move. Its own walk keeps off
 * everything. Being pushed, it keeps only off the walls.
 */
export function giveWay(agent: Agent, surroundings: Surroundings, dt: number): void {
  const { contacts, constraints, push, velocity } = surroundings;
  const walls = constraints.count;
  push[0] = push[1] = 0;
  for (let i = 0; i < walls; i++)
    constraints.list[i].limit = Math.max(0, constraints.list[i].limit) / dt;
  const range = isWalking(agent) ? agent.maxSpeed * HEADWAY : 0;
  for (let i = 0; i < contacts.count; i++) {
    const { other, gap } = contacts.list[i];
    const isInRange = gap - SKIN * (agent.radius + other.radius) <= range;
    if (isInRange) meet(agent, surroundings, contacts.list[i], dt);
  }

  velocity[0] = agent.preferredX;
  velocity[1] = agent.preferredZ;
  constrain(velocity, constraints);
  const x = velocity[0] + push[0];
  const z = velocity[1] + push[1];
  const scale = Math.min(1, agent.maxSpeed / lengthOf(x, z));
  velocity[0] = x * scale;
  velocity[1] = z * scale;
  constraints.count = walls;
  constrain(velocity, constraints);

  const isCreeping = Math.abs(velocity[0]) + Math.abs(velocity[1]) < CREEP * agent.radius;
  const stands = isCreeping && !isWalking(agent);
  agent.velocityX = stands ? 0 : velocity[0];
  agent.velocityZ = stands ? 0 : velocity[1];
}

function isWalking(agent: Agent): boolean {
  return agent.preferredX !== 0 || agent.preferredZ !== 0;
}

/** Adds the constraint that another agent puts on this one's walk, and the push of its skin. */
function meet(agent: Agent, surroundings: Surroundings, contact: Contact, dt: number): void {
  const { constraints, push } = surroundings;
  const { other, normalX, normalZ } = contact;
  const relation = relationOf(agent, other);
  const lead = leadOver(agent, contact, relation);
  const room = roomBefore(agent, contact, relation);
  const skinLeft = clamp(1 + room / (SKIN * (agent.radius + other.radius)), 0, 1);
  if (isWalking(agent)) {
    const leaving = Math.max(0, -(other.velocityX * normalX + other.velocityZ * normalZ));
    const following = Math.max(0, room / HEADWAY + leaving * FOLLOW);
    const shoving = lead * skinLeft * SHOVE * agent.maxSpeed;
    addConstraint(constraints, normalX, normalZ, following + shoving);
  }
  if (room >= 0) return;

  const recoil = 0.5 - (0.5 - RECOIL) * Math.min(1, skinLeft / CORE);
  const stiffness = Math.min(STIFFNESS, MAX_UNDONE / dt);
  const away = -room * stiffness * (lead * recoil + (1 - lead) * (1 - recoil));
  push[0] += normalX * away;
  push[1] += normalZ * away;

  const theirX = other.preferredX;
  const theirZ = other.preferredZ;
  const oncoming = theirX * normalX + theirZ * normalZ;
  if (relation !== 'crossing' || oncoming <= 0 || agreementOf(agent, other) > 0) return;
  const side = cross(theirX, theirZ, normalX, normalZ) > 0 ? 1 : -1;
  const aside = side * away * SIDESTEP * (1 - lead) * Math.min(1, oncoming / other.maxSpeed);
  push[0] -= normalZ * aside;
  push[1] += normalX * aside;
}

function relationOf(agent: Agent, other: Agent): Relation {
  if (shareGoal(agent, other)) return 'same-goal';
  const aligned = ALIGNED * agent.maxSpeed * other.maxSpeed;
  return agreementOf(agent, other) > aligned ? 'same-way' : 'crossing';
}

/** From 0 for a follower to 1 for a leader. Of two strangers in one stream, the one in front leads. */
function leadOver(agent: Agent, { other, normalX, normalZ }: Contact, relation: Relation): number {
  if (relation !== 'same-way') {
    return clamp(0.5 + (other.rank - agent.rank) / (HANDOVER * agent.radius), 0, 1);
  }
  const inFront =
    normalX * (agent.preferredX + other.preferredX) +
    normalZ * (agent.preferredZ + other.preferredZ);
  return clamp(0.5 + inFront / agent.maxSpeed, 0, 1);
}

/** The room between two agents' skins, with what they have shrunk by. Nobody squeezes through a post. */
function roomBefore(agent: Agent, { other, gap }: Contact, relation: Relation): number {
  const touching = agent.radius + other.radius;
  const skin = SKIN * touching;
  const shrunk = other.maxSpeed > 0 ? Math.max(agent.squeeze, other.squeeze) : 0;
  if (relation === 'crossing') return gap - skin + shrunk * (touching + skin);
  // Those who have no need to pass each other only lose their skins, and only while both walk.
  return gap - skin + (agent.status === MOVING && other.status === MOVING ? shrunk * skin : 0);
}
