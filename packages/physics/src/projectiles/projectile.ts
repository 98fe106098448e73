// A shot in flight, and the events that end it.
import { toSeconds, type Vec3 } from '@hillock/core';
import type { Id, Unlocked } from '@hillock/core/internal';
import type { BoxId } from '../level/piece';
import { vector } from '../vectors';

/** Names one projectile. A pool never issues the same id twice. */
export type ProjectileId = Id<'projectile'>;

/** A shot in flight. Once it is gone the object is reused, so remember its id instead. */
export interface Projectile {
  readonly id: ProjectileId;
  /** The place in `bodies` of whoever fired it, whom it cannot hit, or −1. */
  readonly owner: number;
  readonly damage: number;
  readonly position: Readonly<Vec3>;
  readonly velocity: Readonly<Vec3>;
  /** The seconds that it has left. */
  readonly lifetime: number;
  readonly gravity: number;
  readonly mask: number;
  readonly platforms: boolean;
  /** Not API: it may change in any release. */
  readonly internal: {
    isRemoved: boolean;
    /** `lifetime`, exactly. */
    flicksLeft: number;
    /** Where the next sweep starts: the shooter's centre at first, then the position. */
    from: Vec3;
  };
}

/** A projectile has hit a box or a body, and is gone. */
export interface ProjectileHit {
  type: 'projectile-hit';
  projectile: ProjectileId;
  owner: number;
  damage: number;
  /** One of these two is null. `body` is a place in `bodies`. */
  box: BoxId | null;
  /** On a mesh, the triangle's number in the geometry as given. */
  triangle?: number | undefined;
  body: number | null;
  point: Vec3;
  normal: Vec3;
  velocity: Vec3;
}

/** A projectile's lifetime has run out, and it is gone. */
export interface ProjectileExpired {
  type: 'projectile-expired';
  projectile: ProjectileId;
  owner: number;
  point: Vec3;
}

/** What a pool reports. */
export type ProjectileEvent = ProjectileHit | ProjectileExpired;

export function createProjectile(): Unlocked<Projectile> {
  return {
    id: 0 as ProjectileId,
    owner: -1,
    damage: 0,
    position: vector(),
    velocity: vector(),
    lifetime: 0.5,
    gravity: 0,
    mask: 0,
    platforms: true,
    internal: { isRemoved: false, flicksLeft: 0.5, from: vector() },
  };
}

export function setFlicksLeft(shot: Unlocked<Projectile>, flicks: number): void {
  shot.internal.flicksLeft = flicks;
  shot.lifetime = toSeconds(flicks);
}
