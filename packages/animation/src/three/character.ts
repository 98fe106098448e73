import {
  checkBoolean,
  checkDt,
  checkFunction,
  checkKeys,
  checkList,
  type Keys,
  reject,
} from '@hillock/core/internal';
import { mat4 } from 'gl-matrix';
import type { AnimationClip, Object3D } from 'three';
import { type Animator, buildAnimator, stepAnimator } from '../animator/animator';
import type {
  AnimatorLayerOptions,
  AnimatorMachine,
  AnimatorOptions,
} from '../animator/description';
import type { Clip } from '../clips/clip';
import type { Pose } from '../poses/pose';
import { placeJoint } from '../rig/model-space';
import { findJoint, type Joint } from '../rig/rig';
import { type Binding, bindModel, keepJoint, showPose } from './binding';
import { listSkinnedMeshes, readThreeRig, type ThreeRig } from './rig';
import { shareJoints } from './share';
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
  readonly internal: Binding;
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
  const rig = shareJoints(readThreeRig(model));
  checkHoldsItsBones(rig);
  if (!bones && !rig.rootIsModel)
    reject(FN, 'model', 'no bone itself, when bones is false', model, 'object');

  const resolve = createResolver(clips, rig, checkBoolean(FN, 'skipMissing', skipMissing));
  const everyClip = Object.fromEntries(clips.map(({ name }) => [name, { clip: name }]));
  const defaultStates = clips.length > 0 ? everyClip : { rest: {} };
  const animator = buildAnimator(FN, {
    ...machine,
    rig,
    states: resolveStates(states ?? defaultStates, 'states', resolve),
    layers: layers.map((layer, i) => ({
      ...layer,
      states: resolveStates(layer?.states, `layers[${i}].states`, resolve),
    })),
  });
  return { model, rig, animator, internal: bindModel(rig, animator, bones) };
}

/** Steps the animator by `dt`, lets `adjust` change the pose, and shows it on the model. */
export function stepThreeCharacter(
  character: ThreeCharacter,
  dt: number,
  adjust?: PoseAdjustment,
): void {
  checkCharacter('stepThreeCharacter', character);
  checkDt('stepThreeCharacter', dt);
  if (adjust !== undefined) checkFunction('stepThreeCharacter', 'adjust', adjust);
  stepAnimator(character.animator, dt);
  adjust?.(character.animator.pose, character);
  showPose(character.internal);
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
  keepJoint(character.internal, index);
  showPose(character.internal);
}

/** A new `Object3D`, reached through an existing one so that this module never loads three.js. */
function createPlainObject(like: Object3D): Object3D {
  let prototype = Object.getPrototypeOf(like);
  while (Object.getPrototypeOf(prototype).traverse) prototype = Object.getPrototypeOf(prototype);
  return new prototype.constructor();
}

function checkHoldsItsBones({ objects, parents, skins }: ThreeRig): void {
  const skeletons = new Set(listSkinnedMeshes(objects).map(({ skeleton }) => skeleton));
  if (!parents.includes(-1, 1) && skins.length === skeletons.size) return;
  throw new RangeError(
    `${FN}: the model's skeleton has bones outside it. Give the object that holds both the mesh and its bones, ` +
      'and copy a model with clone of SkeletonUtils.',
  );
}

function checkCharacter(fn: string, character: ThreeCharacter): void {
  if (!character?.internal?.sockets) reject(fn, 'character', 'a character', character, 'character');
}
