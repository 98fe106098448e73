// "Your own level": from the files that someone brings to a map. It all stays in the browser.
import { type ArenaMap, type ArenaMode, loadArenaMap } from '@hillock/arena';
import { type ArenaMarker, guessLevelUnits, type LevelUnits } from '@hillock/arena/maps';
import { placeLevelModel, readLevelMarkers } from '@hillock/arena/three';
import type { Geometry } from '@hillock/physics';
import { readThreeGeometry } from '@hillock/physics/three';
import type { Object3D } from 'three';

interface Source {
  readonly name: string;
  readonly model: Object3D;
  readonly geometry: Geometry;
  readonly markers: ArenaMarker[];
  units: LevelUnits;
}

export const ownLevel: {
  /** The latest model that could be read, whether or not it could be played. */
  source: Source | null;
  /** The latest that can be played. */
  ready: { map: ArenaMap; model: Object3D } | null;
  isChosen: boolean;
  /** Progress, or what went wrong. */
  status: string;
  baker?: Worker;
} = { source: null, ready: null, isChosen: false, status: '' };

const MAX_MEGABYTES = 500;
const NO_SITES = 'It has no room for two sites. Try King of the Hill, or a larger scale.';

/** Resolves to whether it can be played. If not, `status` says why, and the chosen map stays. */
export async function openLevel(files: readonly File[], mode: ArenaMode): Promise<boolean> {
  const main = files.find(({ name }) => /\.(glb|gltf|obj)$/i.test(name));
  const { name } = main ?? files[0];
  try {
    if (!main)
      throw new Error('A level is a .glb, .gltf or .obj file. Blender exports each of them.');
    if (main.size > MAX_MEGABYTES * 1e6)
      throw new Error(`It is over ${MAX_MEGABYTES} MB. Export a part of it.`);
    ownLevel.status = `Reading ${name}…`;
    const model = await (await import('./read-model')).readModel(main, files).catch(blameFile);
    const geometry = readThreeGeometry(model);
    if (geometry.indices.length === 0)
      throw new Error('It has no triangles. Export its meshes, with their faces.');
    const markers = readLevelMarkers(model);
    ownLevel.source = { name, model, geometry, markers, units: guessLevelUnits(geometry) };
  } catch (error) {
    return refuse(name, (error as Error).message);
  }
  return bakeLevel(ownLevel.source, mode);
}

export function bakeLevel(source: Source, mode: ArenaMode): Promise<boolean> {
  const { name, model, geometry, markers, units } = source;
  ownLevel.baker?.terminate();
  const baker = new Worker(new URL('bake.worker.ts', import.meta.url), { type: 'module' });
  ownLevel.baker = baker;
  ownLevel.status = `Finding the ways through ${name}…`;
  baker.postMessage([geometry, { ...units, markers }]);
  return new Promise((resolve) => {
    baker.onerror = () => resolve(refuse(name, 'The page could not start its baker. Reload it.'));
    baker.onmessage = ({ data }: MessageEvent<number | Uint8Array | Error>) => {
      if (typeof data === 'number') {
        ownLevel.status = `Finding the ways through ${name}: ${Math.round(data * 100)}%`;
        return;
      }
      baker.terminate();
      if (data instanceof Error) return resolve(refuse(name, data.message));
      const map = loadArenaMap(data);
      if (mode === 'defuse' && map.sites.length < 2) return resolve(refuse(name, NO_SITES));
      ownLevel.ready = { map, model: placeLevelModel(model, units) };
      ownLevel.isChosen = true;
      ownLevel.status = `${name} is ready.`;
      resolve(true);
    };
  });
}

function blameFile({ message }: Error): never {
  throw new Error(`It cannot be read: ${message.replace(/\.?$/, '.')} Try exporting it again.`);
}

function refuse(name: string, message: string): false {
  // A package's message starts with the name of a function, which means nothing to a player.
  const sentence = message.replace(/^\w+: (.)/, (_, first) => first.toUpperCase());
  ownLevel.status = `${name} cannot be played. ${sentence}`;
  return false;
}
