import { checkDt, clamp } from '@hillock/core/internal';
import { ABSENT, type Agents, ARRIVED, dropRoute, FAR, MOVING, NOWHERE } from './agents';
import { countGatherings, settle } from './gathering';
import { measureContacts, TOUCHING } from './motion/contacts';
import { setCourse } from './motion/course';
import { giveWay, setRank } from './motion/give-way';
import { addLimit, solveLimits } from './motion/limits';
import { findNeighbours } from './motion/neighbours';
import { type Crowd, type CrowdState, stateOf } from './state';

/** A step is split so that no agent goes farther than its radius at once, but within these rates. */
const LEAST_RATE = 30;
const MOST_RATE = 240;

/** Lets `dt` seconds pass. Agents that did not overlap a wall or each other before do not after. */
export function stepCrowd(crowd: Crowd, dt: number): void {
  const state = stateOf('stepCrowd', crowd);
  checkDt('stepCrowd', dt);
  if (dt === 0 || state.agents.slots.count === 0) return;
  followEdits(state);
  const parts = Math.ceil(dt * rateOf(state.agents) - 1e-9);
  if (parts <= 1) advance(state, dt);
  else advanceInParts(state, dt, parts);
}

/** After an edit to the ground, lifts agents out of whatever was built on them, and has all plan again. */
function followEdits(state: CrowdState): void {
  const { agents, ground } = state;
  if (ground.hash() === state.groundHash) return;
  state.groundHash = ground.hash();
  for (let slot = 0; slot < agents.slots.end; slot++) {
    if (agents.status[slot] === ABSENT) continue;
    if (!ground.knows(slot)) dropRoute(agents, slot);
    if (!ground.place(slot)) agents.place[slot] = NOWHERE;
    if (agents.status[slot] < MOVING) continue;
    ground.join(slot);
    agents.stale[slot] = 1;
  }
}

function rateOf({ slots, status, maxSpeed, radius }: Agents): number {
  let rate = 0;
  for (let slot = 0; slot < slots.end; slot++) {
    if (status[slot] !== ABSENT) rate = Math.max(rate, (2 * maxSpeed[slot]) / radius[slot]);
  }
  return Math.ceil(clamp(rate, LEAST_RATE, MOST_RATE));
}

function advanceInParts(state: CrowdState, dt: number, parts: number): void {
  const part = dt / parts;
  for (let i = 0; i < parts && advance(state, part); i++);
}

/** Returns whether anything is still going on. */
function advance(state: CrowdState, dt: number): boolean {
  const { agents, contacts } = state;
  planRoutes(state);
  countGatherings(state.gatherings, agents);
  findNeighbours(state.neighbours, agents, dt);
  // Agents move one by one, each round the others as they then stand, so that no two ever overlap.
  let isBusy = false;
  for (let slot = 0; slot < agents.slots.end; slot++) {
    if (agents.status[slot] === ABSENT) continue;
    measureContacts(contacts, state.neighbours, agents, slot);
    settle(state.gatherings, agents, contacts, slot, dt);
    setRank(agents, contacts, slot);
    setCourse(agents, contacts, slot, dt);
    move(state, slot, dt);
    isBusy ||= agents.stale[slot] === 1 || isWalking(agents, slot);
  }
  return isBusy;
}

function planRoutes(state: CrowdState): void {
  const { agents, ground } = state;
  const { status, stale, beyond } = agents;
  const { end } = agents.slots;
  // Work is counted, never timed, and taken in turn, so that nobody waits for ever.
  let searches = ground.searchesPerStep();
  for (let i = 0, slot = state.nextSearcher; i < end; i++, slot = slot + 1 < end ? slot + 1 : 0) {
    if (status[slot] < MOVING || agents.place[slot] === NOWHERE) continue;
    if (status[slot] === ARRIVED && !stale[slot] && !isWalking(agents, slot)) continue;
    ground.aim(slot);
    if (stale[slot] && searches > 0) {
      ground.search(slot);
      if (--searches === 0) state.nextSearcher = (slot + 1) % end;
    }
    const dx = agents.targetX[slot] - agents.x[slot];
    const dz = agents.targetZ[slot] - agents.z[slot];
    agents.remaining[slot] = Math.min(Math.sqrt(dx * dx + dz * dz) + beyond[slot], FAR);
  }
}

function move({ agents, ground, contacts, limits }: CrowdState, slot: number, dt: number): void {
  if (agents.place[slot] === NOWHERE) return;
  limits.count = limits.solved = 0;
  ground.addWalls(slot, dt, limits);
  giveWay(agents, contacts, slot, dt, limits);
  if (isWalking(agents, slot)) ground.move(slot, dt);
}

function isWalking({ velocityX, velocityZ }: Agents, slot: number): boolean {
  return velocityX[slot] !== 0 || velocityZ[slot] !== 0;
}
