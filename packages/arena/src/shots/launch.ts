import { emit } from '@hillock/core';
import { copyOf } from '@hillock/core/internal';
import {
  aimDirection,
  clearProjectiles,
  fire,
  type Projectiles,
  type ShotResult,
} from '@hillock/physics';
import { vec3 } from 'gl-matrix';
import type { ArenaWeapon } from '../setup/rules';
import { ENEMY_LAYER, EVERY_TEAM, TEAM_LAYER } from '../stage/layers';
import { lookFrom } from '../stage/queries';
import {
  type Arena,
  type ArenaState,
  DT,
  type EnemyState,
  type PlayerState,
  toTicks,
} from '../state';

export const BLASTER = 'blaster';

/** Metres that a shot flies before it fades. */
export const RANGE = 64;

/** Metres from the middle of a shooter. */
const MUZZLE = 1.5;

/** Fires one shot and starts the gun's cooldown, unless too many are in flight. */
export function shoot(
  arena: ArenaState,
  shooter: PlayerState | EnemyState,
  weapon: ArenaWeapon,
): void {
  const { pool, knockbacks } = arena.internal.shots;
  const result = launch(arena, pool, shooter, weapon);
  if (!result.ok) return;
  knockbacks.push(weapon.knockback);
  shooter.internal.cooldown = toTicks(weapon.interval);
  const isPlayer = 'team' in shooter;
  emit(arena, {
    type: 'fired',
    tick: arena.tick,
    player: isPlayer ? shooter.internal.index : null,
    enemy: isPlayer ? null : shooter.id,
    projectile: result.id,
    weapon: isPlayer ? shooter.weapon : BLASTER,
    position: copyOf(pool.list[pool.list.length - 1].position),
    direction: copyOf(aimDirection(shooter)),
  });
}

/**
 * Puts a shot in `pool`. What stops shots never moves, so one ray finds where this one will meet it,
 * and its lifetime ends there. A player's passes through team-mates, and an enemy's through enemies.
 */
export function launch(
  arena: ArenaState,
  pool: Projectiles,
  shooter: PlayerState | EnemyState,
  { speed, damage }: ArenaWeapon,
): ShotResult {
  const { body, yaw, pitch } = shooter;
  const isPlayer = 'team' in shooter;
  const mask = isPlayer ? (EVERY_TEAM ^ (TEAM_LAYER << shooter.team)) | ENEMY_LAYER : EVERY_TEAM;
  const owner = isPlayer ? shooter.internal.index : arena.players.length + shooter.internal.index;
  const range = lookFrom(arena, body, aimDirection(shooter), RANGE)?.distance ?? RANGE;
  const muzzle = Math.min(MUZZLE, range);
  const gun = { speed, damage, mask, muzzle, lifetime: (range - muzzle) / speed };
  return fire(pool, { body, yaw, pitch, gun }, owner);
}

export function clearShots(arena: ArenaState): void {
  const { pool, knockbacks } = arena.internal.shots;
  clearProjectiles(pool);
  knockbacks.length = 0;
  syncShots(arena);
}

/** Updates `arena.projectiles` from the pool. */
export function syncShots({ internal, players }: ArenaState): void {
  const { pool, list } = internal.shots;
  while (list.length > pool.list.length) list.pop();
  for (let i = 0; i < pool.list.length; i++) {
    const { id, owner, damage, position, velocity } = pool.list[i];
    list[i] ??= { id, owner, damage, position, previousPosition: [0, 0, 0], velocity };
    const view = list[i];
    view.id = id;
    view.owner = owner < players.length ? owner : -1;
    view.damage = damage;
    view.position = position;
    view.velocity = velocity;
    vec3.scaleAndAdd(view.previousPosition, position, velocity, -DT);
  }
}

export function weaponOf(arena: ArenaState, { weapon, internal }: PlayerState): ArenaWeapon {
  return internal.slot > 0 ? weaponNamed(arena, weapon) : arena.rules.gun;
}

/** A weapon of the shop that the rules do not describe shoots as the blaster does. */
export function weaponNamed({ rules }: Arena, item: string): ArenaWeapon {
  return Object.hasOwn(rules.weapons, item) ? rules.weapons[item] : rules.gun;
}

export function syncWeapon({ match }: ArenaState, player: PlayerState): void {
  const { slot, index } = player.internal;
  player.weapon = (slot > 0 ? match?.players[index].weapons[slot - 1] : null) ?? BLASTER;
}
