import { emit, type Vec2 } from '@hillock/core';
import { clamp, type Unlocked } from '@hillock/core/internal';
import { skiGenLimits } from '../limits';
import { growRows, rowStart } from '../slope/rows';
import { BOTTOM, type Run } from './run';

interface Hit {
  /** The share of the move that comes before it. */
  readonly time: number;
  /** The object's kind, or `null` at an edge. */
  readonly kind: number | null;
}

/** Moves the skier as far as the first hitbox or edge in the way. */
export function travel(run: Unlocked<Run>, moveX: number, wantedY: number): void {
  const position = run.skier.position as Vec2;
  const x = position[0];
  const y = position[1];
  const top = Math.max(0, run.distance - skiGenLimits.climb);
  const isAtTop = y + wantedY < top;
  const moveY = isAtTop ? top - y : wantedY;
  if (isAtTop) run.skier.velocity[1] = 0;

  const hit = sweep(run, moveX, moveY);
  const time = hit ? hit.time : 1;
  position[0] = clamp(x + moveX * time, 0, run.width);
  position[1] = clamp(y + moveY * time, top, BOTTOM);
  run.distance = Math.max(run.distance, position[1]);
  if (hit) crash(run, hit.kind);
}

/** The first thing in the way of a move. A tie goes to the object that comes first in row order. */
function sweep({ skier, width, internal }: Run, moveX: number, moveY: number): Hit | null {
  const { rows, reachX, reachY } = internal;
  const x = skier.position[0];
  const y = skier.position[1];
  const isLeaving = x + moveX < 0 || x + moveX > width;
  const edge = moveX < 0 ? 0 : width;
  let hit: Hit | null = isLeaving ? { time: (edge - x) / moveX, kind: null } : null;

  // The cells from which a hitbox could reach the move.
  const left = Math.max(0, Math.floor(x + Math.min(moveX, 0) - reachX));
  const right = Math.min(width - 1, Math.floor(x + Math.max(moveX, 0) + reachX));
  const top = Math.max(0, Math.floor(y + Math.min(moveY, 0) - reachY));
  const bottom = Math.floor(y + Math.max(moveY, 0) + reachY);
  growRows(rows, bottom);
  for (let row = top; row <= bottom; row++) {
    const start = rowStart(rows, row);
    for (let column = left; column <= right; column++) {
      const kind = rows.objects[start + column] - 1;
      if (kind < 0) continue;
      const hitbox = rows.recipe.objects[kind];
      const time = timeOfImpact(hitbox, column + 0.5 - x, row + 0.5 - y, moveX, moveY);
      const limit: number = hit ? hit.time : 1;
      if (time < limit || (time === limit && (!hit || hit.kind === null))) hit = { time, kind };
    }
  }
  return hit;
}

/**
 * The slab test: the share of a move after which a point touches a hitbox at `gapX, gapY` from it,
 * or `Infinity`. A hitbox includes its outline, so there is no seam between two that touch.
 */
function timeOfImpact(
  { width, height }: { width: number; height: number },
  gapX: number,
  gapY: number,
  moveX: number,
  moveY: number,
): number {
  if (width === 0 || height === 0) return Infinity;
  const enter = Math.max(0, entryTime(gapX, width, moveX), entryTime(gapY, height, moveY));
  // Leaving a slab is entering it with time running backwards.
  const leave = -Math.max(entryTime(gapX, width, -moveX), entryTime(gapY, height, -moveY));
  return enter <= leave ? enter : Infinity;
}

function entryTime(gap: number, thickness: number, move: number): number {
  if (move === 0) return Math.abs(gap) > thickness / 2 ? Infinity : -Infinity;
  return (gap - (Math.sign(move) * thickness) / 2) / move;
}

function crash(run: Unlocked<Run>, kind: number | null): void {
  const { skier, distance } = run;
  const [x, y] = skier.velocity;
  emit(run, {
    type: 'crashed',
    cause: kind === null ? 'edge' : 'object',
    kind,
    position: [...skier.position],
    speed: Math.sqrt(x * x + y * y),
    distance,
  });
  skier.velocity.fill(0);
  skier.turnRate = 0;
  run.crashed = true;
}
