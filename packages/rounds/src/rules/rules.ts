import type { ReadonlyVec3 } from '@hillock/core';

/** What a team is doing this half. */
export type TeamSide = 'attack' | 'defend';

/** Where a hit lands. */
export type HitZone = 'head' | 'chest' | 'stomach' | 'legs';

/** What an item of the shop is. */
export type ShopGear = 'weapon' | 'armor' | 'armor-helmet' | 'kit';

/** A sphere in which the bomb can be planted. */
export interface BombSite {
  readonly center: ReadonlyVec3;
  readonly radius: number;
}

/** One offer of the shop. */
export interface ShopItem {
  readonly price: number;
  /** By default an item named `armor`, `armor-helmet` or `kit` is that, and any other a weapon. */
  readonly gives?: ShopGear;
  /** The only side that may buy it. */
  readonly side?: TeamSide | null;
}

/** What `applyHit` knows of a weapon. */
export interface WeaponDamage {
  /** A whole number: what a bare chest takes. */
  readonly damage: number;
  /** The share that gets through armor, from 0 to 1. */
  readonly penetration: number;
  /** In place of the rules' `killReward`. */
  readonly killReward?: number | null;
}

/** Blocks of two halves, played until one of them has a winner. */
export interface OvertimeRules {
  readonly halfLength: number;
  /** Rounds within one block. */
  readonly roundsToWin: number;
  /** What everyone starts each half with, as far as `maxMoney` allows. */
  readonly money: number;
}

/** Everything that a host can change. Times are seconds, distances metres, money whole numbers. */
export interface Rules {
  readonly buyTime: number;
  readonly roundTime: number;
  readonly bombTime: number;
  readonly plantTime: number;
  readonly defuseTime: number;
  /** Used with a kit, unless `defuseTime` is shorter. */
  readonly kitDefuseTime: number;
  readonly postRoundTime: number;

  readonly roundsToWin: number;
  /** Sides swap after this many rounds, and the match lasts twice as many. `null` never swaps. */
  readonly halfLength: number | null;
  /** What follows a tie after both halves. With `null` it is a draw. */
  readonly overtime: OvertimeRules | null;

  readonly startMoney: number;
  readonly maxMoney: number;
  readonly killReward: number;
  readonly plantReward: number;
  readonly defuseReward: number;
  readonly winReward: number;
  /** On top of `winReward`, for a win by explosion or defuse. */
  readonly bombWinBonus: number;
  /** A loss pays `lossReward + lossStep × count`, and then the team's count rises by 1. */
  readonly lossReward: number;
  readonly lossStep: number;
  /** The count at the start of each half. */
  readonly startLossCount: number;
  readonly maxLossCount: number;
  /** How far a win lowers the count. `null` takes it back to 0. */
  readonly lossCountDrop: number | null;
  /** On top of the loss, for each attacker when the bomb is defused. */
  readonly plantedLossBonus: number;
  /** For each defender, for every attacker who died. */
  readonly attackerDeathReward: number;
  /** Whether attackers still alive when time runs out are paid for the loss. */
  readonly payTimeoutSurvivors: boolean;
  readonly shop: Readonly<Record<string, ShopItem>>;

  readonly sites: readonly BombSite[];
  readonly defuseReach: number;
  readonly pickUpReach: number;
  /** Moving further than this from where a plant or defuse began cancels it. */
  readonly maxDrift: number;
  /** How far the explosion hurts, on both teams. With 0 it hurts nobody. */
  readonly blastRadius?: number;
  /** Its damage at the bomb, which falls evenly to 0 at `blastRadius`. Armor takes its share. */
  readonly blastDamage?: number;

  readonly maxHealth: number;
  readonly maxArmor: number;
  /** The share of `applyDamage` that armor takes. */
  readonly armorShare: number;
  /** The armor lost for each point that it stops in `applyHit`. */
  readonly armorWear: number;
  /** The damage in one round that earns an assist when someone else finishes the victim. */
  readonly assistDamage: number;
  readonly zoneScale: Readonly<Record<HitZone, number>>;
  readonly weapons: Readonly<Record<string, WeaponDamage>>;
}

/** The rules that a match plays by: checked, frozen and with every default filled in. */
export interface MatchRules extends Required<Rules> {
  readonly shop: Readonly<Record<string, Required<ShopItem>>>;
  readonly weapons: Readonly<Record<string, Required<WeaponDamage>>>;
}

export const SIDES = ['attack', 'defend'] as const;
export const HIT_ZONES = ['head', 'chest', 'stomach', 'legs'] as const;
export const GEAR = ['weapon', 'armor', 'armor-helmet', 'kit'] as const;

/** An entry of the shop or the weapons. The name comes from a client and can be anything. */
export function entryOf<Entry>(
  table: Readonly<Record<string, Entry>>,
  name: string,
): Entry | undefined {
  return typeof name === 'string' && Object.hasOwn(table, name) ? table[name] : undefined;
}
