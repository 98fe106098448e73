import { checkDt, clamp } from '@hillock/core/internal';
import { ABSENT, type Agents, dropRoute, FAR, isOnItsWay, MOVING, NOWHERE } from './agents';
import { countGatherings, settle } from './gathering';
import { measureContacts } from './motion/contacts';
import { setCourse } from './motion/course';
import { giveWay } from './motion/give-way';
import { watchForJam } from './motion/jam';
import { findNeighbours } from './motion/neighbours';
import { updateRank } from './motion/rank';
import { type Crowd, type CrowdState, stateOf } from './state';

/** A step is split so that no agent goes farther than half its radius at once, but within these rates. */
const LEAST_RATE = 30;
const MOST_RATE = 240;

/** Lets `dt` seconds pass. A long step is taken in parts of at most 1/30 s. */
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
  const { agents, contacts, ground, limits } = state;
  const { velocityX, velocityZ } = agents;
  planRoutes(state);
  countGatherings(state.gatherings, agents);
  findNeighbours(state.neighbours, agents, dt);
  let isBusy = false;
  // Agents move one by one, each among the others as they then stand.
  for (let slot = 0; slot < agents.slots.end; slot++) {
    if (agents.status[slot] === ABSENT) continue;
    measureContacts(contacts, state.neighbours, agents, slot);
    settle(state.gatherings, agents, contacts, slot, dt);
    setCourse(agents, contacts, slot, dt);
    watchForJam(agents, contacts, slot, dt);
    if (updateRank(agents, contacts, slot) && agents.place[slot] !== NOWHERE) {
      limits.count = limits.solved = 0;
      ground.addWalls(slot, dt, limits);
      giveWay(agents, contacts, slot, dt, limits);
      ground.move(slot, dt);
      isBusy ||= isOnItsWay(agents, slot) || velocityX[slot] !== 0 || velocityZ[slot] !== 0;
    } else {
      velocityX[slot] = velocityZ[slot] = 0;
      isBusy ||= agents.stale[slot] === 1 && agents.place[slot] !== NOWHERE;
    }
  }
  return isBusy;
}

function planRoutes(state: CrowdState): void {
  const { agents, ground } = state;
  const { status, stale, beyond, remaining, nearest } = agents;
  const { end } = agents.slots;
  // Work is counted, never timed, and taken in turn, so that nobody waits for ever.
  let searches = ground.searchesPerStep();
  for (let i = 0, slot = state.nextSearcher; i < end; i++, slot = slot + 1 < end ? slot + 1 : 0) {
    if (status[slot] < MOVING || agents.place[slot] === NOWHERE) continue;
    const wasStale = stale[slot] === 1;
    ground.aim(slot);
    if (stale[slot] && searches > 0) {
      ground.search(slot);
      if (--searches === 0) state.nextSearcher = (slot + 1) % end;
    }
    const dx = agents.targetX[slot] - agents.x[slot];
    const dz = agents.targetZ[slot] - agents.z[slot];
    const before = remaining[slot];
    remaining[slot] = Math.min(Math.sqrt(dx * dx + dz * dz) + beyond[slot], FAR);
    // A route that is much longer or shorter than the last is neither a setback nor a gain.
    if (wasStale && Math.abs(remaining[slot] - before) > agents.radius[slot])
      nearest[slot] = remaining[slot];
  }
}
