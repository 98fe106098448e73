import { checkDt, clamp } from '@hillock/core/internal';
import { NONE } from '../none';
import { lengthOf } from '../plane';
import { ABSENT, type Agents, dropRoute, FAR, hasGoal, isOnItsWay } from './agents';
import { countGatherings, settle } from './gathering';
import { measureContacts } from './motion/contacts';
import { giveWay } from './motion/give-way';
import { watchForJam } from './motion/jam';
import { findNeighbors } from './motion/neighbors';
import { setPreferredVelocity } from './motion/preferred-velocity';
import { hasReasonToMove, updateRank } from './motion/rank';
import { type Crowd, type CrowdState, stateOf } from './state';

/** A step is split so that no agent goes farther than half its radius at once, but within these rates. */
const MIN_RATE = 30;
const MAX_RATE = 240;

/** Lets `dt` seconds pass. A long step is taken in parts of at most 1/30 s. */
export function stepCrowd(crowd: Crowd, dt: number): void {
  const state = stateOf('stepCrowd', crowd);
  checkDt('stepCrowd', dt);
  if (dt === 0 || state.agents.slots.count === 0) return;
  followEdits(state);
  const parts = Math.max(Math.ceil(dt * rateOf(state.agents) - 1e-9), 1);
  for (let part = 0, isBusy = true; part < parts && isBusy; part++)
    isBusy = advance(state, dt / parts);
}

/** After an edit to the ground, lifts agents out of whatever was built on them, and has all plan again. */
function followEdits(state: CrowdState): void {
  const { agents, ground } = state;
  if (ground.hash() === state.groundHash) return;
  state.groundHash = ground.hash();
  for (let slot = 0; slot < agents.slots.end; slot++) {
    if (agents.status[slot] === ABSENT) continue;
    if (!ground.isValid(slot)) dropRoute(agents, slot);
    if (!ground.place(slot)) agents.place[slot] = NONE;
    if (!hasGoal(agents, slot)) continue;
    ground.join(slot);
    agents.needsRoute[slot] = 1;
  }
}

function rateOf({ slots, status, maxSpeed, radius }: Agents): number {
  let rate = 0;
  for (let slot = 0; slot < slots.end; slot++) {
    if (status[slot] !== ABSENT) rate = Math.max(rate, (2 * maxSpeed[slot]) / radius[slot]);
  }
  return Math.ceil(clamp(rate, MIN_RATE, MAX_RATE));
}

/** Returns whether anything is still going on. */
function advance(state: CrowdState, dt: number): boolean {
  const { agents } = state;
  planRoutes(state);
  countGatherings(state.gatherings, agents);
  findNeighbors(state.neighbors, agents, dt);
  let isBusy = false;
  // Agents move one by one, each among the others as they then stand.
  for (let slot = 0; slot < agents.slots.end; slot++) {
    if (agents.status[slot] !== ABSENT && moveAgent(state, slot, dt)) isBusy = true;
  }
  return isBusy;
}

function planRoutes(state: CrowdState): void {
  const { agents, ground } = state;
  const { needsRoute, remaining, targetX, targetZ, x, z } = agents;
  const { end } = agents.slots;
  // Work is counted, never timed, and taken in turn, so that nobody waits for ever.
  let searches = ground.searchesPerStep();
  for (let i = 0, slot = state.nextSearcher; i < end; i++, slot = slot + 1 < end ? slot + 1 : 0) {
    if (!hasGoal(agents, slot) || agents.place[slot] === NONE) continue;
    const neededRoute = needsRoute[slot] === 1;
    ground.aim(slot);
    if (needsRoute[slot] && searches > 0) {
      ground.search(slot);
      if (--searches === 0) state.nextSearcher = (slot + 1) % end;
    }
    const before = remaining[slot];
    const toTarget = lengthOf(targetX[slot] - x[slot], targetZ[slot] - z[slot]);
    remaining[slot] = Math.min(toTarget + agents.pastTarget[slot], FAR);
    // A route that is much longer or shorter than the last is neither a setback nor a gain.
    if (neededRoute && Math.abs(remaining[slot] - before) > agents.radius[slot]) {
      agents.lastRemaining[slot] = remaining[slot];
    }
  }
}

/** Returns whether the agent still has anything to do. */
function moveAgent(state: CrowdState, slot: number, dt: number): boolean {
  const { agents, ground, surroundings } = state;
  const { contacts, walls } = surroundings;
  const { velocityX, velocityZ } = agents;
  measureContacts(contacts, state.neighbors, agents, slot);
  settle(state.gatherings, agents, contacts, slot, dt);
  setPreferredVelocity(agents, contacts, slot, dt);
  watchForJam(agents, contacts, slot, dt);
  updateRank(agents, contacts, slot);
  const isPlaced = agents.place[slot] !== NONE;
  if (!isPlaced || !hasReasonToMove(agents, slot)) {
    velocityX[slot] = velocityZ[slot] = 0;
    return isPlaced && agents.needsRoute[slot] === 1;
  }
  walls.count = 0;
  ground.findWalls(slot, dt, walls);
  giveWay(agents, surroundings, slot, dt);
  ground.move(slot, dt);
  return isOnItsWay(agents, slot) || velocityX[slot] !== 0 || velocityZ[slot] !== 0;
}
