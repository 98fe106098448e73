import { quat, type ReadonlyVec3, vec3 } from 'gl-matrix';

/**
 * The shortest turn from one direction to another, of any length. gl-matrix's `rotationTo` drops
 * turns under 0.08°, which is a millimetre at the end of a leg, and makes a foot tremble.
 */
export function turnBetween(from: ReadonlyVec3, to: ReadonlyVec3): quat {
  const out: quat = [0, 0, 0, 1];
  const lengths = Math.sqrt(vec3.squaredLength(from) * vec3.squaredLength(to));
  if (lengths === 0) return out;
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

/** A turn cut down to `limit` radians, and then to `share` of that. */
export function limitTurn(turn: quat, limit: number, share: number): quat {
  const length = vec3.length(turn);
  if (length === 0 || (share === 1 && limit >= Math.PI)) return turn;
  const half = Math.min(Math.acos(Math.min(Math.abs(turn[3]), 1)), limit / 2) * share;
  const scale = Math.sin(half) / (turn[3] < 0 ? -length : length);
  return [turn[0] * scale, turn[1] * scale, turn[2] * scale, Math.cos(half)];
}
