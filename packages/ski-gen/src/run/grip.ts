/** What one tile kind does in a substep of `seconds`. */
export interface Grip {
  readonly seconds: number;
  readonly along: Decay;
  readonly across: Decay;
  readonly turn: Decay;
}

/** A speed `v` under `push` becomes `v × keep + push × gain`. */
export interface Decay {
  readonly keep: number;
  readonly gain: number;
}

const STILL: Decay = { keep: 1, gain: 0 };

/** Right for any tile in no time at all, and so a start for each. */
export const UNMEASURED: Grip = { seconds: 0, along: STILL, across: STILL, turn: STILL };
