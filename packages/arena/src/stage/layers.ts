// Collision layers. Bodies meet all of them, and shots only those of their mask.

/** Solids and the floor. */
export const OPAQUE = 1;
/** Platforms and the barriers above the walls. */
export const CLEAR = 2;
export const ENEMY_LAYER = 4;
/** The layer of team 0. Those of the other teams follow it. */
export const TEAM_LAYER = 8;
/** Those of all eight teams. */
export const EVERY_TEAM = TEAM_LAYER * 0b1111_1111;
