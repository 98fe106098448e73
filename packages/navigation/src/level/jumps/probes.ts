// What a body would meet among the level's triangles, here and there along a jump or a drop.

import { brakingOf } from '../../character/arc';
import { rideHeightOf } from '../../character/character';
import type { MeshState } from '../../mesh/nav-mesh';
import type { MeshPoint } from '../../mesh/points';
import { type Ray, type Spot, spotAlong } from '../../plane';
import {
  type Column,
  FLOOR,
  findTop,
  type Obstacles,
  PLATFORM,
  type Rect,
  SOLID,
  touches,
} from '../obstacles';
import type { LevelSettings } from '../options';

/** What jumps and drops are tried against, with a body that is a little too large. */
export interface Trial extends LevelSettings {
  readonly mesh: MeshState;
  readonly obstacles: Obstacles;
  /** The room to spare all round the body, in metres. */
  readonly margin: number;
  /** How far apart a path is sampled. The boxes overlap, so that nothing thin slips between. */
  readonly stride: number;
  readonly rideHeight: number;
}

/** Where a body is on its way along a ray. */
export interface Progress {
  readonly along: number;
  readonly y: number;
}

/** Feet this far above the ground do not touch it. */
export const SKIN = 0.02;
/** Ground counts as safe only under this share of a body's width, about its middle. */
export const FOOTING = 0.4;

export function createTrial(mesh: MeshState, obstacles: Obstacles, settings: LevelSettings): Trial {
  const { character } = settings;
  const least = Math.min(...character.size);
  return {
    ...settings,
    mesh,
    obstacles,
    // A body that cannot steer in the air cannot make up for a take-off that is a little off.
    margin: least * (character.airControl < 0.25 ? 0.16 : 0.08),
    stride: least * 0.3,
    rideHeight: rideHeightOf(character),
  };
}

/** The body seen from above, with `room` to spare. */
export function bodyAt({ character: { size } }: Trial, { x, z }: Spot, room = 0): Rect {
  return { x, z, halfX: size[0] / 2 + room, halfZ: size[2] / 2 + room };
}

export function footingAt({ character: { size } }: Trial, { x, z }: Spot): Rect {
  return { x, z, halfX: (size[0] / 2) * FOOTING, halfZ: (size[2] / 2) * FOOTING };
}

export function hitsSolid(trial: Trial, base: Rect, feet: number): boolean {
  const top = feet + trial.character.size[1] + 2 * trial.margin;
  return touches(trial.obstacles, SOLID, { base, bottom: feet, top });
}

export function hitsPlatform(trial: Trial, base: Rect, bottom: number, top: number): boolean {
  return top > bottom && touches(trial.obstacles, PLATFORM, { base, bottom, top });
}

/** The height of a body's feet as it stands at a point, or null if no floor holds it up. */
export function findRest(trial: Trial, point: MeshPoint): number | null {
  const { obstacles, rideHeight, character, margin } = trial;
  const base = bodyAt(trial, point);
  const upTo = (top: number): Column => ({ base, bottom: point.y - rideHeight, top });
  const head = point.y + Math.min(rideHeight, character.size[1] * 0.95);
  const solid = findTop(obstacles, SOLID, upTo(head));
  // A platform that is higher than the ground is walked through, unless it is a ramp up from it.
  const justAbove = Math.max(solid, point.y) + margin;
  let platform = findTop(obstacles, PLATFORM, upTo(justAbove));
  if (platform === justAbove) platform = findTop(obstacles, PLATFORM, upTo(point.y + rideHeight));
  const rest = Math.max(solid, platform);
  return isFirm(trial, base, rest) ? rest : null;
}

/** Whether feet at `y` are on floor, and not on a steep face. */
export function isFirm({ obstacles }: Trial, base: Rect, y: number): boolean {
  const feet = { base, bottom: y - SKIN / 4, top: y + SKIN };
  return y > -Infinity && touches(obstacles, FLOOR | PLATFORM, feet);
}

/** The highest ground within a step of `y`, or `-Infinity`. */
export function findGround(trial: Trial, base: Rect, y: number): number {
  const step = Math.max(trial.character.stepHeight, trial.stride);
  return Math.max(
    findTop(trial.obstacles, SOLID, { base, bottom: y - step, top: y + step }),
    findTop(trial.obstacles, PLATFORM, { base, bottom: y - step, top: y + trial.margin }),
  );
}

/** Whether a body that lands on its way along a ray has ground under it until it stops, or meets a wall. */
export function canStop(trial: Trial, ray: Ray, landing: Progress, speed: number): boolean {
  const { character, stride } = trial;
  const end = landing.along + (speed * speed) / (2 * brakingOf(character));
  for (let { along, y } = landing; along < end; ) {
    along = Math.min(along + stride, end);
    const body = bodyAt(trial, spotAlong(ray, along));
    if (hitsSolid(trial, body, y + character.stepHeight + SKIN)) return true;
    if (findGround(trial, footingAt(trial, body), y) === -Infinity) return false;
    y = Math.max(findGround(trial, body, y), y - stride);
  }
  return true;
}
