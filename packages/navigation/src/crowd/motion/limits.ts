// The hard limits on one agent's velocity. Each wall or neighbour in reach allows a half-plane of
// velocities, and standing still is in all of them. The allowed velocity nearest to the wanted one
// is found by Seidel's incremental linear programming, as in van den Berg, Guy, Lin and Manocha,
// "Reciprocal n-Body Collision Avoidance" (2011).
import { resized } from '@hillock/core/internal';

export interface Limits {
  /** For each limit, a unit normal away from the obstacle, and the top speed toward it. */
  planes: Float64Array;
  count: number;
  /** The velocity that is wanted. */
  wantedX: number;
  wantedZ: number;
  /** The nearest to it that the first `solved` limits allow. */
  allowedX: number;
  allowedZ: number;
  solved: number;
}

const NORMAL_X = 0;
const NORMAL_Z = 1;
const APPROACH = 2;
const STRIDE = 3;

/** Speeds and sines below this are rounding. */
const EPSILON = 1e-10;

export function createLimits(): Limits {
  return {
    planes: new Float64Array(16 * STRIDE),
    count: 0,
    wantedX: 0,
    wantedZ: 0,
    allowedX: 0,
    allowedZ: 0,
    solved: 0,
  };
}

export function addLimit(limits: Limits, normalX: number, normalZ: number, approach: number): void {
  const at = nextPlane(limits);
  limits.planes[at + NORMAL_X] = normalX;
  limits.planes[at + NORMAL_Z] = normalZ;
  limits.planes[at + APPROACH] = approach;
}

/** Brings the allowed velocity within the limits that were added since the last call. */
export function solveLimits(limits: Limits): void {
  const { planes, wantedX, wantedZ } = limits;
  let x = limits.solved === 0 ? wantedX : limits.allowedX;
  let z = limits.solved === 0 ? wantedZ : limits.allowedZ;
  for (let at = limits.solved * STRIDE; at < limits.count * STRIDE; at += STRIDE) {
    const normalX = planes[at + NORMAL_X];
    const normalZ = planes[at + NORMAL_Z];
    const approach = planes[at + APPROACH];
    if (x * normalX + z * normalZ >= -approach - EPSILON) continue;

    // The answer is now on this limit's edge, within the stretch that the earlier ones leave.
    let least = -Infinity;
    let most = Infinity;
    for (let other = 0; other < at; other += STRIDE) {
      const cosine = planes[other + NORMAL_X] * normalX + planes[other + NORMAL_Z] * normalZ;
      const sine = planes[other + NORMAL_Z] * normalX - planes[other + NORMAL_X] * normalZ;
      const bound = (approach * cosine - planes[other + APPROACH]) / sine;
      if (sine > EPSILON) least = Math.max(least, bound);
      else if (sine < -EPSILON) most = Math.min(most, bound);
    }
    const along = Math.min(Math.max(wantedZ * normalX - wantedX * normalZ, least), most);
    x = least > most ? 0 : -approach * normalX - along * normalZ;
    z = least > most ? 0 : -approach * normalZ + along * normalX;
  }
  limits.allowedX = x;
  limits.allowedZ = z;
  limits.solved = limits.count;
}

function nextPlane(limits: Limits): number {
  const at = limits.count++ * STRIDE;
  if (at === limits.planes.length) limits.planes = resized(limits.planes, at * 2);
  return at;
}
