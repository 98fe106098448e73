import type { Pose } from './pose';

/** The joints of a model, each after its parent. */
export interface Rig {
  readonly names: string[];
  /** Each joint's parent, or −1. */
  readonly parents: number[];
  readonly restPose: Pose;
  /** The weights of all the model's morph targets, and which joint owns each run of them. */
  readonly restMorphWeights: Float32Array;
  readonly morphs: RigMorph[];
}

/** The morph targets of the mesh on one joint: `count` weights from index `offset` on. */
export interface RigMorph {
  readonly joint: number;
  readonly offset: number;
  readonly count: number;
}

/** Lays the joints' rest weights end to end. A joint with none has an empty list. */
export function layOutMorphs(weights: number[][]): Pick<Rig, 'morphs' | 'restMorphWeights'> {
  const morphs: RigMorph[] = [];
  let offset = 0;
  for (const [joint, { length: count }] of weights.entries()) {
    if (count > 0) morphs.push({ joint, offset, count });
    offset += count;
  }
  return { morphs, restMorphWeights: Float32Array.from(weights.flat()) };
}

/** One target's values, out of keys that hold `count` weights each. */
export function pickTarget(values: ArrayLike<number>, target: number, count: number): number[] {
  return Array.from({ length: values.length / count }, (_, row) => values[row * count + target]);
}
