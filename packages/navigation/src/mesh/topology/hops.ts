// What a search can do besides look across an edge: take a link one way, or pass a gate.
// A route bends where the cost of the ground changes, as light does in water. Gates are the
// Steiner points along such a border at which it may (Lanthier, Maheshwari and Sack, Algorithmica 30, 2001).
import { NONE } from '../../none';
import { lengthOf } from '../../plane';
import type { PlacedLink } from '../links';
import { type MeshPoint, pointIn } from '../points';
import { type Polygons, startsOf } from '../polygons';

export interface Hop {
  readonly from: MeshPoint;
  readonly to: MeshPoint;
  readonly cost: number;
  /** Its index in the mesh's links, or `NONE` for a gate. */
  readonly link: number;
}

export interface Hops {
  /** In the order of the polygons that they start in. */
  readonly list: readonly Hop[];
  /** Those from polygon `p` are from `first[p]` up to `first[p + 1]`. */
  readonly first: Int32Array;
}

const GATE_SPACING = 0.5;
const MAX_GATES_AN_EDGE = 64;

/** `costs` is for each polygon, with every area open. */
export function listHops(
  polygons: Polygons,
  costs: Float64Array,
  links: readonly PlacedLink[],
): Hops {
  const list = [...links.flatMap(hopsOfLink), ...listGates(polygons, costs)];
  list.sort((a, b) => a.from.polygon - b.from.polygon);
  const counts = new Array<number>(polygons.count).fill(0);
  for (const { from } of list) counts[from.polygon]++;
  return { list, first: startsOf(counts) };
}

function hopsOfLink(link: PlacedLink, index: number): Hop[] {
  const from = { polygon: link.fromPolygon, x: link.from[0], y: link.from[1], z: link.from[2] };
  const to = { polygon: link.toPolygon, x: link.to[0], y: link.to[1], z: link.to[2] };
  const there = { from, to, cost: link.cost, link: index };
  return link.twoWay ? [there, { from: to, to: from, cost: link.cost, link: index }] : [there];
}

function listGates(polygons: Polygons, costs: Float64Array): Hop[] {
  const { x, z, next, owner, neighbor } = polygons;
  const gates: Hop[] = [];
  for (let edge = 0; edge < owner.length; edge++) {
    if (neighbor[edge] === NONE || costs[neighbor[edge]] === costs[owner[edge]]) continue;
    const alongX = x[next[edge]] - x[edge];
    const alongZ = z[next[edge]] - z[edge];
    const parts = Math.min(Math.ceil(lengthOf(alongX, alongZ) / GATE_SPACING), MAX_GATES_AN_EDGE);
    // The ends need none: a search turns at every vertex of a border.
    for (let part = 1; part < parts; part++) {
      const gateX = x[edge] + (alongX * part) / parts;
      const gateZ = z[edge] + (alongZ * part) / parts;
      const from = pointIn(polygons, owner[edge], gateX, gateZ);
      const to = pointIn(polygons, neighbor[edge], gateX, gateZ);
      gates.push({ from, to, cost: 0, link: NONE });
    }
  }
  return gates;
}
