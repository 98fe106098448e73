import { checkVector, clamp } from '@hillock/core/internal';
import type { ReadonlyVec3, ReadonlyVec4 } from 'gl-matrix';
import type { EffectColor } from './options';

/**
 * How far jitter or easing may take a channel past 0 or 1, where it is then kept. One further out
 * is a mistake, most likely a colour from 0 to 255.
 */
const CHANNEL_SLACK = 0.25;

export function isChannel(value: number): boolean {
  return typeof value === 'number' && value >= -CHANNEL_SLACK && value <= 1 + CHANNEL_SLACK;
}

/** Checks an RGB or RGBA colour, and writes it as four numbers from `out[at]` on. */
export function writeColor(
  fn: string,
  name: string,
  color: ReadonlyVec3 | ReadonlyVec4,
  out: Float32Array | Float64Array,
  at: number,
): void {
  const channels = color?.length === 3 ? 3 : 4;
  let isRight = color?.length === channels;
  for (let k = 0; isRight && k < channels; k++) isRight = isChannel(color[k]);
  if (!isRight) checkVector(fn, name, color, channels, 0, 1);
  out[at + 3] = 1;
  for (let k = 0; k < channels; k++) out[at + k] = clamp(color[k], 0, 1);
}

/** `color` must have been checked. */
export function toRgba(color: EffectColor): number[] {
  if (typeof color !== 'string') return [0, 1, 2, 3].map((k) => clamp(color[k] ?? 1, 0, 1));
  const digits = color.length > 5 ? color.slice(1) : color.slice(1).replace(/./g, '$&$&');
  return [0, 2, 4, 6].map((at) => Number.parseInt(digits.slice(at, at + 2) || 'ff', 16) / 255);
}
