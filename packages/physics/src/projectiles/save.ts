import { clearEvents, defineFormat, type Format, type SourceFields } from '@hillock/core';
import { reserveEvents, type Unlocked } from '@hillock/core/internal';
import { MAX_COUNT, POINT_FIELD, VELOCITY_FIELD } from '../limits';
import { copy } from '../vectors';
import { appendProjectile, checkPool, createProjectiles, type Projectiles, shotsOf } from './pool';
import { type Projectile, type ProjectileId, setFlicksLeft } from './projectile';

const SHOT_FIELDS = {
  id: 'u53',
  owner: { type: 'i32', min: -1 },
  damage: 'f64',
  position: POINT_FIELD,
  velocity: VELOCITY_FIELD,
  gravity: { type: 'f64', min: -1e9, max: 1e9 },
  mask: 'i32',
  platforms: 'bool',
  flicksLeft: 'flicks',
  from: POINT_FIELD,
} as const;

/** The format of a pool, to use as a field of `defineFormat`. */
export const projectilesFormat: Format<Projectiles, { list: { owner: number; damage: number }[] }> =
  /* @__PURE__ */ defineFormat({
    tag: 'SHOT',
    version: 1,
    name: 'Projectiles',
    fields: {
      capacity: { type: 'u32', min: 1, max: MAX_COUNT },
      lastId: 'u53',
      list: { list: { fields: SHOT_FIELDS }, maxLength: MAX_COUNT },
    },
    capture(pool: Projectiles) {
      checkPool('saveProjectiles', pool);
      const list = pool.list.map(recordShot);
      return { capacity: pool.capacity, lastId: pool.internal.lastId, list };
    },
    check({ capacity, lastId, list }) {
      if (list.length > capacity) return 'there are more projectiles than the pool holds';
      const isAmiss = list.some(({ id }, i) => id > lastId || id <= (i > 0 ? list[i - 1].id : 0));
      return isAmiss && 'the ids are out of order';
    },
    restore(saved, into: Projectiles | undefined): Projectiles {
      const pool = into ?? createProjectiles({ capacity: saved.capacity });
      const list = shotsOf(pool);
      (pool as Unlocked<Projectiles>).capacity = saved.capacity;
      pool.internal.lastId = saved.lastId;
      for (const shot of list.splice(saved.list.length)) pool.internal.spares.push(shot);
      saved.list.forEach((source, i) => {
        const shot = list[i] ?? appendProjectile(pool);
        shot.id = source.id as ProjectileId;
        shot.owner = source.owner | 0;
        shot.damage = source.damage;
        shot.gravity = source.gravity;
        shot.mask = source.mask | 0;
        shot.platforms = source.platforms;
        setFlicksLeft(shot, source.flicksLeft);
        copy(shot.position, source.position);
        copy(shot.velocity, source.velocity);
        copy(shot.internal.from, source.from);
      });
      clearEvents(pool);
      reserveEvents(pool, pool.capacity);
      return pool;
    },
  });

/** The pool as bytes: a view of `out` when it fits. */
export function saveProjectiles(pool: Projectiles, out?: Uint8Array): Uint8Array<ArrayBuffer> {
  return projectilesFormat.save(pool, out);
}

/** Reads a saved pool, in place when given `into`. Bad bytes throw a `FormatError`. */
export function loadProjectiles(bytes: Uint8Array, into?: Projectiles): Projectiles {
  if (into !== undefined) checkPool('loadProjectiles', into);
  return projectilesFormat.load(bytes, into);
}

function recordShot(shot: Projectile): SourceFields<typeof SHOT_FIELDS> {
  const { id, owner, damage, position, velocity, gravity, mask, platforms } = shot;
  const { flicksLeft, from } = shot.internal;
  return { id, owner, damage, position, velocity, gravity, mask, platforms, flicksLeft, from };
}
