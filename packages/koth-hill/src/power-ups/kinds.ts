import type { ReadonlyVec3 } from '@hillock/core';
import {
  checkInteger,
  checkNumber,
  checkObject,
  checkPositive,
  checkSlips,
  checkString,
  checkVector,
} from '@hillock/core/internal';
import { MAX_COUNT, MAX_KINDS, MAX_NAME_LENGTH, MAX_SCALE, MIN_TIME } from '../limits';
import { checkTime } from '../timers';

/** A kind of power-up. The host gives any other meaning to it by its name. */
export interface PowerUpKindOptions {
  /** Seconds that the effect lasts, or `Infinity`. */
  readonly duration: number;
  /** For the host to multiply acceleration and top speed by. The default is 1. */
  readonly speedScale?: number;
  /** Extra jumps in the air. The default is 0. */
  readonly airJumps?: number;
  /** What `hillScale` gives while it lasts. The default is 1. */
  readonly hillScale?: number;
  /** How many hits it absorbs; the last ends it. The default is 0. */
  readonly absorbs?: number;
  /** Its share of random spawns, a whole number. The default is 1; with 0 it is never drawn. */
  readonly weight?: number;
  /** Red, green and blue from 0 to 1, for drawing. The default is white. */
  readonly color?: ReadonlyVec3;
}

/** A kind with every field filled in. */
export type PowerUpKind = Required<PowerUpKindOptions>;

export interface NamedKind extends PowerUpKind {
  readonly name: string;
}

/** The four standard kinds. Spread them into `kinds` to add your own. */
export const defaultPowerUpKinds: Readonly<
  Record<'speed-boost' | 'double-jump' | 'bigger-hill' | 'shield', PowerUpKind>
> = /* @__PURE__ */ Object.freeze({
  'speed-boost': /* @__PURE__ */ fillKind({ duration: 5, speedScale: 2, color: [0, 1, 1] }),
  'double-jump': /* @__PURE__ */ fillKind({ duration: 5, airJumps: 1, color: [0, 1, 0] }),
  'bigger-hill': /* @__PURE__ */ fillKind({ duration: 8, hillScale: 2, color: [1, 0.84, 0] }),
  shield: /* @__PURE__ */ fillKind({ duration: 10, absorbs: 1, color: [1, 1, 1] }),
});

const FN = 'createPowerUps';

export function readKinds(kinds: Readonly<Record<string, PowerUpKindOptions>>): NamedKind[] {
  checkObject(FN, 'kinds', kinds);
  const entries = Object.entries(kinds);
  checkInteger(FN, 'the number of kinds', entries.length, 1, MAX_KINDS);
  return entries.map(([name, options]) => {
    checkString(FN, 'the name of a kind', name, MAX_NAME_LENGTH);
    const path = `kinds.${name}`;
    checkSlips(FN, path, options, defaultPowerUpKinds.shield);
    if (options.color !== undefined) checkVector(FN, `${path}.color`, options.color, 3, 0, 1);
    const duration = checkTime(FN, `${path}.duration`, options.duration, MIN_TIME);
    const kind = fillKind({ ...options, duration });
    checkNumber(FN, `${path}.speedScale`, kind.speedScale, 0, MAX_SCALE);
    checkPositive(FN, `${path}.hillScale`, kind.hillScale, MAX_SCALE);
    for (const key of ['airJumps', 'absorbs', 'weight'] as const) {
      checkInteger(FN, `${path}.${key}`, kind[key], 0, MAX_COUNT);
    }
    return { name, ...kind };
  });
}

/** The kinds by name. It has no prototype, so any name is safe. */
export function kindTable(kinds: readonly NamedKind[]): Readonly<Record<string, PowerUpKind>> {
  const table: Record<string, PowerUpKind> = Object.create(null);
  for (const kind of kinds) table[kind.name] = fillKind(kind);
  return Object.freeze(table);
}

function fillKind(options: PowerUpKindOptions): PowerUpKind {
  const { duration, speedScale = 1, airJumps = 0, hillScale = 1, absorbs = 0 } = options;
  const { weight = 1, color: given = [1, 1, 1] } = options;
  const color = Object.freeze([given[0], given[1], given[2]] as const);
  return Object.freeze({ duration, speedScale, airJumps, hillScale, absorbs, weight, color });
}
