// How two rigs compare as bodies: where their hips are, how they face, and how long their legs are.
import { quat, type ReadonlyVec3, vec3 } from 'gl-matrix';
import { largest } from '../lists';
import { guessForward, snapHeading } from '../rig/forward';
import type { JointRig } from '../rig/rig';
import { boneOf, type Pair, type Side } from './pairs';

export interface Body {
  /** Where the legs meet, if there are any, and the ankle of one of them. */
  readonly hips: Pair | null;
  readonly foot: Pair | null;
  /** The pairs whose translation is carried over: the hips and all above them, or else the roots. */
  readonly movers: Pair[];
  /** The turn about Y from the source's facing to the target's. */
  readonly facing: quat;
  /** The target's units for each of the source's, judged by their legs. */
  readonly scale: number;
}

export function compareBodies(pairs: Pair[], from: JointRig, to: JointRig): Body {
  const { hips, leg } = findLegs(pairs);
  // Toes point forwards, and add nothing to a stride.
  const bones = leg ? leg.filter(isUpright) : pairs;
  const measure = (side: Side): number =>
    bones.reduce((sum, pair) => sum + vec3.length(boneOf(pair, side)), 0);
  const scale = measure('toRest') / measure('fromRest');
  return {
    hips,
    foot: leg?.find(isUpright) ?? null,
    movers: hips ? listPath(hips, null) : pairs.filter((pair) => !pair.parent),
    facing: quat.setAxisAngle([0, 0, 0, 1], [0, 1, 0], findHeading(pairs, from, to)),
    scale: scale > 0 && scale < Infinity ? scale : 1,
  };
}

/** A move of the source, as the target makes it. */
export function scaleTravel({ facing, scale }: Body, travel: ReadonlyVec3): vec3 {
  const turned = vec3.transformQuat([0, 0, 0], travel, facing);
  return vec3.scale(turned, turned, scale);
}

/** The first fork with two branches that reach the floor, and one of those from its lowest joint up. */
function findLegs(pairs: Pair[]): { hips: Pair | null; leg?: Pair[] } {
  // The lowest pair at or under each. Children come later, so a pass from the end finds them all.
  const lowest = new Map<Pair, Pair>();
  const lowestOf = (pair: Pair): Pair => lowest.get(pair) ?? pair;
  const bottomOf = (pair: Pair): number => lowestOf(pair).fromRest[1];
  for (const pair of pairs.toReversed()) {
    if (pair.parent && bottomOf(pair) < bottomOf(pair.parent))
      lowest.set(pair.parent, lowestOf(pair));
  }
  const floor = pairs.reduce((least, pair) => Math.min(least, pair.fromRest[1]), Infinity);
  const height = largest(pairs, (pair) => pair.fromRest[1] - floor);
  const legsOf = ({ children, fromRest }: Pair): Pair[] =>
    children.filter(
      (child) => child.children.length > 0 && bottomOf(child) - floor < (fromRest[1] - floor) / 2,
    );
  // A root on the floor forks too, but the hips of even the shortest legs are well above it.
  const hips = pairs.find(
    (pair) => pair.fromRest[1] - floor > height / 20 && legsOf(pair).length >= 2,
  );
  if (!hips) return { hips: null };
  // Of a four-legged rig's branches, the shortest way down is a hind leg and not the spine.
  const legs = legsOf(hips).map((leg) => listPath(lowestOf(leg), leg));
  return { hips, leg: legs.sort((a, b) => a.length - b.length)[0] };
}

/** From `end` up to `top`, which is left out. */
function listPath(end: Pair, top: Pair | null): Pair[] {
  const path: Pair[] = [];
  for (let pair: Pair | null = end; pair && pair !== top; pair = pair.parent) path.push(pair);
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
  const add = (a: ReadonlyVec3, b: ReadonlyVec3): void => {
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
  if (cosine === 0 && sine === 0) add(guessForward(from), guessForward(to));
  return snapHeading(Math.atan2(sine, cosine));
}
