// Small random floors, and shortest ways over them by a method that is plainly right.
import { nextFloat, nextInt } from '@hillock/core';

/** Open tiles of a square as polygons: whole, cut into triangles, or joined in rows (T-junctions). */
export function randomFloor(random, { side = 8, jitter = 0, angle = 0, offset = 0 } = {}) {
  const positions = [];
  for (let z = 0; z <= side; z++) {
    for (let x = 0; x <= side; x++) {
      const [u, v] = [x, z].map((at) => at + (nextFloat(random) - 0.5) * jitter);
      const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
      positions.push(offset + u * cos - v * sin, 0, offset + u * sin + v * cos);
    }
  }
  const vertex = (x, z) => z * (side + 1) + x;
  const share = 0.6 + nextFloat(random) * 0.35;
  const open = Array.from({ length: side * side }, (_, i) => i === 0 || nextFloat(random) < share);
  const isOpen = (x, z) => x >= 0 && z >= 0 && x < side && z < side && open[z * side + x];
  const polygons = [];
  const tiles = [];
  for (let z = 0; z < side; z++) {
    for (let x = 0; x < side; x++) {
      if (isOpen(x, z))
        tiles.push([vertex(x, z), vertex(x + 1, z), vertex(x + 1, z + 1), vertex(x, z + 1)]);
    }
    for (let x = 0; x < side; x++) {
      if (!isOpen(x, z)) continue;
      const from = x;
      while (jitter === 0 && isOpen(x + 1, z) && nextInt(random, 2)) x++;
      const [a, b, c, d] = [
        vertex(from, z),
        vertex(x + 1, z),
        vertex(x + 1, z + 1),
        vertex(from, z + 1),
      ];
      const cuts = [
        [[a, b, c, d]],
        [
          [a, b, c],
          [d, c, a],
        ],
        [
          [a, b, d],
          [b, c, d],
        ],
      ];
      polygons.push(...cuts[nextInt(random, 3)]);
    }
  }
  return { positions, polygons, tiles };
}

const EPSILON = 1e-9;

/**
 * The cost of the cheapest way, by Dijkstra over a visibility graph. A node is a point in a tile, so
 * that no way slips between two tiles that touch only at a corner. `start` and `goal` are
 * `{ point, tile }`, as are the ends of `links`.
 */
export function cheapestWay({ positions, tiles }, start, goal, links = []) {
  const at = (vertex) => [positions[vertex * 3], 0, positions[vertex * 3 + 2]];
  const corners = tiles.flatMap((tile, index) =>
    tile.map((vertex) => ({ point: at(vertex), tile: index })),
  );
  const nodes = [start, goal, ...links.flatMap(({ from, to }) => [from, to]), ...corners];
  const doors = tiles.map((tile) =>
    tiles.flatMap((other, index) => {
      const shared = tile.filter((vertex) => other.includes(vertex));
      return shared.length === 2 ? [{ index, ends: shared.map(at) }] : [];
    }),
  );

  function sees(a, b) {
    const reached = new Set([a.tile]);
    for (const tile of reached) {
      for (const { index, ends } of doors[tile])
        if (touch(a.point, b.point, ...ends)) reached.add(index);
    }
    return reached.has(b.tile);
  }

  const costs = new Map(nodes.map((node) => [node, node === start ? 0 : Infinity]));
  while (costs.size > 0) {
    const [node, cost] = [...costs].reduce((a, b) => (b[1] < a[1] ? b : a));
    if (node === goal || cost === Infinity) return cost;
    costs.delete(node);
    for (const [other, known] of costs) {
      const link = links.find(({ from, to }) => from === node && to === other);
      const walked = cost + distance(node.point, other.point);
      const best = walked < known && sees(node, other) ? walked : known;
      costs.set(other, Math.min(best, cost + (link?.cost ?? Infinity)));
    }
  }
}

/** A point in a tile: often its corner or the middle of its side, where searches go wrong. */
export function randomSpot(random, { positions, tiles }, onLattice) {
  const tile = nextInt(random, tiles.length);
  const [u, v] = [0, 1].map(() => (onLattice ? nextInt(random, 3) / 2 : nextFloat(random)));
  const weights = [(1 - u) * (1 - v), u * (1 - v), u * v, (1 - u) * v];
  const point = [0, 1, 2].map((axis) =>
    tiles[tile].reduce((sum, vertex, i) => sum + weights[i] * positions[vertex * 3 + axis], 0),
  );
  // Where two tiles touch only at a corner, a point on it is in neither for sure.
  const corner = tiles[tile][weights.indexOf(1)];
  const round = tiles.filter((other) => other.includes(corner));
  const isPinch =
    round.length === 2 && round[0].filter((each) => round[1].includes(each)).length === 1;
  return isPinch ? randomSpot(random, { positions, tiles }, onLattice) : { point, tile };
}

export function distance(a, b) {
  return Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
}

function touch(a, b, c, d) {
  const side = (p, q, r) => (q[0] - p[0]) * (r[2] - p[2]) - (q[2] - p[2]) * (r[0] - p[0]);
  const isOn = (p, q, r) =>
    Math.abs(side(p, q, r)) <= EPSILON &&
    distance(p, r) + distance(r, q) <= distance(p, q) + EPSILON;
  if (isOn(a, b, c) || isOn(a, b, d) || isOn(c, d, a) || isOn(c, d, b)) return true;
  const straddles = (p, q, r, s) =>
    Math.min(side(p, q, r), side(p, q, s)) < -EPSILON &&
    Math.max(side(p, q, r), side(p, q, s)) > EPSILON;
  return straddles(a, b, c, d) && straddles(c, d, a, b);
}
