// The navigation mesh that bots walk: a map's own, or else one that is made from its boxes.
import { isFormatError, type ReadonlyVec3, type Vec3 } from '@hillock/core';
import { checkString } from '@hillock/core/internal';
import {
  createNavMeshFromBoxes,
  findNearestPoint,
  loadNavMesh,
  type NavBox,
  type NavMesh,
} from '@hillock/navigation';
import type { Tuning } from '@hillock/physics';
import { FN } from '../setup/groups';
import { recallRoutes } from './caches';
import type { ArenaObstacle, WholeMap } from './map';

/** Metres by which a wall is raised, for the unseen barrier above it. No jump comes near. */
const BARRIER = 100;

/** The routes of a map for someone of this tuning, or `null` if there is nowhere to stand. */
export function findRoutes(map: WholeMap, tuning: Tuning, isHillStill: boolean): NavMesh | null {
  if (map.routes !== null) return loadRoutes(map.routes);
  const boxes = map.obstacles
    .filter(({ role }) => role !== 'hill' || isHillStill)
    .flatMap((obstacle) => clipToBounds(obstacle, map.bounds));
  return recallRoutes(JSON.stringify([boxes, tuning]), () => {
    try {
      return createNavMeshFromBoxes(boxes, { tuning });
    } catch (error) {
      if (error instanceof RangeError) return null;
      throw error;
    }
  });
}

/** The mesh in a map's `routes`. It is shared, so nothing may be opened or closed on it. */
export function loadRoutes(routes: string): NavMesh {
  checkString(FN, 'map.routes', routes);
  return recallRoutes(routes, () => {
    try {
      return loadNavMesh(fromBase64(routes));
    } catch (error) {
      const cause = isFormatError(error) ? error.message : 'it is not base64';
      throw new RangeError(`${FN}: map.routes cannot be read: ${cause}`);
    }
  }) as NavMesh;
}

/** The point of the routes that is nearest to `point`, if one is within `range` metres. */
export function findGround(routes: NavMesh, point: ReadonlyVec3, range: number): Vec3 | null {
  return findNearestPoint<Vec3>(routes, point, undefined, range);
}

export function toBase64(bytes: Uint8Array): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
}

export function fromBase64(text: string): Uint8Array {
  const letters = atob(text);
  return new Uint8Array(letters.length).map((_, i) => letters.charCodeAt(i));
}

/** Every box counts as a solid, since no input drops a player through a platform. */
function clipToBounds({ center, size, role }: ArenaObstacle, bounds: WholeMap['bounds']): NavBox[] {
  const west = Math.max(center[0] - size[0] / 2, bounds.minX);
  const east = Math.min(center[0] + size[0] / 2, bounds.maxX);
  const north = Math.max(center[2] - size[2] / 2, bounds.minZ);
  const south = Math.min(center[2] + size[2] / 2, bounds.maxZ);
  if (east <= west || south <= north) return [];
  const raised = role === 'wall' ? BARRIER : 0;
  const middle: Vec3 = [(west + east) / 2, center[1] + raised / 2, (north + south) / 2];
  return [{ center: middle, size: [east - west, size[1] + raised, south - north] }];
}
