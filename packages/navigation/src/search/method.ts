// Which search answers which query. The choice depends on the grid and the query alone.
import { octile, sumLimit } from '../distance';
import { hierarchyOf } from '../prepare';
import { climb } from '../prepared/climb';
import { type Query, whileTaken } from '../query';
import { isUniform, type Terrain } from '../terrain';
import { type Course, setCourse, settleNext } from './a-star';
import { jumpNext } from './jump-points';
import { NONE } from './queue';
import { searchOf, startSearch, traceBack } from './search';

/** `cut-off` means that all the start can reach was searched, and `gave-up` that it was not. */
export type Outcome = 'found' | 'cut-off' | 'gave-up';

/** A goal within this many cells gets this many jumps before a hierarchy looks all round it. */
const NEARBY = 16;

/** Leaves the route that it finds in the trail of the grid's search. */
export function searchRoute(terrain: Terrain, from: number, to: number, query: Query): Outcome {
  const jumps = query.diagonals && isUniform(terrain);
  if (jumps && terrain.prepared && query.taken.length === 0) {
    const tried = isNearby(terrain, from, to) && run(terrain, from, to, query, undefined, NEARBY);
    if (tried === 'found') return tried;
    return climb(terrain, hierarchyOf(terrain), from, to, searchOf(terrain)) ? 'found' : 'cut-off';
  }
  const course = jumps ? undefined : setCourse(terrain, query, to);
  return whileTaken(terrain, query.taken, () => run(terrain, from, to, query, course, Infinity));
}

/** A* when there is a course, and jump point search when there is none. */
function run(
  terrain: Terrain,
  from: number,
  to: number,
  query: Query,
  course: Course | undefined,
  budget: number,
): Outcome {
  const search = searchOf(terrain);
  const limit = sumLimit(query.maxCost) / (course ? 1 : terrain.costs[from]);
  startSearch(search, from);
  for (let settled = 0; settled < budget; settled++) {
    const cell = course ? settleNext(terrain, search, course) : jumpNext(terrain, search, to);
    if (cell === NONE) return 'cut-off';
    if (search.queue.level > limit) break;
    if (cell === to) {
      traceBack(search, to);
      return 'found';
    }
  }
  return 'gave-up';
}

function isNearby({ width }: Terrain, from: number, to: number): boolean {
  const dy = ((to / width) | 0) - ((from / width) | 0);
  return octile(to - from - dy * width, dy) <= NEARBY;
}
