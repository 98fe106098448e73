// The solution of dv/dt = a − drag·v is p + v·coasted(t) + a·pushed(t).
// A series takes over where the closed form would cancel.

export function coasted(drag: number, t: number): number {
  const x = drag * t;
  return t * (x < 0.01 ? 1 - x * (1 / 2 - x * (1 / 6 - x / 24)) : (1 - Math.exp(-x)) / x);
}

/** `coast` is `coasted(drag, t)`, which every caller has at hand. */
export function pushed(drag: number, t: number, coast: number): number {
  const x = drag * t;
  return x < 0.01 ? t * t * (1 / 2 - x * (1 / 6 - x / 24)) : (t - coast) / drag;
}

/** The rate of change of the path along one axis. */
export function velocityAfter(
  velocity: number,
  acceleration: number,
  drag: number,
  coast: number,
): number {
  return velocity + (acceleration - drag * velocity) * coast;
}
