// Between a level that three.js has loaded and the map that is built from it.
import { checkSlips } from '@hillock/core/internal';
import { Group, type Object3D, Vector3 } from 'three';
import type { ArenaMarker } from '../maps/markers';
import { type LevelUnits, readUnits } from '../maps/units';

/** A model's empties, as the `markers` of `buildArenaMap`. */
export function readLevelMarkers(model: Object3D): ArenaMarker[] {
  return model
    .getObjectsByProperty('type', 'Object3D')
    .filter(({ children }) => children.length === 0)
    .map((empty) => ({
      // GLTFLoader strips the dot from `hill.002`, and keeps the file's own name here.
      name: empty.userData.name ?? empty.name,
      position: empty.getWorldPosition(new Vector3()).toArray(),
    }));
}

/** A clone of a model that lies exactly over the map that was built from it with these units. */
export function placeLevelModel(model: Object3D, units: Partial<LevelUnits>): Group {
  checkSlips('placeLevelModel', 'units', units, { scale: 0, up: 0, origin: 0 });
  const { scale, up, origin } = readUnits('placeLevelModel', units);
  const moved = new Group().add(model.clone());
  moved.position.set(-origin[0], -origin[1], -origin[2]);
  const turned = new Group().add(moved).rotateX(up === 'z' ? -Math.PI / 2 : 0);
  turned.scale.setScalar(scale);
  return turned;
}
