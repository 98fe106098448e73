import { cos, sin, type Vec3 } from '@hillock/core';
import {
  checkNumber,
  checkObject,
  checkSlips,
  type Keys,
  type PassedKeys,
  refuse,
  setVector,
} from '@hillock/core/internal';
import { type Body, checkBody } from '../body/body';
import { MAX_BODY_SIZE, MAX_COORDINATE, MAX_SPEED } from '../limits';
import { copyWithin, scale, scaleAndAdd, vector, type WritableVec3 } from '../vectors';
import {
  checkPool,
  launch,
  OTHER_NAMES,
  type Projectiles,
  SHOT_KEYS,
  type ShotOptions,
  type ShotResult,
} from './pool';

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

const GUN_KEYS: Keys<Gun> = /* @__PURE__ */ Object.assign({ speed: 0, muzzle: 0 }, SHOT_KEYS);
const SPEED = 15;
const MUZZLE = 1.5;

/**
 * Fires one shot from the muzzle. `owner` is the shooter's place in the `bodies` that are given to
 * `stepProjectiles`, which also sweeps the way from the body's centre to the muzzle.
 */
export function fire(pool: Projectiles, shooter: Shooter, owner: number): ShotResult {
  checkPool('fire', pool);
  checkShooter('fire', shooter, pool.internal.passedKeys.gun);
  const { speed = SPEED } = shooter.gun;
  checkNumber('fire', 'speed', speed, 0, MAX_SPEED);
  const shot = launch('fire', pool, owner, shooter.gun);
  if (!shot) return refuse('pool-full');
  const direction = writeAim(shot.velocity, shooter);
  writeMuzzle(shot.position, shooter, direction);
  copyWithin(shot.internal.from, writeCenter(shot.internal.from, shooter.body), MAX_COORDINATE);
  scale(shot.velocity, direction, speed);
  return { ok: true, id: shot.id };
}

/** The unit vector along which a shooter aims. */
export function aimDirection<Out extends WritableVec3 = Vec3>(
  shooter: Pick<Shooter, 'yaw' | 'pitch'>,
  out?: Out,
): Out {
  checkAim('aimDirection', shooter);
  return writeAim((out ?? vector()) as Vec3, shooter) as Out;
}

/** Where a shooter's shots appear. */
export function muzzlePosition<Out extends WritableVec3 = Vec3>(shooter: Shooter, out?: Out): Out {
  checkShooter('muzzlePosition', shooter);
  const muzzle = writeMuzzle(vector(), shooter, writeAim(vector(), shooter));
  return (out ? setVector(out as Vec3, muzzle) : muzzle) as Out;
}

function checkShooter(fn: string, shooter: Shooter, passed?: PassedKeys): void {
  checkAim(fn, shooter);
  checkBody(fn, shooter.body);
  checkSlips(fn, 'gun', shooter.gun, GUN_KEYS, OTHER_NAMES, passed);
  const { muzzle = MUZZLE } = shooter.gun;
  checkNumber(fn, 'muzzle', muzzle, 0, MAX_BODY_SIZE);
}

function checkAim(fn: string, shooter: Pick<Shooter, 'yaw' | 'pitch'>): void {
  checkObject(fn, 'shooter', shooter);
  checkNumber(fn, 'yaw', shooter.yaw);
  checkNumber(fn, 'pitch', shooter.pitch);
}

function writeAim(out: Vec3, { yaw, pitch }: Pick<Shooter, 'yaw' | 'pitch'>): Vec3 {
  const level = cos(pitch);
  out[0] = 0 - sin(yaw) * level;
  out[1] = sin(pitch) + 0;
  out[2] = 0 - cos(yaw) * level;
  return out;
}

function writeMuzzle(out: Vec3, { body, gun }: Shooter, direction: Vec3): Vec3 {
  scaleAndAdd(out, writeCenter(out, body), direction, gun.muzzle ?? MUZZLE);
  return copyWithin(out, out, MAX_COORDINATE);
}

function writeCenter(out: Vec3, { position, size }: Body): Vec3 {
  setVector(out, position);
  out[1] += size[1] / 2;
  return out;
}
