import { LOCAL_SIZE, ROTATION } from '../compose';
import { isZeroRotation } from '../nodes/transform';

/** Reports a fault in a file, or in what would become one. */
export type Fail = (code: string, problem: string, offset: number) => never;

/** Reads and checks a node's ten floats. The encoder checks what it wrote by the same rules. */
export function readTransform(
  view: DataView,
  offset: number,
  index: number,
  out: Float64Array,
  to: number,
  fail: Fail,
): void {
  for (let i = 0; i < LOCAL_SIZE; i++) {
    out[to + i] = view.getFloat32(offset + i * 4, true);
    if (!Number.isFinite(out[to + i])) {
      fail('non-finite', `node ${index} has a number that is no finite f32`, offset + i * 4);
    }
  }
  if (isZeroRotation(out, to + ROTATION)) {
    fail('zero-quaternion', `node ${index} has a rotation of no length`, offset + 12);
  }
}
