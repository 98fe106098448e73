import { DROPPING } from '../body/body';
import { HALF, NORMAL, POSITION } from '../body/footing';
import type { Mover } from './mover';

/** Keeps the support that the body has been found on, unmoved and clear of every solid. */
export function rememberFooting({
  body,
  position,
  sweep,
  support,
  rules,
  lockedAxis,
}: Mover): void {
  const { footing, nearby, flags } = body.internal;
  for (let axis = 0; axis < 3; axis++) {
    footing.numbers[POSITION + axis] = position[axis];
    footing.numbers[HALF + axis] = sweep.half[axis];
    footing.numbers[NORMAL + axis] = support.normal[axis];
  }
  footing.rules = rules;
  footing.lockedAxis = lockedAxis;
  footing.piece = support.piece;
  footing.triangle = support.triangle;
  nearby.isUnchanged = !(flags & DROPPING);
}

/** Gives the body the support that it was last found on, if nothing has changed since. */
export function recallFooting({
  body,
  position,
  sweep,
  support,
  rules,
  lockedAxis,
}: Mover): boolean {
  const { footing, nearby, flags } = body.internal;
  const { numbers } = footing;
  for (let axis = 0; axis < 3; axis++) {
    if (numbers[POSITION + axis] !== position[axis] || numbers[HALF + axis] !== sweep.half[axis])
      return false;
  }
  if (
    !nearby.isUnchanged ||
    flags & DROPPING ||
    footing.rules !== rules ||
    footing.lockedAxis !== lockedAxis
  )
    return false;
  support.piece = footing.piece;
  support.triangle = footing.triangle;
  for (let axis = 0; axis < 3; axis++) support.normal[axis] = numbers[NORMAL + axis];
  return true;
}
