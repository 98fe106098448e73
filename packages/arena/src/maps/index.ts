export { arenaMaps } from './built-in/maps';
export { type ArenaMapOptions, buildArenaMap } from './build';
export type { ArenaMarker } from './markers';
export type { ArenaPartOptions } from '../map/read-parts';
export { guessLevelUnits, type LevelUnits } from './units';
export { type ArenaMapName, listArenaModes, nameArenaMode, parseArenaMode } from './modes';
