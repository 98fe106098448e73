// The inner loops of IK. They are written out in numbers, since with gl-matrix each step would need
// an array of its own.
import type { quat, ReadonlyQuat, ReadonlyVec3 } from 'gl-matrix';
import { POSE_STRIDE, type Pose, ROTATION } from '../poses/pose';

/**
 * The shortest turn from one direction to another, of any length. gl-matrix's `rotationTo` drops
 * turns under 0.08°, which is a millimetre at the end of a leg, and makes a foot tremble.
 */
export function turnBetween(out: quat, from: ReadonlyVec3, to: ReadonlyVec3): quat {
  const ax = from[0];
  const ay = from[1];
  const az = from[2];
  const bx = to[0];
  const by = to[1];
  const bz = to[2];
  const lengths = Math.sqrt((ax * ax + ay * ay + az * az) * (bx * bx + by * by + bz * bz));
  let x = ay * bz - az * by;
  let y = az * bx - ax * bz;
  let z = ax * by - ay * bx;
  let w = lengths + ax * bx + ay * by + az * bz;
  if (lengths === 0) {
    w = 1;
  } else if (w <= 1e-14 * lengths) {
    // Between opposites, any half turn will do. This one is as near the upright as can be.
    const isLevel = Math.abs(ay) < Math.abs(ax) + Math.abs(az);
    x = isLevel ? -ax * ay : 0;
    y = isLevel ? ax * ax + az * az : -az;
    z = isLevel ? -az * ay : ay;
    w = 0;
  }
  const scale = 1 / Math.sqrt(x * x + y * y + z * z + w * w);
  out[0] = x * scale;
  out[1] = y * scale;
  out[2] = z * scale;
  out[3] = w * scale;
  return out;
}

/** Cuts a turn down to `limit` radians, and then to `share` of that. */
export function limitTurn(turn: quat, limit: number, share: number): quat {
  const sine = Math.sqrt(turn[0] * turn[0] + turn[1] * turn[1] + turn[2] * turn[2]);
  if (sine === 0 || (share === 1 && limit >= Math.PI)) return turn;
  const half = Math.min(Math.acos(Math.min(Math.abs(turn[3]), 1)), limit / 2) * share;
  const scale = Math.sin(half) / (turn[3] < 0 ? -sine : sine);
  for (let i = 0; i < 3; i++) turn[i] *= scale;
  turn[3] = Math.cos(half);
  return turn;
}

/** Turns a joint of `pose` about its own position, by a turn in its parent's space. */
export function rotateJoint(pose: Pose, joint: number, turn: ReadonlyQuat): void {
  const at = joint * POSE_STRIDE + ROTATION;
  const x = pose[at];
  const y = pose[at + 1];
  const z = pose[at + 2];
  const w = pose[at + 3];
  pose[at] = turn[3] * x + turn[0] * w + turn[1] * z - turn[2] * y;
  pose[at + 1] = turn[3] * y + turn[1] * w + turn[2] * x - turn[0] * z;
  pose[at + 2] = turn[3] * z + turn[2] * w + turn[0] * y - turn[1] * x;
  pose[at + 3] = turn[3] * w - turn[0] * x - turn[1] * y - turn[2] * z;
}
