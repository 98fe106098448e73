// Walks a tree along a probe's motion, nearer child first, with the slab test of Kay and Kajiya
// ("Ray Tracing Complex Scenes", 1986). Which face of each slab is the near one is settled once.
import { keepNearest, type Probe, sweepAgainst } from './probe';
import { SPLIT, type Tree } from './tree';

/** Leaves the nearest box of the given kinds and layers in `probe.hit`, unless that is nearer. */
export function castThroughTree(tree: Tree, probe: Probe, kinds: number, mask: number): void {
  const { bounds, links, stack } = tree;
  const { at, motion, above } = probe;
  // A ray that lies in a node's face gives NaN and fails, rightly: leaves are padded.
  const inverseX = 1 / motion[0];
  const inverseY = 1 / motion[1];
  const inverseZ = 1 / motion[2];
  const nearX = inverseX < 0 ? 3 : 0;
  const nearY = inverseY < 0 ? 4 : 1;
  const nearZ = inverseZ < 0 ? 5 : 2;
  const frontX = inverseX < 0 ? at[0] - above[0] : at[0] + above[0];
  const frontY = inverseY < 0 ? at[1] - above[1] : at[1] + above[1];
  const frontZ = inverseZ < 0 ? at[2] - above[2] : at[2] + above[2];
  const backX = inverseX < 0 ? at[0] + above[0] : at[0] - above[0];
  const backY = inverseY < 0 ? at[1] + above[1] : at[1] - above[1];
  const backZ = inverseZ < 0 ? at[2] + above[2] : at[2] - above[2];

  const backwards = +(inverseX < 0) | (+(inverseY < 0) << 1) | (+(inverseZ < 0) << 2);
  const secondIsNearer = backwards | (~backwards << 3);

  let reach = probe.hit ? probe.hitEntry : probe.limit;
  let depth = 0;
  for (let node = tree.root; node >= 0; ) {
    const b = node * 6;
    const inX = (bounds[b + nearX] - frontX) * inverseX;
    const inY = (bounds[b + nearY] - frontY) * inverseY;
    const inZ = (bounds[b + nearZ] - frontZ) * inverseZ;
    const outX = (bounds[b + 3 - nearX] - backX) * inverseX;
    const outY = (bounds[b + 5 - nearY] - backY) * inverseY;
    const outZ = (bounds[b + 7 - nearZ] - backZ) * inverseZ;
    // Plain comparisons, level ones first, measure faster than Math.max and Math.min.
    const crosses =
      inX <= reach &&
      inZ <= reach &&
      outX >= 0 &&
      outZ >= 0 &&
      inX <= outZ &&
      inZ <= outX &&
      inY <= outX &&
      inY <= outZ &&
      inX <= outY &&
      inZ <= outY &&
      inY <= reach &&
      outY >= 0;
    if (crosses && links[node * 4] >= 0) {
      const nearer = (secondIsNearer >> links[node * 4 + SPLIT]) & 1;
      stack[depth++] = links[node * 4 + 1 - nearer];
      node = links[node * 4 + nearer];
      continue;
    }
    const box = crosses ? tree.boxes[node] : null;
    if (box && box.kindBit & kinds && box.layers & mask && sweepAgainst(probe, box)) {
      keepNearest(probe, box);
      reach = Math.min(probe.hitEntry, probe.limit);
    }
    node = depth > 0 ? stack[--depth] : -1;
  }
}
