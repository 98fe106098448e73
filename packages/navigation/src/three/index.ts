export { createNavMeshLines, disposeNavMeshLines, updateNavMeshLines } from './lines';
