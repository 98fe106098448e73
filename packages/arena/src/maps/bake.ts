// The routes of a level's parts, lifts and turntables included.
import type { Vec3 } from '@hillock/core';
import type { NavLink, NavLinkOptions, NavMesh } from '@hillock/navigation';
import type { BakeOptions } from '@hillock/navigation/bake';
import type { ArenaPart } from '../map/map';
import { isMover, type MovingPart } from '../map/read-parts';
import { findGround } from '../map/routes';
import { measure, mergeParts, type Triangles } from '../stage/triangles';
import { groundDistance } from '../vectors';

/** Metres from a lift's edge at which a bot waits for it. */
const LANDING = 1.3;
/** Metres within which there must be ground at that place. */
const LANDING_RANGE = 0.6;
/** Metres above a lift's stop that routes keep out of, which is more than a jump. */
const SHAFT = 4;

/** Platforms are baked as solids, since no input drops a player through one. */
export async function bakeRoutes(
  parts: readonly ArenaPart[],
  options: BakeOptions,
): Promise<NavMesh> {
  // Only here, so that the built-in maps can be used without Recast.
  const { bakeNavMesh } = await import('@hillock/navigation/bake');
  const movers = parts.filter(isMover);
  const lifts = movers.filter(isLift);
  const still = parts.filter((part) => part.kind !== 'decor' && !(isMover(part) && isLift(part)));
  const geometry = mergeParts([...still, ...lifts.flatMap(fenceOff)]);
  if (movers.length === 0) return bakeNavMesh(geometry, options);

  // The first bake finds the jumps and the landings, and the second joins them up.
  const { onProgress } = options;
  const first = await bakeNavMesh(geometry, {
    ...options,
    onProgress: (done) => onProgress?.(done / 2),
  });
  const isSteady = ({ from, to }: NavLink): boolean =>
    !isOnTurntable(movers, from) && !isOnTurntable(movers, to);
  const speed = options.tuning?.maxSpeed ?? 0;
  const links = [
    ...first.links.filter(isSteady),
    ...lifts.flatMap((lift) => linkLift(lift, first, speed)),
  ];
  return bakeNavMesh(geometry, {
    ...options,
    jumps: false,
    links,
    onProgress: (done) => onProgress?.((1 + done) / 2),
  });
}

/** Whether a body at `point` may be standing on something that spins, where nobody can stand still. */
export function isOnTurntable(movers: readonly MovingPart[], point: Readonly<Vec3>): boolean {
  return movers.some((part) => {
    if (isLift(part) || Math.abs(point[1] - part.motion.pivot[1]) > 0.3) return false;
    const { min, max } = measure(part);
    const radius = Math.max(max[0] - min[0], max[2] - min[2]) / 2;
    return groundDistance(point, part.motion.pivot) < radius + 0.5;
  });
}

function isLift({ motion }: MovingPart): boolean {
  return motion.travel.some((along) => along !== 0);
}

/** Four walls round each of a lift's stops, so that no route strays onto it. */
function fenceOff(lift: MovingPart): Triangles[] {
  const { min, max } = measure(lift);
  const outline = [
    [min[0], min[2]],
    [max[0], min[2]],
    [max[0], max[2]],
    [min[0], max[2]],
  ];
  return [[0, 0, 0], lift.motion.travel].map(([dx, dy, dz]) => ({
    positions: outline.flatMap(([x, z]) =>
      [min[1] + dy, max[1] + dy + SHAFT].flatMap((y) => [x + dx, y, z + dz]),
    ),
    indices: [0, 2, 4, 6].flatMap((at) => [0, 1, 2, 2, 1, 3].map((corner) => (at + corner) % 8)),
  }));
}

function linkLift(lift: MovingPart, navMesh: NavMesh, speed: number): NavLinkOptions[] {
  const { min, max } = measure(lift);
  const { pivot, travel, travelTime, waitTime } = lift.motion;
  const [x, z] = [(max[0] - min[0]) / 2 + LANDING, (max[2] - min[2]) / 2 + LANDING];
  const landingsAt = ([dx, dy, dz]: Readonly<Vec3>): Vec3[] => {
    const [stopX, y, stopZ] = [pivot[0] + dx, pivot[1] + dy, pivot[2] + dz];
    const sides = [
      [stopX + x, y, stopZ],
      [stopX - x, y, stopZ],
      [stopX, y, stopZ + z],
      [stopX, y, stopZ - z],
    ];
    return sides
      .map((side) => findGround(navMesh, side, LANDING_RANGE))
      .filter((point) => point !== null);
  };
  const [starts, ends] = [landingsAt([0, 0, 0]), landingsAt(travel)];
  // On average it is boarded after half a round trip.
  const cost = (2 * travelTime + waitTime) * speed;
  return starts.flatMap((from) =>
    ends.map((to) => ({ kind: 'lift', from, to, twoWay: true, cost })),
  );
}
