// A map's routes may have been baked for someone who jumps higher or farther than a bot does.
import type { Route } from '@hillock/navigation';
import type { Tuning } from '@hillock/physics';
import { MAX_EXTENT } from '../setup/limits';
import { groundDistance } from '../vectors';
import type { ArenaJump } from './map';

export function jumpOf(tuning: Tuning): ArenaJump {
  // With no gravity there is no arc, and routes have no jumps.
  if (tuning.gravity === 0) return { height: 0, length: 0 };
  return {
    height: Math.min(jumpHeightOf(tuning), MAX_EXTENT),
    length: Math.min(flightOf(tuning, 0), MAX_EXTENT),
  };
}

export function jumpHeightOf({ gravity, jumpSpeed }: Tuning): number {
  return (jumpSpeed * jumpSpeed) / (2 * gravity);
}

export function canMakeJumps(
  tuning: Tuning,
  baked: ArenaJump | null,
  { points, links }: Route,
): boolean {
  const { height, length } = jumpOf(tuning);
  if (!baked || (height >= baked.height && length >= baked.length)) return true;
  return links.every((link, i) => {
    const rise = points[i + 1][1] - points[i][1];
    return (
      link !== 'jump' ||
      (rise < height && groundDistance(points[i], points[i + 1]) <= flightOf(tuning, rise))
    );
  });
}

/** The ground that a running jump covers, if it ends `rise` higher. */
function flightOf({ gravity, jumpSpeed, maxSpeed }: Tuning, rise: number): number {
  return (maxSpeed * (jumpSpeed + Math.sqrt(jumpSpeed * jumpSpeed - 2 * gravity * rise))) / gravity;
}
