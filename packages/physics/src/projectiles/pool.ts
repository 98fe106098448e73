import {
  createEventQueue,
  type EventQueue,
  type ReadonlyVec3,
  type Result,
  toFlicks,
  type Vec3,
} from '@hillock/core';
import {
  checkBoolean,
  checkInteger,
  checkKeys,
  checkMaxEvents,
  checkNumber,
  checkSlips,
  type Id,
  type Keys,
  type OtherNames,
  type PassedKeys,
  refuse,
  reject,
  reserveEvents,
} from '@hillock/core/internal';
import type { Mutable } from '../body/body';
import type { BoxId } from '../level/piece';
import { checkLayers, checkPoint, checkVelocity, MAX_COUNT, MAX_SPEED } from '../limits';
import { read, vector } from '../vectors';
import { type BodyTree, createBodyTree } from './body-tree';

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
  readonly gravity: number;
  readonly mask: number;
  readonly platforms: boolean;
  /** Not API: it may change in any release. */
  readonly internal: {
    /** Of its lifetime. */
    flicksLeft: number;
    /** Where the next sweep starts: the shooter's centre at first, then the position. */
    from: Vec3;
  };
}

/** What a gun and a projectile have in common. */
export interface ShotOptions {
  /** Passed on in the hit. 10 by default. */
  readonly damage?: number;
  /** Seconds. 5 by default. */
  readonly lifetime?: number;
  /** m/s², downwards. 0 by default. */
  readonly gravity?: number;
  /** The layers of the boxes and bodies that it hits. All by default. */
  readonly mask?: number;
  /** Whether platforms stop it. True by default. */
  readonly platforms?: boolean;
}

/** What `addProjectile` takes. */
export interface ProjectileOptions extends ShotOptions {
  readonly position: ReadonlyVec3;
  readonly velocity: ReadonlyVec3;
  /** −1, for nobody, by default. */
  readonly owner?: number;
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

/** A pool of projectiles. */
export interface Projectiles {
  /** Those in flight, oldest first. */
  readonly list: readonly Projectile[];
  readonly capacity: number;
  readonly events: EventQueue<ProjectileEvent>;
  /** Not API: it may change in any release. */
  readonly internal: {
    lastId: number;
    /** The list, and the places in it of removed shots, which are taken out when it is next read. */
    shots: Projectile[];
    gaps: Set<number>;
    spares: Projectile[];
    /** The bodies, indexed by the last step. */
    tree: BodyTree;
  };
}

/** What `createProjectiles` takes. */
export interface ProjectilesOptions {
  /** The most in flight at once. 1,024 by default. */
  readonly capacity?: number;
  /** By default the capacity or 128, whichever is more, so that one step's hits are never lost. */
  readonly maxEvents?: number;
}

/** A new projectile's id, or the refusal of a full pool. */
export type ShotResult = Result<'pool-full', { readonly id: ProjectileId }>;

const POOL_KEYS: Keys<ProjectilesOptions> = { capacity: 0, maxEvents: 0 };
const PROJECTILE_KEYS: Keys<ProjectileOptions> = {
  position: 0,
  velocity: 0,
  owner: 0,
  damage: 0,
  lifetime: 0,
  gravity: 0,
  mask: 0,
  platforms: 0,
};
export const OTHER_NAMES: OtherNames = {
  lifespan: 'lifetime',
  ttl: 'lifetime',
  gravityscale: 'gravity',
  collisionmask: 'mask',
};
const passedKeys: PassedKeys = [];
/** A list this short closes its gaps at once. */
const SHORT_LIST = 1024;

/** Creates an empty pool. */
export function createProjectiles(options: ProjectilesOptions = {}): Projectiles {
  checkKeys('createProjectiles', 'options', options, POOL_KEYS);
  const { capacity = 1024, maxEvents } = options;
  checkMaxEvents('createProjectiles', maxEvents);
  const fields: Omit<Projectiles, 'list'> = {
    capacity: checkInteger('createProjectiles', 'capacity', capacity, 1, MAX_COUNT),
    events: createEventQueue(maxEvents),
    internal: { lastId: 0, shots: [], gaps: new Set(), spares: [], tree: createBodyTree(0) },
  };
  reserveEvents(fields, capacity);
  return Object.defineProperty(fields, 'list', { get: getList, enumerable: true }) as Projectiles;
}

/** Puts a projectile in flight. */
export function addProjectile(pool: Projectiles, options: ProjectileOptions): ShotResult {
  checkSlips('addProjectile', 'options', options, PROJECTILE_KEYS, OTHER_NAMES, passedKeys);
  const { position, velocity, owner = -1 } = options;
  return launch('addProjectile', pool, position, position, velocity, owner, options);
}

/** Whether `id` names a projectile in flight. */
export function hasProjectile(pool: Projectiles, id: ProjectileId): boolean {
  checkPool('hasProjectile', pool);
  return findShot(pool, id) >= 0;
}

/** Takes a projectile out of flight, with no event. */
export function removeProjectile(pool: Projectiles, id: ProjectileId): void {
  checkPool('removeProjectile', pool);
  const at = findShot(pool, id);
  if (at < 0) reject('removeProjectile', 'id', 'a projectile in flight', id);
  const { shots, gaps } = pool.internal;
  gaps.add(at);
  // Closing each gap at once would make the emptying of a long list quadratic.
  if (shots.length <= SHORT_LIST || gaps.size > shots.length / 2) closeGaps(pool);
}

/** Takes every projectile out of flight, with no events. */
export function clearProjectiles(pool: Projectiles): void {
  checkPool('clearProjectiles', pool);
  for (const shot of closeGaps(pool).splice(0)) pool.internal.spares.push(shot);
}

/** A shot's place in `shots`, or −1. Ids only rise, so it is a binary search. */
function findShot({ internal: { shots, gaps } }: Projectiles, id: ProjectileId): number {
  let low = 0;
  for (let high = shots.length - 1; low < high; ) {
    const middle = (low + high) >> 1;
    if (shots[middle].id < id) low = middle + 1;
    else high = middle;
  }
  return low < shots.length && shots[low].id === id && !gaps.has(low) ? low : -1;
}

/** Takes the removed shots out of the list, and returns it. */
function closeGaps({ internal: { shots, gaps, spares } }: Projectiles): Projectile[] {
  if (gaps.size === 0) return shots;
  for (const at of gaps) spares.push(shots[at]);
  if (gaps.size === 1) {
    shots.splice([...gaps][0], 1);
  } else {
    let kept = 0;
    for (let at = 0; at < shots.length; at++) if (!gaps.has(at)) shots[kept++] = shots[at];
    shots.length = kept;
  }
  gaps.clear();
  return shots;
}

function getList(this: Projectiles): Projectile[] {
  return closeGaps(this);
}

export function launch(
  fn: string,
  pool: Projectiles,
  from: ReadonlyVec3,
  position: ReadonlyVec3,
  velocity: ReadonlyVec3,
  owner: number,
  { damage = 10, lifetime = 5, gravity = 0, mask = -1, platforms = true }: ShotOptions,
): ShotResult {
  checkPool(fn, pool);
  checkPoint(fn, 'position', position);
  checkVelocity(fn, 'velocity', velocity);
  checkInteger(fn, 'owner', owner, -1, 0x7fffffff);
  checkNumber(fn, 'damage', damage);
  checkNumber(fn, 'lifetime', lifetime, 0, 1e6);
  checkNumber(fn, 'gravity', gravity, -MAX_SPEED, MAX_SPEED);
  checkLayers(fn, 'mask', mask);
  checkBoolean(fn, 'platforms', platforms);
  const { internal } = pool;
  const inFlight = internal.shots.length - internal.gaps.size;
  if (inFlight >= pool.capacity || internal.lastId >= Number.MAX_SAFE_INTEGER) {
    return refuse('pool-full');
  }

  const shot = appendProjectile(pool);
  shot.id = ++internal.lastId as ProjectileId;
  shot.owner = owner;
  shot.damage = damage;
  shot.gravity = gravity;
  shot.mask = mask | 0;
  shot.platforms = platforms;
  shot.internal.flicksLeft = toFlicks(lifetime);
  read(shot.position as Vec3, position);
  read(shot.velocity as Vec3, velocity);
  read(shot.internal.from, from);
  return { ok: true, id: shot.id };
}

/** Adds a projectile whose fields are all still to be written. */
export function appendProjectile({ internal }: Projectiles): Mutable<Projectile> {
  const shot = internal.spares.pop() ?? {
    id: 0 as ProjectileId,
    owner: -1,
    damage: 0,
    position: vector(),
    velocity: vector(),
    gravity: 0,
    mask: 0,
    platforms: true,
    internal: { flicksLeft: 0.5, from: vector() },
  };
  internal.shots.push(shot);
  return shot;
}

export function checkPool(fn: string, pool: Projectiles): void {
  if (!pool?.internal?.spares) reject(fn, 'projectiles', 'a pool', pool, 'pool');
}
