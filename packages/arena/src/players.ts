import { atan2, emit, type Vec3, wrapAngle } from '@hillock/core';
import { copyOf } from '@hillock/core/internal';
import { activePowerUp } from '@hillock/koth-hill';
import { createBody, createTuning, stepCharacter, teleportBody } from '@hillock/physics';
import { turnLeft } from './angles';
import { resetBrain } from './bots/bot';
import { createBrain, SKILL_LEVELS } from './bots/brain';
import { idleInput } from './input';
import { holdStill, TEAM_LAYER } from './level';
import { handleBomb } from './modes/bomb';
import { runCommand } from './modes/shop';
import { MAX_COUNT, MAX_PITCH } from './setup/limits';
import type { Setup } from './setup/setup';
import { BLASTER, pullTrigger, showWeapon } from './shots';
import {
  ARENA_TICK_RATE,
  type ArenaState,
  DT,
  isFighting,
  type PlayerState,
  toTicks,
} from './state';
import { thawed } from './vectors';

export function createPlayer({ rules, people }: Setup, index: number): PlayerState {
  const own = rules.players[index] ?? rules;
  const team = rules.teams?.[index] ?? index;
  return {
    body: createBody({ layers: TEAM_LAYER << team }),
    yaw: 0,
    pitch: 0,
    previousYaw: 0,
    previousPitch: 0,
    health: own.health,
    maxHealth: own.health,
    alive: true,
    respawnIn: 0,
    team,
    bot: index >= people,
    weapon: BLASTER,
    kills: 0,
    deaths: 0,
    internal: {
      cooldown: 0,
      respawn: 0,
      slot: 0,
      brain: createBrain(),
      index,
      id: String(index),
      rank: rules.teams?.slice(0, index).filter((other) => other === team).length ?? 0,
      rules: own,
      skill: SKILL_LEVELS[own.botSkill],
      tuning: own.tuning,
      input: idleInput(),
      fall: -1,
    },
  };
}

/** Puts a player at `spawn`, whole and at rest, facing `view`. */
export function spawnPlayer(
  arena: ArenaState,
  player: PlayerState,
  spawn: Readonly<Vec3>,
  view: Readonly<Vec3>,
): void {
  const { body, internal } = player;
  teleportBody(body, thawed(spawn));
  holdStill(arena, body);
  player.yaw = player.previousYaw = atan2(spawn[0] - view[0], spawn[2] - view[2]);
  player.pitch = player.previousPitch = 0;
  player.health = player.maxHealth;
  internal.cooldown = internal.respawn = 0;
  internal.fall = -1;
  resetBrain(arena, player);
  showPlayer(arena, player);
}

/** Looks, runs the command, handles the bomb and shoots, from the player's input. */
export function actPlayer(arena: ArenaState, player: PlayerState): void {
  const { match, tick } = arena;
  const { internal } = player;
  const { input, index } = internal;
  if (input.command !== 0) {
    const result = runCommand(arena, player, input.command);
    if (result.ok) showWeapon(arena, player);
    else
      emit(arena, {
        type: 'refused',
        tick,
        player: index,
        command: input.command,
        reason: result.reason,
      });
  }
  if (!player.alive) return;
  player.yaw += input.yawDelta;
  if (Math.abs(player.yaw) > Math.PI) player.yaw = wrapAngle(player.yaw);
  player.pitch = Math.min(Math.max(player.pitch + input.pitchDelta, -MAX_PITCH), MAX_PITCH);
  if (internal.cooldown > 0) internal.cooldown--;

  if (match && (handleBomb(arena, match, player) || match.phase === 'buy')) {
    // Rooted, so that neither a run-up nor a hit breaks off a plant or a defuse.
    player.body.velocity[0] = player.body.velocity[2] = input.moveX = input.moveZ = 0;
    input.jump = false;
  } else if (input.shoot && internal.cooldown === 0 && isFighting(arena)) {
    pullTrigger(arena, player);
  }
}

export function movePlayer(arena: ArenaState, player: PlayerState): void {
  const { body, internal } = player;
  const { input, tuning } = internal;
  const { move, stage, direction } = arena.internal;
  direction[0] = input.moveX;
  direction[1] = player.yaw;
  direction[2] = input.moveZ;
  turnLeft(direction);
  move.moveX = direction[0];
  move.moveZ = direction[2];
  move.jump = input.jump;
  move.jumpHeld = input.jumpHeld;

  const inAir = !body.grounded;
  const rise = body.velocity[1];
  internal.fall = inAir ? Math.max(0 - rise, 0) : -1;
  stepCharacter(stage.level, body, move, DT, tuning);
  // Only a jump leaves a body rising faster than gravity would have.
  if (body.velocity[1] > Math.max(rise - (tuning.gravity * DT) / 2, 0)) {
    const position = copyOf(body.position);
    emit(arena, { type: 'jumped', tick: arena.tick, player: internal.index, position, inAir });
  }
}

/** Runs once bodies have pushed each other, since a player can land on another. */
export function reportLanding(arena: ArenaState, { body, internal }: PlayerState): void {
  if (internal.fall < 0 || !body.grounded) return;
  const { index: player, fall: speed } = internal;
  emit(arena, { type: 'landed', tick: arena.tick, player, position: copyOf(body.position), speed });
}

export function killPlayer(arena: ArenaState, player: PlayerState, killer: number | null): void {
  const { body, internal } = player;
  player.health = 0;
  player.deaths = Math.min(player.deaths + 1, MAX_COUNT);
  if (killer !== null) {
    const credited = arena.players[killer];
    credited.kills = Math.min(credited.kills + 1, MAX_COUNT);
  }
  // One whole tick dead is what ends a power-up.
  if (arena.hill) internal.respawn = Math.max(toTicks(arena.rules.respawnTime), 2);
  internal.slot = 0;
  showPlayer(arena, player);
  const position = copyOf(body.position);
  emit(arena, {
    type: 'died',
    tick: arena.tick,
    player: internal.index,
    enemy: null,
    killer,
    position,
  });
}

/** Brings all that follows from a player's saved fields into line with them. */
export function showPlayer(arena: ArenaState, player: PlayerState): void {
  const { internal } = player;
  player.alive = player.health > 0;
  player.respawnIn = internal.respawn / ARENA_TICK_RATE;
  arena.internal.bodies[internal.index] = player.alive ? player.body : null;
  showWeapon(arena, player);
}

/** Gives a player the tuning of the seat and of any power-up. */
export function applyPowerUp({ powerUps }: ArenaState, { internal }: PlayerState): void {
  const base = internal.rules.tuning;
  const effect = powerUps && activePowerUp(powerUps, internal.index);
  if (!effect) {
    internal.tuning = base;
    return;
  }
  const maxSpeed = base.maxSpeed * effect.speedScale;
  const acceleration = base.acceleration * effect.speedScale;
  const airJumps = base.airJumps + effect.airJumps;
  const now = internal.tuning;
  if (now.maxSpeed === maxSpeed && now.acceleration === acceleration && now.airJumps === airJumps) {
    return;
  }
  internal.tuning = createTuning({ ...base, maxSpeed, acceleration, airJumps });
}
