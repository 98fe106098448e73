import { cos, sin, type Vec3 } from '@hillock/core';
import {
  checkNumber,
  checkObject,
  checkSlips,
  type Keys,
  type PassedKeys,
} from '@hillock/core/internal';
import { type Body, checkBody } from '../body/body';
import { MAX_BODY_SIZE, MAX_COORDINATE, MAX_SPEED } from '../limits';
import { copyWithin, vector, type WritableVec3 } from '../vectors';
import { launch, OTHER_NAMES, type Projectiles, type ShotOptions, type ShotResult } from './pool';

/** What a shooter fires. The rate of fire and the ammunition are the game's to keep. */
export interface Gun extends ShotOptions {
  /** m/s. 15 by default. */
  readonly speed?: number;
  /** Metres along the aim from the body's centre to the muzzle. 1.5 by default. */
  readonly muzzle?: number;
}

/** Anything that can shoot. Yaw 0 faces −z and turns left, and positive pitch looks up. */
export interface Shooter {
  readonly body: Body;
  readonly yaw: number;
  readonly pitch: number;
  readonly gun: Gun;
}

const GUN_KEYS: Keys<Gun> = {
  speed: 0,
  muzzle: 0,
  damage: 0,
  lifetime: 0,
  gravity: 0,
  mask: 0,
  platforms: 0,
};
const passedKeys: PassedKeys = [];

/**
 * Fires one shot from the muzzle. `owner` is the shooter's place in the `bodies` that are given to
 * `stepProjectiles`, which also sweeps the way from the body's centre to the muzzle.
 */
export function fire(pool: Projectiles, shooter: Shooter, owner: number): ShotResult {
  const velocity = aim('fire', shooter, vector());
  const center = vector();
  const muzzle = findMuzzle('fire', shooter, velocity, center);
  const { speed = 15 } = shooter.gun;
  checkNumber('fire', 'speed', speed, 0, MAX_SPEED);
  for (let axis = 0; axis < 3; axis++) velocity[axis] *= speed;
  return launch('fire', pool, center, muzzle, velocity, owner, shooter.gun);
}

/** The unit vector along which a shooter aims. */
export function aimDirection<Out extends WritableVec3 = Vec3>(
  shooter: Pick<Shooter, 'yaw' | 'pitch'>,
  out?: Out,
): Out {
  return aim('aimDirection', shooter, out ?? vector()) as Out;
}

/** Where a shooter's shots appear. */
export function muzzlePosition<Out extends WritableVec3 = Vec3>(shooter: Shooter, out?: Out): Out {
  const direction = aim('muzzlePosition', shooter, vector());
  const muzzle = findMuzzle('muzzlePosition', shooter, direction, vector());
  return (out ? Object.assign(out, muzzle) : muzzle) as Out;
}

function aim<Out extends WritableVec3>(
  fn: string,
  shooter: Pick<Shooter, 'yaw' | 'pitch'>,
  out: Out,
): Out {
  checkObject(fn, 'shooter', shooter);
  const yaw = checkNumber(fn, 'yaw', shooter.yaw);
  const pitch = checkNumber(fn, 'pitch', shooter.pitch);
  const level = cos(pitch);
  out[0] = 0 - sin(yaw) * level;
  out[1] = sin(pitch) + 0;
  out[2] = 0 - cos(yaw) * level;
  return out;
}

/** Also writes the body's centre. */
function findMuzzle(fn: string, { body, gun }: Shooter, direction: Vec3, center: Vec3): Vec3 {
  checkBody(fn, body);
  checkSlips(fn, 'gun', gun, GUN_KEYS, OTHER_NAMES, passedKeys);
  const { muzzle: reach = 1.5 } = gun;
  checkNumber(fn, 'muzzle', reach, 0, MAX_BODY_SIZE);
  const muzzle = vector();
  for (let axis = 0; axis < 3; axis++) {
    center[axis] = body.position[axis] + (axis === 1 ? body.size[1] / 2 : 0);
    muzzle[axis] = center[axis] + direction[axis] * reach;
  }
  copyWithin(center, center, MAX_COORDINATE);
  copyWithin(muzzle, muzzle, MAX_COORDINATE);
  return muzzle;
}
