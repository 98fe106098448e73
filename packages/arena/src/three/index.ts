export { type ArenaLevel, type ArenaLevelOptions, createArenaLevel } from './level';
export { createArenaWireframe } from './wireframe';
export { type ArenaShots, createArenaShots } from './shots';
export { fitArenaShadows } from './shadows';
export { placeLevelModel, readLevelMarkers } from './model';
