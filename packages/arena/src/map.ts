import type { Vec3 } from '@hillock/core';

/** What an obstacle is for. `floor`, `hill` and `wall` have rules; the rest are names to draw by. */
export type ArenaRole = 'floor' | 'hill' | 'high-platform' | 'side-ramp' | 'wall' | 'cover';

/** One box of a map. */
export interface ArenaObstacle {
  readonly center: Readonly<Vec3>;
  readonly size: Readonly<Vec3>;
  readonly kind: 'solid' | 'platform';
  readonly role: ArenaRole;
}

/** A place where the bomb can be planted. */
export interface ArenaSite {
  readonly center: Readonly<Vec3>;
  readonly radius: number;
}

/** A level, as plain data. Spawns are where the feet go. */
export interface ArenaMap {
  readonly obstacles: readonly ArenaObstacle[];
  /** The ground inside the walls. The hill lands within it and bots keep to it. */
  readonly bounds: {
    readonly minX: number;
    readonly maxX: number;
    readonly minZ: number;
    readonly maxZ: number;
  };
  /** For hill mode, in seat order. */
  readonly spawns: readonly Readonly<Vec3>[];
  /** The centres of the power-up spots. */
  readonly powerUps: readonly Readonly<Vec3>[];
  readonly enemySpawns: readonly Readonly<Vec3>[];
  /** For Defuse. */
  readonly attackSpawns: readonly Readonly<Vec3>[];
  readonly defendSpawns: readonly Readonly<Vec3>[];
  readonly sites: readonly ArenaSite[];
}

/** The colour of each role, as red, green and blue from 0 to 1. */
export const arenaColors: Readonly<Record<ArenaRole, Readonly<Vec3>>> = {
  floor: [0.3, 0.3, 0.35],
  hill: [1, 0.84, 0],
  'high-platform': [0.2, 0.8, 0.2],
  'side-ramp': [0.2, 0.8, 0.2],
  wall: [1, 0.2, 0.2],
  cover: [0.5, 0.5, 0.5],
};
