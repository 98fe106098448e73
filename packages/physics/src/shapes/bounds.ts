/** A box along the world's axes. Lists of bounds are flat, with `Bound.Size` numbers to each. */
export type Bounds = number[];

/** The build writes an enum's numbers in place, where it would load a constant from a variable. */
export enum Bound {
  MinX,
  MinY,
  MinZ,
  MaxX,
  MaxY,
  MaxZ,
  Size,
}

/** x, y and z for each corner of a shape. */
export type Corners = number[];

/** They start as fractions so that engines store all bounds alike. */
export function createBounds(): Bounds {
  return [0.5, 0.5, 0.5, 0.5, 0.5, 0.5];
}

export function boundCorners(out: Bounds, corners: ArrayLike<number>): Bounds {
  for (let axis = 0; axis < 3; axis++) {
    let least = Infinity;
    let greatest = -Infinity;
    for (let at = axis; at < corners.length; at += 3) {
      if (corners[at] < least) least = corners[at];
      if (corners[at] > greatest) greatest = corners[at];
    }
    out[Bound.MinX + axis] = least;
    out[Bound.MaxX + axis] = greatest;
  }
  return out;
}

/** Whether the bounds that start `at` in a list touch `region`. y comes first, to rule out the floor. */
export function touches(list: Bounds, at: number, region: Bounds): boolean {
  return (
    list[at + Bound.MaxY] >= region[Bound.MinY] &&
    list[at + Bound.MinX] <= region[Bound.MaxX] &&
    list[at + Bound.MaxX] >= region[Bound.MinX] &&
    list[at + Bound.MinZ] <= region[Bound.MaxZ] &&
    list[at + Bound.MaxZ] >= region[Bound.MinZ] &&
    list[at + Bound.MinY] <= region[Bound.MaxY]
  );
}

export function covers(outer: Bounds, inner: Bounds): boolean {
  return (
    inner[Bound.MinX] >= outer[Bound.MinX] &&
    inner[Bound.MinY] >= outer[Bound.MinY] &&
    inner[Bound.MinZ] >= outer[Bound.MinZ] &&
    inner[Bound.MaxX] <= outer[Bound.MaxX] &&
    inner[Bound.MaxY] <= outer[Bound.MaxY] &&
    inner[Bound.MaxZ] <= outer[Bound.MaxZ]
  );
}
