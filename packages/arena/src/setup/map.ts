import type { Vec3 } from '@hillock/core';
import { deepFreeze } from '@hillock/core/internal';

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
export const arenaColors: Readonly<Record<ArenaRole, Readonly<Vec3>>> = /* @__PURE__ */ deepFreeze({
  floor: [0.3, 0.3, 0.35],
  hill: [1, 0.84, 0],
  'high-platform': [0.2, 0.8, 0.2],
  'side-ramp': [0.2, 0.8, 0.2],
  wall: [1, 0.2, 0.2],
  cover: [0.5, 0.5, 0.5],
});

/** A walled yard of 14 obstacles. */
export const defaultArenaMap: ArenaMap = /* @__PURE__ */ buildDefaultMap();

function buildDefaultMap(): ArenaMap {
  const corners = (x: number, y: number, z: number): Vec3[] => [
    [-x, y, -z],
    [x, y, z],
    [x, y, -z],
    [-x, y, z],
  ];
  const pair = (x: number, y: number, z: number): Vec3[] => [
    [0 - x, y, 0 - z],
    [x, y, z],
  ];
  const row = (z: number): Vec3[] => [-1, 1, -3, 3, -5, 5, -7].map((x) => [x * 1.5, 0, z]);
  const boxes = (role: ArenaRole, kind: ArenaObstacle['kind'], size: Vec3, centers: Vec3[]) =>
    centers.map((center) => ({ center, size, kind, role }));
  const diagonal = 17 * Math.SQRT1_2;

  return deepFreeze<ArenaMap>({
    obstacles: [
      ...boxes('floor', 'platform', [60, 0.5, 60], [[0, -0.25, 0]]),
      ...boxes('hill', 'platform', [5, 0.5, 5], [[0, 0.5, 0]]),
      ...boxes('high-platform', 'platform', [6, 0.5, 4], pair(12, 3, 0)),
      ...boxes('side-ramp', 'platform', [4, 0.5, 3], pair(18, 1.5, 0)),
      ...boxes('wall', 'solid', [60, 4, 1], pair(0, 2, 20)),
      ...boxes('wall', 'solid', [1, 4, 40], pair(25, 2, 0)),
      ...boxes('cover', 'solid', [3, 3, 3], corners(8, 1.5, 8)),
    ],
    bounds: { minX: -24.5, maxX: 24.5, minZ: -19.5, maxZ: 19.5 },
    spawns: [...corners(diagonal, 0, diagonal), ...pair(0, 0, 17), ...pair(17, 0, 0)],
    powerUps: [
      [-20, 0.5, -15],
      [20, 0.5, -15],
      [-20, 0.5, 15],
      [20, 0.5, 15],
    ],
    enemySpawns: [...pair(0, 0, 8), ...pair(8, 0, 0)],
    attackSpawns: row(-17),
    defendSpawns: row(17),
    sites: pair(10, 0, 0).map(([x]) => ({ center: [x, 0, 10], radius: 4 })),
  });
}
