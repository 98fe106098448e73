// Walks a tree along a probe's motion, nearer child first, with the slab test of Kay and Kajiya
// ("Ray Tracing Complex Scenes", 1986). Which face of each slab is the near one is settled once.
import type { Box } from './box';
import { keepNearest, type Probe, sweepAgainst } from './probe';
import type { Tree } from './tree';

/** Stands in for 1 / 0, which would give NaN on a face. */
const HUGE = 1e200;

/** Leaves the nearest box of the given kinds and layers in `probe.hit`, unless that is nearer. */
export function castThroughTree(tree: Tree, probe: Probe, kinds: number, mask: number): void {
  const { bounds, links, stack } = tree;
  const { at, motion, above } = probe;
  const inverseX = Math.abs(motion[0]) > 1 / HUGE ? 1 / motion[0] : HUGE;
  const inverseY = Math.abs(motion[1]) > 1 / HUGE ? 1 / motion[1] : HUGE;
  const inverseZ = Math.abs(motion[2]) > 1 / HUGE ? 1 / motion[2] : HUGE;
  const nearX = inverseX < 0 ? 3 : 0;
  const nearY = inverseY < 0 ? 4 : 1;
  const nearZ = inverseZ < 0 ? 5 : 2;
  const frontX = inverseX < 0 ? at[0] - above[0] : at[0] + above[0];
  const frontY = inverseY < 0 ? at[1] - above[1] : at[1] + above[1];
  const frontZ = inverseZ < 0 ? at[2] - above[2] : at[2] + above[2];
  const backX = inverseX < 0 ? at[0] + above[0] : at[0] - above[0];
  const backY = inverseY < 0 ? at[1] + above[1] : at[1] - above[1];
  const backZ = inverseZ < 0 ? at[2] + above[2] : at[2] - above[2];

  let reach = probe.hit ? probe.hitEntry : probe.limit;
  let depth = 0;
  if (tree.root >= 0) stack[depth++] = tree.root;
  while (depth > 0) {
    const node = stack[--depth];
    const b = node * 6;
    const inX = (bounds[b + nearX] - frontX) * inverseX;
    const inY = (bounds[b + nearY] - frontY) * inverseY;
    const inZ = (bounds[b + nearZ] - frontZ) * inverseZ;
    const outX = (bounds[b + 3 - nearX] - backX) * inverseX;
    const outY = (bounds[b + 5 - nearY] - backY) * inverseY;
    const outZ = (bounds[b + 7 - nearZ] - backZ) * inverseZ;
    if (Math.max(inX, inY, inZ, 0) > Math.min(outX, outY, outZ, reach)) continue;
    const left = links[node * 3];
    if (left >= 0) {
      stack[depth++] = left;
      stack[depth++] = links[node * 3 + 1];
      continue;
    }
    const box = tree.boxes[node] as Box;
    if (box.kindBit & kinds && box.layers & mask && sweepAgainst(probe, box)) {
      keepNearest(probe, box);
      reach = Math.min(probe.hitEntry, probe.limit);
    }
  }
}
