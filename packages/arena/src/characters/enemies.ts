import { emit, nextFloat } from '@hillock/core';
import { copyOf } from '@hillock/core/internal';
import { type CharacterInput, createBody, stepCharacter } from '@hillock/physics';
import { vec3 } from 'gl-matrix';
import type { ArenaDeathCause } from '../events';
import { MAX_COUNT } from '../setup/limits';
import { shoot } from '../shots/launch';
import { ENEMY_LAYER } from '../stage/layers';
import { holdStill } from '../stage/queries';
import {
  type ArenaState,
  DT,
  type EnemyState,
  isFighting,
  type PlayerState,
  toTicks,
} from '../state';
import { groundDistance, offsetBetween, pitchAlong, thawed, yawAlong } from '../vectors';

/** An enemy strafes one way for this many ticks, then the other. */
const STRAFE_TICKS = 120;

const STAND_STILL = { moveX: 0, moveZ: 0, jump: false, jumpHeld: true };

export function createEnemy(): EnemyState {
  const body = createBody({ layers: ENEMY_LAYER });
  return { id: 0, body, yaw: 0, pitch: 0, health: 0, internal: { index: 0, cooldown: 0 } };
}

/** Replaces the enemies with a fresh set, under new ids. */
export function spawnEnemies(arena: ArenaState): void {
  const { enemies, internal, map, rules } = arena;
  const count = internal.setup.enemies;
  internal.firstEnemy = (internal.firstEnemy + count) % MAX_COUNT;
  enemies.length = 0;
  for (let index = 0; index < count; index++) {
    const enemy = createEnemy();
    const position = thawed(map.enemySpawns[index % map.enemySpawns.length]);
    // Those that share a spawn start a little apart, and push each other clear.
    if (index >= map.enemySpawns.length) {
      position[0] += nextFloat(internal.random) - 0.5;
      position[2] += nextFloat(internal.random) - 0.5;
    }
    enemy.body.position = position;
    holdStill(arena, enemy.body);
    enemy.health = rules.enemy.health;
    enemy.internal.index = index;
    enemy.internal.cooldown = toTicks(rules.enemy.gun.interval);
    enemies.push(enemy);
  }
  syncEnemies(arena);
}

export function stepEnemy(arena: ArenaState, enemy: EnemyState): void {
  const { stage } = arena.internal;
  const { body, internal } = enemy;
  const target = isFighting(arena) ? nearestPlayer(arena, enemy) : null;
  if (internal.cooldown > 0) internal.cooldown--;
  const move = target ? attack(arena, enemy, target) : STAND_STILL;
  stepCharacter(stage.level, body, move, DT, arena.rules.enemy.tuning);
  if (body.position[1] < stage.bottom) hurtEnemy(arena, enemy, enemy.health, 'fall', null);
}

export function hurtEnemy(
  arena: ArenaState,
  enemy: EnemyState,
  damage: number,
  cause: ArenaDeathCause,
  killer: number | null,
): void {
  enemy.health = Math.max(enemy.health - damage, 0);
  if (enemy.health > 0) return;
  arena.internal.bodies[arena.players.length + enemy.internal.index] = null;
  const { tick } = arena;
  const position = copyOf(enemy.body.position);
  emit(arena, { type: 'enemy-died', tick, player: null, enemy: enemy.id, killer, cause, position });
}

export function removeDeadEnemies({ enemies }: ArenaState): void {
  for (let i = enemies.length - 1; i >= 0; i--) if (enemies[i].health <= 0) enemies.splice(i, 1);
}

/** Updates what is derived from the enemies' saved fields. */
export function syncEnemies({ players, enemies, internal }: ArenaState): void {
  const { bodies } = internal;
  bodies.fill(null, players.length);
  for (const enemy of enemies) {
    enemy.id = internal.firstEnemy + enemy.internal.index;
    if (enemy.health > 0) bodies[players.length + enemy.internal.index] = enemy.body;
  }
}

function nearestPlayer({ players, rules }: ArenaState, { body }: EnemyState): PlayerState | null {
  let nearest: PlayerState | null = null;
  let least = Infinity;
  for (const player of players) {
    const squared = vec3.squaredDistance(player.body.position, body.position);
    if (!player.alive || squared >= least) continue;
    nearest = player;
    least = squared;
  }
  return least <= rules.enemy.sightRange * rules.enemy.sightRange ? nearest : null;
}

/** Aims and fires, and returns the move that closes in and then strafes. */
function attack(arena: ArenaState, enemy: EnemyState, target: PlayerState): CharacterInput {
  const { gun, fireRange, strafeRange } = arena.rules.enemy;
  const offset = offsetBetween(enemy.body.position, target.body.position);
  enemy.yaw = yawAlong(offset);
  enemy.pitch = pitchAlong(offset);
  if (vec3.length(offset) <= fireRange && enemy.internal.cooldown === 0) shoot(arena, enemy, gun);

  const [x, y, z] = offset;
  const distance = groundDistance(enemy.body.position, target.body.position);
  const scale = 1 / Math.max(distance, 1e-6);
  const side = (Math.floor(arena.tick / STRAFE_TICKS) + enemy.internal.index) % 2 ? scale : -scale;
  const [moveX, moveZ] = distance > strafeRange ? [x * scale, z * scale] : [z * side, -x * side];
  return { moveX, moveZ, jump: y > 1, jumpHeld: true };
}
