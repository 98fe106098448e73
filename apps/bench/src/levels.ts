// Other people's levels, from the `levels` folder of HILLOCK_DATA.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { NodeIO } from '@gltf-transform/core';
import { readGltfGeometry, type WorldGeometry } from '@hillock/physics/gltf';
import { readThreeGeometry } from '@hillock/physics/three';
import { OBJLoader } from 'three/addons/loaders/OBJLoader.js';

const folder = join(process.env.HILLOCK_DATA ?? '', 'levels');

/** Empty when there is no such folder. */
export const LEVEL_FILES: string[] = existsSync(folder)
  ? ['dungeon.obj', 'nav_test.obj', 'bridges.glb']
  : [];

/** The triangles of one of `LEVEL_FILES`, in the world. */
export async function readLevelGeometry(file: string): Promise<WorldGeometry> {
  const path = join(folder, file);
  return file.endsWith('.obj')
    ? readThreeGeometry(new OBJLoader().parse(readFileSync(path, 'utf8')))
    : readGltfGeometry(await new NodeIO().read(path));
}
