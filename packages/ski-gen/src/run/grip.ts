// Each of the skier's three speeds (along the skis, across them, and turning) follows
// v′ = push − rate × v. A substep applies that equation's exact solution, so no friction, however
// large, can overshoot.
import { exp } from '@hillock/core';
import type { Recipe } from '../slope/recipe';

/** What one tile kind does in a substep of `seconds`. */
export interface Grip {
  readonly seconds: number;
  readonly along: Decay;
  readonly across: Decay;
  readonly turn: Decay;
}

/** A speed `v` under `push` becomes `v × keep + push × gain`. */
interface Decay {
  readonly keep: number;
  readonly gain: number;
}

export function measureGrip({ tiles, turnFriction }: Recipe, kind: number, seconds: number): Grip {
  const { forwardFriction, sidewayFriction } = tiles[kind];
  return {
    seconds,
    along: decay(forwardFriction, seconds),
    across: decay(forwardFriction + sidewayFriction, seconds),
    turn: decay(sidewayFriction / 2 + turnFriction, seconds),
  };
}

function decay(rate: number, seconds: number): Decay {
  const loss = rate * seconds;
  const keep = exp(-loss);
  // Near 0 the subtraction would lose its digits, so the start of the series stands in.
  return { keep, gain: loss < 1e-5 ? seconds * (1 - loss / 2) : (1 - keep) / rate };
}
