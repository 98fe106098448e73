export const MAX_PLAYERS = 8;
export const MAX_ENEMIES = 64;
export const MAX_OBSTACLES = 1024;
export const MAX_POINTS = 32;
export const MAX_ITEMS = 64;
export const MAX_PROJECTILES = 1024;
export const MAX_PARTS = 1024;
export const MAX_MOVERS = 32;
export const MAX_TRIANGLES = 2_000_000;
/** Farther out, the seams between 32-bit triangles are wide enough to catch a body. */
export const MAX_EXTENT = 4000;
export const MAX_SECONDS = 3600;
export const MAX_PITCH = 1.2;
/** Tallies stop here, so that a save can always hold them. */
export const MAX_COUNT = 1e9;

/** `createArena` refuses what is past these. */
export const arenaLimits: {
  /** People and bots together. */
  readonly players: number;
  readonly enemies: number;
  readonly obstacles: number;
  readonly parts: number;
  /** Parts that move and can be stood on. */
  readonly movers: number;
  /** In all of a map's parts. */
  readonly triangles: number;
  /** In each of a map's lists of spawns, hills, power-ups and sites. */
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
  parts: MAX_PARTS,
  movers: MAX_MOVERS,
  triangles: MAX_TRIANGLES,
  points: MAX_POINTS,
  items: MAX_ITEMS,
  projectiles: MAX_PROJECTILES,
  extent: MAX_EXTENT,
  maxPitch: MAX_PITCH,
});
