// The inner loop of both scenes and skeletons: world = parent's world × T × R × S.
// Such a product always has the bottom row 0 0 0 1, so a matrix is stored as four columns of three.
import type { mat4 } from 'gl-matrix';

/** A local transform is a translation, a rotation and a scale, as in a pose. */
export const LOCAL_SIZE = 10;
export const ROTATION = 3;
export const SCALE = 7;

/** A world matrix is three axes and an origin. */
export const WORLD_SIZE = 12;
export const ORIGIN = 9;

// The loops below spell those numbers out. A bundler turns constants into variables, which costs a fifth.

/** Recomputes the first `count` entries of `order`, in which parents come before their children. */
export function composeWorlds(
  locals: Float64Array,
  parents: Int32Array,
  order: Int32Array,
  count: number,
  worlds: Float64Array,
): void {
  for (let i = 0; i < count; i++) {
    // The masks change no slot. They show the compiler that sums of indices cannot overflow.
    const slot = order[i] & 0x3fffff;
    const at = slot * 10;
    const x = locals[at + 3];
    const y = locals[at + 4];
    const z = locals[at + 5];
    const w = locals[at + 6];
    // Dividing by the squared length normalises the rotation with no square root. The tiny term
    // changes no rotation that a node accepts, and turns a zero one into the identity.
    const twice = 2 / (x * x + y * y + z * z + w * w + 1e-300);
    const x2 = x * twice;
    const y2 = y * twice;
    const z2 = z * twice;

    const from = (parents[slot] & 0x3fffff) * 12;
    const p0 = worlds[from];
    const p1 = worlds[from + 1];
    const p2 = worlds[from + 2];
    const p3 = worlds[from + 3];
    const p4 = worlds[from + 4];
    const p5 = worlds[from + 5];
    const p6 = worlds[from + 6];
    const p7 = worlds[from + 7];
    const p8 = worlds[from + 8];
    const to = slot * 12;

    let scale = locals[at + 7];
    let a = (1 - y * y2 - z * z2) * scale;
    let b = (x * y2 + w * z2) * scale;
    let c = (x * z2 - w * y2) * scale;
    worlds[to] = p0 * a + p3 * b + p6 * c;
    worlds[to + 1] = p1 * a + p4 * b + p7 * c;
    worlds[to + 2] = p2 * a + p5 * b + p8 * c;

    scale = locals[at + 8];
    a = (x * y2 - w * z2) * scale;
    b = (1 - x * x2 - z * z2) * scale;
    c = (y * z2 + w * x2) * scale;
    worlds[to + 3] = p0 * a + p3 * b + p6 * c;
    worlds[to + 4] = p1 * a + p4 * b + p7 * c;
    worlds[to + 5] = p2 * a + p5 * b + p8 * c;

    scale = locals[at + 9];
    a = (x * z2 + w * y2) * scale;
    b = (y * z2 - w * x2) * scale;
    c = (1 - x * x2 - y * y2) * scale;
    worlds[to + 6] = p0 * a + p3 * b + p6 * c;
    worlds[to + 7] = p1 * a + p4 * b + p7 * c;
    worlds[to + 8] = p2 * a + p5 * b + p8 * c;

    a = locals[at];
    b = locals[at + 1];
    c = locals[at + 2];
    worlds[to + 9] = p0 * a + p3 * b + p6 * c + worlds[from + 9];
    worlds[to + 10] = p1 * a + p4 * b + p7 * c + worlds[from + 10];
    worlds[to + 11] = p2 * a + p5 * b + p8 * c + worlds[from + 11];
  }
}

/** Writes the matrix of `slot` as matrix `index` of a buffer. It sees one kind of array, for speed. */
export function uploadWorld(
  worlds: Float64Array,
  slot: number,
  out: Float32Array,
  index: number,
): void {
  for (let from = slot * 12, to = index * 16; to < index * 16 + 16; from += 3, to += 4) {
    out[to] = worlds[from];
    out[to + 1] = worlds[from + 1];
    out[to + 2] = worlds[from + 2];
    out[to + 3] = 0;
  }
  out[index * 16 + 15] = 1;
}

/** Writes the matrix of `slot` into any array of 16 numbers. */
export function copyWorld(worlds: Float64Array, slot: number, out: mat4): void {
  for (let i = 0; i < 15; i++) out[i] = (i & 3) === 3 ? 0 : worlds[slot * 12 + i - (i >> 2)];
  out[15] = 1;
}
