import { drainEvents, emit, type Vec3 } from '@hillock/core';
import { copyOf } from '@hillock/core/internal';
import { absorbHit } from '@hillock/koth-hill';
import {
  applyImpulse,
  type Body,
  type ProjectileEvent,
  type ProjectileHit,
  stepProjectiles,
} from '@hillock/physics';
import { vec3 } from 'gl-matrix';
import { stun } from '../bots/bot';
import { hurtEnemy } from '../characters/enemies';
import { killPlayer } from '../characters/players';
import { damageInMatch } from '../modes/defuse';
import { passOnMatch } from '../modes/pay';
import { lookAlong } from '../stage/queries';
import {
  type ArenaState,
  DT,
  type EnemyState,
  isFighting,
  type PlayerState,
  passOn,
} from '../state';
import { syncShots } from './launch';
import type { ArenaProjectile } from './pool';

/** More than any health and armor together. */
const FATAL = 1e18;

/** Metres, and well above the rounding of a shot's flight. */
const NEAR = 0.001;

/** Projectiles fly and hit. */
export function flyShots(arena: ArenaState): void {
  const { shots, bodies } = arena.internal;
  const { pool, list } = shots;
  if (pool.list.length === 0) return;
  if (list.length < pool.list.length) syncShots(arena);
  stepProjectiles(shots.air, pool, bodies, DT);
  const ends = drainEvents(pool);
  if (ends.length > 0) endShots(arena, new Map(ends.map((end) => [end.projectile, end])));
  syncShots(arena);
}

/** The pool has dropped the shots that ended. The arena's own lists still have them. */
function endShots(arena: ArenaState, ends: ReadonlyMap<number, ProjectileEvent>): void {
  const { shots } = arena.internal;
  const { list, knockbacks } = shots;
  for (const [i, shot] of list.entries()) {
    const end = ends.get(shot.id);
    if (end?.type === 'projectile-hit') resolveHit(arena, end, knockbacks[i]);
    else if (end) reportImpact(arena, shot);
  }
  shots.knockbacks = knockbacks.filter((_, i) => !ends.has(list[i].id));
}

function resolveHit(arena: ArenaState, hit: ProjectileHit, knockback: number): void {
  const { players, powerUps, match, tick } = arena;
  const { projectile, point, owner } = hit;
  const victim = hit.body as number;
  const body = arena.internal.bodies[victim];
  // An earlier shot of this tick may have killed the victim.
  if (!body) return;

  const player = victim < players.length ? players[victim] : null;
  const enemy = player ? null : enemyAt(arena, victim);
  const attacker = owner >= 0 && owner < players.length ? owner : null;
  const absorbed = player !== null && powerUps !== null && absorbHit(powerUps, victim);
  // The match gives the dead no credit, so neither does the arena.
  const killer = attacker !== null && match && !players[attacker].alive ? null : attacker;
  const direction = headingOf(hit.velocity);
  let damage = absorbed || !isFighting(arena) ? 0 : hit.damage;
  if (player) damage = hurtPlayer(arena, player, damage, killer);
  if (!absorbed) knockBack(body, direction, knockback);
  if (!absorbed && player?.bot) stun(player, knockback);

  emit(arena, {
    type: 'hit',
    tick,
    player: player && victim,
    enemy: enemy?.id ?? null,
    attacker,
    projectile,
    damage,
    absorbed,
    point,
    direction,
  });
  if (enemy) hurtEnemy(arena, enemy, damage, 'shot', attacker);
  else if (player?.health === 0) killPlayer(arena, player, 'shot', killer);
  if (powerUps) passOn(arena, powerUps);
  if (match) passOnMatch(arena, match);
}

/** For a shot whose lifetime is over. Unless it has faded in the air, it lies on a surface. */
function reportImpact(arena: ArenaState, { id, position, velocity }: ArenaProjectile): void {
  const direction = headingOf(velocity);
  const origin = vec3.scaleAndAdd([0, 0, 0], position, direction, -NEAR);
  const hit = lookAlong(arena, origin, direction, 2 * NEAR);
  if (!hit) return;
  const [point, normal] = [copyOf(hit.point), copyOf(hit.normal)];
  emit(arena, { type: 'impact', tick: arena.tick, projectile: id, point, normal });
}

export function fallToDeath(arena: ArenaState, player: PlayerState): void {
  hurtPlayer(arena, player, FATAL, null);
  if (player.health === 0) killPlayer(arena, player, 'fall');
}

/** The enemy whose body has this index in the arena's bodies. */
export function enemyAt({ enemies, players }: ArenaState, index: number): EnemyState {
  return enemies.find(({ internal }) => players.length + internal.index === index) as EnemyState;
}

/** Returns the damage that got through. */
function hurtPlayer(
  arena: ArenaState,
  player: PlayerState,
  damage: number,
  attacker: number | null,
): number {
  if (arena.match) return damageInMatch(arena, arena.match, player, damage, attacker);
  player.health = Math.max(player.health - damage, 0);
  return damage;
}

function knockBack(body: Body, [x, , z]: Vec3, speed: number): void {
  const level = Math.sqrt(x * x + z * z);
  if (level < 1e-6) return;
  const scale = (speed * body.mass) / level;
  applyImpulse(body, [x * scale, 0, z * scale]);
}

function headingOf(velocity: Readonly<Vec3>): Vec3 {
  return vec3.length(velocity) > 0 ? copyOf(vec3.normalize([0, 0, 0], velocity)) : [0, -1, 0];
}
