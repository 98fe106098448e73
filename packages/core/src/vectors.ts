/** `[x, y]`. It spreads, and gl-matrix accepts it. */
export type Vec2 = [x: number, y: number];

/** `[x, y, z]`, with y up. It spreads, and gl-matrix accepts it. */
export type Vec3 = [x: number, y: number, z: number];

/** A rotation as `[x, y, z, w]`. */
export type Quat = [x: number, y: number, z: number, w: number];

/** An array or a typed array of numbers, as gl-matrix takes them. */
interface Numbers extends Iterable<number> {
  readonly length: number;
  [index: number]: number;
}

/** Two numbers that are only read: a tuple, an array or a typed array. */
export type ReadonlyVec2 = readonly [number, number] | Numbers;

/** Three numbers that are only read: a tuple, an array or a typed array. */
export type ReadonlyVec3 = readonly [number, number, number] | Numbers;

/** A rotation that is only read: a tuple, an array or a typed array. */
export type ReadonlyQuat = readonly [number, number, number, number] | Numbers;
