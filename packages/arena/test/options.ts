import { createArena, createArenaGame, defaultArenaMap, saveArenaMap } from '@hillock/arena';
import { buildArenaMap } from '@hillock/arena/maps';
import { createArenaLevel, placeLevelModel } from '@hillock/arena/three';
import { Group } from 'three';
import { geometryOf, slab } from './levels';

export default {
  createArena: (extra) => createArena({ players: 1, ...extra }),
  createArenaGame: (extra) => createArenaGame(extra),
  createArenaLevel: (extra) => createArenaLevel(defaultArenaMap, extra),
  placeLevelModel: (extra) => placeLevelModel(new Group(), extra),
  saveArenaMap: (extra) => saveArenaMap({ ...defaultArenaMap, ...extra }),
  buildArenaMap: (extra) => buildArenaMap(geometryOf([slab(0, 0, 0, 9, 9)]), extra),
};
