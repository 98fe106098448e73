// An Arnold–Beltrami–Childress flow: each axis is pushed by waves along the other two, so the air
// swirls and never bunches up. It displaces the path, and so needs no memory of earlier frames.
import { FLICKS_PER_SECOND } from '@hillock/core';
import { Extra } from './layout';
import type { Pool } from './state';
import type { Plane, Turbulence } from './traits';

/** Seconds after which a particle feels half of the strength. At birth it feels none. */
const ONSET = 0.3;
/** Two waves on each of three axes reach √12 at most. */
const TO_UNIT = 0.288;

export function applyTurbulence(
  pool: Pool,
  i: number,
  turbulence: Turbulence,
  planes: readonly Plane[],
): void {
  const { positions, ages, internal } = pool;
  const { strength, wavelength, frequency } = turbulence;
  const scale = internal.extras[i * Extra.Stride + Extra.Scale];
  if (scale === 0) return;
  let reach = (strength * scale * ages[i]) / (ages[i] + ONSET);
  // The air is still at a plane, so nothing is pushed through one or trembles on it.
  for (let k = 0; k < planes.length; k++) {
    const { normal, offset } = planes[k];
    let height = -offset;
    for (let axis = 0; axis < 3; axis++) height += positions[i * 3 + axis] * normal[axis];
    reach = Math.min(reach, Math.abs(height));
  }

  const time = (internal.clock / FLICKS_PER_SECOND) * frequency;
  const x = positions[i * 3] / (wavelength * scale);
  const y = positions[i * 3 + 1] / (wavelength * scale);
  const z = positions[i * 3 + 2] / (wavelength * scale);
  // No two waves share a length or a pace, so no pattern shows.
  positions[i * 3] += reach * TO_UNIT * (wave(z + time) + wave(y * 0.73 - time * 0.61));
  positions[i * 3 + 1] += reach * TO_UNIT * (wave(x * 1.19 - time) + wave(z * 0.67 + time * 0.83));
  positions[i * 3 + 2] +=
    reach * TO_UNIT * (wave(y * 1.13 + time * 0.91) + wave(x * 0.79 + time * 0.53));
}

/** Two parabolas that pass for a sine of period 1, at a tenth of its cost. */
function wave(turns: number): number {
  const part = turns - Math.floor(turns) - 0.5;
  return 16 * part * (0.5 - Math.abs(part));
}
