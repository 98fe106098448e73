import { Document } from '@gltf-transform/core';
import {
  addBox,
  addMesh,
  addProjectile,
  applyAcceleration,
  applyFriction,
  applyGravity,
  applyJump,
  boxesFromTiles,
  castBox,
  createBody,
  createLevel,
  createMesh,
  createProjectiles,
  createTerrain,
  createTuning,
  getLevelGeometry,
  moveBody,
  overlapBox,
  raycast,
  raycastBodies,
  separateBodies,
  setBox,
  stepBody,
  stepCharacter,
} from '@hillock/physics';
import { readGltfGeometry } from '@hillock/physics/gltf';
import { readThreeGeometry } from '@hillock/physics/three';
import { readTiledMap } from '@hillock/physics/tiled';
import { Group } from 'three';
import { mapOf } from './tiled-maps';

const box = { center: [0, 0, 0], size: [1, 1, 1] };

export default {
  createLevel: (extra) => createLevel(extra),
  addBox: (extra) => addBox(createLevel(), { ...box, ...extra }),
  addMesh: (extra) => addMesh(createLevel(), { mesh: createMesh({ positions: [] }), ...extra }),
  setBox(extra) {
    const level = createLevel();
    setBox(level, addBox(level, box), extra);
  },
  createMesh: (extra) => createMesh({ positions: [], ...extra }),
  createTerrain: (extra) => createTerrain({ heights: [0, 0, 0, 0], columns: 2, rows: 2, ...extra }),
  readThreeGeometry: (extra) => readThreeGeometry(new Group(), extra),
  readGltfGeometry: (extra) => readGltfGeometry(new Document(), extra),
  getLevelGeometry: (extra) => getLevelGeometry(createLevel(), extra),
  raycast: (extra) => raycast(createLevel(), [0, 0, 0], [1, 0, 0], 1, extra),
  castBox: (extra) => castBox(createLevel(), box, [1, 0, 0], 1, extra),
  overlapBox: (extra) => overlapBox(createLevel(), box, extra),
  separateBodies: (extra) => separateBodies(createLevel(), [], extra),
  createBody: (extra) => createBody(extra),
  createTuning: (extra) => createTuning(extra),
  stepCharacter: (extra) => stepCharacter(createLevel(), createBody(), {}, 1, extra),
  stepBody: (extra) => stepBody(createLevel(), createBody(), 1, extra),
  moveBody: (extra) => moveBody(createLevel(), createBody(), [1, 0, 0], extra),
  applyAcceleration: (extra) => applyAcceleration(createBody(), {}, 1, extra),
  applyFriction: (extra) => applyFriction(createBody(), {}, 1, extra),
  applyGravity: (extra) => applyGravity(createBody(), 1, extra),
  applyJump: (extra) => applyJump(createBody(), extra),
  createProjectiles: (extra) => createProjectiles(extra),
  addProjectile: (extra) =>
    addProjectile(createProjectiles(), { position: [0, 0, 0], velocity: [1, 0, 0], ...extra }),
  raycastBodies: (extra) => raycastBodies([], [0, 0, 0], [1, 0, 0], 1, extra),
  boxesFromTiles: (extra) => boxesFromTiles([], {}, extra),
  readTiledMap: (extra) => readTiledMap(mapOf([]), { layers: {}, ...extra }),
};
