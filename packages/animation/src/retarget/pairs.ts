// Which joints of two rigs correspond.
import { checkObject, show } from '@hillock/core/internal';
import { vec3 } from 'gl-matrix';
import { listRestPositions } from '../rig/forward';
import { matchJoints } from '../rig/match';
import { findJoint, isUnder, type Joint, type JointRig, modelJointOf, plainName } from '../rig/rig';

/** A joint of the source, and the joint of the target that follows it. */
export interface Pair {
  readonly from: number;
  readonly to: number;
  /** Where each rests, in its own model's space. */
  readonly fromRest: vec3;
  readonly toRest: vec3;
  /** The nearest pair above it, and those whose nearest it is, in both rigs alike. */
  readonly parent: Pair | null;
  readonly children: Pair[];
}

export type Side = 'fromRest' | 'toRest';

type Names = Readonly<Record<string, Joint | null>>;

const FN = 'retargetClip';

/** The pairs, parents first. */
export function pairJoints(from: JointRig, to: JointRig, names: Names): Pair[] {
  const sources = findSources(from, to, names);
  const [fromRest, toRest] = [from, to].map(listRestPositions);
  const pairs: Pair[] = [];
  const nearest: (Pair | null)[] = [];
  for (const [target, parent] of to.parents.entries()) {
    const source = sources.get(target);
    nearest[target] = nearest[parent] ?? null;
    if (source === undefined) continue;
    let above = nearest[target];
    while (above && !isUnder(from, source, above.from)) above = above.parent;
    const pair = {
      from: source,
      to: target,
      fromRest: fromRest[source],
      toRest: toRest[target],
      parent: above,
      children: [],
    };
    above?.children.push(pair);
    pairs.push(pair);
    nearest[target] = pair;
  }
  return pairs;
}

/** From a pair's parent to it, at rest. A root has no bone. */
export function boneOf(pair: Pair, side: Side): vec3 {
  return vec3.subtract([0, 0, 0], pair[side], (pair.parent ?? pair)[side]);
}

/** The joint that each of `to` follows. One that `names` leaves out goes with that of its own name. */
function findSources(from: JointRig, to: JointRig, names: Names): Map<number, number> {
  checkObject(FN, 'names', names);
  const sources = new Map<number, number>();
  const listed = new Set<number>();
  for (const [key, name] of Object.entries(names)) {
    const isIndex = /^\d+$/.test(key) && !from.names.includes(key);
    const source = findJoint(FN, 'a key of names', from, isIndex ? Number(key) : key);
    listed.add(source);
    if (name === null) continue;
    const target = findJoint(FN, `names[${show(key)}]`, to, name);
    if (sources.has(target))
      throw new RangeError(`${FN}: names gives ${show(name)} two joints to follow`);
    sources.set(target, source);
  }
  const hasList = sources.size > 0;
  for (const [source, target] of matchJoints(from, to, bareName).entries()) {
    // Nameless joints match by place, which beside a list of names is only chance.
    const isChance = hasList && !from.names[source];
    const isFree = target > modelJointOf(to) && !listed.has(source) && !sources.has(target);
    if (isFree && !isChance) sources.set(target, source);
  }
  return sources;
}

/** A name with no namespace. Mixamo's is `mixamorig:` or `mixamorig1:`, whose colon three.js drops. */
function bareName(name: string): string {
  return plainName(name.replace(/^(.*:|mixamorig\d*_?)(?=.)/, ''));
}
