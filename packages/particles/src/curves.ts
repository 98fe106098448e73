/**
 * An effect's gradient and size curve. Each is a run of stops from time 0 to time 1, or empty.
 * A stop is its time followed by its four colour channels, or by its one size.
 */
export interface Curves {
  readonly color: Float64Array;
  readonly size: Float64Array;
}

/** The curves that a pool's particles follow. A slot that no particle uses is free. */
export interface CurveTable {
  readonly entries: Curves[];
  readonly users: number[];
}

export function createCurveTable(): CurveTable {
  return { entries: [], users: [] };
}

/** The slot that holds `curves`. The caller counts its particles in `users`. */
export function claimCurves({ entries, users }: CurveTable, curves: Curves): number {
  let slot = entries.indexOf(curves);
  if (slot < 0) slot = users.indexOf(0);
  if (slot < 0) slot = users.push(0) - 1;
  entries[slot] = curves;
  return slot;
}

/** Lays out stops, holding the first value back to time 0 and the last on to time 1. */
export function packStops(stops: readonly (readonly number[])[]): Float64Array {
  if (stops.length === 0) return new Float64Array(0);
  const first = [0, ...stops[0].slice(1)];
  const last = [1, ...stops[stops.length - 1].slice(1)];
  return Float64Array.from([first, ...stops, last].flat());
}
