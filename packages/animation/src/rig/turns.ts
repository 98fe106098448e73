import { quat, type ReadonlyQuat, type ReadonlyVec3, vec3 } from 'gl-matrix';

/**
 * The shortest turn from one direction to another, of any length. gl-matrix's `rotationTo` drops
 * turns under 0.08°, which is a millimetre at the end of a leg, and makes a foot tremble.
 */
export function turnBetween(out: quat, from: ReadonlyVec3, to: ReadonlyVec3): quat {
  const lengths = Math.sqrt(vec3.squaredLength(from) * vec3.squaredLength(to));
  if (lengths === 0) return quat.identity(out);
  const cosine = vec3.dot(from, to);
  if (lengths + cosine > 1e-14 * lengths) {
    vec3.cross(out, from, to);
    out[3] = lengths + cosine;
  } else if (Math.abs(from[1]) < Math.abs(from[0]) + Math.abs(from[2])) {
    // Between opposites, any half turn will do. This one is as near the upright as can be.
    quat.set(out, -from[0] * from[1], from[0] * from[0] + from[2] * from[2], -from[2] * from[1], 0);
  } else {
    quat.set(out, 0, -from[2], from[1], 0);
  }
  return quat.normalize(out, out);
}

/** The angle of a turn by its shorter way, from 0 to π. */
export function angleOf(turn: ReadonlyQuat): number {
  return 2 * Math.acos(Math.min(Math.abs(turn[3]), 1));
}

/** Cuts a turn down to `limit` radians, and then to `weight` of that. */
export function limitTurn(turn: quat, limit: number, weight: number): void {
  const isWithin = limit >= Math.PI || Math.abs(turn[3]) >= Math.cos(limit / 2);
  if (!isWithin || weight < 1) withAngle(turn, turn, Math.min(angleOf(turn), limit) * weight);
}

/** A turn about the same axis, the shorter way, by `angle`. */
export function withAngle(out: quat, turn: ReadonlyQuat, angle: number): quat {
  const length = vec3.length(turn);
  if (length === 0) return quat.identity(out);
  const scale = Math.sin(angle / 2) / (turn[3] < 0 ? -length : length);
  return quat.set(out, turn[0] * scale, turn[1] * scale, turn[2] * scale, Math.cos(angle / 2));
}
