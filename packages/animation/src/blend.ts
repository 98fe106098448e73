import { checkNumber, checkObject, checkVector, reject } from '@hillock/core/internal';
import { sincOfSquare } from './arc';
import { countJoints, POSE_STRIDE, type Pose } from './pose';

/**
 * How much of the second pose to use: `weight`, times `mask` for each joint. Numbers that follow
 * the joints in a pose are morph weights, which take `weight` alone.
 */
export interface Mix {
  weight: number;
  mask: ArrayLike<number> | null;
}

/** Scratch for the public functions, so that a call allocates nothing. */
const requested: Mix = { weight: 0, mask: null };

/** Goes from `a` to `b` by one weight, or one a joint, kept from 0 to 1. Turns take the shorter arc. */
export function blendPoses(
  a: Pose,
  b: Pose,
  weight: number | ArrayLike<number>,
  out: Pose = new Float32Array(a?.length),
): Pose {
  const jointCount = checkPoses('blendPoses', a, b, out);
  mixPoses(a, b, toMix('blendPoses', weight, jointCount), jointCount, out);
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
  addDifference(base, additive, toMix('addPose', weight, jointCount), jointCount, out);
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

function toMix(fn: string, weight: number | ArrayLike<number>, jointCount: number): Mix {
  if (typeof weight === 'object') {
    checkVector(fn, 'weight', weight, jointCount);
    requested.weight = 1;
    requested.mask = weight;
  } else {
    requested.weight = checkNumber(fn, 'weight', weight);
    requested.mask = null;
  }
  return requested;
}

export function mixPoses(a: Pose, b: Pose, mix: Mix, jointCount: number, out: Pose): void {
  const { weight, mask } = mix;
  for (let joint = 0; joint < jointCount; joint++) {
    const at = joint * POSE_STRIDE;
    const t = mask ? weight * mask[joint] : weight;
    if (t <= 0 || t >= 1) {
      const source = t <= 0 ? a : b;
      if (source !== out) for (let i = at; i < at + POSE_STRIDE; i++) out[i] = source[i];
      continue;
    }
    for (let i = at; i < at + 3; i++) {
      out[i] = a[i] + (b[i] - a[i]) * t;
      out[i + 7] = a[i + 7] + (b[i + 7] - a[i + 7]) * t;
    }
    const ax = a[at + 3];
    const ay = a[at + 4];
    const az = a[at + 5];
    const aw = a[at + 6];
    const bx = b[at + 3];
    const by = b[at + 4];
    const bz = b[at + 5];
    const bw = b[at + 6];
    const cosine = ax * bx + ay * by + az * bz + aw * bw;
    const angle = Math.acos(Math.min(Math.abs(cosine), 1));
    const square = angle * angle;
    const fromA = (1 - t) * sincOfSquare((1 - t) * (1 - t) * square);
    const fromB = (cosine < 0 ? -t : t) * sincOfSquare(t * t * square);
    const x = ax * fromA + bx * fromB;
    const y = ay * fromA + by * fromB;
    const z = az * fromA + bz * fromB;
    const w = aw * fromA + bw * fromB;
    // Normalising stands in for the division by sinc θ, and keeps rounding from building up.
    const scale = 1 / Math.sqrt(x * x + y * y + z * z + w * w + 1e-300);
    out[at + 3] = x * scale;
    out[at + 4] = y * scale;
    out[at + 5] = z * scale;
    out[at + 6] = w * scale;
  }
  for (let i = jointCount * POSE_STRIDE; i < out.length; i++)
    out[i] = a[i] + (b[i] - a[i]) * weight;
}

export function findDifference(pose: Pose, reference: Pose, jointCount: number, out: Pose): void {
  const end = jointCount * POSE_STRIDE;
  for (let at = 0; at < end; at += POSE_STRIDE) {
    for (let i = at; i < at + 3; i++) {
      out[i] = pose[i] - reference[i];
      out[i + 7] = reference[i + 7] === 0 ? 1 : pose[i + 7] / reference[i + 7];
    }
    const x = -reference[at + 3];
    const y = -reference[at + 4];
    const z = -reference[at + 5];
    const w = reference[at + 6];
    const px = pose[at + 3];
    const py = pose[at + 4];
    const pz = pose[at + 5];
    const pw = pose[at + 6];
    out[at + 3] = w * px + x * pw + y * pz - z * py;
    out[at + 4] = w * py + y * pw + z * px - x * pz;
    out[at + 5] = w * pz + z * pw + x * py - y * px;
    out[at + 6] = w * pw - x * px - y * py - z * pz;
  }
  for (let i = end; i < out.length; i++) out[i] = pose[i] - reference[i];
}

export function addDifference(
  base: Pose,
  difference: Pose,
  mix: Mix,
  jointCount: number,
  out: Pose,
): void {
  const { weight, mask } = mix;
  for (let joint = 0; joint < jointCount; joint++) {
    const at = joint * POSE_STRIDE;
    const t = Math.min(Math.max(mask ? weight * mask[joint] : weight, 0), 1);
    for (let i = at; i < at + 3; i++) {
      out[i] = base[i] + difference[i] * t;
      out[i + 7] = base[i + 7] * (1 + (difference[i + 7] - 1) * t);
    }
    // Slerp from the identity, t of the way.
    const cosine = difference[at + 6];
    const angle = Math.acos(Math.min(Math.abs(cosine), 1));
    const square = angle * angle;
    const scale = 1 / sincOfSquare(square);
    const share = (cosine < 0 ? -t : t) * sincOfSquare(t * t * square) * scale;
    const dx = difference[at + 3] * share;
    const dy = difference[at + 4] * share;
    const dz = difference[at + 5] * share;
    const dw = cosine * share + (1 - t) * sincOfSquare((1 - t) * (1 - t) * square) * scale;
    const x = base[at + 3];
    const y = base[at + 4];
    const z = base[at + 5];
    const w = base[at + 6];
    out[at + 3] = w * dx + x * dw + y * dz - z * dy;
    out[at + 4] = w * dy + y * dw + z * dx - x * dz;
    out[at + 5] = w * dz + z * dw + x * dy - y * dx;
    out[at + 6] = w * dw - x * dx - y * dy - z * dz;
  }
  for (let i = jointCount * POSE_STRIDE; i < out.length; i++) {
    out[i] = base[i] + difference[i] * weight;
  }
}
