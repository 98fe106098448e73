import { checkNumber, checkObject, checkVector, reject } from '@hillock/core/internal';
import { sincOfSquare, squareArc } from '../tracks/arc';
import { countJoints, POSE_STRIDE, type Pose, ROTATION, SCALE } from './pose';

/** A weight for each joint, by which the weight of a whole blend is multiplied. */
type Mask = ArrayLike<number> | null;

/** How much of a pose a blend takes. An animator's layers and playbacks are such. */
interface Amount {
  readonly weight: number;
  readonly mask?: Mask;
}

// Like a cursor, these keep a fraction off the heap: that of a whole blend, and that of one joint.
const whole = { weight: 0, mask: null as Mask };
const jointShare = { t: 0 };

/** Goes from `a` to `b` by one weight, or one a joint, kept from 0 to 1. Turns take the shorter arc. */
export function blendPoses(
  a: Pose,
  b: Pose,
  weight: number | ArrayLike<number>,
  out: Pose = new Float32Array(a?.length),
): Pose {
  const jointCount = checkPoses('blendPoses', a, b, out);
  const mask = checkWeight('blendPoses', weight, jointCount);
  mixPoses(a, b, weighing(mask ? 1 : (weight as number), mask), jointCount, out);
  return out;
}

/** The additive pose that takes `reference` to `pose`. The identity pose means no change. */
export function subtractPose(
  pose: Pose,
  reference: Pose,
  out: Pose = new Float32Array(pose?.length),
): Pose {
  findDifference(pose, reference, checkPoses('subtractPose', pose, reference, out), out);
  return out;
}

/** Puts an additive pose on top of `base`, by one weight, or one a joint, kept from 0 to 1. */
export function addPose(
  base: Pose,
  additive: Pose,
  weight: number | ArrayLike<number> = 1,
  out: Pose = new Float32Array(base?.length),
): Pose {
  const jointCount = checkPoses('addPose', base, additive, out);
  const mask = checkWeight('addPose', weight, jointCount);
  addDifference(base, additive, weighing(mask ? 1 : (weight as number), mask), jointCount, out);
  return out;
}

function checkPoses(fn: string, first: Pose, second: Pose, out: Pose): number {
  const jointCount = countJoints(fn, 'pose', first);
  checkObject(fn, 'the second pose', second);
  if (second.length !== first.length) {
    reject(fn, 'the length of the second pose', `${first.length}`, second.length);
  }
  if (out?.length !== first.length) reject(fn, 'out.length', `${first.length}`, out?.length);
  return jointCount;
}

/** Gives the weights if there is one a joint. */
function checkWeight(fn: string, weight: number | ArrayLike<number>, jointCount: number): Mask {
  if (typeof weight !== 'object') {
    checkNumber(fn, 'weight', weight);
    return null;
  }
  checkVector(fn, 'weight', weight, jointCount);
  return weight;
}

/** An amount that holds until the next call. */
export function weighing(weight: number, mask: Mask): Amount {
  whole.weight = weight;
  whole.mask = mask;
  return whole;
}

// Here and below, numbers that follow the joints are morph weights, which no mask affects.
export function mixPoses(
  a: Pose,
  b: Pose,
  { weight, mask }: Amount,
  jointCount: number,
  out: Pose,
): void {
  for (let joint = 0; joint < jointCount; joint++) {
    const at = joint * POSE_STRIDE;
    const t = weight * (mask ? mask[joint] : 1);
    if (t <= 0 || t >= 1) {
      const source = t <= 0 ? a : b;
      if (source !== out) for (let i = at; i < at + POSE_STRIDE; i++) out[i] = source[i];
      continue;
    }
    jointShare.t = t;
    mixJoint(a, b, jointShare, at, out);
  }
  for (let i = jointCount * POSE_STRIDE; i < out.length; i++)
    out[i] = a[i] + (b[i] - a[i]) * weight;
}

// Engines inline by how often a line runs. In the loop above, which a mask or a pose with no joints
// may skip for minutes, they would leave slerp's calls as calls, each of which allocates.
function mixJoint(a: Pose, b: Pose, { t }: { t: number }, at: number, out: Pose): void {
  for (let i = at; i < at + 3; i++) {
    out[i] = a[i] + (b[i] - a[i]) * t;
    out[i + SCALE] = a[i + SCALE] + (b[i + SCALE] - a[i + SCALE]) * t;
  }
  const ax = a[at + ROTATION];
  const ay = a[at + ROTATION + 1];
  const az = a[at + ROTATION + 2];
  const aw = a[at + ROTATION + 3];
  const bx = b[at + ROTATION];
  const by = b[at + ROTATION + 1];
  const bz = b[at + ROTATION + 2];
  const bw = b[at + ROTATION + 3];
  const cosine = ax * bx + ay * by + az * bz + aw * bw;
  const square = squareArc(cosine);
  const fromA = (1 - t) * sincOfSquare((1 - t) * (1 - t) * square);
  const fromB = (cosine < 0 ? -t : t) * sincOfSquare(t * t * square);
  const x = ax * fromA + bx * fromB;
  const y = ay * fromA + by * fromB;
  const z = az * fromA + bz * fromB;
  const w = aw * fromA + bw * fromB;
  // Normalising stands in for the division by sinc θ, and keeps rounding from building up.
  const scale = 1 / Math.sqrt(x * x + y * y + z * z + w * w + 1e-300);
  out[at + ROTATION] = x * scale;
  out[at + ROTATION + 1] = y * scale;
  out[at + ROTATION + 2] = z * scale;
  out[at + ROTATION + 3] = w * scale;
}

export function findDifference(pose: Pose, reference: Pose, jointCount: number, out: Pose): void {
  const end = jointCount * POSE_STRIDE;
  for (let at = 0; at < end; at += POSE_STRIDE) {
    for (let i = at; i < at + 3; i++) {
      out[i] = pose[i] - reference[i];
      out[i + SCALE] = reference[i + SCALE] === 0 ? 1 : pose[i + SCALE] / reference[i + SCALE];
    }
    const x = -reference[at + ROTATION];
    const y = -reference[at + ROTATION + 1];
    const z = -reference[at + ROTATION + 2];
    const w = reference[at + ROTATION + 3];
    const px = pose[at + ROTATION];
    const py = pose[at + ROTATION + 1];
    const pz = pose[at + ROTATION + 2];
    const pw = pose[at + ROTATION + 3];
    out[at + ROTATION] = w * px + x * pw + y * pz - z * py;
    out[at + ROTATION + 1] = w * py + y * pw + z * px - x * pz;
    out[at + ROTATION + 2] = w * pz + z * pw + x * py - y * px;
    out[at + ROTATION + 3] = w * pw - x * px - y * py - z * pz;
  }
  for (let i = end; i < out.length; i++) out[i] = pose[i] - reference[i];
}

export function addDifference(
  base: Pose,
  difference: Pose,
  { weight, mask }: Amount,
  jointCount: number,
  out: Pose,
): void {
  for (let joint = 0; joint < jointCount; joint++) {
    const at = joint * POSE_STRIDE;
    const t = Math.min(Math.max(weight * (mask ? mask[joint] : 1), 0), 1);
    for (let i = at; i < at + 3; i++) {
      out[i] = base[i] + difference[i] * t;
      out[i + SCALE] = base[i + SCALE] * (1 + (difference[i + SCALE] - 1) * t);
    }
    // Slerp from the identity, t of the way.
    const cosine = difference[at + ROTATION + 3];
    const square = squareArc(cosine);
    const scale = 1 / sincOfSquare(square);
    const share = (cosine < 0 ? -t : t) * sincOfSquare(t * t * square) * scale;
    const dx = difference[at + ROTATION] * share;
    const dy = difference[at + ROTATION + 1] * share;
    const dz = difference[at + ROTATION + 2] * share;
    const dw = cosine * share + (1 - t) * sincOfSquare((1 - t) * (1 - t) * square) * scale;
    const x = base[at + ROTATION];
    const y = base[at + ROTATION + 1];
    const z = base[at + ROTATION + 2];
    const w = base[at + ROTATION + 3];
    out[at + ROTATION] = w * dx + x * dw + y * dz - z * dy;
    out[at + ROTATION + 1] = w * dy + y * dw + z * dx - x * dz;
    out[at + ROTATION + 2] = w * dz + z * dw + x * dy - y * dx;
    out[at + ROTATION + 3] = w * dw - x * dx - y * dy - z * dz;
  }
  for (let i = jointCount * POSE_STRIDE; i < out.length; i++) {
    out[i] = base[i] + difference[i] * weight;
  }
}
