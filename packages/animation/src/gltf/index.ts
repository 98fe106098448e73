export type { Rig, RigMorph } from '../rig';
export { type GltfRig, type GltfSkin, readGltf } from './read';
