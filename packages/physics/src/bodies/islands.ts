// Groups the pairs that push sideways into islands, which share no body. An island goes through all
// its rounds at once, while its bodies are in the cache, so a large crowd costs little more a head.
import type { Crowd } from './crowd';

// In `heads`: another body of the same island, or the body itself at the root; and the root's first pair.
const PARENT = 0;
const FIRST_PAIR = 1;

/** Links each island's pairs into a list. */
export function linkIslands({ heads, pairs, pairCount }: Crowd, count: number): void {
  for (let i = 0; i < count; i++) {
    heads[i * 2 + PARENT] = i;
    heads[i * 2 + FIRST_PAIR] = -1;
  }
  for (let pair = 0; pair < pairCount * 4; pair += 4) {
    if (pairs[pair + 2] & 1) continue;
    heads[rootOf(heads, pairs[pair]) * 2 + PARENT] = rootOf(heads, pairs[pair + 1]);
  }
  for (let pair = 0; pair < pairCount * 4; pair += 4) {
    if (pairs[pair + 2] & 1) continue;
    const first = rootOf(heads, pairs[pair]) * 2 + FIRST_PAIR;
    pairs[pair + 3] = heads[first];
    heads[first] = pair;
  }
}

/** Whether `pair` is the first in its island's list. */
export function startsIsland({ heads, pairs }: Crowd, pair: number): boolean {
  return heads[rootOf(heads, pairs[pair]) * 2 + FIRST_PAIR] === pair;
}

function rootOf(heads: Int32Array, index: number): number {
  let at = index;
  while (heads[at * 2 + PARENT] !== at) {
    heads[at * 2 + PARENT] = heads[heads[at * 2 + PARENT] * 2 + PARENT];
    at = heads[at * 2 + PARENT];
  }
  return at;
}
