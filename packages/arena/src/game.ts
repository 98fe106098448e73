import { emit } from '@hillock/core';
import { resetMatch } from '@hillock/rounds';
import { turnPlayer } from './characters/players';
import type { ArenaInput } from './input';
import { setUpRound, syncMatch } from './modes/defuse';
import { resetHillGame } from './modes/hill';
import { passOnMatch } from './modes/pay';
import { clearShots } from './shots/launch';
import { holdStill } from './stage/queries';
import { ARENA_TICK_RATE, type Arena, type ArenaState, stateOf, toTicks } from './state';

/** Starts a clean game from the menu or after a game. During one it does nothing. */
export function startArena(arena: Arena): void {
  const state = stateOf('startArena', arena);
  if (state.phase === 'playing') return;
  resetGame(state);
  state.phase = 'playing';
  emit(state, { type: 'started', tick: state.tick });
  if (state.match) passOnMatch(state, state.match);
  else setCountdown(state, toTicks(state.rules.countdown));
  if (state.countdown > 0) reportCountdown(state);
}

export function resetGame(arena: ArenaState): void {
  const { hill, powerUps, match } = arena;
  arena.winner = null;
  arena.internal.restartWait = 0;
  for (const player of arena.players) player.kills = player.deaths = player.internal.slot = 0;
  clearShots(arena);
  if (hill && powerUps) resetHillGame(arena, hill, powerUps);
  if (!match) return;
  resetMatch(match);
  syncMatch(arena, match);
  setUpRound(arena, match);
}

/** Ends the game if the hill or the match has been decided, and returns whether it has. */
export function endIfDecided(arena: ArenaState): boolean {
  const { hill, match, tick } = arena;
  const winner = (hill ?? match)?.winner ?? null;
  if (winner === null && match?.phase !== 'finished') return false;
  arena.phase = 'game-over';
  arena.winner = winner;
  arena.internal.restartWait = toTicks(arena.rules.restartDelay);
  clearShots(arena);
  emit(arena, { type: 'game-over', tick, winner });
  return true;
}

/** A tick of the menu or of a finished game: all is still, until a person jumps. */
export function awaitStart(arena: ArenaState, inputs: readonly ArenaInput[]): void {
  const { internal } = arena;
  holdAllStill(arena);
  if (internal.restartWait > 0) internal.restartWait--;
  else if (inputs.some(({ jump }) => jump)) startArena(arena);
}

/** A tick before the off, in which players can only look about. */
export function countDown(arena: ArenaState, inputs: readonly ArenaInput[]): void {
  holdAllStill(arena);
  for (const [i, { yawDelta, pitchDelta }] of inputs.entries()) {
    turnPlayer(arena.players[i], yawDelta, pitchDelta);
  }
  setCountdown(arena, arena.internal.countdownTicks - 1);
  if (Number.isInteger(arena.countdown)) reportCountdown(arena);
}

export function setCountdown(arena: ArenaState, ticks: number): void {
  arena.internal.countdownTicks = ticks;
  arena.countdown = ticks / ARENA_TICK_RATE;
}

function reportCountdown(arena: ArenaState): void {
  emit(arena, { type: 'countdown', tick: arena.tick, secondsLeft: Math.ceil(arena.countdown) });
}

function holdAllStill(arena: ArenaState): void {
  for (const { body } of [...arena.players, ...arena.enemies]) holdStill(arena, body);
}
