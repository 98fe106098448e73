import { emit, type Vec2 } from '@hillock/core';
import type { Unlocked } from '@hillock/core/internal';
import { skiGenLimits } from '../limits';
import { growRows, rowStart } from '../slope/rows';
import { BOTTOM, type Run } from './run';

/** Makes the substep's move, as far as the first hitbox or edge in its way. */
export function travel(run: Unlocked<Run>): void {
  const { substep } = run.internal;
  const position = run.skier.position as Vec2;
  const x = position[0];
  const y = position[1];
  const top = Math.max(0, run.distance - skiGenLimits.climb);

  if (y + substep.moveY < top) {
    substep.moveY = top - y;
    run.skier.velocity[1] = 0;
  }
  const isLeaving = x + substep.moveX < 0 || x + substep.moveX > run.width;
  substep.free = isLeaving ? ((substep.moveX < 0 ? 0 : run.width) - x) / substep.moveX : 1;
  substep.obstacle = -1;
  sweepObjects(run);

  position[0] = Math.min(Math.max(x + substep.moveX * substep.free, 0), run.width);
  position[1] = Math.min(Math.max(y + substep.moveY * substep.free, top), BOTTOM);
  run.distance = Math.max(run.distance, position[1]);
  if (isLeaving || substep.obstacle >= 0) crash(run);
}

function sweepObjects(run: Run): void {
  const { rows, reachX, reachY, substep } = run.internal;
  const x = run.skier.position[0] - 0.5;
  const y = run.skier.position[1] - 0.5;
  const left = Math.max(0, Math.floor(Math.min(x, x + substep.moveX) - reachX));
  const right = Math.min(run.width - 1, Math.ceil(Math.max(x, x + substep.moveX) + reachX));
  const top = Math.max(0, Math.floor(Math.min(y, y + substep.moveY) - reachY));
  const bottom = Math.ceil(Math.max(y, y + substep.moveY) + reachY);
  growRows(rows, bottom);
  for (let row = top; row <= bottom; row++) {
    const start = rowStart(rows, row);
    for (let column = left; column <= right; column++) {
      const kind = rows.objects[start + column] - 1;
      if (kind >= 0) sweepHitbox(run, kind, column, row);
    }
  }
}

/** A hitbox includes its outline, so there is no seam to slip through between two that touch. */
function sweepHitbox(run: Run, kind: number, column: number, row: number): void {
  const { rows, substep } = run.internal;
  const { width, height } = rows.recipe.objects[kind];
  if (width === 0 || height === 0) return;
  let enter = 0;
  let leave = substep.free;
  for (let axis = 0; axis < 2; axis++) {
    const gap = (axis ? row : column) + 0.5 - run.skier.position[axis];
    const half = (axis ? height : width) / 2;
    const move = axis ? substep.moveY : substep.moveX;
    if (move === 0) {
      if (Math.abs(gap) > half) return;
    } else {
      const lead = move > 0 ? half : -half;
      enter = Math.max(enter, (gap - lead) / move);
      leave = Math.min(leave, (gap + lead) / move);
    }
  }
  // On a tie, the object met first in row order keeps the blame.
  if (enter > leave || (enter === substep.free && substep.obstacle >= 0)) return;
  substep.free = enter;
  substep.obstacle = kind;
}

function crash(run: Unlocked<Run>): void {
  const { skier, distance } = run;
  const { obstacle } = run.internal.substep;
  const [x, y] = skier.velocity;
  emit(run, {
    type: 'crashed',
    cause: obstacle >= 0 ? 'object' : 'edge',
    kind: obstacle >= 0 ? obstacle : null,
    position: [...skier.position],
    speed: Math.sqrt(x * x + y * y),
    distance,
  });
  skier.velocity.fill(0);
  skier.turnRate = 0;
  run.crashed = true;
}
