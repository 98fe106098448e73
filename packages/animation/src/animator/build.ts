// From an animator's options to its layers and its rest frame.
import {
  checkBoolean,
  checkKeys,
  checkList,
  checkNumber,
  checkObject,
  checkString,
  checkVector,
  clamp,
  type Keys,
  reject,
} from '@hillock/core/internal';
import { checkPoseFits } from '../clips/clip';
import { largest } from '../lists';
import { createOutbox, type Outbox } from '../playback/events';
import { checkRoom, countJoints, createJointMask, POSE_STRIDE } from '../poses/pose';
import { checkRig, describeLayout, findJoint, type JointRig } from '../rig/rig';
import { type Context, compileMachine, toSignalValue } from './compile';
import type { AnimatorLayerOptions, AnimatorOptions } from './description';
import { cloneFrame, type Frame } from './frame';
import { createLayer, type Layer } from './layer';
import { listClips, lookUp, type Machine } from './machine';

interface Parts extends Context {
  readonly rest: Frame;
  readonly outbox: Outbox;
}

const KEYS: Keys<AnimatorOptions> = {
  rig: 0,
  restPose: 0,
  restMorphWeights: 0,
  parameters: 0,
  states: 0,
  initial: 0,
  transitions: 0,
  layers: 0,
  maxEvents: 0,
};
/** A rig may be spread into the options, as in `{ ...rig, states }`. */
const RIG_KEYS = {
  names: 0,
  parents: 0,
  morphs: 0,
  rootIsModel: 0,
  skins: 0,
  objects: 0,
  nodes: 0,
  clips: 0,
};
const LAYER_KEYS: Keys<AnimatorLayerOptions> = {
  name: 0,
  weight: 0,
  mask: 0,
  additive: 0,
  reference: 0,
  states: 0,
  initial: 0,
  transitions: 0,
};

export function buildLayers(fn: string, options: AnimatorOptions): Parts & { layers: Layer[] } {
  checkObject(fn, 'options', options);
  const isRig = 'names' in options && 'parents' in options;
  checkKeys(fn, 'options', options, isRig ? { ...KEYS, ...RIG_KEYS } : KEYS);
  const { rig = isRig ? (options as object as JointRig) : undefined } = options;
  const { parameters = {}, layers: overlays = [], states, initial, transitions } = options;
  if (rig !== undefined) checkRig(fn, 'rig', rig);
  checkObject(fn, 'parameters', parameters);
  checkList(fn, 'layers', overlays);
  const context: Context = { fn, rig, parameters: new Map(), triggers: new Map() };
  for (const [name, value] of Object.entries(parameters)) {
    context.parameters.set(name, { value: toSignalValue(fn, `parameters.${name}`, value) });
  }

  const described = [{ name: 'base', states, initial, transitions }, ...overlays];
  const names = new Set<string>();
  const machines = described.map((layer, i) => {
    checkKeys(fn, `layers[${i - 1}]`, layer, LAYER_KEYS);
    if (names.has(layer.name)) reject(fn, `${pathOf(i)}name`, 'unique', layer.name, 'string');
    names.add(checkString(fn, `${pathOf(i)}name`, layer.name));
    return compileMachine(layer, pathOf(i), context);
  });
  const rest = buildRestFrame(fn, options, rig, machines);
  const parts = { ...context, rest, outbox: createOutbox(fn, options.maxEvents) };
  const layers = described.map((layer, i) => buildLayer(layer, pathOf(i), machines[i], parts));
  return { ...parts, layers };
}

function pathOf(layerIndex: number): string {
  return layerIndex === 0 ? '' : `layers[${layerIndex - 1}].`;
}

function buildRestFrame(
  fn: string,
  options: AnimatorOptions,
  rig: JointRig | undefined,
  machines: Machine[],
): Frame {
  const clips = listClips(machines);
  const { restPose = rig?.restPose ?? [] } = options;
  countJoints(fn, 'restPose', restPose);
  checkVector(fn, 'restPose', restPose, (rig?.restPose ?? restPose).length);
  for (const clip of clips) checkPoseFits(fn, 'restPose', restPose, clip);
  const layouts = new Set(clips.flatMap((clip) => (clip.rig ? describeLayout(clip.rig) : [])));
  if (layouts.size > 1) reject(fn, 'rig', 'given, since the clips are of several rigs', rig);

  const morphCount = largest(clips, (clip) => clip.morphCount);
  const { restMorphWeights = rig?.restMorphWeights ?? new Float32Array(morphCount) } = options;
  checkRoom(fn, 'restMorphWeights', restMorphWeights, morphCount);
  checkVector(fn, 'restMorphWeights', restMorphWeights, restMorphWeights.length);
  return { pose: Float32Array.from(restPose), morphWeights: Float32Array.from(restMorphWeights) };
}

function buildLayer(
  options: AnimatorLayerOptions,
  path: string,
  machine: Machine,
  parts: Parts,
): Layer {
  const { fn, rest, outbox } = parts;
  const { name, additive = false, initial = [...machine.states.keys()][0] } = options;
  const weight = clamp(checkNumber(fn, `${path}weight`, options.weight ?? 1), 0, 1);
  const mask = options.mask === undefined ? null : buildMask(options.mask, `${path}mask`, parts);
  const reference = checkBoolean(fn, `${path}additive`, additive) ? cloneFrame(rest) : null;
  if (options.reference !== undefined) {
    if (!reference)
      reject(fn, `${path}additive`, 'true when there is a reference', false, 'boolean');
    checkVector(fn, `${path}reference`, options.reference, rest.pose.length);
    reference.pose.set(options.reference);
  }
  return createLayer(
    { name, machine, weight, mask, reference, output: cloneFrame(rest) },
    lookUp(fn, `${path}initial`, machine.states, initial),
    outbox,
  );
}

function buildMask(
  mask: ArrayLike<number> | string,
  name: string,
  { fn, rig, rest }: Parts,
): Float32Array {
  if (typeof mask !== 'string') {
    checkVector(fn, name, mask, rest.pose.length / POSE_STRIDE);
    return Float32Array.from(mask, (share) => clamp(share, 0, 1));
  }
  if (!rig) reject(fn, 'rig', `given, since ${name} names a joint`, rig);
  return createJointMask(rig.parents, findJoint(fn, name, rig, mask));
}
