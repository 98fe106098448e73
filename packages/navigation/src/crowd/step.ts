import { checkDt, clamp } from '@hillock/core/internal';
import { NONE } from '../none';
import { lengthOf } from '../plane';
import { ABSENT, type Agent, dropRoute, FAR, hasGoal, isOnItsWay } from './agents';
import { countGatherings, settle } from './gathering';
import { groupOf } from './groups';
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
  if (dt === 0 || state.slots.count === 0) return;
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
  for (const agent of agents) {
    if (agent.status === ABSENT) continue;
    if (!ground.isValid(agent)) dropRoute(agent);
    ground.place(agent);
    if (!hasGoal(agent)) continue;
    ground.join(agent);
    agent.needsRoute = true;
  }
}

function rateOf(agents: readonly Agent[]): number {
  let rate = 0;
  for (const agent of agents) {
    if (agent.status !== ABSENT) rate = Math.max(rate, (2 * agent.maxSpeed) / agent.radius);
  }
  return Math.ceil(clamp(rate, MIN_RATE, MAX_RATE));
}

/** Returns whether anything is still going on. */
function advance(state: CrowdState, dt: number): boolean {
  const { agents } = state;
  planRoutes(state);
  countGatherings(state.gatherings, agents);
  findNeighbors(state.spatialHash, agents, dt);
  let isBusy = false;
  // Agents move one by one, each among the others as they then stand.
  for (const agent of agents) {
    if (agent.status !== ABSENT && moveAgent(state, agent, dt)) isBusy = true;
  }
  return isBusy;
}

function planRoutes(state: CrowdState): void {
  const { agents, ground } = state;
  const end = agents.length;
  // Work is counted, never timed, and taken in turn, so that nobody waits for ever.
  let searches = ground.searchesPerStep();
  for (let i = 0, slot = state.nextSearcher; i < end; i++, slot = slot + 1 < end ? slot + 1 : 0) {
    const agent = agents[slot];
    if (!hasGoal(agent) || agent.place === NONE) continue;
    const neededRoute = agent.needsRoute;
    ground.aim(agent);
    if (agent.needsRoute && searches > 0) {
      ground.search(agent);
      if (--searches === 0) state.nextSearcher = (slot + 1) % end;
    }
    const before = agent.remaining;
    const toTarget = lengthOf(agent.targetX - agent.x, agent.targetZ - agent.z);
    agent.remaining = Math.min(toTarget + agent.pastTarget, FAR);
    // A route that is much longer or shorter than the last is neither a setback nor a gain.
    if (neededRoute && Math.abs(agent.remaining - before) > agent.radius) {
      agent.lastRemaining = agent.remaining;
    }
  }
}

/** Returns whether the agent still has anything to do. */
function moveAgent(state: CrowdState, agent: Agent, dt: number): boolean {
  const { agents, ground, surroundings } = state;
  const { contacts, constraints } = surroundings;
  measureContacts(agent, agents, contacts);
  if (hasGoal(agent)) settle(groupOf(state.gatherings, agent).shared, agent, contacts, dt);
  setPreferredVelocity(agent, contacts, dt);
  watchForJam(agent, contacts, dt);
  updateRank(agent, contacts);
  const isPlaced = agent.place !== NONE;
  if (!isPlaced || !hasReasonToMove(agent)) {
    agent.velocityX = agent.velocityZ = 0;
    return isPlaced && agent.needsRoute;
  }
  constraints.count = 0;
  ground.findWalls(agent, dt, constraints);
  giveWay(agent, surroundings, dt);
  ground.move(agent, dt);
  return isOnItsWay(agent) || agent.velocityX !== 0 || agent.velocityZ !== 0;
}
