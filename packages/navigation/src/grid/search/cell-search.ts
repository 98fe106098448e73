import { createSearch, type Search, startSearch } from '../../search/search';
import { NO_DIRECTION } from '../directions';

/** A search over a grid's cells. */
export interface CellSearch {
  readonly nodes: Search;
  /** The direction of the last step of the way to each cell. */
  readonly arrivals: Uint8Array;
}

/** `exhausted` means that all the start can reach was searched. */
export type Outcome = 'found' | 'exhausted' | 'over-max-cost' | 'unfinished';

export function createCellSearch(cells: number): CellSearch {
  return { nodes: createSearch(cells), arrivals: new Uint8Array(cells) };
}

export function startCellSearch({ nodes, arrivals }: CellSearch, start: number): void {
  startSearch(nodes, start);
  arrivals[start] = NO_DIRECTION;
}
