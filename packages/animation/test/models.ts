import { NodeIO } from '@gltf-transform/core';
import { readGltf } from '@hillock/animation/gltf';
import { dataPath } from '@hillock/test-kit/requirements';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';

const io = new NodeIO();

export const readRig = async (name) => readGltf(await io.read(dataPath('gltf', `${name}.glb`)));

/** A model as three.js loads it. Textures are dropped, since Node cannot decode them. */
export async function loadModel(name) {
  const document = await io.read(dataPath('gltf', `${name}.glb`));
  for (const texture of document.getRoot().listTextures()) texture.dispose();
  return new GLTFLoader().parseAsync(Uint8Array.from(await io.writeBinary(document)).buffer, '');
}

export const named = (clips, name) => clips.find((clip) => clip.name === name);
