export { createPhysicsLines, disposePhysicsLines, updatePhysicsLines } from './lines';
