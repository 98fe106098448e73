import type { Vec3 } from '@hillock/core';
import type { Moves } from '../body/moves';
import type { Mover } from '../solver/mover';
import type { CharacterInput } from './input';
import type { CheckedTuning } from './tuning';

/** A character in the middle of a step, as its modes see it. A mode sets the mover's `velocity` and `rest`. */
export interface Character {
  mover: Mover;
  moves: Moves;
  tuning: CheckedTuning;
  input: CharacterInput;
  /** The input as a level vector, at most 1 long. */
  wish: Vec3;
  /** The step's length, in seconds and in flicks. */
  dt: number;
  flicks: number;
  /** It is on the ground or on another body, and has not jumped or dropped. */
  isStanding: boolean;
}

/** The ground or a ladder gives back what was spent in the air. */
export function regainFooting({ moves, tuning }: Character): void {
  moves.coyote = tuning.internal.coyoteFlicks;
  moves.airJumpsUsed = moves.airDashesUsed = moves.wallCoyote = moves.wallLock = 0;
}
