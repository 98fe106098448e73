import { emit, toFlicks } from '@hillock/core';
import { checkDt, clamp, type Unlocked } from '@hillock/core/internal';
import { type BodyList, checkBodies } from '../body/body';
import { numberOf } from '../level/parts';
import { PLATFORM, SOLID } from '../level/piece';
import { type Level, type LevelState, stateOf } from '../level/state';
import { MAX_COORDINATE, MAX_SPEED } from '../limits';
import { truncate } from '../lists';
import { castSweep, findOverlaps, startRay } from '../queries/cast';
import { Bound } from '../shapes/bounds';
import { copy, copyWithin, equal, isZero, normalize, subtract, UP, vector, ZERO } from '../vectors';
import { type BodyTree, buildBodyTree, createBodyTree, findFirstBody, INSIDE } from './body-tree';
import { checkPool, type Projectiles, shotsOf } from './pool';
import {
  type Projectile,
  type ProjectileEvent,
  type ProjectileHit,
  setFlicksLeft,
} from './projectile';
import { type Path, writeEntry } from './slabs';

const NO_BODIES: BodyList = [];

/** An arc is swept as chords of at most this many seconds, up to a limit. */
const CHORD_TIME = 0.05;
const MAX_CHORDS = 64;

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
  const shots = shotsOf(pool);
  if (dt === 0 || shots.length === 0) return;

  const { internal } = pool;
  if (internal.tree.order.length < targets.length)
    internal.tree = createBodyTree(2 * targets.length);
  buildBodyTree(internal.tree, targets, shots.length);
  let kept = 0;
  for (const shot of shots) {
    const end = fly(state, internal.tree, shot, dt) ?? age(shot, dt);
    if (end) {
      emit(pool, end);
      internal.spares.push(shot);
    } else {
      shots[kept++] = shot;
    }
  }
  truncate(shots, kept);
}

function fly(
  level: LevelState,
  bodies: BodyTree,
  shot: Unlocked<Projectile>,
  dt: number,
): ProjectileHit | null {
  const { position, velocity, gravity } = shot;
  // The way from the shooter's centre to the muzzle comes first.
  let hit = equal(shot.internal.from, position) ? null : findHit(level, bodies, shot);
  const time = Math.min(shot.lifetime, dt);
  const chords = gravity === 0 ? 1 : clamp(Math.ceil(time / CHORD_TIME), 1, MAX_CHORDS) | 0;
  const span = time / chords;
  const pull = gravity * span;
  for (let chord = 0; chord < chords && !hit; chord++) {
    position[0] += velocity[0] * span;
    position[1] += (velocity[1] - pull / 2) * span;
    position[2] += velocity[2] * span;
    velocity[1] -= pull;
    copyWithin(position, position, MAX_COORDINATE);
    copyWithin(velocity, velocity, MAX_SPEED);
    hit = findHit(level, bodies, shot);
  }
  return hit;
}

function age(shot: Unlocked<Projectile>, dt: number): ProjectileEvent | null {
  const { id, owner, position, internal } = shot;
  setFlicksLeft(shot, internal.flicksLeft - toFlicks(dt));
  if (internal.flicksLeft > 0) return null;
  return { type: 'projectile-expired', projectile: id, owner, point: vector(position) };
}

/** Sweeps a shot from where it was to its position. */
function findHit(
  level: LevelState,
  bodies: BodyTree,
  shot: Unlocked<Projectile>,
): ProjectileHit | null {
  const { position, mask, internal } = shot;
  const ray = startRay(level, internal.from);
  subtract(ray.motion, position, internal.from);
  ray.limit = 1;
  copy(internal.from, position);

  // Unlike a ray, a shot is stopped by a solid or a body that it starts in.
  const around = findOverlaps(level, ray, SOLID, mask);
  if (around.length > 0) return { ...hitAtStart(shot, ray), box: around[0].id };
  const onLevel = castSweep(level, ray, shot.platforms ? SOLID | PLATFORM : SOLID, mask);
  // The level wins a tie, and a body at the very end of the sweep still counts.
  const onBody = findFirstBody(bodies, ray, shot, onLevel ? onLevel.time : 1 + Number.EPSILON);
  if (!onBody && !onLevel) return null;

  const hit = hitAtStart(shot, ray);
  if (onBody) {
    hit.body = onBody.body;
    if (onBody.time !== INSIDE)
      writeEntry(ray, bodies.bodyBounds, onBody.body * Bound.Size, onBody.time, hit);
  } else if (onLevel) {
    hit.box = onLevel.piece.id;
    hit.triangle = numberOf(onLevel.piece, onLevel.triangle);
    copy(hit.point, onLevel.point);
    copy(hit.normal, onLevel.normal);
  }
  return hit;
}

/** The hit of a shot that began inside something. No face was crossed, so the normal looks back. */
function hitAtStart({ id, owner, damage, velocity }: Projectile, path: Path): ProjectileHit {
  const back = normalize(subtract(vector(), ZERO, path.motion));
  return {
    type: 'projectile-hit',
    projectile: id,
    owner,
    damage,
    box: null,
    triangle: undefined,
    body: null,
    point: vector(path.origin),
    normal: isZero(back) ? vector(UP) : back,
    velocity: vector(velocity),
  };
}
