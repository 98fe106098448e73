// What the pool remembers of each particle's birth. Every step computes the present from it afresh,
// so no error builds up. The three records are separate so that a plain particle never touches the last.

/** Offsets in `motion`. Times are in flicks on the pool's clock. */
export const BIRTH = 0;
export const LIFETIME = 1;
export const POSITION = 2;
export const VELOCITY = 5;
export const ACCELERATION = 8;
export const MOTION_STRIDE = 11;

/** Offsets in `looks`. */
export const START_COLOR = 0;
export const END_COLOR = 4;
export const START_SIZE = 8;
export const END_SIZE = 9;
export const LOOK_STRIDE = 10;

/** Offsets in `extras`. `CURVES` is a slot of the pool's curve table, or −1. */
export const DRAG = 0;
export const ROTATION = 1;
export const SPIN = 2;
export const FRAME = 3;
export const FRAME_COUNT = 4;
export const FRAME_RATE = 5;
export const CURVES = 6;
export const EXTRA_STRIDE = 7;
