import { emit, FLICKS_PER_SECOND, toFlicks, type Vec3 } from '@hillock/core';
import { checkDt, clamp } from '@hillock/core/internal';
import { type BodyList, checkBodies } from '../body/body';
import { createPartHit, numberOf, type PartHit } from '../level/parts';
import { type BoxId, PLATFORM, SOLID } from '../level/piece';
import { type Level, type LevelState, stateOf } from '../level/state';
import { MAX_COORDINATE, MAX_SPEED } from '../limits';
import { castOf, castSweep, findOverlaps, startRay } from '../queries/cast';
import { createHull, setAlignedHull } from '../shapes/hull';
import { isInside } from '../shapes/overlap';
import { copyHit, STOPS, type Sweep, sweepHull, writeHitPoint } from '../shapes/sweep';
import { copy, copyWithin, createBounds, equal, subtract, truncate, vector } from '../vectors';
import { checkPool, type Projectile, type Projectiles } from './pool';

const NO_BODIES: BodyList = [];

/** An arc is swept as chords of at most this many seconds, up to a limit. */
const CHORD_TIME = 0.05;
const MAX_CHORDS = 64;

const bodyBounds = /* @__PURE__ */ createBounds();
const bodyHull = /* @__PURE__ */ createHull();
const trial = /* @__PURE__ */ createPartHit();
const bodyHit = /* @__PURE__ */ createPartHit();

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
  const flicks = toFlicks(dt);
  let kept = 0;
  for (let i = 0; i < list.length; i++) {
    const shot = list[i];
    const { internal } = shot;
    const position = shot.position as Vec3;
    const velocity = shot.velocity as Vec3;
    // The way from the shooter's centre to the muzzle comes first.
    let isGone = !equal(internal.from, position) && hits(state, pool, shot, targets);

    const time = Math.min(internal.flicksLeft[0] / FLICKS_PER_SECOND, dt);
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
      isGone = hits(state, pool, shot, targets);
    }

    internal.flicksLeft[0] -= flicks;
    if (!isGone && internal.flicksLeft[0] <= 0) {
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
function hits(state: LevelState, pool: Projectiles, shot: Projectile, bodies: BodyList): boolean {
  const { from } = shot.internal;
  const sweep = startRay(castOf(state).sweep, from);
  const { origin, motion } = sweep;
  subtract(motion, shot.position as Vec3, from);
  copy(from, shot.position);
  sweep.limit = 1;

  // Unlike a ray, a shot is stopped by a solid or a body that it starts in.
  const around = findOverlaps(state, SOLID, shot.mask);
  if (around.length > 0) return report(sweep, pool, shot, around[0].id, null, null);
  const levelHit = castSweep(state, shot.platforms ? SOLID | PLATFORM : SOLID, shot.mask);

  let nearest = levelHit;
  let victim = -1;
  for (let i = 0; i < bodies.length; i++) {
    const body = bodies[i];
    if (!body) continue;
    const { position, size } = body;
    if (Math.abs(position[0] - origin[0]) > size[0] + Math.abs(motion[0])) continue;
    if (Math.abs(position[2] - origin[2]) > size[2] + Math.abs(motion[2])) continue;
    if (i === shot.owner || !(body.layers & shot.mask)) continue;
    for (let axis = 0; axis < 3; axis++) {
      bodyBounds[axis] = axis === 1 ? position[1] : position[axis] - size[axis] / 2;
      bodyBounds[axis + 3] = position[axis] + (axis === 1 ? size[1] : size[axis] / 2);
    }
    setAlignedHull(bodyHull, bodyBounds);
    if (isInside(sweep, bodyHull)) return report(sweep, pool, shot, null, i, null);
    if (!(sweepHull(sweep, bodyHull, trial) & STOPS) || (nearest && trial.time >= nearest.time))
      continue;
    copyHit(bodyHit, trial);
    nearest = bodyHit;
    victim = i;
  }
  if (!nearest) return false;
  return report(sweep, pool, shot, nearest.piece?.id ?? null, victim < 0 ? null : victim, nearest);
}

/** `hit` is null for a shot that started inside. */
function report(
  sweep: Sweep,
  pool: Projectiles,
  { id, owner, damage, velocity }: Projectile,
  box: BoxId | null,
  body: number | null,
  hit: PartHit | null,
): true {
  const { origin, motion } = sweep;
  const point = vector(origin);
  const normal = vector(hit?.normal);
  if (hit) {
    writeHitPoint(point, sweep, hit);
  } else {
    // No face was crossed, so the normal looks back along the shot.
    const length = Math.sqrt(motion.reduce((sum, part) => sum + part * part, 0));
    if (length === 0) normal[1] = 1;
    else for (let axis = 0; axis < 3; axis++) normal[axis] -= motion[axis] / length;
  }
  emit(pool, {
    type: 'projectile-hit',
    projectile: id,
    owner,
    damage,
    box,
    triangle: hit?.piece ? numberOf(hit.piece, hit.triangle) : undefined,
    body,
    point,
    normal,
    velocity: vector(velocity),
  });
  return true;
}
