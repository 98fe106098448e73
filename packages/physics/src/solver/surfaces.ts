// What a surface is to the body that has met it.
import type { ContactSide } from '../body/body';
import type { Hit } from '../shapes/sweep';
import type { Rules } from './mover';

/** A plane whose normal has this y is level, to within a degree. */
const LEVEL = 0.9999;
/** One whose normal has less y than this, either way, is upright. */
export const UPRIGHT = 0.05;

/** Whether the surface's own slope can be walked on, and the body has met it from above. */
export function isWalkable({ minNormalY }: Rules, hit: Hit): boolean {
  return hit.surfaceY >= minNormalY && hit.normal[1] >= Math.min(UPRIGHT, minNormalY);
}

/** Whether the body can rest there. On the very top of something steep, it has no way to slide. */
export function isGround(rules: Rules, hit: Hit): boolean {
  return hit.normal[1] > LEVEL || isWalkable(rules, hit);
}

/** Ground whose plane a walk can follow, as it cannot a steep bevel at the edge of gentle ground. */
export function isFloor(rules: Rules, hit: Hit): boolean {
  return hit.normal[1] >= rules.minNormalY && isGround(rules, hit);
}

export function sideOf(rules: Rules, hit: Hit): ContactSide {
  if (isFloor(rules, hit)) return 'ground';
  return hit.normal[1] < -Math.SQRT1_2 + 1e-9 ? 'ceiling' : 'wall';
}
