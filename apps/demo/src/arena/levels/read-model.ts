import { DoubleSide, LoadingManager, type Mesh, type Object3D } from 'three';
import { MeshoptDecoder } from 'three/addons/libs/meshopt_decoder.module.js';
import { DRACOLoader } from 'three/addons/loaders/DRACOLoader.js';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { MTLLoader } from 'three/addons/loaders/MTLLoader.js';
import { OBJLoader } from 'three/addons/loaders/OBJLoader.js';

/** Reads `main`, with those of `files` that it names. */
export async function readModel(main: File, files: readonly File[]): Promise<Object3D> {
  const urls = new Map<string, string>();
  for (const file of files) {
    const url = URL.createObjectURL(file);
    // Exporters differ in how much of a name they escape.
    for (const spell of [String, encodeURI, encodeURIComponent])
      urls.set(spell(file.name).toLowerCase(), url);
  }
  const missing: string[] = [];
  // A model may name any address. Only what came with it is read, so nothing is fetched.
  const manager = new LoadingManager().setURLModifier((url) => {
    if (/^(data|blob):/.test(url)) return url;
    const name = url.replace(/^.*[/\\]/, '').toLowerCase();
    const found = urls.get(name);
    if (!found) missing.push(name);
    return found ?? 'data:,';
  });
  const draco = new DRACOLoader();
  try {
    if (!/\.obj$/i.test(main.name)) {
      const loader = new GLTFLoader(manager)
        .setMeshoptDecoder(MeshoptDecoder)
        .setDRACOLoader(draco);
      return suitTheStage((await loader.parseAsync(await main.arrayBuffer(), '')).scene);
    }
    const loader = new OBJLoader(manager);
    const library = await files.find(({ name }) => /\.mtl$/i.test(name))?.text();
    if (library) loader.setMaterials(new MTLLoader(manager).parse(library, ''));
    return suitTheStage(loader.parse(await main.text()));
  } catch (error) {
    throw missing.length > 0
      ? new Error(`It needs ${missing.join(', ')}. Choose them together, or export a .glb.`)
      : error;
  } finally {
    draco.dispose();
    // An .obj's textures are still loading.
    setTimeout(() => urls.forEach((url) => void URL.revokeObjectURL(url)), 60_000);
  }
}

/** The stage has lights of its own and nothing to reflect, and every triangle blocks from both sides. */
function suitTheStage(model: Object3D): Object3D {
  model.traverse((part) => {
    if ('isLight' in part) part.visible = false;
    part.castShadow = part.receiveShadow = true;
    for (const material of [(part as Mesh).material ?? []].flat()) {
      material.side = DoubleSide;
      if ('metalness' in material) material.metalness = Math.min(Number(material.metalness), 0.3);
    }
  });
  return model;
}
