import type { Vec3 } from '@hillock/core';
import { deepFreeze } from '@hillock/core/internal';
import type { ArenaMap, ArenaObstacle, ArenaRole } from './map';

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
