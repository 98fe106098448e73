import { defineFormat, type Format, type ReadonlyVec2, type Vec2 } from '@hillock/core';
import { checkDt, reject, type Unlocked } from '@hillock/core/internal';
import type { vec2 } from 'gl-matrix';
import { checkPoint, checkPoints, lengthOf, MAX_MAGNITUDE, MIN_COORDINATE, toVec2 } from '../plane';
import { checkAmount } from './steering';

/** Progress along a list of waypoints. The host keeps the position. */
export interface PathFollower {
  readonly points: readonly Readonly<Vec2>[];
  /** The index of the waypoint that it is heading for: `points.length` once it has arrived. */
  readonly next: number;
}

/** Creates a follower that heads for the first of `points`. With none, it has arrived. */
export function createPathFollower(points: readonly ReadonlyVec2[] = []): PathFollower {
  checkPoints('createPathFollower', 'points', points);
  return { points: points.map((point) => [point[0], point[1]]), next: 0 };
}

/** Whether the follower has reached its last waypoint. */
export function hasArrived(follower: PathFollower): boolean {
  return stateOf('hasArrived', follower).next === follower.points.length;
}

/**
 * The position after moving along the path at `speed` for `dt` seconds. It turns exactly at each
 * waypoint, however long the step, and stops exactly on the last.
 */
export function followPath<Out extends vec2 = Vec2>(
  follower: PathFollower,
  position: ReadonlyVec2,
  speed: number,
  dt: number,
  out?: Out,
): Out {
  const state = stateOf('followPath', follower);
  if (state.points[0]?.length > 2) {
    throw new TypeError('followPath: this follower is of a route, so give it to steerAlongRoute');
  }
  checkPoint('followPath', 'position', position);
  checkAmount('followPath', 'speed', speed);
  checkDt('followPath', dt);
  let x = position[0];
  let y = position[1];
  for (let left = speed * dt; state.next < state.points.length; state.next++) {
    const point = state.points[state.next];
    const dx = point[0] - x;
    const dy = point[1] - y;
    const distance = lengthOf(dx, dy);
    if (distance > left) {
      x += (dx / distance) * left;
      y += (dy / distance) * left;
      break;
    }
    left -= distance;
    x = point[0];
    y = point[1];
  }
  const result = out ?? toVec2<Out>(0, 0);
  result[0] = x + 0;
  result[1] = y + 0;
  return result;
}

/** The format of a follower, to use as a field of `defineFormat`. */
export const pathFollowerFormat: Format<PathFollower, PathFollower> = /* @__PURE__ */ defineFormat({
  tag: 'FOLW',
  version: 1,
  name: 'PathFollower',
  fields: {
    points: { list: { type: 'vec2', min: MIN_COORDINATE, max: MAX_MAGNITUDE } },
    next: 'u32',
  },
  check: ({ points, next }) => next > points.length && 'next is past the last waypoint',
});

/** The follower as bytes: a view of `out` when it fits. */
export function savePathFollower(
  follower: PathFollower,
  out?: Uint8Array,
): Uint8Array<ArrayBuffer> {
  return pathFollowerFormat.save(follower, out);
}

/** Reads a saved follower, in place when given `into`. Bad bytes throw a `FormatError`. */
export function loadPathFollower(bytes: Uint8Array, into?: PathFollower): PathFollower {
  if (into !== undefined) stateOf('loadPathFollower', into);
  return pathFollowerFormat.load(bytes, into);
}

function stateOf(fn: string, follower: PathFollower): Unlocked<PathFollower> {
  if (!Array.isArray(follower?.points)) reject(fn, 'follower', 'a follower', follower, 'follower');
  return follower as Unlocked<PathFollower>;
}
