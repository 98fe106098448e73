import { emit, type Vec3, wrapAngle } from '@hillock/core';
import { clamp, copyOf } from '@hillock/core/internal';
import { activePowerUp } from '@hillock/koth-hill';
import { createBody, createTuning, stepCharacter, teleportBody } from '@hillock/physics';
import { resetBrain } from '../bots/bot';
import { createBrain, SKILL_LEVELS } from '../bots/brain';
import type { ArenaDeathCause } from '../events';
import type { ArenaInput } from '../input';
import { handleBomb } from '../modes/bomb';
import { runCommand } from '../modes/shop';
import { MAX_COUNT, MAX_PITCH } from '../setup/limits';
import type { Setup } from '../setup/setup';
import { BLASTER, shoot, syncWeapon, weaponOf } from '../shots/launch';
import { TEAM_LAYER } from '../stage/layers';
import { holdStill, lookFrom } from '../stage/queries';
import {
  ARENA_TICK_RATE,
  type ArenaState,
  DT,
  isFighting,
  type PlayerState,
  toTicks,
} from '../state';
import { groundDistance, offsetBetween, thawed, turnedLeft, yawAlong } from '../vectors';

/** A player who spawns faces the nearest way that is clear for this many metres. */
const CLEAR_VIEW = 10;
/** Radians between the ways that are tried. */
const GLANCE = 0.3;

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
      stranded: 0,
      brain: createBrain(),
      index,
      id: String(index),
      rank: rules.teams?.slice(0, index).filter((other) => other === team).length ?? 0,
      rules: own,
      skill: SKILL_LEVELS[own.botSkill],
      tuning: own.tuning,
      routes: undefined,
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
  placePlayer(arena, player, spawn, view);
  player.health = player.maxHealth;
  player.internal.cooldown = player.internal.respawn = 0;
  syncPlayer(arena, player);
}

export function placePlayer(
  arena: ArenaState,
  player: PlayerState,
  spawn: Readonly<Vec3>,
  view: Readonly<Vec3>,
): void {
  const { body, internal } = player;
  teleportBody(body, thawed(spawn));
  holdStill(arena, body);
  player.yaw = player.previousYaw = findClearView(arena, player, thawed(view));
  player.pitch = player.previousPitch = 0;
  internal.stranded = 0;
  resetBrain(arena, player);
}

/** The yaw towards `view`, or the nearest to it that does not stare at a wall. */
function findClearView(arena: ArenaState, { body }: PlayerState, view: Vec3): number {
  const reach = Math.min(groundDistance(body.position, view), CLEAR_VIEW);
  const straight = yawAlong(offsetBetween(body.position, view));
  let [best, farthest] = [straight, 0];
  for (let glance = 0; glance * GLANCE < 2 * Math.PI; glance++) {
    const yaw = wrapAngle(straight + Math.ceil(glance / 2) * (glance % 2 ? GLANCE : -GLANCE));
    const hit = lookFrom(arena, body, turnedLeft([0, 0, -1], yaw), reach);
    const isRisingGround = hit !== null && hit.normal[1] > Math.SQRT1_2;
    if (!hit || isRisingGround) return yaw;
    if (hit.distance > farthest) [best, farthest] = [yaw, hit.distance];
  }
  return best;
}

/** Runs the command, looks, handles the bomb and shoots. It clears the moves of a rooted player. */
export function actPlayer(arena: ArenaState, player: PlayerState, input: ArenaInput): void {
  const { match } = arena;
  const { internal } = player;
  if (input.command !== 0) runCommand(arena, player, input.command);
  if (!player.alive) return;
  turnPlayer(player, input.yawDelta, input.pitchDelta);
  if (internal.cooldown > 0) internal.cooldown--;

  if (match && (handleBomb(match, player, input.use) || match.phase === 'buy')) {
    // Rooted, so that neither a run-up nor a hit breaks off a plant or a defuse.
    player.body.velocity[0] = player.body.velocity[2] = input.moveX = input.moveZ = 0;
    input.jump = false;
  } else if (input.shoot && internal.cooldown === 0 && isFighting(arena)) {
    shoot(arena, player, weaponOf(arena, player));
  }
}

export function turnPlayer(player: PlayerState, yawDelta: number, pitchDelta: number): void {
  player.yaw += yawDelta;
  if (Math.abs(player.yaw) > Math.PI) player.yaw = wrapAngle(player.yaw);
  player.pitch = clamp(player.pitch + pitchDelta, -MAX_PITCH, MAX_PITCH);
}

export function movePlayer(arena: ArenaState, player: PlayerState, input: ArenaInput): void {
  const { body, internal } = player;
  const stick = turnedLeft([input.moveX, 0, input.moveZ], player.yaw);
  const move = { moveX: stick[0], moveZ: stick[2], jump: input.jump, jumpHeld: input.jumpHeld };
  const inAir = !body.grounded;
  stepCharacter(arena.internal.stage.level, body, move, DT, internal.tuning);
  if (body.turned !== 0) turnPlayer(player, body.turned, 0);
  if (body.jumped) {
    const position = copyOf(body.position);
    emit(arena, { type: 'jumped', tick: arena.tick, player: internal.index, position, inAir });
  }
}

export function reportLanding(arena: ArenaState, player: PlayerState, speed: number): void {
  const position = copyOf(player.body.position);
  emit(arena, { type: 'landed', tick: arena.tick, player: player.internal.index, position, speed });
}

export function killPlayer(
  arena: ArenaState,
  player: PlayerState,
  cause: ArenaDeathCause,
  killer: number | null = null,
): void {
  const { tick } = arena;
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
  syncPlayer(arena, player);
  const position = copyOf(body.position);
  emit(arena, { type: 'died', tick, player: internal.index, enemy: null, killer, cause, position });
}

/** Updates what is derived from a player's saved fields. */
export function syncPlayer(arena: ArenaState, player: PlayerState): void {
  const { internal } = player;
  player.alive = player.health > 0;
  player.respawnIn = internal.respawn / ARENA_TICK_RATE;
  arena.internal.bodies[internal.index] = player.alive ? player.body : null;
  syncWeapon(arena, player);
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
