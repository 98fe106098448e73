export type { WorldGeometry } from '../geometry/merge';
export { type GltfGeometryOptions, readGltfGeometry } from './geometry';
