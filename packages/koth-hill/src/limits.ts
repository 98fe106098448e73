export const MAX_PLAYERS = 64;
export const MAX_SPOTS = 256;
export const MAX_AVOID = 1024;
export const MAX_KINDS = 64;
export const MAX_NAME_LENGTH = 64;
export const MAX_SCORE = 1e9;
export const MAX_SCALE = 1000;
export const MAX_COUNT = 1000;
/** Metres, for coordinates and sizes. */
export const MAX_DISTANCE = 1e9;
export const MIN_COORDINATE = -1e9;
/** `Number.MIN_VALUE`, which bundlers would take for work at import. */
export const ABOVE_ZERO = 5e-324;
/** Seconds. The shortest time bounds the work of the longest step. */
export const MIN_TIME = 0.001;
export const MAX_TIME = 1e6;
