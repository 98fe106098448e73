// The hard limits on one agent's velocity. Each wall or neighbour in reach allows a half-plane of
// velocities, and standing still is in all of them. The allowed velocity nearest to the wanted one
// is found by Seidel's incremental linear programming, as in van den Berg, Guy, Lin and Manocha,
// "Reciprocal n-Body Collision Avoidance" (2011).
import type { Vec2 } from '@hillock/core';

/** Entries past `count` are kept, to be used again. */
export interface Constraints {
  readonly list: Constraint[];
  count: number;
}

/** A half-plane: a velocity, or a move, may go towards an obstacle by no more than `limit`. */
interface Constraint {
  /** A unit vector away from the obstacle. */
  normalX: number;
  normalZ: number;
  limit: number;
}

/** Speeds and sines below this are rounding. */
const EPSILON = 1e-10;

export function addConstraint(
  to: Constraints,
  normalX: number,
  normalZ: number,
  limit: number,
): void {
  to.list[to.count] ??= { normalX, normalZ, limit };
  const constraint = to.list[to.count++];
  constraint.normalX = normalX;
  constraint.normalZ = normalZ;
  constraint.limit = limit;
}

/** Changes `velocity` by the least that brings it within the constraints. */
export function constrain(velocity: Vec2, { list, count }: Constraints): void {
  const wantedX = velocity[0];
  const wantedZ = velocity[1];
  for (let i = 0; i < count; i++) {
    const { normalX, normalZ, limit } = list[i];
    if (velocity[0] * normalX + velocity[1] * normalZ >= -limit - EPSILON) continue;

    // The answer is now on this one's edge, within the stretch that the earlier ones leave.
    let least = -Infinity;
    let most = Infinity;
    for (let j = 0; j < i; j++) {
      const earlier = list[j];
      const cosine = earlier.normalX * normalX + earlier.normalZ * normalZ;
      const sine = earlier.normalZ * normalX - earlier.normalX * normalZ;
      const bound = (limit * cosine - earlier.limit) / sine;
      if (sine > EPSILON) least = Math.max(least, bound);
      else if (sine < -EPSILON) most = Math.min(most, bound);
    }
    const along = Math.min(Math.max(wantedZ * normalX - wantedX * normalZ, least), most);
    velocity[0] = least > most ? 0 : -limit * normalX - along * normalZ;
    velocity[1] = least > most ? 0 : -limit * normalZ + along * normalX;
  }
}
