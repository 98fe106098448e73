// "Your own level": from the files that someone brings to a map. It all stays in the browser.
import { type ArenaMap, type ArenaMode, loadArenaMap } from '@hillock/arena';
import { type ArenaMarker, guessLevelUnits, type LevelUnits } from '@hillock/arena/maps';
import type { Geometry } from '@hillock/physics';
import { readThreeGeometry } from '@hillock/physics/three';
import { Group, type Object3D, Vector3 } from 'three';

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
  ready: { name: string; map: ArenaMap; model: Object3D } | null;
  isChosen: boolean;
  /** Progress, or what went wrong. */
  status: string;
} = { source: null, ready: null, isChosen: false, status: '' };

const MAX_MEGABYTES = 500;
let worker: Worker | undefined;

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
    ownLevel.source = {
      name,
      model,
      geometry,
      markers: listEmpties(model),
      units: guessLevelUnits(geometry),
    };
  } catch (error) {
    return refuse(name, error as Error);
  }
  return bakeLevel(ownLevel.source, mode);
}

export function bakeLevel(
  { name, model, geometry, markers, units }: Source,
  mode: ArenaMode,
): Promise<boolean> {
  worker?.terminate();
  const baker = new Worker(new URL('bake.worker.ts', import.meta.url), { type: 'module' });
  worker = baker;
  ownLevel.status = `Finding the ways through ${name}…`;
  baker.postMessage([geometry, { ...units, markers }]);
  return new Promise((resolve) => {
    baker.onerror = () =>
      resolve(refuse(name, new Error('The page could not start its baker. Reload it.')));
    baker.onmessage = ({ data }: MessageEvent<number | Uint8Array | Error>) => {
      if (typeof data === 'number') {
        ownLevel.status = `Finding the ways through ${name}: ${Math.round(data * 100)}%`;
        return;
      }
      baker.terminate();
      if (data instanceof Error) return resolve(refuse(name, data));
      const map = loadArenaMap(data);
      if (mode === 'defuse' && map.sites.length < 2) {
        return resolve(
          refuse(
            name,
            new Error('It has no room for two sites. Try King of the Hill, or a larger scale.'),
          ),
        );
      }
      Object.assign(ownLevel, {
        ready: { name, map, model: inMetres(model, units) },
        isChosen: true,
        status: `${name} is ready.`,
      });
      resolve(true);
    };
  });
}

function blameFile({ message }: Error): never {
  throw new Error(`It cannot be read: ${message.replace(/\.?$/, '.')} Try exporting it again.`);
}

function refuse(name: string, { message }: Error): false {
  ownLevel.status = `${name} cannot be played. ${message.replace(/^\w+: (.)/, (_, first) => first.toUpperCase())}`;
  return false;
}

function listEmpties(model: Object3D): ArenaMarker[] {
  return model
    .getObjectsByProperty('type', 'Object3D')
    .filter(({ children }) => children.length === 0)
    .map((empty) => ({
      name: empty.userData.name ?? empty.name,
      position: empty.getWorldPosition(new Vector3()).toArray(),
    }));
}

function inMetres(model: Object3D, { scale, up, origin }: LevelUnits): Object3D {
  const moved = new Group().add(model.clone());
  moved.position.set(-origin[0], -origin[1], -origin[2]);
  const turned = new Group().add(moved).rotateX(up === 'z' ? -Math.PI / 2 : 0);
  turned.scale.setScalar(scale);
  return turned;
}
