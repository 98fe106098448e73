// Which search answers which query. The choice depends on the grid and the query alone.

import { startSearch, traceBack } from '../../search/search';
import { type GridState, searchOf } from '../grid';
import { type Travel, whileAvoiding } from '../paths/query';
import { climb } from '../prepared/climb';
import { hierarchyOf, isPrepared } from '../prepared/prepare';
import { labelRegion } from '../regions';
import { isUniform, squaredBetween } from '../terrain';
import { runAStar } from './a-star';
import { runJumps } from './jump-points';

/** A goal within this many cells gets this many jumps, before a hierarchy looks all round it. */
const NEARBY = 16;

/** With more links than this to a corner, the ground is so open that jumps are usually quicker. */
const OPEN_GROUND_LINKS = 28;
const OPEN_GROUND_JUMPS = 1000;

/** The cells at which a cheapest path between two open cells may turn, from its goal to its start. */
export function findTurns(travel: Travel, start: number, goal: number): number[] | null {
  const { state, terrain } = travel;
  const canJump = travel.diagonals && isUniform(terrain);
  const canClimb = canJump && terrain === state.terrain && isPrepared(state);
  const budget = canClimb ? jumpsBeforeClimbing(state, start, goal) : Infinity;

  const search = searchOf(state);
  startSearch(search, start);
  const outcome = whileAvoiding(travel, () =>
    canJump
      ? runJumps(travel, search, goal, budget)
      : runAStar(travel, search, { goal, isGuided: true, budget }),
  );
  if (outcome === 'found') return traceBack(search, goal);
  if (outcome === 'over-max-cost') return null;
  const turns = outcome === 'unfinished' ? climb(terrain, hierarchyOf(state), start, goal) : null;
  if (!turns) labelRegion(terrain, start);
  return turns;
}

function jumpsBeforeClimbing(state: GridState, start: number, goal: number): number {
  const { firstLink, targets } = hierarchyOf(state);
  if (targets.length > firstLink.length * OPEN_GROUND_LINKS) return OPEN_GROUND_JUMPS;
  return squaredBetween(state.terrain, start, goal) <= NEARBY * NEARBY ? NEARBY : 0;
}
