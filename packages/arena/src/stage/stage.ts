// A map, built for collision.
import type { Vec3 } from '@hillock/core';
import { clamp } from '@hillock/core/internal';
import type { Hill } from '@hillock/koth-hill';
import {
  addBox,
  type BoxId,
  type BoxOptions,
  createLevel,
  createMesh,
  type Level,
  type MeshOptions,
  setBox,
} from '@hillock/physics';
import { meshesByParts, type StillMeshes } from '../map/caches';
import type { ArenaObstacle, ArenaPart, WholeMap } from '../map/map';
import { isMover } from '../map/read-parts';
import { thawed } from '../vectors';
import { CLEAR, OPAQUE } from './layers';
import { addMover, type Mover } from './movers';
import { measure, mergeParts } from './triangles';

/** Metres: beyond any map, and within what physics allows. */
const FAR = 1e6;
const FATAL_FALL = 20;

export interface Stage {
  readonly level: Level;
  readonly obstacles: ArenaObstacle[];
  readonly hill: { readonly id: BoxId; readonly center: Vec3; readonly size: Vec3 } | null;
  readonly movers: readonly Mover[];
  /** Whoever falls below this height dies. */
  readonly bottom: number;
}

export function buildStage(map: Pick<WholeMap, 'obstacles' | 'parts'>): Stage {
  const obstacles = map.obstacles.map(({ center, size, kind, role }) => ({
    center: thawed(center),
    size: thawed(size),
    kind,
    role,
  }));
  const { meshes, lowest } = indexParts(map.parts);
  const level = createLevel({ scenery: [...obstacles.flatMap(toScenery), ...meshes] });
  const platform = obstacles.find(({ role }) => role === 'hill');
  const hill = platform && { center: platform.center, size: platform.size };
  const undersides = obstacles.map(({ center, size }) => center[1] - size[1] / 2);
  return {
    level,
    obstacles,
    hill: hill
      ? { ...hill, id: addBox(level, { ...hill, kind: 'platform', layers: CLEAR }) }
      : null,
    movers: map.parts.filter(isMover).map((part) => addMover(level, part, part.motion)),
    bottom: Math.min(lowest, ...undersides) - FATAL_FALL,
  };
}

/** Gives the hill's platform the place and size of the hill. */
export function followHill({ level, hill: platform }: Stage, hill: Hill): void {
  if (!platform) return;
  let isChanged = false;
  for (let axis = 0; axis < 3; axis++) {
    // A loaded hill can be larger or further out than a box can.
    const center = clampToWorld(hill.center[axis]);
    const size = clamp(hill.size[axis], 1e-6, FAR);
    isChanged ||= center !== platform.center[axis] || size !== platform.size[axis];
    platform.center[axis] = center;
    platform.size[axis] = size;
  }
  if (isChanged) setBox(level, platform.id, { center: platform.center, size: platform.size });
}

export function clampToWorld(coordinate: number): number {
  return clamp(coordinate, -FAR, FAR);
}

function toScenery({ center, size, kind, role }: ArenaObstacle): BoxOptions[] {
  if (role === 'hill') return [];
  const box = { center, size, kind, layers: kind === 'solid' || role === 'floor' ? OPAQUE : CLEAR };
  if (role !== 'wall') return [box];
  // The barrier starts inside the wall, so that the two have no seam.
  const above: Vec3 = [center[0], center[1] + FAR / 2, center[2]];
  return [box, { center: above, size: [size[0], FAR, size[2]], layers: CLEAR }];
}

function indexParts(parts: readonly ArenaPart[]): StillMeshes {
  const known = meshesByParts.get(parts);
  if (known) return known;
  const meshes: MeshOptions[] = [];
  let lowest = Infinity;
  for (const kind of ['solid', 'platform'] as const) {
    const geometry = mergeParts(parts.filter((part) => part.kind === kind && !part.motion));
    if (geometry.indices.length === 0) continue;
    meshes.push({ mesh: createMesh(geometry), kind, layers: kind === 'solid' ? OPAQUE : CLEAR });
    lowest = Math.min(lowest, measure(geometry).min[1]);
  }
  meshesByParts.set(parts, { meshes, lowest });
  return { meshes, lowest };
}
