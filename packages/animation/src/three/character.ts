import {
  checkBoolean,
  checkDt,
  checkKeys,
  checkList,
  checkObject,
  type Keys,
  reject,
} from '@hillock/core/internal';
import { mat4 } from 'gl-matrix';
import type { AnimationClip, Bone, Mesh, Object3D } from 'three';
import { type Animator, buildAnimator, stepAnimator } from '../animator/animator';
import { listClips } from '../animator/compile';
import type {
  AnimatorLayerOptions,
  AnimatorMachine,
  AnimatorOptions,
} from '../animator/description';
import type { Clip } from '../clips/clip';
import type { Pose } from '../poses/pose';
import { descend, placeJoint } from '../rig/model-space';
import { findJoint, type Joint } from '../rig/rig';
import { type Bones, driveBones, writeBones } from './bones';
import { listSkinnedMeshes, readThreeRig, type ThreeRig, takeChange, writeChanges } from './rig';
import { type Skinning, takeOverSkinning, writeSkins } from './skinning';
import { createResolver, resolveStates, type ThreeCharacterState } from './states';

/** What `createThreeCharacter` takes: an animator's options, with clips by name. */
export interface ThreeCharacterOptions
  extends Partial<AnimatorMachine<ThreeCharacterState>>,
    Pick<AnimatorOptions, 'parameters' | 'maxEvents'> {
  readonly layers?: readonly AnimatorLayerOptions<ThreeCharacterState>[];
  /** `false`, for crowds, takes the bones out of the model and writes its skeletons directly. */
  readonly bones?: boolean;
  /** Leave out tracks for joints that the model lacks. By default they are an error. */
  readonly skipMissing?: boolean;
}

/** A three.js model, and the animator that poses it. */
export interface ThreeCharacter {
  readonly model: Object3D;
  readonly rig: ThreeRig;
  readonly animator: Animator;
  /** Not API: it may change in any release. */
  readonly internal: {
    /** The bones in the model that a clip drives. They are written every step. */
    bones: Bones;
    /** Its other objects, and its morph weights, are the user's to set until a clip changes them. */
    others: number[];
    lastPose: Pose;
    lastMorphWeights: Float32Array;
    /** With `bones: false`: the skinning, and the bones that stay because they hold something. */
    skinning: Skinning | null;
    sockets: number[];
  };
}

/** Changes a character's pose, as by IK, after its animator has made it and before it is shown. */
export type PoseAdjustment = (pose: Pose, character: ThreeCharacter) => void;

const FN = 'createThreeCharacter';
const HOLDER_NAME = 'hillock-holder';
const KEYS: Keys<ThreeCharacterOptions> = {
  states: 0,
  initial: 0,
  transitions: 0,
  parameters: 0,
  layers: 0,
  maxEvents: 0,
  bones: 0,
  skipMissing: 0,
};

/**
 * Animates a model as it stands now, in place of an `AnimationMixer`. By default each clip is a state
 * of its own name. The model's own position, rotation and scale stay yours.
 */
export function createThreeCharacter(
  model: Object3D,
  clips: readonly (AnimationClip | Clip)[],
  options: ThreeCharacterOptions = {},
): ThreeCharacter {
  if (!model?.isObject3D) reject(FN, 'model', 'an Object3D, such as gltf.scene', model, 'Object3D');
  checkKeys(FN, 'options', options, KEYS);
  const { bones = true, skipMissing = false, states, layers = [], ...machine } = options;
  checkBoolean(FN, 'bones', bones);
  checkList(FN, 'layers', layers);
  const rig = readThreeRig(model);
  const skeletons = new Set(listSkinnedMeshes(rig.objects).map(({ skeleton }) => skeleton));
  if (rig.parents.includes(-1, 1) || rig.skins.length < skeletons.size) {
    throw new RangeError(
      `${FN}: the model's skeleton has bones outside it. Give the object that holds both the mesh and its bones, ` +
        'and copy a model with clone of SkeletonUtils.',
    );
  }
  if (!bones && !rig.rootIsModel)
    reject(FN, 'model', 'no bone itself, when bones is false', model, 'object');

  const resolve = createResolver(clips, rig, checkBoolean(FN, 'skipMissing', skipMissing));
  const everyClip = Object.fromEntries(clips.map(({ name }) => [name, { clip: name }]));
  const animator = buildAnimator(FN, {
    ...machine,
    rig,
    states: resolveStates(
      states ?? (clips.length > 0 ? everyClip : { rest: {} }),
      'states',
      resolve,
    ),
    layers: layers.map((layer, i) => ({
      ...layer,
      states: resolveStates(layer?.states, `layers[${i}].states`, resolve),
    })),
  });

  const driven = listDrivenJoints(animator);
  const joints = [...rig.objects.keys()].slice(rig.rootIsModel ? 1 : 0);
  const isBone = (joint: number): boolean =>
    joint > 0 && (rig.objects[joint] as Bone).isBone === true;
  const drivenBones = joints.filter((joint) => bones && isBone(joint) && driven.has(joint));
  const others = joints.filter((joint) =>
    isBone(joint)
      ? bones && !driven.has(joint)
      : driven.has(joint) || !isEndOfChain(rig.objects[joint]),
  );
  const lastPose = rig.restPose.slice();
  const character: ThreeCharacter = {
    model,
    rig,
    animator,
    internal: {
      bones: driveBones(rig.objects, drivenBones, animator.pose, lastPose),
      others,
      lastPose,
      lastMorphWeights: rig.restMorphWeights.slice(),
      skinning: bones ? null : takeOverSkinning(rig, animator.pose),
      sockets: [],
    },
  };
  for (const joint of bones ? [] : joints) {
    const object = rig.objects[joint];
    if (!isBone(joint) && !isEndOfChain(object)) keepSocket(character, joint);
    // A thing may be put in a hand with three.js's own `add` too.
    object.addEventListener('childadded', () => {
      keepSocket(character, joint);
      show(character);
    });
  }
  show(character);
  return character;
}

/** Steps the animator by `dt`, lets `adjust` change the pose, and shows it on the model. */
export function stepThreeCharacter(
  character: ThreeCharacter,
  dt: number,
  adjust?: PoseAdjustment,
): void {
  checkCharacter('stepThreeCharacter', character);
  checkDt('stepThreeCharacter', dt);
  if (adjust !== undefined && typeof adjust !== 'function')
    reject('stepThreeCharacter', 'adjust', 'a function', adjust, 'function');
  stepAnimator(character.animator, dt);
  adjust?.(character.animator.pose, character);
  show(character);
}

/**
 * Hangs an object on a joint, as a sword in a hand. Its position and rotation are then along the
 * joint's axes, but its units stay the model's, however the armature is scaled.
 */
export function attachToJoint(character: ThreeCharacter, joint: Joint, object: Object3D): void {
  const fn = 'attachToJoint';
  checkCharacter(fn, character);
  const { rig } = character;
  const index = findJoint(fn, 'joint', rig, joint);
  if (!object?.isObject3D) reject(fn, 'object', 'an Object3D', object, 'Object3D');
  const bone = rig.objects[index];
  let holder = bone.children.find(({ name }) => name === HOLDER_NAME);
  if (!holder) {
    holder = createPlainObject(bone);
    holder.name = HOLDER_NAME;
    const volume = Math.abs(mat4.determinant(placeJoint(rig, rig.restPose, index)));
    holder.scale.setScalar(1 / (Math.cbrt(volume) || 1));
    bone.add(holder);
  }
  holder.add(object);
  keepSocket(character, index);
  show(character);
}

/** A new `Object3D`, reached through an existing one so that this module never loads three.js. */
function createPlainObject(like: Object3D): Object3D {
  let prototype = Object.getPrototypeOf(like);
  while (Object.getPrototypeOf(prototype).traverse) prototype = Object.getPrototypeOf(prototype);
  return new prototype.constructor();
}

function listDrivenJoints({ internal: { layers } }: Animator): Set<number> {
  const clips = listClips(layers.map(({ machine }) => machine));
  return new Set(clips.flatMap(({ channels }) => channels.map(({ joint }) => joint)));
}

/** Exporters end each finger and toe with empty nodes, which are not worth any work. */
function isEndOfChain({ type, children, userData }: Object3D): boolean {
  return type === 'Object3D' && userData.name !== undefined && children.every(isEndOfChain);
}

/** With `bones: false`, puts the bone that a joint hangs on back, straight under the model. */
function keepSocket({ model, rig, internal }: ThreeCharacter, joint: number): void {
  let socket = joint;
  while (socket >= 0 && !(rig.objects[socket] as Bone).isBone) socket = rig.parents[socket];
  if (!internal.skinning || socket < 0 || internal.sockets.includes(socket)) return;
  model.add(rig.objects[socket]);
  internal.sockets.push(socket);
}

function show({ model, rig, animator, internal }: ThreeCharacter): void {
  const { pose, morphWeights } = animator;
  const { bones, others, sockets, lastPose, lastMorphWeights, skinning } = internal;
  const { objects, morphs } = rig;
  writeBones(bones);
  for (let i = 0; i < others.length; i++)
    writeChanges(pose, others[i], objects[others[i]], lastPose);
  for (let i = 0; i < morphs.length; i++) {
    const { joint, offset, count } = morphs[i];
    const influences = (objects[joint] as Mesh).morphTargetInfluences as number[];
    for (let at = offset; at < offset + count; at++) {
      if (takeChange(morphWeights, lastMorphWeights, at, 1))
        influences[at - offset] = morphWeights[at];
    }
  }
  if (!skinning) return;

  for (let i = 0; i < sockets.length; i++) {
    descend(objects[sockets[i]].matrix.identity().elements, rig, pose, 0, sockets[i]);
    objects[sockets[i]].matrixWorldNeedsUpdate = true;
  }
  model.updateWorldMatrix(true, false);
  writeSkins(skinning);
}

function checkCharacter(fn: string, character: ThreeCharacter): void {
  checkObject(fn, 'character', character);
  if (!character.internal?.sockets) reject(fn, 'character', 'a character', character, 'character');
}
