// Skinning with no bones in the scene. three.js spends most of a character's frame on visiting each
// bone as an object, so for crowds the matrices go from the pose straight into each skeleton.
import type { Bone, Matrix4, Skeleton, Vector3 } from 'three';
import { cachePer } from '../cache';
import type { Pose } from '../poses/pose';
import { composeJoints, matrixOf, packMatrix, unpackMatrix } from '../rig/compose';
import { createModelSpace, type ModelSpace } from '../rig/model-space';
import { openSpace } from '../rig/workspace';
import { listSkinnedMeshes, type ThreeRig } from './rig';

export interface Skinning {
  readonly rig: ThreeRig;
  readonly pose: Pose;
  /** Scratch, in which the joints' matrices are in the world, as three.js wants them. */
  readonly space: ModelSpace;
  /** The model's world matrix when the skins were last written. */
  readonly placement: Float64Array;
  /** The joints that a skin needs, parents first. */
  readonly joints: Int32Array;
  readonly skins: { skeleton: Skeleton; joints: Int32Array; inverses: Float64Array }[];
  /** Whether the bones' own `matrixWorld` are behind. Only bounds and picking read them. */
  areBonesStale: boolean;
}

/** Copies of a model share their inverse bind matrices, and so share these. */
const flatten = /* @__PURE__ */ cachePer((inverses: Matrix4[]) =>
  Float64Array.from(inverses.flatMap(({ elements }) => elements)),
);

const worldSpaceOf = /* @__PURE__ */ cachePer(createModelSpace);

/** Takes the bones out of the model, and the work of its skeletons over. */
export function takeOverSkinning(rig: ThreeRig, pose: Pose): Skinning {
  const meshes = listSkinnedMeshes(rig.objects);
  const skeletons = [...new Set(meshes.map(({ skeleton }) => skeleton))];
  const needed = new Set(rig.skins.flatMap(({ skinJoints }) => skinJoints));
  for (const joint of needed) needed.add(Math.max(rig.parents[joint], 0));
  needed.delete(0);
  const skinning: Skinning = {
    rig,
    pose,
    space: worldSpaceOf(openSpace('createThreeCharacter', rig, pose).rig),
    placement: new Float64Array(16),
    joints: Int32Array.from(needed).sort(),
    skins: skeletons.map((skeleton, i) => ({
      skeleton,
      joints: Int32Array.from(rig.skins[i].skinJoints),
      inverses: flatten(skeleton.boneInverses),
    })),
    areBonesStale: true,
  };

  for (const object of rig.objects) {
    if (!(object as Bone).isBone) continue;
    object.removeFromParent();
    object.matrixAutoUpdate = false;
  }
  for (const skeleton of skeletons) {
    // The renderer calls this before it draws, by when the model may have moved again.
    skeleton.update = () => {
      if (hasMoved(skinning)) writeSkins(skinning);
    };
  }
  for (const mesh of meshes) {
    const { applyBoneTransform } = mesh;
    mesh.applyBoneTransform = <Vector extends Vector3>(index: number, vector: Vector) => {
      refreshBones(skinning);
      return applyBoneTransform.call(mesh, index, vector) as Vector;
    };
  }
  return skinning;
}

/** Writes every skeleton's matrices, for the pose and the model's `matrixWorld`. */
export function writeSkins(skinning: Skinning): void {
  const { rig, space, placement, skins } = skinning;
  const { elements } = rig.objects[0].matrixWorld;
  for (let i = 0; i < 16; i++) placement[i] = elements[i];
  placeInWorld(skinning);
  for (let i = 0; i < skins.length; i++) {
    const { skeleton, joints, inverses } = skins[i];
    writePalette(space.matrices, joints, inverses, skeleton.boneMatrices as Float32Array);
    if (skeleton.boneTexture) skeleton.boneTexture.needsUpdate = true;
  }
  skinning.areBonesStale = true;
}

/** Each joint's matrix times its inverse bind matrix. */
function writePalette(
  matrices: Float64Array,
  joints: Int32Array,
  inverses: Float64Array,
  out: Float32Array,
): void {
  for (let entry = 0; entry < joints.length; entry++) {
    const from = matrixOf(joints[entry]);
    const xx = matrices[from];
    const xy = matrices[from + 1];
    const xz = matrices[from + 2];
    const yx = matrices[from + 3];
    const yy = matrices[from + 4];
    const yz = matrices[from + 5];
    const zx = matrices[from + 6];
    const zy = matrices[from + 7];
    const zz = matrices[from + 8];
    const tx = matrices[from + 9];
    const ty = matrices[from + 10];
    const tz = matrices[from + 11];
    for (let at = entry * 16; at < entry * 16 + 16; at += 4) {
      const x = inverses[at];
      const y = inverses[at + 1];
      const z = inverses[at + 2];
      const w = inverses[at + 3];
      out[at] = xx * x + yx * y + zx * z + tx * w;
      out[at + 1] = xy * x + yy * y + zy * z + ty * w;
      out[at + 2] = xz * x + yz * y + zz * z + tz * w;
      out[at + 3] = w;
    }
  }
}

function placeInWorld({ pose, space, placement, joints }: Skinning): void {
  packMatrix(space.matrices, 0, placement);
  composeJoints(pose, space.parents, joints, 0, space.matrices);
}

function hasMoved({ rig, placement }: Skinning): boolean {
  const { elements } = rig.objects[0].matrixWorld;
  for (let i = 0; i < 16; i++) if (placement[i] !== elements[i]) return true;
  return false;
}

function refreshBones(skinning: Skinning): void {
  const { rig, space, joints } = skinning;
  if (hasMoved(skinning)) writeSkins(skinning);
  if (!skinning.areBonesStale) return;
  placeInWorld(skinning);
  for (const joint of joints)
    unpackMatrix(space.matrices, joint, rig.objects[joint].matrixWorld.elements);
  skinning.areBonesStale = false;
}
