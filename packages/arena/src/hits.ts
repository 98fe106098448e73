import { emit, type HasEvents, type Vec3 } from '@hillock/core';
import { absorbHit } from '@hillock/koth-hill';
import { applyImpulse, type Body, type ProjectileHit } from '@hillock/physics';
import { daze } from './bots/bot';
import { hurtEnemy } from './enemies';
import { passOn } from './events';
import { damageInMatch, isFighting } from './modes/defuse';
import { killPlayer } from './players';
import type { ArenaState, EnemyState, PlayerState } from './state';

/** More than any health and armor together. */
const FATAL = 1e18;

export function resolveHit(arena: ArenaState, hit: ProjectileHit, knockback: number): void {
  const { players, powerUps, match, tick } = arena;
  const { projectile, point, normal, body: place, owner } = hit;
  if (place === null) {
    emit(arena, { type: 'impact', tick, projectile, point, normal });
    return;
  }
  const body = arena.internal.bodies[place];
  // An earlier shot of this tick may have killed the victim.
  if (!body) return;

  const player = place < players.length ? players[place] : null;
  const enemy = player ? null : enemyAt(arena, place);
  const attacker = owner >= 0 && owner < players.length ? owner : null;
  const absorbed = player !== null && powerUps !== null && absorbHit(powerUps, place);
  // The match gives the dead no credit, so neither does the arena.
  const killer = attacker !== null && match && !players[attacker].alive ? null : attacker;
  const direction = unit(hit.velocity);
  let damage = absorbed || !isFighting(arena) ? 0 : hit.damage;
  if (player) damage = hurtPlayer(arena, player, damage, killer);
  if (!absorbed) knockBack(body, direction, knockback);
  if (!absorbed && player && knockback > 0) daze(player, knockback);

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
  if (enemy) hurtEnemy(arena, enemy, damage, attacker);
  else if (player?.health === 0) killPlayer(arena, player, killer);
  passOn(arena, (powerUps ?? match) as HasEvents<object>);
}

export function fallToDeath(arena: ArenaState, player: PlayerState): void {
  hurtPlayer(arena, player, FATAL, null);
  if (player.health === 0) killPlayer(arena, player, null);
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

function unit(velocity: Vec3): Vec3 {
  const [x, y, z] = velocity;
  const length = Math.sqrt(x * x + y * y + z * z) || 1;
  return [x / length + 0, y / length + 0, z / length + 0];
}
