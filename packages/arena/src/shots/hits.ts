import { drainEvents, emit, type Vec3 } from '@hillock/core';
import { copyOf } from '@hillock/core/internal';
import { absorbHit } from '@hillock/koth-hill';
import { applyImpulse, type Body, type ProjectileHit, stepProjectiles } from '@hillock/physics';
import { vec3 } from 'gl-matrix';
import { daze } from '../bots/bot';
import { hurtEnemy } from '../figures/enemies';
import { killPlayer } from '../figures/players';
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
import { vector } from '../vectors';
import { showShots } from './launch';
import type { ArenaProjectile } from './pool';

/** More than any health and armor together. */
const FATAL = 1e18;

/** Metres, and well above the rounding of a shot's flight. */
const NEAR = 0.001;

/** Projectiles fly and hit. */
export function flyShots(arena: ArenaState): void {
  const { shots, bodies } = arena.internal;
  const { pool, knockbacks, list } = shots;
  if (pool.list.length === 0) return;
  if (list.length < pool.list.length) showShots(arena);
  stepProjectiles(shots.air, pool, bodies, DT);

  // Events come in the order of the shots, so one pass both resolves and removes them.
  const events = drainEvents(pool, shots.drained);
  let next = 0;
  for (let i = 0; events.length > 0 && i < list.length; i++) {
    const event = next < events.length ? events[next] : null;
    knockbacks[i - next] = knockbacks[i];
    if (event?.projectile !== list[i].id) continue;
    next++;
    if (event.type === 'projectile-hit') resolveHit(arena, event, knockbacks[i]);
    else reportImpact(arena, list[i]);
  }
  while (knockbacks.length > pool.list.length) knockbacks.pop();
  showShots(arena);
}

function resolveHit(arena: ArenaState, hit: ProjectileHit, knockback: number): void {
  const { players, powerUps, match, tick } = arena;
  const { projectile, point, owner } = hit;
  const place = hit.body as number;
  const body = arena.internal.bodies[place];
  // An earlier shot of this tick may have killed the victim.
  if (!body) return;

  const player = place < players.length ? players[place] : null;
  const enemy = player ? null : enemyAt(arena, place);
  const attacker = owner >= 0 && owner < players.length ? owner : null;
  const absorbed = player !== null && powerUps !== null && absorbHit(powerUps, place);
  // The match gives the dead no credit, so neither does the arena.
  const killer = attacker !== null && match && !players[attacker].alive ? null : attacker;
  const direction = headingOf(hit.velocity);
  let damage = absorbed || !isFighting(arena) ? 0 : hit.damage;
  if (player) damage = hurtPlayer(arena, player, damage, killer);
  if (!absorbed) knockBack(body, direction, knockback);
  if (!absorbed && player?.bot) daze(player, knockback);

  emit(arena, {
    type: 'hit',
    tick,
    player: player && place,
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
  const { origin } = arena.internal;
  const direction = headingOf(velocity);
  vec3.scaleAndAdd(origin, position, direction, -NEAR);
  const hit = lookAlong(arena, origin, direction, 2 * NEAR);
  if (!hit) return;
  const [point, normal] = [copyOf(hit.point), copyOf(hit.normal)];
  emit(arena, { type: 'impact', tick: arena.tick, projectile: id, point, normal });
}

export function fallToDeath(arena: ArenaState, player: PlayerState): void {
  hurtPlayer(arena, player, FATAL, null);
  if (player.health === 0) killPlayer(arena, player, 'fall');
}

/** The enemy whose body has this place in the arena's bodies. */
export function enemyAt({ enemies, players }: ArenaState, place: number): EnemyState {
  return enemies.find(({ internal }) => players.length + internal.place === place) as EnemyState;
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
  return vec3.length(velocity) > 0 ? copyOf(vec3.normalize(vector(), velocity)) : [0, -1, 0];
}
