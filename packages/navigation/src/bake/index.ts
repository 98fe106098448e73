export { type BakeOptions, bakeNavMesh } from './bake';
export type { NavGeometry } from './geometry';
