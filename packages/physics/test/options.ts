import {
  addProjectile,
  applyAcceleration,
  applyFriction,
  applyGravity,
  applyJump,
  boxesFromTiles,
  createBody,
  createLevel,
  createProjectiles,
  createTuning,
  moveBody,
  raycastBodies,
  stepBody,
  stepCharacter,
} from '@hillock/physics';
import { readTiledMap } from '@hillock/physics/tiled';
import { mapOf } from './tiled-maps';

export default {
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
