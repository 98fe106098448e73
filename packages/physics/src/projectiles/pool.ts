import {
  createEventQueue,
  type EventQueue,
  type ReadonlyVec3,
  type Result,
  toFlicks,
} from '@hillock/core';
import {
  checkBoolean,
  checkInteger,
  checkKeys,
  checkMaxEvents,
  checkNumber,
  checkSlips,
  type Keys,
  type OtherNames,
  type PassedKeys,
  refuse,
  reject,
  reserveEvents,
  setVector,
  type Unlocked,
} from '@hillock/core/internal';
import { checkLayers, checkPoint, checkVelocity, MAX_COUNT, MAX_SPEED } from '../limits';
import { truncate } from '../lists';
import { copy } from '../vectors';
import { type BodyTree, createBodyTree } from './body-tree';
import {
  createProjectile,
  type Projectile,
  type ProjectileEvent,
  type ProjectileId,
  setFlicksLeft,
} from './projectile';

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

/** A pool of projectiles. */
export interface Projectiles {
  /** Those in flight, oldest first. */
  readonly list: readonly Projectile[];
  readonly capacity: number;
  readonly events: EventQueue<ProjectileEvent>;
  /** Not API: it may change in any release. */
  readonly internal: {
    lastId: number;
    /** The list, with `removed` shots in it that are taken out when it is next read. */
    shots: Unlocked<Projectile>[];
    removed: number;
    spares: Unlocked<Projectile>[];
    passedKeys: { projectile: PassedKeys; gun: PassedKeys };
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
export const SHOT_KEYS = { damage: 0, lifetime: 0, gravity: 0, mask: 0, platforms: 0 };
const PROJECTILE_KEYS: Keys<ProjectileOptions> = /* @__PURE__ */ Object.assign(
  { position: 0, velocity: 0, owner: 0 },
  SHOT_KEYS,
);
export const OTHER_NAMES: OtherNames = {
  lifespan: 'lifetime',
  ttl: 'lifetime',
  gravityscale: 'gravity',
  collisionmask: 'mask',
};
/** A list this short drops a removed shot at once. */
const SHORT_LIST = 1024;
const MAX_LIFETIME = 1e6;

/** Creates an empty pool. */
export function createProjectiles(options: ProjectilesOptions = {}): Projectiles {
  checkKeys('createProjectiles', 'options', options, POOL_KEYS);
  const { capacity = 1024, maxEvents } = options;
  checkMaxEvents('createProjectiles', maxEvents);
  const fields: Omit<Projectiles, 'list'> = {
    capacity: checkInteger('createProjectiles', 'capacity', capacity, 1, MAX_COUNT),
    events: createEventQueue(maxEvents),
    internal: {
      lastId: 0,
      shots: [],
      removed: 0,
      spares: [],
      passedKeys: { projectile: [], gun: [] },
      tree: createBodyTree(0),
    },
  };
  reserveEvents(fields, capacity);
  return Object.defineProperty(fields, 'list', { get: getList, enumerable: true }) as Projectiles;
}

/** Puts a projectile in flight. */
export function addProjectile(pool: Projectiles, options: ProjectileOptions): ShotResult {
  const fn = 'addProjectile';
  checkPool(fn, pool);
  const { passedKeys } = pool.internal;
  checkSlips(fn, 'options', options, PROJECTILE_KEYS, OTHER_NAMES, passedKeys.projectile);
  const { position, velocity, owner = -1 } = options;
  checkPoint(fn, 'position', position);
  checkVelocity(fn, 'velocity', velocity);
  const shot = launch(fn, pool, owner, options);
  if (!shot) return refuse('pool-full');
  copy(shot.internal.from, setVector(shot.position, position));
  setVector(shot.velocity, velocity);
  return { ok: true, id: shot.id };
}

/** Whether `id` names a projectile in flight. */
export function hasProjectile(pool: Projectiles, id: ProjectileId): boolean {
  checkPool('hasProjectile', pool);
  return findShot(pool, id) !== null;
}

/** Takes a projectile out of flight, with no event. */
export function removeProjectile(pool: Projectiles, id: ProjectileId): void {
  checkPool('removeProjectile', pool);
  const shot = findShot(pool, id) ?? reject('removeProjectile', 'id', 'a projectile in flight', id);
  const { internal } = pool;
  shot.internal.isRemoved = true;
  internal.removed++;
  // Dropping each at once would make the emptying of a long list quadratic.
  const { length } = internal.shots;
  if (length <= SHORT_LIST || internal.removed > length / 2) shotsOf(pool);
}

/** Takes every projectile out of flight, with no events. */
export function clearProjectiles(pool: Projectiles): void {
  checkPool('clearProjectiles', pool);
  const { internal } = pool;
  for (const shot of internal.shots) internal.spares.push(shot);
  truncate(internal.shots, 0);
  internal.removed = 0;
}

/** Takes the removed shots out of the list, and returns it. */
export function shotsOf({ internal }: Projectiles): Unlocked<Projectile>[] {
  const { shots, spares } = internal;
  if (internal.removed === 0) return shots;
  let kept = 0;
  for (const shot of shots) {
    if (shot.internal.isRemoved) spares.push(shot);
    else shots[kept++] = shot;
  }
  truncate(shots, kept);
  internal.removed = 0;
  return shots;
}

/** Checks a shot's options and adds it, for the caller to place and aim. Null if the pool is full. */
export function launch(
  fn: string,
  pool: Projectiles,
  owner: number,
  { damage, lifetime, gravity, mask, platforms }: ShotOptions,
): Unlocked<Projectile> | null {
  checkInteger(fn, 'owner', owner, -1, 0x7fffffff);
  if (damage !== undefined) checkNumber(fn, 'damage', damage);
  if (lifetime !== undefined) checkNumber(fn, 'lifetime', lifetime, 0, MAX_LIFETIME);
  if (gravity !== undefined) checkNumber(fn, 'gravity', gravity, -MAX_SPEED, MAX_SPEED);
  if (mask !== undefined) checkLayers(fn, 'mask', mask);
  if (platforms !== undefined) checkBoolean(fn, 'platforms', platforms);
  const { internal } = pool;
  const inFlight = internal.shots.length - internal.removed;
  if (inFlight >= pool.capacity || internal.lastId >= Number.MAX_SAFE_INTEGER) return null;

  const shot = appendProjectile(pool);
  shot.id = ++internal.lastId as ProjectileId;
  shot.owner = owner;
  shot.damage = damage ?? 10;
  shot.gravity = gravity ?? 0;
  shot.mask = (mask ?? -1) | 0;
  shot.platforms = platforms ?? true;
  setFlicksLeft(shot, toFlicks(lifetime ?? 5));
  return shot;
}

/** Adds a projectile whose fields are all still to be written. */
export function appendProjectile({ internal }: Projectiles): Unlocked<Projectile> {
  const shot = internal.spares.pop() ?? createProjectile();
  shot.internal.isRemoved = false;
  internal.shots.push(shot);
  return shot;
}

export function checkPool(fn: string, pool: Projectiles): void {
  if (!pool?.internal?.spares) reject(fn, 'projectiles', 'a pool', pool, 'pool');
}

/** Ids only rise, so it is a binary search. */
function findShot({ internal: { shots } }: Projectiles, id: ProjectileId): Projectile | null {
  let low = 0;
  for (let high = shots.length - 1; low < high; ) {
    const middle = (low + high) >> 1;
    if (shots[middle].id < id) low = middle + 1;
    else high = middle;
  }
  const shot: Projectile | undefined = shots[low];
  return shot && shot.id === id && !shot.internal.isRemoved ? shot : null;
}

function getList(this: Projectiles): Projectile[] {
  return shotsOf(this);
}
