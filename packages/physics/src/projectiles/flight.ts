import { emit, FLICKS_PER_SECOND, toFlicks, type Vec3 } from '@hillock/core';
import { checkDt, clamp } from '@hillock/core/internal';
import { type BodyList, checkBodies } from '../body/body';
import { numberOf } from '../level/parts';
import { PLATFORM, SOLID } from '../level/piece';
import { type Level, type LevelState, stateOf } from '../level/state';
import { MAX_COORDINATE, MAX_SPEED } from '../limits';
import { castOf, castSweep, findOverlaps, startRay } from '../queries/cast';
import { writeHitPoint } from '../shapes/sweep';
import {
  copy,
  copyWithin,
  equal,
  isZero,
  normalize,
  set,
  subtract,
  truncate,
  vector,
} from '../vectors';
import {
  type BodySearch,
  buildBodyTree,
  createBodyTree,
  INSIDE,
  NO_BODY,
  searchBodyTree,
} from './body-tree';
import { checkPool, type Projectile, type ProjectileHit, type Projectiles } from './pool';
import { BOUNDS_LENGTH, writeEntry } from './slabs';

const NO_BODIES: BodyList = [];

/** An arc is swept as chords of at most this many seconds, up to a limit. */
const CHORD_TIME = 0.05;
const MAX_CHORDS = 64;

const search: BodySearch = {
  origin: /* @__PURE__ */ vector(),
  motion: /* @__PURE__ */ vector(),
  mask: 0,
  owner: 0,
  body: 0,
  time: 0.5,
};

/** Flies every projectile, and queues an event for each that hits something or expires. */
export function stepProjectiles(
  level: Level,
  pool: Projectiles,
  bodies: BodyList | undefined,
  dt: number,
): void {
  const state = stateOf('stepProjectiles', level);
  const targets = bodies ?? NO_BODIES;
  checkPool('stepProjectiles', pool);
  checkBodies('stepProjectiles', targets);
  checkDt('stepProjectiles', dt);
  if (dt === 0) return;

  const list = pool.list as Projectile[];
  if (list.length === 0) return;
  if (pool.internal.tree.order.length < targets.length)
    pool.internal.tree = createBodyTree(2 * targets.length);
  buildBodyTree(pool.internal.tree, targets, list.length);
  const flicks = toFlicks(dt);
  let kept = 0;
  for (let i = 0; i < list.length; i++) {
    const shot = list[i];
    const { internal } = shot;
    const position = shot.position as Vec3;
    const velocity = shot.velocity as Vec3;
    // The way from the shooter's centre to the muzzle comes first.
    let isGone = !equal(internal.from, position) && hits(state, pool, shot);

    const time = Math.min(internal.flicksLeft / FLICKS_PER_SECOND, dt);
    const chords = shot.gravity === 0 ? 1 : clamp(Math.ceil(time / CHORD_TIME), 1, MAX_CHORDS) | 0;
    for (let chord = 0; chord < chords && !isGone; chord++) {
      const span = time / chords;
      const pull = shot.gravity * span;
      position[0] += velocity[0] * span;
      position[1] += (velocity[1] - pull / 2) * span;
      position[2] += velocity[2] * span;
      velocity[1] -= pull;
      copyWithin(position, position, MAX_COORDINATE);
      copyWithin(velocity, velocity, MAX_SPEED);
      isGone = hits(state, pool, shot);
    }

    internal.flicksLeft -= flicks;
    if (!isGone && internal.flicksLeft <= 0) {
      const point = vector(position);
      emit(pool, { type: 'projectile-expired', projectile: shot.id, owner: shot.owner, point });
      isGone = true;
    }
    if (isGone) pool.internal.spares.push(shot);
    else list[kept++] = shot;
  }
  truncate(list, kept);
}

/** Sweeps a shot from where it was to its position, and reports the nearest hit if there is one. */
function hits(state: LevelState, pool: Projectiles, shot: Projectile): boolean {
  const { from } = shot.internal;
  const { tree } = pool.internal;
  const sweep = startRay(castOf(state).sweep, copy(search.origin, from));
  copy(sweep.motion, subtract(search.motion, shot.position as Vec3, from));
  sweep.limit = 1;
  copy(from, shot.position);

  // Unlike a ray, a shot is stopped by a solid or a body that it starts in.
  const around = findOverlaps(state, SOLID, shot.mask);
  if (around.length > 0) {
    emitHit(pool, shot).box = around[0].id;
    return true;
  }
  const levelHit = castSweep(state, shot.platforms ? SOLID | PLATFORM : SOLID, shot.mask);

  search.mask = shot.mask;
  search.owner = shot.owner;
  search.body = NO_BODY;
  // The level wins a tie, and a body at the very end of the sweep still counts.
  search.time = levelHit ? levelHit.time : 1 + Number.EPSILON;
  searchBodyTree(tree, search);

  if (search.body !== NO_BODY) {
    const hit = emitHit(pool, shot);
    hit.body = search.body;
    if (search.time !== INSIDE)
      writeEntry(search, tree.bodyBounds, search.body * BOUNDS_LENGTH, search.time, hit);
    return true;
  }
  if (!levelHit?.piece) return false;
  const hit = emitHit(pool, shot);
  hit.box = levelHit.piece.id;
  hit.triangle = numberOf(levelHit.piece, levelHit.triangle);
  writeHitPoint(hit.point, sweep, levelHit);
  copy(hit.normal, levelHit.normal);
  return true;
}

/** Queues a hit for the caller to fill in. It starts as that of a shot which began inside something. */
function emitHit(pool: Projectiles, { id, owner, damage, velocity }: Projectile): ProjectileHit {
  // No face was crossed, so the normal looks back along the shot.
  const normal = vector();
  if (isZero(normalize(subtract(normal, normal, search.motion)))) set(normal, 0, 1, 0);
  const hit: ProjectileHit = {
    type: 'projectile-hit',
    projectile: id,
    owner,
    damage,
    box: null,
    triangle: undefined,
    body: null,
    point: vector(search.origin),
    normal,
    velocity: vector(velocity),
  };
  emit(pool, hit);
  return hit;
}
