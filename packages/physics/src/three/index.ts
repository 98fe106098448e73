export { createPhysicsLines, disposePhysicsLines, updatePhysicsLines } from './lines';
export type { WorldGeometry } from '../geometry/merge';
export { readThreeGeometry, type ThreeGeometryOptions } from './geometry';
