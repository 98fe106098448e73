import { checkVector } from '@hillock/core/internal';
import type { ReadonlyVec3 } from 'gl-matrix';

/** Products of coordinates this large are still finite. */
export const MAX_COORDINATE = 1e15;

export function checkCoordinates(fn: string, name: string, vector: ReadonlyVec3): void {
  checkVector(fn, name, vector, 3, -MAX_COORDINATE, MAX_COORDINATE);
}
