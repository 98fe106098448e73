// How an animator's pose gets onto the objects of a model.
import type { Mesh, Object3D } from 'three';
import type { Animator } from '../animator/animator';
import { listClips } from '../animator/machine';
import type { Pose } from '../poses/pose';
import { descend } from '../rig/model-space';
import { modelJointOf } from '../rig/rig';
import { type Bones, takeOverBones, writeBones } from './bones';
import { isBone, type ThreeRig, takeChange, writeChanges } from './rig';
import { type Skinning, takeOverSkinning, writeSkins } from './skinning';

export interface Binding {
  readonly rig: ThreeRig;
  readonly animator: Animator;
  readonly bones: Bones;
  /** Its other objects, and its morph weights, are the user's to set until the pose changes them. */
  readonly others: number[];
  readonly lastPose: Pose;
  readonly lastMorphWeights: Float32Array;
  /** With `bones: false`: the skinning, and the bones that stay because they hold something. */
  readonly skinning: Skinning | null;
  readonly sockets: number[];
}

export function bindModel(rig: ThreeRig, animator: Animator, hasBones: boolean): Binding {
  const { objects } = rig;
  const clips = listClips(animator.internal.layers.map(({ machine }) => machine));
  const driven = new Set(clips.flatMap(({ channels }) => channels.map(({ joint }) => joint)));
  const joints = [...objects.keys()].slice(modelJointOf(rig) + 1);
  // With no bones, what hangs on one leaves the model too.
  const shown = joints.filter((joint) => hasBones || findBone(rig, joint) < 0);
  const isSkeletal = (joint: number): boolean =>
    joint > 0 &&
    (isBone(objects[joint]) || (isEndOfChain(objects[joint]) && findBone(rig, joint) >= 0));
  const skeletal = shown.filter(isSkeletal);
  const lastPose = rig.restPose.slice();
  const binding: Binding = {
    rig,
    animator,
    bones: takeOverBones({ joints: skeletal, objects, driven, pose: animator.pose, lastPose }),
    others: shown.filter((joint) => !isSkeletal(joint)),
    lastPose,
    lastMorphWeights: rig.restMorphWeights.slice(),
    skinning: hasBones ? null : takeOverSkinning(rig, animator.pose),
    sockets: [],
  };
  for (const joint of hasBones ? [] : joints) {
    if (!isBone(objects[joint]) && !isEndOfChain(objects[joint])) keepJoint(binding, joint);
    // A thing may be put in a hand with three.js's own `add` too.
    objects[joint].addEventListener('childadded', () => {
      keepJoint(binding, joint);
      showPose(binding);
    });
  }
  showPose(binding);
  return binding;
}

/** With `bones: false`, puts a joint back: the bone that it hangs on goes straight under the model. */
export function keepJoint({ rig, skinning, sockets, others }: Binding, joint: number): void {
  const socket = findBone(rig, joint);
  if (!skinning || socket < 0) return;
  for (let between = joint; between !== socket; between = rig.parents[between]) {
    if (!others.includes(between)) others.push(between);
  }
  if (sockets.includes(socket)) return;
  rig.objects[0].add(rig.objects[socket]);
  sockets.push(socket);
}

export function showPose(binding: Binding): void {
  const { rig, animator, bones, others, lastPose, skinning, sockets } = binding;
  const { objects } = rig;
  const { pose } = animator;
  writeBones(bones);
  for (let i = 0; i < others.length; i++)
    writeChanges(pose, others[i], objects[others[i]], lastPose);
  showMorphWeights(binding);
  if (!skinning) return;

  for (let i = 0; i < sockets.length; i++) {
    const socket = objects[sockets[i]];
    descend(socket.matrix.identity().elements, rig, pose, 0, sockets[i]);
    socket.matrixWorldNeedsUpdate = true;
  }
  objects[0].updateWorldMatrix(true, false);
  writeSkins(skinning);
}

function showMorphWeights({ rig, animator: { morphWeights }, lastMorphWeights }: Binding): void {
  for (let i = 0; i < rig.morphs.length; i++) {
    const { joint, offset, count } = rig.morphs[i];
    const influences = (rig.objects[joint] as Mesh).morphTargetInfluences as number[];
    for (let at = offset; at < offset + count; at++) {
      if (takeChange(morphWeights, lastMorphWeights, at, 1))
        influences[at - offset] = morphWeights[at];
    }
  }
}

/** The joint itself if it is a bone, or else its nearest ancestor that is, or −1. */
function findBone({ objects, parents }: ThreeRig, joint: number): number {
  let bone = joint;
  while (bone >= 0 && !isBone(objects[bone])) bone = parents[bone];
  return bone;
}

/** Exporters end each finger and toe with empty nodes. */
function isEndOfChain({ type, children, userData }: Object3D): boolean {
  return type === 'Object3D' && userData.name !== undefined && children.every(isEndOfChain);
}
