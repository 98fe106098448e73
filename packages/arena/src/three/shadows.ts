import { checkObject } from '@hillock/core/internal';
import type { DirectionalLight } from 'three';
import type { ArenaMap } from '../map/map';

/** Metres beyond the bounds, for walls and for what stands above the highest floor. */
const MARGIN = 6;

/** Moves a sun, without turning it, so that its shadows cover all of a map that is played on. */
export function fitArenaShadows(sun: DirectionalLight, map: ArenaMap): void {
  checkObject('fitArenaShadows', 'map', map);
  const { minX, maxX, minZ, maxZ } = map.bounds;
  // The map of an arena has only the places of its own mode.
  const { spawns, attackSpawns, defendSpawns, hills = [] } = map;
  const heights = [...spawns, ...hills, ...attackSpawns, ...defendSpawns].map(([, y]) => y);
  const [low, high] = [Math.min(...heights), Math.max(...heights)];
  const reach = Math.hypot(maxX - minX, high - low, maxZ - minZ) / 2 + MARGIN;

  const { position, target, shadow } = sun;
  position.sub(target.position).setLength(reach);
  target.position.set((minX + maxX) / 2, (low + high) / 2, (minZ + maxZ) / 2);
  position.add(target.position);
  // The target is seldom in the scene, which would do this.
  target.updateMatrixWorld();
  // A wider map has larger texels, which need more bias.
  shadow.normalBias = reach / 700;
  shadow.bias = -0.001;
  Object.assign(shadow.camera, { left: -reach, right: reach, top: reach, bottom: -reach });
  shadow.camera.far = 2 * reach;
  shadow.camera.updateProjectionMatrix();
}
