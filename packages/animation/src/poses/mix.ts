// The inner loops of blending. `out` may be either input, so each value is read before it is written.
import { clamp } from '@hillock/core/internal';
import { sincOfSquare, squareArc } from '../tracks/arc';
import { POSE_STRIDE, type Pose, ROTATION, SCALE } from './pose';

/** A weight for each joint, by which the weight of a whole blend is multiplied. */
export type Mask = ArrayLike<number> | null;

export function mixPoses(a: Pose, b: Pose, weight: number, mask: Mask, out: Pose): void {
  for (let joint = 0, at = 0; at < out.length; joint++, at += POSE_STRIDE) {
    const t = weight * (mask ? mask[joint] : 1);
    if (t <= 0 || t >= 1) {
      const source = t <= 0 ? a : b;
      if (source !== out) for (let i = at; i < at + POSE_STRIDE; i++) out[i] = source[i];
      continue;
    }
    for (let i = at; i < at + 3; i++) {
      out[i] = a[i] + (b[i] - a[i]) * t;
      out[i + SCALE] = a[i + SCALE] + (b[i + SCALE] - a[i + SCALE]) * t;
    }
    slerpJoint(a, b, weight, mask, joint, out);
  }
}

// It works out its own share, since an engine would allocate to pass it one for each joint.
function slerpJoint(a: Pose, b: Pose, weight: number, mask: Mask, joint: number, out: Pose): void {
  const t = weight * (mask ? mask[joint] : 1);
  const at = joint * POSE_STRIDE + ROTATION;
  const cosine =
    a[at] * b[at] + a[at + 1] * b[at + 1] + a[at + 2] * b[at + 2] + a[at + 3] * b[at + 3];
  const square = squareArc(cosine);
  const fromA = (1 - t) * sincOfSquare((1 - t) * (1 - t) * square);
  const fromB = (cosine < 0 ? -t : t) * sincOfSquare(t * t * square);
  const x = a[at] * fromA + b[at] * fromB;
  const y = a[at + 1] * fromA + b[at + 1] * fromB;
  const z = a[at + 2] * fromA + b[at + 2] * fromB;
  const w = a[at + 3] * fromA + b[at + 3] * fromB;
  // Normalising stands in for the division by sinc θ, and keeps rounding from building up.
  const scale = 1 / Math.sqrt(x * x + y * y + z * z + w * w + 1e-300);
  out[at] = x * scale;
  out[at + 1] = y * scale;
  out[at + 2] = z * scale;
  out[at + 3] = w * scale;
}

export function findDifference(pose: Pose, reference: Pose, out: Pose): void {
  for (let at = 0; at < out.length; at += POSE_STRIDE) {
    for (let i = at; i < at + 3; i++) {
      out[i] = pose[i] - reference[i];
      out[i + SCALE] = reference[i + SCALE] === 0 ? 1 : pose[i + SCALE] / reference[i + SCALE];
    }
    multiplyRotations(reference, true, pose, at + ROTATION, out);
  }
}

export function addDifference(
  base: Pose,
  difference: Pose,
  weight: number,
  mask: Mask,
  out: Pose,
): void {
  for (let joint = 0, at = 0; at < out.length; joint++, at += POSE_STRIDE) {
    const t = clamp(weight * (mask ? mask[joint] : 1), 0, 1);
    for (let i = at; i < at + 3; i++) {
      out[i] = base[i] + difference[i] * t;
      out[i + SCALE] = base[i + SCALE] * (1 + (difference[i + SCALE] - 1) * t);
    }
    // Slerp from the base's rotation to that with the whole difference, `t` of the way.
    const from = at + ROTATION;
    const x = base[from];
    const y = base[from + 1];
    const z = base[from + 2];
    const w = base[from + 3];
    const cosine = difference[from + 3];
    const square = squareArc(cosine);
    const scale = 1 / sincOfSquare(square);
    const fromBase = (1 - t) * sincOfSquare((1 - t) * (1 - t) * square) * scale;
    const fromWhole = (cosine < 0 ? -t : t) * sincOfSquare(t * t * square) * scale;
    multiplyRotations(base, false, difference, from, out);
    out[from] = x * fromBase + out[from] * fromWhole;
    out[from + 1] = y * fromBase + out[from + 1] * fromWhole;
    out[from + 2] = z * fromBase + out[from + 2] * fromWhole;
    out[from + 3] = w * fromBase + out[from + 3] * fromWhole;
  }
}

/** The rotation at index `at` of `a`, or its inverse, times that of `b`. */
function multiplyRotations(a: Pose, invertsA: boolean, b: Pose, at: number, out: Pose): void {
  const sign = invertsA ? -1 : 1;
  const ax = a[at] * sign;
  const ay = a[at + 1] * sign;
  const az = a[at + 2] * sign;
  const aw = a[at + 3];
  const bx = b[at];
  const by = b[at + 1];
  const bz = b[at + 2];
  const bw = b[at + 3];
  out[at] = aw * bx + ax * bw + ay * bz - az * by;
  out[at + 1] = aw * by + ay * bw + az * bx - ax * bz;
  out[at + 2] = aw * bz + az * bw + ax * by - ay * bx;
  out[at + 3] = aw * bw - ax * bx - ay * by - az * bz;
}
