// What a character remembers from step to step. The rules that use it are in src/character.
import type { Vec3 } from '@hillock/core';
import { copy, isZero, vector } from '../vectors';

/** What a character is doing. */
export type BodyMode = 'ground' | 'air' | 'wall' | 'ladder' | 'dash';

export const MODES = ['ground', 'air', 'wall', 'ladder', 'dash'] as const;

/** Timers are the flicks that are left. */
export interface Moves {
  /** To jump in after leaving the ground or a ladder, and for an early press to count. */
  coyote: number;
  buffer: number;
  airJumpsUsed: number;
  /** The level way that it last steered, or zeros. */
  facing: Vec3;

  /** Straight out from the wall that it last touched, while `wallCoyote` runs. */
  offWall: Vec3;
  wallCoyote: number;
  /** Until input can turn a wall jump. */
  wallLock: number;

  /** The id of the ladder that it holds, or 0. */
  ladder: number;
  /** It is rising from a jump off a ladder, which it would otherwise catch again at once. */
  isLeaping: boolean;

  dash: number;
  /** Until the next dash may start. */
  dashWait: number;
  airDashesUsed: number;
}

export function createMoves(): Moves {
  // In the order of a save, which is then quicker.
  return {
    facing: vector(),
    offWall: vector(),
    coyote: 0,
    buffer: 0,
    wallCoyote: 0,
    wallLock: 0,
    dash: 0,
    dashWait: 0,
    airJumpsUsed: 0,
    airDashesUsed: 0,
    ladder: 0,
    isLeaping: false,
  };
}

/** Whether anything but `facing` differs from a new body's. */
export function hasMoves(moves: Moves): boolean {
  const timers =
    moves.coyote + moves.buffer + moves.wallCoyote + moves.wallLock + moves.dash + moves.dashWait;
  const counts = moves.airJumpsUsed + moves.airDashesUsed;
  return timers + counts > 0 || moves.ladder !== 0 || moves.isLeaping || !isZero(moves.offWall);
}

/** All but `facing`. */
export function copyMoves(out: Moves, source: Omit<Moves, 'facing'>): void {
  out.coyote = source.coyote;
  out.buffer = source.buffer;
  out.airJumpsUsed = source.airJumpsUsed;
  copy(out.offWall, source.offWall);
  out.wallCoyote = source.wallCoyote;
  out.wallLock = source.wallLock;
  out.ladder = source.ladder;
  out.isLeaping = source.isLeaping;
  out.dash = source.dash;
  out.dashWait = source.dashWait;
  out.airDashesUsed = source.airDashesUsed;
}
