// On the ground, a motion is level. The floor gives it its height, and all else is an upright wall.
import type { Vec3 } from '@hillock/core';
import { take } from '../lists';
import { copy, normalize, scale, scaleAndAdd } from '../vectors';
import type { Mover } from './mover';
import { addPlane, clearPlanes, clip, findCrease, type Planes } from './planes';
import { advance, hasMovedOn, leavePlanes, MAX_BUMPS } from './slide';
import { stepUp } from './step-up';
import { snapDown, standOn } from './support';
import { isFloor } from './surfaces';

/**
 * Moves a standing body by a level `motion`, which it uses up, and keeps it on the ground if it can.
 * Walls turn `later`, the motion that comes after it, too.
 */
export function walk(mover: Mover, motion: Vec3, later: Vec3): void {
  const { position, rules, vectors } = mover;
  const floor = mover.support.normal;
  const planes = clearPlanes(take(mover.planes));
  const start = copy(take(vectors), position);
  const step = take(vectors);
  let hasMetSlope = floor[1] < 1;
  for (let bumps = 0; bumps < MAX_BUMPS; bumps++) {
    clip(step, motion, planes);
    step[1] = -(step[0] * floor[0] + step[2] * floor[2]) / floor[1];
    const hit = advance(mover, step);
    if (!hit) break;
    if (hasMovedOn(mover, step, hit)) leavePlanes(mover, planes, later);
    scale(motion, motion, 1 - hit.time);
    scale(step, step, 1 - hit.time);

    if (isFloor(rules, hit)) {
      standOn(mover, hit);
      hasMetSlope = true;
    } else if (!stepUp(mover, hit.normal, step, motion) && !addPlane(planes, hit, false)) {
      break;
    }
    const crease = findCrease(take(vectors), planes);
    if (crease && crease[1] >= rules.minNormalY) copy(floor, crease);
    standUpright(planes, floor);
  }
  leavePlanes(mover, planes, later);
  snapDown(mover, start, hasMetSlope);
}

/** Replaces each plane with the upright one through the line where it meets the floor. */
function standUpright({ list, end }: Planes, floor: Vec3): void {
  for (let i = 0; i < end; i++) {
    const { hit, normal } = list[i];
    scaleAndAdd(normal, hit.normal, floor, -(hit.normal[1] / floor[1]));
    normal[1] = 0;
    normalize(normal);
  }
}
