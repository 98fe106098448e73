import type { Vec2 } from '@hillock/core';
import type { vec2 } from 'gl-matrix';

/** Writes a result into `out`, or into a new tuple. Adding 0 turns −0 into 0. */
export function pair<Out extends vec2 = Vec2>(x: number, y: number, out?: Out): Out {
  if (!out) return [x + 0, y + 0] as vec2 as Out;
  out[0] = x + 0;
  out[1] = y + 0;
  return out;
}
