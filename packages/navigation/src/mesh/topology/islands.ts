// Islands are the parts of a mesh that are joined on foot. Links lead from one to another.
import { NONE } from '../../none';
import { neighborsOf, type Polygons } from '../polygons';
import type { Hops } from './hops';

export interface Islands {
  readonly ofPolygon: Int32Array;
  /** For each island, those that its links lead to, whether they are open or not. */
  readonly exits: readonly number[][];
  /** Islands with the same number here can each be reached from the other. */
  readonly region: Int32Array;
}

export function findIslands(polygons: Polygons, hops: Hops): Islands {
  const ofPolygon = new Int32Array(polygons.count).fill(NONE);
  let count = 0;
  for (let seed = 0; seed < polygons.count; seed++) {
    if (ofPolygon[seed] === NONE)
      flood(ofPolygon, seed, count++, (at) => neighborsOf(polygons, at));
  }
  const exits = Array.from({ length: count }, () => new Set<number>());
  for (const { from, to } of hops.list) exits[ofPolygon[from.polygon]].add(ofPolygon[to.polygon]);
  const lists = exits.map((set) => [...set]);
  return { ofPolygon, exits: lists, region: findRegions(lists) };
}

/** Whether there would be a route between two polygons if everything were open. */
export function mayReach({ ofPolygon, exits, region }: Islands, from: number, to: number): boolean {
  if (region[ofPolygon[from]] === region[ofPolygon[to]]) return true;
  const reached = new Set([ofPolygon[from]]);
  for (const island of reached) for (const exit of exits[island]) reached.add(exit);
  return reached.has(ofPolygon[to]);
}

/** The strongly connected components, by Kosaraju's two passes. */
function findRegions(exits: readonly number[][]): Int32Array {
  const entrances = exits.map((): number[] => []);
  for (const [island, list] of exits.entries())
    for (const exit of list) entrances[exit].push(island);

  const region = new Int32Array(exits.length).fill(NONE);
  for (const seed of listInPostOrder(exits).reverse())
    flood(region, seed, seed, (at) => entrances[at]);
  return region;
}

/** Gives `label` to all that `seed` leads to, without passing any that has one. */
function flood(
  labels: Int32Array,
  seed: number,
  label: number,
  leadsTo: (at: number) => number[],
): void {
  const reached = [seed];
  for (const at of reached) {
    if (labels[at] !== NONE) continue;
    labels[at] = label;
    for (const beyond of leadsTo(at)) reached.push(beyond);
  }
}

/** The islands in the order that a depth-first search finishes with them. */
function listInPostOrder(exits: readonly number[][]): number[] {
  const finished: number[] = [];
  const isEntered = new Uint8Array(exits.length);
  const exitsTried = new Int32Array(exits.length);
  for (const seed of exits.keys()) {
    for (const path = isEntered[seed] ? [] : [seed]; path.length > 0; ) {
      const island = path[path.length - 1];
      isEntered[island] = 1;
      const exit = exits[island][exitsTried[island]++];
      if (exit === undefined) finished.push(...path.splice(-1));
      else if (!isEntered[exit]) path.push(exit);
    }
  }
  return finished;
}
