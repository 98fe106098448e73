// A small core is crossed without a search, by a table of the distances between all its nodes.
import { lengthThrough, measureFrom, type RankedGraph } from './core';

/** A table of this many takes 8 MB. A larger one misses the cache so often that searching wins. */
export const MAX_TABLE_NODES = 1000;

export function buildTable(graph: RankedGraph): Float64Array {
  const { coreStart, coreSize, forward } = graph;
  const table = new Float64Array(coreSize * coreSize).fill(Infinity);
  for (let row = 0; row < coreSize; row++) {
    for (const node of measureFrom(graph, coreStart + row)) {
      table[row * coreSize + node - coreStart] = forward.sums[node];
    }
  }
  return table;
}

/** Returns `peak`, or the node at which a shorter way leaves the core, with its parents set. */
export function crossByTable(graph: RankedGraph, table: Float64Array, peak: number): number {
  const { coreStart, coreSize, starts, targets, lengths, forward, backward } = graph;
  const { sums, trail: entries, trailLength: entryCount } = forward;
  let best = lengthThrough(graph, peak);
  let node = peak;
  let exit = peak;
  for (let i = 0; i < backward.trailLength; i++) {
    const last = backward.trail[i];
    const row = (last - coreStart) * coreSize - coreStart;
    const rest = backward.sums[last];
    for (let j = 0; j < entryCount; j++) {
      const first = entries[j];
      const length = sums[first] + table[row + first] + rest;
      if (length >= best) continue;
      best = length;
      node = first;
      exit = last;
    }
  }

  // Sums are exact, so the next link is one that shortens what is left by just its own length.
  const row = (exit - coreStart) * coreSize - coreStart;
  while (node !== exit) {
    let link = starts[node];
    while (lengths[link] + table[row + targets[link]] !== table[row + node]) link++;
    forward.parents[targets[link]] = node;
    node = targets[link];
  }
  return exit;
}
