import { nextFloat, type Vec2, type Vec3 } from '@hillock/core';
import { clamp, setVector } from '@hillock/core/internal';
import {
  cellToWorld,
  createGridFromBoxes,
  findNearestOpenCell,
  findPath,
  type Grid,
  hasLineOfSight,
  isBlocked,
  smoothPath,
  worldToCell,
} from '@hillock/navigation';
import type { ArenaMap } from '../setup/map';
import type { ArenaState, PlayerState } from '../state';
import { levelDistance } from '../vectors';
import { PASS } from './brain';

const NEAREST_REACHABLE = { partial: true };
const ROOM = { clearance: 0.5 };

/** Points a bot at `goal`, or at the next corner of the way there. */
export function setCourse(
  arena: ArenaState,
  player: PlayerState,
  goal: Vec3,
  intent: number,
): void {
  const { internal, map } = arena;
  const { brain } = player.internal;
  const { position } = player.body;
  keepInBounds(map, setVector(brain.waypoint, goal));
  brain.intent = intent;

  internal.grid ??= buildGrid(map);
  const { grid } = internal;
  const start = openCellAt(grid, position, internal.from);
  const end = openCellAt(grid, brain.waypoint, internal.to);
  if (!start || !end || hasLineOfSight(grid, start, end, ROOM)) return;
  const path = findPath(grid, start, end, NEAREST_REACHABLE);
  if (!path.ok) return;
  const corners = smoothPath(grid, path.cells);
  // A corner that it has all but reached would only make it brake and turn back.
  for (let i = 1; i < corners.length; i++) {
    const [x, z] = cellToWorld(grid, corners[i], internal.to);
    brain.waypoint[0] = x;
    brain.waypoint[1] = position[1];
    brain.waypoint[2] = z;
    brain.intent = PASS;
    if (levelDistance(position, brain.waypoint) > 1) break;
  }
  keepInBounds(map, brain.waypoint);
}

/**
 * Sends a bot off at random when it is getting nowhere: held up by a body or a corner, or stood on
 * something above its goal. Returns whether it did.
 */
export function breakFree(arena: ArenaState, { body, internal }: PlayerState): boolean {
  const { brain, tuning } = internal;
  const { position, velocity } = body;
  const { waypoint } = brain;
  const speed = Math.abs(velocity[0]) + Math.abs(velocity[2]);
  if (!body.grounded || brain.daze > 0 || speed > tuning.maxSpeed * 0.1) return false;
  if (arena.match?.action?.player === internal.id) return false;
  const isAbove = position[1] > waypoint[1] + 0.9;
  if (!isAbove && levelDistance(position, waypoint) < 2.5) return false;

  const { random } = arena.internal;
  waypoint[0] = position[0] + (nextFloat(random) - 0.5) * 12;
  waypoint[2] = position[2] + (nextFloat(random) - 0.5) * 12;
  keepInBounds(arena.map, waypoint);
  brain.intent = PASS;
  brain.wait = isAbove ? 60 : 30;
  return true;
}

/** Moves `goal` by up to half of `width` and `depth`, which also makes a bot hard to hit. */
export function scatter(arena: ArenaState, goal: Vec3, width: number, depth: number): void {
  goal[0] += (nextFloat(arena.internal.random) - 0.5) * width;
  goal[2] += (nextFloat(arena.internal.random) - 0.5) * depth;
}

export function keepInBounds({ bounds }: ArenaMap, point: Vec3): void {
  point[0] = clamp(point[0], bounds.minX + 0.5, bounds.maxX - 0.5);
  point[1] = clamp(point[1], -1000, 1000);
  point[2] = clamp(point[2], bounds.minZ + 0.5, bounds.maxZ - 0.5);
}

/** The solids in the way of someone who walks at the height of the first spawn. */
function buildGrid({ obstacles, bounds, spawns, attackSpawns }: ArenaMap): Grid {
  const ground = (spawns[0] ?? attackSpawns[0])[1];
  return createGridFromBoxes(
    obstacles.filter(({ kind }) => kind === 'solid'),
    {
      min: [bounds.minX, bounds.minZ],
      max: [bounds.maxX, bounds.maxZ],
      cellSize: 0.5,
      clearance: ROOM.clearance,
      floorY: null,
      minY: ground + 0.5,
      maxY: ground + 1,
    },
  );
}

function openCellAt(grid: Grid, point: Vec3, out: Vec2): Vec2 | null {
  out[0] = point[0];
  out[1] = point[2];
  worldToCell(grid, out, out);
  out[0] = clamp(out[0], 0, grid.width - 1);
  out[1] = clamp(out[1], 0, grid.height - 1);
  return isBlocked(grid, out[0], out[1]) ? findNearestOpenCell(grid, out) : out;
}
