/** A 4×4 matrix as 16 numbers, column by column. gl-matrix accepts it. */
// biome-ignore format: one line for each column
export type Mat4 = [
  number, number, number, number,
  number, number, number, number,
  number, number, number, number,
  number, number, number, number,
];

export function createMat4(): Mat4 {
  return [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];
}
