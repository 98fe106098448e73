// Skinning with no bones in the scene. three.js spends most of a character's frame on visiting each
// bone as an object, so for crowds the matrices go from the pose straight into each skeleton.
import { mat4 } from 'gl-matrix';
import type { Bone, Object3D, Skeleton, Vector3 } from 'three';
import type { Pose } from '../poses/pose';
import { composeJoint, createMatrix, type Matrix } from '../rig/compose';
import { listSkinnedMeshes, type ThreeRig } from './rig';

export interface Skinning {
  readonly model: Object3D;
  readonly parents: readonly number[];
  readonly pose: Pose;
  /** The joints that a skin needs, parents first. */
  readonly joints: number[];
  /** Each joint's world matrix. They are the objects' own, from which three.js takes bounds and picking. */
  readonly worlds: Matrix[];
  readonly skins: { skeleton: Skeleton; joints: number[]; inverses: Matrix[] }[];
}

/** Takes the bones out of the model, and the work of its skeletons over. */
export function takeOverSkinning(rig: ThreeRig, pose: Pose): Skinning {
  const { objects, parents } = rig;
  const skeletons = [...new Set(listSkinnedMeshes(objects).map(({ skeleton }) => skeleton))];
  const needed = new Set(rig.skins.flatMap(({ skinJoints }) => skinJoints));
  for (const joint of needed) needed.add(Math.max(parents[joint], 0));
  needed.delete(0);
  const skinning: Skinning = {
    model: objects[0],
    parents,
    pose,
    joints: [...needed].sort((a, b) => a - b),
    // That of the model is a copy, which shows when the model has moved.
    worlds: objects.map((object, joint) =>
      joint === 0 ? createMatrix() : object.matrixWorld.elements,
    ),
    skins: skeletons.map((skeleton, i) => ({
      skeleton,
      joints: rig.skins[i].skinJoints,
      inverses: skeleton.boneInverses.map(({ elements }) => elements),
    })),
  };

  for (const object of objects) {
    if (!(object as Bone).isBone) continue;
    object.removeFromParent();
    object.matrixAutoUpdate = false;
  }
  for (const skeleton of skeletons) {
    // The renderer calls this before it draws, by when the model may have moved again.
    skeleton.update = () => followModel(skinning);
  }
  for (const mesh of listSkinnedMeshes(objects)) {
    const { applyBoneTransform } = mesh;
    mesh.applyBoneTransform = <Vector extends Vector3>(index: number, vector: Vector) => {
      followModel(skinning);
      return applyBoneTransform.call(mesh, index, vector) as Vector;
    };
  }
  return skinning;
}

/** Writes every skeleton's matrices, for the pose and the model's `matrixWorld`. */
export function writeSkins({ model, parents, pose, joints, worlds, skins }: Skinning): void {
  mat4.copy(worlds[0], model.matrixWorld.elements);
  for (let i = 0; i < joints.length; i++) {
    composeJoint(worlds[joints[i]], worlds[parents[joints[i]]], pose, joints[i]);
  }
  for (let i = 0; i < skins.length; i++) {
    const { skeleton, joints, inverses } = skins[i];
    const palette = skeleton.boneMatrices as Float32Array;
    for (let entry = 0; entry < joints.length; entry++)
      writeEntry(palette, entry, worlds[joints[entry]], inverses[entry]);
    if (skeleton.boneTexture) skeleton.boneTexture.needsUpdate = true;
  }
}

function followModel(skinning: Skinning): void {
  if (!mat4.exactEquals(skinning.worlds[0], skinning.model.matrixWorld.elements))
    writeSkins(skinning);
}

/** A joint's world matrix times its inverse bind matrix. */
function writeEntry(palette: Float32Array, entry: number, world: Matrix, inverse: Matrix): void {
  const xx = world[0];
  const xy = world[1];
  const xz = world[2];
  const yx = world[4];
  const yy = world[5];
  const yz = world[6];
  const zx = world[8];
  const zy = world[9];
  const zz = world[10];
  const tx = world[12];
  const ty = world[13];
  const tz = world[14];
  for (let from = 0, at = entry * 16; from < 16; from += 4, at += 4) {
    const x = inverse[from];
    const y = inverse[from + 1];
    const z = inverse[from + 2];
    const w = inverse[from + 3];
    palette[at] = xx * x + yx * y + zx * z + tx * w;
    palette[at + 1] = xy * x + yy * y + zy * z + ty * w;
    palette[at + 2] = xz * x + yz * y + zz * z + tz * w;
    palette[at + 3] = w;
  }
}
