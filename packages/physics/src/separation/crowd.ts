// The working memory of `separateBodies`, which the level keeps. Bodies go by their place in the list.
import type { LevelState } from '../level/state';
import { createGrid, type Grid } from './pairs';
import { createPushes, type Pushes } from './pushes';
import { createStacks, type Stacks } from './stacks';

export interface Crowd {
  /** The most bodies that it has room for. */
  capacity: number;
  grid: Grid;
  stacks: Stacks;
  pushes: Pushes;
}

export function crowdOf({ scratch }: LevelState, count: number): Crowd {
  if (!scratch.crowd || (scratch.crowd as Crowd).capacity <= count) {
    const capacity = 1 << (32 - Math.clz32(count));
    const crowd: Crowd = {
      capacity,
      grid: createGrid(capacity),
      stacks: createStacks(capacity),
      pushes: createPushes(capacity),
    };
    scratch.crowd = crowd;
  }
  return scratch.crowd as Crowd;
}
