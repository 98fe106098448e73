// What each number in the rules may be. `createMatch` and the saved format both check against these.
import { MAX_AMOUNT, MAX_DAMAGE, MAX_ROUNDS, MAX_TIME, MAX_ZONE_SCALE } from '../limits';

export interface Range {
  readonly type: 'u32' | 'f64';
  readonly min: number;
  readonly max: number;
}

export const AMOUNT = { type: 'u32', min: 0, max: MAX_AMOUNT } as const;
const COUNT = { type: 'u32', min: 1, max: MAX_AMOUNT } as const;
export const ROUND = { type: 'u32', min: 1, max: MAX_ROUNDS } as const;
export const TIME = { type: 'f64', min: 0, max: MAX_TIME } as const;
export const DISTANCE = { type: 'f64', min: 0, max: MAX_AMOUNT } as const;
const SHARE = { type: 'f64', min: 0, max: 1 } as const;
const SCALE = { type: 'f64', min: 0, max: MAX_ZONE_SCALE } as const;

export const RULE_RANGES = {
  buyTime: TIME,
  // The least number above 0.
  roundTime: { type: 'f64', min: 5e-324, max: MAX_TIME },
  bombTime: TIME,
  plantTime: TIME,
  defuseTime: TIME,
  kitDefuseTime: TIME,
  postRoundTime: TIME,
  roundsToWin: COUNT,
  startMoney: AMOUNT,
  maxMoney: AMOUNT,
  killReward: AMOUNT,
  plantReward: AMOUNT,
  defuseReward: AMOUNT,
  winReward: AMOUNT,
  bombWinBonus: AMOUNT,
  lossReward: AMOUNT,
  lossStep: AMOUNT,
  startLossCount: AMOUNT,
  maxLossCount: AMOUNT,
  plantedLossBonus: AMOUNT,
  attackerDeathReward: AMOUNT,
  defuseReach: DISTANCE,
  pickUpReach: DISTANCE,
  maxDrift: DISTANCE,
  maxHealth: COUNT,
  maxArmor: AMOUNT,
  armorShare: SHARE,
  armorWear: SHARE,
  assistDamage: COUNT,
} as const;

export const BLAST_RANGES = { blastRadius: DISTANCE, blastDamage: AMOUNT } as const;
export const OVERTIME_RANGES = { halfLength: ROUND, roundsToWin: ROUND, money: AMOUNT } as const;
export const ZONE_RANGES = { head: SCALE, chest: SCALE, stomach: SCALE, legs: SCALE } as const;
export const WEAPON_RANGES = {
  damage: { type: 'u32', min: 0, max: MAX_DAMAGE },
  penetration: SHARE,
} as const;
