// On the ground, a motion is level. The floor gives it its height, and all else is an upright wall.
import type { Vec3 } from '@hillock/core';
import { copyPartHit, createPartHit } from '../level/parts';
import { copy, normalize, scale, scaleAndAdd, subtract, vector } from '../vectors';
import { EVERYTHING, isFloor } from './collide';
import type { Mover } from './mover';
import { addPlane, clearPlanes, clip, findCrease, type Planes } from './planes';
import { advance, hasMovedOn, leavePlanes, MAX_BUMPS } from './slide';
import { stepUp } from './step-up';
import { snapDown, standOnHit } from './support';

const step = /* @__PURE__ */ vector();
const stride = /* @__PURE__ */ vector();
const crease = /* @__PURE__ */ vector();
const blocker = /* @__PURE__ */ createPartHit();

/** Moves a standing body by a level `motion`, which it uses up, and keeps it on the ground if it can. */
export function walk(mover: Mover, motion: Vec3): void {
  const { planes, hit, support, position } = mover;
  const floor = support.normal;
  let hasMetSlope = floor[1] < 1;
  copy(stride, position);
  clearPlanes(planes);
  for (let bumps = 0; bumps < MAX_BUMPS; bumps++) {
    clip(step, motion, planes);
    step[1] = -(step[0] * floor[0] + step[2] * floor[2]) / floor[1];
    if (!advance(mover, step, EVERYTHING)) break;
    if (hasMovedOn(mover)) leavePlanes(mover);
    scale(motion, motion, 1 - hit.time);
    scale(step, step, 1 - hit.time);

    if (isFloor(mover, hit)) {
      standOnHit(mover);
      hasMetSlope = true;
    } else {
      copyPartHit(blocker, hit);
      if (!stepUp(mover, blocker.normal, step, motion) && !addPlane(planes, blocker, false)) break;
    }
    if (findCrease(crease, planes) && crease[1] >= mover.rules.minNormalY) copy(floor, crease);
    standUpright(planes, floor);
  }
  leavePlanes(mover);
  snapDown(mover, subtract(stride, position, stride), hasMetSlope);
}

/** Replaces each plane with the upright one through the line where it meets the floor. */
function standUpright({ list, end }: Planes, floor: Vec3): void {
  for (let i = 0; i < end; i++) {
    const met = list[i].hit.normal;
    const lean = met[1] / floor[1];
    scaleAndAdd(list[i].normal, met, floor, -lean)[1] = 0;
    normalize(list[i].normal);
  }
}
