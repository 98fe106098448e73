import { createRandom } from '@hillock/core';
import { checkInteger, checkKeys, checkSeed, type Keys, nextUint32 } from '@hillock/core/internal';
import { skiGenLimits } from '../limits';
import type { Mod, SkierTuning } from '../mod/mod';
import { checkMod } from '../mod/verify';

/** What chooses a slope. */
export interface SlopeSource {
  mod: Mod;
  /** The seeds `7` and `'7'` are the same. */
  seed: number | string;
  /** Tiles across, up to 1,024. 7 by default. */
  width?: number;
}

/** The options that `generateSlope` and `createSlopeStream` use unless told otherwise. */
export const defaultSlopeOptions: Readonly<{
  width: number;
  clearRows: number;
  clearLane: boolean;
}> = /* @__PURE__ */ Object.freeze({ width: 7, clearRows: 16, clearLane: false });

/** The numbers of a mod, a seed and a width: all that a slope and a ride down it depend on. */
export interface Recipe extends SkierTuning {
  readonly width: number;
  /** Four 32-bit words. */
  readonly seed: readonly number[];
  readonly ground: number;
  readonly tiles: readonly Readonly<
    Record<'distribution' | 'forwardFriction' | 'sidewayFriction', number>
  >[];
  readonly objects: readonly Readonly<Record<'distribution' | 'width' | 'height', number>>[];
}

const SOURCE_KEYS: Keys<SlopeSource> = { mod: true, seed: true, width: true };
const OTHER_NAMES = { height: 'length', rows: 'length', columns: 'width' };

/** `otherKeys` are the options that `fn` takes beside those of a `SlopeSource`. */
export function createRecipe(fn: string, source: SlopeSource, otherKeys: object): Recipe {
  checkKeys(fn, 'options', source, { ...SOURCE_KEYS, ...otherKeys }, OTHER_NAMES);
  const { mod, seed, width = defaultSlopeOptions.width } = source;
  checkMod(fn, 'mod', mod);
  checkSeed(fn, seed);
  checkInteger(fn, 'width', width, 1, skiGenLimits.width);

  const random = createRandom(seed);
  const { gravity, steering, turnFriction } = mod.player;
  return {
    width,
    seed: Array.from({ length: 4 }, () => nextUint32(random) | 0),
    ground: mod.ground,
    tiles: mod.tiles.map(({ distribution, forwardFriction, sidewayFriction }) => ({
      distribution,
      forwardFriction,
      sidewayFriction,
    })),
    objects: mod.objects.map(({ distribution, hitbox: { width, height } }) => ({
      distribution,
      width,
      height,
    })),
    gravity,
    steering,
    turnFriction,
  };
}

/** 32 random bits that depend only on a seed word and an index. The mixer is MurmurHash3's. */
export function scramble(word: number, index: number): number {
  let bits = word ^ Math.imul(index, 0x9e3779b9);
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}
