// Other people's levels, from the `levels` folder of HILLOCK_DATA. Use inside `describeWithData`.
import { readFileSync } from 'node:fs';
import { NodeIO } from '@gltf-transform/core';
import { ALL_EXTENSIONS } from '@gltf-transform/extensions';
import { dataPath } from './requirements';

export const LEVEL_FILES = ['dungeon.obj', 'nav_test.obj', 'bridges.glb'];

/** The triangles of one of `LEVEL_FILES` in world space, read with none of our own packages. */
export async function readLevelGeometry(file) {
  const path = dataPath('levels', file);
  const { positions, indices } = file.endsWith('.obj') ? readObj(path) : await readGlb(path);
  return { positions: Float32Array.from(positions), indices: Uint32Array.from(indices) };
}

/** The glTF document of a level. */
export function readLevelDocument(path = dataPath('levels', 'bridges.glb')) {
  return new NodeIO().registerExtensions(ALL_EXTENSIONS).read(path);
}

function readObj(path) {
  const [positions, indices] = [[], []];
  for (const line of readFileSync(path, 'utf8').split('\n')) {
    const [word, ...parts] = line.trim().split(/\s+/);
    if (word === 'v') positions.push(...parts.slice(0, 3).map(Number));
    if (word !== 'f') continue;
    const face = parts.map((part) => Number.parseInt(part, 10) - 1);
    for (let i = 2; i < face.length; i++) indices.push(face[0], face[i - 1], face[i]);
  }
  return { positions, indices };
}

async function readGlb(path) {
  const [positions, indices] = [[], []];
  for (const node of (await readLevelDocument(path)).getRoot().listNodes()) {
    const m = node.getWorldMatrix();
    for (const primitive of node.getMesh()?.listPrimitives() ?? []) {
      const vertices = primitive.getAttribute('POSITION');
      for (const index of primitive.getIndices().getArray()) {
        indices.push(positions.length / 3 + index);
      }
      for (let i = 0; i < vertices.getCount(); i++) {
        const [x, y, z] = vertices.getElement(i, []);
        for (let row = 0; row < 3; row++) {
          positions.push(m[row] * x + m[row + 4] * y + m[row + 8] * z + m[row + 12]);
        }
      }
    }
  }
  return { positions, indices };
}
