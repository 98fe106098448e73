// Skinning with no bones in the scene. three.js spends most of a character's frame on visiting each
// bone as an object, so for crowds the matrices go from the pose straight into each skeleton.
import { mat4 } from 'gl-matrix';
import type { Skeleton, Vector3 } from 'three';
import type { Pose } from '../poses/pose';
import { composeJoint, createMatrix, type Matrix } from '../rig/compose';
import { isBone, listSkinnedMeshes, type ThreeRig } from './rig';

export interface Skinning {
  readonly rig: ThreeRig;
  readonly pose: Pose;
  /** The joints that a skin needs, depth first, and how far below the model each joint is. */
  readonly joints: Int32Array;
  readonly depths: Int32Array;
  /** The world matrix of the latest joint at each depth. The first is the model's, as last seen. */
  readonly stack: Matrix[];
  readonly skeletons: Skeleton[];
  /** Those of all the skeletons, in the order of their joints. */
  readonly entries: PaletteEntry[];
  /** Whether the bones' own `matrixWorld` are behind. Only bounds and picking read them. */
  areBonesStale: boolean;
}

interface PaletteEntry {
  readonly joint: number;
  readonly inverseBind: Matrix;
  readonly skeleton: Skeleton;
  /** Where it goes in the skeleton's `boneMatrices`. */
  readonly offset: number;
}

/** Takes the bones out of the model, and the work of its skeletons over. */
export function takeOverSkinning(rig: ThreeRig, pose: Pose): Skinning {
  const { objects } = rig;
  const skinning = createSkinning(rig, pose);
  for (const bone of objects.filter(isBone)) {
    bone.removeFromParent();
    bone.matrixAutoUpdate = false;
  }
  for (const skeleton of skinning.skeletons) {
    // The renderer calls this before it draws, by when the model may have moved again.
    skeleton.update = () => followModel(skinning);
  }
  for (const mesh of listSkinnedMeshes(objects)) {
    const { applyBoneTransform } = mesh;
    mesh.applyBoneTransform = <Vector extends Vector3>(index: number, vector: Vector) => {
      refreshBones(skinning);
      return applyBoneTransform.call(mesh, index, vector) as Vector;
    };
  }
  return skinning;
}

function createSkinning(rig: ThreeRig, pose: Pose): Skinning {
  const { objects, parents, skins } = rig;
  const skeletons = [...new Set(listSkinnedMeshes(objects).map(({ skeleton }) => skeleton))];
  const entries = skeletons.flatMap((skeleton, i) =>
    skins[i].skinJoints.map((joint, index) => ({
      joint,
      inverseBind: skeleton.boneInverses[index].elements,
      skeleton,
      offset: index * 16,
    })),
  );
  const needed = new Set(entries.map(({ joint }) => joint));
  for (const joint of needed) needed.add(Math.max(parents[joint], 0));
  needed.delete(0);
  const depths = new Int32Array(parents.length);
  for (let joint = 1; joint < depths.length; joint++) depths[joint] = depths[parents[joint]] + 1;
  return {
    rig,
    pose,
    joints: Int32Array.from(needed).sort(),
    depths,
    stack: Array.from({ length: Math.max(...depths) + 1 }, createMatrix),
    skeletons,
    entries: entries.sort((a, b) => a.joint - b.joint),
    areBonesStale: true,
  };
}

/** Writes every skeleton's matrices, for the pose and the model's `matrixWorld`. */
export function writeSkins(skinning: Skinning): void {
  const { rig, pose, joints, depths, stack, skeletons, entries } = skinning;
  mat4.copy(stack[0], rig.objects[0].matrixWorld.elements);
  for (let i = 0, placed = 0; i < entries.length; i++) {
    const entry = entries[i];
    for (; placed < joints.length && joints[placed] <= entry.joint; placed++) {
      const depth = depths[joints[placed]];
      composeJoint(stack[depth], stack[depth - 1], pose, joints[placed]);
    }
    writeEntry(entry, stack[depths[entry.joint]]);
  }
  for (let i = 0; i < skeletons.length; i++) {
    const { boneTexture } = skeletons[i];
    if (boneTexture) boneTexture.needsUpdate = true;
  }
  skinning.areBonesStale = true;
}

/** A joint's world matrix times its inverse bind matrix. */
function writeEntry({ inverseBind, skeleton, offset }: PaletteEntry, world: Matrix): void {
  const palette = skeleton.boneMatrices as Float32Array;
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
  for (let from = 0, at = offset; from < 16; from += 4, at += 4) {
    const x = inverseBind[from];
    const y = inverseBind[from + 1];
    const z = inverseBind[from + 2];
    const w = inverseBind[from + 3];
    palette[at] = xx * x + yx * y + zx * z + tx * w;
    palette[at + 1] = xy * x + yy * y + zy * z + ty * w;
    palette[at + 2] = xz * x + yz * y + zz * z + tz * w;
    palette[at + 3] = w;
  }
}

function followModel(skinning: Skinning): void {
  const { rig, stack } = skinning;
  if (!mat4.exactEquals(stack[0], rig.objects[0].matrixWorld.elements)) writeSkins(skinning);
}

function refreshBones(skinning: Skinning): void {
  followModel(skinning);
  if (!skinning.areBonesStale) return;
  const { rig, pose, joints } = skinning;
  const worldOf = (joint: number): Matrix => rig.objects[joint].matrixWorld.elements;
  for (const joint of joints)
    composeJoint(worldOf(joint), worldOf(rig.parents[joint]), pose, joint);
  skinning.areBonesStale = false;
}
