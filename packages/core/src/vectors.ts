/** `[x, y]`. It spreads, and gl-matrix accepts it. */
export type Vec2 = [x: number, y: number];

/** `[x, y, z]`, with y up. It spreads, and gl-matrix accepts it. */
export type Vec3 = [x: number, y: number, z: number];

/** A rotation as `[x, y, z, w]`. */
export type Quat = [x: number, y: number, z: number, w: number];
