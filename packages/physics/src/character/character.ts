import { toFlicks, type Vec3 } from '@hillock/core';
import type { Moves } from '../body/moves';
import type { Piece } from '../level/piece';
import { createLeg, type Leg, type Mover } from '../solver/mover';
import { vector } from '../vectors';
import type { CharacterInput } from './input';
import type { CheckedTuning } from './tuning';

/** A character in the middle of a step, as its modes see it. A mode sets `leg.motion`, and the mover's `velocity`. */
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
  /** The piece that it began the step on. */
  ground: Piece | null;
  leg: Leg;
  /** Scratch. */
  steering: Steering;
}

/** How fast level velocity may change in one step, in m/s, towards what the input asks for. */
export interface Steering {
  /** The input as a level vector, at most 1 long. */
  wish: Vec3;
  maxSpeed: number;
  /** At full input. */
  gain: number;
  braking: number;
}

export function createCharacter(mover: Mover, tuning: CheckedTuning): Character {
  return {
    mover,
    moves: mover.body.internal.moves,
    tuning,
    input: {},
    wish: vector(),
    dt: 0.5,
    flicks: 0.5,
    isStanding: false,
    ground: null,
    leg: createLeg(),
    steering: createSteering(),
  };
}

export function createSteering(): Steering {
  return { wish: vector(), maxSpeed: 0.5, gain: 0.5, braking: 0.5 };
}

/** The ground or a ladder gives back what was spent in the air. */
export function regainFooting({ moves, tuning }: Character): void {
  moves.coyote = toFlicks(tuning.coyoteTime);
  moves.airJumpsUsed = moves.airDashesUsed = moves.wallCoyote = moves.wallLock = 0;
}
