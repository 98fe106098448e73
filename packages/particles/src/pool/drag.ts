// The solution of dv/dt = a − drag·v is p + v·velocityFactor(t) + a·accelerationFactor(t).
// A series takes over where the closed form would cancel.

export function velocityFactor(drag: number, t: number): number {
  const x = drag * t;
  return t * (x < 0.01 ? 1 - x * (1 / 2 - x * (1 / 6 - x / 24)) : (1 - Math.exp(-x)) / x);
}

/** `byVelocity` is `velocityFactor(drag, t)`, which every caller has at hand. */
export function accelerationFactor(drag: number, t: number, byVelocity: number): number {
  const x = drag * t;
  return x < 0.01 ? t * t * (1 / 2 - x * (1 / 6 - x / 24)) : (t - byVelocity) / drag;
}

/** The rate of change of the path along one axis. */
export function velocityAfter(
  velocity: number,
  acceleration: number,
  drag: number,
  byVelocity: number,
): number {
  return velocity + (acceleration - drag * velocity) * byVelocity;
}
