export const MAX_PLAYERS = 8;
export const MAX_ENEMIES = 64;
export const MAX_OBSTACLES = 1024;
export const MAX_POINTS = 32;
export const MAX_ITEMS = 64;
export const MAX_PROJECTILES = 1024;
export const MAX_EXTENT = 250;
export const MAX_PITCH = 1.2;
/** Tallies stop here, so that a save can always hold them. */
export const MAX_COUNT = 1e9;

/** `createArena` refuses what is past these. */
export const arenaLimits: {
  /** People and bots together. */
  readonly players: number;
  readonly enemies: number;
  readonly obstacles: number;
  /** In each of a map's lists of spawns, power-ups and sites. */
  readonly points: number;
  /** In the shop. */
  readonly items: number;
  /** In flight at once. A gun waits for room. */
  readonly projectiles: number;
  /** Metres from the origin that a map can reach, on each axis. */
  readonly extent: number;
  /** How far a player can look up or down, in radians. */
  readonly maxPitch: number;
} = /* @__PURE__ */ Object.freeze({
  players: MAX_PLAYERS,
  enemies: MAX_ENEMIES,
  obstacles: MAX_OBSTACLES,
  points: MAX_POINTS,
  items: MAX_ITEMS,
  projectiles: MAX_PROJECTILES,
  extent: MAX_EXTENT,
  maxPitch: MAX_PITCH,
});
