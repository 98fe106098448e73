import { emit, type Vec3 } from '@hillock/core';
import { checkList, checkVector } from '@hillock/core/internal';
import { type Body, physicsLimits, separateBodies } from '@hillock/physics';
import { playBot, resetBrain } from './bots/bot';
import { removeDeadEnemies, stepEnemy } from './figures/enemies';
import { actPlayer, applyPowerUp, movePlayer, reportLanding } from './figures/players';
import { rescueIfStranded } from './figures/rescue';
import { awaitStart, countDown, endIfDecided } from './game';
import { type ArenaInput, cleanInput, roundInput } from './input';
import { stepDefuseGame } from './modes/defuse';
import { awaitRespawn, stepHillGame } from './modes/hill';
import { fallToDeath, flyShots } from './shots/hits';
import { stepMovers } from './stage/movers';
import { holdStill } from './stage/queries';
import { type Arena, type ArenaState, DT, stateOf } from './state';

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
  const { players } = state;
  for (let i = 0; i < players.length; i++) checkBody(players[i].body);
  for (let i = 0; i < state.enemies.length; i++) checkBody(state.enemies[i].body);

  state.tick = Math.min(state.tick + 1, Number.MAX_SAFE_INTEGER);
  readInputs(state, inputs);
  if (state.phase !== 'playing') awaitStart(state);
  else if (state.countdown > 0) countDown(state);
  else playTick(state);
}

function playTick(state: ArenaState): void {
  const { players, hill, powerUps, match } = state;
  for (let i = 0; i < players.length; i++) actPlayer(state, players[i]);
  moveBodies(state);
  if (hill && powerUps) stepHillGame(state, hill, powerUps);
  if (match) stepDefuseGame(state, match);
  removeDeadEnemies(state);
  if (endIfDecided(state)) return;
  flyShots(state);
  if (match) endIfDecided(state);
}

/** Every bot decides before anyone acts, so that no seat sees more than another. */
function readInputs(
  arena: ArenaState,
  inputs: readonly (Partial<ArenaInput> | null | undefined)[],
): void {
  const { players, tick } = arena;
  for (let i = 0; i < players.length; i++) {
    const player = players[i];
    const { input } = player.internal;
    const given = i < inputs.length ? inputs[i] : null;
    const bot = i >= arena.internal.setup.people || !!given?.bot;
    player.previousYaw = player.yaw;
    player.previousPitch = player.pitch;
    if (bot !== player.bot) {
      player.bot = bot;
      resetBrain(arena, player);
      emit(arena, { type: 'seat-changed', tick, player: i, bot });
    }
    applyPowerUp(arena, player);
    cleanInput(bot ? null : given, input);
    if (!bot || arena.phase !== 'playing' || arena.countdown > 0) continue;
    playBot(arena, player, input);
    roundInput(input);
  }
}

function moveBodies(arena: ArenaState): void {
  const { players, enemies, hill } = arena;
  const { stage, bodies, playedTicks } = arena.internal;
  if (stage.movers.length > 0) stepMovers(stage.level, stage.movers, playedTicks * DT, DT);
  arena.internal.playedTicks = Math.min(playedTicks + 1, Number.MAX_SAFE_INTEGER);
  for (let i = 0; i < enemies.length; i++) if (enemies[i].health > 0) stepEnemy(arena, enemies[i]);
  for (let i = 0; i < players.length; i++) {
    const player = players[i];
    if (player.alive) movePlayer(arena, player);
    else holdStill(arena, player.body);
    if (!player.alive && hill) awaitRespawn(arena, hill, player);
  }
  separateBodies(stage.level, bodies);
  for (let i = 0; i < players.length; i++) {
    const player = players[i];
    if (!player.alive) continue;
    reportLanding(arena, player);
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
  if (vector?.length !== 3) return false;
  return (
    Math.abs(vector[0]) <= limit && Math.abs(vector[1]) <= limit && Math.abs(vector[2]) <= limit
  );
}
