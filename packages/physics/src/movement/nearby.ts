// Each body remembers the boxes around it, so most steps never touch the index, however large the
// level is. No result depends on what else is in the list, or on its order.
import type { Box } from '../level/box';
import type { LevelState } from '../level/level';
import type { Probe } from '../level/probe';
import { collectBoxes } from '../level/tree';
import { truncate } from '../vectors';

export interface Nearby {
  /** Every box of `mask` that touches `region`, the still ones first. */
  boxes: Box[];
  stillCount: number;
  region: number[];
  /** How far `region` reaches past the body, in multiples of about its size. */
  spread: number;
  mask: number;
  /** The level's token, or null when the list is not worth keeping for another step. */
  token: object | null;
  stillEdits: number;
  restlessEdits: number;
}

const MOST_SPREAD = 5;

/** Catches up with whatever has happened to the level since the body's last step. */
export function refreshNearby(nearby: Nearby, level: LevelState, mask: number): void {
  if (!isCurrent(nearby, level, mask)) {
    nearby.mask = mask;
    nearby.region[0] = Infinity;
  } else if (nearby.restlessEdits !== level.restless.edits) {
    collectRestless(nearby, level);
  }
}

/** Whether the still boxes in the list are right for this level and mask. */
export function isCurrent(nearby: Nearby, level: LevelState, mask: number): boolean {
  return (
    nearby.token === level.token &&
    nearby.stillEdits === level.still.edits &&
    nearby.mask === (mask | 0)
  );
}

/** Every box that the probe could meet on its way, and some others. */
export function boxesAlong(nearby: Nearby, level: LevelState, probe: Probe): Box[] {
  const { region } = nearby;
  const { at, motion, above } = probe;
  const x = above[0] + Math.abs(motion[0]);
  const y = Math.abs(motion[1]);
  const z = above[2] + Math.abs(motion[2]);
  const isCovered =
    at[0] - x >= region[0] &&
    at[0] + x <= region[3] &&
    at[2] - z >= region[2] &&
    at[2] + z <= region[5] &&
    at[1] - y >= region[1] &&
    at[1] + y + above[1] <= region[4];
  return isCovered ? nearby.boxes : collect(nearby, level, probe);
}

function collect(nearby: Nearby, level: LevelState, { at, motion, below, above }: Probe): Box[] {
  const { region, boxes } = nearby;
  // In the open, a wider look saves trips to the index. Among many boxes it would slow every sweep.
  if (boxes.length < 6 && nearby.spread < MOST_SPREAD) nearby.spread++;
  if (boxes.length > 12 && nearby.spread > 1) nearby.spread >>= 1;
  const margin = (above[1] / 2 + Math.min(above[0], above[2])) * nearby.spread;
  nearby.token = level.token;
  for (let axis = 0; axis < 3; axis++) {
    region[axis] = at[axis] - below[axis] - Math.abs(motion[axis]) - margin;
    region[axis + 3] = at[axis] + above[axis] + Math.abs(motion[axis]) + margin;
    if (Math.abs(motion[axis]) > 4 * margin) nearby.token = null;
  }
  truncate(boxes, 0);
  collectBoxes(level.still, region, nearby.mask, boxes);
  nearby.stillCount = boxes.length;
  nearby.stillEdits = level.still.edits;
  collectRestless(nearby, level);
  return boxes;
}

function collectRestless(nearby: Nearby, level: LevelState): void {
  truncate(nearby.boxes, nearby.stillCount);
  collectBoxes(level.restless, nearby.region, nearby.mask, nearby.boxes);
  nearby.restlessEdits = level.restless.edits;
}
