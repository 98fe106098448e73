// The hard limits on one agent's velocity. Each wall or neighbour in reach allows a half-plane of
// velocities, and standing still is in all of them. The allowed velocity nearest to the wanted one
// is found by Seidel's incremental linear programming, as in van den Berg, Guy, Lin and Manocha,
// "Reciprocal n-Body Collision Avoidance" (2011).
import type { Vec2 } from '@hillock/core';
import type { Pool, Surface } from './contacts';

export type Constraints = Pool<Constraint>;

interface Constraint {
  /** A unit vector away from the obstacle. */
  normalX: number;
  normalZ: number;
  /** The top speed towards it. */
  approach: number;
}

/** Speeds and sines below this are rounding. */
const EPSILON = 1e-10;

export function addConstraint(constraints: Constraints, surface: Surface, approach: number): void {
  const { normalX, normalZ } = surface;
  constraints.list[constraints.count] ??= { normalX, normalZ, approach };
  const constraint = constraints.list[constraints.count++];
  constraint.normalX = normalX;
  constraint.normalZ = normalZ;
  constraint.approach = approach;
}

/** Changes `velocity` by the least that brings it within the constraints. */
export function constrain(velocity: Vec2, { list, count }: Constraints): void {
  const wantedX = velocity[0];
  const wantedZ = velocity[1];
  for (let i = 0; i < count; i++) {
    const { normalX, normalZ, approach } = list[i];
    if (velocity[0] * normalX + velocity[1] * normalZ >= -approach - EPSILON) continue;

    // The answer is now on this one's edge, within the stretch that the earlier ones leave.
    let least = -Infinity;
    let most = Infinity;
    for (let j = 0; j < i; j++) {
      const earlier = list[j];
      const cosine = earlier.normalX * normalX + earlier.normalZ * normalZ;
      const sine = earlier.normalZ * normalX - earlier.normalX * normalZ;
      const bound = (approach * cosine - earlier.approach) / sine;
      if (sine > EPSILON) least = Math.max(least, bound);
      else if (sine < -EPSILON) most = Math.min(most, bound);
    }
    const along = Math.min(Math.max(wantedZ * normalX - wantedX * normalZ, least), most);
    velocity[0] = least > most ? 0 : -approach * normalX - along * normalZ;
    velocity[1] = least > most ? 0 : -approach * normalZ + along * normalX;
  }
}
