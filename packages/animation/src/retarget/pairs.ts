// What two rigs have in common: which joints correspond, and how their facings and sizes compare.
import type { Quat, Vec3 } from '@hillock/core';
import { checkObject, show } from '@hillock/core/internal';
import { quat, vec3 } from 'gl-matrix';
import { matchJoints } from '../clips/bind';
import { forwardOf, listRestPositions, snapHeading } from '../rig/forward';
import { findJoint, type Joint, type JointRig } from '../rig/rig';

/** A joint of the source, and the joint of the target that follows it. */
export interface Pair {
  readonly from: number;
  readonly to: number;
  /** Where each rests, in its own model's space. */
  readonly fromRest: Vec3;
  readonly toRest: Vec3;
  /** The nearest pair above it, and those whose nearest it is, in both rigs alike. */
  parent: Pair | null;
  readonly children: Pair[];
}

export interface Body {
  /** Where the legs meet, if there are any, and the lowest joint of one of them. */
  readonly hips: Pair | null;
  readonly foot: Pair | null;
  /** The turn about Y from the source's facing to the target's. */
  readonly facing: Quat;
  /** The target's units for each of the source's, judged by their legs. */
  readonly scale: number;
}

const FN = 'retargetClip';

/** The pairs, parents first. A joint that `names` leaves out goes with the joint of its own name. */
export function pairJoints(
  from: JointRig,
  to: JointRig,
  names: Readonly<Record<string, Joint | null>>,
): Pair[] {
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
  for (const [source, target] of matchJoints(from, to).entries()) {
    // Nameless joints match by place, which beside a list of names is only chance.
    if (target < 0 || listed.has(source) || sources.has(target) || (hasList && !from.names[source]))
      continue;
    if (!(target === 0 && to.rootIsModel)) sources.set(target, source);
  }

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

export function compareBodies(pairs: Pair[], from: JointRig, to: JointRig): Body {
  // The lowest pair at or under each. Children come later, so a pass from the end finds them all.
  const lowest = new Map(pairs.map((pair) => [pair, pair]));
  const bottomOf = (pair: Pair): number => (lowest.get(pair) as Pair).fromRest[1];
  for (const pair of pairs.toReversed()) {
    if (pair.parent && bottomOf(pair) < bottomOf(pair.parent))
      lowest.set(pair.parent, lowest.get(pair) as Pair);
  }
  const floor = pairs.reduce((least, pair) => Math.min(least, pair.fromRest[1]), Infinity);
  const height = pairs.reduce((most, pair) => Math.max(most, pair.fromRest[1] - floor), 0);
  const legsOf = ({ children, fromRest }: Pair): Pair[] =>
    children.filter(
      (child) => child.children.length > 0 && bottomOf(child) - floor < (fromRest[1] - floor) / 2,
    );
  // A root on the floor forks too, but the hips of even the shortest legs are well above it.
  const hips =
    pairs.find((pair) => pair.fromRest[1] - floor > height / 20 && legsOf(pair).length >= 2) ??
    null;
  // Of a four-legged rig's branches, the shortest way down is a hind leg and not the spine.
  const legs = hips ? legsOf(hips).map((leg) => listPath(lowest.get(leg) as Pair, leg)) : [];
  const leg = legs.sort((a, b) => a.length - b.length)[0];

  // Toes point forwards, and add nothing to a stride.
  const bones = (leg ? leg.filter(isUpright) : pairs).filter((pair) => pair.parent);
  const measure = (side: 'fromRest' | 'toRest'): number =>
    bones.reduce((sum, pair) => sum + vec3.length(boneOf(pair, side)), 0);
  const scale = measure('toRest') / measure('fromRest');
  return {
    hips,
    foot: leg?.find(isUpright) ?? null,
    facing: quat.setAxisAngle([0, 0, 0, 1], [0, 1, 0], findHeading(pairs, from, to)) as Quat,
    scale: scale > 0 && scale < Infinity ? scale : 1,
  };
}

/** From a pair's parent to it, at rest. */
export function boneOf(pair: Pair, side: 'fromRest' | 'toRest'): Vec3 {
  return vec3.subtract([0, 0, 0], pair[side], (pair.parent as Pair)[side]) as Vec3;
}

function isUnder({ parents }: JointRig, joint: number, ancestor: number): boolean {
  let above = parents[joint];
  while (above > ancestor) above = parents[above];
  return above === ancestor;
}

/** From `end` up to `top`, which is left out. */
function listPath(end: Pair, top: Pair): Pair[] {
  const path: Pair[] = [];
  for (let pair = end; pair !== top; pair = pair.parent as Pair) path.push(pair);
  return path;
}

function isUpright(pair: Pair): boolean {
  const [x, y, z] = boneOf(pair, 'fromRest');
  return -y > Math.hypot(x, z);
}

/**
 * The turn about Y that best lays the source's branches on the target's: left hip to right hip, and
 * shoulder to shoulder. Those are alike in any rest pose, as the limbs' own directions are not.
 */
function findHeading(pairs: Pair[], from: JointRig, to: JointRig): number {
  let cosine = 0;
  let sine = 0;
  const add = (a: vec3, b: vec3): void => {
    cosine += a[0] * b[0] + a[2] * b[2];
    sine += a[2] * b[0] - a[0] * b[2];
  };
  for (const { children } of pairs) {
    const limbs = children.filter((child) => child.children.length > 0).slice(0, 8);
    for (const [i, a] of limbs.entries()) {
      for (const b of limbs.slice(0, i)) {
        // The next joints down, since collarbones often start from one point.
        const [p, q] = [a.children[0], b.children[0]];
        const across = vec3.subtract([0, 0, 0], p.fromRest, q.fromRest);
        const isSideBySide = Math.abs(across[1]) < Math.hypot(across[0], across[2]) / 4;
        if (isSideBySide) add(across, vec3.subtract([0, 0, 0], p.toRest, q.toRest));
      }
    }
  }
  if (cosine === 0 && sine === 0) add(forwardOf(from), forwardOf(to));
  return snapHeading(Math.atan2(sine, cosine));
}
