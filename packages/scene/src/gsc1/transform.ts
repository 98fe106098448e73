import { Local } from '../compose';
import { ZERO_QUATERNION } from '../nodes/transform';

/** Reports a fault in a file, or in what would become one. */
type Fail = (code: string, problem: string, offset: number) => never;

/** Checks a node's ten floats. The encoder checks what it wrote by the same rules as the decoder. */
export function checkTransform(view: DataView, offset: number, index: number, fail: Fail): void {
  let rotationSquared = 0;
  for (let i = 0; i < Local.Size; i++) {
    const value = view.getFloat32(offset + i * 4, true);
    if (!Number.isFinite(value))
      fail('non-finite', `node ${index} has a number that is no finite f32`, offset + i * 4);
    if (i >= Local.Rotation && i < Local.Scale) rotationSquared += value * value;
  }
  if (rotationSquared <= ZERO_QUATERNION) {
    fail(
      'zero-quaternion',
      `node ${index} has a rotation of no length`,
      offset + Local.Rotation * 4,
    );
  }
}
