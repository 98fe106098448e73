import type { Accessor, Animation, Document, Node, Skin } from '@gltf-transform/core';
import { createFormatError } from '@hillock/core';
import { reject } from '@hillock/core/internal';
import { type Clip, type ClipChannel, createClip, type MorphChannel } from '../clips/clip';
import { createMatrix } from '../rig/compose';
import { layOutMorphs, pickTarget, type Rig, type RigLayout, type RigSkin } from '../rig/rig';
import { createTrack } from '../tracks/track';

/** What animates in a glTF document. */
export interface GltfRig extends Rig {
  /** The document's node for each joint. */
  readonly nodes: Node[];
  /** In the file's order. */
  readonly clips: Clip[];
  readonly skins: GltfSkin[];
}

/** One skin of a glTF document. */
export type GltfSkin = RigSkin;

const INTERPOLATIONS = { STEP: 'step', LINEAR: 'linear', CUBICSPLINE: 'cubic' } as const;

/**
 * Reads clips, skins and the rest pose. The joints are the nodes that are in a skin, are animated
 * or have morph targets, and all their ancestors. What glTF does not allow throws a `FormatError`.
 */
export function readGltf(document: Document): GltfRig {
  if (typeof document?.getRoot !== 'function') {
    reject('readGltf', 'document', 'a Document of @gltf-transform/core', document, 'document');
  }
  const root = document.getRoot();
  const joints = numberJoints(document);
  const nodes = [...joints.keys()];
  for (const node of nodes) {
    if (!Float32Array.from([...transformOf(node), ...restWeightsOf(node)]).every(Number.isFinite)) {
      fail('invalid-node', `nodes[${root.listNodes().indexOf(node)}]`, 'a number is not finite');
    }
  }
  const parents = nodes.map((node) => joints.get(node.getParentNode() as Node) ?? -1);
  const { morphs, restMorphWeights } = layOutMorphs(nodes.map(restWeightsOf));
  const rig = { names: nodes.map((node) => node.getName()), parents, morphs };
  return {
    ...rig,
    nodes,
    restPose: Float32Array.from(nodes.flatMap(transformOf)),
    restMorphWeights,
    clips: root
      .listAnimations()
      .map((animation, i) => readClip(animation, `animations[${i}]`, joints, rig)),
    skins: root.listSkins().map((skin, i) => readSkin(skin, `skins[${i}]`, joints, parents)),
  };
}

/** Numbers the nodes in the file's order, but for parents, which move ahead of their children. */
function numberJoints(document: Document): Map<Node, number> {
  const root = document.getRoot();
  const channels = root.listAnimations().flatMap((animation) => animation.listChannels());
  const used = new Set([
    ...root.listSkins().flatMap((skin) => skin.listJoints()),
    ...channels.map((channel) => channel.getTargetNode()),
  ]);
  const joints = new Map<Node, number>();
  for (const [i, node] of root.listNodes().entries()) {
    if (!used.has(node) && restWeightsOf(node).length === 0) continue;
    const line = new Set<Node>();
    for (let at: Node | null = node; at && !joints.has(at); at = at.getParentNode()) {
      if (line.has(at)) fail('cycle', `nodes[${i}]`, 'an ancestor of it is its own ancestor');
      line.add(at);
    }
    for (const ancestor of [...line].reverse()) joints.set(ancestor, joints.size);
  }
  return joints;
}

function transformOf(node: Node): number[] {
  // A `matrix` that scales to nothing has no rotation to find, and the document holds NaN for it.
  const isLost = node.getScale().includes(0) && !node.getRotation().every(Number.isFinite);
  const rotation = isLost ? [0, 0, 0, 1] : node.getRotation();
  return [...node.getTranslation(), ...rotation, ...node.getScale()];
}

function restWeightsOf(node: Node): number[] {
  const mesh = node.getMesh();
  const targets = mesh?.listPrimitives()[0]?.listTargets() ?? [];
  return targets.map((_, i) => node.getWeights()[i] ?? mesh?.getWeights()[i] ?? 0);
}

function readClip(
  animation: Animation,
  place: string,
  joints: Map<Node, number>,
  rig: RigLayout,
): Clip {
  const channels: ClipChannel[] = [];
  const morphs: MorphChannel[] = [];
  const morphOfJoint = new Map(rig.morphs?.map((morph) => [morph.joint, morph]));
  for (const [i, channel] of animation.listChannels().entries()) {
    const joint = joints.get(channel.getTargetNode() as Node);
    const property = channel.getTargetPath();
    // A channel with no node belongs to an extension, and glTF says to pass over it.
    if (joint === undefined || property === null) continue;
    const key = `${place}.channels[${i}]`;
    const sampler = channel.getSampler();
    const input = sampler?.getInput();
    const output = sampler?.getOutput();
    if (!sampler || !input || !output) fail('invalid-animation', key, 'it has no keys');
    const interpolation = INTERPOLATIONS[sampler.getInterpolation()] ?? sampler.getInterpolation();
    const keys = { times: numbersOf(input), values: numbersOf(output), interpolation };

    if (property !== 'weights') {
      const type = property === 'rotation' ? 'quat' : 'vec3';
      channels.push({ joint, property, track: checked(key, () => createTrack({ ...keys, type })) });
      continue;
    }
    const { offset = 0, count = 0 } = morphOfJoint.get(joint) ?? {};
    for (let target = 0; target < count; target++) {
      if (keys.values.length % count !== 0) {
        fail('invalid-animation', key, `its weights do not fit ${count} morph targets`);
      }
      const values = pickTarget(keys.values, target, count);
      const track = checked(key, () => createTrack({ ...keys, type: 'scalar', values }));
      morphs.push({ target: offset + target, track });
    }
  }
  return checked(place, () => createClip({ name: animation.getName(), channels, morphs, rig }));
}

function readSkin(
  skin: Skin,
  place: string,
  joints: Map<Node, number>,
  parents: number[],
): GltfSkin {
  const skinJoints = skin.listJoints().map((node) => joints.get(node) as number);
  const accessor = skin.getInverseBindMatrices();
  const numbers = accessor ? numbersOf(accessor) : skinJoints.flatMap(createMatrix);
  const inverseBindMatrices = Float32Array.from(numbers.slice(0, skinJoints.length * 16));
  if (numbers.length < skinJoints.length * 16 || !inverseBindMatrices.every(Number.isFinite)) {
    fail('invalid-skin', place, 'it needs a finite inverse bind matrix for each joint');
  }
  return { name: skin.getName(), parents: [...parents], skinJoints, inverseBindMatrices };
}

/** `getElement` turns quantised integers back into fractions. */
function numbersOf(accessor: Accessor): number[] {
  const element: number[] = [];
  const numbers: number[] = [];
  for (let i = 0; i < accessor.getCount(); i++) numbers.push(...accessor.getElement(i, element));
  return numbers;
}

/** What would be a programmer's mistake elsewhere is bad data here. */
function checked<T>(key: string, create: () => T): T {
  try {
    return create();
  } catch (error) {
    return fail('invalid-animation', key, (error as Error).message.replace(/^\w+: /, ''));
  }
}

function fail(code: string, key: string, problem: string): never {
  throw createFormatError(code, `readGltf: ${key}: ${problem}`, { key });
}
