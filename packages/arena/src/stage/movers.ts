// Lifts and turntables. Where one is follows from the time alone.
import type { Vec3 } from '@hillock/core';
import {
  addMesh,
  type BoxId,
  createMesh,
  type Level,
  setBoxSpin,
  setBoxVelocity,
  stepLevel,
} from '@hillock/physics';
import { vec3 } from 'gl-matrix';
import type { ArenaMotion } from '../map/map';
import { groundDistance, offsetBetween, thawed } from '../vectors';
import { CLEAR } from './layers';
import { measure, type Triangles } from './triangles';

export interface Mover {
  readonly id: BoxId;
  readonly motion: ArenaMotion;
  /** Where its pivot rests: at the start, and at the far end. They are equal for a turntable. */
  readonly stops: readonly [Vec3, Vec3];
  /** Half of its lesser width. */
  readonly radius: number;
}

export function addMover(level: Level, part: Triangles, motion: ArenaMotion): Mover {
  const position = thawed(motion.pivot);
  const positions = Float64Array.from(part.positions, (value, i) => value - position[i % 3]);
  const mesh = createMesh({ positions, indices: Uint32Array.from(part.indices) });
  const id = addMesh(level, { mesh, position, kind: 'platform', layers: CLEAR });
  setBoxSpin(level, id, motion.spin);
  const { min, max } = measure(part);
  const far = vec3.add([0, 0, 0], position, thawed(motion.travel)) as Vec3;
  const radius = Math.min(max[0] - min[0], max[2] - min[2]) / 2;
  return { id, motion, stops: [position, far], radius };
}

/** Takes the movers from where they are at `time` to where they are `dt` later. */
export function stepMovers(level: Level, movers: readonly Mover[], time: number, dt: number): void {
  for (const { id, motion, stops } of movers) {
    const rate = (progressAt(motion, time + dt) - progressAt(motion, time)) / dt;
    const travel = offsetBetween(stops[0], stops[1]);
    setBoxVelocity(level, id, vec3.scale(travel, travel, rate));
  }
  stepLevel(level, dt);
}

/** The velocity at which a turntable carries feet at `position`, or `null` if they are on none. */
export function findDrift(movers: readonly Mover[], position: Vec3): Vec3 | null {
  for (const { motion, stops, radius } of movers) {
    if (motion.spin === 0) continue;
    const [x, y, z] = stops[0];
    const isOn =
      Math.abs(position[1] - y) < 0.02 && groundDistance(position, stops[0]) < radius + 0.5;
    if (isOn) return [motion.spin * (position[2] - z), 0, motion.spin * (x - position[0])];
  }
  return null;
}

/** How far along its travel a part is, from 0 to 1. It eases out of each stop and into the next. */
export function progressAt({ travelTime, waitTime }: ArenaMotion, time: number): number {
  const leg = waitTime + travelTime;
  const share = Math.max((time % leg) - waitTime, 0) / travelTime;
  const eased = share * share * (3 - 2 * share);
  return time % (2 * leg) < leg ? eased : 1 - eased;
}

/** The seconds for which a part will yet rest at one of its stops: 0 if it is not there. */
export function restLeftAt(
  { travelTime, waitTime }: ArenaMotion,
  stop: number,
  time: number,
): number {
  const leg = waitTime + travelTime;
  const sinceArrival = (time + stop * leg) % (2 * leg);
  return Math.max(waitTime - sinceArrival, 0);
}
