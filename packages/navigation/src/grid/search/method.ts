// Which search answers which query. The choice depends on the grid and the query alone.

import { type Query, whileTaken } from '../paths/query';
import { climb } from '../prepared/climb';
import { hierarchyOf, isPrepared } from '../prepared/prepare';
import { isUniform, squaredBetween } from '../terrain';
import { runAStar } from './a-star';
import { runJumps } from './jump-points';
import { type Outcome, type Search, startSearch, traceBack } from './search';

/** A goal within this many cells gets this many jumps, before a hierarchy looks all round it. */
const NEARBY = 16;

/** With more links than this to a corner, the ground is so open that jumps are usually quicker. */
const OPEN_GROUND_LINKS = 28;
const OPEN_GROUND_JUMPS = 1000;

/** Leaves the route that it finds in the search's trail. */
export function searchRoute(query: Query, search: Search): Outcome {
  const { state, terrain, from, to } = query;
  const jumps = query.diagonals && isUniform(terrain);
  const climbs = jumps && terrain === state.terrain && isPrepared(state);
  const budget = climbs ? jumpsBeforeClimbing(query) : Infinity;

  startSearch(search, from);
  const outcome = whileTaken(query, () =>
    jumps ? runJumps(query, search, budget) : runAStar(query, search, to, budget),
  );
  if (outcome === 'found') traceBack(search, to);
  if (outcome !== 'unfinished') return outcome;
  return climb(terrain, hierarchyOf(state), from, to, search) ? 'found' : 'cut-off';
}

function jumpsBeforeClimbing({ state, terrain, from, to }: Query): number {
  const { starts, targets } = hierarchyOf(state);
  if (targets.length > starts.length * OPEN_GROUND_LINKS) return OPEN_GROUND_JUMPS;
  return squaredBetween(terrain, from, to) <= NEARBY * NEARBY ? NEARBY : 0;
}
