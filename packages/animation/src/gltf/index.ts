export type { Rig, RigMorph, RigSkin } from '../rig/rig';
export { type GltfRig, type GltfSkin, readGltf } from './read';
