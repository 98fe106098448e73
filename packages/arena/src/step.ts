import { emit, type Vec3 } from '@hillock/core';
import { checkList, checkVector } from '@hillock/core/internal';
import { type Body, physicsLimits, separateBodies } from '@hillock/physics';
import { playBot, resetBrain } from './bots/bot';
import { removeDeadEnemies, stepEnemy } from './characters/enemies';
import { actPlayer, applyPowerUp, movePlayer, reportLanding } from './characters/players';
import { rescueIfStranded } from './characters/rescue';
import { awaitStart, countDown, endIfDecided } from './game';
import { type ArenaInput, cleanInput, idleInput } from './input';
import { stepDefuseGame } from './modes/defuse';
import { awaitRespawn, stepHillGame } from './modes/hill';
import { fallToDeath, flyShots } from './shots/hits';
import { stepMovers } from './stage/movers';
import { holdStill } from './stage/queries';
import { type Arena, type ArenaState, DT, type PlayerState, stateOf } from './state';

/**
 * Plays one tick of 1/60 s. `inputs` go by seat; a missing one is idle, and no value in one can
 * make it throw. Those for the seats of `bots` are ignored.
 */
export function stepArena(
  arena: Arena,
  inputs: readonly (Partial<ArenaInput> | null | undefined)[],
): void {
  const state = stateOf('stepArena', arena);
  checkList('stepArena', 'inputs', inputs);
  for (const { body } of state.players) checkBody(body);
  for (const { body } of state.enemies) checkBody(body);

  state.tick = Math.min(state.tick + 1, Number.MAX_SAFE_INTEGER);
  // Every bot decides before anyone acts, so that no seat sees more than another.
  const played = state.players.map((player, seat) => beginTick(state, player, inputs[seat]));
  if (state.phase !== 'playing') awaitStart(state, played);
  else if (state.countdown > 0) countDown(state, played);
  else playTick(state, played);
}

/** Readies a player for this tick, and returns the input to play: the person's, or a bot's. */
function beginTick(
  arena: ArenaState,
  player: PlayerState,
  given: Partial<ArenaInput> | null | undefined,
): ArenaInput {
  const { index } = player.internal;
  const bot = index >= arena.internal.setup.people || !!given?.bot;
  player.previousYaw = player.yaw;
  player.previousPitch = player.pitch;
  if (bot !== player.bot) {
    player.bot = bot;
    resetBrain(arena, player);
    emit(arena, { type: 'seat-changed', tick: arena.tick, player: index, bot });
  }
  applyPowerUp(arena, player);
  if (!bot) return cleanInput(given);
  if (arena.phase !== 'playing' || arena.countdown > 0) return idleInput();
  const input = playBot(arena, player);
  return cleanInput(input, input);
}

function playTick(arena: ArenaState, inputs: readonly ArenaInput[]): void {
  const { players, hill, powerUps, match } = arena;
  for (let i = 0; i < players.length; i++) actPlayer(arena, players[i], inputs[i]);
  moveBodies(arena, inputs);
  if (hill && powerUps) stepHillGame(arena, hill, powerUps);
  if (match) stepDefuseGame(arena, match);
  removeDeadEnemies(arena);
  if (endIfDecided(arena)) return;
  flyShots(arena);
  if (match) endIfDecided(arena);
}

function moveBodies(arena: ArenaState, inputs: readonly ArenaInput[]): void {
  const { players, enemies, hill } = arena;
  const { stage, bodies, playedTicks } = arena.internal;
  if (stage.movers.length > 0) stepMovers(stage.level, stage.movers, playedTicks * DT, DT);
  arena.internal.playedTicks = Math.min(playedTicks + 1, Number.MAX_SAFE_INTEGER);
  for (const enemy of enemies) if (enemy.health > 0) stepEnemy(arena, enemy);
  const fallSpeeds = players.map(({ alive, body }) =>
    alive && !body.grounded ? Math.max(0 - body.velocity[1], 0) : null,
  );
  for (const player of players) {
    if (player.alive) movePlayer(arena, player, inputs[player.internal.index]);
    else holdStill(arena, player.body);
    if (!player.alive && hill) awaitRespawn(arena, hill, player);
  }
  // Landings come after this, since a player can land on another.
  separateBodies(stage.level, bodies);
  for (const player of players) {
    if (!player.alive) continue;
    const fallSpeed = fallSpeeds[player.internal.index];
    if (fallSpeed !== null && player.body.grounded) reportLanding(arena, player, fallSpeed);
    if (player.body.position[1] < stage.bottom) fallToDeath(arena, player);
    else if (arena.map.routes !== null) rescueIfStranded(arena, player);
  }
}

/** A host may write these two. */
function checkBody({ position, velocity }: Body): void {
  const { coordinate, speed } = physicsLimits;
  if (isWithin(position, coordinate) && isWithin(velocity, speed)) return;
  checkVector('stepArena', 'body.position', position, 3, -coordinate, coordinate);
  checkVector('stepArena', 'body.velocity', velocity, 3, -speed, speed);
}

/** `checkVector` also sees frozen lists, which slows it too much to run on every tick. */
function isWithin(vector: Vec3, limit: number): boolean {
  const fits = (part: number): boolean => typeof part === 'number' && Math.abs(part) <= limit;
  return vector?.length === 3 && fits(vector[0]) && fits(vector[1]) && fits(vector[2]);
}
