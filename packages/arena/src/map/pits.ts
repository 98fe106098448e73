import type { HillBox } from '@hillock/koth-hill';
import type { WholeMap } from './map';

type Rectangle = WholeMap['bounds'];

/** A body stands on a ledge with its middle this many metres past it, so a crack is no pit. */
const OVERHANG = 0.5;

/** The parts of a map's bounds with no box below `height`, as boxes at that height. */
export function listPits({ obstacles, bounds }: WholeMap, height: number): HillBox[] {
  let pits = [bounds];
  for (const { center, size, role } of obstacles) {
    if (role === 'hill' || center[1] - size[1] / 2 > height) continue;
    const [x, z] = [size[0] / 2 + OVERHANG, size[2] / 2 + OVERHANG];
    const ground = {
      minX: center[0] - x,
      maxX: center[0] + x,
      minZ: center[2] - z,
      maxZ: center[2] + z,
    };
    pits = pits.flatMap((pit) => subtract(pit, ground));
  }
  return pits.map(({ minX, maxX, minZ, maxZ }) => ({
    center: [(minX + maxX) / 2, height, (minZ + maxZ) / 2],
    size: [maxX - minX, 1, maxZ - minZ],
  }));
}

function subtract(whole: Rectangle, cut: Rectangle): Rectangle[] {
  const minX = Math.max(whole.minX, cut.minX);
  const maxX = Math.min(whole.maxX, cut.maxX);
  if (minX >= maxX || cut.minZ >= whole.maxZ || cut.maxZ <= whole.minZ) return [whole];
  return [
    { ...whole, maxX: minX },
    { ...whole, minX: maxX },
    { minX, maxX, minZ: whole.minZ, maxZ: cut.minZ },
    { minX, maxX, minZ: cut.maxZ, maxZ: whole.maxZ },
  ].filter((rest) => rest.minX < rest.maxX && rest.minZ < rest.maxZ);
}
