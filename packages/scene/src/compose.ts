// The inner loop of both scenes and skeletons: world = parent's world × T × R × S.
// Such a product always has the bottom row 0 0 0 1, so a matrix is stored as four columns of three.
import type { mat4 } from 'gl-matrix';

// These are enums since bundlers write an enum's numbers into a loop, where constants become variables.

/** A local transform is a translation, a rotation and a scale, as in a pose. */
export enum Local {
  Rotation = 3,
  Scale = 7,
  Size = 10,
}

/** A world matrix is three axes and an origin. */
export enum World {
  Origin = 9,
  Size = 12,
}

/** Recomputes the first `count` entries of `order`, in which parents come before their children. */
export function composeWorlds(
  locals: Float64Array,
  parents: Int32Array,
  order: Int32Array,
  count: number,
  worlds: Float64Array,
): void {
  // It changes no slot, and shows the compiler that sums of indices cannot overflow.
  const SLOT_MASK = 0x3fffff;
  for (let i = 0; i < count; i++) {
    const slot = order[i] & SLOT_MASK;
    const at = slot * Local.Size;
    const x = locals[at + Local.Rotation];
    const y = locals[at + Local.Rotation + 1];
    const z = locals[at + Local.Rotation + 2];
    const w = locals[at + Local.Rotation + 3];
    // Dividing by the squared length normalises the rotation with no square root. The tiny term
    // changes no rotation that a node accepts, and turns a zero one into the identity.
    const twice = 2 / (x * x + y * y + z * z + w * w + 1e-300);
    const x2 = x * twice;
    const y2 = y * twice;
    const z2 = z * twice;

    const from = (parents[slot] & SLOT_MASK) * World.Size;
    const p0 = worlds[from];
    const p1 = worlds[from + 1];
    const p2 = worlds[from + 2];
    const p3 = worlds[from + 3];
    const p4 = worlds[from + 4];
    const p5 = worlds[from + 5];
    const p6 = worlds[from + 6];
    const p7 = worlds[from + 7];
    const p8 = worlds[from + 8];
    const to = slot * World.Size;

    let scale = locals[at + Local.Scale];
    let a = (1 - y * y2 - z * z2) * scale;
    let b = (x * y2 + w * z2) * scale;
    let c = (x * z2 - w * y2) * scale;
    worlds[to] = p0 * a + p3 * b + p6 * c;
    worlds[to + 1] = p1 * a + p4 * b + p7 * c;
    worlds[to + 2] = p2 * a + p5 * b + p8 * c;

    scale = locals[at + Local.Scale + 1];
    a = (x * y2 - w * z2) * scale;
    b = (1 - x * x2 - z * z2) * scale;
    c = (y * z2 + w * x2) * scale;
    worlds[to + 3] = p0 * a + p3 * b + p6 * c;
    worlds[to + 4] = p1 * a + p4 * b + p7 * c;
    worlds[to + 5] = p2 * a + p5 * b + p8 * c;

    scale = locals[at + Local.Scale + 2];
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
  for (let from = slot * World.Size, to = index * 16; to < index * 16 + 16; from += 3, to += 4) {
    out[to] = worlds[from];
    out[to + 1] = worlds[from + 1];
    out[to + 2] = worlds[from + 2];
    out[to + 3] = 0;
  }
  out[index * 16 + 15] = 1;
}

/** Writes the matrix of `slot` into any array of 16 numbers. */
export function copyWorld(worlds: Float64Array, slot: number, out: mat4): void {
  for (let column = 0, from = slot * World.Size; column < 4; column++) {
    for (let row = 0; row < 3; row++) out[column * 4 + row] = worlds[from++];
    out[column * 4 + 3] = 0;
  }
  out[15] = 1;
}
