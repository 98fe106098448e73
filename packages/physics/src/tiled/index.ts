export { readTiledMap, type TiledMap, type TiledMapOptions } from './read';
export type { TiledLayerRole } from './roles';
export type { TiledObject } from './objects';
export type { TiledProperties, TiledProperty } from './format/properties';
export { tiledLimits } from './format/budget';
